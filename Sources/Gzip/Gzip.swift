import CZlib
import Foundation

/// The gzip format, from zlib.
package enum Gzip {
    package enum Effort: Int32 {
        case quick = 1
        case usual = 6
        case thorough = 9
    }

    /// The largest window, plus the 16 that asks for gzip's header.
    static let windowBits = MAX_WBITS + 16
    private static let memoryLevel: Int32 = 8

    /// Nil if there is no memory for it, or the data is too large for one call.
    package static func compress(_ data: Data, _ effort: Effort) -> Data? {
        guard data.count < Int32.max else { return nil }
        var input = [UInt8](data)
        var stream = z_stream()
        // zlib remembers the stream's address.
        return withUnsafeMutablePointer(to: &stream) { stream in
            let status = deflateInit2_(
                stream, effort.rawValue, Z_DEFLATED, windowBits, memoryLevel, Z_DEFAULT_STRATEGY,
                ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
            guard status == Z_OK else { return nil }
            defer { deflateEnd(stream) }
            var output = [UInt8](repeating: 0, count: Int(deflateBound(stream, uLong(input.count))))
            return input.withUnsafeMutableBufferPointer { input in
                output.withUnsafeMutableBufferPointer { output in
                    (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(input.count))
                    stream.pointee.next_out = output.baseAddress
                    stream.pointee.avail_out = uInt(output.count)
                    guard deflate(stream, Z_FINISH) == Z_STREAM_END else { return nil }
                    return Data(output.prefix(Int(stream.pointee.total_out)))
                }
            }
        }
    }
}
