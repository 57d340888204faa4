extension CommandTree {
    var bashScript: String {
        let names = forks.map { fork in
            let typed = fork.path.joined(separator: " ") + " "
            return "    \(typed.shellQuoted)) \(Completion.words(fork.choices.map(\.word)).bash) ;;"
        }
        return """
            # Completion for bash, from `larder completions bash`.
            _larder_words() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$word"); }

            _larder() {
                local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
                # bash makes three words of --name=value.
                if [[ $word == = ]]; then
                    word=
                elif [[ $before == = ]]; then
                    before=${COMP_WORDS[COMP_CWORD - 2]}
                fi
                COMPREPLY=()
                local IFS=$' \\t\\n' typed=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
                case "${typed[*]} " in
            \((names + commands.map(\.bashCase)).joined(separator: "\n"))
                esac
            }

            complete -F _larder larder
            """
    }
}

extension Command {
    fileprivate var bashCase: String {
        let values = namedOptions.compactMap { option in
            option.completion.map { "        \(option.name),*) \($0.bash) ;;" }
        }
        let lines =
            ["    \((name + " ").shellQuoted)*)", "        case $before,$word in"] + values + [
                "        *,-*) \(Completion.words(namedOptions.map(\.name)).bash) ;;",
                "        *) \(operandCompletion.bash) ;;", "        esac ;;",
            ]
        return lines.joined(separator: "\n")
    }
}

extension Completion {
    fileprivate var bash: String {
        switch self {
        case .nothing: ":"
        case .files: "compopt -o default"
        case .folders: "compopt -o dirnames"
        case .words(let words): "_larder_words " + words.joined(separator: " ").shellQuoted
        }
    }
}
