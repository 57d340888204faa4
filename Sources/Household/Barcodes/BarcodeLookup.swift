import SQLite

private let preference = "barcodeLookup"

/// The household's consent to having unknown codes sent to Open Food Facts.
package struct SetBarcodeLookup: Change {
    package static let kind = "setBarcodeLookup"
    let on: Bool

    package init(on: Bool) {
        self.on = on
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        try transaction.setBarcodeLookup(on: on)
        return .applied
    }
}

extension Records {
    package func looksUpBarcodes() throws -> Bool {
        try fetchAll(Preference.self, where: "id = \(preference)").first?.value == "on"
    }
}

extension Transaction {
    fileprivate func setBarcodeLookup(on: Bool) throws {
        let value = on ? "on" : "off"
        try database.execute(
            "REPLACE INTO preference VALUES (\(household), \(preference), \(version), \(value))")
    }
}

/// Someone who joins with the look-up on does not switch it on for those who are already there.
struct LookupMerge {
    private let target: Transaction
    private let staysOff: Bool

    init(before merge: Merge, movers: [ID<Member>]) throws {
        target = merge.target
        let residents = try target.records.fetchAll(Member.self, where: "state = 'active'")
        let wasOn = try target.records.looksUpBarcodes()
        staysOff = !wasOn && residents.contains { !movers.contains($0.id) }
    }

    func settle() throws {
        if staysOff, try target.records.looksUpBarcodes() { try target.setBarcodeLookup(on: false) }
    }
}
