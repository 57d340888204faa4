import Foundation
import HTTP
import LarderCore

extension Option {
    static let server = Option(
        name: "--server", kind: .optional("URL"),
        help: "The server. Default: $LARDER_SERVER, then http://\(Address.standard).")
    static let tokenFile = Option(
        name: "--token-file", kind: .optional("FILE"),
        help: "Holds the token. Default: $LARDER_TOKEN, then the file ~/.config/larder/token.")
    static let storeName = Option(
        name: "--store", kind: .optional("NAME"), help: "The store. Default: $LARDER_STORE, then the first.")
    static let jsonLines = Option(
        name: "--json", kind: .flag, help: "Prints a JSON object for each line of the list.")
}

extension Arguments {
    var storeName: String? { self[.storeName] ?? Environment["LARDER_STORE"] }

    func serverAddress() throws(WrongCall) -> String {
        let address = try url(.server, or: "LARDER_SERVER") ?? "http://\(Address.standard)"
        guard !address.contains("@") else {
            throw WrongCall("The server's address cannot hold a user name or a password.")
        }
        return address
    }

    /// No option takes the token itself, since other users can read a command's arguments.
    func token() throws(Problem) -> Token {
        if !has(.tokenFile), let text = Environment["LARDER_TOKEN"] {
            return try Token(text, from: "LARDER_TOKEN")
        }
        let path =
            self[.tokenFile] ?? (Environment["XDG_CONFIG_HOME"] ?? Environment.home + "/.config")
            + "/larder/token"
        do {
            let bytes = try FileHandle(forReadingFrom: URL(fileURLWithPath: path)).read(upToCount: 4096)
            return try Token(TextFile(bytes ?? Data()).text, from: path)
        } catch {
            throw error as? Problem
                ?? Problem(
                    code: "token_needed", cause: "A token is needed, and \(path) cannot be read.",
                    remedy: "\(Token.howToGetOne) Put it in that file, or in LARDER_TOKEN.")
        }
    }
}

struct Token {
    static let howToGetOne = "Make one in the app under Household, or with `larder token --name NAME`."

    let text: String
    /// Where it came from, which messages name in its place.
    let source: String

    fileprivate init(_ text: String, from source: String) throws(Problem) {
        self.text = TypedText.tidied(text)
        self.source = source
        guard !self.text.isEmpty, self.text.utf8.allSatisfy({ 0x21...0x7E ~= $0 }) else {
            throw Problem(
                code: "token_needed", cause: "\(source) must hold a token and nothing else.",
                remedy: Self.howToGetOne)
        }
    }
}
