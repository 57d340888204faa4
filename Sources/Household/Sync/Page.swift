/// Rows for a phone, and the cursor that it has once it has stored them.
struct Page {
    static let size = 1000

    var cursor: Cursor
    var rows: [any SyncedRow] = []
}

extension Records {
    /// Each page starts again from the most urgent feed, so a list stays live while history trickles in.
    func page(after cursor: Cursor?) throws -> Page {
        var page = Page(cursor: Cursor(mark: try head()))
        for feed in Feed.all where cursor != nil || feed.firstSync == .everything {
            let start = cursor?.position(in: feed) ?? .start
            let room = Page.size - page.rows.count
            let found = try feed.page(self, start, room + 1)
            let sent = found.prefix(room)
            page.rows += sent.map(\.row)
            if found.count > room { page.cursor.behind[feed.name] = sent.last?.position ?? start }
        }
        let needs = page.rows.compactMap { $0 as? Need }
        page.rows += try totals(for: needs)
        if !page.cursor.behind.isEmpty { page.rows += try itemsAndPlaces(of: needs) }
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
