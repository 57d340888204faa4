import CArchive
import Foundation

/// Reads a tar, zip or 7z archive, compressed or not, a piece at a time. It writes nothing.
package final class ArchiveReader {
    package struct Entry {
        package enum Kind {
            case file, folder
            /// A link, a device or a pipe.
            case other
        }

        /// As the archive spells it, so it may point anywhere.
        package let path: String
        package let kind: Kind
        /// What the archive claims, if it says. Only counting the pieces shows the real size.
        package let size: Int?
        package let isEncrypted: Bool
    }

    package enum Formats {
        case all
        /// Not compressed, so that passing over an entry costs nothing.
        case tar
        /// By the directory at its end.
        case zip
        /// Entry by entry, which needs no directory.
        case zipFromStart
    }

    private let archive: OpaquePointer

    private static let pieceSize = 1 << 16

    /// `descriptor` must stay open for as long as the reader lives.
    package init(from descriptor: Int32, as formats: Formats = .all) throws {
        guard let archive = archive_read_new() else { throw ArchiveError(in: nil) }
        self.archive = archive
        switch formats {
        case .all:
            archive_read_support_format_tar(archive)
            archive_read_support_format_zip(archive)
            archive_read_support_format_7zip(archive)
            archive_read_support_filter_gzip(archive)
            archive_read_support_filter_bzip2(archive)
            archive_read_support_filter_xz(archive)
            archive_read_support_filter_zstd(archive)
        case .tar: archive_read_support_format_tar(archive)
        case .zip: archive_read_support_format_zip_seekable(archive)
        case .zipFromStart: archive_read_support_format_zip_streamable(archive)
        }
        guard archive_read_open_fd(archive, descriptor, Self.pieceSize) == ARCHIVE_OK else {
            throw ArchiveError(in: archive)
        }
    }

    deinit {
        archive_read_free(archive)
    }

    /// Moves on to the next entry, or gives nil at the end.
    package func nextEntry() throws -> Entry? {
        var entry: OpaquePointer?
        let status = read_next_header_in_utf8(archive, &entry)
        if status == ARCHIVE_EOF { return nil }
        guard status == ARCHIVE_OK || status == ARCHIVE_WARN, let entry else {
            throw ArchiveError(in: archive)
        }
        // A zip that calls a name UTF-8 when it is not gives none, but still has the entry's bytes.
        let path = archive_entry_pathname(entry).map { String(cString: $0) } ?? "\u{FFFD}"
        let kind: Entry.Kind =
            switch archive_entry_filetype(entry) {
            case S_IFREG where archive_entry_hardlink(entry) == nil: .file
            case S_IFDIR: .folder
            default: .other
            }
        return Entry(
            path: path, kind: kind,
            size: archive_entry_size_is_set(entry) == 0 ? nil : Int(clamping: archive_entry_size(entry)),
            isEncrypted: archive_entry_is_encrypted(entry) != 0)
    }

    /// The next piece of the current entry, or nil at its end.
    package func nextPiece() throws -> Data? {
        var piece = Data(count: Self.pieceSize)
        let count = piece.withUnsafeMutableBytes { archive_read_data(archive, $0.baseAddress, $0.count) }
        guard count >= 0 else { throw ArchiveError(in: archive) }
        return count == 0 ? nil : piece.prefix(count)
    }
}
