import Foundation
import HTTP
import Testing

struct PantryRouteTests {
    let server: TestServer
    let token: String
    let eggs: String

    init() async throws {
        server = try TestServer()
        token = try await server.token()
        let answer = await server.call("POST /api/v1/pantry", #"{"text": "6 eggs"}"#, token: token)
        eggs = try #require(Self.fields(answer)["id"] as? String)
    }

    private static func fields(_ answer: Response) throws -> [String: Any] {
        try #require(JSONSerialization.jsonObject(with: Data(answer.text.utf8)) as? [String: Any])
    }

    private func call(_ route: String, _ body: String = "") async -> Response {
        let path = route.replacing(" ", with: " /api/v1/").replacing("{eggs}", with: eggs)
        return await server.call(path, body, token: token)
    }

    @Test func negativeAmountsAndImpossibleDatesAreRefusedAndChangeNothing() async throws {
        let before = await [call("GET pantry").text, call("GET stock-rules").text]
        var refusals = ["-2 eggs", "−2 eggs", "milk -1 l", "-.5 kg rice", "-1/2 cup milk", "-½ lemon"].map {
            ("POST pantry", #"{"text": "\#($0)"}"#, "above zero")
        }
        for amount in ["-1", "-0.5 kg", "- 1", "0"] {
            refusals += [
                ("POST pantry", #"{"text": "eggs", "amount": "\#(amount)"}"#, "above zero"),
                ("POST pantry/{eggs}/use", #"{"amount": "\#(amount)"}"#, "above zero"),
                ("PATCH stock-rules/items/{eggs}", #"{"minimum": "\#(amount)"}"#, "above zero"),
            ]
        }
        for date in ["2027-02-30", "2027-13-01", "soon"] {
            refusals += [
                ("POST pantry", #"{"text": "eggs", "expires": "\#(date)"}"#, "day on the calendar"),
                ("PATCH pantry/{eggs}", #"{"expires": "\#(date)"}"#, "day on the calendar"),
            ]
        }
        refusals += [
            ("POST pantry/{eggs}/use", #"{"amount": -1}"#, "must be a string"),
            ("PATCH stock-rules/categories/dairy", #"{"minimum": "-1"}"#, "A category has no"),
        ]
        for (route, body, cause) in refusals {
            let answer = await call(route, body)
            #expect(answer.status == 400 && answer.text.contains(cause), "\(route) \(body): \(answer.text)")
        }
        #expect(await [call("GET pantry").text, call("GET stock-rules").text] == before)
    }

    @Test func aHyphenIsNotAlwaysAMinus() async {
        for text in ["WD-40", "2-3 lemons", "- 2 limes", "7-up"] {
            #expect(await call("POST pantry", #"{"text": "\#(text)"}"#).status == 200, "\(text)")
        }
    }

    @Test func stockIsUsedOldestFirstInAnyUnitThatConverts() async throws {
        _ = await call("POST pantry", #"{"text": "0.227 kg butter"}"#)
        let butter = try Self.fields(await call("POST pantry", #"{"text": "250 g butter"}"#))["id"]!
        func use(_ amount: String) async throws -> [String: Any] {
            try Self.fields(await call("POST pantry/\(butter)/use", #"{"amount": "\#(amount)"}"#))
        }
        #expect(try await use("2 tbsp")["code"] as? String == "not_in_stock")
        #expect(try await use("227 g")["amount"] as? String == "250 g")
        #expect(try await use("1 kg")["amount"] as? String == "0")
        #expect(await !call("GET pantry").text.contains("Butter"))
    }

    @Test func aDateIsSetAndClearedAndBatchesEnd() async throws {
        let set = try Self.fields(await call("PATCH pantry/{eggs}", #"{"expires": "2999-02-10"}"#))
        #expect(set["expires"] as? String == "2999-02-10" && set["estimate"] as? Bool == false)
        let cleared = try Self.fields(await call("PATCH pantry/{eggs}", #"{"expires": null}"#))
        #expect(cleared["estimate"] as? Bool == true)
        #expect(await call("POST pantry/{eggs}/finish", #"{"batches": ["x"]}"#)["code"] == "unknown_batch")
        #expect(await call("POST pantry/{eggs}/finish", #"{"as": "thrownAway"}"#)["amount"] == "0")
    }

    @Test func rulesAreSetListedAndCleared() async {
        #expect(await call("PATCH stock-rules/items/{eggs}", #"{"minimum": "4"}"#)["name"] == "Eggs")
        #expect(await call("PATCH stock-rules/items/{eggs}", #"{"place": "cupboard"}"#)["minimum"] == "4")
        #expect(await call("PATCH stock-rules/categories/pets", #"{"tracked": false}"#).status == 200)
        #expect(await call("PATCH stock-rules/categories/toys", "{}")["code"] == "unknown_category")
        _ = await call("PATCH stock-rules/items/{eggs}", #"{"minimum": null, "place": null}"#)
        #expect(
            await call("GET stock-rules").text
                == #"{"rules":[{"id":"category/pets","minimum":null,"name":"pets","place":null,"tracked":false}]}"#
        )
    }
}
