import HTTP
import Household
import LarderCore

private struct PresenceReport: Codable {
    let front: Bool
}

func noticeEndpoints(presence: Presence) -> [Endpoint] {
    [
        Endpoint("POST", "/api/v1/presence") { call in
            let report = try call.body(PresenceReport.self)
            presence.note(call.device, isInFront: report.front)
            return try .json(report)
        },
        Endpoint("POST", "/api/v1/stores/{store}/announce") { call in
            try await call.write { transaction in
                try transaction.announce(call.device, at: call.store(in: transaction.records)) {
                    presence.attention(of: $0).isInFront
                }
            }
        },
    ]
}
