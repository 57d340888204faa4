extension CommandTree {
    var fishScript: String {
        let names = forks.flatMap { fork in
            let condition = (["__larder_after"] + fork.path).joined(separator: " ").shellQuoted
            return fork.choices.map {
                "complete -c larder -n \(condition) -a \($0.word) -d \($0.summary.shellQuoted)"
            }
        }
        return """
            # Completion for fish, from `larder completions fish`.
            function __larder_after
                set -l typed (commandline -opc)
                test "$typed[2..]" = "$argv"
            end

            function __larder_in
                set -l typed (commandline -opc)
                string match -q -- "$argv *" "$typed[2..] "
            end

            complete -c larder -f
            \((names + commands.flatMap(\.fishLines)).joined(separator: "\n"))
            """
    }
}

extension Command {
    fileprivate var fishLines: [String] {
        let start = "complete -c larder -n \("__larder_in \(name)".shellQuoted)"
        let named = namedOptions.map { option in
            let value = option.completion.map { " -r \($0.fish)" } ?? ""
            return "\(start) -l \(option.name.dropFirst(2))\(value) -d \(option.help.shellQuoted)"
        }
        if case .nothing = operandCompletion { return named }
        return named + ["\(start) \(operandCompletion.fish)"]
    }
}

extension Completion {
    fileprivate var fish: String {
        switch self {
        case .nothing: "-f"
        case .files: "-F"
        case .folders: "-f -a '(__fish_complete_directories)'"
        case .words(let words): "-f -a " + words.joined(separator: " ").shellQuoted
        }
    }
}
