import LarderCore

extension Command {
    static let check = Command(
        name: "check", summary: "Ticks lines of a server's list, or unticks them.",
        details: """
            Case, accents and plurals do not count. Unless every name fits one line, nothing is changed.

              $ larder check apple "creme fraiche"
            """,
        options: [.names, .undo, .storeName, .server, .tokenFile, .jsonLines]
    ) { arguments in
        let (names, server) = try (arguments.all(.names), RemoteServer(arguments))
        let checked = !arguments.has(.undo)
        let store = try await server.stores().one(named: arguments.storeName)
        let lines = try await server.lines(in: store)
        var seen: Set<String> = []
        let meant = try names.map { try lines.one(named: $0, toBecome: checked) }
            .filter { seen.insert($0.id.rawValue).inserted }
        for line in meant {
            let isAlready = line.checked == checked
            if isAlready { Console.message("\(line.title) was \(checked ? "ticked" : "unticked") already.") }
            let now = isAlready ? line : try await server.set(line, checked: checked, in: store)
            try Console.output([now], asJSON: arguments.has(.jsonLines))
        }
    }
}

extension Option {
    fileprivate static let names = Option(
        name: "NAME...", kind: .operands, help: "A line's name, in quotes if it has spaces, or its id.")
    fileprivate static let undo = Option(name: "--undo", kind: .flag, help: "Unticks them.")
}
