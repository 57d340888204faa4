/// The other files of this folder, compiled into the executable.
package enum WebApp {
    /// Each file's text, by its path below `Web/`.
    package static var files: [String: StaticString] { embeddedFiles }
}
