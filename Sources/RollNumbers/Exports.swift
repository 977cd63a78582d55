// A number's interface is written in these modules' types, so one import brings them all.
@_exported import RollFormats
@_exported import RollMotion
@_exported import RollScene
