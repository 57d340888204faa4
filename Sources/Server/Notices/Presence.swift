import Foundation
import Household

/// Which devices have the app in front. It holds only those that have said so in the last few minutes.
final class Presence: @unchecked Sendable {
    private struct Word {
        enum Claim {
            case away
            /// It has no event stream to go by.
            case front
            /// It holds an event stream, which the app closes when it is hidden.
            case frontWhileListening
        }

        var claim: Claim
        /// When it last said that it was in front, or that it had been until then.
        let at: Date
    }

    /// The app repeats itself every 30 seconds, so one may be lost.
    static let lapse: TimeInterval = 75
    /// Longer than any notice waits between two reviews.
    private static let memory: TimeInterval = 15 * 60

    private let pokes: Pokes
    private let now: @Sendable () -> Date
    private let lock = NSLock()
    private var words: [ID<Device>: Word] = [:]

    init(pokes: Pokes, now: @escaping @Sendable () -> Date) {
        (self.pokes, self.now) = (pokes, now)
    }

    func note(_ device: Device, isInFront: Bool) {
        let now = now()
        // Under the lock, so that a stream which opens meanwhile is not missed.
        lock.withLock {
            if isInFront {
                words[device.id] = Word(
                    claim: pokes.isHeard(by: device) ? .frontWhileListening : .front, at: now)
            } else if let word = words[device.id], word.claim != .away {
                // A phone that was frozen as it locked may say this only on waking.
                let isTimely = now.timeIntervalSince(word.at) < Self.lapse
                words[device.id] = Word(claim: .away, at: isTimely ? now : word.at)
            }
        }
    }

    func noteStream(of device: Device) {
        lock.withLock {
            if words[device.id]?.claim == .front { words[device.id]?.claim = .frontWhileListening }
        }
    }

    func attention(of device: Device) -> Attention {
        guard let word = lock.withLock({ words[device.id] }) else { return Attention() }
        let isFresh = abs(now().timeIntervalSince(word.at)) < Self.lapse
        let isInFront =
            switch word.claim {
            case .away: false
            case .front: isFresh
            case .frontWhileListening: isFresh && pokes.isHeard(by: device)
            }
        // Only writing to a stream shows that it has closed, so this is for the next time of asking.
        if isInFront { pokes.ping(device) }
        return Attention(isInFront: isInFront, lastInFront: word.at)
    }

    func forgetOld() {
        let now = now()
        lock.withLock { words = words.filter { abs(now.timeIntervalSince($0.value.at)) < Self.memory } }
    }
}
