import Crypto
import Foundation
import SQLite

extension Households {
    /// The key that this server signs its pushes with, made on first use. Every subscription is bound to it,
    /// so it lives where backups find it.
    package func pushKey() async throws -> P256.PrivateKey {
        let query: SQL = "SELECT value FROM setting WHERE name = 'push_key'"
        var stored = try database.read { try $0.fetchOne(String.self, query) }
        if stored == nil {
            let new = try P256.PrivateKey().der().base64URL
            stored = try await database.write { connection in
                try connection.execute("INSERT OR IGNORE INTO setting VALUES ('push_key', \(new))")
                return try connection.fetchOne(String.self, query)
            }
        }
        return try P256.PrivateKey(der: stored.flatMap { Data(base64URL: $0) } ?? Data())
    }
}
