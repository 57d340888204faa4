import Foundation
import LarderCore
import SQLite

/// What the rest of Larder takes for granted about rows, since changes only ever write such rows.
///
/// Every table gets the general rules, and every synced row is tried. A new column needs a line here only
/// if its values have a range of their own, or if it is not synced and not any text will do.
enum RowRules {
    private typealias Rule = @Sendable (Value) -> Bool

    private static let longestText = 100_000
    /// The last millisecond of the year 9999. No other whole number is as large.
    private static let largestNumber = 253_402_300_799_999
    private static let longestMergeChain = 100

    /// By `table.column`. They are not asked about nulls.
    private static let rules: [String: Rule] = {
        var rules: [String: Rule] = [
            "member.state": holds(Member.State.self), "store.state": holds(Store.State.self),
            "store.ordering": holds(Store.Ordering.self), "item.state": holds(KnownItem.State.self),
            "item.category": holds(LarderCore.Category.self),
            "item.correction": holds(LarderCore.Category.self),
            "need.state": holds(Need.State.self), "trip.state": holds(Trip.State.self),
            "trip.ordered_by": holds(Trip.Order.self), "cooking.state": holds(Cooking.State.self),
            "recipe.state": holds(StoredRecipe.State.self),
            "recipe_version.state": holds(RecipeVersion.State.self),
            "price.currency": holds(Currency.self),
        ]
        rules["price.minor"] = { Int(stored: $0).map((0...Quote.mostMinorUnits).contains) == true }
        rules["barcode.id"] = holds(ProductCode.self)
        rules["barcode.state"] = holds(Barcode.State.self)
        rules["store.latitude"] = within(90)
        rules["store.longitude"] = within(180)
        rules["cooking.scale"] = text { (try? Limit.scale($0)) != nil }
        rules["cooking.ticked"] = text { $0.utf8.count <= 4 << 20 }
        rules["meal.scale"] = rules["cooking.scale"]
        rules["meal.servings"] = { Int(stored: $0).map((1...Limit.servings).contains) == true }
        rules["meal.title"] = text { (try? Limit.text($0, "", atMost: Limit.itemCharacters)) != nil }
        rules["meal.state"] = holds(Meal.State.self)
        rules["meal.slot"] = holds(Meal.Slot.self)
        rules["meal.date"] = holds(CalendarDay.self)
        rules["batch.remainder"] = holds(Count.self)
        rules["batch.place"] = holds(StoragePlace.self)
        rules["batch.basis"] = holds(Batch.Basis.self)
        rules["batch.state"] = holds(Batch.State.self)
        for column in ["bought", "opened", "moved", "expires", "confirmed"] {
            rules["batch.\(column)"] = holds(CalendarDay.self)
        }
        rules["movement.kind"] = holds(Movement.Kind.self)
        rules["movement.count"] = holds(Count.self)
        rules["movement.state"] = holds(Movement.State.self)
        for column in ["name", "uid"] {
            rules["client_task.\(column)"] = text { ClientTask.allows(name: $0) }
        }
        rules["recipe.text"] = text { (try? Limit.checkRecipe($0)) != nil }
        rules["recipe_version.text"] = text { $0.utf8.count <= Limit.recipeBytes }
        rules["recipe.photos"] = text {
            $0.utf8.count <= 4 << 20
                && (try? JSON.decode([String: ID<Photo>].self, from: Data($0.utf8))) != nil
        }
        for column in ["alias.id", "verbatim.id"] { rules[column] = text { $0.utf8.count <= longestText } }
        let ids = """
            member.id store.id store.list item.id need.id need.list need.author need.recipe trip.id trip.member \
            trip.owner drag.item drag.after_item drag.before_item drag.member drag.owner recipe.id recipe.family \
            recipe.rival_of recipe.revision recipe.author recipe_version.id recipe_version.author \
            meal.id meal.recipe need.meal batch.need movement.id client_task.id
            """
        for column in ids.split(separator: " ") { rules[String(column)] = holds(ID<Void>.self) }
        return rules
    }()

    /// A column, and the table whose id it holds.
    private static let references = [
        ("need.item", "item"), ("need.stamp", "change_log"), ("alias.item", "item"),
        ("item.merged_into", "item"), ("store.merged_into", "store"), ("trip.store", "store"),
        ("tick.trip", "trip"), ("tick.need", "need"), ("drag.store", "store"), ("place.store", "store"),
        ("place.item", "item"), ("price.store", "store"), ("price.item", "item"),
        ("recipe_version.recipe", "recipe"), ("batch.item", "item"), ("movement.batch", "batch"),
    ]

    static func check(_ records: Records) throws {
        let head = try records.head().version
        for table in try ExportedTable.all(in: records.database) {
            let rules = table.columns.map { rule(for: $0, of: table, head: head) }
            try table.forEachRow(in: records) { values in
                for (index, value) in values.enumerated() {
                    if case .null = value { continue }
                    guard !rules[index](value) else { continue }
                    throw fault(
                        in: table.name, values[0],
                        "a value of “\(table.columns[index].name)” that is not allowed")
                }
            }
        }
        try checkReferences(in: records)
        try checkSizes(in: records)
    }

    /// Reads and encodes every row as a sync would.
    static func rehearseSync(of records: Records) throws {
        var cursor = Cursor(mark: try records.head())
        for feed in Feed.all { cursor.behind[feed.name] = .start }
        do {
            while !cursor.behind.isEmpty {
                let page = try records.page(after: cursor)
                _ = try JSON.encode(page.rows.map(TypedRow.init))
                cursor = page.cursor
            }
        } catch let error as DatabaseError where error.kind != .statement {
            throw error
        } catch {
            let table = "\(error)".firstMatch(of: #/FROM (\w+)/#).map {
                HouseholdExport.path(ofTable: String($0.1))
            }
            throw Problem.exportDamaged("\(table ?? "data/") has a row that phones could not be sent")
        }
    }

    private static func rule(for column: ExportedTable.Column, of table: ExportedTable, head: Int) -> Rule {
        if let rule = rules["\(table.name).\(column.name)"] { return rule }
        if HouseholdTable.holdsVersion(column.name) {
            // A row from beyond the log would be sent on every sync.
            return { Int(stored: $0).map { $0 >= 1 && $0 <= head } == true }
        }
        // A cursor holds an id, between spaces and equals signs.
        if column.name == "id", table.columns.contains(where: { $0.name == "version" }) {
            return text { id in
                (1...300).contains(id.utf8.count)
                    && !id.utf8.contains { $0 <= 0x20 || $0 >= 0x7F || $0 == 0x3D }
            }
        }
        return { value in
            switch value {
            case .integer(let integer): (-largestNumber...largestNumber).contains(integer)
            case .real(let real): abs(real) <= Double(largestNumber)
            case .text(let text): text.utf8.count <= longestText
            case .blob, .null: true
            }
        }
    }

    private static func checkReferences(in records: Records) throws {
        for (source, target) in references {
            let names = source.split(separator: ".").map(String.init)
            let (table, column) = (HouseholdTable.quoted(names[0]), HouseholdTable.quoted(names[1]))
            // A need for a meal starts with its own id as its stamp.
            let isExempt: SQL = source == "need.stamp" ? "(s.meal IS NOT NULL AND s.stamp = s.id)" : "false"
            let stray = try records.database.fetchOne(
                Value.self,
                """
                SELECT id FROM \(table) s WHERE s.\(column) IS NOT NULL AND NOT \(isExempt) AND NOT EXISTS (
                    SELECT 1 FROM \(HouseholdTable.quoted(target)) t WHERE t.household = s.household AND t.id = s.\(column))
                LIMIT 1
                """)
            if let stray {
                throw fault(in: names[0], stray, "a value of “\(names[1])” that names nothing in the export")
            }
        }
    }

    /// Twice the limits, since households that have joined may be past them.
    private static func checkSizes(in records: Records) throws {
        let stores = try records.openStores()
        guard (1...2 * Limit.stores).contains(stores.count) else {
            throw Problem.exportDamaged("it has no open store, or far more than a household can have")
        }
        for store in stores where try records.countOpenNeeds(on: store.list) > 2 * Limit.openNeeds {
            throw Problem.exportDamaged("the list of \(ExportFiles.shown(store.name)) is far too long")
        }
        let meals = try records.database.fetchOne(Int.self, "SELECT count(*) FROM meal") ?? 0
        guard meals <= 2 * (Limit.meals + Limit.removedMeals) else {
            throw Problem.exportDamaged("the plan is far too long")
        }
        // Following merges takes time by the square of their chain's length, while every tick waits.
        for table in ["item", "store"] {
            let links = Dictionary(
                uniqueKeysWithValues: try records.database.fetchAll(
                    "SELECT id, merged_into FROM \(HouseholdTable.quoted(table)) WHERE merged_into IS NOT NULL"
                ) { try ($0.next(String.self), $0.next(String.self)) })
            for id in links.keys {
                let chain = sequence(first: id) { links[$0] }.prefix(longestMergeChain + 1)
                guard Set(chain).count > longestMergeChain else { continue }
                throw fault(in: table, id.stored, "over \(longestMergeChain) merges in a chain")
            }
        }
    }

    private static func fault(in table: String, _ id: Value, _ words: String) -> Problem {
        let row = ExportFiles.shown(String(stored: id) ?? "")
        return .exportDamaged("in \(HouseholdExport.path(ofTable: table)), the row \(row) has \(words)")
    }

    private static func holds<T: Storable & Sendable>(_ type: T.Type) -> Rule {
        { T(stored: $0) != nil }
    }

    private static func text(_ isAllowed: @escaping @Sendable (String) -> Bool) -> Rule {
        { String(stored: $0).map(isAllowed) == true }
    }

    private static func within(_ limit: Double) -> Rule {
        { Double(stored: $0).map { abs($0) <= limit } == true }
    }
}
