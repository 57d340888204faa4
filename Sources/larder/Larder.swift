import Crypto
import Foundation
import Household
import LarderCore

@main
enum Larder {
    static let commands: [Command] = [
        .serve, .invite, .token, .households, .import, .export, .backup, .restore, .doctor, .add, .list,
        .check, .recipeAdd, .recipeRead, .parse, .replay, .completions, .manual,
    ]

    static let summary = "a shopping list that learns the walk through each store"

    private static let helpWords = ["--help", "-h", "help"]

    private static var help: String {
        """
        Larder: \(summary).

        Usage: larder COMMAND [OPTIONS]

        \(Console.table(commands.map { ($0.name, $0.summary) }))

        `larder COMMAND --help` lists a command's options, and `larder --version` names the release.
        """
    }

    /// The help of the command that the words name, or of all that begin with the first of them.
    private static func help(about words: [String]) -> String {
        let named = commands.filter { words.starts(with: $0.words) }
        let meant = named.isEmpty ? commands.filter { $0.words.first == words.first } : named
        return meant.isEmpty ? help : meant.map(\.help).joined(separator: "\n\n")
    }

    static func main() async {
        // A write past a limit on file size should fail as on a full disk, not end the process.
        signal(SIGXFSZ, SIG_IGN)
        Crypto.skipCleanUpAtExit()
        let words = Array(CommandLine.arguments.dropFirst())
        let command = commands.first { words.starts(with: $0.words) }
        do {
            if let command {
                try await command.run(with: Array(words.dropFirst(command.words.count)))
            } else if words == ["--version"] {
                try Console.output("larder \(version)")
            } else if let word = words.first, helpWords.contains(word) {
                try Console.output(help(about: Array(words.dropFirst())))
            } else if case let begun = commands.filter({ $0.words.first == words.first }), !begun.isEmpty {
                guard words.contains(where: helpWords.contains) else {
                    let names = begun.map { "\"larder \($0.name)\"" }
                    throw WrongCall("The command is \(names.joined(separator: " or ")).")
                }
                try Console.output(help(about: words))
            } else {
                throw WrongCall(
                    words.first.map { "There is no command \"\($0)\"." } ?? "A command is needed.")
            }
        } catch let error as WrongCall {
            Console.message("larder: \(error.cause)\n\n\(command?.help ?? help)")
            exit(2)
        } catch is AlreadyReported {
            exit(1)
        } catch let lost as RemoteServer.Unconfirmed {
            Console.report(lost.problem)
            Console.message("The last change may have been made all the same.")
            exit(1)
        } catch {
            let problem = Problem(error)
            let detail = problem.kind == .fault && !(error is Problem) ? " (\(error))" : ""
            Console.message("larder: \(problem.cause)\(detail)\n\(problem.remedy)")
            exit(1)
        }
    }
}
