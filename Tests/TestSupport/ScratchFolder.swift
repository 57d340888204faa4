import Foundation

/// A folder that is deleted along with this object.
package final class ScratchFolder: Sendable {
    package let path = NSTemporaryDirectory() + "larder-test-" + UUID().uuidString

    package init() throws {
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
    }
}
