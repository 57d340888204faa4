import Foundation
import TestSupport
import Testing

@testable import LarderCore

struct QuoteTests {
    /// The web app runs these too.
    struct Case: Decodable {
        struct Side: Decodable {
            let minor: Int?
            let amount: String?
            let extent: Extent?
        }

        let price: Side
        let line: Side
        let cost: Int
    }

    @Test(arguments: try sharedCases("prices") as [Case])
    func aLineCostsWhatPhonesShow(shared: Case) throws {
        let quote = Quote(try #require(shared.price.minor), for: shared.price.amount)
        #expect(quote.cost(of: shared.line.amount) == shared.cost)
        for side in [shared.price, shared.line] {
            #expect(Extent(side.amount)?.dimension == side.extent?.dimension)
            #expect(abs((Extent(side.amount)?.size ?? 0) - (side.extent?.size ?? 0)) < 1e-6)
        }
    }

    @Test(
        arguments: [
            (129, "750 g", 172, "kg"), (300, "8 oz", 600, "lb"), (100, "250 ml", 400, "l"),
            (180, "2 × 400 g tins", 225, "kg"), (180, "2 tins", 90, "can"),
            (399, "1/2 gallon", 798, "gallon"),
            (400, "1 cup", 50, "fl oz"), (45, "100", 0.45, nil),
        ] as [(Int, String, Double, String?)])
    func theUnitPriceIsDerived(minor: Int, amount: String, each: Double, per: String?) throws {
        let price = try #require(Quote(minor, for: amount).unitPrice)
        #expect(abs(price.minor - each) < 1e-9 && price.per == per)
    }

    @Test func noAmountOverflowsACost() {
        let quote = Quote(Quote.mostMinorUnits, for: "0.000001 mg")
        #expect(quote.cost(of: "999999999 × 999999999 kg") <= Quote.mostMinorUnits)
        #expect(Quote(100, for: nil).unitPrice == nil)
    }
}
