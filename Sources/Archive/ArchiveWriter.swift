import CArchive
import Foundation

/// Writes an archive of plain files, a piece at a time.
package final class ArchiveWriter {
    package enum Format { case tarGzip, zip }

    /// In bytes, and all that the format allows. Given more, libarchive writes past the end of a buffer.
    private static let longestZipPath = 65_535

    private let archive: OpaquePointer
    private let format: Format

    /// `descriptor` must stay open for as long as the writer lives.
    package init(to descriptor: Int32, format: Format = .tarGzip) throws {
        guard let archive = archive_write_new() else { throw ArchiveError(in: nil) }
        self.archive = archive
        self.format = format
        switch format {
        case .tarGzip:
            // GNU's format takes names as bytes, of any length, and files of any size.
            try check(archive_write_set_format_gnutar(archive))
            try check(archive_write_add_filter_gzip(archive))
        case .zip:
            try check(archive_write_set_format_zip(archive))
        }
        try check(archive_write_set_bytes_in_last_block(archive, 1))
        try check(archive_write_open_fd(archive, descriptor))
    }

    deinit {
        // Otherwise freeing pads an unfinished file to its full size.
        archive_write_fail(archive)
        archive_write_free(archive)
    }

    /// Starts a file that only its owner may read. `write` must then be given exactly `size` bytes.
    /// A zip takes one that `isCompressed` already, such as a photo, as it is.
    package func beginFile(at path: String, size: Int, modified: Date, isCompressed: Bool = false) throws {
        if format == .zip {
            guard path.utf8.count <= Self.longestZipPath else { throw ArchiveError.pathTooLong }
            try check(
                isCompressed
                    ? archive_write_zip_set_compression_store(archive)
                    : archive_write_zip_set_compression_deflate(archive))
        }
        guard let entry = archive_entry_new() else { throw ArchiveError(in: nil) }
        defer { archive_entry_free(entry) }
        archive_entry_set_pathname(entry, path)
        archive_entry_set_mode(entry, S_IFREG | 0o600)
        archive_entry_set_size(entry, Int64(size))
        archive_entry_set_mtime(entry, Int(exactly: modified.timeIntervalSince1970.rounded(.down)) ?? 0, 0)
        try check(
            format == .zip ? write_header_in_utf8(archive, entry) : archive_write_header(archive, entry))
    }

    package func write(_ piece: Data) throws {
        let written = piece.withUnsafeBytes { archive_write_data(archive, $0.baseAddress, $0.count) }
        guard written == piece.count else { throw ArchiveError(in: archive) }
    }

    package func finish() throws {
        try check(archive_write_close(archive))
    }

    private func check(_ status: Int32) throws {
        guard status == ARCHIVE_OK else { throw ArchiveError(in: archive) }
    }
}
