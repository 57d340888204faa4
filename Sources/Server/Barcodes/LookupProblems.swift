import HTTPClient
import LarderCore

extension Problem {
    private static let nameIt = "Name the product yourself."

    static let lookupOff = Problem(
        .forbidden, code: "lookup_off", cause: "This household does not look barcodes up.",
        remedy: "Switch that on under Barcodes in Settings, or name the product yourself.")

    static let lookupBarred = lookupFailed("This server was started with --food-facts=off.")

    static let productNotFound = Problem(
        .missing, code: "product_not_found", cause: "Open Food Facts has no name for this barcode.",
        remedy: nameIt)

    static let lookupBusy = Problem(
        .tooFrequent, code: "lookup_busy", cause: "Open Food Facts takes no more look-ups for now.",
        remedy: "Name the product yourself, or try again in a few minutes.")

    static let lookupUnreadable = lookupFailed("Open Food Facts gave an answer that Larder cannot read.")

    static func lookup(failedWith failure: FetchFailure?) -> Problem {
        switch failure {
        case .timedOut: lookupFailed("Open Food Facts did not answer in time.")
        case .tooLarge: lookupUnreadable
        case .notPublic:
            lookupFailed("The server's --food-facts address is private, and not in --allow-fetch.")
        case .noLibrary: lookupFailed("The server needs libcurl 7.85 or later to reach Open Food Facts.")
        default: lookupFailed("The server cannot reach Open Food Facts.")
        }
    }

    private static func lookupFailed(_ cause: String) -> Problem {
        Problem(.unavailable, code: "lookup_failed", cause: cause, remedy: nameIt)
    }
}
