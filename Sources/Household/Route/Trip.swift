import Foundation
import LarderCore
import SQLite

/// One device's ticks in one store, in sequence.
struct Trip {
    enum State: String, Storable {
        case open
        /// Ended by time or by someone else, so ticks that were on their way may still join it.
        case paused
        /// Its shopper said so, or has started another.
        case finished

        var takesMoreTicks: Bool {
            switch self {
            case .open, .paused: true
            case .finished: false
            }
        }
    }

    /// What tells the order of its ticks.
    enum Order: String, Storable {
        /// A phone's outbox is in the order of the taps, even if its clock is set back meanwhile.
        case arrival
        /// A program may send its ticks later and in any order, with their times.
        case clock
    }

    static let idleTime: TimeInterval = 45 * 60

    let id: ID<Trip>
    let store: ID<Store>
    let member: ID<Member>
    let state: State
    /// By the device's clock.
    let lastTick: Date
    /// The version at which the route took it in, if it has.
    let learned: Int?
    /// Whose own route that was.
    let owner: ID<Member>?

    /// Every household's open trips that the server has heard nothing of for `idleTime`.
    static func idle(in database: Connection, at now: Date) throws -> [(HouseholdID, ID<Trip>)] {
        try database.fetchAll(
            "SELECT household, id FROM trip INDEXED BY trip_open WHERE state = 'open' AND heard_at <= \(now - idleTime)"
        ) { try ($0.next(), $0.next()) }
    }
}

/// The server's own change, so that a trip is learned even if nobody says "Done".
struct EndIdleTrip: Change {
    static let kind = "endIdleTrip"
    let id: ID<Trip>

    func perform(in transaction: Transaction) throws -> Outcome {
        let stillIdle: SQL = "id = \(id) AND heard_at <= \(transaction.now - Trip.idleTime)"
        for trip in try transaction.openTrips(where: stillIdle) { try transaction.end(trip, as: .paused) }
        return .applied
    }
}

extension Records {
    func lastTrip(of device: ID<Device>?, in store: ID<Store>) throws -> Trip? {
        try trips(
            "WHERE household = \(household) AND store = \(store) AND device = \(device) ORDER BY created DESC LIMIT 1"
        ).first
    }

    fileprivate func trips(_ selection: SQL) throws -> [Trip] {
        try database.fetchAll(
            "SELECT id, store, member, state, last_tick_at, learned, owner FROM trip \(selection)"
        ) {
            try Trip(
                id: $0.next(), store: $0.next(), member: $0.next(), state: $0.next(), lastTick: $0.next(),
                learned: $0.next(), owner: $0.next())
        }
    }

    func storesThatTicked(_ need: ID<Need>) throws -> [ID<Store>] {
        try database.fetchAll(
            ID<Store>.self,
            """
            SELECT store FROM tick INDEXED BY tick_by_need CROSS JOIN trip ON trip.household = tick.household AND trip.id = tick.trip
            WHERE tick.household = \(household) AND need = \(need)
            """)
    }
}

extension Transaction {
    func recordTick(of need: ID<Need>, in store: ID<Store>, at time: Date) throws {
        guard let device else { return }
        let trip = try trip(of: device, in: store, at: time)
        try database.execute(
            """
            UPDATE trip SET state = 'open', last_tick_at = \(time), heard_at = \(now)
            WHERE household = \(household) AND id = \(trip)
            """)
        let id = tickID(of: need, on: trip)
        try database.execute(
            "REPLACE INTO tick VALUES (\(household), \(id), \(version), \(trip), \(need), \(time))")
    }

    /// Takes a need's tick out of its trip, if that trip is still fresh.
    func takeBackTick(of need: ID<Need>) throws {
        guard let trip = try reopenTrip(of: need) else { return }
        try database.execute(
            "DELETE FROM tick WHERE household = \(household) AND id = \(tickID(of: need, on: trip))")
    }

    /// Opens the trip on which a need was last ticked, so that it is learned afresh when it next ends.
    /// An older trip is left as it is: unticking last week's list to use it again corrects nothing.
    @discardableResult
    func reopenTrip(of need: ID<Need>) throws -> ID<Trip>? {
        try database.fetchOne(
            ID<Trip>.self,
            """
            UPDATE trip SET state = 'open', heard_at = \(now)
            WHERE household = \(household) AND heard_at > \(now - Trip.idleTime) AND id = (
                SELECT trip FROM tick INDEXED BY tick_by_need WHERE household = \(household) AND need = \(need)
                ORDER BY created DESC LIMIT 1)
            RETURNING id
            """)
    }

    /// Ends this device's trip in the store, and every other that has no ticked line left.
    func finishTrips(in store: ID<Store>) throws {
        for trip in try openTrips() where try !hasTickedLines(trip) { try end(trip, as: .paused) }
        try finishOwnTrips(in: store)
    }

    fileprivate func end(_ trip: Trip, as state: Trip.State) throws {
        try database.execute(
            "UPDATE trip SET state = \(state) WHERE household = \(household) AND id = \(trip.id)")
        if trip.state == .open { try learn(trip) }
    }

    fileprivate func openTrips(where condition: SQL = "true") throws -> [Trip] {
        try records.trips(
            "INDEXED BY trip_open WHERE household = \(household) AND state = 'open' AND \(condition) ORDER BY created"
        )
    }

    /// The trip that a tick at this time continues, or else a new one.
    private func trip(of device: Device, in store: ID<Store>, at time: Date) throws -> ID<Trip> {
        if let last = try records.lastTrip(of: device.id, in: store), last.state.takesMoreTicks,
            abs(time.timeIntervalSince(last.lastTick)) < Trip.idleTime
        {
            return last.id
        }
        try finishOwnTrips(in: store)
        let id = ID<Trip>.random()
        try database.execute(
            """
            INSERT INTO trip VALUES (\(household), \(id), \(version), \(store), \(device.id), \(device.member),
                'open', \(device.kind == .browser ? Trip.Order.arrival : .clock), \(time), \(now), NULL, NULL)
            """)
        return id
    }

    private func finishOwnTrips(in store: ID<Store>) throws {
        for trip in try openTrips(where: "store = \(store) AND device = \(device?.id)") {
            try end(trip, as: .finished)
        }
        if let last = try records.lastTrip(of: device?.id, in: store) { try end(last, as: .finished) }
    }

    private func tickID(of need: ID<Need>, on trip: ID<Trip>) -> String {
        "\(trip.rawValue)/\(need.rawValue)"
    }

    private func hasTickedLines(_ trip: Trip) throws -> Bool {
        try database.fetchOne(
            Int.self,
            """
            SELECT 1 FROM tick INDEXED BY tick_by_trip CROSS JOIN need ON need.household = tick.household AND need.id = tick.need
            WHERE tick.household = \(household) AND trip = \(trip.id) AND state = 'checked' LIMIT 1
            """) != nil
    }
}
