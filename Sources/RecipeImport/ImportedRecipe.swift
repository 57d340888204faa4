import Foundation

/// A recipe as a page or another app has it, before it is written in Grocery's format. Its texts are plain.
package struct ImportedRecipe: Equatable, Sendable {
    package enum Element: Equatable, Sendable {
        case header(String)
        /// The whole line, as the source wrote it.
        case ingredient(String)
        case step(String)
        case note(String)
    }

    package enum Photo: Equatable, Sendable {
        /// Not fetched yet.
        case address(String)
        case bytes(Data)
        /// With the name that `original` calls it by, if it does.
        case file(path: String, name: String?)
    }

    package var title: String
    /// In the source's order.
    package var elements: [Element]
    package var summary: String?
    /// As the source wrote it: "4", "4 servings" or "24 cookies".
    package var yield: String?
    package var prepMinutes: Int?
    package var cookMinutes: Int?
    package var totalMinutes: Int?
    /// An address, or the name of a book or a person.
    package var source: String?
    package var tags: [String] = []
    /// The main one first.
    package var photos: [Photo] = []
    /// The text of a recipe that came in Grocery's format, which is kept as it is.
    package var original: String?
    /// What was skipped, in sentences for people.
    package var warnings: [String] = []

    package init(title: String, elements: [Element] = []) {
        (self.title, self.elements) = (title, elements)
    }

    package var ingredients: [String] {
        elements.compactMap { if case .ingredient(let text) = $0 { text } else { nil } }
    }

    package var steps: [String] {
        elements.compactMap { if case .step(let text) = $0 { text } else { nil } }
    }

    package var headers: [String] {
        elements.compactMap { if case .header(let text) = $0 { text } else { nil } }
    }
}

/// Why something gave no recipe.
package struct Unreadable: Error, Equatable, Sendable {
    package let cause: String
    package let remedy: String

    package init(cause: String, remedy: String) {
        (self.cause, self.remedy) = (cause, remedy)
    }

    package var message: String { "\(cause) \(remedy)" }
}
