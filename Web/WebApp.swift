import Foundation

/// The other files of this folder, compiled into the executable.
package enum WebApp {
    /// Each file with its path below `Web/`, sorted by that.
    package static var files: [(name: String, bytes: Data)] {
        embeddedFiles.sorted { $0.key < $1.key }.map { name, contents in
            let bytes = contents.withUTF8Buffer { Data($0) }
            guard name.hasSuffix(".base64"), let decoded = Data(base64Encoded: bytes) else {
                return (name, bytes)
            }
            return (String(name.dropLast(".base64".count)), decoded)
        }
    }
}
