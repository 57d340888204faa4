import Foundation

/// The modules that an entry needs, joined into two scripts. docs/speed.md says why.
struct Scripts {
    struct CannotJoin: Error, CustomStringConvertible {
        let path: String
        let fault: String

        var description: String { "Web\(path) \(fault). docs/speed.md has the rules for modules." }
    }

    /// The entry and all that it imports. It is a classic script, because Chromium compiles those, and no
    /// modules, while the service worker stores them.
    let first: Data
    /// A module of all else that `import()` reaches.
    let later: Data
    /// Those of the modules in `first`.
    let firstPaths: [String]

    init(from entry: String, in sources: [String: Data]) throws(CannotJoin) {
        var graph = Graph(sources: sources)
        try graph.add(entry)
        let count = graph.modules.count
        firstPaths = graph.modules.map(\.path)
        while let path = graph.lazyImports.popLast() { try graph.add(path) }

        let (shared, start) = (graph.modules[..<(count - 1)], graph.modules[count - 1].body)
        let names = shared.map { Module.name(of: $0.path) }.joined(separator: ",")
        let handOver = #"globalThis["\#(entry)"]"#
        first = Data(
            """
            "use strict"; {
            \(Self.definitions(of: shared))\(handOver) = {\(names)};
            (async function () {\(start)
            })();
            }
            """.utf8)
        let wanted = Set(graph.modules.flatMap(\.lazyImports)).sorted().map(Module.name).joined(
            separator: ",")
        later = Data(
            """
            const {\(names)} = \(handOver);
            \(Self.definitions(of: graph.modules[count...]))export const modules = {\(wanted)};
            """.utf8)
    }

    private static func definitions(of modules: ArraySlice<Module>) -> String {
        modules.map {
            let (name, exports) = (Module.name(of: $0.path), $0.exports.joined(separator: ","))
            return "const \(name) = (function () {\($0.body)\nreturn {\(exports)};\n})();\n"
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
