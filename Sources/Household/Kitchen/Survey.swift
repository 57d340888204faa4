import LarderCore
import SQLite

/// What the planned meals lack, once they have shared out what is at home and on the lists. It follows
/// `Web/screens/kitchen/missing.js`, and `test_api_kitchen.py` holds the two together.
struct Survey {
    struct Finding {
        let meal: Meal
        let wanted: WantedItem
        /// Whether someone has said that no more is to be bought for it.
        let isSettled: Bool
        let claims: [Cover.Claim]
        let purchases: [StockQuantity?]

        var isToBuy: Bool { !isSettled && (!purchases.isEmpty || draws(on: .new)) }

        func draws(on source: Supply.Source) -> Bool { claims.contains { $0.source == source } }
    }

    private static let mostMeals = 500
    /// Of an amount with a batch or a need. Other writes wait while a survey is made for one.
    private static let mostComparisons = 500_000

    private(set) var findings: [Finding] = []
    /// The meals whose recipe is deleted.
    private(set) var lost: [ID<Meal>] = []

    /// The meals from today up to `days` have first claim, but nothing is bought for them.
    init(
        of days: ClosedRange<CalendarDay>, today: CalendarDay, doubting doubts: MissingChoices,
        in records: Records
    )
        throws
    {
        let cookbook = Cookbook(records)
        let meals = try records.meals(from: today, through: nil).filter {
            $0.state == .planned && $0.recipe != nil
        }
        let due = meals.prefix { $0.date <= days.upperBound }
        guard due.count <= Self.mostMeals else { throw Problem.tooMuchToWorkOut }
        var supplies = try records.supplies(for: meals)
        var comparisons = 0
        for (place, meal) in due.enumerated() {
            let isAsked = meal.date >= days.lowerBound
            guard let recipe = try meal.recipe.flatMap(records.fetch), recipe.state == .kept else {
                if isAsked { lost.append(meal.id) }
                continue
            }
            let settled = Set(try meal.settled.map { try cookbook.survivor(of: $0.rawValue) })
            for wanted in try cookbook.wants(of: recipe.id, scale: meal.scale) {
                let item = wanted.item
                let own = supplies[item, default: []].filter { !isAsked || !doubts.doubts(item, $0.source) }
                comparisons += own.count * (wanted.want.parts.count + 1)
                guard comparisons <= Self.mostComparisons else { throw Problem.tooMuchToWorkOut }
                let isSettled = settled.contains(item) && !doubts.doubts(item, .home)
                let cover = Cover(
                    of: wanted.want, from: own, place: place, on: meal.date, mayBuy: isAsked && !isSettled)
                supplies[item] = cover.supplies
                guard isAsked else { continue }
                findings.append(
                    Finding(
                        meal: meal, wanted: wanted, isSettled: isSettled, claims: cover.claims,
                        purchases: cover.purchases))
            }
        }
    }
}

extension Batch {
    var remainder: StockQuantity? { quantity?.with(count: left) }
}

extension Records {
    /// A ticked line that the pantry took in is there as stock alone.
    fileprivate func supplies(for meals: [Meal]) throws -> [ID<KnownItem>: [Supply]] {
        let needs = try Set(openStores().map(\.list)).flatMap(openNeeds(on:))
            .sorted { ($0.created, $0.id) < ($1.created, $1.id) }
        var owners: [ID<Need>: Int] = [:]
        var places: [ID<Meal>: Int] = [:]
        for (place, meal) in meals.enumerated() {
            places[meal.id] = place
            for need in meal.bought { owners[need] = place }
        }
        for need in needs {
            if let place = need.meal.flatMap({ places[$0] }) { owners[need.id] = place }
        }
        let ticked = Set(needs.filter { $0.state == .checked }.map(\.id))
        var supplies: [ID<KnownItem>: [Supply]] = [:]
        for batch in try stockedBatches() where batch.left > .zero {
            supplies[batch.item, default: []].append(
                Supply(
                    .home, batch.remainder, owner: batch.need.flatMap { owners[$0] }, expires: batch.expires,
                    isTicked: batch.need.map { ticked.contains($0) } ?? false))
        }
        for need in needs {
            if need.state == .checked, try wasStocked(need) { continue }
            supplies[need.item, default: []].append(
                Supply(
                    .listed, StockQuantity(need.amount), owner: owners[need.id],
                    isTicked: need.state == .checked))
        }
        return supplies
    }

    private func wasStocked(_ need: Need) throws -> Bool {
        // A tick's batch is `NEED/STAMP`, and "0" is the character after "/".
        let isOwn: SQL = "id > \(need.id.rawValue + "/") AND id < \(need.id.rawValue + "0")"
        return try !fetchAll(Batch.self, where: "\(isOwn) AND state != \(Batch.State.takenBack)").isEmpty
    }
}
