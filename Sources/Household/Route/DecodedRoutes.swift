import Foundation
import LarderCore
import Synchronization

/// The routes that were last read, since each new item is placed by one. They are found by their
/// snapshots' bytes, so none can be stale.
enum DecodedRoutes {
    private static let most = 16
    /// The last one used comes first.
    private static let recent = Mutex<[(snapshot: Data, route: Route)]>([])

    /// Nil if the snapshot is damaged or from another version.
    static func route(in snapshot: Data) -> Route? {
        recent.withLock { recent in
            let known = recent.firstIndex { $0.snapshot == snapshot }.map { recent.remove(at: $0).route }
            guard let route = known ?? Route(snapshot: snapshot) else { return nil }
            if recent.count == most { recent.removeLast() }
            recent.insert((snapshot, route), at: 0)
            return route
        }
    }
}
