import Household
import LarderCore

private struct Shopping: Decodable {
    let store: ID<Store>
    let from: CalendarDay?
    let to: CalendarDay?
}

private struct TakingOut: Decodable {
    let scale: String?
    let except: Set<ID<KnownItem>>?
}

/// What the app works out on the device from the plan, the recipes and the pantry.
let kitchenEndpoints: [Endpoint] = [
    Endpoint("GET", "/api/v1/missing") { call in
        try call.read { records in
            let days = try call.days(from: call.day("from"), to: call.day("to"), in: records)
            return try MissingItems(on: days, at: call.households.now(), in: records)
        }
    },
    Endpoint("POST", "/api/v1/missing") { call in
        let (shopping, choices) = try (call.body(Shopping.self), call.body(MissingChoices.self))
        return try await call.write { transaction in
            let store = try transaction.records.openStore(shopping.store)
            let days = try call.days(from: shopping.from, to: shopping.to, in: transaction.records)
            return ["lines": try transaction.addMissingItems(on: days, to: store, choices)]
        }
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}/stock") { call in
        try call.read { records in
            let ingredients = try records.ingredientsAtHand(
                for: call.recipe(in: records), scale: call.request.argument("scale") ?? "1",
                at: call.households.now())
            return ["ingredients": ingredients]
        }
    },
    Endpoint("POST", "/api/v1/recipes/{recipe}/take-out") { call in
        let taking = try call.optionalBody(TakingOut.self)
        return try await call.write { transaction in
            let recipe = try call.recipe(in: transaction.records)
            return [
                "items": try transaction.takeOut(
                    recipe, scale: taking?.scale ?? "1", except: taking?.except ?? [])
            ]
        }
    },
    Endpoint("GET", "/api/v1/ideas") { call in
        try call.read { ["ideas": try $0.ideas(at: call.households.now())] }
    },
]
