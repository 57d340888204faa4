import Crypto
import Foundation

/// RFC 8291: a message that only the subscribed browser can read, in one record of `aes128gcm`.
enum PushEncryption {
    /// What is left of the 4,096 bytes that every service takes.
    static let mostPlaintextBytes = 3993
    static let authSecretBytes = 16

    static func encrypt(_ plaintext: Data, for browser: P256.PublicKey, authSecret: Data) throws -> Data {
        try encrypt(
            plaintext, for: browser, authSecret: authSecret, from: P256.PrivateKey(),
            salt: Crypto.randomBytes(16))
    }

    /// `sender` and `salt` must never serve for a second message.
    static func encrypt(
        _ plaintext: Data, for browser: P256.PublicKey, authSecret: Data, from sender: P256.PrivateKey,
        salt: Data
    ) throws -> Data {
        let senderBytes = try sender.publicBytes()
        let parties = Data([Data("WebPush: info\0".utf8), browser.bytes, senderBytes].joined())
        let input = try Crypto.hkdf(
            salt: authSecret, input: sender.sharedSecret(with: browser), info: parties, count: 32)
        func derived(_ name: String, count: Int) throws -> Data {
            try Crypto.hkdf(
                salt: salt, input: input, info: Data("Content-Encoding: \(name)\0".utf8), count: count)
        }
        let (recordSize, keyLength, lastRecord) = (Data([0, 0, 0x10, 0]), Data([65]), Data([2]))
        let record = try Crypto.aes128GCM(
            plaintext + lastRecord, key: derived("aes128gcm", count: 16), nonce: derived("nonce", count: 12))
        return Data([salt, recordSize, keyLength, senderBytes, record].joined())
    }
}
