import Foundation

extension XML {
    /// XML that is well-formed whatever text went into it. Literal parts are markup, and what is
    /// interpolated is text, unless it is `Markup` itself.
    ///
    ///     let name: XML.Markup = "<d:displayname>\(list.name)</d:displayname>"
    package struct Markup: ExpressibleByStringInterpolation, StringInterpolationProtocol, Sendable {
        package typealias StringInterpolation = Markup

        private var bytes: [UInt8] = []

        package init() {}

        package init(stringLiteral markup: StaticString) {
            appendLiteral(markup)
        }

        package init(stringInterpolation: Markup) {
            self = stringInterpolation
        }

        package init(literalCapacity: Int, interpolationCount: Int) {
            bytes.reserveCapacity(literalCapacity + 32 * interpolationCount)
        }

        /// An element whose name is not known beforehand. `name` must be one that `XML.read` gave, or a constant.
        /// It declares its namespace, unless `prefixes` has one for it. No default namespace may be in force.
        package init(_ name: Name, prefixes: [String: String], content: Markup = Markup()) {
            let known = name.namespace == Self.reservedNamespace ? "xml" : prefixes[name.namespace]
            let tag = name.namespace.isEmpty ? name.local : "\(known ?? "x"):\(name.local)"
            let declaration: Markup =
                known == nil && !name.namespace.isEmpty ? " xmlns:x=\"\(name.namespace)\"" : ""
            self = content.isEmpty ? "<\(tag)\(declaration)/>" : "<\(tag)\(declaration)>\(content)</\(tag)>"
        }

        private static let reservedNamespace = "http://www.w3.org/XML/1998/namespace"

        package var isEmpty: Bool { bytes.isEmpty }
        package var data: Data { Data(bytes) }

        package mutating func reserveRoom(forMoreBytes count: Int) {
            bytes.reserveCapacity(bytes.count + count)
        }

        /// It keeps its room, for whoever writes many short pieces in turn.
        package mutating func removeAll() {
            bytes.removeAll(keepingCapacity: true)
        }

        package static func += (markup: inout Markup, more: Markup) {
            markup.appendInterpolation(more)
        }

        package mutating func appendLiteral(_ markup: StaticString) {
            markup.withUTF8Buffer { bytes.append(contentsOf: $0) }
        }

        package mutating func appendInterpolation(_ markup: Markup) {
            bytes.append(contentsOf: markup.bytes)
        }

        /// It reads back the same, carriage returns included, but for the characters that XML cannot
        /// hold: each becomes U+FFFD. In an attribute, readers turn tabs and line feeds into spaces.
        package mutating func appendInterpolation(_ text: String) {
            var text = text
            text.withUTF8 { append(escaping: $0) }
        }

        /// The same as `+= "start\(text)end"`, with nothing allocated for it.
        package mutating func append(_ text: String, between start: StaticString, _ end: StaticString) {
            appendLiteral(start)
            appendInterpolation(text)
            appendLiteral(end)
        }

        /// By byte. Looking it up is several times quicker than comparing, which mispredicts at every digit.
        private static let mayNeedEscape = (UInt8.min...UInt8.max).map { byte in
            // With this ending, 0xEF begins U+FFFF.
            [byte, 0xBF, 0xBF].withUnsafeBufferPointer { escape(at: 0, in: $0) != nil }
        }

        /// The most bytes that one byte of text becomes.
        private static let longestEscape = 6
        /// Text is escaped a piece at a time, on the stack: growing the array for each escape is slower.
        private static let pieceRoom = 1024

        private mutating func append(escaping text: UnsafeBufferPointer<UInt8>) {
            let mayNeedEscape = Self.mayNeedEscape
            withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.pieceRoom) { piece in
                var index = 0
                while index < text.count {
                    var count = 0
                    while index < text.count && count <= Self.pieceRoom - Self.longestEscape {
                        let byte = text[index]
                        guard mayNeedEscape[Int(byte)],
                            let (escape, length) = Self.escape(at: index, in: text)
                        else {
                            piece[count] = byte
                            (index, count) = (index + 1, count + 1)
                            continue
                        }
                        for offset in 0..<escape.utf8CodeUnitCount {
                            piece[count + offset] = escape.utf8Start[offset]
                        }
                        (index, count) = (index + length, count + escape.utf8CodeUnitCount)
                    }
                    bytes.append(contentsOf: UnsafeBufferPointer(rebasing: piece[..<count]))
                }
            }
        }

        /// What is written for the character there, and how many bytes of text that stands for.
        private static func escape(at index: Int, in text: UnsafeBufferPointer<UInt8>) -> (StaticString, Int)?
        {
            switch text[index] {
            case UInt8(ascii: "<"): ("&lt;", 1)
            case UInt8(ascii: ">"): ("&gt;", 1)
            case UInt8(ascii: "&"): ("&amp;", 1)
            case UInt8(ascii: "\""): ("&quot;", 1)
            // A reader would drop a bare one.
            case 0x0D: ("&#13;", 1)
            case 0x09, 0x0A: nil
            case 0..<0x20: ("\u{FFFD}", 1)
            // U+FFFE and U+FFFF. A string is valid UTF-8, so two more bytes follow.
            case 0xEF where text[index + 1] == 0xBF && text[index + 2] >= 0xBE: ("\u{FFFD}", 3)
            default: nil
            }
        }
    }
}
