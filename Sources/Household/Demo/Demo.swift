import Foundation
import LarderCore
import Synchronization

/// Stocks a new data folder with a household that has shopped for months. It makes the changes that
/// phones would have made, on a clock that it sets back.
package final class Demo: Sendable {
    private final class Clock: Sendable {
        let time: Mutex<Date>

        init(_ time: Date) {
            self.time = Mutex(time)
        }
    }

    private static let day: TimeInterval = 24 * 60 * 60
    private static let betweenTicks: TimeInterval = 40

    private let clock: Clock
    private let households: Households
    private let today: Date

    package static func stock(_ folder: DataFolder, on today: Date) async throws {
        let demo = try Demo(in: folder, on: today)
        defer { demo.households.close() }
        let (alex, robin) = try await (demo.member(named: "Alex"), demo.member(named: "Robin"))
        for (index, plan) in DemoStore.all.enumerated() {
            let store = try await demo.open(plan, isFirst: index == 0, as: alex)
            for trip in 0..<plan.trips { try await demo.shop(trip, of: plan, in: store, as: alex) }
            try await demo.list(plan, in: store, as: alex, and: robin)
        }
        try await demo.households.write(as: robin) {
            // Codes that begin with 2 are for shops' own use, so this one is no real product's.
            try $0.apply(NameBarcode(ProductCode(typed: "20000004"), name: "Oats", amount: "500 g"))
        }
        for (index, recipe) in DemoRecipe.all.enumerated() {
            try await demo.write(recipe, daysAgo: 3 + 9 * index, as: index % 3 == 0 ? robin : alex)
        }
        demo.clock.time.withLock { $0 = today }
        try await demo.households.write(as: alex) {
            try DemoMeal.plan(in: $0)
            try DemoStock.fill(in: $0)
        }
    }

    private init(in folder: DataFolder, on today: Date) throws {
        self.today = today
        clock = Clock(today)
        households = try Households(in: folder, now: { [clock] in clock.time.withLock { $0 } })
    }

    private func member(named name: String) async throws -> Device {
        let secret = try await households.makeToken(named: name, in: .first)
        guard let device = try households.device(with: secret) else { throw CocoaError(.fileReadUnknown) }
        return device
    }

    /// The first takes the place of the store that every new household has.
    private func open(_ plan: DemoStore, isFirst: Bool, as device: Device) async throws -> ID<Store> {
        try await households.write(as: device) { transaction in
            if isFirst, let first = try transaction.records.openStores().first {
                try transaction.apply(EditStore(id: first.id, name: plan.name, ordering: nil))
                return first.id
            }
            let id = ID<Store>.random()
            try transaction.apply(AddStore(id: id, name: plan.name, list: .random()))
            return id
        }
    }

    private func shop(_ trip: Int, of plan: DemoStore, in id: ID<Store>, as device: Device) async throws {
        let tripsAgo = plan.trips - trip
        clock.time.withLock { $0 = today - Double(tripsAgo * plan.daysBetweenTrips - 1) * Self.day }
        try await households.write(as: device) { transaction in
            let store = try transaction.records.store(id)
            for (index, good) in plan.goods.enumerated() where (trip + index) % good.period == 0 {
                let line = try transaction.add(good.text, to: store)
                let time = transaction.now - Double(plan.goods.count - index) * Self.betweenTicks
                if let cents = good.cents, let dollars = Currency(rawValue: "USD") {
                    // Prices creep up, with an offer now and then.
                    let percent = 101 - tripsAgo - ((trip + index) % 5 == 0 && tripsAgo > 1 ? 12 : 0)
                    try transaction.apply(
                        SetPrice(cents * percent / 100, dollars, for: line, in: id, at: time))
                }
                try transaction.apply(CheckOff(line.needs, in: id, at: time))
            }
            try transaction.finishTrip(in: store)
        }
    }

    private func write(_ recipe: DemoRecipe, daysAgo: Int, as device: Device) async throws {
        clock.time.withLock { $0 = today - Double(daysAgo) * Self.day }
        try await households.write(as: device) { transaction in
            let id = try transaction.saveRecipe(.random(), text: recipe.text, base: nil).recipe.id
            if recipe.text == DemoRecipe.favourite.text {
                try transaction.apply(FavourRecipe(id: id, favourite: true))
            }
        }
    }

    private func list(_ plan: DemoStore, in id: ID<Store>, as shopper: Device, and other: Device) async throws
    {
        clock.time.withLock { $0 = today }
        try await households.write { write in
            let (own, others) = try (write.transaction(as: shopper), write.transaction(as: other))
            // Most lines have no author, as one's own show none.
            let server = write.transaction(in: shopper.household)
            let store = try own.records.store(id)
            for good in plan.goods {
                switch good.today {
                case .absent: break
                case .ticked:
                    try own.apply(CheckOff(server.add(good.text, to: store).needs, in: id, at: own.now))
                case .needed(let note): try (note == nil ? server : own).add(good.text, note: note, to: store)
                case .neededTwice(let more):
                    try own.add(good.text, to: store)
                    try others.add(more, to: store)
                }
            }
        }
    }
}

extension Transaction {
    @discardableResult
    fileprivate func add(_ text: String, note: String? = nil, to store: Store) throws -> Line {
        let addition = AddItem(id: .random(), store: store.id, text: text, note: note)
        try apply(addition)
        return try records.line(addition.id, in: store)
    }
}
