/// One item was ticked right before another.
struct Link: Hashable, Sendable {
    let earlier: String
    let later: String

    static func chain(_ keys: [String]) -> [Link] {
        zip(keys, keys.dropFirst()).map(Link.init)
    }
}

/// Links that contradict one another nowhere, and all that follows from them.
struct LinkGraph {
    private let keys: [String]
    private let successors: [[Int]]
    /// The nodes in an order that obeys every link.
    private let sortedNodes: [Int]

    /// Gives nil if the links run in a circle. The graph holds `items` too, linked or not.
    init?(_ links: [Link], including items: [String] = []) {
        var keys: [String] = []
        var nodeOfKey: [String: Int] = [:]
        func node(_ key: String) -> Int {
            if let node = nodeOfKey[key] { return node }
            nodeOfKey[key] = keys.count
            keys.append(key)
            return keys.count - 1
        }
        for key in items { _ = node(key) }
        let edges = links.map { (node($0.earlier), node($0.later)) }
        var successors = Array(repeating: [Int](), count: keys.count)
        var waitingFor = Array(repeating: 0, count: keys.count)
        for (earlier, later) in edges {
            successors[earlier].append(later)
            waitingFor[later] += 1
        }

        var sorted = keys.indices.filter { waitingFor[$0] == 0 }
        var done = 0
        while done < sorted.count {
            for later in successors[sorted[done]] {
                waitingFor[later] -= 1
                if waitingFor[later] == 0 { sorted.append(later) }
            }
            done += 1
        }
        guard sorted.count == keys.count else { return nil }
        self.keys = keys
        self.successors = successors
        sortedNodes = sorted
    }

    /// An order that obeys every link and stays close to the order of `items`.
    ///
    /// Each item goes midway between the latest rank of anything that must precede it and the
    /// earliest rank of anything that must follow it, counting its own in both.
    var order: [String] {
        var latest = Array(keys.indices)
        var earliest = latest
        for node in sortedNodes {
            for later in successors[node] { latest[later] = max(latest[later], latest[node]) }
        }
        for node in sortedNodes.reversed() {
            for later in successors[node] { earliest[node] = min(earliest[node], earliest[later]) }
        }
        return sortedNodes.enumerated()
            .map { (rank: latest[$1] + earliest[$1], tieBreak: $0, key: keys[$1]) }
            .sorted { ($0.rank, $0.tieBreak) < ($1.rank, $1.tieBreak) }
            .map(\.key)
    }

    /// The fewest links that imply all the others.
    var essentialLinks: [Link] {
        var rank = Array(repeating: 0, count: keys.count)
        for (index, node) in sortedNodes.enumerated() { rank[node] = index }
        let nothing = Array(repeating: UInt64(0), count: keys.count / 64 + 1)
        var reachable = Array(repeating: nothing, count: keys.count)
        var links: [Link] = []
        for node in sortedNodes.reversed() {
            var reached = nothing
            for later in successors[node].sorted(by: { rank[$0] < rank[$1] }) {
                let bit = UInt64(1) << (later % 64)
                guard reached[later / 64] & bit == 0 else { continue }
                links.append(Link(earlier: keys[node], later: keys[later]))
                for word in reached.indices { reached[word] |= reachable[later][word] }
                reached[later / 64] |= bit
            }
            reachable[node] = reached
        }
        return links.reversed()
    }
}

extension Link: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        self.init(earlier: try reader.read(), later: try reader.read())
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(earlier)
        writer.write(later)
    }
}
