/// A route as a part describes it. What all routes have in common is added here.
struct Route: Decodable {
    let id: String
    let summary: String
    let description: String?
    /// True if it takes no token.
    let open: Bool?
    /// The kinds of change that it makes, which a repeat with the same `Idempotency-Key` does not make again.
    /// Empty for such a write that makes none, and left out if the header does nothing.
    let changes: [String]?
    /// Schemas by name. None is required.
    let query: [String: Node]?
    /// The schema of a JSON body.
    let body: Node?
    let bodyIsOptional: Bool?
    let examples: [Node]?
    /// For a body that is no JSON, in OpenAPI's own terms.
    let requestBody: Node?
    /// The schema of the JSON that it answers 200 with.
    let answer: Node?
    /// Other answers, in OpenAPI's own terms.
    let responses: [String: Node]?
    /// Its own codes by status, with spaces between them.
    let errors: [String: String]?

    func operation(_ method: String, _ path: String, tag: String) -> Node {
        var operation: Node = ["operationId": .text(id), "summary": .text(summary), "tags": [.text(tag)]]
        operation["description"] = description.map(Node.text)
        operation["security"] = open == true ? Node.list([]) : nil
        operation["x-changes"] = changes.map { .list($0.map(Node.text)) }
        operation["parameters"] = .list(parameters(in: path))
        operation["requestBody"] = jsonBody ?? requestBody
        var answers = failures(of: method, path).merging(responses ?? [:]) { _, own in own }
        if let answer {
            answers["200"] = ["description": "It succeeded.", "content": Self.json(answer)]
        }
        operation["responses"] = .object(answers)
        return operation
    }

    private var jsonBody: Node? {
        guard let body else { return nil }
        var media: Node = ["schema": body.schema]
        if let examples {
            let numbered = examples.enumerated().map {
                ("example\($0.offset + 1)", Node.object(["value": $0.element]))
            }
            media["examples"] = .object(Dictionary(numbered) { first, _ in first })
        }
        return ["required": .flag(bodyIsOptional != true), "content": ["application/json": media]]
    }

    private func parameters(in path: String) -> [Node] {
        let named = path.split(separator: "/").filter { $0.hasPrefix("{") }.map {
            String($0.dropFirst().dropLast())
        }
        let shared = (named + (changes == nil ? [] : ["idempotencyKey"])).map { name -> Node in
            ["$ref": .text("#/components/parameters/\(name)")]
        }
        let own = (query ?? [:]).sorted { $0.key < $1.key }.map { name, schema -> Node in
            var parameter: Node = ["name": .text(name), "in": "query", "schema": schema.schema]
            parameter["description"] = schema.schema["description"]
            return parameter
        }
        return shared + own
    }

    /// By status. The statuses that any route can have are described once, among the components.
    private func failures(of method: String, _ path: String) -> [String: Node] {
        var codes = (errors ?? [:]).mapValues { $0.split(separator: " ").map(String.init) }
        if body != nil { codes["400", default: []] += ["invalid_field", "malformed_json", "json_too_deep"] }
        if changes != nil { codes["409", default: []].append("idempotency_key_reused") }
        if method != "GET" {
            codes["403", default: []].append("cross_site")
            codes["413", default: []].append("body_too_large")
        }
        if path.contains("{") { codes["404", default: []].append("not_found") }
        if open != true { codes["429", default: []].append("too_many_attempts") }
        var failures = codes.mapValues { codes -> Node in
            [
                "description": .text("Refused as " + codes.map { "`\($0)`" }.joined(separator: ", ") + "."),
                "x-codes": .list(codes.map(Node.text)), "content": Self.json("Problem"),
            ]
        }
        if open != true { failures["401"] = ["$ref": "#/components/responses/Unauthorized"] }
        failures["5XX"] = ["$ref": "#/components/responses/Fault"]
        return failures
    }

    private static func json(_ schema: Node) -> Node {
        ["application/json": ["schema": schema.schema]]
    }
}
