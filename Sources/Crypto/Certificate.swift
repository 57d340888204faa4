import CCrypto
import Foundation

/// An X.509 certificate.
package final class Certificate {
    private let handle: OpaquePointer

    /// The first in the text, which in a chain is the server's own.
    package init?(pem: String) {
        guard let handle = Self.read(pem, { PEM_read_bio_X509($0, nil, nil, nil) }) else { return nil }
        self.handle = handle
    }

    deinit {
        X509_free(handle)
    }

    package var start: Date { Self.date(X509_get0_notBefore(handle)) }
    package var end: Date { Self.date(X509_get0_notAfter(handle)) }

    /// `host` is a name or an IP address.
    package func isFor(host: String) -> Bool {
        X509_check_ip_asc(handle, host, 0) == 1 || X509_check_host(handle, host, 0, 0, nil) == 1
    }

    /// The key is in PEM. One with a passphrase belongs to nothing.
    package func belongs(toKey pem: String) -> Bool {
        let key = Self.read(pem) { PEM_read_bio_PrivateKey($0, nil, { _, _, _, _ in -1 }, nil) }
        defer { EVP_PKEY_free(key) }
        return key != nil && X509_check_private_key(handle, key) == 1
    }

    private static func read(_ pem: String, _ parse: (OpaquePointer) -> OpaquePointer?) -> OpaquePointer? {
        pem.withCString { text in
            guard let source = BIO_new_mem_buf(text, -1) else { return nil }
            defer { BIO_free(source) }
            return parse(source)
        }
    }

    private static func date(_ time: UnsafePointer<ASN1_TIME>?) -> Date {
        var fields = tm()
        guard ASN1_TIME_to_tm(time, &fields) == 1 else { return .distantPast }
        return Date(timeIntervalSince1970: Double(timegm(&fields)))
    }
}
