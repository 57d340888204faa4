import Foundation
import HTTP
import Household
import LarderCore
import QRCode

private struct MemberAnswer: Encodable {
    struct DeviceAnswer: Encodable {
        let id: ID<Device>
        let name: String
        let kind: Device.Kind
        let current: Bool
        let createdAt: Date
        let lastSeenAt: Date
    }

    let id: ID<Member>
    let name: String
    let you: Bool
    let devices: [DeviceAnswer]

    init(_ member: Member, among devices: [Device], for caller: Device) {
        id = member.id
        name = member.name
        you = member.id == caller.member
        self.devices = devices.filter { $0.member == member.id }.map {
            DeviceAnswer(
                id: $0.id, name: $0.name, kind: $0.kind, current: $0.id == caller.id, createdAt: $0.created,
                lastSeenAt: $0.lastSeen)
        }
    }
}

private struct NewInvite: Decodable {
    let `for`: Invite.Purpose?
}

private struct InviteAnswer: Encodable {
    let link: String
    let code: String
    let linkExpiresAt: Date
    let codeExpiresAt: Date
    /// Rows of modules, "1" where dark.
    let qr: [String]

    init(_ invite: Invite, at url: String) {
        link = invite.link(at: url)
        code = invite.code
        linkExpiresAt = invite.linkExpiry
        codeExpiresAt = invite.codeExpiry
        qr = QRCode(link)?.rows.map { String($0.map { $0 ? "1" : "0" }) } ?? []
    }
}

private struct NewToken: Decodable {
    let name: String
}

private let nothing: [String: String] = [:]

func householdEndpoints(site: Site, pokes: Pokes) -> [Endpoint] {
    [
        Endpoint("GET", "/api/v1/household") { call in
            try call.read { records in
                let devices = try records.devices()
                return [
                    "members": try records.activeMembers().map {
                        MemberAnswer($0, among: devices, for: call.device)
                    }
                ]
            }
        },
        Endpoint("POST", "/api/v1/invites") { call in
            let purpose = try call.body(NewInvite.self).for ?? .member
            return try await call.write(.secret) {
                InviteAnswer(try $0.invite(for: purpose), at: site.url(for: call.request))
            }
        },
        Endpoint("POST", "/api/v1/tokens") { call in
            let name = TypedText.tidied(try call.body(NewToken.self).name)
            let response = try await call.write(.secret) { transaction in
                let (id, secret) = try transaction.addDevice(.program, named: name, for: call.device.member)
                return ["id": id.rawValue, "name": name, "token": secret.text]
            }
            call.log("made a token in")
            return response
        },
        Endpoint("DELETE", "/api/v1/devices/{device}") { call in
            let id: ID<Device> = try call.id("device", or: .unknownDevice)
            var response = try await call.write { transaction in
                try transaction.revoke(id)
                return nothing
            }
            try pokes.endStreamsOfLeavers(from: call.device, in: call.households)
            call.log("revoked device \(id.rawValue) of")
            if id == call.device.id { response.headers["Set-Cookie"] = Credential.signOutHeader }
            return response
        },
        Endpoint("POST", "/api/v1/household/leave") { call in
            let response = try await call.write { transaction in
                try transaction.leave(as: call.device)
                return nothing
            }
            try pokes.endStreamsOfLeavers(from: call.device, in: call.households)
            call.log("took its member out of")
            return response
        },
    ]
}

extension Call {
    fileprivate func log(_ deed: String) {
        Log.write("Device \(device.id.rawValue) \(deed) household \(device.household.rawValue).")
    }
}
