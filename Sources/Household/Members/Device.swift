import SQLite

/// A phone or a program that has shown its secret.
package struct Device: Sendable {
    enum Kind: String, Storable { case browser, program }

    package let id: ID<Device>
    package let household: HouseholdID
    package let member: ID<Member>
    let kind: Kind
}

extension Households {
    /// Which household a command is for.
    package enum Choice: Sendable {
        /// The oldest, which is made if there is none.
        case first
        case new
    }

    package func device(with secret: Secret) throws -> Device? {
        try database.read {
            try $0.fetchOne(
                "SELECT id, household, member, kind FROM device WHERE secret_hash = \(secret.hash)"
            ) {
                try Device(id: $0.next(), household: $0.next(), member: $0.next(), kind: $0.next())
            }
        }
    }

    /// Makes a token for a program, which acts as a member with this name.
    package func makeToken(named name: String, in choice: Choice) async throws -> Secret {
        try await write { write in
            let transaction = write.transaction(in: try write.household(choice))
            let member = ID<Member>.random()
            try transaction.apply(NameMember(id: member, name: name))
            return try transaction.addDevice(.program, for: member)
        }
    }

    /// Whether anybody has opened the app yet.
    package func hasBrowsers() throws -> Bool {
        try database.read {
            try $0.fetchOne(Int.self, "SELECT 1 FROM device WHERE kind = \(Device.Kind.browser) LIMIT 1")
                != nil
        }
    }
}

extension Transaction {
    func addDevice(_ kind: Device.Kind, for member: ID<Member>) throws -> Secret {
        let secret = Secret.random()
        try database.execute(
            """
            INSERT INTO device VALUES (\(ID<Device>.random()), \(secret.hash), \(household), \(member), \(kind), \(now))
            """)
        return secret
    }
}

extension Write {
    func household(_ choice: Households.Choice) throws -> HouseholdID {
        if choice == .first,
            let first = try database.fetchOne(
                HouseholdID.self, "SELECT id FROM household ORDER BY id LIMIT 1")
        {
            return first
        }
        try database.execute("INSERT INTO household (created_at) VALUES (\(now))")
        let household = HouseholdID(rawValue: database.lastInsertedID)
        try transaction(in: household).apply(AddStore(id: .random(), name: "Groceries", list: .random()))
        return household
    }
}
