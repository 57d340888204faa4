extension Command {
    static let list = Command(
        name: "list", summary: "Prints a server's list in walking order.",
        details: """
              $ larder list --store Market
              [ ] Apples (2 lb)
              [x] Milk
            """,
        options: [.unchecked, .storeName, .server, .tokenFile, .jsonLines]
    ) { arguments in
        let server = try RemoteServer(arguments)
        let store = try await server.stores().one(named: arguments.storeName)
        let lines = try await server.lines(in: store).filter { !($0.checked && arguments.has(.unchecked)) }
        try Console.output(lines, asJSON: arguments.has(.jsonLines))
        if lines.isEmpty, Console.isTerminal {
            Console.message("There is nothing to buy at \(store.name.harmless).")
        }
    }
}

extension Option {
    fileprivate static let unchecked = Option(
        name: "--unchecked", kind: .flag, help: "Leaves out the lines that are ticked.")
}
