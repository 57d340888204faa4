import Crypto
import Foundation
import Household
import LarderCore

@main
enum Larder {
    private static let commands: [Command] = [
        .serve, .invite, .token, .households, .import, .export, .backup, .restore, .parse, .recipeRead,
        .replay,
    ]

    private static let helpWords = ["--help", "-h", "help"]

    private static var help: String {
        """
        Larder: a shopping list that learns the walk through each store.

        Usage: larder COMMAND [OPTIONS]

        \(Console.table(commands.map { ($0.name, $0.summary) }))

        `larder COMMAND --help` lists a command's options.
        """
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
            } else if let word = words.first, helpWords.contains(word) {
                try Console.output(commands.first { $0.words.first == words.dropFirst().first }?.help ?? help)
            } else if let begun = commands.first(where: { $0.words.first == words.first }) {
                guard words.contains(where: helpWords.contains) else {
                    throw WrongCall("The command is \"larder \(begun.name)\".")
                }
                try Console.output(begun.help)
            } else {
                throw WrongCall(
                    words.first.map { "There is no command \"\($0)\"." } ?? "A command is needed.")
            }
        } catch let error as WrongCall {
            Console.message("larder: \(error.cause)\n\n\(command?.help ?? help)")
            exit(2)
        } catch is AlreadyReported {
            exit(1)
        } catch {
            let problem = Problem(error)
            Console.message(
                "larder: \(problem.cause)\(problem.kind == .fault ? " (\(error))" : "")\n\(problem.remedy)")
            exit(1)
        }
    }
}
