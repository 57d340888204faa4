import Foundation
import Testing

/// The cases that the web app's reducers run too.
struct SharedCasesTests {
    /// In the file, `ME` stands for the id of the member who makes the changes.
    static func cases(by member: String = "ME") throws -> [Fields] {
        let file = URL(fileURLWithPath: #filePath).appending(path: "../../Cases/changes.json").standardized
        let text = try String(contentsOf: file, encoding: .utf8).replacing("ME\"", with: "\(member)\"")
        return try JSONSerialization.jsonObject(with: Data(text.utf8)) as! [Fields]
    }

    @Test(arguments: try cases().map { $0["name"] as! String })
    func theServerDoesWhatPhonesPredict(name: String) async throws {
        let phone = try await TestHome().phone()
        let cases = try Self.cases(by: phone.device.member.rawValue)
        let shared = try #require(cases.first { $0["name"] as? String == name })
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
