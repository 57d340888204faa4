import Foundation

extension ImportedRecipe {
    /// False if another fact has its place already, so that the caller can keep it as a note.
    mutating func take(_ fact: LabelledFact) -> Bool {
        func fill<Value: Equatable>(_ field: inout Value?, with value: Value) -> Bool {
            field = field ?? value
            return field == value
        }
        switch fact {
        case .title(let text):
            if title.isEmpty { title = text }
            return title == text
        case .summary(let text): return fill(&summary, with: text)
        case .yield(let text): return fill(&self.yield, with: text)
        case .source(let text): return fill(&source, with: text)
        case .minutes(.preparing, let minutes): return fill(&prepMinutes, with: minutes)
        case .minutes(.cooking, let minutes): return fill(&cookMinutes, with: minutes)
        case .minutes(.total, let minutes): return fill(&totalMinutes, with: minutes)
        case .tags(let names): tags += names
        case .photo(let address) where address.hasPrefix("data:"):
            guard let bytes = Data(base64Encoded: String(address.drop { $0 != "," }.dropFirst())) else {
                warnings.append("A picture inside the text could not be read, and was skipped.")
                break
            }
            photos.append(.bytes(bytes))
        case .photo(let address): photos.append(.address(address))
        }
        return true
    }

    /// A field that has no place of its own becomes a note.
    mutating func take(_ field: FrontMatter.Field) {
        if let fact = LabelledFact(label: field.key, value: field.text), take(fact) { return }
        elements.append(.note("\(field.key): \(field.text)"))
    }
}
