import Foundation
import HTTP
import Household

extension Option {
    static let data = Option(
        name: "--data", kind: .optional("DIR"),
        help: "The data folder. Default: $LARDER_DATA, then the service's, then ~/.local/share/larder.")
    static let newHousehold = Option(
        name: "--new-household", kind: .flag,
        help: "Makes a new household for it, instead of using the first.")
    static let household = Option(
        name: "--household", kind: .optional("NUMBER"),
        help: "Uses this one of `larder households`, instead of the first.")
    static let url = Option(
        name: "--url", kind: .optional("URL"),
        help: "The address that phones use, such as https://larder.example.org.")
}

extension Address {
    static let standard = Address(host: "127.0.0.1", port: 8484)
}

enum Environment {
    static var home: String { Self["HOME"] ?? NSHomeDirectory() }

    /// An empty variable counts as unset.
    static subscript(name: String) -> String? {
        ProcessInfo.processInfo.environment[name].flatMap { $0.isEmpty ? nil : $0 }
    }
}

extension Arguments {
    func household() throws(WrongCall) -> Households.Choice {
        guard let text = self[.household] else { return has(.newHousehold) ? .new : .first }
        guard let number = Int(text), !has(.newHousehold) else {
            throw WrongCall("--household takes a number from `larder households`, and no --new-household.")
        }
        return .numbered(number)
    }

    /// Without a slash at its end.
    func url(_ option: Option = .url, or variable: String? = nil) throws(WrongCall) -> String? {
        guard let text = self[option] ?? variable.flatMap({ Environment[$0] }) else { return nil }
        let name = has(option) ? option.name : variable ?? option.name
        guard let parts = URLComponents(string: text), ["http", "https"].contains(parts.scheme),
            parts.host?.isEmpty == false, ["", "/"].contains(parts.path), parts.query == nil,
            parts.fragment == nil
        else {
            throw WrongCall(
                "\(name) must be http:// or https:// and a host, with no path, such as https://larder.example.org."
            )
        }
        return text.hasSuffix("/") ? String(text.dropLast()) : text
    }
}
