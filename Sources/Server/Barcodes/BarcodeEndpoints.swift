import Household
import LarderCore

/// A named code as the JSON API shows it.
private struct BarcodeAnswer: Encodable {
    let code: ProductCode
    let name: String
    let amount: String?

    init(_ barcode: Barcode) {
        code = barcode.id
        name = barcode.name
        amount = barcode.amount
    }
}

private struct Naming: Decodable {
    let name: String
    let amount: String?
}

/// Without `foodFacts`, this server looks nothing up.
func barcodeEndpoints(foodFacts: FoodFacts?) -> [Endpoint] {
    [
        Endpoint("GET", "/api/v1/barcodes") { call in
            try call.read { ["barcodes": try $0.barcodes().map(BarcodeAnswer.init)] }
        },
        Endpoint("GET", "/api/v1/barcodes/{code}") { call in
            try call.read { try BarcodeAnswer($0.barcode(call.code())) }
        },
        Endpoint("PUT", "/api/v1/barcodes/{code}") { call in
            let code = try call.code()
            let naming = try call.body(Naming.self)
            return try await call.write { transaction in
                try transaction.apply(NameBarcode(code, name: naming.name, amount: naming.amount))
                return try BarcodeAnswer(transaction.records.barcode(code))
            }
        },
        Endpoint("DELETE", "/api/v1/barcodes/{code}") { call in
            try await call.write { transaction in
                let barcode = try transaction.records.barcode(call.code())
                try transaction.apply(ForgetBarcode(barcode.id))
                return BarcodeAnswer(barcode)
            }
        },
        // Not a GET, which a page on another port of this host could have a browser make.
        Endpoint("POST", "/api/v1/barcodes/{code}/lookup") { call in
            let code = try call.code()
            let isOn = try call.households.read(as: call.device) { try $0.looksUpBarcodes() }
            guard isOn else { throw Problem.lookupOff }
            guard let foodFacts else { throw Problem.lookupBarred }
            guard let product = try await foodFacts.product(code) else { throw Problem.productNotFound }
            return try .json(product)
        },
        Endpoint("POST", "/api/v1/scans") { call in
            let picture =
                try call.request.sink as? PhotoUpload ?? call.households.beginUpload(for: call.device)
            if call.request.sink == nil { picture.add(call.request.body) }
            return try await .json(["codes": call.households.barcodes(in: picture)])
        }
        .streamingBody(atMost: Photo.mostBytes, or: .photoTooLarge) {
            try $0.households.beginUpload(for: $0.device)
        },
    ]
}

extension Call {
    fileprivate func code() throws -> ProductCode {
        try ProductCode(typed: parameters["code"] ?? "")
    }
}
