import LarderCore

extension Problem {
    static let notABarcode = Problem(
        code: "invalid_barcode", cause: "A product's barcode has 8, 12 or 13 digits.",
        remedy: "Give all the digits under the bars, with any small ones at either end.")

    static let wrongCheckDigit = Problem(
        code: "wrong_check_digit", cause: "That barcode's digits do not add up, so one of them is wrong.",
        remedy: "Compare them with the pack.")

    static let unknownBarcode = Problem(
        .missing, code: "unknown_barcode", cause: "This household has no name for that barcode.",
        remedy: "Name it first.")

    static let tooManyBarcodes = Problem(
        .conflict, code: "too_many_barcodes",
        cause: "A household can remember at most \(Limit.written(Barcode.most)) barcodes.",
        remedy: "Forget some that you no longer buy.")

    static let scanTooLarge = Problem(
        .tooLarge, code: tooManyPixels.code,
        cause: "A picture of a barcode can have at most \(Barcode.mostMegapixels) megapixels.",
        remedy: "Choose a smaller copy of it, or type the digits.")

    static let noBarcodeReader = Problem(
        .unavailable, code: "scanning_unavailable",
        cause: "The server cannot read barcodes, because the program zbarimg is not installed on it.",
        remedy: "Install it there (on Debian: apt install zbar-tools), or type the digits.")

    static let scanStopped = Problem(
        .unavailable, code: stopping.code, cause: "The server is stopping, so the picture was not read.",
        remedy: "Type the digits, or scan again when the server is back.")
}
