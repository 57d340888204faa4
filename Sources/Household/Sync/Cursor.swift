import SQLite

/// How much of a household a phone has: everything up to a log entry, but for the feeds that are behind.
///
/// As text it is `VERSION:TAG`, and then ` FEED=VERSION=ID` for each feed that is behind.
struct Cursor: Equatable, Sendable, CustomStringConvertible {
    /// A place in a feed, whose rows are ordered by version and then id.
    struct Position: Equatable, Sendable {
        let version: Int
        let id: String

        static let start = Position(version: 0, id: "")
    }

    let mark: LogMark
    var behind: [String: Position] = [:]

    /// The feed has been sent up to here.
    func position(in feed: Feed) -> Position {
        behind[feed.name] ?? Position(version: mark.version + 1, id: "")
    }

    /// Back at the start of what a first sync brings, but still to be told what to drop.
    var rewound: Cursor {
        var cursor = self
        for feed in Feed.all where feed.firstSync == .everything { cursor.behind[feed.name] = .start }
        return cursor
    }

    var description: String {
        let feeds = behind.map { " \($0.key)=\($0.value.version)=\($0.value.id)" }
        return "\(mark.version):\(mark.tag)" + feeds.sorted().joined()
    }
}

extension Cursor {
    init?(_ text: String) {
        let words = text.split(separator: " ")
        guard let mark = words.first?.split(separator: ":"), mark.count == 2, let version = UInt32(mark[0])
        else { return nil }
        self.init(mark: LogMark(version: Int(version), tag: String(mark[1])))
        for word in words.dropFirst() {
            let parts = word.split(separator: "=", omittingEmptySubsequences: false)
            guard parts.count == 3, let version = UInt32(parts[1]) else { return nil }
            behind[String(parts[0])] = Position(version: Int(version), id: String(parts[2]))
        }
    }
}
