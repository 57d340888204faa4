import Foundation

/// XML with namespaces, read by libxml2. Nothing outside a document is ever fetched.
package enum XML {
    /// Prefixes are a document's own affair, so they are no part of a name.
    package struct Name: Hashable, Sendable {
        /// Empty for none.
        package let namespace: String
        package let local: String

        package init(_ local: String, in namespace: String) {
            self.local = local
            self.namespace = namespace
        }
    }

    package struct Element: Equatable, Sendable {
        package let name: Name
        /// Those without a namespace.
        package internal(set) var attributes: [String: String] = [:]
        package internal(set) var children: [Element] = []
        /// All that stands directly inside it, white space included.
        package internal(set) var text = ""

        /// The first child of that name.
        package subscript(name: Name) -> Element? {
            children.first { $0.name == name }
        }

        package func all(_ name: Name) -> [Element] {
            children.filter { $0.name == name }
        }
    }

    /// Why a document was not read.
    package struct Fault: Error, Equatable, CustomStringConvertible {
        /// From 1. Nil if the fault is the whole document's.
        package let line: Int?
        package let cause: String

        package var description: String { line.map { "line \($0): \(cause)" } ?? cause }
    }

    package static let largestDocument = 2 * 1024 * 1024
    package static let deepestNesting = 64
    package static let mostElements = 20_000
    /// In bytes, for a local name and for a namespace.
    package static let longestName = 256

    /// The root element. A document with a DOCTYPE is refused, so there are no entities but XML's own five.
    package static func read(_ document: Data) throws(Fault) -> Element {
        guard document.count <= largestDocument else {
            throw Fault(line: nil, cause: "it is larger than \(largestDocument / 1024 / 1024) MB")
        }
        // Some programs put a line break before the declaration.
        let bytes = [UInt8](document).drop { $0 == 0x20 || $0 == 0x0A || $0 == 0x0D || $0 == 0x09 }
        guard !bytes.isEmpty else { throw Fault(line: nil, cause: "it is empty") }
        // libxml2 compares each attribute of a tag with every other before it reports any.
        guard bytes.count(where: { $0 == UInt8(ascii: "=") }) <= mostElements else {
            throw Fault(line: nil, cause: "it has more than \(mostElements) attributes")
        }
        let skippedLines = document.prefix(bytes.startIndex).count { $0 == 0x0A }
        return try Reader(firstLine: skippedLines + 1).root(of: bytes)
    }
}
