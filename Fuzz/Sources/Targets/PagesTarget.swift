import Foundation
import HTTP
import RecipeImport

@testable import Server

/// Web pages, with their JSON-LD, microdata and encodings. The first line is the Content-Type, and the
/// second the address, which is read and never fetched.
enum PagesTarget {
    static func run(_ input: Data) throws -> Reach {
        let (type, rest) = input.cut(at: "\n")
        let (typed, page) = rest.cut(at: "\n")
        _ = (WebOrigin(of: typed.text), Address(typed.text), IPNetwork(typed.text))
        let source = PreviewSource(
            origin: .fetched, bytes: page, contentType: "text/html;" + type.text,
            address: try? PreviewAddress(in: typed.text).text)
        return Reach(isRead: try (try? source.read())?.recipe.written() != nil)
    }
}
