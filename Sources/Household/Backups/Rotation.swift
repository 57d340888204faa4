import Foundation

/// A day in UTC, which names a daily backup.
struct BackupDay: Comparable, Hashable {
    private static let prefix = "daily-"
    private static let suffix = ".tar.gz"

    /// Days since 1970.
    private let number: Int

    init(_ time: Date) {
        number = Int(exactly: (time.timeIntervalSince1970 / 86_400).rounded(.down)) ?? 0
    }

    init?(fileName: String) {
        guard fileName.utf8.count == "\(Self.prefix)2000-01-01\(Self.suffix)".utf8.count else { return nil }
        let text = fileName.dropFirst(Self.prefix.count).dropLast(Self.suffix.count)
        guard let time = try? Date.ISO8601FormatStyle().parse(text + "T00:00:00Z") else { return nil }
        self.init(time)
        guard self.fileName == fileName else { return nil }
    }

    var start: Date { Date(timeIntervalSince1970: Double(number) * 86_400) }

    var text: String { start.formatted(.iso8601.year().month().day()) }

    var fileName: String { Self.prefix + text + Self.suffix }

    static func < (left: BackupDay, right: BackupDay) -> Bool { left.number < right.number }

    /// Over this many bytes, as with many photos, a full set of backups would crowd out the data.
    static let largeBackup = 250_000_000

    /// Which of `days` to delete now that this day's backup is made, with `bytes`. Kept are the last backups
    /// of 7 days, 4 weeks and 6 months, or of 2 of each if it is large.
    ///
    /// No clock can make it thin the backups out: it counts only periods that have one, leaves later days
    /// alone, and gives up one backup for the one that was made, the youngest that it can. For a large one it
    /// gives up two, so that a full set shrinks.
    func surplus(among days: [BackupDay], bytes: Int) -> [BackupDay] {
        let most =
            bytes > Self.largeBackup
            ? (days: 2, weeks: 2, months: 2, deleted: 2) : (days: 7, weeks: 4, months: 6, deleted: 1)
        let past = days.filter { $0 <= self }.sorted(by: >)
        func last(of count: Int, _ period: (BackupDay) -> some Hashable) -> [BackupDay] {
            Array(
                Dictionary(grouping: past, by: period).values.compactMap(\.first).sorted(by: >).prefix(count))
        }
        // 1970 began on a Thursday, and weeks begin on Monday.
        let kept =
            last(of: most.days, \.number) + last(of: most.weeks) { ($0.number + 3) / 7 }
            + last(of: most.months) { $0.text.prefix(7) }
        return Array(past.filter { !kept.contains($0) }.prefix(most.deleted))
    }
}
