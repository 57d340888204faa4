import HTTP
import Household

func syncEndpoints(pokes: Pokes, presence: Presence) -> [Endpoint] {
    [
        Endpoint("POST", "/api/sync") { call in
            var response = try await Response.json(
                call.households.sync(call.body(SyncRequest.self), as: call.device))
            response.headers["Set-Cookie"] = Credential(call.request)?.cookieHeader(answering: call.request)
            return response.compressed(for: call.request)
        },
        Endpoint("GET", "/api/events") { call in
            let stream = pokes.listen(as: call.device)
            presence.noteStream(of: call.device)
            // It may have been revoked since it showed its secret.
            try pokes.endStreamsOfLeavers(from: call.device, in: call.households)
            // The second header keeps nginx from holding events back.
            return Response(
                headers: ["Content-Type": "text/event-stream", "X-Accel-Buffering": "no"],
                body: .stream(stream))
        },
    ]
}
