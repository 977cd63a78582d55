@_exported import RollScene
