import Crypto

/// A private folder beside a backup that is being made. It goes with this object, or, if the process is
/// killed, when the next one is made there.
final class Workbench {
    static let prefix = ".larder-partial-"

    let path: String
    private let folder: OpenFile

    init(in parent: String) throws(DiskError) {
        Self.clearAbandoned(in: parent)
        path = parent + "/" + Self.prefix + Crypto.randomBytes(6).hex
        try Disk.makeFolder(path)
        folder = try OpenFile(reading: path)
        // Where there are no locks, nobody can take it for abandoned either.
        _ = try? folder.lock(.exclusive, within: .seconds(1))
    }

    deinit {
        Disk.discard(path)
    }

    static func clearAbandoned(in parent: String) {
        for name in (try? Disk.names(in: parent)) ?? [] where name.hasPrefix(prefix) {
            let path = parent + "/" + name
            // An empty one may be so new that its maker has yet to lock it.
            guard (try? Disk.names(in: path))?.isEmpty == false,
                (try? OpenFile(reading: path).lock(.exclusive)) == true
            else { continue }
            Disk.discard(path)
        }
    }
}
