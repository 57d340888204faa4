import Foundation
import LarderCore

/// One thing that `larder doctor` has found out.
package enum Finding: Sendable {
    case fine(String)
    /// Everything works, but something is at risk.
    case warning(String, Remedy)
    /// Something does not work.
    case fault(String, Remedy)

    package struct Remedy: Sendable {
        package let words: String
        /// A line for the shell that does what the words say.
        package let command: String?

        package init(_ words: String, command: String? = nil) {
            (self.words, self.command) = (words, command)
        }
    }

    package init(_ problem: Problem) {
        self = .fault(problem.cause, Remedy(problem.remedy))
    }

    package var isFault: Bool {
        switch self {
        case .fault: true
        case .fine, .warning: false
        }
    }
}

extension Finding.Remedy {
    /// Installs a package, or puts its files back.
    package static func install(_ package: String) -> Self {
        Self(
            "Install it afresh. On Debian:",
            command: Account.root.running("apt install --reinstall \(package)"))
    }
}

extension String {
    /// As one word of a shell's command. One that cannot be printed is escaped for bash and zsh, which dash cannot read.
    var shellWord: String {
        let isPlain = allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/._-:".contains($0)) }
        if isPlain { return self }
        guard unicodeScalars.contains(where: \.isUnprintable) else {
            return "'" + replacing("'", with: #"'\''"#) + "'"
        }
        let parts = unicodeScalars.map { scalar in
            scalar.isUnprintable || scalar == "'" || scalar == "\\"
                ? String(scalar).utf8.map { String(format: "\\%03o", Int($0)) }.joined() : String(scalar)
        }
        return "$'" + parts.joined() + "'"
    }
}

extension Int {
    /// Of a number of bytes: "48 KB", "12 MB" or "3.5 GB".
    var asSize: String {
        switch self {
        case ..<1_000_000: "\(self / 1000) KB"
        case ..<1_000_000_000: "\(self / 1_000_000) MB"
        default: String(format: "%.1f GB", Double(self) / 1e9)
        }
    }
}
