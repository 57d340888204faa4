import Foundation
import LarderCore

/// Whether the server can use its data folder, nobody else can, and the disk has room.
struct FolderCheck {
    private static let comfortableBytes = 500_000_000
    private static let neededFiles: UInt = 100

    private let folder: DataFolder
    private let user: Account

    init(_ patient: Patient) {
        (folder, user) = (patient.folder, patient.user)
    }

    /// What keeps anything else from being looked at.
    static func obstacle(to folder: DataFolder) -> Finding? {
        let path = folder.path
        let elsewhere = "Name the server's folder with --data DIR."
        do {
            switch try Disk.item(at: path) {
            case .folder?: if access(path, R_OK | X_OK) != 0 { throw DiskError(path) }
            case .file?, .other?: return .fault("\(path) is not a folder.", .init(elsewhere))
            case nil where Disk.exists(path):
                return .fault(
                    "\(path) is a link that leads nowhere.", .init("Mount its disk, or mend the link."))
            case nil:
                return .fault(
                    "\(path) does not exist.",
                    .init(
                        "\(elsewhere) For a new one, start the server, or make an invite:",
                        command: Account.current.running("larder invite --data \(path.shellWord)")))
            }
            return nil
        } catch {
            guard (error as? DiskError)?.code == EACCES else { return Finding(Problem(error)) }
            let (owner, me) = (Account.owning(path) ?? .root, Account.current)
            guard owner != me else {
                return .fault(
                    "\(path) is closed to its own owner.",
                    .init("Open it:", command: Account.current.running("chmod u+rwx \(path.shellWord)")))
            }
            return .fault(
                "\(path) is closed to the user \(me.name).",
                .init(
                    "If the server runs as \(me.name), give the folder to that user with chown -R. If not:",
                    command: owner.running("larder doctor --data \(path.shellWord)")))
        }
    }

    var findings: [Finding] {
        var disk = statvfs()
        guard statvfs(folder.path, &disk) == 0 else { return [Finding(Problem(DiskError(folder.path)))] }
        guard disk.f_flag & UInt(ST_RDONLY) == 0 else {
            let remedy = "Mount it for writing. If it turned read-only by itself, `dmesg` says why."
            return [.fault("\(folder.path) is on a disk that is mounted read-only.", .init(remedy))]
        }
        return [rights, exposure, room(on: disk)].compactMap(\.self)
    }

    private var rights: Finding {
        let closed = closedPaths()
        guard let first = closed.first else {
            return .fine("\(folder.path) can be used by a server that runs as \(user.name).")
        }
        let more = closed.count > 1 ? " and \(closed.count - 1) more" : ""
        // What lies behind a link is named by itself, since neither command follows one.
        let behindLinks = closed.compactMap(realPath).filter {
            !($0 + "/").hasPrefix((realPath(folder.path) ?? "") + "/")
        }
        let paths = ([realPath(folder.path) ?? folder.path] + behindLinks.prefix(5)).map(\.shellWord).joined(
            separator: " ")
        guard let owner = closed.compactMap(Account.owning).first(where: { $0 != user }) else {
            return .fault(
                "The mode of \(first)\(more) keeps \(user.name) from using it.",
                .init(
                    "Give the owner its rights back:",
                    command: Account.current.running("chmod -R u+rwX \(paths)")))
        }
        let commands = ["chown -R \(user.name.shellWord) \(paths)", "chmod -R u+rwX \(paths)"]
        return .fault(
            "\(user.name) cannot use \(first)\(more). Some of the data belongs to \(owner.name).",
            .init(
                "If the server runs as \(user.name), give it all to that user:",
                command: commands.map(Account.root.running).joined(separator: " && ")))
    }

    private func realPath(_ path: String) -> String? {
        guard let real = realpath(path, nil) else { return nil }
        defer { free(real) }
        return String(cString: real)
    }

    /// Folders and the database are written to. Other files are only read, or replaced whole.
    private func closedPaths() -> [String] {
        let written = Set((DataFolder.Part.databaseFiles + [.serverLock]).map(folder.path(of:)))
        let unused = Set([DataFolder.Part.lostAndFound, .replaced].map(folder.path(of:)))
        var (closed, seen, waiting) = ([String](), Set<String>(), [folder.path])
        while let path = waiting.popLast() {
            let isStrayLink =
                Disk.parent(of: path).hasPrefix(folder.recipesPath + "/") && FileStatus(path)?.kind == .link
            guard !unused.contains(path), !isStrayLink, let item = try? Disk.item(at: path) else { continue }
            let rights: Int32
            switch item {
            case .file:
                rights = written.contains(path) ? R_OK | W_OK : R_OK
            case .folder:
                guard seen.insert(Disk.identity(of: path) ?? path).inserted else { continue }
                waiting += ((try? Disk.names(in: path)) ?? []).reversed().map { path + "/" + $0 }
                rights = R_OK | W_OK | X_OK
            case .other:
                continue
            }
            // A running server may have removed it meanwhile.
            if !user.may(rights, at: path), Disk.exists(path) { closed.append(path) }
        }
        return closed
    }

    private var exposure: Finding? {
        func othersMay(_ right: mode_t, _ path: String) -> Bool {
            var status = stat()
            return stat(path, &status) == 0 && status.st_mode & right != 0
        }
        let isReadable = othersMay(S_IXOTH, folder.path) && othersMay(S_IROTH, folder.databasePath)
        guard isReadable || othersMay(S_IWOTH, folder.path) else { return nil }
        return .warning(
            "Every user of this machine may \(isReadable ? "read the database" : "write to the folder").",
            .init(
                "Close the folder to them:",
                command: Account.current.running("chmod o= \(folder.path.shellWord)")))
    }

    private func room(on disk: statvfs) -> Finding {
        let remedy = Finding.Remedy(
            "Free some space on that disk. Old files in the folder's \"backups\" and \"replaced\" can be moved away."
        )
        // A file system that makes inodes as it goes counts none.
        guard disk.f_files == 0 || disk.f_favail >= Self.neededFiles else {
            return .fault("The disk has room for only \(disk.f_favail) more files.", remedy)
        }
        let free = (try? Disk.freeBytes(at: folder.path)) ?? 0
        return switch free {
        case ...Disk.headroom:
            .fault("Only \(free.asSize) are free, too little for photos, imports and backups.", remedy)
        case ..<Self.comfortableBytes: .warning("Only \(free.asSize) are free.", remedy)
        default: .fine("\(free.asSize) are free.")
        }
    }
}
