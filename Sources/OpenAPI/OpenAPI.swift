import Foundation

/// The OpenAPI 3.1 document, put together from `frame.json` and a file per feature in `Parts/`.
package enum OpenAPI {
    private struct Part: Decodable {
        let tag: String
        let description: String
        /// Of paths, by the name in braces.
        let parameters: [String: Node]?
        let schemas: [String: Node]?
        /// By method and path, as in `GET /api/v1/stores`.
        let routes: [String: Route]
    }

    package static func document() throws -> Data {
        var document: Node = [:]
        var (paths, schemas, parameters) = ([String: Node](), [String: Node](), [String: Node]())
        var tags: [Node] = []
        for (name, contents) in embeddedFiles.sorted(by: { $0.key < $1.key }) {
            let json = contents.withUTF8Buffer { Data($0) }
            guard name.hasPrefix("Parts/") else {
                document = try JSONDecoder().decode(Node.self, from: json)
                continue
            }
            let part = try JSONDecoder().decode(Part.self, from: json)
            tags.append(["name": .text(part.tag), "description": .text(part.description)])
            for (name, schema) in part.schemas ?? [:] { schemas[name] = schema.schema }
            for (name, schema) in part.parameters ?? [:] {
                var parameter: Node = ["name": .text(name), "in": "path", "required": .flag(true)]
                parameter["schema"] = schema.schema
                parameter["description"] = schema.schema["description"]
                parameters[name] = parameter
            }
            for (key, route) in part.routes {
                let method = String(key.prefix { $0 != " " })
                let path = String(key.dropFirst(method.count + 1))
                paths[path, default: [:]][method.lowercased()] = route.operation(method, path, tag: part.tag)
            }
        }
        var components = document["components"] ?? [:]
        components["schemas"] = .object(schemas)
        components["parameters"] = .object(
            parameters.merging(components["parameters"]?.fields ?? [:]) { own, _ in own })
        document["components"] = components
        document["paths"] = .object(paths)
        document["tags"] = .list(tags)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return try encoder.encode(document)
    }
}
