import Foundation
import HTTP
import Household
import LarderCore
import Server

extension Option {
    fileprivate static let listen = Option(
        name: "--listen", kind: .optional("HOST:PORT"),
        help: "Where to listen. Default: \(Address.standard); 0.0.0.0:8484 lets phones in.")
    fileprivate static let demo = Option(
        name: "--demo", kind: .flag, help: "Serves a made-up household, and deletes it on stopping.")
    fileprivate static let trustProxy = Option(
        name: "--trust-proxy", kind: .optional("ADDRESSES"),
        help: "Believes the X-Forwarded headers of these proxies, such as 127.0.0.1,::1.")
    fileprivate static let allowFetch = Option(
        name: "--allow-fetch", kind: .optional("ADDRESSES"),
        help: "Also fetches from and pushes to these private addresses, such as 192.168.1.0/24.")
    fileprivate static let foodFacts = Option(
        name: "--food-facts", kind: .optional("URL"),
        help: "Where households may look barcodes up, or \"off\". Default: Open Food Facts.")
    fileprivate static let pushContact = Option(
        name: "--push-contact", kind: .optional("ADDRESS"),
        help: "Your e-mail or https address, for push services. Default: --url, if it is public.")
}

extension Command {
    static let serve = Command(
        name: "serve", summary: "Serves the app and the JSON API.",
        details: "Until somebody has joined, it prints a link to join with. Ctrl-C or SIGTERM stops it.",
        options: [
            .data, .listen, .url, .tlsCert, .tlsKey, .trustProxy, .allowFetch, .foodFacts, .pushContact,
            .demo,
        ]
    ) { arguments in
        guard let address = Address(arguments[.listen] ?? Address.standard.description) else {
            throw WrongCall("--listen must be a host and a port, such as 0.0.0.0:8484 or [::1]:8484.")
        }
        let (given, tlsFiles) = try (arguments.url(), TLSFiles(arguments))
        let (proxies, fetchable) = try (networks(.trustProxy, arguments), networks(.allowFetch, arguments))
        let foodFacts = try foodFactsAddress(arguments)
        let contact = try pushContact(arguments)
        let signals = Signals.watch([SIGTERM, SIGINT, SIGHUP])
        let socket = try listen(on: address)
        let demo = arguments.has(.demo) ? try await demoFolder(arguments) : nil
        defer { if let demo { try? FileManager.default.removeItem(atPath: demo.path) } }
        let folder = try demo ?? arguments.enterDataFolder(to: tlsFiles?.paths ?? [])
        let greeting = Greeting(
            address: socket.address, scheme: tlsFiles == nil ? .http : .https, given: given,
            folder: folder)
        let site = Site(
            address: greeting.address, proxies: proxies, fetchable: fetchable, foodFacts: foodFacts,
            pushContact: contact)
        let server: LarderServer
        do {
            server = try await LarderServer(
                folder: folder, socket: socket, tls: tlsFiles?.read(), site: site)
        } catch let error as HTTPServer.CannotStart {
            throw tlsFiles?.mismatch ?? Problem(error)
        }
        defer { server.stop() }

        let manager = ServiceManager()
        // A service's output goes to the journal, which is no place for a link that lets anyone join.
        let invite = try await welcome(
            to: server.households, at: greeting.address.url, inviting: manager == nil && !Greeting.isJournaled
        )
        greeting.print(invite: invite)
        try manager?.reportReady()
        for await signal in signals {
            // To a server with no certificate and no manager, SIGHUP means that the terminal has gone.
            guard signal == SIGHUP, tlsFiles != nil || manager != nil else { break }
            if let tlsFiles { reload(tlsFiles, in: server) }
        }
        Log.write("Stopping.")
    }

    private static func demoFolder(_ arguments: Arguments) async throws -> DataFolder {
        guard arguments[.data] == nil else {
            throw WrongCall("--demo keeps its data in a temporary folder, so it takes no --data.")
        }
        let folder = DataFolder(path: NSTemporaryDirectory() + "/larder-demo-\(UUID().uuidString)")
        try await Demo.stock(folder, on: Date())
        return folder
    }

    /// An invite, if nobody has joined yet. A disk that is full must not keep the lists from being read.
    private static func welcome(to households: Households, at url: String, inviting: Bool) async throws
        -> Invite?
    {
        let isFirstRun = try !households.hasBrowsers()
        do {
            try await households.remember(url: url)
            return isFirstRun && inviting ? try await households.invite(to: .first) : nil
        } catch {
            Log.write("\(Problem(error).message)")
            return nil
        }
    }

    private static func reload(_ files: TLSFiles, in server: LarderServer) {
        do {
            try server.use(files.read())
            Log.write("The certificate was reloaded.")
        } catch {
            let problem = error as? Problem ?? files.mismatch
            Log.write("The old certificate stays in use. \(problem.message)")
        }
    }

    private static func foodFactsAddress(_ arguments: Arguments) throws -> String? {
        if arguments[.foodFacts] == "off" { return nil }
        return try arguments.url(.foodFacts) ?? "https://world.openfoodfacts.org"
    }

    private static func pushContact(_ arguments: Arguments) throws -> PushContact? {
        guard let text = arguments[.pushContact] else { return nil }
        guard let contact = PushContact(text) else {
            throw WrongCall(
                "--push-contact must be an e-mail or https address in a public domain, such as you@example.org."
            )
        }
        return contact
    }

    private static func networks(_ option: Option, _ arguments: Arguments) throws -> [IPNetwork] {
        try (arguments[option] ?? "").split { $0 == "," || $0 == " " }.map { text in
            guard let network = IPNetwork(text) else {
                throw WrongCall(
                    "\(option.name) takes addresses or ranges, such as 127.0.0.1,::1 or 172.16.0.0/12, and not \"\(text)\"."
                )
            }
            return network
        }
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
