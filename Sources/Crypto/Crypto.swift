import CCrypto
import Foundation

/// Hashes and random secrets, from OpenSSL.
package enum Crypto {
    /// Call it first. OpenSSL otherwise frees its state at exit, which is safe only once every thread that
    /// used it has ended.
    package static func skipCleanUpAtExit() {
        OPENSSL_init_crypto(UInt64(OPENSSL_INIT_NO_ATEXIT), nil)
    }

    /// Looking it up takes longer than hashing a token. It never changes, and threads may share it.
    nonisolated(unsafe) private static let sha256Method = EVP_MD_fetch(nil, "SHA256", nil)

    package static func sha256(_ data: Data) -> Data {
        var digest = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_LENGTH))
        let status = data.withUnsafeBytes {
            EVP_Digest($0.baseAddress, $0.count, &digest, nil, sha256Method, nil)
        }
        precondition(status == 1, "OpenSSL has no SHA-256.")
        return Data(digest)
    }

    package static func sha256(_ text: String) -> Data {
        sha256(Data(text.utf8))
    }

    package static func randomBytes(_ count: Int) -> Data {
        var bytes = [UInt8](repeating: 0, count: count)
        // Going on without randomness would hand out secrets that anyone can guess.
        precondition(RAND_bytes(&bytes, Int32(count)) == 1, "The system gave no random bytes.")
        return Data(bytes)
    }
}

extension Data {
    /// Lower-case hexadecimal, which is safe in a path, a header and a shell, and never looks like a flag.
    package var hex: String {
        let digits = Array("0123456789abcdef".utf8)
        return String(decoding: flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
    }
}
