import SQLite

extension Households {
    /// The address that the server last gave for itself, so that `larder invite` can make a link to it.
    package func rememberedURL() throws -> String? {
        try database.read { try $0.fetchOne(String.self, "SELECT value FROM setting WHERE name = 'url'") }
    }

    package func remember(url: String) async throws {
        guard try rememberedURL() != url else { return }
        _ = try await database.write { try $0.execute("REPLACE INTO setting VALUES ('url', \(url))") }
    }
}
