/// Any JSON value.
enum Node: Codable, Sendable, ExpressibleByStringLiteral, ExpressibleByArrayLiteral,
    ExpressibleByDictionaryLiteral
{
    case null
    case flag(Bool)
    case number(Double)
    case text(String)
    case list([Node])
    case object([String: Node])

    init(stringLiteral text: String) { self = .text(text) }
    init(arrayLiteral nodes: Node...) { self = .list(nodes) }
    init(dictionaryLiteral pairs: (String, Node)...) { self = .object(Dictionary(pairs) { _, last in last }) }

    init(from decoder: any Decoder) throws {
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if let fields = try? value.decode([String: Node].self) {
            self = .object(fields)
        } else if let nodes = try? value.decode([Node].self) {
            self = .list(nodes)
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else {
            self = .number(try value.decode(Double.self))
        }
    }

    func encode(to encoder: any Encoder) throws {
        var value = encoder.singleValueContainer()
        switch self {
        case .null: try value.encodeNil()
        case .flag(let flag): try value.encode(flag)
        case .number(let number): try value.encode(number)
        case .text(let text): try value.encode(text)
        case .list(let nodes): try value.encode(nodes)
        case .object(let fields): try value.encode(fields)
        }
    }

    /// Empty unless it is an object.
    var fields: [String: Node] { if case .object(let fields) = self { fields } else { [:] } }

    subscript(key: String) -> Node? {
        get { fields[key] }
        set {
            var fields = fields
            fields[key] = newValue
            self = .object(fields)
        }
    }
}
