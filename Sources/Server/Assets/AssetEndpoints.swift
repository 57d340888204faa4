import HTTP

/// The web app's files, each at its path, and its one page at every address that the app has.
let assetEndpoints: [Endpoint] =
    Release.pages.map { endpoint($0, serving: "/") }
    + (Release.paths.filter { $0 != "/" } + [Release.listing]).map { endpoint($0, serving: $0) }

private func endpoint(_ path: String, serving file: String) -> Endpoint {
    .unauthenticated("GET", path) { request in
        try Release.current.get().asset(at: file, of: request.argument("release")).response(to: request)
    }
}
