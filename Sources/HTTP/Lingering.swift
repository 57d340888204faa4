import Foundation

/// Closing a socket that has unread bytes resets it, and a client that is still sending then never sees
/// why it was refused. So the rest is read and dropped for a moment.
enum Lingering {
    private static let seconds = 5.0
    private static let queue = DispatchQueue(label: "http-lingering")

    /// Keeps the socket open through a copy of its own, until the client has finished or time is up.
    static func drain(_ socket: Int32) {
        let copy = fcntl(socket, F_DUPFD_CLOEXEC, 0)
        guard copy >= 0 else { return }
        queue.async {
            let source = DispatchSource.makeReadSource(fileDescriptor: copy, queue: queue)
            source.setEventHandler {
                let count = withUnsafeTemporaryAllocation(byteCount: 64 * 1024, alignment: 1) {
                    recv(copy, $0.baseAddress, $0.count, Int32(MSG_DONTWAIT))
                }
                if count == 0 || (count < 0 && errno != EAGAIN) { source.cancel() }
            }
            source.setCancelHandler { close(copy) }
            source.resume()
            queue.asyncAfter(deadline: .now() + seconds, execute: DispatchWorkItem { source.cancel() })
        }
    }
}
