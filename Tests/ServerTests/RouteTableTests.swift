import HTTP
import Testing

@testable import Household
@testable import Server

/// Households never see each other. A new route fails here until it has a row.
struct RouteTableTests {
    enum Access {
        /// It needs no secret.
        case anyone
        /// It acts on the caller's own household.
        case own
        /// It names something, which for another household does not exist.
        case named
        /// Its path holds a secret, for which no token stands in.
        case secretAddress
    }

    static let table: [(route: String, body: String, access: Access)] = [
        ("GET /healthz", "", .anyone),
        ("POST /api/join", #"{"invite": "{store}", "name": "Eve"}"#, .anyone),
        ("POST /api/sync", #"{"cursor": "{cursor}", "journal": ["x"]}"#, .own),
        (
            "POST /api/sync",
            #"{"changes": [{"id": "c", "kind": "editItem", "args": {"id": "{line}", "name": "x"}}]}"#, .own
        ),
        ("GET /api/events", "", .own),
        ("GET /api/v1/stores", "", .own),
        ("POST /api/v1/stores", #"{"name": "x"}"#, .own),
        ("POST /api/v1/stores", #"{"name": "x", "sharesWith": "{store}"}"#, .named),
        ("GET /api/v1/stores/{store}/list", "", .named),
        ("POST /api/v1/stores/{store}/list", #"{"text": "x"}"#, .named),
        ("PUT /api/v1/stores/{store}/list/{line}/checked", #"{"checked": true}"#, .named),
        ("PUT /api/v1/stores/{store}/list/{line}/price", #"{"minor": 1, "currency": "EUR"}"#, .named),
        ("DELETE /api/v1/stores/{store}/list/{line}", "", .named),
        ("POST /api/v1/stores/{store}/finish", "", .named),
        ("PATCH /api/v1/stores/{store}", #"{"name": "x"}"#, .named),
        ("DELETE /api/v1/stores/{store}", "", .named),
        ("DELETE /api/v1/stores/{store}/route", "", .named),
        ("GET /api/v1/stores/{store}/suggestions", "", .named),
        ("POST /api/v1/voice", #"{"text": "add x"}"#, .own),
        ("GET /api/v1/voice/list", "", .own),
        ("GET /api/v1/purchases", "", .own),
        ("GET /api/v1/purchases/top", "", .own),
        ("GET /api/v1/recipes", "", .own),
        ("POST /api/v1/recipes", #"{"text": "x"}"#, .own),
        ("GET /api/v1/recipes/{recipe}", "", .named),
        ("PUT /api/v1/recipes/{recipe}", #"{"text": "x"}"#, .named),
        ("DELETE /api/v1/recipes/{recipe}", "", .named),
        ("GET /api/v1/recipes/{recipe}/file", "", .named),
        ("GET /api/v1/plan", "", .own),
        ("POST /api/v1/plan", #"{"date": "2027-02-10", "title": "x"}"#, .own),
        ("POST /api/v1/plan", #"{"date": "2027-02-10", "recipe": "{recipe}"}"#, .named),
        ("PATCH /api/v1/plan/{meal}", #"{"title": "x"}"#, .named),
        ("DELETE /api/v1/plan/{meal}", "", .named),
        ("GET /api/v1/plan/feed", "", .own),
        ("POST /api/v1/plan/feed", "", .own),
        ("DELETE /api/v1/plan/feed", "", .own),
        ("GET /api/calendar/{secret}/meals.ics", "", .secretAddress),
        ("GET /api/v1/household/time-zone", "", .own),
        ("PUT /api/v1/household/time-zone", #"{"zone": "Asia/Tokyo"}"#, .own),
        ("GET /api/v1/pantry", "", .own),
        ("POST /api/v1/pantry", #"{"text": "x"}"#, .own),
        ("PATCH /api/v1/pantry/{item}", #"{"opened": true}"#, .named),
        ("POST /api/v1/pantry/{item}/use", #"{"amount": "1"}"#, .named),
        ("POST /api/v1/pantry/{item}/finish", "", .named),
        ("GET /api/v1/stock-rules", "", .own),
        ("PATCH /api/v1/stock-rules/items/{item}", #"{"minimum": "1"}"#, .named),
        ("PATCH /api/v1/stock-rules/categories/{category}", #"{"tracked": false}"#, .own),
        ("GET /api/v1/caldav", "", .own),
        ("GET /larder.mobileconfig", "", .anyone),
        ("GET /api/v1/push", "", .own),
        ("PUT /api/v1/push", "{}", .own),
        ("DELETE /api/v1/push", "", .own),
        ("POST /api/v1/push/test", "", .own),
        ("POST /api/v1/presence", #"{"front": true}"#, .own),
        ("POST /api/v1/stores/{store}/announce", "", .named),
        ("GET /api/v1/openapi.json", "", .anyone),
        ("POST /api/v1/stores/{store}/restore", "", .named),
        ("GET /api/v1/stores/{store}/route", "", .named),
        ("GET /api/v1/stores/{store}/list/{line}", "", .named),
        ("PATCH /api/v1/stores/{store}/list/{line}", #"{"name": "x"}"#, .named),
        ("POST /api/v1/stores/{store}/list/{line}/restore", "", .named),
        ("POST /api/v1/stores/{store}/list/{line}/move", #"{"store": "{store}"}"#, .named),
        ("PUT /api/v1/stores/{store}/list/{line}/position", #"{"after": "{neighbour}"}"#, .named),
        ("PATCH /api/v1/needs/{need}", #"{"name": "x"}"#, .named),
        ("DELETE /api/v1/needs/{need}", "", .named),
        ("POST /api/v1/needs/{need}/keep-as-typed", "", .named),
        ("POST /api/v1/needs/{need}/clean-up", "", .named),
        ("GET /api/v1/items", "", .own),
        ("PATCH /api/v1/items/{item}", #"{"category": "dairy"}"#, .named),
        ("POST /api/v1/items/{item}/merge", #"{"into": "{item}"}"#, .named),
        ("POST /api/v1/items/{item}/split", "", .named),
        ("GET /api/v1/items/{item}/prices", "", .named),
        ("GET /api/v1/dismissals", "", .own),
        ("PUT /api/v1/dismissals/{item}", "", .named),
        ("DELETE /api/v1/dismissals/{item}", "", .named),
        ("POST /api/v1/recipes/{recipe}/restore", "", .named),
        ("PUT /api/v1/recipes/{recipe}/favourite", #"{"favourite": true}"#, .named),
        ("POST /api/v1/recipes/{recipe}/settle", "", .named),
        ("GET /api/v1/recipes/{recipe}/versions", "", .named),
        ("GET /api/v1/recipes/{recipe}/versions/{version}", "", .named),
        ("GET /api/v1/recipes/{recipe}/cooking", "", .named),
        ("PATCH /api/v1/recipes/{recipe}/cooking", #"{"scale": "2"}"#, .named),
        ("POST /api/v1/recipes/{recipe}/cooking/finish", "", .named),
        ("GET /api/v1/recipes/{recipe}/stock", "", .named),
        ("POST /api/v1/recipes/{recipe}/take-out", "", .named),
        ("POST /api/v1/stores/{store}/recipes/{recipe}", "", .named),
        ("DELETE /api/v1/stores/{store}/recipes/{recipe}", "", .named),
        ("GET /api/v1/timers", "", .own),
        ("POST /api/v1/timers", #"{"seconds": 1}"#, .own),
        ("POST /api/v1/timers", #"{"seconds": 1, "recipe": "{recipe}"}"#, .named),
        ("PATCH /api/v1/timers/{timer}", "{}", .named),
        ("DELETE /api/v1/timers/{timer}", "", .named),
        ("POST /api/v1/timers/{timer}/restore", "", .named),
        ("POST /api/v1/plan/{meal}/restore", "", .named),
        ("POST /api/v1/repeat-week", #"{"source": "2027-02-08", "target": "2027-02-15"}"#, .own),
        ("GET /api/v1/missing", "", .own),
        ("POST /api/v1/missing", #"{"store": "{store}"}"#, .named),
        ("GET /api/v1/ideas", "", .own),
        ("POST /api/v1/pantry/{item}/add", "", .named),
        ("GET /api/v1/pantry/{item}/history", "", .named),
        ("POST /api/v1/pantry/{item}/undo", "{}", .named),
        ("GET /api/v1/me", "", .own),
        ("PATCH /api/v1/me", #"{"name": "x"}"#, .own),
        ("GET /api/v1/household/settings", "", .own),
        ("PATCH /api/v1/household/settings", #"{"currency": "EUR"}"#, .own),
        ("GET /api/v1/export", "", .own),
        ("POST /api/v1/previews", "Egg\n\n1 egg\n\nBoil it.", .own),
        ("POST /api/v1/previews/lines", #"{"lines": [{"kind": "title", "text": "x"}]}"#, .own),
        ("POST /api/v1/previews/layout", #"{"text": "x"}"#, .own),
        ("POST /api/v1/previews/list", "x", .own),
        ("POST /api/v1/photos", "", .own),
        ("GET /api/v1/photos/{photo}", "", .named),
        ("GET /api/v1/barcodes", "", .own),
        ("GET /api/v1/barcodes/{code}", "", .named),
        ("PUT /api/v1/barcodes/{code}", #"{"name": "x"}"#, .own),
        ("DELETE /api/v1/barcodes/{code}", "", .named),
        ("POST /api/v1/barcodes/{code}/lookup", "", .own),
        ("POST /api/v1/scans", "", .own),
        ("POST /api/v1/imports", "", .own),
        ("GET /api/v1/imports", "", .own),
        ("GET /api/v1/imports/{import}", "", .named),
        ("DELETE /api/v1/imports/{import}", "", .named),
        ("GET /api/v1/household", "", .own),
        ("POST /api/v1/household/leave", "", .own),
        ("POST /api/v1/invites", "{}", .own),
        ("POST /api/v1/tokens", #"{"name": "x"}"#, .own),
        ("DELETE /api/v1/devices/{device}", "", .named),
    ]

    @Test func everyRouteIsInTheTable() throws {
        let routes = try TestServer().router.endpoints.map { "\($0.method) \($0.path)" }
        let assets = assetEndpoints.map { "GET \($0.path)" }
        #expect(Set(routes).subtracting(assets) == Set(Self.table.map(\.route)))
        #expect(!assets.contains { $0.hasPrefix("GET /api") })
    }

    @Test(arguments: table.indices)
    func aStrangerGetsNothingAndChangesNothing(row: Int) async throws {
        let server = try TestServer()
        let (owner, stranger) = try await (server.token(), server.token())
        let store = try await #require(
            server.call("POST /api/v1/stores", #"{"name": "Private"}"#, token: owner)["id"])
        // Any household may name the same code, so it is no secret.
        let code = "96385074"
        _ = await server.call("PUT /api/v1/barcodes/\(code)", #"{"name": "Private"}"#, token: owner)
        _ = await server.call("POST /api/v1/pantry", #"{"text": "Private"}"#, token: owner)
        let item = KnownItem.id(of: "Private").rawValue
        _ = await server.call("PATCH /api/v1/stock-rules/items/\(item)", #"{"tracked": true}"#, token: owner)
        let named = Self.table[row].route + Self.table[row].body
        /// Only for the rows that name it.
        func made(_ name: String, by route: String, _ body: String) async -> String? {
            named.contains("{\(name)}") ? await server.call(route, body, token: owner)["id"] : "{\(name)}"
        }
        let line = await server.call(
            "POST /api/v1/stores/\(store)/list", #"{"text": "Private"}"#, token: owner)
        let recipe = await server.call("POST /api/v1/recipes", #"{"text": "Private"}"#, token: owner)
        let ids = await [
            "item": item,
            "store": store,
            "line": line["id"],
            "need": line["id"],
            "neighbour": made("neighbour", by: "POST /api/v1/stores/\(store)/list", #"{"text": "Leeks"}"#),
            "timer": made("timer", by: "POST /api/v1/timers", #"{"name": "Private", "seconds": 60}"#),
            "version": recipe["revision"],
            "device": server.call("POST /api/v1/tokens", #"{"name": "Private"}"#, token: owner)["id"],
            "recipe": recipe["id"],
            "meal": server.call(
                "POST /api/v1/plan", #"{"date": "2027-02-10", "title": "Private"}"#, token: owner)["id"],
            "photo": Self.table[row].route.contains("{photo}") ? server.addPhoto(token: owner) : "{photo}",
            // An empty file, which changes nothing.
            "import": Self.table[row].route.contains("{import}")
                ? server.call("POST /api/v1/imports", "", token: owner)["id"] : "{import}",
            "cursor": server.call("POST /api/sync", "{}", token: owner)["cursor"],
        ]
        func filled(_ text: String) -> String {
            ids.reduce(text.replacing("{code}", with: code).replacing("{category}", with: "dairy")) {
                $0.replacing("{\($1.key)}", with: $1.value!)
            }
        }
        let (route, body, access) = (
            filled(Self.table[row].route), filled(Self.table[row].body), Self.table[row].access
        )

        let without = await server.call(route, body)
        let wrong = await server.call(route, body, token: "wrong")
        let other = await server.call(route, body, token: stranger)
        if access == .own || access == .named { #expect(without.status == 401 && wrong.status == 401) }
        #expect((other.status == 404) == (access == .named || access == .secretAddress))
        for answer in [without, wrong, other] {
            #expect(
                !answer.text.contains("Private")
                    && !ids.values.contains { $0!.first != "{" && answer.text.contains($0!) })
        }
        if !route.hasPrefix("GET") {
            let forged = ["Cookie": "larder=\(owner)", "Host": "larder.test", "Origin": "https://other.test"]
            #expect(await server.call(route, body, headers: forged)["code"] == "cross_site")
        }
        #expect(await server.call("POST /api/sync", "{}", token: owner)["cursor"] == ids["cursor"])
        if access == .named { #expect(await server.call(route, body, token: owner).status == 200) }
    }
}
