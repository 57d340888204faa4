/// JSON as pages write it. Foundation refuses a whole script for one raw line break, stray quote, comment or
/// missing comma, so this reads on.
enum LooseJSON {
    /// Numbers too.
    case text(String)
    case list([LooseJSON])
    case object([String: LooseJSON])
    case null

    /// Keys are in lower case, and without a prefix such as `schema:`.
    subscript(key: String) -> LooseJSON {
        if case .object(let fields) = self { fields[key] ?? .null } else { .null }
    }

    /// One value is a list of one.
    var items: [LooseJSON] {
        switch self {
        case .list(let items): items.flatMap(\.items)
        case .null: []
        case .text, .object: [self]
        }
    }

    var isEmpty: Bool {
        switch self {
        case .list(let items): items.isEmpty
        case .null: true
        case .text, .object: false
        }
    }

    var texts: [String] {
        items.compactMap {
            if case .text(let text) = $0 {
                text
            } else if case .text(let text) = $0["@value"] {
                text
            } else {
                nil
            }
        }
    }

    /// Itself and every object within, outer ones first.
    var objects: [LooseJSON] {
        switch self {
        case .list(let items): items.flatMap(\.objects)
        case .object(let fields): [self] + fields.sorted { $0.key < $1.key }.flatMap(\.value.objects)
        case .text, .null: []
        }
    }

    func isOfType(_ type: String) -> Bool {
        (self["@type"].texts + self["type"].texts).contains { Self.key($0) == type }
    }

    static func key(_ name: String) -> String {
        let start = name.utf8.lastIndex { $0 == UInt8(ascii: "/") || $0 == UInt8(ascii: ":") }
        return (start.map { String(name[name.utf8.index(after: $0)...]) } ?? name).folded
    }
}
