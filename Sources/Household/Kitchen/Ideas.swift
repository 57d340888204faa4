import Foundation
import LarderCore
import SQLite

/// A recipe that the stock is good for.
package struct Idea: Encodable, Sendable {
    let recipe: ID<StoredRecipe>
    let title: String
    let ingredients: Int
    /// Also what there is too little of.
    let lacking: [String]
    /// What it would use up in time.
    let usesSoon: [String]
}

/// As `Web/screens/kitchen/ranking.js` ranks.
private struct Candidate {
    let id: ID<StoredRecipe>
    let title: String
    let isFavourite: Bool
    var score = 0.0

    /// The share that is in stock, less a little for each thing to buy, and more for food that is saved.
    mutating func rate(having had: Int, of wanted: Int, urgency: Double) {
        let (had, wanted) = (Double(had), Double(max(wanted, 1)))
        let share = had / wanted - (wanted - had) / 20
        score = share + min(had, 10) / 100 + min(urgency, 2) / 2
    }

    func isBetter(than other: Candidate) -> Bool {
        if score != other.score { return score > other.score }
        if isFavourite != other.isFavourite { return isFavourite }
        return (title, id) < (other.title, other.id)
    }
}

/// As much of a reading as the first pass needs.
private struct ItemsRead: Decodable {
    struct Ingredient: Decodable {
        let name, item: String
    }

    let ingredients: [Ingredient]
}

extension Records {
    /// How many recipes have their amounts compared, of those that look best without.
    private static let shortlist = 150
    /// How many days ahead a date makes food one to use soon.
    private static let soon = 3

    /// The best first. A recipe that uses nothing in stock is no idea.
    package func ideas(at now: Date) throws -> [Idea] {
        let (today, cookbook) = (try today(at: now), Cookbook(self))
        let stock = Dictionary(grouping: try stockedBatches().filter { $0.left > .zero }, by: \.item)
        let urgencies = stock.compactMapValues { Self.urgency(of: $0, on: today) }
        var ideas: [(rank: Candidate, idea: Idea)] = []
        for var candidate in try candidates(using: urgencies, cookbook).prefix(Self.shortlist) {
            let wants = try cookbook.wants(of: candidate.id, scale: "1")
            let lacking = wants.filter {
                AtHand($0, among: stock[$0.item] ?? [], on: today).inStock != .enough
            }
            let soon = wants.filter { urgencies[$0.item, default: 0] > 0 }
            candidate.rate(
                having: wants.count - lacking.count, of: wants.count,
                urgency: soon.compactMap { urgencies[$0.item] }.reduce(0, +))
            let idea = Idea(
                recipe: candidate.id, title: candidate.title, ingredients: wants.count,
                lacking: lacking.map(\.name), usesSoon: soon.map(\.name))
            ideas.append((candidate, idea))
        }
        return ideas.sorted { $0.rank.isBetter(than: $1.rank) }.map(\.idea)
    }

    /// From 0 up to 1 for what expires today. Nil if all of it is past its date.
    private static func urgency(of batches: [Batch], on today: CalendarDay) -> Double? {
        let days: [Int] = batches.map { batch in batch.expires.map { today.days(until: $0) } ?? .max }
        return days.filter { $0 >= 0 }.min().map { max(0, 1 - Double($0) / Double(soon + 1)) }
    }

    /// Ranked by their items alone.
    private func candidates(using urgencies: [ID<KnownItem>: Double], _ cookbook: Cookbook) throws
        -> [Candidate]
    {
        guard !urgencies.isEmpty else { return [] }
        return try recipeSummaries().compactMap { recipe -> Candidate? in
            let json = try database.fetchOne(
                String.self, "SELECT reading FROM recipe WHERE household = \(household) AND id = \(recipe.id)"
            )
            let read = try? JSONDecoder().decode(ItemsRead.self, from: Data((json ?? "").utf8))
            let lines = (read?.ingredients ?? []).filter { !Want.isWater($0.name) }
            let items = Set(try lines.map { try cookbook.survivor(of: $0.item) })
            let had = items.compactMap { urgencies[$0] }
            guard !had.isEmpty else { return nil }
            var candidate = Candidate(id: recipe.id, title: recipe.title, isFavourite: recipe.favourite)
            candidate.rate(having: had.count, of: items.count, urgency: had.reduce(0, +))
            return candidate
        }
        .sorted { $0.isBetter(than: $1) }
    }
}
