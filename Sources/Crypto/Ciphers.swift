import CCrypto
import Foundation

extension Crypto {
    /// OpenSSL refused a key, or could not do its work.
    package struct Failure: Error {}

    /// HKDF with SHA-256.
    package static func hkdf(salt: Data, input: Data, info: Data, count: Int) throws(Failure) -> Data {
        let context = try made(EVP_PKEY_CTX_new_from_name(nil, "HKDF", nil))
        defer { EVP_PKEY_CTX_free(context) }
        var (output, count) = ([UInt8](repeating: 0, count: count), count)
        try check(EVP_PKEY_derive_init(context))
        try check(EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()))
        try check(EVP_PKEY_CTX_set1_hkdf_salt(context, [UInt8](salt), length(salt)))
        try check(EVP_PKEY_CTX_set1_hkdf_key(context, [UInt8](input), length(input)))
        try check(EVP_PKEY_CTX_add1_hkdf_info(context, [UInt8](info), length(info)))
        try check(EVP_PKEY_derive(context, &output, &count))
        return Data(output)
    }

    /// The ciphertext, followed by its tag of 16 bytes. The key has 16 bytes, and the nonce 12.
    package static func aes128GCM(_ plaintext: Data, key: Data, nonce: Data) throws(Failure) -> Data {
        guard key.count == 16, nonce.count == 12 else { throw Failure() }
        let context = try made(EVP_CIPHER_CTX_new())
        defer { EVP_CIPHER_CTX_free(context) }
        var ciphertext = [UInt8](repeating: 0, count: plaintext.count)
        var tag = [UInt8](repeating: 0, count: 16)
        var written: Int32 = 0
        try check(EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), nil, [UInt8](key), [UInt8](nonce)))
        try check(EVP_EncryptUpdate(context, &ciphertext, &written, [UInt8](plaintext), length(plaintext)))
        // GCM holds nothing back, so this writes no bytes.
        try check(EVP_EncryptFinal_ex(context, &tag, &written))
        try check(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, &tag))
        return Data(ciphertext + tag)
    }

    static func check(_ result: Int32) throws(Failure) {
        if result <= 0 { throw failure() }
    }

    static func made(_ object: OpaquePointer?) throws(Failure) -> OpaquePointer {
        guard let object else { throw failure() }
        return object
    }

    private static func length(_ data: Data) throws(Failure) -> Int32 {
        guard let length = Int32(exactly: data.count) else { throw Failure() }
        return length
    }

    /// OpenSSL keeps its errors by thread, where the next caller would take them for its own.
    private static func failure() -> Failure {
        ERR_clear_error()
        return Failure()
    }
}
