import Household
import LarderCore

let suggestionEndpoints = [
    Endpoint("GET", "/api/v1/stores/{store}/suggestions") { call in
        try call.read { records in
            let quickAdd = try QuickAdd(for: call.store(in: records), at: call.households.now(), in: records)
            return [
                "suggestions": call.request.argument("all") == "true" ? quickAdd.all : try quickAdd.offered()
            ]
        }
    },
    Endpoint("GET", "/api/v1/purchases") { call in
        let before = try call.request.argument("before").map { text in
            guard let id = ID<PastTrip>(rawValue: text) else {
                throw Problem(
                    code: "invalid_field", cause: "\"before\" is not the id of a trip.",
                    remedy: "Give the id of the last trip of the page before.")
            }
            return id
        }
        return try call.read { try $0.pastTrips(before: before) }
    },
    Endpoint("GET", "/api/v1/purchases/top") { call in
        try call.read { ["items": try $0.mostBought()] }
    },
]
