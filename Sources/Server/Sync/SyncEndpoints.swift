import HTTP
import Household

func syncEndpoints(pokes: Pokes) -> [Endpoint] {
    [
        Endpoint("POST", "/api/sync") { call in
            var response = try await Response.json(
                call.households.sync(call.body(SyncRequest.self), as: call.device))
            response.headers["Set-Cookie"] = call.credential.cookieHeader(answering: call.request)
            return response
        },
        Endpoint("GET", "/api/events") { call in
            // The second header keeps nginx from holding events back.
            Response(
                headers: ["Content-Type": "text/event-stream", "X-Accel-Buffering": "no"],
                body: .stream(pokes.listen(as: call.device)))
        },
    ]
}
