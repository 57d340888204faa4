import Foundation

/// A certificate chain and its private key, both in PEM. libmicrohttpd reads them in place.
package final class TLSIdentity {
    let certificate: UnsafeMutablePointer<CChar>?
    let key: UnsafeMutablePointer<CChar>?

    package init(certificate: String, key: String) {
        self.certificate = strdup(certificate)
        self.key = strdup(key)
    }

    deinit {
        free(certificate)
        free(key)
    }
}
