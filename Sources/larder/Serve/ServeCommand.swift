import Foundation
import HTTP
import Household
import LarderCore
import Server

extension Option {
    fileprivate static let listen = Option(
        name: "--listen", kind: .optional("HOST:PORT"),
        help: "Where to listen. Default: \(Address.standard); 0.0.0.0:8484 lets phones in.")
}

extension Command {
    static let serve = Command(
        name: "serve", summary: "Serves the app and the JSON API.",
        details: "Until somebody has joined, it prints a link to join with. Ctrl-C or SIGTERM stops it.",
        options: [.data, .listen, .url]
    ) { arguments in
        guard let address = Address(arguments[.listen] ?? Address.standard.description) else {
            throw WrongCall("--listen must be a host and a port, such as 0.0.0.0:8484 or [::1]:8484.")
        }
        let given = try arguments.url()
        let stopSignals = Signals.watch([SIGTERM, SIGINT])
        let socket = try listen(on: address)
        let server = try await LarderServer(folder: arguments.dataFolder, socket: socket)
        defer { server.stop() }

        let greeting = Greeting(address: socket.address, given: given, folder: arguments.dataFolder)
        try await server.households.remember(url: greeting.url)
        try await greeting.print(invite: server.households.hasBrowsers() ? nil : server.households.invite())
        for await _ in stopSignals { break }
        Log.write("Stopping.")
    }

    private static func listen(on address: Address) throws(Problem) -> ListeningSocket {
        do {
            return try ListeningSocket(address)
        } catch {
            let other = Address(host: address.host, port: address.port == 8485 ? 8486 : 8485)
            let (cause, remedy) =
                switch error {
                case .portInUse:
                    (
                        "port \(address.port) is already in use",
                        "Stop the program that uses it, perhaps another Larder, or choose another port: --listen \(other)"
                    )
                case .portForbidden:
                    (
                        "this user may not use port \(address.port)",
                        "Choose a port above 1023: --listen \(other)"
                    )
                case .unknownHost:
                    (
                        "\(address.host) is not an address of this machine",
                        "Use one that is, or all of them: --listen 0.0.0.0:\(address.port)"
                    )
                case .other(let reason):
                    (reason, "Choose another address with --listen HOST:PORT.")
                }
            throw Problem(
                code: "cannot_listen", cause: "Larder cannot listen on \(address): \(cause).", remedy: remedy)
        }
    }
}
