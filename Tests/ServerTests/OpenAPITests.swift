import Foundation
import HTTP
import Testing

@testable import Household
@testable import Server

/// A new route under /api fails here until a file in `Sources/OpenAPI/Parts` describes it.
struct OpenAPITests {
    let server: TestServer
    let text: String
    let document: [String: Any]
    /// By method and path.
    var operations: [String: [String: Any]] = [:]

    init() async throws {
        server = try TestServer()
        text = await server.call("GET /api/v1/openapi.json").text
        document = try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
        for (path, methods) in try #require(document["paths"] as? [String: [String: [String: Any]]]) {
            for (method, operation) in methods { operations["\(method.uppercased()) \(path)"] = operation }
        }
    }

    @Test func itDescribesEveryRouteAndNoOther() {
        let endpoints = server.router.endpoints.filter { $0.path.hasPrefix("/api/") || $0.path == "/healthz" }
        let routes = Set(endpoints.map { "\($0.method) \($0.path)" })
        let (undescribed, unserved) = (
            routes.subtracting(operations.keys), Set(operations.keys).subtracting(routes)
        )
        #expect(undescribed.isEmpty && unserved.isEmpty, "\(undescribed) \(unserved)")
        for endpoint in endpoints {
            guard case .device = endpoint.handler else { continue }
            #expect(operations["\(endpoint.method) \(endpoint.path)"]?["security"] == nil, "\(endpoint.path)")
        }
    }

    /// `test_openapi.py` sees to it that each operation makes the changes that it names.
    @Test func everyChangeThatAPhoneCanMakeHasARoute() {
        let made = operations.values.flatMap { $0["x-changes"] as? [String] ?? [] }
        #expect(Set(phoneChanges.keys).subtracting(made) == [])
    }

    @Test func itsNamesAreUniqueAndItsReferencesLeadSomewhere() throws {
        #expect(Set(operations.values.compactMap { $0["operationId"] as? String }).count == operations.count)
        let components = try #require(document["components"] as? [String: [String: Any]])
        for rest in text.components(separatedBy: "#/components/").dropFirst() {
            let names = rest.prefix { $0 != "\"" }.split(separator: "/").map(String.init)
            #expect(components[names[0]]?[names[1]] != nil, "\(names)")
        }
    }
}
