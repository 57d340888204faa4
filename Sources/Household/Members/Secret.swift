import Crypto
import Foundation

/// A device's token or an invite. Only its hash is stored; with 128 random bits, a quick hash is enough.
package struct Secret: Sendable {
    package let text: String

    package init(_ text: String) {
        self.text = text
    }

    static func random() -> Secret {
        Secret(Crypto.randomBytes(16).hex)
    }

    var hash: Data { Crypto.sha256(text) }
}
