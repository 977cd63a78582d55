@_exported import RollNumbers
