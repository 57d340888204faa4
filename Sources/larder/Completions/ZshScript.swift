extension CommandTree {
    var zshScript: String {
        let names = forks.map { fork in
            let typed = fork.path.joined(separator: " ") + " "
            let choices = fork.choices.map { "\($0.word):\($0.summary)".shellQuoted }
            return """
                    \(typed.shellQuoted))
                        choices=(
                            \(choices.joined(separator: "\n            "))
                        )
                        _describe command choices ;;
                """
        }
        return """
            #compdef larder
            # Completion for zsh, from `larder completions zsh`.
            _larder() {
                local -a choices
                case "${(j: :)words[2,CURRENT-1]} " in
            \((names + commands.map(\.zshCase)).joined(separator: "\n"))
                esac
            }

            # As a file in $fpath it is called to complete, and otherwise it was sourced.
            if [[ $funcstack[1] == _larder ]]; then _larder "$@"; else compdef _larder larder; fi
            """
    }
}

extension Command {
    fileprivate var zshCase: String {
        let named = namedOptions.map { option in
            let help = option.help.replacing("]", with: "\\]")
            return option.completion.map { "\(option.name)=[\(help)]:value:\($0.zsh)" }
                ?? "\(option.name)[\(help)]"
        }
        let operands = options.filter(\.kind.isOperand).map {
            "\($0.kind.isRepeated ? "*" : ""):\($0.name):\(operandCompletion.zsh)"
        }
        return """
                \((name + " ").shellQuoted)*)
                    shift \(words.count) words
                    (( CURRENT -= \(words.count) ))
                    _arguments -S : \\
                        \((named + operands).map(\.shellQuoted).joined(separator: " \\\n            ")) ;;
            """
    }
}

extension Completion {
    fileprivate var zsh: String {
        switch self {
        // An empty action would show a message, which keeps zsh from inserting an option.
        case .nothing: "false"
        case .files: "_files"
        case .folders: "_files -/"
        case .words(let words): "(\(words.joined(separator: " ")))"
        }
    }
}
