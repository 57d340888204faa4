import CCrypto
import Foundation

/// The SHA-256 of something too large to hold in memory.
package final class RunningHash {
    package struct Unavailable: Error {}

    private let context = EVP_MD_CTX_new()

    package init() throws {
        guard context != nil, EVP_DigestInit_ex(context, EVP_sha256(), nil) == 1 else { throw Unavailable() }
    }

    deinit {
        EVP_MD_CTX_free(context)
    }

    package func add(_ piece: Data) throws {
        guard piece.withUnsafeBytes({ EVP_DigestUpdate(context, $0.baseAddress, $0.count) }) == 1 else {
            throw Unavailable()
        }
    }

    package func finish() throws -> Data {
        var digest = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_LENGTH))
        guard EVP_DigestFinal_ex(context, &digest, nil) == 1 else { throw Unavailable() }
        return Data(digest)
    }
}
