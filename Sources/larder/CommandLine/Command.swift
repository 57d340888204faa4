/// One of the things that `larder` does.
struct Command: Sendable {
    let name: String
    let summary: String
    var details: String?
    var options: [Option] = []
    let body: @MainActor (Arguments) async throws -> Void

    var words: [String] { name.split(separator: " ").map(String.init) }

    var usage: String { (["larder", name] + options.map(\.usage)).joined(separator: " ") }

    var help: String {
        let table = options.isEmpty ? nil : Console.table(options.map { ($0.spelling, $0.help) })
        return ["Usage: " + usage, summary, details, table].compactMap { $0 }.joined(separator: "\n\n")
    }

    @MainActor
    func run(with words: [String]) async throws {
        let asksForHelp = words.prefix { $0 != "--" }.contains { $0 == "--help" || $0 == "-h" }
        if asksForHelp { return try Console.output(help) }
        try await body(Arguments(words, options: options))
    }
}

struct Option: Sendable {
    enum Kind: Equatable, Sendable {
        case flag
        /// A value that is needed and stands alone, as a file's name does.
        case operand
        /// One or more such values.
        case operands
        /// Any number of them, since standard input can stand in.
        case optionalOperands
        case optional(String)
        case required(String)

        var isOperand: Bool { self == .operand || isRepeated }
        var isRepeated: Bool { self == .operands || self == .optionalOperands }

        /// What stands for the value in the help, or nil if it takes none.
        var placeholder: String? {
            switch self {
            case .flag, .operand, .operands, .optionalOperands: nil
            case .optional(let placeholder), .required(let placeholder): placeholder
            }
        }
    }

    let name: String
    let kind: Kind
    let help: String

    var spelling: String { kind.placeholder.map { "\(name) \($0)" } ?? name }

    var usage: String {
        switch kind {
        case .required, .operand, .operands: spelling
        case .flag, .optional, .optionalOperands: "[\(spelling)]"
        }
    }
}

/// The command has failed, and has said why itself. It exits with 1.
struct AlreadyReported: Error {}

/// The command was called wrongly, as opposed to having failed. It exits with 2.
struct WrongCall: Error {
    let cause: String

    init(_ cause: String) {
        self.cause = cause
    }
}
