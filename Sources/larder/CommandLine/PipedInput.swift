import Foundation
import LarderCore

enum PipedInput {
    /// Throws if standard input is a terminal.
    static func require(insteadOf option: Option) throws(WrongCall) {
        guard isatty(STDIN_FILENO) == 0 else {
            throw WrongCall("\(option.spelling) or piped text is needed.")
        }
    }

    /// All of standard input, in place of the operands that `option` stands for.
    static func bytes(insteadOf option: Option, atMostMegabytes megabytes: Int) throws -> Data {
        try require(insteadOf: option)
        var bytes = Data()
        while let piece = try InputLines.read() {
            bytes += piece
            guard bytes.count <= megabytes << 20 else {
                throw Problem(
                    code: "input_too_large", cause: "Piped input can be at most \(megabytes) MB.",
                    remedy: "Send it in parts.")
            }
        }
        return bytes
    }
}
