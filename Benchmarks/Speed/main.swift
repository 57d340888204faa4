// Prints the CPU time that the route and the suggestions take. `make bench-speed` runs it.

import Foundation
import LarderCore

let rounds = 101

/// CPU time, which unlike the wall clock leaves out other programs' turns.
func milliseconds(of work: () -> Void) -> Double {
    let start = clock()
    work()
    return Double(clock() - start) * 1_000 / Double(CLOCKS_PER_SEC)
}

func median(_ times: [Double]) -> String {
    String(format: "%.2f ms", times.sorted()[times.count / 2])
}

/// One store after some trips, and what each job costs from there.
struct Store {
    private let title: String
    private var learner = RouteLearner()
    private let nextTrips: [[Check]]
    private let list: [Item]
    private var learning: [Double] = []
    private var reloading: [Double] = []
    private var sorting: [Double] = []

    init(of taste: Shopper.Taste, after trips: Int) {
        var shopper = Shopper(taste)
        let history = (0..<trips).map { _ in shopper.nextTrip() }
        for trip in history { learner.learn(trip: trip.map(Check.init)) }
        let bought = Set(history.joined().map(\.item))
        title = "\(taste) | \(trips) | \(bought.count) | \(bought.count(where: learner.route.knows))"
        nextTrips = (0..<rounds).map { _ in shopper.nextTrip().map(Check.init) }
        list = Array(shopper.range.prefix(100))
    }

    var row: String { "| \(title) | \(median(learning)) | \(median(reloading)) | \(median(sorting)) |" }

    /// Each round starts from the same history, as the server does from a stored snapshot.
    mutating func measure(round: Int) {
        var restored: RouteLearner?
        reloading.append(milliseconds { restored = RouteLearner(snapshot: learner.snapshot) })
        learning.append(milliseconds { restored?.learn(trip: nextTrips[round]) })
        sorting.append(milliseconds { precondition(restored?.route.sorted(list).count == list.count) })
    }
}

var stores = Shopper.Taste.allCases.flatMap { taste in
    [100, 1_000].map { Store(of: taste, after: $0) }
}
// The stores take turns, so that a busy spell on the machine slows them all alike.
for round in 0..<rounds {
    for index in stores.indices { stores[index].measure(round: round) }
}
print("| household | trips | items bought | remembered | learn a trip | save and restore | sort 100 lines |")
print("| --- | --- | --- | --- | --- | --- | --- |")
for store in stores { print(store.row) }

var shopper = Shopper(.curious)
let trips = (0..<150).map { _ in shopper.nextTrip() }
let baskets = trips.map { Basket(at: $0[0].time, keys: $0.map(\.item.key)) }
let tomorrow = trips[149][0].time + 86_400
let suggesting = (0..<rounds).map { _ in
    milliseconds { precondition(PurchaseHistory(baskets).suggestions(at: tomorrow, limit: 60).count == 60) }
}
print("\nSuggesting 60 items from 150 trips: \(median(suggesting))")
