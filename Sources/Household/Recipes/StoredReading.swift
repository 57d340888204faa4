import Foundation
import LarderCore
import SQLite

/// What was understood of a recipe's text when it was last read.
struct StoredReading: Equatable, Sendable {
    /// Raise it when a release reads or marks recipes differently. The server then reads them all again.
    static let presentReader = 2
    static let none = StoredReading(reader: 0, json: "")

    let reader: Int
    let json: String

    /// Nil if another release wrote it in another shape.
    var decoded: RecipeReading? { try? JSONDecoder().decode(RecipeReading.self, from: Data(json.utf8)) }
}

extension Records {
    /// The recipe with the title and the reading that its text has now. It makes no items.
    func read(_ stored: StoredRecipe) throws -> StoredRecipe {
        let recipe = Recipe(Limit.readPart(of: stored.text))
        var items: [String: String] = [:]
        let reading = try recipe.reading { name in
            if let known = items[name] { return known }
            let item = try lineage(ofName: name).last?.id ?? KnownItem.id(of: name)
            items[name] = item.rawValue
            return item.rawValue
        }
        var read = stored
        read.title = Limit.shortened(title: recipe.title)
        read.storedReading = StoredReading(reader: StoredReading.presentReader, json: try JSON.text(reading))
        return read
    }
}

extension Transaction {
    /// Has the recipes that name an item read again, since its names now lead elsewhere.
    func outdateReadings(naming item: ID<KnownItem>) throws {
        try database.execute(
            "UPDATE recipe SET reader = 0 WHERE household = \(household) AND instr(reading, \(item))")
    }

    /// Phones are sent the recipe again only if that makes a difference.
    fileprivate func readAgain(_ id: ID<StoredRecipe>) throws {
        guard let old = try records.fetch(id) else { return }
        let new = try records.read(old)
        guard new.title == old.title, new.storedReading.json == old.storedReading.json else {
            return try save(new)
        }
        try mark(new)
        try database.execute(
            "UPDATE recipe SET reader = \(new.storedReading.reader) WHERE household = \(household) AND id = \(id)"
        )
    }
}

extension Households {
    /// Few, so that nobody's tick waits long behind them.
    private static let readingsInWrite = 20

    /// Reads again the recipes that an earlier release read, or whose items were merged or split since.
    func refreshReadings() async throws {
        while !Task.isCancelled {
            let stale: [(household: HouseholdID, id: ID<StoredRecipe>)] = try database.read {
                try $0.fetchAll(
                    """
                    SELECT household, id FROM recipe INDEXED BY recipe_by_reader
                    WHERE reader < \(StoredReading.presentReader) LIMIT \(Self.readingsInWrite)
                    """
                ) { try ($0.next(), $0.next()) }
            }
            guard let household = stale.first?.household else { return }
            try await write { write in
                let transaction = write.transaction(in: household)
                try transaction.apply("readRecipes") {
                    for recipe in stale where recipe.household == household {
                        try transaction.readAgain(recipe.id)
                    }
                }
            }
        }
    }
}
