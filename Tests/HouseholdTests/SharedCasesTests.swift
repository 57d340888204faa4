import Foundation
import Testing

/// The cases that the web app's reducers run too.
struct SharedCasesTests {
    static func cases() throws -> [Fields] {
        let file = URL(fileURLWithPath: #filePath).appending(path: "../../Cases/changes.json").standardized
        return try JSONSerialization.jsonObject(with: Data(contentsOf: file)) as! [Fields]
    }

    @Test(arguments: try cases().map { $0["name"] as! String })
    func theServerDoesWhatPhonesPredict(name: String) async throws {
        let shared = try #require(Self.cases().first { $0["name"] as? String == name })
        let phone = try await TestHome().phone()
        phone.outbox = shared["changes"] as! [Fields]
        try await phone.sync()
        for expected in shared["rows"] as! [Fields] {
            let row = try #require(phone.rows["\(expected["type"]!)/\(expected["id"]!)"])
            for (field, value) in expected {
                #expect("\(row[field] ?? "absent")" == "\(value)", "\(expected["id"]!).\(field)")
            }
        }
    }
}
