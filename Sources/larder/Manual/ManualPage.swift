import Foundation
import Household

/// larder(1), from the definitions that `--help` prints.
struct ManualPage {
    let commands: [Command]

    var roff: String {
        let files = [
            (DataFolder.ofService.path, "The service's data. Reach it with `sudo larder COMMAND`."),
            ("/etc/default/larder", "The options that the service gives to `larder serve`."),
            ("~/.local/share/larder", "The data of a server that you start yourself."),
        ]
        let statuses = [("0", "Success."), ("1", "A failure."), ("2", "A wrong call.")]
        return """
            .TH LARDER 1 \(Larder.releaseDate) "Larder \(Larder.version)"
            .nh
            .ad l
            .SH NAME
            larder \\- \(Larder.summary.escaped)
            .SH SYNOPSIS
            \\fBlarder\\fR COMMAND [OPTIONS]
            .br
            \\fBlarder \("--version".escaped)\\fR
            .SH DESCRIPTION
            Results go to standard output and messages to standard error.
            The app has a User Guide of its own.
            .SH COMMANDS
            \(commands.map(\.roff).joined(separator: "\n"))
            .SH FILES
            \(files.map(definition).joined(separator: "\n"))
            .SH EXIT STATUS
            \(statuses.map(definition).joined(separator: "\n"))
            """
    }
}

private func definition(of term: String, as text: String) -> String {
    ".TP\n\\fB\(term.escaped)\\fR\n\(text.prose)"
}

extension Command {
    fileprivate var roff: String {
        let paragraphs = [summary] + (details?.split(separator: "\n\n").map(String.init) ?? [])
        // Help indents its examples and tables, whose lines must stay as they are.
        let text = paragraphs.map { ".PP\n" + ($0.hasPrefix(" ") ? ".nf\n\($0.escaped)\n.fi" : $0.prose) }
        let heading = [".SS \(name)", usage.escaped]
        return (heading + text + options.map { definition(of: $0.spelling, as: $0.help) })
            .joined(separator: "\n")
    }
}

extension String {
    /// So that it prints as typed, and can be pasted into a shell.
    fileprivate var escaped: String {
        split(separator: "\n").map { line in
            let text = line.unicodeScalars.map { scalar in
                switch scalar {
                case "\\": #"\e"#
                case "-": #"\-"#
                case "'": #"\(aq"#
                case "~": #"\(ti"#
                case _ where scalar.isASCII: String(scalar)
                default: String(format: #"\[u%04X]"#, scalar.value)
                }
            }
            return (line.hasPrefix(".") ? #"\&"# : "") + text.joined()
        }.joined(separator: "\n")
    }

    /// With what stands between backticks in bold.
    fileprivate var prose: String {
        escaped.replacing(#/`([^`]+)`/#) { #"\fB\#($0.1)\fR"# }
    }
}
