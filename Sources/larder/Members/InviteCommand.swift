import HTTP
import Household

extension Command {
    static let invite = Command(
        name: "invite", summary: "Prints a one-time link that joins the first household.",
        details: "Without --url, the link has the address that the server last ran under.",
        options: [.data, .url, .household, .newHousehold]
    ) { arguments in
        let (given, choice) = try (arguments.url(), arguments.household())
        let households = try Households(in: arguments.enterDataFolder())
        defer { households.close() }
        let url = try given ?? households.rememberedURL() ?? "http://\(Address.standard)"
        let invite = try await households.invite(to: choice)
        let link = invite.link(at: url)
        try Console.output(link)
        if Console.isTerminal {
            try Console.output("\n\(Console.qrCode(link))\n")
            Console.message(
                "The link works once, within \(Invite.linkDays) days. In its place, type the code \(invite.code) in the app within an hour."
            )
        }
    }
}
