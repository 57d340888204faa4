import Foundation

@MainActor
enum Signals {
    private static var sources: [any DispatchSourceSignal] = []

    /// Catches the signals for as long as the process lives, in place of what they would do.
    static func watch(_ numbers: [Int32]) -> AsyncStream<Int32> {
        let (stream, continuation) = AsyncStream<Int32>.makeStream()
        for number in numbers {
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { @Sendable in continuation.yield(number) }
            source.resume()
            sources.append(source)
        }
        return stream
    }
}
