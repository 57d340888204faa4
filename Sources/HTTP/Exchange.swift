import CMicroHTTPD
import Foundation

/// One request and its response. libmicrohttpd calls `advance` for the head, for each piece of the body,
/// at the body's end, and again after the connection has been resumed.
final class Exchange: @unchecked Sendable {
    private enum State {
        /// `room` is how many more bytes the body may have.
        case receiving(room: Int)
        /// The body passed the limit, and is being counted and dropped: no answer can be sent before its end.
        case discarding(bytes: Int)
        case responding
        case ready(Response)
        case sent(Response)
    }

    /// How much of a refused body is read before the client is hung up on.
    private static let mostDiscarded = 64 * 1024 * 1024

    private let connection: OpaquePointer
    private let responder: any Responder
    private let suspensions: Suspensions
    private var request: Request
    /// Guards the state between the connection's thread and the task that responds.
    private let lock = NSLock()
    private var state = State.receiving(room: 0)

    init(_ head: Request, on connection: OpaquePointer, responder: any Responder, suspensions: Suspensions) {
        self.connection = connection
        self.responder = responder
        self.suspensions = suspensions
        request = head
    }

    /// Refuses a body that is announced as too large without waiting for it.
    func begin() -> MHD_Result {
        let limit: Int
        switch responder.reception(for: request) {
        case .inMemory(let most): limit = most
        case .streamed(let sink, let most): (request.sink, limit) = (sink, most)
        case .refused(let response): return refuse(with: response)
        }
        if let length = request.header("Content-Length").flatMap(UInt64.init), length > limit {
            return refuse(with: responder.refuseBody(of: request))
        }
        lock.withLock { state = .receiving(room: limit) }
        return .YES
    }

    private func refuse(with response: Response) -> MHD_Result {
        request.sink = nil
        Lingering.drain(larder_connection_socket(connection))
        return lock.withLock { send(response) }
    }

    func advance(with piece: UnsafeRawBufferPointer) -> MHD_Result {
        lock.withLock {
            switch state {
            case .receiving where piece.isEmpty:
                return respond()
            case .receiving(let room) where piece.count <= room:
                if let sink = request.sink {
                    sink.add(Data(piece))
                } else {
                    request.body.append(contentsOf: piece)
                }
                state = .receiving(room: room - piece.count)
            case .receiving:
                (request.body, request.sink) = (Data(), nil)
                state = .discarding(bytes: piece.count)
            case .discarding where piece.isEmpty:
                return send(responder.refuseBody(of: request))
            case .discarding(let bytes):
                guard bytes < Self.mostDiscarded else { return .NO }
                state = .discarding(bytes: bytes + piece.count)
            case .ready(let response):
                return send(response)
            case .responding, .sent:
                break
            }
            return .YES
        }
    }

    /// The response has gone out, or the client has left.
    func complete() {
        lock.withLock {
            switch state {
            case .ready(let response), .sent(let response):
                guard case .stream(let stream) = response.body else { return }
                stream.end()
                suspensions.forget(stream)
            case .receiving, .discarding, .responding:
                break
            }
        }
    }

    private func respond() -> MHD_Result {
        guard suspensions.beginTask() else { return .NO }
        state = .responding
        MHD_suspend_connection(connection)
        Task { [request] in
            let response = await responder.respond(to: request)
            lock.withLock { state = .ready(response) }
            MHD_resume_connection(connection)
            suspensions.endTask()
        }
        // The task has it now.
        request.sink = nil
        return .YES
    }

    private func send(_ response: Response) -> MHD_Result {
        state = .sent(response)
        guard let queued = makeResponse(response.body) else { return .NO }
        defer { MHD_destroy_response(queued) }
        // libmicrohttpd refuses a header that holds a line break.
        for (name, value) in response.headers { MHD_add_response_header(queued, name, value) }
        return MHD_queue_response(connection, UInt32(clamping: response.status), queued)
    }

    private func makeResponse(_ body: Response.Body) -> OpaquePointer? {
        switch body {
        case .bytes(let bytes):
            return bytes.withUnsafeBytes { larder_copied_response($0.baseAddress, $0.count) }
        case .file(let file, let size):
            // libmicrohttpd closes the descriptor that it is given.
            let descriptor = fcntl(file.fileDescriptor, F_DUPFD_CLOEXEC, 0)
            guard descriptor >= 0 else { return nil }
            let response = MHD_create_response_from_fd64(UInt64(clamping: size), descriptor)
            if response == nil { close(descriptor) }
            return response
        case .stream(let stream):
            suspensions.track(stream)
            let source = Unmanaged.passRetained(StreamSource(stream: stream, connection: connection))
            return MHD_create_response_from_callback(
                UInt64.max, 256,
                { context, _, buffer, size in
                    guard let context else { return -1 }
                    let source = Unmanaged<StreamSource>.fromOpaque(context).takeUnretainedValue()
                    return source.stream.read(into: .init(start: buffer, count: size), for: source.connection)
                },
                source.toOpaque(),
                { context in context.map { Unmanaged<StreamSource>.fromOpaque($0) }?.release() })
        }
    }
}

/// What the callback of a streamed response needs, behind one pointer.
private final class StreamSource {
    let stream: ResponseStream
    let connection: OpaquePointer

    init(stream: ResponseStream, connection: OpaquePointer) {
        self.stream = stream
        self.connection = connection
    }
}
