import Foundation

/// An ES module, rewritten as the body of a function. The module at a path is the constant `name(of:)`.
struct Module {
    /// Fetches the modules that are reached only by `import()`.
    private static let loader = "/install/later.js"

    let path: String
    private(set) var imports: [String] = []
    private(set) var lazyImports: [String] = []
    private(set) var exports: [String] = []
    private(set) var body = ""

    static func name(of path: String) -> String {
        String(decoding: path.utf8.map { "/.-".utf8.contains($0) ? UInt8(ascii: "$") : $0 }, as: UTF8.self)
    }

    init(path: String, source: Data) throws(Scripts.CannotJoin) {
        self.path = path
        var rest = Token.all(in: source)[...]
        while let token = rest.popFirst() {
            body += token.gap
            let isProperty = body.utf8.last == UInt8(ascii: ".") && !body.hasSuffix("...")
            switch (token.text, rest.first?.text) {
            case _ where isProperty, (_, ":"): body += token.text
            case ("import", "("): body += lazyImport(&rest)
            case ("import", _): body += try staticImport(&rest)
            case ("export", _): exports += try declaredNames(rest)
            default: body += token.text
            }
        }
    }

    /// `import("./a.js")`. An address that is worked out at run time is left to the browser.
    private mutating func lazyImport(_ rest: inout ArraySlice<Token>) -> String {
        let call = rest.prefix(3).map(\.text)
        guard call.count == 3, call[2] == ")", let target = resolve(call[1]) else { return "import" }
        rest.removeFirst(3)
        imports.append(Self.loader)
        lazyImports.append(target)
        return "\(Self.name(of: Self.loader)).loadLater().then((it) => it.modules.\(Self.name(of: target)))"
    }

    /// `import { a, b as c } from "./d.js"`, or `import "./d.js"`.
    private mutating func staticImport(_ rest: inout ArraySlice<Token>) throws(Scripts.CannotJoin) -> String {
        let words = rest.prefix { $0.text != ";" }.map(\.text)
        guard let target = words.last.flatMap(resolve), words.count == 1 || words[0] == "{" else {
            throw .init(path: path, fault: #"has an import that is not like `import { a } from "./b.js";`"#)
        }
        rest.removeFirst(words.count)
        imports.append(target)
        let pattern = words.dropLast(2).map { $0 == "as" ? ":" : $0 }.joined()
        return pattern.isEmpty ? "" : "const \(pattern) = \(Self.name(of: target))"
    }

    /// What follows `export`. Importers get copies, so nothing that can be assigned again will do.
    private func declaredNames(_ rest: ArraySlice<Token>) throws(Scripts.CannotJoin) -> [String] {
        let head = rest.prefix { !["=", "(", "extends"].contains($0.text) }.map(\.text)
        let words = head.filter { $0 != "async" && $0 != "*" }
        guard words.count > 1, ["const", "function", "class"].contains(words[0]) else {
            throw .init(path: path, fault: "has an export that declares no `const`, `function` or `class`")
        }
        guard ["{", "["].contains(words[1]) else { return [words[1]] }
        return zip(words, words.dropFirst()).filter { [",", "}", "]"].contains($1) && $0 != "," }.map(\.0)
    }

    /// The path that a string such as `"../a.js"` names.
    private func resolve(_ literal: String) -> String? {
        guard literal.hasPrefix("\".") else { return nil }
        var parts = path.split(separator: "/").dropLast()
        for part in literal.dropFirst().dropLast().split(separator: "/") where part != "." {
            parts = part == ".." ? parts.dropLast() : parts + [part]
        }
        return "/" + parts.joined(separator: "/")
    }
}
