import Foundation
import LarderCore

/// What the apps' readers have in common.
extension ImportedRecipe {
    private static let mostSkipsNamed = 20

    /// Says that `value` was left out, with enough of it to type it in again.
    mutating func skip(_ what: String, _ value: AppValue) {
        guard warnings.count <= Self.mostSkipsNamed else { return }
        let json = (try? JSON.text(value)) ?? ""
        let shown = json.utf8.count > 300 ? String(json.unicodeScalars.prefix(300)) + "…" : json
        warnings.append(
            warnings.count == Self.mostSkipsNamed
                ? "More was skipped than is listed here."
                : "Skipped \(what) in a shape that is not known: \(shown)")
    }

    /// For where nothing was read, though a key's name says that there was something.
    mutating func skipFields(of record: AppValue, like words: [String], as what: String) {
        guard case .object(let fields) = record else { return }
        for (key, value) in fields.sorted(by: { $0.key < $1.key })
        where words.contains(where: key.lowercased().contains) && value.holdsText {
            skip(what, .object([key: value]))
        }
    }

    /// The lines of a text, or of a list of texts.
    mutating func lines(of value: AppValue, each what: String) -> [String] {
        value.items.flatMap { item in
            switch item {
            case .string, .number: return item.lines
            case .null, .flag, .list, .object:
                skip(what, item)
                return []
            }
        }
    }

    mutating func addHeader(_ text: String?) {
        guard let text = text.map({ $0.hasSuffix(":") ? String($0.dropLast()) : $0 }), !text.isEmpty,
            elements.last != .header(text)
        else { return }
        elements.append(.header(text))
    }

    mutating func addTags(_ lists: AppValue...) {
        var seen = Set(tags.map { $0.lowercased() })
        for item in lists.flatMap(\.items) {
            guard let name = item.name ?? item["label"].text else { continue }
            if seen.insert(name.lowercased()).inserted { tags.append(name) }
        }
    }

    mutating func addNote(_ label: String, _ parts: [String]) {
        if !parts.isEmpty { elements.append(.note("\(label): \(parts.joined(separator: ", "))")) }
    }

    /// Each is a note, since the format has no fields for them.
    mutating func addExtras(rating: AppValue = .null, nutrition: AppValue = .null) {
        if let stars = rating.number, stars > 0, let text = rating.text {
            addNote("Rating", ["\(text) of 5"])
        }
        let nutrients = [
            ("Calories", nutrition["calories"]), ("Protein", nutrition["protein_content", "proteins"]),
            ("Fat", nutrition["fat_content", "fats"]),
            ("Carbohydrate", nutrition["carbohydrate_content", "carbohydrates"]),
            ("Sugar", nutrition["sugar_content"]), ("Fibre", nutrition["fiber_content"]),
            ("Sodium", nutrition["sodium_content"]),
        ]
        let amounts = nutrients.compactMap { name, value in
            (value.number.map(AppValue.number) ?? value).text.map { "\(name) \($0)" }
        }
        addNote("Nutrition", nutrition.lines + amounts)
    }

    /// A time that is no duration, such as "overnight", is kept as a note.
    mutating func minutes(_ value: AppValue, else label: String) -> Int? {
        guard let text = value.text else { return nil }
        if let number = value.number { return (1...1e6).contains(number) ? Int(number.rounded()) : nil }
        if let minutes = Minutes.read(text) { return minutes }
        let isNone = ["none", "pt0m", "pt0s", "pt0h0m", "0 minutes", "0 min", "0 mins"].contains(
            text.lowercased())
        if !isNone { addNote(label, [text]) }
        return nil
    }

    mutating func setTimes(prep: AppValue, cook: AppValue, total: AppValue) {
        prepMinutes = minutes(prep, else: "Prep time")
        cookMinutes = minutes(cook, else: "Cook time")
        totalMinutes = minutes(total, else: "Total time")
    }

    mutating func addPhoto(at address: AppValue) {
        guard photos.isEmpty, let address = address.text, address.lowercased().hasPrefix("http") else {
            return
        }
        photos.append(.address(address))
    }
}
