import Foundation

/// The modules that an entry needs, joined into two scripts. docs/speed.md says why.
struct Scripts {
    struct CannotJoin: Error, CustomStringConvertible {
        let path: String
        let fault: String

        var description: String { "Web\(path) \(fault). docs/speed.md has the rules for modules." }
    }

    /// The entry and all that it imports, to be served at the entry's path.
    let first: Data
    /// All else that `import()` reaches.
    let later: Data

    init(from entry: String, in sources: [String: Data]) throws(CannotJoin) {
        var graph = Graph(sources: sources)
        try graph.add(entry)
        let count = graph.modules.count
        while let path = graph.lazyImports.popLast() { try graph.add(path) }

        // The entry is not awaited, or it could not wait for the later script, which imports this one.
        let (shared, start) = (graph.modules[..<(count - 1)], graph.modules[count - 1].body)
        first = Data("\(Self.definitions(of: shared))(async function () {\(start)\n})();\n".utf8)
        // It passes them on too, as an `import()` may name a module that came first.
        let names = shared.map { Module.name(of: $0.path) }.joined(separator: ",")
        let head = "import {\(names)} from \"\(entry)\";\nexport * from \"\(entry)\";\n"
        later = Data((head + Self.definitions(of: graph.modules[count...])).utf8)
    }

    private static func definitions(of modules: ArraySlice<Module>) -> String {
        modules.map {
            let (name, exports) = (Module.name(of: $0.path), $0.exports.joined(separator: ","))
            return "export const \(name) = (function () {\($0.body)\nreturn {\(exports)};\n})();\n"
        }.joined()
    }

    private struct Graph {
        let sources: [String: Data]
        /// Each comes after those that it imports.
        var modules: [Module] = []
        var lazyImports: [String] = []

        mutating func add(_ path: String, importedBy chain: [String] = []) throws(CannotJoin) {
            guard !modules.contains(where: { $0.path == path }) else { return }
            guard !chain.contains(path) else {
                let circle = chain.drop { $0 != path }.dropFirst().joined(separator: ", ")
                throw CannotJoin(path: path, fault: "imports itself by way of \(circle)")
            }
            guard let source = sources[path] else { throw CannotJoin(path: path, fault: "is missing") }
            let module = try Module(path: path, source: source)
            for other in module.imports { try add(other, importedBy: chain + [path]) }
            modules.append(module)
            lazyImports += module.lazyImports
        }
    }
}
