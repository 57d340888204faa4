import Foundation
import LarderCore

/// What a picture says of itself, read without decoding it. Its kind is told by its first bytes.
struct ImageHeader: Equatable {
    let pixels: Int
    let longerSide: Int
    let isGrey: Bool

    /// How many JPEG segments or HEIC boxes may come before the size.
    private static let mostParts = 10_000
    private static let largestHEICDescription = 1 << 20

    init(of file: OpenFile) throws {
        try self.init { try [UInt8](file.read(upTo: $1, at: $0)) }
    }

    /// `read` gives fewer bytes than were asked for at the end of the file.
    init(reading read: (_ offset: Int, _ count: Int) throws -> [UInt8]) throws {
        let start = try read(0, 256)
        if start.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = try Self.jpeg(read)
        } else if start.starts(with: [0x89] + "PNG\r\n\u{1A}\n".utf8) {
            let colourType = try start.big(25, 1)
            try self.init(start.big(16, 4), by: start.big(20, 4), isGrey: colourType & 2 == 0)
        } else if start.has("RIFF", at: 0), start.has("WEBP", at: 8) {
            self = try Self.webP(start)
        } else if start.has("ftyp", at: 4), try Self.hasHEICBrand(start) {
            self = try Self.heic(read)
        } else {
            throw Problem.notAnImage
        }
    }

    private init(_ width: Int, by height: Int, isGrey: Bool = false) throws {
        guard width > 0, height > 0 else { throw Problem.photoDamaged }
        let product = width.multipliedReportingOverflow(by: height)
        pixels = product.overflow ? .max : product.partialValue
        longerSide = max(width, height)
        self.isGrey = isGrey
    }

    private static func jpeg(_ read: (Int, Int) throws -> [UInt8]) throws -> ImageHeader {
        var offset = 2
        for _ in 0..<mostParts {
            let segment = try read(offset, 10)
            switch try (segment.big(0, 1), segment.big(1, 1)) {
            case (0xFF, let marker)
            where (0xC0...0xCF).contains(marker) && ![0xC4, 0xC8, 0xCC].contains(marker):
                return try ImageHeader(
                    segment.big(7, 2), by: segment.big(5, 2), isGrey: segment.big(9, 1) == 1)
            case (0xFF, 0xC0...0xCF), (0xFF, 0xDA...0xFE):
                offset += try 2 + segment.big(2, 2)
            default:
                // Padding, or a marker with no length. Decoders pass over both.
                offset += 1
            }
        }
        throw Problem.photoDamaged
    }

    private static func webP(_ start: [UInt8]) throws -> ImageHeader {
        if start.has("VP8X", at: 12) {
            return try ImageHeader(start.little(24, 3) + 1, by: start.little(27, 3) + 1)
        }
        if start.has("VP8L", at: 12) {
            let bits = try start.little(21, 4)
            return try ImageHeader((bits & 0x3FFF) + 1, by: (bits >> 14 & 0x3FFF) + 1)
        }
        return try ImageHeader(start.little(26, 2) & 0x3FFF, by: start.little(28, 2) & 0x3FFF)
    }

    /// Videos and AVIF pictures begin in the same way, with other brands.
    private static func hasHEICBrand(_ start: [UInt8]) throws -> Bool {
        try stride(from: 8, to: min(start.count, start.big(0, 4)), by: 4).contains { offset in
            ["heic", "heix", "heim", "heis", "hevc", "hevx"].contains { start.has($0, at: offset) }
        }
    }

    /// The `meta` box gives a size for the picture, and for its tiles and thumbnails. The largest counts.
    private static func heic(_ read: (Int, Int) throws -> [UInt8]) throws -> ImageHeader {
        var offset = 0
        for _ in 0..<mostParts {
            let box = try read(offset, 16)
            // A length of 1 says that it follows in 8 bytes, of which a photo needs the last 4.
            let length = try box.big(0, 4) == 1 ? box.big(12, 4) : box.big(0, 4)
            guard length >= 8 else { break }
            if box.has("meta", at: 4) {
                let meta = try read(offset, min(length, largestHEICDescription))
                let sizes = try meta.indices.filter { meta.has("\0\0\0\u{14}ispe", at: $0) }.map {
                    try ImageHeader(meta.big($0 + 12, 4), by: meta.big($0 + 16, 4))
                }
                guard let largest = sizes.max(by: { $0.pixels < $1.pixels }) else { break }
                return largest
            }
            offset += length
        }
        throw Problem.photoDamaged
    }
}

extension [UInt8] {
    fileprivate func has(_ text: String, at offset: Int) -> Bool {
        dropFirst(offset).starts(with: text.utf8)
    }

    /// A big-endian number of at most four bytes.
    fileprivate func big(_ offset: Int, _ width: Int) throws -> Int {
        try field(offset, width).reduce(0) { $0 << 8 | Int($1) }
    }

    fileprivate func little(_ offset: Int, _ width: Int) throws -> Int {
        try field(offset, width).reversed().reduce(0) { $0 << 8 | Int($1) }
    }

    private func field(_ offset: Int, _ width: Int) throws -> ArraySlice<UInt8> {
        guard offset + width <= count else { throw Problem.photoDamaged }
        return self[offset..<offset + width]
    }
}
