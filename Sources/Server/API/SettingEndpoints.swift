import Household
import LarderCore

private struct SettingsAnswer: Encodable {
    @Nullable var currency: Currency?
    let barcodeLookup: Bool

    init(_ records: Records) throws {
        barcodeLookup = try records.looksUpBarcodes()
        currency = try records.currency()
    }
}

private struct SettingsEdit: Decodable {
    let currency: Currency?
    let barcodeLookup: Bool?
}

private struct OwnAnswer: Encodable {
    let id: ID<Member>
    let name: String
    let ownRoute: Bool

    init(_ member: Member) {
        (id, name, ownRoute) = (member.id, member.name, member.ownRoute)
    }
}

private struct OwnEdit: Decodable {
    let name: String?
    let ownRoute: Bool?
}

let settingEndpoints: [Endpoint] = [
    Endpoint("GET", "/api/v1/household/settings") { call in
        try call.read { try SettingsAnswer($0) }
    },
    Endpoint("PATCH", "/api/v1/household/settings") { call in
        let edit = try call.body(SettingsEdit.self)
        return try await call.write { transaction in
            if let currency = edit.currency { try transaction.apply(SetCurrency(currency: currency)) }
            if let on = edit.barcodeLookup { try transaction.apply(SetBarcodeLookup(on: on)) }
            return try SettingsAnswer(transaction.records)
        }
    },
    Endpoint("GET", "/api/v1/me") { call in
        try call.read { OwnAnswer(try $0.member(using: call.device)) }
    },
    Endpoint("PATCH", "/api/v1/me") { call in
        let edit = try call.body(OwnEdit.self)
        return try await call.write { transaction in
            try transaction.apply(
                EditMember(id: call.device.member, name: edit.name, ownRoute: edit.ownRoute))
            return OwnAnswer(try transaction.records.member(using: call.device))
        }
    },
]
