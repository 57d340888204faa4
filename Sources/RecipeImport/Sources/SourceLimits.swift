/// How much one import may unpack, all its nested archives together.
struct SourceLimits {
    var unpackedBytes: Int
    var entries = 50_000

    static let files = SourceLimits(unpackedBytes: 4_000_000_000)
    /// Where every recipe and photo is held at once.
    static let memory = SourceLimits(unpackedBytes: 50_000_000, entries: 1000)

    /// A gzipped tar of zips of zips of gzipped recipes, and no more.
    static let depth = 5
    static let pathBytes = 1024
    static let pageBytes = 10 << 20
    static let photoBytes = 50 << 20
    /// JSON or text with many recipes, or Paprika's with its photos inside.
    static let documentBytes = 25_000_000
    /// Each value takes far more memory than its text does.
    static let jsonValues = 500_000

    static func inWords(_ bytes: Int) -> String {
        if bytes.isMultiple(of: 1 << 20) { return "\(bytes >> 20) MB" }
        return bytes >= 1_000_000_000 ? "\(bytes / 1_000_000_000) GB" : "\(bytes / 1_000_000) MB"
    }
}
