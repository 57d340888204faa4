import Foundation
import Household
import LarderCore
import RecipeImport

extension Command {
    static let add = Command(
        name: "add", summary: "Adds items to a server's list.",
        details: """
            Each argument is one item. Without any, it reads piped lines, a Markdown checklist or CSV. If it
            fails, it names the items that were not added.

              $ larder add milk "2 lb apples"
              $ larder add --store Hardware < list.md
            """,
        options: [.items, .storeName, .server, .tokenFile, .jsonLines]
    ) { arguments in
        _ = try arguments.serverAddress()
        var waiting = try (arguments.operands.isEmpty ? pipedItems() : items(in: arguments.operands))[...]
        var inHand = 0
        do {
            let server = try RemoteServer(arguments)
            let stores = try await server.stores()
            let usual = try stores.one(named: arguments.storeName)
            while let first = waiting.first {
                // A request has one store and one note.
                let batch = waiting.prefix(Limit.changesInBatch)
                    .prefix { $0.note == first.note && $0.store == first.store }
                let named = arguments.has(.storeName) ? nil : first.store
                let own = named.flatMap { NameSearch($0).same(among: stores, by: \.name).first }
                inHand = batch.count
                let lines = try await server.add(batch.map(\.text), note: first.note, to: own ?? usual)
                waiting.removeFirst(inHand)
                try Console.output(lines, asJSON: arguments.has(.jsonLines))
            }
        } catch let lost as RemoteServer.Unconfirmed {
            Console.report(lost.problem)
            name(waiting.prefix(inHand), as: "Perhaps added; see `larder list`")
            name(waiting.dropFirst(inHand), as: "Not added")
            throw AlreadyReported()
        } catch let problem as Problem {
            Console.report(problem)
            name(waiting, as: "Not added")
            throw AlreadyReported()
        }
    }

    private static func items(in operands: [String]) throws(WrongCall) -> [ListedItem] {
        let texts = operands.flatMap(TypedText.lines(of:))
        guard !texts.isEmpty else { throw WrongCall("An item cannot be empty.") }
        if texts.count > 1, let part = texts.first(where: isPartOfPhrase) {
            throw WrongCall(
                "\"\(part.harmless)\" is no item. Put each item in quotes, as in: larder add milk \"2 lb apples\"."
            )
        }
        // "milk bread" may well be two things, so this is no wrong call.
        if texts.count > 1, case let whole = texts.joined(separator: " "), Lexicon.isThing(whole) {
            Console.message(
                "larder: That is \(texts.count) items. For one, use quotes: \"\(whole.harmless)\".")
        }
        return texts.map { ListedItem(text: $0) }
    }

    /// What a shell makes of "2 lb apples" or "a bag of rice" without its quotes.
    private static func isPartOfPhrase(_ text: String) -> Bool {
        smallWords.contains(text.lowercased())
            || text.first?.isNumber == true && !text.contains(" ") && Amount(text) != nil
    }

    private static let smallWords: Set = [
        "a", "an", "and", "for", "of", "some", "the", "to", "one", "two", "three", "four", "five", "six",
        "seven", "eight", "nine", "ten", "twelve", "dozen", "half",
    ]

    private static func pipedItems() throws -> [ListedItem] {
        let bytes = try PipedInput.bytes(insteadOf: .items, atMostMegabytes: 2)
        let list: (items: [ListedItem], warnings: [String])
        do {
            list = try ListText.items(in: bytes)
        } catch {
            throw Problem(code: "no_list", cause: error.cause, remedy: error.remedy).harmless
        }
        // The reader only warns of such a line, and a script would not notice that it is missing.
        let lines = TextFile(bytes).text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        if let index = lines.firstIndex(where: { TypedText.tidied(String($0)).count > Limit.itemCharacters })
        {
            throw Problem(
                code: "text_too_long",
                cause: "Line \(index + 1) has more than 1,000 characters, so nothing was added.",
                remedy: "Shorten it, and send the list again.")
        }
        for warning in list.warnings { Console.message("larder: \(warning.harmless)") }
        name(list.items.filter(\.checked)[...], as: "Left out, as ticked already")
        return list.items.filter { !$0.checked }
    }

    /// One on each line, so that they can be piped in again.
    private static func name(_ items: ArraySlice<ListedItem>, as heading: String) {
        guard !items.isEmpty else { return }
        let lines = items.map { item in (item.text + (item.note.map { " (\($0))" } ?? "")).harmless }
        Console.message((["\(heading) (\(items.count)):"] + lines).joined(separator: "\n  "))
    }
}

extension Option {
    fileprivate static let items = Option(
        name: "ITEM...", kind: .optionalOperands, help: "An item as you would type it in the app.")
}
