/// What came before what, in a run of trips that never contradict one another.
///
/// The map copes with slips but is never exact. While there are no slips, this makes it exact.
struct Precedence: Sendable {
    /// How far the links are believed. Each trip that repeats them moves this up by one.
    private enum Standing: Int, Snapshotted {
        /// The run began with a contradiction, so its own first trip may be the slip.
        case doubted, repeatedOnce
        case obeyed
        /// Obeyed, and able to outlast one contradicting trip.
        case firm

        var isObeyed: Bool { self == .obeyed || self == .firm }
        var raised: Standing { Standing(rawValue: rawValue + 1) ?? .firm }
    }

    /// What to do with a trip that contradicts the links.
    enum Remedy {
        case ignoreTrip
        /// Obey the trip, and those links that it leaves standing.
        case obeyTrip
        /// Drop the links and obey only the trip.
        case replaceLinks
        /// Drop the links, and leave the order to the map until trips agree again.
        case deferToMap
    }

    /// Real histories need two or three links an item.
    private static let mostLinks = 6 * StoreMap.mostItems

    private var links: [Link] = []
    private var standing = Standing.obeyed

    /// Whether the order has been walked more than once and never contradicted since.
    var isFirm: Bool { standing == .firm }

    /// The items that the links have a say about, some of them more than once.
    var obeyedKeys: [String] { standing.isObeyed ? links.flatMap { [$0.earlier, $0.later] } : [] }

    mutating func learn(_ keys: [String], ifContradicted remedy: Remedy) {
        let chain = Link.chain(keys)
        guard !chain.isEmpty else { return }
        if let graph = LinkGraph(links + chain) {
            let known = Set(links)
            links = Array(graph.essentialLinks.prefix(Self.mostLinks))
            // A trip repeats the order if at most a quarter of what it says is news.
            let news = links.count { !known.contains($0) }
            if news * 4 <= chain.count { standing = standing.raised }
            return
        }
        switch remedy {
        case .ignoreTrip: break
        case _ where isFirm: standing = .obeyed
        case .obeyTrip: links = linksCompatible(with: keys) + chain
        case .replaceLinks: (links, standing) = (chain, .obeyed)
        case .deferToMap: (links, standing) = (chain, .doubted)
        }
    }

    /// Takes an item out, keeping the order that it carried between others.
    mutating func remove(_ key: String) {
        let earlier = links.filter { $0.later == key }.map(\.earlier)
        let later = links.filter { $0.earlier == key }.map(\.later)
        links.removeAll { $0.earlier == key || $0.later == key }
        let bridges = earlier.lazy.flatMap { from in later.map { Link(earlier: from, later: $0) } }
        links += bridges.prefix(max(0, Self.mostLinks - links.count))
    }

    mutating func forget(_ keys: Set<String>) {
        links.removeAll { keys.contains($0.earlier) || keys.contains($0.later) }
    }

    /// The way that the links run through `order`, if they are obeyed and lean either way.
    func direction(through order: [String]) -> Direction? {
        guard standing.isObeyed else { return nil }
        let ranks = Dictionary(zip(order, order.indices)) { first, _ in first }
        let lead = links.reduce(0) { lead, link in
            lead + (ranks[link.later, default: 0] - ranks[link.earlier, default: 0]).signum()
        }
        return lead == 0 ? nil : lead > 0 ? .forward : .backward
    }

    /// `order`, changed as far as the links demand.
    func enforced(on order: [String]) -> [String] {
        guard standing.isObeyed, let graph = LinkGraph(links, including: order) else {
            return order
        }
        return graph.order
    }

    /// The links that still point forward once the items of `trip` have traded places to suit it.
    private func linksCompatible(with trip: [String]) -> [Link] {
        let order = LinkGraph(links)?.order ?? []
        var ranks = Dictionary(zip(order, order.indices)) { first, _ in first }
        let linked = trip.filter { ranks[$0] != nil }
        for (key, rank) in zip(linked, linked.compactMap { ranks[$0] }.sorted()) {
            ranks[key] = rank
        }
        return links.filter { ranks[$0.earlier, default: 0] < ranks[$0.later, default: 0] }
    }
}

extension Precedence: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        links = try reader.read()
        standing = try reader.read()
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(links)
        writer.write(standing)
    }
}
