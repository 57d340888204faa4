import LarderCore

/// `JSONEncoder` asks several slow questions of a value's type before it encodes anything but a plain string
/// or number. These write the same JSON for the commonest fields, and synthesised encoders pick them up too.
extension KeyedEncodingContainer {
    mutating func encode<Subject>(_ id: ID<Subject>, forKey key: Key) throws {
        try encode(id.rawValue, forKey: key)
    }

    mutating func encode<Subject>(_ id: ID<Subject>?, forKey key: Key) throws {
        try encode(id?.rawValue, forKey: key)
    }

    mutating func encode(_ text: String?, forKey key: Key) throws {
        if let text { try encode(text, forKey: key) } else { try encodeNil(forKey: key) }
    }

    mutating func encode(_ text: Nullable<String>, forKey key: Key) throws {
        try encode(text.wrappedValue, forKey: key)
    }
}
