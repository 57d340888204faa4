import Foundation
import LarderCore

/// What "Add missing items" proposes. An item that is partly covered stands in more than one group.
package struct MissingItems: Encodable, Sendable {
    struct Offer: Encodable {
        let item: ID<KnownItem>
        let name: String
        @Nullable var amount: String?
        let meals: [ID<Meal>]
    }

    let toBuy: [Offer]
    let atHome: [Offer]
    let listed: [Offer]
    let lostMeals: [ID<Meal>]

    package init(on days: ClosedRange<CalendarDay>, at now: Date, in records: Records) throws {
        let survey = try Survey(
            of: days, today: records.today(at: now), doubting: MissingChoices(), in: records)
        lostMeals = survey.lost
        toBuy = Self.offers(survey.findings.filter(\.isToBuy)) { $0.purchases }
        listed = Self.offers(survey.findings.filter { $0.draws(on: .listed) }) { finding in
            finding.claims.filter { $0.source == .listed }.map(\.quantity)
        }
        let assumed = survey.findings.filter { $0.draws(on: .home) || $0.isSettled && !$0.draws(on: .listed) }
        atHome = Self.offers(assumed) { finding in
            finding.isSettled
                ? finding.wanted.want.parts.map(\.first)
                : finding.claims.filter { $0.source == .home }.map(\.quantity)
        }
    }

    /// One for each item, in the order of first use.
    private static func offers(
        _ findings: [Survey.Finding], _ quantities: (Survey.Finding) -> [StockQuantity?]
    )
        -> [Offer]
    {
        var byItem = Dictionary(grouping: findings, by: \.wanted.item)
        return findings.compactMap { first in
            guard let all = byItem.removeValue(forKey: first.wanted.item) else { return nil }
            return Offer(
                item: first.wanted.item, name: first.wanted.name,
                amount: StockQuantity.text(ofSum: all.flatMap(quantities).compactMap(\.self)),
                meals: all.map(\.meal.id))
        }
    }
}

/// Where someone overrules the proposal.
package struct MissingChoices: Decodable, Sendable {
    var leaveOut: Set<ID<KnownItem>>?
    var notAtHome: Set<ID<KnownItem>>?
    var listAgain: Set<ID<KnownItem>>?

    func doubts(_ item: ID<KnownItem>, _ source: Supply.Source) -> Bool {
        switch source {
        case .home: notAtHome?.contains(item) == true
        case .listed: listAgain?.contains(item) == true
        case .new: false
        }
    }

    /// Doubting what is at home or listed wins over leaving the rest out.
    fileprivate func leavesOut(_ item: ID<KnownItem>) -> Bool {
        leaveOut?.contains(item) == true && !doubts(item, .home) && !doubts(item, .listed)
    }
}

extension Transaction {
    /// Lists what is to buy, keeps the choices for the household, and gives the lines.
    package func addMissingItems(
        on days: ClosedRange<CalendarDay>, to store: Store, _ choices: MissingChoices
    )
        throws -> [Line]
    {
        let survey = try Survey(of: days, today: records.today(at: now), doubting: choices, in: records)
        var added: [ID<Need>] = []
        for finding in survey.findings {
            let (meal, item) = (finding.meal, finding.wanted.item)
            if choices.leavesOut(item) {
                if !finding.isSettled { try apply(SettleMeal(id: meal.id, items: [item], settled: true)) }
                continue
            }
            if choices.doubts(item, .home) {
                let settled = try meal.settled.filter { try (records.lineage(of: $0).last?.id ?? $0) == item }
                if !settled.isEmpty { try apply(SettleMeal(id: meal.id, items: settled, settled: false)) }
            }
            for quantity in finding.purchases {
                let id = try freeNeed(for: meal, item)
                try apply(
                    AddForMeal(
                        id: id, store: store.id, meal: meal.id, item: item, name: finding.wanted.name,
                        amount: quantity?.description))
                added.append(id)
            }
        }
        return try records.lines(holding: added, in: store)
    }

    /// As phones derive it, so that one that adds the same offline makes no second need.
    private func freeNeed(for meal: Meal, _ item: ID<KnownItem>) throws -> ID<Need> {
        for turn in 1...Limit.openNeeds {
            let text = "\(meal.id.rawValue.suffix(32))-\(item.rawValue.prefix(24))-\(turn)"
            guard let id = ID<Need>(rawValue: text), !meal.bought.contains(id) else { continue }
            if try (records.fetch(id)?.state ?? .removed) == .removed { return id }
        }
        return .random()
    }
}
