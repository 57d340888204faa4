import LarderCore

extension Command {
    static let replay = Command(
        name: "replay", summary: "Runs the server's sorting and suggesting on a history, and stores nothing.",
        details: """
            Reads JSON Lines from standard input, and answers each "sort" and "suggest" with one line:

              {"op":"reset"}
              {"op":"trip","store":"A","checks":[{"item":"kale","at":"2026-01-03T10:02:11Z","by":"phone-1"}]}
              {"op":"sort","store":"A","items":["milk","kale"]}
              {"op":"suggest","at":"2026-01-09T09:00:00Z","limit":10}
            """
    ) { _ in
        var replay = Replay()
        for (number, line) in zip(1..., AnyIterator { readLine() }) {
            do {
                if let answer = try replay.answer(line) { try Console.output(answer) }
            } catch let problem as Problem {
                throw Problem(
                    code: problem.code, cause: "Line \(number): \(problem.cause)", remedy: problem.remedy)
            }
        }
    }
}
