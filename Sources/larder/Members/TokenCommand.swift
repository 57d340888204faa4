import Household
import LarderCore

extension Option {
    fileprivate static let name = Option(
        name: "--name", kind: .required("NAME"), help: "Who or what will use the token.")
}

extension Command {
    static let token = Command(
        name: "token", summary: "Prints a new token for the JSON API.",
        options: [.name, .data, .household, .newHousehold]
    ) { arguments in
        let (name, choice) = try (arguments.required(.name), arguments.household())
        let households = try Households(in: arguments.enterDataFolder())
        defer { households.close() }
        try await Console.output(
            households.makeToken(named: name, in: choice).text)
    }
}
