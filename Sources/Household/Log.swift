import Foundation

/// The server's log: a line an event on standard error, with no secrets and no list contents.
package enum Log {
    package static func write(_ event: String) {
        try? FileHandle.standardError.write(contentsOf: Data("\(Date().formatted(.iso8601)) \(event)\n".utf8))
    }
}
