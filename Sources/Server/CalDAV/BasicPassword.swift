import Foundation
import HTTP
import Household

extension Request {
    /// From `Authorization: Basic`. The user name says nothing, and may be in any encoding or hold colons,
    /// which no token does. A space or line break pasted with the token is dropped.
    var basicPassword: Secret? {
        let words = header("Authorization")?.split(separator: " ") ?? []
        guard words.count == 2, words[0].lowercased() == "basic",
            let pair = Data(base64Encoded: String(words[1])),
            let colon = pair.lastIndex(of: UInt8(ascii: ":"))
        else { return nil }
        let password = String(decoding: pair[colon...].dropFirst(), as: UTF8.self).trimmed
        return password.isEmpty ? nil : Secret(password)
    }
}
