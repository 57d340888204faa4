import Foundation
import LarderCore

/// Something that the demo's household put in its pantry by hand.
struct DemoStock {
    let text: String
    let daysAgo: Int
    /// Until the date on its pack.
    var daysLeft: Int?
    var place: StoragePlace?
    var isOpened = false
    var minimum: String?

    /// Enough for some of the recipes, and most of the others.
    private static let all = [
        DemoStock(text: "1 leek", daysAgo: 4, daysLeft: 2),
        DemoStock(text: "150 g spinach", daysAgo: 3, daysLeft: 1),
        DemoStock(text: "4 carrots", daysAgo: 5), DemoStock(text: "2 onions", daysAgo: 5),
        DemoStock(text: "8 cloves garlic", daysAgo: 5), DemoStock(text: "1 lemon", daysAgo: 5),
        DemoStock(text: "120 g parmesan", daysAgo: 11, daysLeft: 40),
        DemoStock(text: "2 salmon fillets", daysAgo: 17, place: .freezer),
        DemoStock(text: "500 g orzo", daysAgo: 23), DemoStock(text: "700 g red lentils", daysAgo: 23),
        DemoStock(text: "1 kg jasmine rice", daysAgo: 35, minimum: "500 g"),
        DemoStock(text: "3 × 400 g cans tomatoes", daysAgo: 17, minimum: "2"),
        DemoStock(text: "750 ml olive oil", daysAgo: 29, isOpened: true),
        DemoStock(text: "soy sauce", daysAgo: 11), DemoStock(text: "ground cumin", daysAgo: 47),
        DemoStock(text: "salt", daysAgo: 59),
    ]

    static func fill(in transaction: Transaction) throws {
        let today = try transaction.records.today(at: transaction.now)
        try useUpPastTrips(in: transaction, on: today)
        for category in [Category.household, .other] {
            try transaction.apply(SetStockRule(id: StockRule.id(of: category), tracked: false))
        }
        for stock in all {
            let addition = AddStock(
                id: .random(), text: stock.text, place: stock.place,
                expires: stock.daysLeft.map(today.adding),
                at: transaction.now - Double(stock.daysAgo) * 86_400, day: today.adding(days: -stock.daysAgo))
            try transaction.apply(addition)
            if stock.isOpened {
                try transaction.apply(EditBatch(ids: [addition.id.rawValue], day: today, opened: true))
            }
            if let minimum = stock.minimum {
                let item = try transaction.records.stock(holding: addition.id).item
                try transaction.apply(SetStockRule(id: item.rawValue, minimum: minimum))
            }
        }
    }

    /// Leaves as a guess the last of each food that was bought, unless it is past its best or listed again.
    private static func useUpPastTrips(in transaction: Transaction, on today: CalendarDay) throws {
        let records = transaction.records
        let needs = try records.openStores().flatMap { try records.openNeeds(on: $0.list) }
        let listed = Set(needs.filter { $0.state == .needed }.map(\.item))
        let gone = try records.stock().flatMap { stock in
            let isGood = stock.batches.last?.expires.map { $0 >= today } == true
            return stock.batches.dropLast(isGood && !listed.contains(stock.item) ? 1 : 0)
        }
        try transaction.apply(FinishBatch(ids: gone.map(\.id), as: .usedUp))
    }
}
