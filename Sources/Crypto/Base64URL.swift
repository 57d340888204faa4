import Foundation

extension Data {
    /// Without padding.
    package var base64URL: String {
        String(base64EncodedString().filter { $0 != "=" }.map { $0 == "+" ? "-" : $0 == "/" ? "_" : $0 })
    }

    /// It also takes padding, and the two signs of ordinary Base64.
    package init?(base64URL text: String) {
        let digits = text.prefix { $0 != "=" }
        guard text.dropFirst(digits.count).allSatisfy({ $0 == "=" }) else { return nil }
        let ordinary = String(digits.map { $0 == "-" ? "+" : $0 == "_" ? "/" : $0 })
        self.init(base64Encoded: ordinary + String(repeating: "=", count: (4 - digits.count % 4) % 4))
    }
}
