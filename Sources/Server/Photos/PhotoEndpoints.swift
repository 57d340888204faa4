import Foundation
import HTTP
import Household
import LarderCore

let photoEndpoints: [Endpoint] = [
    Endpoint("POST", "/api/v1/photos") { call in
        let source: Photo.Source =
            (call.request.sink as? PhotoUpload).map { .upload($0) } ?? .bytes(call.request.body)
        return try await .json([
            "id": call.households.addPhoto(source, to: call.device.household, by: call.device)
        ])
    }
    .streamingBody(atMost: Photo.mostBytes, or: .photoTooLarge) {
        try $0.households.beginUpload(for: $0.device)
    },

    Endpoint("GET", "/api/v1/photos/{photo}") { call in
        guard let size = Photo.Size(rawValue: call.request.argument("size") ?? "large") else {
            throw Problem(
                code: "invalid_size", cause: "A photo has no size of that name.",
                remedy: "Ask for size=small, size=medium or size=large.")
        }
        let bytes = try call.households.photo(call.id("photo", or: .unknownPhoto), size, for: call.device)
        return Response(
            headers: [
                "Content-Type": "image/jpeg",
                "Cache-Control": "private, max-age=31536000, immutable",
                // So that a browser's copy is of no use once it has signed out.
                "Vary": "Cookie, Authorization",
                // The cookie also goes along from a page on another port of this host.
                "Cross-Origin-Resource-Policy": "same-origin",
            ], body: .bytes(bytes))
    },
]

extension PhotoUpload: BodySink {}
