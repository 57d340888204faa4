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
        private static let mayNeedEscape = (UInt8.min...UInt8.max).map { (byte: UInt8) -> Bool in
            switch Unicode.Scalar(byte) {
            case "\t", "\n": false
            case "<", ">", "&", "\"", "\0"..<" ", "\u{EF}": true
            default: false
            }
        }

        private mutating func append(escaping text: UnsafeBufferPointer<UInt8>) {
            let mayNeedEscape = Self.mayNeedEscape
            var (written, index) = (0, 0)
            while index < text.count {
                let byte = text[index]
                index += 1
                guard mayNeedEscape[Int(byte)] else { continue }
                let end = index - 1
                let escape: StaticString
                switch byte {
                case UInt8(ascii: "<"): escape = "&lt;"
                case UInt8(ascii: ">"): escape = "&gt;"
                case UInt8(ascii: "&"): escape = "&amp;"
                case UInt8(ascii: "\""): escape = "&quot;"
                // A reader would drop a bare one.
                case 0x0D: escape = "&#13;"
                case 0..<0x20: escape = "\u{FFFD}"
                // U+FFFE and U+FFFF. A string is valid UTF-8, so two more bytes follow.
                case 0xEF where text[index] == 0xBF && text[index + 1] >= 0xBE:
                    escape = "\u{FFFD}"
                    index += 2
                default: continue
                }
                bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[written..<end]))
                appendLiteral(escape)
                written = index
            }
            bytes.append(contentsOf: UnsafeBufferPointer(rebasing: text[written...]))
        }
    }
}
