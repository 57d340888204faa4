import Foundation
import LarderCore

extension String {
    /// On one line, and with nothing that a terminal would act on or that turns the text round.
    var harmless: String {
        String(String.UnicodeScalarView(TypedText.tidied(self).unicodeScalars.filter { !$0.drivesTerminal }))
    }
}

extension JSON {
    /// JSON allows such characters unescaped, from U+007F on.
    static func harmlessText(_ value: some Encodable) throws -> String {
        try text(value).unicodeScalars
            .map { $0.drivesTerminal ? String(format: "\\u%04x", $0.value) : String($0) }.joined()
    }
}

extension Unicode.Scalar {
    fileprivate var drivesTerminal: Bool {
        switch value {
        case 0x7F...0x9F, 0x202A...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}
