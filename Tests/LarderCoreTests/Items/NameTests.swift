import Testing

@testable import LarderCore

struct NameTests {
    @Test(arguments: [
        ("Oat milk", "OAT  MILK"), ("Jalapeño", "jalapenos"), ("berry", "berries"), ("cookie", "cookies"),
        ("tomato", "tomatoes"), ("peach", "peaches"), ("quiche", "quiches"), ("bay leaf", "bay leaves"),
        ("olive", "olives"), ("chili", "chilies"), ("kiwi", "kiwis"), ("glass", "glasses"), ("pie", "pies"),
        ("Weißbrot", "weissbrot"), ("smørrebrød", "smorrebrod"), ("Сметана", "СМЕТАНА"),
        ("mac & cheese", "mac-and-cheese"), ("Oat milk", "oat milk"), ("courgette", "courgettes"),
        ("meatloaf", "meatloaves"), ("gâteau", "gateaux"), ("contact lens", "contact lenses"),
    ])
    func spellingsOfOneThingAreOneItem(first: String, second: String) {
        #expect(Item(named: first) == Item(named: second))
    }

    @Test(arguments: [
        ("oat milk", "milk"), ("2% milk", "1% milk"), ("pea", "pear"), ("pepper", "Peppers"),
        ("roses", "Rosé"), ("size 4 nappies", "size 4+ nappies"), ("かき", "かぎ"), ("🥛", "🍞"), ("?", "!"),
        ("brocolli", "broccoli"), ("courgette", "zucchini"),
    ])
    func differentThingsStayApart(first: String, second: String) {
        #expect(Item(named: first).key != Item(named: second).key)
    }

    @Test(
        "Keys are stored, so they stay as they are",
        arguments: [
            ("Cookies", "cooky"), ("  Peppers", "peppers"), ("Red peppers", "red pepper"), ("ROSÉ", "rosé"),
            ("M&M's", "m and ms"), ("Size 4+ nappies", "size 4+ nappy"), ("2% Milk", "2% milk"), ("?", "?"),
        ])
    func key(name: String, key: String) {
        #expect(Folding.key(name) == key)
    }

    @Test(arguments: [
        ("Pears", "pear"), ("Berry", "berries"), ("Tomatoes", "tomato"), ("Bay leaf", "bay leaves"),
    ])
    func spellingsHoldTheOtherNumber(name: String, other: String) {
        #expect(Plural.spellings(of: name).contains(other))
    }
}
