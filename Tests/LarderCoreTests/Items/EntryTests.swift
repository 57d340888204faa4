import TestSupport
import Testing

@testable import LarderCore

struct EntryTests {
    @Test(arguments: [
        ("2 lb apples", "2 lb", "Apples"), ("100 g feta", "100 g", "Feta"), ("100g feta", "100 g", "Feta"),
        ("12 eggs", "12", "Eggs"), ("2x milk", "2", "Milk"), ("3 x oat milk", "3", "Oat milk"),
        ("2 Lbs. of apples", "2 lb", "Apples"), ("1 bunches kale", "1 bunch", "Kale"),
        ("6 rolls", "6", "Rolls"),
        ("2/3 cup pearl barley", "2/3 cup", "Pearl barley"), ("1 ¾ tbsp tahini", "1 3/4 tbsp", "Tahini"),
        ("1 1/2 cups rice", "1 1/2 cups", "Rice"), ("½ cucumber", "1/2", "Cucumber"),
        ("1,75 kg flour", "1.75 kg", "Flour"), ("1,000 g flour", "1000 g", "Flour"),
        (".5 l cream", "0.5 l", "Cream"),
        ("0.004 kg yeast", "0.004 kg", "Yeast"), ("2 large onions", "2", "Large onions"),
        ("- [ ] 2  iPhone cables", "2", "iPhone cables"), ("1. 2 сметаны", "2", "Сметаны"),
    ])
    func aPlainLeadingAmountIsSplitOff(text: String, amount: String, name: String) {
        #expect(Entry(text).amount?.description == amount)
        #expect(Entry(text).title == name)
    }

    @Test(arguments: [
        "9 volt battery", "2 in 1 shampoo", "7up", "7 up", "2% milk", "2 % milk", "00 flour",
        "Five spice powder", "4-6 shallots",
        "4 - 6 shallots", "12",
        "2 lb", "1/0 cups", "0 eggs", "123456789012345678901234567890 peas",
    ])
    func anythingElseIsAllName(text: String) {
        #expect(Entry(text).amount == nil)
        #expect(Entry(text).name == text)
    }

    @Test(arguments: [
        (["2", "3"], "5"), (["2 tbsp", "100 g"], "100 g + 2 tbsp"),
        (["1/3 cup", "2/3 cup", "1 cup"], "2 cups"),
        (["0.1 kg", "0.2 kg"], "0.3 kg"), (["a few", "2"], "2 + a few"),
        (["1000000000", "1"], "1 + 1000000000"),
    ])
    func amountsAddUpExactly(amounts: [String], total: String) {
        #expect(Amount.total(of: amounts) == total)
        #expect(Amount.total(of: amounts.reversed()) == total)
    }

    @Test func anyTextGivesAnEntryWhoseAmountReadsBackTheSame() {
        let pieces = [
            "1", "0", "999999999", "/", ".", ",", " ", " ", "½", "g", "cups", "x", "of", "-", "[ ]",
            "\u{301}", "\r\n", "İ", "🥛", "tea",
        ]
        var random = SeededRandom(seed: 1)
        for _ in 0..<3000 {
            let text = (0..<Int.random(in: 0...7, using: &random)).map { _ in
                pieces.randomElement(using: &random)!
            }.joined()
            let entry = Entry(text)
            #expect(entry.name.isEmpty || !Item(named: entry.name).key.isEmpty, "\(text.debugDescription)")
            guard let amount = entry.amount else { continue }
            #expect(!entry.name.isEmpty, "\(text.debugDescription)")
            #expect(
                Entry("\(amount) tea").amount?.number.value == amount.number.value, "\(text.debugDescription)"
            )
        }
    }
}
