import Foundation
import HTTPClient
import Household

extension Option {
    fileprivate static let address = Option(
        name: url.name, kind: url.kind, help: "The address that phones use. Default: the server's last.")
    fileprivate static let certificate = Option(
        name: tlsCert.name, kind: tlsCert.kind, help: "Also checks this certificate chain, in PEM.")
}

extension Command {
    static let doctor = Command(
        name: "doctor",
        summary: "Checks the data, backups, HTTPS and helper programs, and says how to mend each.",
        details: """
            It changes nothing, and works whether or not the server runs. Run it as the server's user, or as root.
            The exit status is 1 if something does not work, and 0 if there are only warnings.
            """,
        options: [.data, .address, .certificate, .tlsKey]
    ) { arguments in
        let (given, files, now) = try (arguments.url(), TLSFiles(arguments), Date())
        var findings: [Finding] = []
        func report(_ subject: String, _ found: [Finding]) throws {
            findings += found
            for finding in found { try Console.output(finding.text(about: subject)) }
        }

        let checkup = Checkup(of: try arguments.dataFolder(), at: now)
        try report("Data folder", checkup.folder)
        try report("Database", checkup.database)
        try report("Backups", checkup.backups)
        let https = HTTPSCheck(url: given ?? checkup.url, now: now)
        if checkup.isServed || given != nil {
            try report("Server", await https.answer())
        } else if !checkup.database.isEmpty {
            try report(
                "Server",
                [.warning("None is running on this folder.", .init("Start its service, or `larder serve`."))])
        }
        try report("HTTPS", https.scheme + (files.map(https.findings) ?? []))
        try report("Helpers", await HelperCheck.findings() + [libcurl])

        let faults = findings.count(where: \.isFault)
        guard faults > 0 else { return }
        Console.message("larder: \(faults == 1 ? "1 check" : "\(faults) checks") failed.")
        throw AlreadyReported()
    }

    private static var libcurl: Finding {
        HTTPClient.isAvailable
            ? .fine("libcurl loads.")
            : .fault(
                "libcurl 7.85 or later cannot be loaded. Notifications and fetching recipes do not work.",
                .install("libcurl4"))
    }
}

extension Finding {
    fileprivate func text(about subject: String) -> String {
        let (verdict, words, remedy): (String, String, Remedy?) =
            switch self {
            case .fine(let words): ("ok", words, nil)
            case .warning(let words, let remedy): ("warning", words, remedy)
            case .fault(let words, let remedy): ("FAILED", words, remedy)
            }
        let margin = String(repeating: " ", count: 9)
        return [
            verdict + margin.dropFirst(verdict.count) + "\(subject): \(words.harmless)",
            remedy.map { margin + $0.words.harmless }, remedy?.command.map { margin + "$ " + $0 },
        ].compactMap(\.self).joined(separator: "\n")
    }
}
