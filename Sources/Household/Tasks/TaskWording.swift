import LarderCore

/// What a `SUMMARY` says.
struct TaskTitle: Codable, Equatable {
    var name: String
    var amount: String?
    /// Such as "diced". They start the line's note.
    var remarks: String?
}

extension TaskTitle {
    init(_ entry: Entry) {
        self.init(name: entry.title, amount: entry.amount?.description, remarks: entry.remarks)
    }

    /// Reads a summary that was edited from `old`. What is left of that is not read again, since a name that is
    /// kept as typed or a sum such as "200 g + 2" would not come out the same.
    init(reading summary: String, editedFrom old: TaskTitle, in records: Records) throws {
        let text = try Limit.text(summary, "An item", atMost: Limit.itemCharacters)
        if text.hasSuffix(" " + old.name), let amount = Amount(String(text.dropLast(old.name.count + 1))),
            Entry(old.name).amount != nil
        {
            self.init(name: old.name, amount: amount.description)
        } else if let amount = old.amount, Amount(amount) == nil || amount.contains(" + "),
            text.hasPrefix(amount + " ")
        {
            self.init(try records.entry(reading: String(text.dropFirst(amount.count + 1))))
            self.amount = amount
        } else {
            self.init(try records.entry(reading: text))
        }
        guard !name.isEmpty else { throw Problem.empty("An item") }
    }
}

/// A line's `SUMMARY` and `DESCRIPTION`. A client's own words come back for as long as they are true.
struct TaskWording {
    let summary: String
    let description: String?
    let title: TaskTitle

    init(of line: Line, sentAs clients: [ClientTask]) {
        let spelling = clients.lazy.compactMap(\.spelling).first {
            ($0.title.name, $0.title.amount) == (line.name, line.amount)
                && Note.starts(line.note, with: $0.title.remarks)
        }
        let title = spelling?.title ?? TaskTitle(name: line.name, amount: line.amount)
        let sent = clients.flatMap { client -> [String] in
            guard let description = client.description else { return [] }
            return [
                description, Note.joining(client.spelling?.title.remarks, to: description) ?? description,
            ]
        }
        self.title = title
        summary = spelling?.summary ?? [line.amount, line.name].compactMap(\.self).joined(separator: " ")
        description =
            sent.first { Note.made(of: title.remarks, and: $0) == line.note }
            ?? Note.without(title.remarks, in: line.note)
    }
}

extension Note {
    /// As much as a note can hold. The task keeps all of a longer description.
    static func made(of remarks: String?, and description: String?) -> String? {
        let typed = description.map(TypedText.tidied).flatMap { $0.isEmpty ? nil : $0 }
        return joining(remarks, to: typed).map { TypedText.tidied(String($0.prefix(Limit.itemCharacters))) }
    }

    static func starts(_ note: String?, with remarks: String?) -> Bool {
        remarks == nil || without(remarks, in: note) != note
    }
}
