import HTTP
import Household
import LarderCore

private struct JoinRequest: Decodable {
    let invite: String
    let name: String?
}

func joinEndpoint(doorkeeper: Doorkeeper, pokes: Pokes) -> Endpoint {
    .unauthenticated("POST", "/api/join") { request in
        let join = try JSON.decode(JoinRequest.self, from: request.body)
        let device = try doorkeeper.device(calling: request)
        let joiner = device.map(Joiner.known) ?? .newcomer(deviceName: request.deviceName)
        let (member, secret) = try await doorkeeper.guesses.attempt(
            from: request.client, wrong: .inviteInvalid
        ) {
            try await doorkeeper.households.join(with: join.invite, named: join.name, as: joiner)
        }
        if let device { try pokes.endStreamsOfLeavers(from: device, in: doorkeeper.households) }
        var response = try Response.json(["member": member])
        response.headers["Set-Cookie"] = (secret.map(Credential.cookie) ?? Credential(request))?.cookieHeader(
            answering: request)
        return response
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
