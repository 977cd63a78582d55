/// Where a stored property lies, for a prefetch. Nothing is read, so asking does not wait for memory.
@inlinable @inline(__always)
package func address<Value>(of property: inout Value) -> UInt {
  withUnsafeMutablePointer(to: &property) { UInt(bitPattern: $0) }
}
