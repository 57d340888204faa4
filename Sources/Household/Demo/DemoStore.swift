/// A made-up store, with what the demo's household buys there.
struct DemoStore {
    struct Good {
        let text: String
        let cents: Int?
        /// It is bought on every so many trips.
        let period: Int
        let today: Today

        init(_ text: String, _ cents: Int?, every period: Int, _ today: Today = .absent) {
            (self.text, self.cents, self.period, self.today) = (text, cents, period, today)
        }
    }

    /// Whether a good is on today's list.
    enum Today {
        case absent, ticked
        case needed(note: String? = nil)
        /// Someone else has asked for more of it too.
        case neededTwice(String)
    }

    let name: String
    let trips: Int
    let daysBetweenTrips: Int
    /// In walking order.
    let goods: [Good]

    static let all = [
        DemoStore(
            name: "Corner Market", trips: 12, daysBetweenTrips: 6,
            goods: [
                Good("6 bananas", 159, every: 1), Good("1 bunch kale", 249, every: 2, .ticked),
                Good("3 red onions", 189, every: 2, .ticked),
                Good("2 avocados", 298, every: 1, .needed(note: "ripe ones")),
                Good("2 lemons", 120, every: 2, .neededTwice("3 lemons")), Good("1 kg apples", 349, every: 1),
                Good("500 g tomatoes", 279, every: 2), Good("sourdough bread", 450, every: 1),
                Good("12 eggs", 429, every: 1, .needed()), Good("200 g feta", 379, every: 3, .needed()),
                Good("2 l milk", 259, every: 1, .needed()), Good("500 g yogurt", 289, every: 1),
                Good("250 g butter", 399, every: 2), Good("600 g chicken thighs", 749, every: 2),
                Good("750 g couscous", 129, every: 4, .needed()),
                Good("2 cans chickpeas", 198, every: 2, .needed()),
                Good("tahini", nil, every: 6, .needed()), Good("500 g pasta", 149, every: 2),
                Good("250 g coffee", 899, every: 2), Good("dark chocolate", 275, every: 3),
                Good("dish soap", 329, every: 4, .needed(note: "unscented")),
                Good("1 kg frozen peas", 299, every: 3),
            ]),
        DemoStore(
            name: "Hardware", trips: 2, daysBetweenTrips: 30,
            goods: [
                Good("2 light bulbs", 798, every: 1, .needed(note: "warm white")),
                Good("4 AA batteries", 549, every: 1), Good("masking tape", nil, every: 2, .needed()),
            ]),
    ]
}
