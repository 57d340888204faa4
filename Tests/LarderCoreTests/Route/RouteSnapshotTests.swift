import Foundation
import TestSupport
import Testing

@testable import LarderCore

@Suite struct RouteSnapshotTests {
    private static let pool =
        weeklyWalk + unknownItems(6) + [Item(key: "", shelf: nil), Item(key: "milk", shelf: nil)]
    private static let oddTimes = [0, -1e9, 1e300, -1e300, .infinity, -.infinity, Double.nan]

    @Test("Any lessons give finite, distinct positions, and the same ones across restarts", arguments: 1...4)
    func arbitraryLessons(seed: Int) throws {
        var random = SeededRandom(seed: UInt64(seed))
        var (steady, restarted) = (RouteLearner(), RouteLearner())
        for _ in 0..<25 {
            let lesson = Self.anyLesson(using: &random)
            lesson(&steady)
            lesson(&restarted)
            restarted = try #require(RouteLearner(snapshot: restarted.snapshot))
            let route = try #require(Route(snapshot: restarted.route.snapshot))

            let probes = Self.pool.dropLast() + items("pears, tea, ploom")
            let positions = probes.map(steady.route.position)
            #expect(positions.allSatisfy { $0.isFinite })
            #expect(Set(positions).count == probes.count)
            #expect(probes.map(route.position) == positions)
        }
        #expect(restarted.snapshot == steady.snapshot)
    }

    @Test("A damaged snapshot is refused")
    func damage() {
        var learner = RouteLearner()
        learner.walk(weeklyWalk)
        let snapshot = learner.snapshot
        for index in stride(from: 0, to: snapshot.count, by: 401) {
            var damaged = snapshot
            damaged[index] ^= 1
            #expect(RouteLearner(snapshot: damaged) == nil)
            #expect(RouteLearner(snapshot: snapshot.prefix(index)) == nil)
        }
        #expect(Route(snapshot: snapshot) == nil)
        #expect(RouteLearner(snapshot: learner.route.snapshot) == nil)
    }

    @Test("Huge trips of ever new items stop adding to what is stored")
    func bounded() {
        var learner = RouteLearner()
        for trip in 0..<3 { learner.walk(unknownItems(5_000, prefix: "trip \(trip)"), at: .script) }
        #expect(learner.route.knownKeys.count == StoreMap.mostItems)
        #expect(learner.gives(unknownItems(Trip.mostTicks, prefix: "trip 2")))
    }

    @Test("A long history takes no more room than a shorter one")
    func longHistory() {
        var learner = RouteLearner()
        learner.walkWithSlips(Array(weeklyWalk.prefix(6)), times: 30)
        let size = learner.snapshot.count
        learner.walkWithSlips(Array(weeklyWalk.prefix(6)), times: 60)
        #expect(learner.snapshot.count < size + size / 20)
    }

    private static func anyLesson(using random: inout SeededRandom) -> (inout RouteLearner) -> Void {
        func item() -> Item { pool[.random(in: pool.indices, using: &random)] }
        func chance(_ oneIn: Int) -> Bool { Int.random(in: 0..<oneIn, using: &random) == 0 }
        if chance(3) {
            let (dragged, after, before) = (item(), chance(4) ? nil : item(), chance(4) ? nil : item())
            return { $0.learn(drag: dragged, after: after, before: before) }
        }
        let longestGap = chance(2) ? 2.0 : 500
        var seconds = 0.0
        let checks = (0..<Int.random(in: 0...20, using: &random)).map { _ in
            seconds += .random(in: 0...longestGap, using: &random)
            let time = chance(8) ? oddTimes[.random(in: oddTimes.indices, using: &random)] : seconds
            return Check(item(), at: Date(timeIntervalSince1970: time))
        }
        return { $0.learn(trip: checks) }
    }
}
