extension Command {
    static let manual = Command(
        name: "manual", summary: "Prints the manual page, which holds the help of every command.",
        details: "  $ larder manual | man -l -"
    ) { _ in
        try Console.output(ManualPage(commands: Larder.commands).roff)
    }
}
