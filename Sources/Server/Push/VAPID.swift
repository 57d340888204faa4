import Crypto
import Foundation
import Household
import LarderCore

/// RFC 8292: proves to a push service that a message comes from the server that the browser subscribed to.
actor VAPID {
    private struct Claims: Encodable {
        let aud: String
        let exp: Int
        let sub: String
    }

    /// Half of the most that is allowed, so that a clock may be hours off either way.
    private static let lifetime: TimeInterval = 12 * 3600
    /// Apple asks for a new token at most once an hour.
    private static let reuse: TimeInterval = 2 * 3600
    private static let mostRemembered = 100

    private let households: Households
    private let contact: PushContact
    private var loadedKey: P256.PrivateKey?
    private var tokens: [String: (header: String, made: Date)] = [:]

    init(households: Households, contact: PushContact) {
        (self.households, self.contact) = (households, contact)
    }

    /// What a browser subscribes with, as its `applicationServerKey`.
    func publicKey() async throws -> String {
        try await key().publicBytes().base64URL
    }

    /// The `Authorization` header for a service, given as its origin.
    func authorization(for service: String) async throws -> String {
        let key = try await key()
        let now = households.now()
        tokens = tokens.filter { abs(now.timeIntervalSince($0.value.made)) < Self.reuse }
        if let token = tokens[service] { return token.header }
        let claims = Claims(
            aud: service, exp: Int(now.timeIntervalSince1970 + Self.lifetime), sub: contact.address)
        let signed = try [JSON.encode(["typ": "JWT", "alg": "ES256"]), JSON.encode(claims)]
            .map(\.base64URL).joined(separator: ".")
        let signature = try key.signature(of: Data(signed.utf8)).base64URL
        let header = "vapid t=\(signed).\(signature), k=\(try key.publicBytes().base64URL)"
        if tokens.count < Self.mostRemembered { tokens[service] = (header, now) }
        return header
    }

    private func key() async throws -> P256.PrivateKey {
        if let loadedKey { return loadedKey }
        let key = try await households.pushKey()
        loadedKey = key
        return key
    }
}
