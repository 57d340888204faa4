/// Rows for a phone, and the cursor that it has once it has stored them.
struct Page {
    static let size = 1000
    /// Of meals, recipes and their versions.
    static let bytes = 500_000
    /// A new phone's list does not wait for those: each kind comes along only if this holds it all.
    static let bytesAtFirst = 32_000

    /// What a page can still take.
    struct Room {
        private(set) var rows = Page.size
        private var bytes: Int
        private let isFirst: Bool

        /// Gives how many of that many rows fit.
        mutating func take(_ count: Int) -> Int {
            let taken = min(count, rows)
            rows -= taken
            return taken
        }

        /// Gives how many of the rows with these sizes fit. One that is larger than a page goes alone, and
        /// nothing long overtakes one that had to wait.
        mutating func take(weighing sizes: [Int]) -> Int {
            if isFirst && sizes.reduce(0, +) > bytes { bytes = 0 }
            for (count, size) in sizes.enumerated() {
                guard rows > 0, size <= bytes || bytes == Page.bytes else {
                    bytes = 0
                    return count
                }
                (rows, bytes) = (rows - 1, max(0, bytes - size))
            }
            return sizes.count
        }

        fileprivate init(isFirst: Bool) {
            self.isFirst = isFirst
            bytes = isFirst ? Page.bytesAtFirst : Page.bytes
        }
    }

    var cursor: Cursor
    var rows: [any SyncedRow] = []
}

extension Records {
    /// Each page starts again from the most urgent feed, so a list stays live while history trickles in.
    func page(after cursor: Cursor?) throws -> Page {
        var page = Page(cursor: Cursor(mark: try head()))
        var room = Page.Room(isFirst: cursor == nil)
        if cursor == page.cursor { return page }
        for feed in try cursor.map(feeds(withNewsFor:)) ?? Feed.all.filter({ $0.firstSync == .everything }) {
            let start = cursor?.position(in: feed) ?? .start
            let slice = try feed.page(self, start, &room)
            page.rows += slice.entries.map(\.row)
            if slice.leavesMore { page.cursor.behind[feed.name] = slice.entries.last?.position ?? start }
        }
        let needs = page.rows.compactMap { $0 as? Need }
        page.rows += try totals(for: needs)
        if room.rows == 0 && !page.cursor.behind.isEmpty { page.rows += try itemsAndPlaces(of: needs) }
        return page
    }

    /// What it takes to show these needs in order, ahead of the feeds that will bring it anyway.
    private func itemsAndPlaces(of needs: [Need]) throws -> [any SyncedRow] {
        let routes = try openStores().map { (list: $0.list, id: try route(in: $0.id, for: viewer)) }
        return try Set(needs.filter(\.state.isOpen).map(\.key)).flatMap { key -> [any SyncedRow] in
            let places = try routes.filter { $0.list == key.list }.compactMap {
                try place(of: key.item, on: $0.id)
            }
            return try places + [fetch(key.item)].compactMap { $0 }
        }
    }
}
