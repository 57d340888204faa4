extension Larder {
    /// The packages take it from `larder --version`.
    static let version = "1.0.0"
    static let releaseDate = "2026-12-31"
}
