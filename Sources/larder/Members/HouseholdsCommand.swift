import Household

extension Command {
    static let households = Command(
        name: "households", summary: "Lists the households, each with its number and members.",
        details: """
            `larder invite --household NUMBER` lets someone who has lost every device back in.
            A household's recipes are in recipes/NUMBER in the data folder.
            """,
        options: [.data]
    ) { arguments in
        let households = try Households(in: arguments.enterDataFolder())
        defer { households.close() }
        for (number, members) in try households.all() {
            try Console.output("\(number)\t\(members.joined(separator: ", "))")
        }
    }
}
