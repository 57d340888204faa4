extension Node {
    private static let primitives: Set<Substring> = ["string", "integer", "number", "boolean", "object"]

    /// The JSON Schema that this stands for. The parts write JSON Schema with two abbreviations:
    ///
    /// - A string is a type and perhaps a description: `"Line[]"`, `"string?: Such as 2 lb."`. `[]` makes an
    ///   array and `?` allows null. A name with a capital is one of the `schemas`.
    /// - `"fields"` makes an object of these properties. One whose name ends in `?` may be left out.
    var schema: Node {
        if case .text(let text) = self {
            let parts = text.split(separator: ": ", maxSplits: 1)
            var schema = Self.schema(ofType: parts.first ?? "")
            schema["description"] = parts.dropFirst().first.map { .text(String($0)) }
            return schema
        }
        var schema = self
        for key in ["items", "additionalProperties"] { schema[key] = self[key]?.schema }
        for key in ["anyOf", "allOf"] {
            if case .list(let nodes)? = self[key] { schema[key] = .list(nodes.map(\.schema)) }
        }
        guard let properties = self["fields"]?.fields else { return schema }
        let required = properties.keys.filter { !$0.hasSuffix("?") }.sorted()
        let named = properties.map { (String($0.key.prefix { $0 != "?" }), $0.value.schema) }
        schema["fields"] = nil
        schema["type"] = self["type"] ?? "object"
        schema["properties"] = .object(Dictionary(named) { first, _ in first })
        schema["required"] = required.isEmpty ? nil : Node.list(required.map(Node.text))
        return schema
    }

    private static func schema(ofType type: Substring) -> Node {
        if type.hasSuffix("[]") { return ["type": "array", "items": schema(ofType: type.dropLast(2))] }
        if type.hasSuffix("?") {
            let plain = type.dropLast()
            if primitives.contains(plain) { return ["type": [.text(String(plain)), "null"]] }
            return ["anyOf": [schema(ofType: plain), ["type": "null"]]]
        }
        if primitives.contains(type) { return ["type": .text(String(type))] }
        return ["$ref": .text("#/components/schemas/\(type)")]
    }
}
