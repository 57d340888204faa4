import Foundation
import LarderCore
import RecipeImport

/// What was fetched or pasted, before it is known what it is.
struct PreviewSource: Sendable {
    enum Origin { case fetched, pasted }

    struct Reading: Sendable {
        let recipe: ImportedRecipe
        /// Set where the kinds of the lines were guessed.
        let lines: [GuessedLine]?
    }

    let origin: Origin
    let bytes: Data
    let contentType: String?
    let address: String?

    /// What pages say that stand in for the real one until a browser has proved itself.
    private static let signsOfABotCheck = [
        "just a moment", "access denied", "attention required", "checking your browser", "are you a robot",
        "you are human", "you are a human", "not a robot", "not a bot", "captcha-delivery", "px-captcha",
        "_incapsula_resource", "enable javascript and cookies", "pardon our interruption",
    ]

    func read() throws(Problem) -> Reading {
        guard !bytes.starts(with: "%PDF-".utf8) else {
            throw .noRecipe(
                "That is a PDF, which Larder cannot read.",
                remedy: "Open it, copy the recipe's text, and paste that.")
        }
        let isPage = WebPage.recognises(bytes.prefix(4096)) || typeParts.first == "text/html"
        return try isPage ? readPage() : readOtherFormat()
    }

    private func readPage() throws(Problem) -> Reading {
        do {
            return Reading(
                recipe: try WebPage.recipe(in: bytes, charset: charset, address: address), lines: nil)
        } catch {
            throw isBotCheck ? .botCheck : .noRecipe(error.cause, remedy: error.remedy)
        }
    }

    private func readOtherFormat() throws(Problem) -> Reading {
        let results = RecipeSource.read(bytes: bytes, name: nil)
        guard results.count <= 1 else {
            throw Problem(
                code: "several_recipes", cause: "That holds \(results.count) recipes.",
                remedy: "Save it as a file and import that, or paste one recipe at a time.")
        }
        switch results.first {
        case .success(let recipe): return Reading(recipe: recipe, lines: guessedLines(behind: recipe))
        case .failure(let unreadable): throw .noRecipe(unreadable.cause, remedy: unreadable.remedy)
        case nil: throw .nothingToRead
        }
    }

    private func guessedLines(behind recipe: ImportedRecipe) -> [GuessedLine]? {
        let file = TextFile(bytes)
        guard file.isText, file.text.utf8.count <= Recipe.mostBytes,
            TextFormats.isPlain(file.text)
        else { return nil }
        // To `isPlain`, another app's JSON is plain text too.
        let lines = PlainText.guess(file.text)
        return PlainText.recipe(from: lines).elements == recipe.elements ? lines : nil
    }

    /// Such a page is short. A long one that has these words is about something else.
    private var isBotCheck: Bool {
        guard origin == .fetched, bytes.count < 50_000 else { return false }
        let text = String(decoding: bytes, as: UTF8.self).lowercased()
        return Self.signsOfABotCheck.contains(where: text.contains)
    }

    private var typeParts: [String] {
        (contentType ?? "").lowercased().filter { !" \t\"'".contains($0) }.components(separatedBy: ";")
    }

    private var charset: String? {
        typeParts.first { $0.hasPrefix("charset=") }.map { String($0.trimmingPrefix("charset=")) }
    }
}
