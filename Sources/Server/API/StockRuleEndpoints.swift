import Household
import LarderCore

/// A stock rule as the JSON API shows it.
private struct RuleAnswer: Encodable {
    let id: String
    let name: String
    @Nullable var tracked: Bool?
    @Nullable var place: StoragePlace?
    @Nullable var minimum: String?

    init(_ rule: StockRule, in records: Records) throws {
        id = rule.id
        name = try records.name(of: rule)
        tracked = rule.tracked
        place = rule.place
        minimum = rule.minimum
    }
}

/// A body, which lacks the id that the path gives.
private struct RuleFields: Decodable {
    let change: SetStockRule

    init(from decoder: any Decoder) throws {
        change = try SetStockRule(id: "", fields: decoder)
    }
}

let stockRuleEndpoints = [
    Endpoint("GET", "/api/v1/stock-rules") { call in
        try call.read { records in ["rules": try records.stockRules().map { try RuleAnswer($0, in: records) }]
        }
    },
    Endpoint("PATCH", "/api/v1/stock-rules/items/{item}") { call in
        try await call.write { transaction in
            let id = try transaction.records.stock(of: call.id("item", or: .unknownItem)).item.rawValue
            try transaction.apply(call.change(ofRule: id))
            return try RuleAnswer(transaction.records.stockRule(id), in: transaction.records)
        }
    },
    Endpoint("PATCH", "/api/v1/stock-rules/categories/{category}") { call in
        guard let category = call.parameters["category"].flatMap(Category.init(rawValue:)) else {
            throw Problem(
                .missing, code: "unknown_category", cause: "There is no category of that name.",
                remedy: "Use one of: \(Category.allCases.map(\.rawValue).joined(separator: ", ")).")
        }
        let id = StockRule.id(of: category)
        let change = try call.change(ofRule: id)
        guard !change.isForItem else {
            throw Problem(
                code: "invalid_field", cause: "A category has no \"minimum\" or \"place\".",
                remedy: "Set those for an item.")
        }
        return try await call.write { transaction in
            try transaction.apply(change)
            return try RuleAnswer(transaction.records.stockRule(id), in: transaction.records)
        }
    },
]

extension Call {
    fileprivate func change(ofRule id: String) throws(Problem) -> SetStockRule {
        var change = try body(RuleFields.self).change
        change.id = id
        return change
    }
}
