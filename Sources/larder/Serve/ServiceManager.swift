import Foundation

/// systemd, where it has started the server and waits to hear that it is ready.
struct ServiceManager {
    private let socketName: String

    init?() {
        guard let name = Environment["NOTIFY_SOCKET"] else { return nil }
        socketName = name
    }

    /// Ends `systemctl start`, so that whatever follows it finds the server listening.
    func reportReady() throws(POSIXError) {
        var address = sockaddr_un()
        address.sun_family = sa_family_t(AF_UNIX)
        // A name that starts with @ is abstract: it starts with a zero byte, and does not end in one.
        let name = socketName.hasPrefix("@") ? [0] + socketName.utf8.dropFirst() : Array(socketName.utf8)
        guard name.count < MemoryLayout.size(ofValue: address.sun_path) else {
            throw POSIXError(.ENAMETOOLONG)
        }
        withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: name) }
        let length = socklen_t(MemoryLayout<sa_family_t>.size + name.count)

        let sender = socket(AF_UNIX, Int32(SOCK_DGRAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        defer { close(sender) }
        let message = "READY=1"
        let sent = withUnsafePointer(to: address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                sendto(sender, message, message.utf8.count, 0, $0, length)
            }
        }
        guard sent >= 0 else { throw POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO) }
    }
}
