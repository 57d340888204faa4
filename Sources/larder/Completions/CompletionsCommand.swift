extension Command {
    static let completions = Command(
        name: "completions", summary: "Prints a script that completes commands and options in a shell.",
        details: """
              bash, in ~/.bashrc:                 source <(larder completions bash)
              zsh, in ~/.zshrc after compinit:    source <(larder completions zsh)
              fish, in config.fish:               larder completions fish | source
            """,
        options: [.shell]
    ) { arguments in
        let tree = CommandTree(commands: Larder.commands)
        switch try arguments.required(.shell) {
        case "bash": try Console.output(tree.bashScript)
        case "zsh": try Console.output(tree.zshScript)
        case "fish": try Console.output(tree.fishScript)
        default: throw WrongCall("The shell is bash, zsh or fish.")
        }
    }
}

extension Option {
    fileprivate static let shell = Option(name: "bash|zsh|fish", kind: .operand, help: "The shell.")
}
