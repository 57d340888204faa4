import Foundation
import LarderCore

/// Whether the newest backup is whole and recent, and the next one can be made.
struct BackupCheck {
    private struct Candidate {
        let path: String
        let madeAt: Date
    }

    /// One is due each day in UTC, so a gap can be just under two.
    private static let staleAfter: TimeInterval = 2 * 86_400

    private let patient: Patient
    private let path: String
    /// Newest first.
    private let candidates: [Candidate]

    init(_ patient: Patient) {
        let path = patient.folder.path(of: .backups)
        (self.patient, self.path) = (patient, path)
        candidates = ((try? Disk.names(in: path)) ?? []).compactMap { name in
            let file = path + "/" + name
            if let manifest = BackupFile(path: file).leadingManifest {
                let time = manifest.createdAt.flatMap { try? Date.ISO8601FormatStyle().parse($0) }
                return Candidate(path: file, madeAt: time ?? .distantPast)
            }
            // By its name it should be one, and the server makes no other for that day.
            return BackupDay(fileName: name).map { Candidate(path: file, madeAt: $0.start) }
        }.sorted { ($0.madeAt, $0.path) > ($1.madeAt, $1.path) }
    }

    func newestWhole() -> String? {
        candidates.map(\.path).first(where: isWhole)
    }

    /// Of a schema that this Larder reads.
    func newestBeforeUpgrade() -> String? {
        candidates.map(\.path).first { file in
            let schema = file.firstMatch(of: #/before-upgrade-[0-9-]+-schema-([0-9]+)\.tar\.gz$/#)
            return schema.flatMap { Int($0.1) }.map { $0 <= Schema.migrations.count } == true && isWhole(file)
        }
    }

    func findings(at now: Date, isServed: Bool) -> [Finding] {
        switch try? Disk.item(at: path) {
        case .folder?:
            return [newest(at: now, isServed: isServed), room].compactMap(\.self)
        case nil where !Disk.exists(path):
            return [newest(at: now, isServed: isServed)]
        default:
            let remedy = "If it is a link, mount the disk that it leads to. Otherwise move it away."
            return [.fault("\(path) is not a folder, so no backup can be made.", .init(remedy))]
        }
    }

    private func isWhole(_ file: String) -> Bool {
        (try? BackupFile(path: file).read()) != nil
    }

    private func newest(at now: Date, isServed: Bool) -> Finding {
        var backUp = patient.larder("backup", "\(path)/manual-\(BackupDay(now).text).tar.gz")
        if !Disk.exists(path) {
            backUp = patient.user.running("mkdir -m 700 \(path.shellWord)") + " && " + backUp
        }
        // One from a clock that ran ahead must not pass for recent for ever.
        guard let newest = candidates.first(where: { $0.madeAt < now + Self.staleAfter }) else {
            return .warning(
                "There is no backup in \(path).",
                .init("A running server makes one each day. To make one now:", command: backUp))
        }
        let name = URL(fileURLWithPath: newest.path).lastPathComponent
        do {
            try BackupFile(path: newest.path).read()
        } catch let error as DiskError {
            return Finding(Problem(error))
        } catch {
            return .fault(Problem(error).cause, .init("Make another:", command: backUp))
        }
        let age = now.timeIntervalSince(newest.madeAt)
        guard age < Self.staleAfter else {
            let cause = "The newest backup, \(name), is \(Int(age / 86_400)) days old."
            return isServed
                ? .fault(
                    cause,
                    .init("The server's log says why it made no other. To make one now:", command: backUp))
                : .warning(
                    cause, .init("The server makes one when it starts. To make one now:", command: backUp))
        }
        var (data, backups) = (stat(), stat())
        let sharesDisk =
            stat(patient.folder.path, &data) == 0 && stat(path, &backups) == 0
            && data.st_dev == backups.st_dev
        return .fine(
            "The newest of \(candidates.count), \(name), matches its checksums."
                + (sharesDisk ? " It is on the data's own disk, so keep a copy elsewhere." : ""))
    }

    /// What keeps the files from being counted is the folder's check to report.
    private var room: Finding? {
        do {
            try patient.folder.checkRoomForBackup(leaving: Disk.headroom)
            return nil
        } catch {
            return (error as? Problem).map(Finding.init)
        }
    }
}
