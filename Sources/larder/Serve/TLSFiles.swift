import Foundation
import HTTP
import LarderCore

extension Option {
    static let tlsCert = Option(
        name: "--tls-cert", kind: .optional("FILE"),
        help: "Serves HTTPS with this certificate chain, in PEM. SIGHUP reads it again.")
    static let tlsKey = Option(
        name: "--tls-key", kind: .optional("FILE"), help: "The certificate's private key, in PEM.")
}

/// Where the certificate and its key are.
struct TLSFiles {
    let certificate: String
    let key: String

    init?(_ arguments: Arguments) throws(WrongCall) {
        switch (arguments[.tlsCert], arguments[.tlsKey]) {
        case (nil, nil): return nil
        case (let certificate?, let key?): (self.certificate, self.key) = (certificate, key)
        default: throw WrongCall("--tls-cert and --tls-key go together.")
        }
    }

    var paths: [String] { [certificate, key] }

    /// For when the files can be read, and the server will not start with them.
    var mismatch: Problem {
        Problem(
            code: "tls_mismatch",
            cause:
                "The key \(key) does not belong to the certificate \(certificate), or one of them is damaged.",
            remedy: "Give the two files that were issued together.")
    }

    func read() throws(Problem) -> TLSIdentity {
        let (certificate, key) = try texts()
        return TLSIdentity(certificate: certificate, key: key)
    }

    /// Both in PEM.
    func texts() throws(Problem) -> (certificate: String, key: String) {
        let identity = try (
            certificate: Self.pem(at: certificate, holding: "CERTIFICATE"),
            key: Self.pem(at: key, holding: "PRIVATE KEY")
        )
        guard !identity.key.contains("ENCRYPTED") else {
            throw Problem(
                code: "tls_key_encrypted", cause: "The key \(key) has a passphrase.",
                remedy: "Write a copy without one: openssl pkey -in KEY -out plain.key")
        }
        return identity
    }

    private static func pem(at path: String, holding label: String) throws(Problem) -> String {
        guard let bytes = FileManager.default.contents(atPath: path) else {
            let reason =
                access(path, R_OK) == 0 ? "it is not a file" : String(cString: strerror(errno)).lowercased()
            throw Problem(
                code: "tls_unreadable", cause: "\(path) cannot be read: \(reason).",
                remedy: "Check the path, and that this user may read the file.")
        }
        let isUTF16 = bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
        let text =
            (isUTF16 ? String(data: bytes, encoding: .utf16) : nil) ?? String(decoding: bytes, as: UTF8.self)
        guard text.contains("\(label)-----") else {
            throw Problem(
                code: "tls_not_pem", cause: "\(path) holds no \(label.lowercased()) in PEM format.",
                remedy:
                    "Give --tls-cert the file with BEGIN CERTIFICATE, and --tls-key the one with BEGIN PRIVATE KEY."
            )
        }
        // Without the line endings, byte-order mark and stray spaces that editors and e-mail add.
        return text.split(whereSeparator: \.isNewline).map { TypedText.tidied(String($0)) + "\n" }.joined()
    }
}
