import Foundation

/// What a file is, by its first bytes.
enum FileKind: Equatable {
    case zip, tar, gzip
    /// 7z, RAR, xz, bzip2 or Zstandard.
    case otherArchive
    case picture
    /// Text, JSON, a web page, or nothing that is known.
    case document

    static let startBytes = 512

    init(start: Data) {
        let start = [UInt8](start.prefix(Self.startBytes))
        /// Each character stands for one byte.
        func has(_ marks: String..., at offset: Int = 0) -> Bool {
            marks.contains { start.dropFirst(offset).starts(with: $0.unicodeScalars) { $0 == $1.value } }
        }
        self =
            if has("PK\u{3}\u{4}", "PK\u{5}\u{6}") {
                .zip
            } else if has("\u{1F}\u{8B}") {
                .gzip
            } else if has("ustar\0", "ustar  \0", at: 257) {
                .tar
            } else if has("7z\u{BC}\u{AF}", "Rar!\u{1A}", "\u{FD}7zXZ", "(\u{B5}/\u{FD}")
                || has("BZh") && has("1AY&SY", at: 4)
            {
                .otherArchive
            } else if has("\u{FF}\u{D8}\u{FF}", "\u{89}PNG", "GIF87a", "GIF89a")
                || has("RIFF") && has("WEBP", at: 8)
                || has("\0") && has("ftyphei", "ftypmif", "ftypavi", at: 4)
            {
                .picture
            } else {
                .document
            }
    }

    var isPacked: Bool {
        switch self {
        case .zip, .tar, .gzip: true
        case .otherArchive, .picture, .document: false
        }
    }

    /// Nil where only the limit of the whole import holds.
    var mostBytes: Int? {
        switch self {
        case .zip, .tar, .gzip: nil
        case .picture: SourceLimits.photoBytes
        case .otherArchive, .document: SourceLimits.documentBytes
        }
    }
}
