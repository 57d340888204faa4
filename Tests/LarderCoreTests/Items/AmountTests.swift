import Testing

@testable import LarderCore

struct AmountTests {
    @Test func fractionsStayExact() {
        #expect(Amount("2/3 cup")?.measure.quantity.bounds?.low.value == Fraction(2, over: 3))
        #expect(Amount("3/8 tsp")?.measure.quantity.bounds?.low.value == Fraction(3, over: 8))
        #expect(Amount("1 ¾ tbsp")?.quantity == 1.75)
    }

    @Test(arguments: [
        (["2", "3"], "5"), (["2 tbsp", "100 g"], "100 g + 2 tbsp"),
        (["1/3 cup", "2/3 cup", "1 cup"], "2 cups"),
        (["0.1 kg", "0.2 kg"], "0.3 kg"), (["1 kg", "500 g"], "1.5 kg"), (["600 g", "600 g"], "1.2 kg"),
        (["0.004 kg", "3 g"], "7 g"), (["750 ml", "1/2 l"], "1.25 l"), (["1 lb", "8 oz"], "1 1/2 lb"),
        (["1 lb", "3 oz"], "19 oz"), (["1 cup", "2 tbsp"], "1 1/8 cups"),
        (["1 tbsp", "1 tsp"], "1 1/3 tbsp"),
        (["1 cup", "1 tsp"], "1 cup + 1 tsp"), (["1 lb", "500 g"], "954 g"), (["2 lb", "1 kg"], "1.91 kg"),
        (["1 cup", "500 ml"], "737 ml"), (["2 pints", "1 l"], "1 l + 2 pints"), (["4-6", "2"], "6-8"),
        (["1-2 kg", "500 g"], "1.5-2.5 kg"), (["1 can", "2 tins"], "3 cans"), (["1 dozen", "6"], "18"),
        (["2 × 400 g tins", "1 × 400 g tin"], "3 × 400 g tins"), (["12 pack", "12 pack"], "2 × 12 packs"),
        (["1 × 400 g tin", "1 × 200 g tin"], "1 × 200 g tin + 1 × 400 g tin"),
        (["1 cup (190 g)", "1 cup"], "2 cups"), (["a few", "2"], "2 + a few"), (["lots", "2"], "2 + lots"),
        (["1000000000", "1"], "1 + 1000000000"),
    ])
    func amountsAddUp(amounts: [String], total: String) {
        #expect(Amount.total(of: amounts) == total)
        #expect(Amount.total(of: amounts.reversed()) == total)
    }

    @Test func noAmountsHaveNoTotal() {
        #expect(Amount.total(of: []) == nil)
    }

    @Test(arguments: [
        ("4-6", 2, 1, "8-12"), ("3 400g tins", 2, 1, "6 × 400 g tins"), ("2 1/4 cups", 2, 1, "4 1/2 cups"),
        ("1/4 tsp", 1, 8, "1/32 tsp"), ("240 g", 5, 3, "400 g"), ("1 kg", 1, 2, "0.5 kg"),
        ("1 cup (190 g)", 2, 1, "2 cups (380 g)"), ("400g/14oz tin", 2, 1, "2 × 400 g (14 oz) tins"),
        ("a few sprigs", 2, 1, "a few sprigs"),
    ])
    func amountsScaleExactly(amount: String, numerator: Int, denominator: Int, scaled: String) throws {
        let factor = try #require(Fraction(numerator, over: denominator))
        #expect(Amount(amount)?.scaled(by: factor)?.description == scaled)
    }
}
