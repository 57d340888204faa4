import SQLite

/// What merging rows by id cannot know about recipes: where both households have edited one, neither's
/// text may be lost.
struct RecipesMerge {
    private let merge: Merge
    /// The recipes that both have and whose text in the source is news to the target, each with the last
    /// revision that the two share.
    private let edited: [(id: ID<StoredRecipe>, shared: ChangeID?)]

    private var target: Transaction { merge.target }

    init(before merge: Merge) throws {
        let (source, target) = (merge.source.household, merge.target.household)
        func targetHas(_ revision: SQL) -> SQL {
            """
            (EXISTS (SELECT 1 FROM recipe WHERE household = \(target) AND revision = \(revision))
                OR EXISTS (SELECT 1 FROM recipe_version WHERE household = \(target) AND id = \(revision)))
            """
        }
        self.merge = merge
        edited = try merge.target.database.fetchAll(
            """
            SELECT s.id, (
                SELECT v.id FROM recipe_version v
                WHERE v.household = \(source) AND v.recipe = s.id AND v.state != \(RecipeVersion.State.repeated)
                    AND \(targetHas("v.id"))
                ORDER BY v.created DESC LIMIT 1)
            FROM recipe s JOIN recipe t ON t.household = \(target) AND t.id = s.id
            WHERE s.household = \(source) AND NOT \(targetHas("s.revision")) ORDER BY s.id
            """
        ) { try ($0.next(), $0.next()) }
    }

    func settle() throws {
        for (id, shared) in edited {
            let brought = try merge.source.recipe(id)
            var own = try target.records.recipe(id)
            guard own.revision != brought.revision else { continue }
            guard brought.state == .kept else {
                try target.keep(brought.current, as: .earlier, of: id)
                // The source's history may have brought in what is still the present text here.
                try target.database.execute(
                    "DELETE FROM recipe_version WHERE household = \(target.household) AND id = \(own.revision)"
                )
                continue
            }
            own.favourite = own.favourite || brought.favourite
            own.photos.merge(brought.photos) { own, _ in own }
            try target.save(own)
            let base = try shared.flatMap { try target.records.revision($0, of: own) }
            var home = try target.records.recipe(
                target.take(brought.current, into: own, editedFrom: base?.text))
            // In a rival, a file name means the photo that it meant to its author.
            if home.id != id {
                home.photos.merge(brought.photos) { _, brought in brought }
                try target.save(home)
            }
        }
        // The two may have merged different items.
        try target.database.execute("UPDATE recipe SET reader = 0 WHERE household = \(target.household)")
    }

    /// The mover carries on with what they were cooking, even if they are now another member.
    func settleCooking(of mover: ID<Member>, as member: ID<Member>) throws {
        let begun = try merge.source.fetchAll(
            Cooking.self, where: "member = \(mover) AND state = \(Cooking.State.cooking)")
        for brought in begun where try mover != member || isNews(brought) {
            var cooking = try target.records.cooking(of: brought.recipe, by: member)
            if cooking.state == .finished { cooking.scale = brought.scale }
            cooking.set(brought.ticked, ticked: true)
            try target.save(cooking)
        }
    }

    private func isNews(_ cooking: Cooking) throws -> Bool {
        let change = try target.database.fetchOne(
            ChangeID.self,
            """
            SELECT l.id FROM cooking c JOIN change_log l USING (household, version)
            WHERE c.household = \(merge.source.household) AND c.id = \(cooking.id)
            """)
        return try change.map(merge.targetKnew) != true
    }
}
