import SQLite

/// Two households that are being merged.
struct Merge {
    /// The household that is brought along. It is left as it is.
    let source: Records
    let target: Transaction
    /// The target's last version before the merge.
    let oldHead: Int

    /// Whether the target had heard of a change before the merge.
    func targetKnew(_ change: ChangeID) throws -> Bool {
        try target.records.version(of: change).map { $0 <= oldHead } ?? false
    }
}

extension Transaction {
    /// Merges another household's log and rows into this one, for a member who comes from there and is
    /// `member` here.
    ///
    /// The log comes along so that a change in an outbox is still found to be a duplicate. Its entries
    /// get new tags, so the devices that come along get a reset.
    func takeIn(_ source: Records, broughtBy mover: Member, as member: ID<Member>) throws {
        try takeIn(source, named: mover.name, movers: [(mover, member)])
    }

    /// `name` tells the source's stores from their namesakes here. Each of `movers` is a member there, and
    /// who that is here.
    func takeIn(_ source: Records, named name: String, movers: [(there: Member, here: ID<Member>)]) throws {
        let merge = Merge(source: source, target: self, oldHead: try records.head().version)
        let lists = try ListsMerge(before: merge)
        let recipes = try RecipesMerge(before: merge)
        let lookup = try LookupMerge(before: merge, movers: movers.map(\.here))
        try database.execute(
            """
            INSERT INTO change_log
            SELECT \(household), \(merge.oldHead) + row_number() OVER (ORDER BY version),
                lower(hex(randomblob(6))), id, device, at, kind, args, result, replaced
            FROM change_log s WHERE household = \(source.household)
                AND NOT EXISTS (SELECT 1 FROM change_log t WHERE t.household = \(household) AND t.id = s.id)
            """)
        for table in try HouseholdTable.all(in: database) {
            try table.merge(from: source.household, into: household, after: merge.oldHead, in: database)
        }
        try apply(CountMembers())
        try apply("settleMerge") {
            try lists.settle(broughtBy: name)
            for mover in movers { try lists.settleRoutes(of: mover.there, as: mover.here) }
            try lookup.settle()
            try recipes.settle()
            try retitleMergedMeals()
            try recountMergedStock()
            for mover in movers { try recipes.settleCooking(of: mover.there.id, as: mover.here) }
        }
    }
}
