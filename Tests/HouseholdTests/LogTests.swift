import Foundation
import LarderCore
import SQLite
import TestSupport
import Testing

@testable import Household

struct LogTests {
    private func line(_ event: Log.Event) -> String { event.text }

    @Test func whatIsInterpolatedStaysOnOneLineAndIsCut() {
        #expect(line("At \("a\r\nb\u{1B}\u{2028}\u{202E}é").") == #"At a\u{D}\u{A}b\u{1B}\u{2028}\u{202E}é."#)
        #expect(line("\(String(repeating: "x", count: 5000))").count == 1001)
    }

    @Test func anErrorIsToldWithoutWhatItChokedOn() async throws {
        let folder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let database = try Database(
            path: folder.path + "/file",
            migrations: Migrations(["CREATE VIRTUAL TABLE words USING fts5(text)"]))
        let failures: [() throws -> Void] = [
            { _ = try JSONDecoder().decode([String: Int].self, from: Data(#"{"caviar": "caviar"}"#.utf8)) },
            { _ = try JSON.encode(["caviar": Double.nan]) },
            { _ = try Data(contentsOf: URL(fileURLWithPath: folder.path + "/caviar")) },
            { throw Problem(.missing, code: "unknown_store", cause: "No caviar.", remedy: "Buy caviar.") },
            { try database.read { _ = try $0.execute("SELECT json_extract('{}', \("caviar"))") } },
            {
                try database.read {
                    _ = try $0.execute("SELECT * FROM words WHERE words MATCH \("caviar: x")")
                }
            },
        ]
        let lines = try failures.map { failure in
            line("\(try #require(#expect(throws: (any Error).self, performing: failure)))")
        }
        #expect(lines.allSatisfy { !$0.contains("caviar") }, "\(lines)")
        #expect(lines[0] == "DecodingError (typeMismatch)" && lines[3] == "unknown_store")
        #expect(lines[5].hasSuffix("WHERE words MATCH ?"))
    }
}
