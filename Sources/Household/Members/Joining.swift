import LarderCore
import SQLite

/// Who is using an invite.
package enum Joiner: Sendable {
    /// A browser without a secret, and what to call it.
    case newcomer(deviceName: String)
    case known(Device)
}

package struct Joined: Sendable {
    package let member: ID<Member>
    /// Only a newcomer is given one. A known device keeps its own.
    package let secret: Secret?
}

extension Households {
    /// Uses up an invite. A device from another household brings its member's other devices and all the
    /// data along. A household without a time zone takes the browser's `zone`.
    package func join(with invite: String, named name: String?, as joiner: Joiner, in zone: String? = nil)
        async throws -> Joined
    {
        try await write { write in
            let (household, inviter) = try write.invite(invite)
            // Someone who opens an invite to their own household, as on a shared tablet, stays who they
            // are and leaves it for whom it was meant.
            if case .known(let device) = joiner, device.household == household, inviter == nil {
                return Joined(member: device.member, secret: nil)
            }
            try write.useUp(invite)
            let transaction = write.transaction(in: household)
            guard inviter != nil || name != nil else {
                throw Problem(
                    code: "name_needed", cause: "This invite is for a new member, who needs a name.",
                    remedy: "Type your name.")
            }
            switch joiner {
            case .newcomer(let deviceName):
                let member = inviter ?? .random()
                if inviter == nil, let name { try transaction.apply(NameMember(id: member, name: name)) }
                try transaction.adopt(zone: zone)
                return Joined(
                    member: member,
                    secret: try transaction.addDevice(.browser, named: deviceName, for: member).secret)
            case .known(let device):
                let member = inviter ?? device.member
                try write.confirm(device)
                if device.household == household {
                    try write.move(
                        devices: "id = \(device.id) AND member != \(member)", to: household, as: member)
                    try transaction.apply(CountMembers())
                } else {
                    try write.move(memberOf: device, to: household, as: member)
                }
                if inviter == nil, let name { try transaction.apply(NameMember(id: member, name: name)) }
                try transaction.adopt(zone: zone)
                return Joined(member: member, secret: nil)
            }
        }
    }
}

extension Transaction {
    /// Moves the device's member to a new household, with a copy of everything.
    package func leave(as device: Device) throws {
        guard try records.devices().contains(where: { $0.member != device.member }) else {
            throw Problem(
                .conflict, code: "only_member",
                cause: "You are the only member, so this household is already your own.",
                remedy: "To move to another household, use its invite.")
        }
        try write.move(memberOf: device, to: write.addEmptyHousehold(), as: device.member)
    }
}

extension Write {
    /// Leaving and joining are the same move. Whoever stays behind keeps everything too.
    fileprivate func move(memberOf device: Device, to target: HouseholdID, as member: ID<Member>) throws {
        let source = transaction(in: device.household)
        guard let mover = try source.records.fetch(device.member) else { throw Problem.unauthorized }
        try move(
            devices: "household = \(source.household) AND member = \(device.member)", to: target, as: member)
        try moveFeedSecret(ofMemberOf: device, to: target, as: member)
        try transaction(in: target).takeIn(source.records, broughtBy: mover, as: member)
        try transaction(in: target).scheduleRunningTimers()
        if try source.records.devices().isEmpty {
            if try firstHousehold() == source.household { try setFirstHousehold(target) }
            try delete(source.household)
        } else {
            try source.apply(CountMembers())
        }
    }

    fileprivate func move(devices condition: SQL, to household: HouseholdID, as member: ID<Member>) throws {
        try database.execute("DELETE FROM invite WHERE device IN (SELECT id FROM device WHERE \(condition))")
        try dropNotices(ofDevices: condition)
        try forgetAnnouncements(ofDevices: condition)
        try database.execute(
            "UPDATE device SET household = \(household), member = \(member) WHERE \(condition)")
    }

    func delete(_ household: HouseholdID) throws {
        for table in try HouseholdTable.all(in: database).map(\.name) + [
            "change_log", "invite", "calendar_feed",
        ] {
            try database.execute("DELETE FROM \(table) WHERE household = \(household)")
        }
        try database.execute("DELETE FROM household WHERE id = \(household)")
    }
}
