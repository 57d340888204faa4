import LarderCore
import SQLite

/// Brings a staged export into a household, as if a household with those rows had joined it.
struct ExportMerge {
    /// Where the rows wait, for a part of one write. No household ever has this number.
    private static let visitor = HouseholdID(rawValue: -1)

    let staged: Records
    let target: Transaction

    private var database: Connection { target.database }

    /// Gives the recipes that are new here or have changed, and whether anything else was news.
    func run(recipes: [ID<StoredRecipe>], replacing photos: [ID<StoredRecipe>: [String: ID<Photo>]]) throws
        -> (changed: Set<ID<StoredRecipe>>, hadNews: Bool)
    {
        let source = try copyIn()
        let before = try recipes.map(look)
        let hadNews =
            try database.fetchOne(
                Int.self,
                """
                SELECT 1 FROM change_log s WHERE household = \(source.household) AND NOT EXISTS (
                    SELECT 1 FROM change_log t WHERE t.household = \(target.household) AND t.id = s.id) LIMIT 1
                """) != nil
        let movers = hadNews ? try namesakes(in: source) : []
        let unused = try unusedStore(besides: source)
        try target.apply("prepareImport") {
            try protectTexts(from: source)
            if var store = unused {
                (store.state, store.mergedInto) = (.removed, try source.openStores().first?.id)
                try target.save(store)
            }
        }
        try target.takeIn(source, named: "imported", movers: movers)
        try target.apply("settleImport") {
            if hadNews {
                try takeCorrections(from: source)
                try relearnRoutes(of: source)
            }
            for id in recipes { try settle(id, replacing: photos[id] ?? [:]) }
        }
        try target.write.delete(source.household)
        let changed = try zip(recipes, before).filter { try look($0.0) != $0.1 }.map(\.0)
        return (Set(changed), hadNews)
    }

    private func copyIn() throws -> Records {
        let source = Records(database: database, household: Self.visitor)
        try database.execute("INSERT INTO household (id, created_at) VALUES (\(source.household), 0)")
        for table in try ["change_log"] + ExportedTable.all(in: database).map(\.name) {
            try database.copyRows(
                into: table, from: staged.database, where: "household = \(staged.household)",
                with: ["household": "\(source.household)"])
        }
        // Who is here keeps their name and their choice of route.
        try database.execute(
            """
            DELETE FROM member WHERE household = \(source.household)
                AND id IN (SELECT member FROM device WHERE household = \(target.household))
            """)
        return source
    }

    /// Enough of a recipe and its rivals to tell whether the import changed them.
    private func look(_ id: ID<StoredRecipe>) throws -> [String] {
        let facts: SQL = "SELECT revision || state || photos FROM recipe"
        return try database.fetchAll(
            String.self,
            """
            \(facts) WHERE household = \(target.household) AND id = \(id)
            UNION ALL \(facts) INDEXED BY recipe_rivals WHERE household = \(target.household) AND rival_of = \(id)
            """)
    }

    /// The export's members who are here under the same name. They get their trips and their own routes.
    private func namesakes(in source: Records) throws -> [(there: Member, here: ID<Member>)] {
        let theirs = Dictionary(grouping: try source.activeMembers()) { $0.name.lowercased() }
        let ours = Dictionary(grouping: try target.records.activeMembers()) { $0.name.lowercased() }
        return try ours.sorted { $0.key < $1.key }.compactMap { name, here in
            guard here.count == 1, let there = theirs[name], there.count == 1,
                try staged.fetch(here[0].id) == nil
            else { return nil }
            return (there[0], here[0].id)
        }
    }

    /// The store that every household starts with gives way if nobody has touched it.
    private func unusedStore(besides source: Records) throws -> Store? {
        let stores = try target.records.fetchAll(Store.self, where: "version = created AND created = 1")
        guard let store = stores.first, try target.records.openStores().count == 1,
            try source.fetch(store.id) == nil,
            try database.fetchOne(
                Int.self, "SELECT 1 FROM need WHERE household = \(target.household) LIMIT 1")
                == nil
        else { return nil }
        return store
    }

    /// A merge overwrites a recipe that only the source has changed, trusting that to have kept the old text
    /// as a version. Where the export has not, the recipe is marked as changed here too.
    private func protectTexts(from source: Records) throws {
        try database.execute(
            """
            UPDATE recipe AS t SET version = \(target.version) WHERE household = \(target.household) AND EXISTS (
                SELECT 1 FROM recipe s WHERE s.household = \(source.household) AND s.id = t.id AND s.text != t.text
            ) AND NOT EXISTS (
                SELECT 1 FROM recipe_version v WHERE v.household = \(source.household) AND v.id = t.revision
                    AND v.recipe = t.id AND v.state = \(RecipeVersion.State.earlier) AND v.text = t.text)
            """)
    }

    /// An item that both have stays the household's, but takes a corrected category if it has none.
    private func takeCorrections(from source: Records) throws {
        for brought in try source.fetchAll(KnownItem.self, where: "correction IS NOT NULL") {
            guard var own = try target.records.fetch(brought.id), own.correction == nil else { continue }
            own.correction = brought.correction
            own.category = own.item.category
            try target.save(own)
        }
    }

    private func relearnRoutes(of source: Records) throws {
        for store in try source.fetchAll(Store.self, where: "true") {
            for route in try target.records.routes(in: store.id) { try target.forget(route) }
        }
        for store in try source.openStores() where try target.records.fetch(store.id)?.state == .open {
            // Further back than a usual rebuild, since what was last bought years ago had a place too.
            try target.relearnRoutes(in: store.id, reach: 10)
        }
        for store in try target.records.openStores() { try target.publishRoutes(in: store.id) }
    }

    /// Importing a recipe brings it back if it was deleted here.
    private func settle(_ id: ID<StoredRecipe>, replacing photos: [String: ID<Photo>]) throws {
        guard let old = try target.records.fetch(id) else { return }
        var recipe = old
        recipe.state = .kept
        for (name, photo) in photos { recipe.photos[name] = name == photo.fileName ? nil : photo.rawValue }
        if recipe.state != old.state || recipe.photos != old.photos { try target.save(recipe) }
    }
}
