import Foundation
import LarderCore
import SQLite

/// The lists, purchases, prices, plan and pantry as CSV, for people. They are never read back.
struct Spreadsheets {
    enum Field {
        case text(String?)
        /// Of Larder's own making, such as a number or a date.
        case plain(String?)
    }

    private typealias Add = ([Field]) throws -> Void

    let records: Records

    func write(to zip: ZipWriter) throws {
        try write("lists.csv", "Store,Item,Amount,Note,Category,Checked,Price,Currency", to: zip, rows: lists)
        try write("purchases.csv", "Date,Store,Member,Item,Amount,Price,Currency", to: zip, rows: purchases)
        try write("prices.csv", "Date,Store,Item,Amount,Price,Currency", to: zip, rows: prices)
        try write("plan.csv", "Date,Slot,Meal,Servings,Cooked", to: zip, rows: plan)
        try write(
            "pantry.csv", "Item,Amount,Category,Place,Bought,Opened,Expires,Estimated,Confirmed", to: zip,
            rows: pantry)
    }

    /// Text is always quoted, so that it stays one cell where spreadsheets split at semicolons.
    static func written(_ field: Field) -> String {
        switch field {
        case .plain(let text):
            return text ?? ""
        case .text(let text):
            guard let text, !text.isEmpty else { return "" }
            // By scalars: to a `String`, a quote with an accent after it is no quote.
            var quoted = String.UnicodeScalarView((startsFormula(text) ? "\"'" : "\"").unicodeScalars)
            for scalar in text.unicodeScalars {
                quoted.append(contentsOf: scalar == "\"" ? [scalar, scalar] : [scalar])
            }
            return String(quoted) + "\""
        }
    }

    private static func startsFormula(_ text: String) -> Bool {
        let first = text.unicodeScalars.first {
            "\t\r\n".unicodeScalars.contains($0) || !$0.properties.isWhitespace
        }
        return first.map("=+-@\t\r\n＝＋－＠".unicodeScalars.contains) ?? false
    }

    private func write(_ name: String, _ heading: String, to zip: ZipWriter, rows: (Add) throws -> Void)
        throws
    {
        try zip.add(name) { write in
            // Without the mark, Excel does not take it for UTF-8.
            try write(Data("\u{FEFF}\(heading)\r\n".utf8))
            try rows { try write(Data(($0.map(Self.written).joined(separator: ",") + "\r\n").utf8)) }
        }
    }

    private func lists(_ add: Add) throws {
        let currency = try records.currency()
        for store in try records.openStores() {
            for line in try records.lines(in: store) {
                let fields: [Field] = [
                    .text(store.name), .text(line.name), .text(line.amount), .text(line.note),
                    .plain(line.category.rawValue), .plain(line.checked ? "yes" : "no"),
                ]
                try add(fields + money(line.price, currency))
            }
        }
    }

    private func purchases(_ add: Add) throws {
        let currency = try records.currency()
        var last: ID<PastTrip>?
        repeat {
            let page = try records.pastTrips(before: last)
            for trip in page.trips {
                let member = try records.fetch(trip.member)?.name
                for line in trip.lines {
                    let fields: [Field] = [
                        .plain(trip.at.formatted(.iso8601)), .text(trip.storeName), .text(member),
                        .text(line.name), .text(line.amount),
                    ]
                    try add(fields + money(line.price, currency))
                }
            }
            last = page.more ? page.trips.last?.id : nil
        } while last != nil
    }

    private func prices(_ add: Add) throws {
        _ = try records.database.fetchAll(
            """
            SELECT p.at, store.name, item.name, p.amount, p.minor, p.currency FROM price p
            CROSS JOIN store ON store.household = p.household AND store.id = p.store
            CROSS JOIN item ON item.household = p.household AND item.id = p.item
            WHERE p.household = \(records.household) AND p.state = \(Price.State.set) ORDER BY p.created DESC, p.id
            """
        ) { row in
            let fields: [Field] = try [
                .plain(row.next(Date.self).formatted(.iso8601)), .text(row.next(String.self)),
                .text(row.next(String.self)), .text(row.next(String?.self)),
            ]
            try add(fields + money(row.next(Int.self), row.next(Currency.self)))
        }
    }

    private func plan(_ add: Add) throws {
        _ = try records.database.fetchAll(
            """
            SELECT \(Meal.columns) FROM meal WHERE household = \(records.household) AND \(Meal.isOnPlan)
            ORDER BY \(Meal.order)
            """
        ) { row in
            let meal = try Meal(&row)
            try add([
                .plain(meal.date.rawValue), .plain(meal.slot?.rawValue), .text(meal.title),
                .plain(meal.servings.map(String.init)), .plain(meal.state == .cooked ? "yes" : "no"),
            ])
        }
    }

    private func pantry(_ add: Add) throws {
        for stock in try records.stock() {
            for batch in stock.batches {
                try add([
                    .text(stock.name), .text(Batch.amount(of: [batch])), .plain(stock.category.rawValue),
                    .plain(batch.place.rawValue), .plain(batch.bought.rawValue),
                    .plain(batch.opened?.rawValue),
                    .plain(batch.expires?.rawValue),
                    .plain(batch.expires.map { _ in batch.basis == .estimate ? "yes" : "no" }),
                    .plain(batch.confirmed?.rawValue),
                ])
            }
        }
    }

    private func money(_ minor: Int?, _ currency: Currency?) -> [Field] {
        guard let minor, let currency else { return [.plain(nil), .plain(nil)] }
        return [.plain(currency.written(minor)), .plain(currency.rawValue)]
    }
}

extension Currency {
    /// "2.49". The decimals are those of `decimalsOf` in the app, which made the minor units.
    /// Tests/Cases/currencies.json holds the two together.
    func written(_ minor: Int) -> String {
        let whole = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"
        if whole.contains(rawValue) { return String(minor) }
        let unit = "BHD IQD JOD KWD LYD OMR TND".contains(rawValue) ? 1000 : 100
        return "\(minor / unit).\(String(unit + minor % unit).dropFirst())"
    }
}
