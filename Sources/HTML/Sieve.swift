import Foundation

/// Takes out of a page what libxml2 need not see: scripts, styles, drawings and comments, which are most of
/// its bytes, and the floods of tags and attributes that would take it minutes.
struct Sieve {
    private static let mostTags = 200_000
    private static let mostAttributes = 48
    private static let mostAttributesInAll = 400_000

    private(set) var markup: [UInt8] = []
    private(set) var scripts: [HTMLDocument.Script] = []
    private(set) var isWhole = true
    private let bytes: [UInt8]
    private var attributes = 0
    /// Endings that the rest of the page lacks, so that none is searched for twice.
    private var missing: Set<String> = []

    init(_ page: [UInt8]) {
        // libxml2 stops at a zero.
        bytes = memchr(page, 0, page.count) == nil ? page : page.filter { $0 != 0 }
        var position = 0
        for _ in 0..<Self.mostTags {
            let start = index(of: "<", from: position) ?? bytes.count
            markup += bytes[position..<start]
            guard start < bytes.count, attributes < Self.mostAttributesInAll else {
                isWhole = start == bytes.count
                return
            }
            position = readTag(at: start)
        }
        isWhole = false
    }

    /// Returns where to go on.
    private mutating func readTag(at start: Int) -> Int {
        if has("<!--", at: start) { return end(of: "-->", from: start + 2) ?? bytes.count }
        if has("<!", at: start) || has("<?", at: start) { return end(of: ">", from: start) ?? bytes.count }
        let name = start + (has("</", at: start) ? 2 : 1)
        guard name < bytes.count, (0x61...0x7A).contains(bytes[name] | 0x20) else {
            markup += "&lt;".utf8
            return start + 1
        }
        let (kept, tagEnd) = extent(ofTagAt: start)
        for (opening, closing) in [("<script", "</script"), ("<style", "</style"), ("<svg", "</svg")]
        where has(opening, at: start) && !has("-", at: start + opening.utf8.count) {
            if has("/>", at: tagEnd - 2) { return tagEnd }
            guard let close = end(of: closing, from: tagEnd) ?? (opening == "<svg" ? nil : bytes.count)
            else { return tagEnd }
            if opening == "<script" {
                let bodyEnd = close == bytes.count ? close : close - closing.utf8.count
                scripts.append(.init(tag: bytes[start..<tagEnd], body: bytes[tagEnd..<bodyEnd]))
            }
            return end(of: ">", from: close) ?? bytes.count
        }
        // Browsers read on after these, and libxml2 would close everything.
        if has("</body", at: start) || has("</html", at: start) { return tagEnd }
        markup += bytes[start..<kept]
        if kept < tagEnd { markup += ">".utf8 }
        return tagEnd
    }

    /// Where the tag ends, and where its attributes become too many.
    private mutating func extent(ofTagAt start: Int) -> (kept: Int, end: Int) {
        var (position, count, last) = (start, 0, UInt8(0))
        var kept: Int?
        while position < bytes.count, last != UInt8(ascii: ">") {
            let byte = bytes[position]
            let isQuote = byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'")
            if byte > 0x20, isQuote && last == UInt8(ascii: "=") {
                position = index(of: Unicode.Scalar(byte), from: position + 1) ?? bytes.count - 1
            } else if byte > 0x20, position > start, bytes[position - 1] <= 0x22 || last == UInt8(ascii: "'")
            {
                count += 1
                if count == Self.mostAttributes { kept = position }
            }
            if byte > 0x20 { last = byte }
            position += 1
        }
        attributes += min(count, Self.mostAttributes)
        return (kept ?? position, position)
    }

    private func has(_ text: String, at start: Int) -> Bool {
        var position = start
        for wanted in text.utf8 {
            guard position < bytes.count, bytes[position] | (wanted >= 0x61 ? 0x20 : 0) == wanted else {
                return false
            }
            position += 1
        }
        return true
    }

    private mutating func end(of text: String, from start: Int) -> Int? {
        guard let first = text.unicodeScalars.first, !missing.contains(text) else { return nil }
        var position = start
        while let found = index(of: first, from: position) {
            if has(text, at: found) { return found + text.utf8.count }
            position = found + 1
        }
        missing.insert(text)
        return nil
    }

    private func index(of mark: Unicode.Scalar, from start: Int) -> Int? {
        bytes.withUnsafeBytes { all in
            guard start < all.count, let base = all.baseAddress else { return nil }
            return memchr(base + start, Int32(mark.value), all.count - start).map {
                UnsafeRawPointer($0) - base
            }
        }
    }
}
