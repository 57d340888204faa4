import Household
import LarderCore

private struct Listing: Decodable {
    let scale: String?
    let lines: [Int]?
}

private struct CookingEdit: Decodable {
    let scale: String?
    let tick: [Int]?
    let untick: [Int]?
}

let cookingEndpoints: [Endpoint] = [
    Endpoint("POST", "/api/v1/stores/{store}/recipes/{recipe}") { call in
        let listing = try call.optionalBody(Listing.self)
        return try await call.write { transaction in
            let lines = try transaction.list(
                call.recipe(in: transaction.records), lines: listing?.lines, scale: listing?.scale ?? "1",
                in: call.store(in: transaction.records))
            return ["lines": lines]
        }
    },
    Endpoint("DELETE", "/api/v1/stores/{store}/recipes/{recipe}") { call in
        try await call.write { transaction in
            // Deleted or not, since its needs outlast it.
            let recipe = try transaction.records.recipe(call.id("recipe", or: .unknownRecipe))
            return ["removed": try transaction.unlist(recipe, in: call.store(in: transaction.records))]
        }
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}/cooking") { call in
        try call.read { try $0.progress(with: call.recipe(in: $0), of: call.device.member) }
    },
    Endpoint("PATCH", "/api/v1/recipes/{recipe}/cooking") { call in
        let edit = try call.body(CookingEdit.self)
        return try await call.write { transaction in
            let recipe = try call.recipe(in: transaction.records)
            try transaction.cook(
                recipe, scale: edit.scale, ticking: edit.tick ?? [], unticking: edit.untick ?? [])
            return try transaction.records.progress(with: recipe, of: call.device.member)
        }
    },
    Endpoint("POST", "/api/v1/recipes/{recipe}/cooking/finish") { call in
        try await call.write { ["meal": try $0.finishCooking(call.recipe(in: $0.records))] }
    },
]
