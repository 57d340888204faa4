import CZlib
import Foundation

/// Unpacks a gzip file a piece at a time.
package final class GzipReader {
    /// The file is cut short, or fails its checksum.
    package struct Damaged: Error {}

    private enum Progress { case inMember, afterMember, damaged }

    private static let pieceSize = 1 << 16

    private let file: FileHandle
    /// zlib remembers the stream's address.
    private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    private var input: ArraySlice<UInt8> = []
    private var progress = Progress.inMember

    package init(from file: FileHandle) {
        self.file = file
        stream.initialize(to: z_stream())
        let status = inflateInit2_(stream, Gzip.windowBits, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
        if status != Z_OK { progress = .damaged }
    }

    deinit {
        inflateEnd(stream)
        stream.deallocate()
    }

    /// Nil at the end. Everything before a damaged place is given before it throws.
    package func nextPiece() throws -> Data? {
        var piece = [UInt8](repeating: 0, count: Self.pieceSize)
        var count = 0
        while count < piece.count, progress != .damaged {
            if input.isEmpty { input = ArraySlice(try file.read(upToCount: Self.pieceSize) ?? Data()) }
            if progress == .afterMember {
                // Another member may follow. Anything else is padding.
                guard input.first == 0x1F else { break }
                inflateReset(stream)
            }
            let status = input.withUnsafeMutableBufferPointer { input in
                piece[count...].withUnsafeMutableBufferPointer { output in
                    (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(input.count))
                    stream.pointee.next_out = output.baseAddress
                    stream.pointee.avail_out = uInt(output.count)
                    return inflate(stream, Z_NO_FLUSH)
                }
            }
            input = input.suffix(Int(stream.pointee.avail_in))
            count = piece.count - Int(stream.pointee.avail_out)
            progress = status == Z_STREAM_END ? .afterMember : status == Z_OK ? .inMember : .damaged
        }
        if count == 0, progress == .damaged { throw Damaged() }
        return count == 0 ? nil : Data(piece[..<count])
    }
}
