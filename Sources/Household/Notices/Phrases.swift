import Foundation

/// How notices put names together.
enum Phrase {
    /// So that one long name leaves room for the others.
    static func short(_ name: String) -> String {
        name.cut(toBytes: 80)
    }

    /// "milk, eggs and ham", or "milk, eggs and 3 more" if that would be more than `most` parts. There are
    /// `unnamed` more than `names`.
    static func listing(_ names: [String], most: Int, unnamed: Int = 0) -> String {
        let count = names.count + unnamed
        var parts = names.prefix(count > most ? most - 1 : most).map(short)
        if count > parts.count { parts.append("\(count - parts.count) more") }
        guard let last = parts.popLast() else { return "" }
        return parts.isEmpty ? last : parts.joined(separator: ", ") + " and " + last
    }
}

extension Need {
    /// Its name without the capital that the list gave it, which "Nutella" keeps.
    var nameAsTyped: String {
        let small = name.prefix(1).lowercased() + name.dropFirst()
        return text.contains(small) ? small : name
    }
}

extension Store {
    /// Where the app shows its list.
    var address: String { "/?store=\(id.rawValue)" }
}
