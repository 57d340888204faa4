import Foundation
import HTTP
import Household
import Server

/// What `serve` says once it is listening.
struct Greeting {
    /// The address for links.
    let address: Site.Address
    private let folder: DataFolder
    private let advice: String?

    init(address: Address, scheme: Request.Scheme, given: String?, folder: DataFolder) {
        var reachable = address
        if address.reach == .everyNetwork {
            reachable.host = Address.hostOnLocalNetwork() ?? Address.standard.host
        }
        self.address = given.map(Site.Address.given) ?? .guessed("\(scheme.rawValue)://\(reachable)")
        self.folder = folder
        advice =
            given == nil && address.reach == .thisMachine
            ? """
            Only this computer can open that address. To reach Larder from a phone on your network, start
            it with --listen 0.0.0.0:\(address.port) (from a checkout: make run LISTEN=0.0.0.0:\(address.port)).
            Behind a proxy, give the address that phones use with --url.
            """ : nil
    }

    /// Whether standard output goes to systemd's journal, which is no place for an invite.
    static var isJournaled: Bool {
        var output = stat()
        return fstat(STDOUT_FILENO, &output) == 0
            && Environment["JOURNAL_STREAM"] == "\(output.st_dev):\(output.st_ino)"
    }

    /// A server whose output goes nowhere still serves.
    func print(invite: Invite?) {
        let url = address.url
        say("Larder is running at \(url), with its data in \(folder.path).")
        say("Each household's recipes are files that you can edit, in \(folder.recipesPath).\n")
        if let link = invite?.link(at: url) {
            say("Open this link to join. It works once.\n")
            try? Console.output("\(link)\n\n\(Console.qrCode(link))\n")
        }
        if let advice { say(advice + "\n") }
        say("To add a phone, invite it from the app or run `larder invite`.")
    }

    /// Where no person is watching, it is a line of the log like any other.
    private func say(_ text: String) {
        guard isatty(STDERR_FILENO) == 0 else { return Console.message(text) }
        Log.write("\(text.split(separator: "\n").joined(separator: " "))")
    }
}
