import HTTP
import Household
import LarderCore

private struct JoinRequest: Decodable {
    let invite: String
    let name: String?
    let timeZone: String?
}

func joinEndpoint(doorkeeper: Doorkeeper, pokes: Pokes) -> Endpoint {
    .unauthenticated("POST", "/api/join") { request in
        let join = try JSON.decode(JoinRequest.self, from: request.body)
        let joiner = try Joiner(request, doorkeeper: doorkeeper)
        let joined = try await doorkeeper.admit(
            joiner, with: join.invite, named: join.name, in: join.timeZone, from: request.client)
        if case .known(let device) = joiner {
            try pokes.endStreamsOfLeavers(from: device, in: doorkeeper.households)
        }
        logArrival(joined, of: joiner, by: request, at: doorkeeper)
        return try Response(joined, answering: request)
    }
}

private func logArrival(_ joined: Joined, of joiner: Joiner, by request: Request, at doorkeeper: Doorkeeper) {
    guard let secret = joined.secret ?? Credential(request)?.secret,
        let device = try? doorkeeper.households.device(with: secret)
    else { return }
    if case .known(let before) = joiner, before.household == device.household { return }
    let from = request.client.map { " from \($0.text)" } ?? ""
    Log.write("Device \(device.id.rawValue) joined household \(device.household.rawValue)\(from).")
}

extension Joiner {
    // Swift 6.3.1 crashes in release builds when this is inlined into the handler.
    @inline(never)
    fileprivate init(_ request: Request, doorkeeper: Doorkeeper) throws {
        self =
            try doorkeeper.device(calling: request).map(Joiner.known)
            ?? .newcomer(deviceName: request.deviceName)
    }
}

extension Response {
    fileprivate init(_ joined: Joined, answering request: Request) throws {
        let credential = joined.secret.map(Credential.cookie) ?? Credential(request)
        self = try .json(["member": joined.member])
        headers["Set-Cookie"] = credential?.cookieHeader(answering: request)
    }
}

extension Request {
    /// Enough to tell a member's devices apart.
    fileprivate var deviceName: String {
        let names: KeyValuePairs = [
            "iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook",
            "Macintosh": "Mac",
            "Windows": "Windows PC", "Linux": "Linux PC",
        ]
        return names.first { header("User-Agent")?.contains($0.key) == true }?.value ?? "Browser"
    }
}
