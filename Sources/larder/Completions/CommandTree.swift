/// What can be typed where, read off the commands' own definitions.
struct CommandTree {
    /// A place where a word of a command's name comes next: at the start, or after "recipe".
    struct Fork {
        let path: [String]
        var choices: [(word: String, summary: String)] = []
    }

    let commands: [Command]

    var forks: [Fork] {
        var forks: [Fork] = []
        for command in commands {
            for (depth, word) in command.words.enumerated() {
                let path = Array(command.words.prefix(depth))
                let index = forks.firstIndex { $0.path == path } ?? forks.endIndex
                if index == forks.endIndex { forks.append(Fork(path: path)) }
                guard !forks[index].choices.contains(where: { $0.word == word }) else { continue }
                let below = commands.filter { $0.words.starts(with: path + [word]) }
                let summary = below.count == 1 ? command.summary : below.map(\.name).joined(separator: ", ")
                forks[index].choices.append((word, summary))
            }
        }
        return forks
    }
}

/// What is offered for an option's value or an operand.
enum Completion {
    case nothing, files, folders
    case words([String])

    /// From what stands for the value in the help: `FILE`, `DIR`, or choices in lower case such as `a|b`.
    init(placeholder: String) {
        if placeholder.hasPrefix("FILE") {
            self = .files
        } else if placeholder == "DIR" {
            self = .folders
        } else if placeholder == placeholder.lowercased() {
            self = .words(placeholder.split(separator: "|").map(String.init))
        } else {
            self = .nothing
        }
    }
}

extension Command {
    /// Those that begin with a dash.
    var namedOptions: [Option] {
        options.filter { !$0.kind.isOperand } + [Option(name: "--help", kind: .flag, help: "Shows the help.")]
    }

    var operandCompletion: Completion {
        options.first(where: \.kind.isOperand).map { Completion(placeholder: $0.name) } ?? .nothing
    }
}

extension Option {
    /// Nil for a flag.
    var completion: Completion? { kind.placeholder.map(Completion.init) }
}

extension String {
    /// As one word of bash, zsh or fish, for text without backslashes.
    var shellQuoted: String { "'" + replacing("'", with: #"'\''"#) + "'" }
}
