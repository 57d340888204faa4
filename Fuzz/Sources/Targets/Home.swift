import Foundation
import HTTP
import Household
import LarderCore

@testable import Server

/// A new household with one device. The store `s1` shows the list `l1`, and `s2` shows `l2`.
struct Home: Sendable {
    let token: String
    let device: Device
    private let rig: Kitchen.Rig

    var households: Households { rig.households }

    init(on rig: Kitchen.Rig) async throws {
        let secret = try await rig.households.makeToken(named: "Sam", in: .new)
        guard let device = try rig.households.device(with: secret) else { throw Problem.unauthorized }
        (self.rig, token, self.device) = (rig, secret.text, device)
        try await households.write(as: device) { transaction in
            for number in 1...2 {
                let store = #"{"id": "s\#(number)", "name": "Shop \#(number)", "list": "l\#(number)"}"#
                try transaction.apply(JSON.decode(AddStore.self, from: Data(store.utf8)))
            }
        }
    }

    func request(_ method: String, _ address: String) -> Request {
        let (path, query) = Data(address.utf8).cut(at: "?")
        let arguments = query.split(separator: UInt8(ascii: "&")).map { $0.cut(at: "=") }
        return Request(
            method: method, path: path.text, query: arguments.map { ($0.before.text, $0.after.text) },
            headers: [("Authorization", "Bearer \(token)")])
    }

    @discardableResult
    func send(_ request: Request) async throws -> Response {
        let answer = await rig.router.respond(to: request)
        try require(
            answer.status != 500, "no request is the server's fault",
            "\(request.method) \(request.path) \(request.body.text)")
        return answer
    }

    func passADay() async throws {
        rig.clock.advance(minutes: 24 * 60)
        try await households.keepHouse()
    }

    /// Whatever was stored, a new phone can still sync.
    func requireReadable() async throws {
        var request = request("POST", "/api/sync")
        request.body = Data("{}".utf8)
        let answer = await rig.router.respond(to: request)
        try require(answer.status == 200, "a new phone can sync", answer.bytes.text)
    }
}

extension Response {
    var bytes: Data {
        if case .bytes(let bytes) = body { bytes } else { Data() }
    }
}
