import Foundation

/// What is to become of a request's body. A limit is in bytes.
package enum Reception {
    case inMemory(limit: Int)
    case streamed(into: any BodySink, limit: Int)
    /// The body is not waited for.
    case refused(Response)
}

/// Takes a body piece by piece, in order. It is let go when its request ends, however that happens.
package protocol BodySink: AnyObject, Sendable {
    func add(_ piece: Data)
}
