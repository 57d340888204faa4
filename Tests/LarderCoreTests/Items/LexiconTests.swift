import TestSupport
import Testing

@testable import LarderCore

struct LexiconTests {
    @Test(arguments: [
        ("courgette", "zucchini"), ("loo roll", "toilet paper"), ("corn starch", "cornflour"),
        ("large peppers", "capsicum"), ("dry rosé", "merlot"), ("smoked Scottish salmon", "lox"),
        ("tomatoes, chopped", "passata"),
    ])
    func namesShareAShelf(first: String, second: String) throws {
        let shelf = try #require(Item(named: first).shelf)
        #expect(shelf == Item(named: second).shelf)
    }

    @Test(arguments: [
        ("frozen mango", Category.frozen), ("leeks, frozen", .frozen), ("tinned apricots", .pantry),
        ("dried chervil", .spices), ("dried kiwi", .baking), ("ground galangal", .spices),
        ("pickled turnips", .pantry), ("fresh sardines", .seafood), ("fresh peas", .produce),
        ("Frozen toothbrush", .personal),
    ])
    func aModifierMovesFood(name: String, category: Category) {
        #expect(Item(named: name).category == category)
    }

    @Test(arguments: [
        ("organic baby spinach", Category.produce), ("duck stock", .pantry),
        ("almond butter cookies", .snacks),
        ("apricot yogurt", .dairy), ("yogurt, apricot", .dairy), ("sardines in tomato sauce", .pantry),
        ("crisps, bacon flavour", .snacks), ("crackers gluten free", .snacks),
        ("kitchen towel rolls", .household),
        ("carrots for the soup", .produce), ("chicken for the dog", .meat), ("bag of apples", .produce),
    ])
    func theThingMeantDecides(name: String, category: Category) {
        #expect(Item(named: name).category == category)
    }

    @Test(arguments: [
        ("Tillamook", Category.dairy), ("Talenti sea salt caramel", .frozen), ("Heinz beans", .pantry),
        ("Mrs. Meyer's basil", .household), ("salmon dinner for cats", .pets), ("shampoo for dogs", .pets),
        ("hot dog buns", .bakery), ("stage 2 pear and spinach", .baby), ("ginger 500 mg", .personal),
    ])
    func brandsAndCuesCount(name: String, category: Category) {
        #expect(Item(named: name).category == category)
    }

    @Test(arguments: [
        ("mlik", "milk"), ("bannanas", "bananas"), ("brocolli", "broccoli"), ("chese", "cheese"),
        ("lettace", "lettuce"), ("avacado", "avocado"), ("onioins", "onions"), ("shampo", "shampoo"),
        ("paper towles", "paper towels"), ("peanut buttter", "peanut butter"),
        ("frozen spinnach", "frozen spinach"),
    ])
    func aTypoFindsTheShelfButKeepsItsKey(typo: String, meant: String) throws {
        let shelf = try #require(Item(named: typo).shelf)
        #expect(shelf == Item(named: meant).shelf)
        #expect(Item(named: typo).key != Item(named: meant).key)
    }

    @Test(arguments: ["ploom", "silky", "chain", "plane", "table", "break", "better", "Сметана", "?", ""])
    func anUnknownWordHasNoShelf(name: String) {
        #expect(Item(named: name).shelf == nil)
    }

    @Test(arguments: ["milk", "ploom", "stamps"], Category.allCases)
    func aCorrectionSetsTheCategoryAndKeepsTheKey(name: String, category: Category) {
        let item = Item(named: name, correctedTo: category)
        #expect(item.category == category)
        #expect(item.key == Item(named: name).key)
        #expect((item.shelf == nil) == (category == .other))
    }

    @Test(arguments: [
        ("oat milk", Category.dairy, "plant milk"), ("raspberries", .frozen, "frozen fruit"),
        ("salmon", .pantry, "canned fish"), ("coffee yogurt", .breakfast, "coffee"),
        ("ploom", .snacks, "snacks"),
    ])
    func aCorrectionFindsAFittingShelf(name: String, category: Category, shelf: String) {
        #expect(Item(named: name, correctedTo: category).shelf?.name == shelf)
    }

    @Test func anyTextGivesAnItemWithItsKey() {
        let pieces = [
            "for", "the", "and", "free", "no", "frozen", "peppers", "milk", "aaaa", "ll", "é", "4+",
        ]
        var random = SeededRandom(seed: 1)
        for _ in 0..<500 {
            let words = (0..<Int.random(in: 0...40, using: &random)).map { _ in
                pieces[Int.random(in: pieces.indices, using: &random)]
                    + (Bool.random(using: &random) ? " " : "")
            }
            #expect(Item(named: words.joined()).key == Folding.key(words.joined()))
        }
    }
}
