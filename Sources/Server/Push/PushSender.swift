import Foundation
import Household

/// Sends the queued notices as they fall due. With none queued, it sleeps until one is.
final class PushSender: @unchecked Sendable {
    // So that neither a slow service nor one household takes every turn. A device gets its notices in order.
    private static let mostAtOnce = 32
    private static let mostForHousehold = 8
    private static let mostForService = 4
    /// Due times are by the calendar, and the clock may be set during a sleep.
    private static let longestSleep: TimeInterval = 60

    /// For requests that wait for the service's answer. They take no turns from the queue.
    let direct: PushPost
    private let queued: PushPost
    private let households: Households
    private let lock = NSLock()
    private var onTheirWay: [ID<Device>: DueNotice] = [:]

    init(households: Households, site: Site) {
        let vapid = VAPID(
            households: households, contact: site.pushContact ?? PushContact(site.address.url) ?? .nobody)
        direct = PushPost(households: households, vapid: vapid, site: site, mostAtOnce: 8)
        queued = PushPost(households: households, vapid: vapid, site: site, mostAtOnce: Self.mostAtOnce)
        self.households = households
    }

    /// Runs until its task is cancelled. What was on its way then is sent again after a restart.
    func run(review: @escaping NoticeReview) async {
        let alarm = households.noticeAlarm
        var sleeper: Task<Void, any Error>?
        alarm.ring()
        for await _ in alarm.rings where !Task.isCancelled {
            sleeper?.cancel()
            let now = households.now()
            var next: Date? = now + Self.longestSleep
            do {
                try startDeliveries(dueBy: now, review: review)
                next = try households.nextNoticeTime(after: now)
            } catch {
                Log.write("The queue of notifications could not be read: \(error)")
            }
            guard let seconds = next?.timeIntervalSince(households.now()) else { continue }
            sleeper = Task {
                try await Task.sleep(for: .seconds(min(max(seconds, 0), Self.longestSleep)))
                alarm.ring()
            }
        }
        sleeper?.cancel()
    }

    /// Gives up the requests in hand.
    func stop() {
        direct.client.stop()
        queued.client.stop()
    }

    private func startDeliveries(dueBy time: Date, review: @escaping NoticeReview) throws {
        while let busy = busyRecipients(), let due = try households.firstNotice(dueBy: time, skipping: busy) {
            lock.withLock { onTheirWay[due.device.id] = due }
            Task {
                await Delivery(due: due, households: households, post: queued, review: review).run()
                lock.withLock { onTheirWay[due.device.id] = nil }
                households.noticeAlarm.ring()
            }
        }
    }

    /// Nil if everybody has to wait.
    private func busyRecipients() -> BusyRecipients? {
        let sending = lock.withLock { Array(onTheirWay.values) }
        guard sending.count < Self.mostAtOnce else { return nil }
        func those<Key: Hashable>(_ key: (DueNotice) -> Key, with limit: Int) -> [Key] {
            Dictionary(grouping: sending, by: key).filter { $0.value.count >= limit }.map(\.key)
        }
        return BusyRecipients(
            devices: sending.map(\.device.id),
            households: those({ $0.device.household }, with: Self.mostForHousehold),
            services: those({ $0.subscription.address.service }, with: Self.mostForService))
    }
}
