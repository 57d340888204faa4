import Foundation
import Testing

@testable import Household

/// `test_upgrade.py` replays what is counted here.
struct ReleaseTests {
    private struct Recorded: Decodable {
        struct Body: Decodable { let changes: [QueuedChange] }

        let body: Body
        let results: [ChangeResult]
    }

    @Test func everyKindOfChangeWasAppliedInSomeReleasesRequests() throws {
        let releases = URL(fileURLWithPath: #filePath).appending(path: "../../Fixtures/releases").standardized
        var kinds: Set<String> = []
        for release in try FileManager.default.contentsOfDirectory(atPath: releases.path) {
            let file = try Data(contentsOf: releases.appending(path: "\(release)/requests.jsonl"))
            for line in file.split(separator: UInt8(ascii: "\n")) {
                let request = try JSONDecoder().decode(Recorded.self, from: Data(line))
                kinds.formUnion(
                    zip(request.body.changes, request.results).filter { $1.status == .applied }.map(\.0.kind))
            }
        }
        #expect(
            kinds.symmetricDifference(phoneChanges.keys) == [],
            "Put a new kind into Tests/Releases/story.js, and run `make release-fixtures`.")
    }
}
