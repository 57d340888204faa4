import CCrypto
import Foundation

/// Keys on the curve P-256. They never change, and OpenSSL lets threads share such keys.
package enum P256 {
    package final class PublicKey: @unchecked Sendable {
        /// The uncompressed point: a 4, and 32 bytes for each coordinate.
        package let bytes: Data
        fileprivate let key: OpaquePointer

        /// What comes before the point in a SubjectPublicKeyInfo.
        private static let preamble: [UInt8] = [
            0x30, 0x59, 0x30, 0x13, 0x06, 0x07, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x02, 0x01,
            0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07, 0x03, 0x42, 0x00,
        ]

        /// It throws unless the point is uncompressed and on the curve.
        package init(_ bytes: Data) throws(Crypto.Failure) {
            guard bytes.count == 65, bytes.first == 4 else { throw Crypto.Failure() }
            self.bytes = bytes
            key = try decoded(Self.preamble + [UInt8](bytes)) { d2i_PUBKEY(nil, $0, $1) }
        }

        deinit {
            EVP_PKEY_free(key)
        }
    }

    package final class PrivateKey: @unchecked Sendable {
        private let key: OpaquePointer

        /// A new one.
        package init() throws(Crypto.Failure) {
            let context = try Crypto.made(EVP_PKEY_CTX_new_from_name(nil, "EC", nil))
            defer { EVP_PKEY_CTX_free(context) }
            var generated: OpaquePointer?
            try Crypto.check(EVP_PKEY_keygen_init(context))
            try Crypto.check(EVP_PKEY_CTX_set_group_name(context, "P-256"))
            try Crypto.check(EVP_PKEY_generate(context, &generated))
            key = try Crypto.made(generated)
        }

        /// From an ECPrivateKey (RFC 5915), as `der()` writes it.
        package init(der: Data) throws(Crypto.Failure) {
            key = try decoded([UInt8](der)) { d2i_PrivateKey(EVP_PKEY_EC, nil, $0, $1) }
        }

        deinit {
            EVP_PKEY_free(key)
        }

        package func der() throws(Crypto.Failure) -> Data {
            var start: UnsafeMutablePointer<UInt8>?
            let count = i2d_PrivateKey(key, &start)
            try Crypto.check(count)
            defer { CRYPTO_clear_free(start, Int(count), nil, 0) }
            return Data(UnsafeBufferPointer(start: start, count: Int(count)))
        }

        /// The public key, as an uncompressed point.
        package func publicBytes() throws(Crypto.Failure) -> Data {
            var (point, count) = ([UInt8](repeating: 0, count: 65), 0)
            try Crypto.check(EVP_PKEY_get_octet_string_param(key, "encoded-pub-key", &point, 65, &count))
            return Data(point.prefix(count))
        }

        /// ECDH.
        package func sharedSecret(with other: PublicKey) throws(Crypto.Failure) -> Data {
            let context = try Crypto.made(EVP_PKEY_CTX_new(key, nil))
            defer { withExtendedLifetime(other) { EVP_PKEY_CTX_free(context) } }
            var (secret, count) = ([UInt8](repeating: 0, count: 32), 32)
            try Crypto.check(EVP_PKEY_derive_init(context))
            try Crypto.check(EVP_PKEY_derive_set_peer(context, other.key))
            try Crypto.check(EVP_PKEY_derive(context, &secret, &count))
            return Data(secret)
        }

        /// ES256: ECDSA with SHA-256, as 32 bytes each of r and s.
        package func signature(of message: Data) throws(Crypto.Failure) -> Data {
            let context = try Crypto.made(EVP_MD_CTX_new())
            defer { EVP_MD_CTX_free(context) }
            var (der, count) = ([UInt8](repeating: 0, count: 72), 72)
            try Crypto.check(EVP_DigestSignInit(context, nil, EVP_sha256(), nil, key))
            try Crypto.check(EVP_DigestSign(context, &der, &count, [UInt8](message), message.count))
            let pair = try decoded(Array(der.prefix(count))) { d2i_ECDSA_SIG(nil, $0, $1) }
            defer { ECDSA_SIG_free(pair) }
            var (r, s) = ([UInt8](repeating: 0, count: 32), [UInt8](repeating: 0, count: 32))
            try Crypto.check(BN_bn2binpad(ECDSA_SIG_get0_r(pair), &r, 32))
            try Crypto.check(BN_bn2binpad(ECDSA_SIG_get0_s(pair), &s, 32))
            return Data(r + s)
        }
    }
}

/// Calls one of OpenSSL's `d2i` functions, which move the pointer that they are given.
private func decoded(
    _ der: [UInt8], by decode: (UnsafeMutablePointer<UnsafePointer<UInt8>?>, Int) -> OpaquePointer?
) throws(Crypto.Failure) -> OpaquePointer {
    let object = der.withUnsafeBufferPointer { bytes -> OpaquePointer? in
        var start = bytes.baseAddress
        return decode(&start, bytes.count)
    }
    return try Crypto.made(object)
}
