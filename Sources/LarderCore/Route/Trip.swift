import Foundation

/// The time between two ticks, as far as it says anything about the walk.
enum Gap: Equatable, Sendable {
    /// The order is true, but the clock says nothing about the distance.
    case unknown
    /// Too short to fetch anything: both things were already in hand, in either order.
    case burst
    case seconds(Int)

    /// Finding a thing and putting it in the trolley rarely takes less.
    private static let longestBurstSeconds: Double = 4.5
    /// Any longer is a pause, whatever its length.
    static let longestSeconds = 400

    init(from earlier: Date, to later: Date) {
        let seconds = later.timeIntervalSince(earlier)
        if !seconds.isFinite || seconds < 0 {
            self = .unknown
        } else if seconds <= Self.longestBurstSeconds {
            self = .burst
        } else {
            self = .seconds(Int(min(seconds, Double(Self.longestSeconds)).rounded()))
        }
    }

    /// Whether this is longer than someone takes to find the next line on the screen.
    var suggestsWalking: Bool {
        switch self {
        case .unknown, .burst: false
        case .seconds(let seconds): seconds >= 8
        }
    }
}

/// One device's ticks, tidied: each item once, with the gap before it.
struct Trip: Sendable {
    struct Tick: Sendable {
        let item: Item
        var gap: Gap
    }

    /// Far more than a trolley holds. Ignoring the rest bounds the work of one lesson.
    static let mostTicks = 500
    /// Nobody carries this many things before ticking them: they were ticked at the till.
    private static let shortestTillBurst = 6

    private(set) var ticks: [Tick]

    var keys: [String] { ticks.map(\.item.key) }

    /// Whether the times look like a walk through a store. One interruption does not make it so.
    var isAtWalkingPace: Bool {
        let gaps = ticks.count - 1
        let walks = ticks.count { $0.gap.suggestsWalking }
        return walks >= min(2, gaps) && walks * 5 >= gaps
    }

    /// The same order, taken at its word however fast it was ticked.
    var withoutTimes: Trip {
        Trip(ticks: ticks.map { Tick(item: $0.item, gap: .unknown) })
    }

    /// The trip without the long bursts, which say nothing about where things are.
    var withoutTillBursts: Trip {
        var runs: [[Tick]] = []
        for tick in ticks {
            if tick.gap == .burst, !runs.isEmpty {
                runs[runs.count - 1].append(tick)
            } else {
                runs.append([tick])
            }
        }
        var kept: [Tick] = []
        var followsKeptRun = false
        for var run in runs {
            let isKept = run.count < Self.shortestTillBurst
            if !followsKeptRun { run[0].gap = .unknown }
            if isKept { kept += run }
            followsKeptRun = isKept
        }
        return Trip(ticks: kept)
    }
}

extension Trip {
    /// Keeps the first tick of an item that was ticked twice.
    init(_ checks: [Check]) {
        ticks = []
        var seen = Set<String>()
        var previous: Date?
        for check in checks where ticks.count < Self.mostTicks {
            guard seen.insert(check.item.key).inserted else { continue }
            let gap = previous.map { Gap(from: $0, to: check.time) } ?? .unknown
            ticks.append(Tick(item: check.item, gap: gap))
            previous = check.time
        }
    }
}

extension Gap: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        switch try reader.number(upTo: Self.longestSeconds) {
        case 0: self = .unknown
        case 1: self = .burst
        case let seconds: self = .seconds(seconds)
        }
    }

    func write(to writer: inout SnapshotWriter) {
        switch self {
        case .unknown: writer.write(0)
        case .burst: writer.write(1)
        case .seconds(let seconds): writer.write(seconds)
        }
    }
}
