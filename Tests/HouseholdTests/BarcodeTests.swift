import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household

struct BarcodeTests {
    @Test func codesReadAsInTheWebApp() throws {
        let file = URL(fileURLWithPath: #filePath).appending(path: "../../Cases/barcodes.json").standardized
        for example in try JSONDecoder().decode([[String: String]].self, from: Data(contentsOf: file)) {
            do throws(Problem) {
                let code = try ProductCode(typed: example["typed"]!)
                #expect(code.rawValue == example["code"], "\(example)")
            } catch {
                #expect(error.code == example["problem"], "\(example)")
            }
        }
    }

    @Test func oneCheckDigitFitsAndEverySpellingIsOneCode() throws {
        var random = SeededRandom(seed: 8)
        for _ in 1...200 {
            let start = (1...11).map { _ in String(Int.random(in: 0...9, using: &random)) }.joined()
            let valid = (0...9).map { "\(start)\($0)" }.filter { (try? ProductCode(typed: $0)) != nil }
            try #require(valid.count == 1)
            let codes = try ["", "0", "00"].map { try ProductCode(typed: $0 + valid[0]) }
            #expect(Set(codes) == [ProductCode(rawValue: "0" + valid[0])!])
        }
    }

    @Test func badNamesAreRejectedAndForgottenCodesSkipAFirstSync() async throws {
        let home = try await TestHome()
        let phone = try await home.phone()
        phone.queue("nameBarcode", ["code": "96385075", "name": "Oats"])
        phone.queue("nameBarcode", ["code": "96385074", "name": " "])
        phone.queue("nameBarcode", ["code": "96385074", "name": String(repeating: "x", count: 101)])
        phone.queue("nameBarcode", ["code": "96385074", "name": "Oats"])
        phone.queue("nameBarcode", ["code": "04252614", "name": "Tissues"])
        phone.queue("forgetBarcode", ["code": "042100005264"])
        #expect(
            try await phone.sync().outcomes
                == ["wrong_check_digit", "text_empty", "text_too_long", "applied", "applied", "applied"])
        #expect(try await home.phone().rows("barcode").map { $0["name"] as? String } == ["Oats"])
    }
}
