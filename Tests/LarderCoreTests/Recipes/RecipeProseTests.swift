import LarderCore
import Testing

struct RecipeProseTests {
    private func timers(_ step: String) -> [RecipeReading.Timer] {
        Recipe("# Soup\n\(step)").reading { $0 }.timers
    }

    @Test(
        arguments: [
            ("45 seconds", 45, nil), ("1 hour and 30 minutes", 5400, nil), ("1½ hours", 5400, nil),
            ("1 1/2 Hours", 5400, nil), ("1.5 hrs", 5400, nil), ("half an hour", 1800, nil),
            ("1h30", 5400, nil),
            ("1h05", 3900, nil), ("1h 30m", 5400, nil), ("2h", 7200, nil), ("1 hr, 5 min 30 sec", 3930, nil),
            ("an hour and a half", 5400, nil), ("a quarter of an hour", 900, nil),
            ("twenty-five minutes", 1500, nil),
            ("three quarters of an hour", 2700, nil), ("5 more minutes", 300, nil), ("10\u{A0}min", 600, nil),
            ("10 to 12 minutes", 600, 720), ("10–12 mins", 600, 720), ("two or three minutes", 120, 180),
            ("45 minutes to 1 hour", 2700, 3600), ("1 to 1 1/2 hours", 3600, 5400), ("10-minute", 600, nil),
        ] as [(String, Int, Int?)])
    func durations(text: String, seconds: Int, most: Int?) throws {
        let found = timers("Bake at 350 for \(text), then add 2 eggs.")
        #expect(found.map(\.text) == [text])
        #expect(found.first?.seconds == seconds)
        #expect(found.first?.mostSeconds == most)
    }

    @Test func names() {
        let found = timers(
            "Go 10-12 mins [Bake], 5 min. [Rest it], 1 hour [see](https://a.org) and 2 hours [].")
        #expect(found.map(\.text) == ["10-12 mins [Bake]", "5 min. [Rest it]", "1 hour", "2 hours"])
        #expect(found.map(\.name) == ["Bake", "Rest it", nil, nil])
    }

    @Test(arguments: [
        "Heat to 350 degrees.", "Roll out 2 m of pasta.", "Take a second bowl.", "Wait a few minutes.",
        "Add 2 minced cloves.", "See https://a.org/10-minute-rice.", "As in the 1930s.", "Wait 0 minutes.",
        "Wait 999999999 hours.", "> Notes have none, even 15 min.",
    ])
    func notDurations(step: String) {
        #expect(timers(step).isEmpty)
    }

    @Test(
        arguments: [
            ("> Serves 4", 4, "4 servings", nil), ("> **Servings:** 4 to 6", 4, "4-6 servings", nil),
            ("> Makes 24 cookies. #sweet", nil, "24 cookies", nil),
            ("> Yield: 8 servings", 8, "8 servings", nil),
            ("> Makes one 9-inch pie and serves eight", 8, "one 9-inch pie", nil),
            ("> Enough for 2 people, ready in 1 hour", 2, "2 servings", 60),
            ("> 4 servings, 300 calories", 4, "4 servings", nil), ("Serves 1", 1, "1 serving", nil),
            ("> Total time: 45 mins", nil, nil, 45), ("> Prep: 10 min | Cook time: 1 hour", nil, nil, 70),
            ("> Prep time: 5 min\n> Total: 20-25 minutes", nil, nil, 25),
            (
                "> This makes a fine lunch, and makes one of the best. Cook 5 minutes more if pale.", nil,
                nil, nil
            ),
            ("Divide into 4 portions.\nCook 5 minutes.", nil, nil, nil),
        ] as [(String, Int?, String?, Int?)])
    func facts(text: String, servings: Int?, yield: String?, minutes: Int?) {
        let facts = Recipe("# Soup\n\(text)").facts
        #expect(facts.servings == servings)
        #expect(facts.yield == yield)
        #expect(facts.minutes == minutes)
    }
}
