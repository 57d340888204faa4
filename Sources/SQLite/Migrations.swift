/// The scripts that build a schema. The file's `user_version` counts those it has had.
package struct Migrations: Sendable {
    /// The file has had more migrations than this program knows.
    package struct TooNew: Error {
        package let found: Int
        package let supported: Int
    }

    let scripts: [String]

    package init(_ scripts: [String]) {
        self.scripts = scripts
    }

    package var count: Int { scripts.count }

    /// The schema as it was after that many.
    package func first(_ count: Int) -> Migrations {
        Migrations(Array(scripts.prefix(max(0, count))))
    }

    func knownVersion(of connection: Connection) throws -> Int {
        let found = try version(of: connection)
        if found > scripts.count { throw TooNew(found: found, supported: scripts.count) }
        return found
    }

    /// One transaction each, so a failure leaves the file at a whole version.
    func run(on connection: Connection, after prepare: (_ version: Int) throws -> Void) throws {
        let found = try knownVersion(of: connection)
        if found > 0 && found < scripts.count { try prepare(found) }
        for (done, script) in scripts.enumerated().dropFirst(max(0, found)) {
            try connection.transaction(beginning: "BEGIN IMMEDIATE") {
                // Another process may have got here first.
                guard try version(of: connection) == done else { return }
                try connection.executeScript("\(script);\nPRAGMA user_version = \(done + 1)")
            }
        }
    }

    private func version(of connection: Connection) throws -> Int {
        try connection.fetchOne(Int.self, "PRAGMA user_version") ?? 0
    }
}
