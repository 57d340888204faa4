import Foundation
import XML

/// A filter's `text-match`: whether a value holds some text.
struct TextMatch {
    enum Collation: String, CaseIterable {
        case octet = "i;octet"
        case ascii = "i;ascii-casemap"
        case unicode = "i;unicode-casemap"

        func folded(_ text: String) -> [UInt8] {
            switch self {
            case .octet: Array(text.utf8)
            case .ascii: text.utf8.map { (0x41...0x5A).contains($0) ? $0 | 0x20 : $0 }
            case .unicode: Array(text.uppercased().decomposedStringWithCompatibilityMapping.utf8)
            }
        }
    }

    /// In bytes. A search may take the product of both lengths.
    private static let longest = 1024

    private let collation: Collation
    private let wanted: [UInt8]
    private let isNegated: Bool

    init(_ element: XML.Element) throws(Refusal) {
        let named = element.attributes["collation"]?.lowercased() ?? "default"
        guard let collation = named == "default" ? .ascii : Collation(rawValue: named) else {
            throw Refusal(
                403, "unknown_collation", condition: "<c:supported-collation/>",
                cause: "The text-match names a collation that this server lacks.",
                remedy: "Use one of: \(Collation.allCases.map(\.rawValue).joined(separator: ", ")).")
        }
        guard element.text.utf8.count <= Self.longest else {
            throw .wrongFilter("A text-match can be at most \(Self.longest) bytes long.")
        }
        self.collation = collation
        wanted = collation.folded(element.text)
        isNegated = element.attributes["negate-condition"] == "yes"
    }

    func matches(_ value: String) -> Bool {
        let bytes = collation.folded(value)
        let starts = stride(from: 0, through: bytes.count - wanted.count, by: 1)
        let isFound = starts.contains { start in
            wanted.isEmpty || (bytes[start] == wanted[0] && bytes[start...].starts(with: wanted))
        }
        return isFound != isNegated
    }
}
