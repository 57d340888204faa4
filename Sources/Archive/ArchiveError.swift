import CArchive
import Foundation

/// A failure of libarchive.
package struct ArchiveError: Error {
    package let message: String
    /// The `errno` behind it, which says something only when writing.
    package let code: Int32

    static let pathTooLong = ArchiveError(message: "a file's path is too long for a zip", code: ENAMETOOLONG)
}

extension ArchiveError {
    init(in archive: OpaquePointer?) {
        message = archive.flatMap { archive_error_string($0) }.map { String(cString: $0) } ?? "it ends early"
        code = archive.map { archive_errno($0) } ?? 0
    }
}
