import Foundation

/// Takes out of a page what libxml2 need not see: scripts, styles, drawings, comments and unwanted attributes.
/// They are most of its bytes, and a flood of attributes would take it minutes.
struct Sieve {
    private static let mostTags = 200_000

    private(set) var markup: [UInt8] = []
    private(set) var scripts: [HTMLDocument.Script] = []
    private(set) var isWhole = true
    private let bytes: [UInt8]
    /// By the length of the name.
    private let wanted: [[String]]
    /// Endings that the rest of the page lacks, so that none is searched for twice.
    private var missing: Set<String> = []

    init(_ page: [UInt8], keeping attributes: [String]) {
        // libxml2 stops at a zero.
        bytes = memchr(page, 0, page.count) == nil ? page : page.filter { $0 != 0 }
        wanted = (0..<16).map { length in attributes.filter { $0.utf8.count == length } }
        var position = 0
        for _ in 0..<Self.mostTags {
            let start = index(of: "<", from: position) ?? bytes.count
            markup += bytes[position..<start]
            guard start < bytes.count else { return }
            position = readTag(at: start)
        }
        isWhole = false
    }

    /// Returns where to go on.
    private mutating func readTag(at start: Int) -> Int {
        if has("<!--", at: start) { return end(of: "-->", from: start + 2) ?? bytes.count }
        if has("<!", at: start) || has("<?", at: start) { return end(of: ">", from: start) ?? bytes.count }
        let name = start + (has("</", at: start) ? 2 : 1)
        guard name < bytes.count, Self.isLetter(bytes[name]) else {
            markup += "&lt;".utf8
            return start + 1
        }
        let nameEnd = skip(from: name) {
            Self.isLetter($0) || (0x30...0x3A).contains($0) || $0 == UInt8(ascii: "-")
        }
        let mark = markup.count
        markup += bytes[start..<min(nameEnd, start + 64)]
        let tagEnd = copyAttributes(from: nameEnd)
        let isEmpty = has("/>", at: tagEnd - 2)
        markup += (isEmpty ? " />" : ">").utf8
        func opens(_ tag: String) -> Bool { nameEnd - start == tag.utf8.count && has(tag, at: start) }
        // Browsers read on after these, and libxml2 would close everything.
        if opens("</body") || opens("</html") { markup.removeSubrange(mark...) }
        guard
            let closing = opens("<script")
                ? "</script" : opens("<style") ? "</style" : opens("<svg") ? "</svg" : nil
        else { return tagEnd }

        markup.removeSubrange(mark...)
        if isEmpty { return tagEnd }
        let close = end(of: closing, from: tagEnd)
        if closing == "</script" {
            let bodyEnd = close.map { $0 - closing.utf8.count } ?? bytes.count
            scripts.append(.init(tag: bytes[start..<tagEnd], body: bytes[tagEnd..<bodyEnd]))
        }
        guard let close else { return closing == "</svg" ? tagEnd : bytes.count }
        return end(of: ">", from: close) ?? bytes.count
    }

    /// Writes the wanted ones so that they can be read in only one way, and returns where the tag ends.
    private mutating func copyAttributes(from start: Int) -> Int {
        let (equals, slash, close) = (UInt8(ascii: "="), UInt8(ascii: "/"), UInt8(ascii: ">"))
        var position = start
        while case let name = skip(from: position, while: { $0 <= 0x20 || $0 == slash }), name < bytes.count {
            if bytes[name] == close { return name + 1 }
            let nameEnd = skip(from: name + 1) { $0 > 0x20 && $0 != equals && $0 != slash && $0 != close }
            position = skip(from: nameEnd) { $0 <= 0x20 }
            var value = position..<position
            if has("=", at: position) {
                let first = skip(from: position + 1) { $0 <= 0x20 }
                if has("\"", at: first) || has("'", at: first) {
                    value =
                        first + 1..<(index(of: Unicode.Scalar(bytes[first]), from: first + 1) ?? bytes.count)
                    position = min(value.upperBound + 1, bytes.count)
                } else {
                    position = skip(from: first) { $0 > 0x20 && $0 != close }
                    value = first..<position
                }
            }
            guard nameEnd - name < wanted.count,
                let key = wanted[nameEnd - name].first(where: { has($0, at: name) })
            else { continue }
            markup.append(0x20)
            markup += key.utf8
            markup += "=\"".utf8
            var text = bytes[value].prefix(20_000)
            while bytes[value.lowerBound - 1] != UInt8(ascii: "\""),
                let quote = text.firstIndex(of: UInt8(ascii: "\""))
            {
                markup += text[..<quote]
                markup += "&quot;".utf8
                text = text[(quote + 1)...]
            }
            markup += text
            markup.append(UInt8(ascii: "\""))
        }
        return bytes.count
    }

    private static func isLetter(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte | 0x20) }

    private func skip(from start: Int, while belongs: (UInt8) -> Bool) -> Int {
        var position = start
        while position < bytes.count, belongs(bytes[position]) { position += 1 }
        return position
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
