/// The limits that a refusal names.
enum PreviewLimit {
    static let mostPageBytes = 10 << 20
    static let mostRedirects = 5
}
