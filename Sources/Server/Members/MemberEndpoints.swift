import HTTP
import Household
import LarderCore

private struct JoinRequest: Decodable {
    let invite: String
    let name: String
}

func memberEndpoints(households: Households) -> [Endpoint] {
    [
        .unauthenticated("POST", "/api/join") { request in
            let join = try JSON.decode(JoinRequest.self, from: request.body)
            let current = try Credential(request).flatMap { credential in
                try households.device(with: credential.secret).map { (device: $0, secret: credential.secret) }
            }
            let (member, secret) = try await households.join(
                with: Secret(join.invite), as: join.name, from: current)
            var response = try Response.json(["member": member])
            response.headers["Set-Cookie"] = Credential.cookie(secret).cookieHeader(answering: request)
            return response
        }
    ]
}
