import Foundation
import Testing

@testable import Household

extension TestHome {
    /// A browser of a new member, which is told of every kind.
    func browser(of name: String) async throws -> TestPhone {
        let member = ID<Member>.random()
        try await households.write(as: device) { try $0.apply(NameMember(id: member, name: name)) }
        let phone = try await newPhone(.browser, named: "Phone", of: member)
        try await phone.subscribe()
        return phone
    }

    func newPhone(_ kind: Device.Kind, named name: String, of member: ID<Member>) async throws -> TestPhone {
        let secret = try await households.write(as: device) {
            try $0.addDevice(kind, named: name, for: member).secret
        }
        let phone = TestPhone(home: self, device: try #require(try households.device(with: secret)))
        try await phone.catchUp()
        return phone
    }
}

/// What a phone does with notifications.
extension TestPhone {
    func subscribe(to kinds: Set<NoticeKind> = Set(NoticeKind.allCases)) async throws {
        let address = PushAddress(
            endpoint: "https://push.example/\(device.id.rawValue)", service: "https://push.example",
            publicKey: Data([4]), authSecret: Data([1]), appOrigin: "https://larder.example")
        try await home.households.write(as: device) { [device] in
            try $0.subscribe(device, at: address, to: kinds)
        }
    }

    /// Does for this device what the sender does, and gives what would be sent by now.
    func pushes(_ attention: Attention = Attention()) async throws -> [Notice] {
        let households = home.households
        let others = try households.database.read { try $0.devices(where: "id != \(device.id)") }
        let busy = BusyRecipients(devices: others.map(\.id), households: [], services: [])
        var sent: [Notice] = []
        while let due = try households.firstNotice(dueBy: home.clock.now, skipping: busy) {
            let isAlive = home.clock.now < due.notice.expiry
            switch try isAlive ? households.review(due.notice, for: due.device, attention) : .drop {
            case .send(let notice):
                sent.append(notice)
                try await households.remove(due)
            case .drop:
                try await households.remove(due)
            case .hold(let time):
                try await households.postpone(due, until: max(time, home.clock.now + 0.25), failures: 0)
            }
        }
        return sent
    }

    func titles(_ attention: Attention = Attention()) async throws -> [String] {
        try await pushes(attention).map(\.title)
    }

    @discardableResult
    func announce(at store: String = "s1", inFront: [TestPhone] = []) async throws -> Announcement {
        let inFront = inFront.map(\.device.id)
        return try await home.households.write(as: device) { [device] in
            try $0.announce(device, at: $0.records.openStore(ID(rawValue: store)!)) {
                inFront.contains($0.id)
            }
        }
    }
}
