import Testing

@testable import LarderCore

struct EntryTests {
    @Test(arguments: [
        ("2 lb apples", "2 lb", "apples"), ("100g feta", "100 g", "feta"), ("12 eggs", "12", "eggs"),
        ("2x milk", "2", "milk"), ("3 x oat milk", "3", "oat milk"), ("x2 milk", "2", "milk"),
        ("2 Lbs. of apples", "2 lb", "apples"), ("1 bunches kale", "1 bunch", "kale"),
        ("2/3 cup pearl barley", "2/3 cup", "pearl barley"),
        ("3/8 tsp ground mace", "3/8 tsp", "ground mace"),
        ("1 ¾ tbsp tahini", "1 3/4 tbsp", "tahini"), ("3/4 cup lentils", "3/4 cup", "lentils"),
        ("1-1/2 cups rice", "1 1/2 cups", "rice"), ("1½ c rice", "1 1/2 cups", "rice"),
        ("1 1⁄2 T oil", "1 1/2 tbsp", "oil"), ("one and a half cups milk", "1 1/2 cups", "milk"),
        ("½ cucumber", "1/2", "cucumber"), ("half a lemon", "1/2", "lemon"), (".5 l cream", "0.5 l", "cream"),
        ("1,75 kg flour", "1.75 kg", "flour"), ("1,000 g flour", "1000 g", "flour"),
        ("1,250 kg flour", "1.25 kg", "flour"), ("0.004 kg yeast", "0.004 kg", "yeast"),
        ("4-6 shallots", "4-6", "shallots"), ("4 – 6 shallots", "4-6", "shallots"),
        ("2 to 3 fl. oz. gin", "2-3 fl oz", "gin"), ("500g-750g beef", "500-750 g", "beef"),
        ("a dozen eggs", "12", "eggs"), ("half a dozen eggs", "6", "eggs"),
        ("a few apples", "a few", "apples"),
        ("pinch of salt", "1 pinch", "salt"), ("1 lb 2 oz leeks", "1 1/8 lb", "leeks"),
        ("1 cup plus 2 tbsp flour", "1 1/8 cups", "flour"), ("2 garlic cloves", "2 cloves", "garlic"),
        ("2 large onions", "2", "large onions"), ("- [ ] 2  iPhone cables", "2", "iPhone cables"),
        ("1. 2 сметаны", "2", "сметаны"), ("500 г сыра", "500 g", "сыра"), ("٣ تفاح", "3", "تفاح"),
        ("2 kg pommes de terre", "2 kg", "pommes de terre"), ("2 🍎", "2", "🍎"),
        ("\u{1B}[32m2 figs\u{1B}[0m", "2", "figs"), ("half lemon", "1/2", "lemon"),
        ("2 slice(s) ham", "2 slices", "ham"), ("tsp salt", "1 tsp", "salt"),
    ])
    func anAmountComesFirst(text: String, amount: String, name: String) {
        expect(text, amount, name)
    }

    @Test(arguments: [
        ("mince 1.2kg", "1.2 kg", "mince"), ("eggs x12", "12", "eggs"), ("eggs × 12", "12", "eggs"),
        ("AA batteries x4", "4", "AA batteries"), ("flour 1,75 kg", "1.75 kg", "flour"),
        ("milk - 2 pints", "2 pints", "milk"), ("apples (6)", "6", "apples"), ("lemons 3", "3", "lemons"),
        ("shredded cheese x2", "2", "shredded cheese"), ("size 4 nappies x2", "2", "size 4 nappies"),
    ])
    func anAmountComesLast(text: String, amount: String, name: String) {
        expect(text, amount, name)
    }

    @Test(arguments: [
        ("3 400g tins chickpeas", "3 × 400 g tins", "chickpeas"),
        ("3 tins of 400 g chickpeas", "3 × 400 g tins", "chickpeas"),
        ("2 (15-ounce) cans beans", "2 × 15 oz cans", "beans"),
        ("2 cans beans (15 oz each)", "2 × 15 oz cans", "beans"),
        ("400g/14oz tin beans", "1 × 400 g (14 oz) tin", "beans"), ("milk 2 x 1l", "2 × 1 l", "milk"),
        ("toilet paper 12 pack", "12 pack", "toilet paper"), ("pack of 6 eggs", "6 pack", "eggs"),
        ("2 packs bacon", "2 packs", "bacon"), ("2 x 6-pack beer", "2 × 6 packs", "beer"),
        ("1 cup (190 g) basmati rice", "1 cup (190 g)", "basmati rice"),
        ("1 cup basmati rice (190 g)", "1 cup (190 g)", "basmati rice"),
    ])
    func packSizesAndSecondMeasuresAreKept(text: String, amount: String, name: String) {
        expect(text, amount, name)
    }

    @Test(arguments: [
        ("6 rolls", "6", "rolls"), ("2 rib eye steaks", "2", "rib eye steaks"),
        ("4 C batteries", "4", "C batteries"),
        ("2 9 volt batteries", "2", "9 volt batteries"), ("1 gallon 2% milk", "1 gallon", "2% milk"),
        ("500g 00 flour", "500 g", "00 flour"), ("1 pint half and half", "1 pint", "half and half"),
        ("2 lb ground beef", "2 lb", "ground beef"), ("1 kg frozen peas", "1 kg", "frozen peas"),
        ("2 cans chopped tomatoes", "2 cans", "chopped tomatoes"), ("2 x sliced bread", "2", "sliced bread"),
        ("2 boxes mac and cheese", "2 boxes", "mac and cheese"), ("2 light bulbs", "2", "light bulbs"),
        ("2 loaves sliced bread", "2 loaves", "sliced bread"), ("85/15 beef 2 lb", "2 lb", "85/15 beef"),
        ("1 tsp ground cloves", "1 tsp", "ground cloves"),
    ])
    func theNameKeepsWhatOneBuys(text: String, amount: String, name: String) {
        expect(text, amount, name)
    }

    @Test(arguments: [
        "milk", "9 volt battery", "2 in 1 shampoo", "7up", "7 up", "2% milk", "2 % milk", "00 flour",
        "five spice powder", "three bean salad", "size 4 nappies", "nappies size 4", "12 inch pizza", "WD-40",
        "iPhone 15", "bin bags 50 l", "half and half", "can opener", "ground beef", "sliced bread",
        "chopped tomatoes", "whipped cream", "birthday card for Mum", "mac and cheese", "A1 sauce",
        "Chunk Light Tuna in Water", "牛乳", "🥛", "(milk)", "tea; coffee;", "bun(s)", "cake :)",
        "<img onerror=alert(1)>", "12",
        "80/20 ground beef", "kingsmill 50/50", "5 spice", "2 onions, 3 carrots, 1 leek",
        "2 onions and 3 carrots", "2 lb", "1/0 cups", "0 eggs",
        "123456789012345678901234567890 peas",
    ])
    func anythingElseIsAllName(text: String) {
        #expect(Entry(text) == Entry(asTyped: text))
        #expect(Entry(text).name == text)
    }

    @Test(
        arguments: [
            ("2 cups flour, sifted", "flour", "sifted", nil),
            ("1 1/2 cups red onions, diced", "red onions", "diced", nil),
            ("2 tbsp finely chopped parsley, to serve", "parsley", "finely chopped", "to serve"),
            ("2 heaped tsp cocoa (optional)", "cocoa", nil, "heaped, optional"),
            ("juice of 1 lemon", "lemon", "juice", nil), ("oil for frying", "oil", nil, "for frying"),
            ("bread (the seeded one)", "bread", nil, "the seeded one"),
            ("sliced bread (for Dad)", "sliced bread", nil, "for Dad"),
        ] as [(String, String, String?, String?)])
    func remarksAreSplitOff(text: String, name: String, preparation: String?, note: String?) {
        let entry = Entry(text)
        #expect([entry.name, entry.preparation, entry.note] == [name, preparation, note])
    }

    @Test func remarksArePreparationThenNote() {
        #expect(Entry("1 onion (optional), diced").remarks == "diced, optional")
        #expect(Entry("1 onion").remarks == nil)
    }

    @Test(arguments: [
        ("2 cans tomatoes", "Canned tomatoes"), ("2 tomatoes", "Tomatoes"), ("6 cans cola", "Cola"),
        ("1 tin tinned tomatoes", "Tinned tomatoes"), ("2 iPhone cables", "iPhone cables"),
    ])
    func theItemIsWhatOneBuys(text: String, item: String) {
        #expect(Entry(text).itemName == item)
    }

    @Test func asTypedReadsNothing() {
        let entry = Entry(asTyped: "- 2 cups  flour, sifted ")
        #expect(entry.name == "2 cups flour, sifted")
        #expect(entry.amount == nil && entry.remarks == nil)
    }

    private func expect(_ text: String, _ amount: String, _ name: String) {
        let entry = Entry(text)
        #expect([entry.amount?.description, entry.name, entry.remarks] == [amount, name, nil])
        #expect(Amount(amount) == entry.amount)
    }
}
