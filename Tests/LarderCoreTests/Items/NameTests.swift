import Testing

@testable import LarderCore

struct NameTests {
    @Test(arguments: [
        ("Oat milk", "OAT  MILK"), ("Jalapeño", "jalapenos"), ("berry", "berries"), ("cookie", "cookies"),
        ("tomato", "tomatoes"), ("peach", "peaches"), ("quiche", "quiches"), ("bay leaf", "bay leaves"),
        ("olive", "olives"), ("chili", "chilies"), ("kiwi", "kiwis"), ("glass", "glasses"), ("pie", "pies"),
        ("Weißbrot", "weissbrot"), ("smørrebrød", "smorrebrod"), ("Сметана", "СМЕТАНА"),
        ("mac & cheese", "mac-and-cheese"),
    ])
    func spellingsOfOneThingAreOneItem(first: String, second: String) {
        #expect(Item(named: first) == Item(named: second))
    }

    @Test(arguments: [
        ("oat milk", "milk"), ("2% milk", "1% milk"), ("pea", "pear"), ("pepper", "Peppers"),
        ("roses", "Rosé"), ("size 4 nappies", "size 4+ nappies"), ("かき", "かぎ"), ("🥛", "🍞"), ("?", "!"),
    ])
    func differentThingsStayApart(first: String, second: String) {
        #expect(Item(named: first).key != Item(named: second).key)
    }

    @Test(arguments: [
        ("Pears", "pear"), ("Berry", "berries"), ("Tomatoes", "tomato"), ("Bay leaf", "bay leaves"),
    ])
    func spellingsHoldTheOtherNumber(name: String, other: String) {
        #expect(Plural.spellings(of: name).contains(other))
    }

    @Test(arguments: [
        ("organic baby spinach", Category.produce), ("chicken stock", .pantry),
        ("peanut butter cookies", .snacks),
        ("frozen mango", .frozen), ("tinned peaches", .pantry), ("dried tarragon", .spices),
        ("carrots for the soup", .produce), ("loo roll", .household), ("ploom", .other),
    ])
    func aNameHasItsCategory(name: String, category: Category) {
        #expect(Item(named: name).category == category)
    }

    @Test func theLexiconIsWellFormed() throws {
        let lines = try #require(embeddedFiles["Items/lexicon.txt"]).description.split(separator: "\n")
        let shelves = Lexicon.standard.shelves
        #expect(lines.count { $0.hasPrefix("[") } == shelves.count)
        #expect(Set(shelves.map(\.name)).count == shelves.count)
        let names = lines.filter { !$0.hasPrefix("[") && !$0.hasPrefix("#") }.flatMap {
            $0.split(separator: ", ")
        }
        let repeated = Dictionary(grouping: names) { Folding.key(String($0)) }.values.filter { $0.count > 1 }
        #expect(repeated.isEmpty)
        for preservation in [Preservation.frozen, .canned, .dried] {
            #expect(Set(shelves.compactMap(preservation.shelfName)).isSubset(of: shelves.map(\.name)))
        }
    }
}
