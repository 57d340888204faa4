/// The Markdown files of this folder, compiled into the executable. They are the guide in the app.
package enum GuideText {
    /// By file name.
    package static var files: [String: String] { embeddedFiles.mapValues { "\($0)" } }
}
