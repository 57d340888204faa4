import Foundation
import Household
import LarderCore

/// What Open Food Facts says of a code: a suggestion, until someone confirms it.
struct FoundProduct: Encodable, Equatable, Sendable {
    let code: ProductCode
    let name: String
    let brand: String?
    /// Only if it reads as an amount.
    let amount: String?
    private let credit = "Open Food Facts, under the Open Database License (ODbL)"

    /// Nil if the reply knows no such product, or has neither a name nor a brand for it.
    init?(_ code: ProductCode, in body: Data) throws {
        guard let reply: ProductReply = try? JSON.decode(from: body) else { throw Problem.lookupUnreadable }
        let brand = Self.tidied(reply.product?.brands?.split(separator: ",").first.map(String.init))
        guard reply.status == 1, let name = Self.tidied(reply.product?.name) ?? brand else { return nil }
        self.code = code
        self.name = name
        self.brand = brand == name ? nil : brand
        amount = Self.tidied(reply.product?.quantity).flatMap(Self.packSize)
    }

    private static func tidied(_ text: String?) -> String? {
        let start = TypedText.tidied(text ?? "").unicodeScalars.prefix(Limit.nameCharacters)
        return start.isEmpty ? nil : TypedText.tidied(String(start))
    }

    /// European packs put the sign for "estimated" after the size, and people copy it as an "e".
    private static func packSize(_ quantity: String) -> String? {
        let isMarked = quantity.hasSuffix("℮") || quantity.hasSuffix(" e")
        return Amount(isMarked ? String(quantity.dropLast()) : quantity)?.description
    }
}

private struct ProductReply: Decodable {
    /// Anybody may edit a product, so a field of the wrong type counts as missing.
    struct Product: Decodable {
        let name, brands, quantity: String?

        private enum CodingKeys: String, CodingKey {
            case name = "product_name"
            case brands, quantity
        }

        init(from decoder: any Decoder) throws {
            let fields = try decoder.container(keyedBy: CodingKeys.self)
            name = try? fields.decode(String.self, forKey: .name)
            brands = try? fields.decode(String.self, forKey: .brands)
            quantity = try? fields.decode(String.self, forKey: .quantity)
        }
    }

    let status: Int
    let product: Product?
}
