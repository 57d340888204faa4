import Foundation
import HTTP
import OpenAPI

/// Made on the first request, so a server that nobody asks holds none of it.
private let document = Result { () -> (plain: Response, gzipped: Response) in
    var plain = Response.json(encoded: try OpenAPI.document())
    plain.headers["Vary"] = "Accept-Encoding"
    return (plain, plain.gzipped(.usual))
}

let documentEndpoint = Endpoint.unauthenticated("GET", "/api/v1/openapi.json") { request in
    try request.acceptsGzip ? document.get().gzipped : document.get().plain
}
