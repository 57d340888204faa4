import Foundation
import HTTP
import Household

/// The open event streams. A poke carries no data: it only says "sync now".
final class Pokes: @unchecked Sendable {
    private struct Listener {
        let device: ID<Device>
        let stream: ResponseStream
    }

    private static let poke = "event: poke\ndata:\n\n"
    private static let ping = "event: ping\ndata:\n\n"
    /// A phone that loses its signal leaves a stream behind that looks open, so the oldest gives way.
    private static let streamsPerDevice = 8

    private let lock = NSLock()
    private var listeners: [HouseholdID: [Listener]] = [:]

    /// It starts with a poke, for whatever happened while the device was not listening.
    func listen(as device: Device) -> ResponseStream {
        let stream = ResponseStream()
        stream.send("retry: 1000\n" + Self.poke)
        lock.withLock {
            let others = listeners[device.household, default: []].filter(\.stream.isOpen)
            for old in others.filter({ $0.device == device.id }).dropLast(Self.streamsPerDevice - 1) {
                old.stream.end()
            }
            listeners[device.household] = others + [Listener(device: device.id, stream: stream)]
        }
        return stream
    }

    /// Ends the streams of the devices that are no longer in the household that `device` was in. A last
    /// poke makes them find out at once.
    func endStreamsOfLeavers(from device: Device, in households: Households) throws {
        let streams = lock.withLock { listeners[device.household] ?? [] }
        let staying = Set(try households.read(as: device) { try $0.devices().map(\.id) })
        for listener in streams where !staying.contains(listener.device) {
            listener.stream.send(Self.poke)
            listener.stream.end()
        }
    }

    func poke(_ household: HouseholdID) {
        for listener in lock.withLock({ listeners[household] ?? [] }) { listener.stream.send(Self.poke) }
    }

    func pokeAll() {
        sendToAll(Self.poke)
    }

    /// Keeps proxies from closing quiet streams, and finds those whose client has left.
    func ping() {
        sendToAll(Self.ping)
    }

    func ping(_ device: Device) {
        for stream in streams(of: device) { stream.send(Self.ping) }
    }

    /// Whether it has a stream that is not known to have closed.
    func isHeard(by device: Device) -> Bool {
        streams(of: device).contains(where: \.isOpen)
    }

    private func streams(of device: Device) -> [ResponseStream] {
        lock.withLock { listeners[device.household] ?? [] }.filter { $0.device == device.id }.map(\.stream)
    }

    private func sendToAll(_ event: String) {
        let open = lock.withLock {
            listeners = listeners.mapValues { $0.filter(\.stream.isOpen) }.filter { !$0.value.isEmpty }
            return listeners.values.joined()
        }
        for listener in open { listener.stream.send(event) }
    }
}
