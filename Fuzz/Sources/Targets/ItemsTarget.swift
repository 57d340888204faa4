import Foundation
import LarderCore
import RecipeImport

@testable import Household
@testable import Server

/// Item lines, amounts, spoken phrases, checklists and CSV.
enum ItemsTarget {
    private static let stores = ["Groceries", "Hardware store", "Aldi Süd"].map {
        Store(id: .random(), created: 0, name: $0, list: .random())
    }
    /// In bytes. The server refuses more before it parses, as it does longer lines and more of them.
    private static let longestSaying = 2000
    private static let scales = [Fraction(1, over: 3), Fraction(1000)].compactMap(\.self)

    static func run(_ input: Data) throws -> Reach {
        _ = try? ListText.items(in: input)
        if case .add(let words) = Utterance(input.prefix(longestSaying).text, stores: stores).wish {
            _ = Speech.enumeration(try SpokenItems { $0.count == 9 }.items(in: words))
        }
        let lines = TypedText.lines(of: input.text).prefix(Limit.changesInBatch)
            .filter { $0.count <= Limit.itemCharacters }
        let amounts = try lines.compactMap(amount(readIn:))
        try add(amounts)
        return Reach(isRead: !lines.isEmpty)
    }

    private static func amount(readIn line: String) throws -> String? {
        _ = (CalendarDay(rawValue: line), Fraction(scale: line), Count(rawValue: line))
        _ = (ProductCode(rawValue: line), Amount(line), Portion(line).text(scaledBy: scales[0]))
        let entry = Entry(line)
        try require(!entry.name.isEmpty, "a line that holds something has a name", line)
        _ = ShelfLife.of(name: entry.name, category: Item(named: entry.itemName).category)
        _ = (Plural.spellings(of: entry.name), NameSearch(entry.name).resembles("tomatoes"))
        guard let amount = entry.amount else { return nil }
        for amount in [amount] + scales.compactMap(amount.scaled(by:)) {
            let written = amount.description
            try require(Amount(written) != nil, "a written amount is an amount", written)
        }
        try require(Amount(amount.description) == amount, "an amount reads back the same", line)
        return amount.description
    }

    private static func add(_ amounts: [String]) throws {
        let total = Amount.total(of: amounts)
        try require(
            Amount.total(of: amounts.reversed()) == total, "a total is the same in any order", "\(amounts)")
        let quote = Quote(Quote.mostMinorUnits, for: amounts.first)
        _ = (quote.unitPrice, quote.cost(of: amounts.last), Extent(total))
        let stock = amounts.compactMap { StockQuantity($0) }
        _ = StockQuantity.text(ofSum: StockQuantity.sums(of: stock))
        for (one, other) in zip(stock, stock.reversed()) {
            _ = (one.inHandyUnit.description, one.count(in: other), one.packs(in: other.count))
        }
    }
}
