import TestSupport
import Testing

@testable import LarderCore

struct ParserPropertyTests {
    private static let numbers = [
        "1", "2", "12", "400", "1/3", "1 ½", "0.004", "1,75", "2-3", "999999999", "a few",
    ]
    private static let things = ["tea", "chopped", "leeks", "сыр", "🥛", "İ"]
    private static let pieces =
        numbers + things + [
            "0", "1/0", String(repeating: "9", count: 30), "/", ".", ",", "(", ")", "-", "x", "[ ]",
            "\u{301}",
            "\r\n", "g", "lb", "oz", "cups", "tins", "can", "pack", "inch", "cloves", "garlic", "of", "a",
            "half",
            "dozen", "plus", "to", "about", "each", "large", "juice", "٣",
        ]

    private static func lines(seed: UInt64) -> [String] {
        var random = SeededRandom(seed: seed)
        return (0..<4000).map { _ in
            (0..<Int.random(in: 0...8, using: &random)).map { _ in
                pieces.randomElement(using: &random)! + (Int.random(in: 0...3, using: &random) > 0 ? " " : "")
            }.joined()
        }
    }

    @Test func anAmountReadsBackTheSame() {
        for line in Self.lines(seed: 1) {
            guard let amount = Entry(line).amount else { continue }
            #expect(Amount(amount.description) == amount, "\(line.debugDescription)")
        }
    }

    @Test func noWordVanishes() {
        for line in Self.lines(seed: 2) {
            let entry = Entry(line)
            let kept = entry.name + " " + (entry.remarks ?? "")
            #expect(entry.name.isEmpty == Entry(asTyped: line).name.isEmpty, "\(line.debugDescription)")
            for thing in Self.things {
                #expect(
                    kept.utf8.ranges(of: thing.utf8).count == line.utf8.ranges(of: thing.utf8).count,
                    "\(line.debugDescription)")
            }
        }
    }

    @Test(arguments: ["\u{301}", "(", "1 ", "1/", "9", "large ", ", 1", "1 g/"])
    func aLongRepetitionIsStillAnItem(piece: String) {
        #expect(Entry("2 tea" + String(repeating: piece, count: 1000)).name.utf8.starts(with: "tea".utf8))
        #expect(!Entry(String(repeating: piece, count: 1000) + "tea").name.isEmpty)
    }

    @Test func aTotalDoesNotDependOnOrderAndIsNeverZero() throws {
        let units = [
            "", "g", "kg", "mg", "oz", "lb", "ml", "l", "tsp", "cup", "pint", "tin", "can", "x 400 g tins",
        ]
        var random = SeededRandom(seed: 3)
        for _ in 0..<1000 {
            let amounts = (0..<Int.random(in: 1...6, using: &random)).map { _ in
                "\(Self.numbers.randomElement(using: &random)!) \(units.randomElement(using: &random)!)"
            }
            let total = try #require(Amount.total(of: amounts))
            #expect(Amount.total(of: amounts.shuffled(using: &random)) == total)
            // Zero is no amount.
            #expect(total.split(separator: " + ").allSatisfy { Amount(String($0)) != nil }, "\(total)")
        }
    }

    @Test func thereIsAWeightForEverySlot() {
        #expect(Tagger.standard.weights.utf8CodeUnitCount == Tagger.size + "\n".count)
    }
}
