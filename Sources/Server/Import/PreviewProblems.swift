import HTTPClient
import LarderCore

extension Problem {
    private static let waysRound =
        "Open the page in your browser, and paste the page or its text, use the bookmarklet, or share it to Larder."
    private static let checkAddress = "Check the address, or paste the recipe's text."
    private static let tryLater = "Try again later, or paste the recipe's text."

    static let notAnAddress = Problem(
        code: "invalid_address", cause: "That is not a web address.",
        remedy: "Copy the address from your browser, or paste the recipe's text.")

    static let notHTTP = notAllowed("Larder fetches only addresses that start with http or https.")

    static let pageTooLarge = Problem(
        .tooLarge, code: "page_too_large",
        cause: "A page or a text can be at most \(PreviewLimit.mostPageBytes >> 20) MB.",
        remedy: "Paste only the recipe's text. Import another app's export as a file.")

    static let nothingToRead = noRecipe(
        "There is nothing to read.", remedy: "Give a recipe's address, or paste its page or its text.")

    static let botCheck = Problem(
        code: "site_refused", cause: "The site refused to give Larder the page: it lets only browsers in.",
        remedy: waysRound)

    static let tooManyPreviews = Problem(
        .tooFrequent, code: "too_many_previews", cause: "Too many recipes are being read at once.",
        remedy: "Try this one again when the others have finished.")

    static func noRecipe(_ cause: String, remedy: String) -> Problem {
        Problem(code: "no_recipe", cause: cause, remedy: remedy)
    }

    /// For an answer that is no success.
    static func site(answered status: Int) -> Problem {
        switch status {
        case 401, 402, 403, 406, 429, 451, 503:
            Problem(
                code: botCheck.code, cause: "The site refused to give Larder the page (error \(status)).",
                remedy: waysRound)
        case 404, 410: unreachable("The site has no page at that address (error \(status)).", checkAddress)
        default: unreachable("The site answered with error \(status) instead of the page.", tryLater)
        }
    }

    static func fetching(_ failure: FetchFailure) -> Problem {
        switch failure {
        case .malformed: notAnAddress
        case .notHTTP: notHTTP
        case .holdsCredentials: notAllowed("Larder fetches no address with a name or a password in it.")
        case .notPublic:
            notAllowed(
                "That address leads into a private network, which Larder does not fetch from.",
                "Paste the page or its text, or have the server started with --allow-fetch and that network.")
        case .unknownHost:
            unreachable("No site of that name was found, or the server is not online.", checkAddress)
        case .cannotConnect: unreachable("The server could not connect to the site.", checkAddress)
        case .noTLS: unreachable("No secure connection to the site could be made.", waysRound)
        case .badCertificate:
            unreachable("The site's certificate is expired, untrusted or for another name.", checkAddress)
        case .timedOut: unreachable("The site took too long to answer.", tryLater)
        case .tooManyRedirects:
            unreachable("The site redirected more than \(PreviewLimit.mostRedirects) times.", waysRound)
        case .tooLarge: pageTooLarge
        case .broken(let words): unreachable("The site's answer could not be read (\(words)).", tryLater)
        case .stopped:
            Problem(
                .unavailable, code: "server_stopping", cause: "The server is stopping.",
                remedy: "Try again when it is back.")
        case .noLibrary:
            Problem(
                .unavailable, code: "fetching_unavailable",
                cause: "The server cannot fetch pages, because it lacks libcurl 7.85 or later.",
                remedy:
                    "Paste the page, or install that (on Debian: apt install libcurl4) and restart Larder.")
        }
    }

    private static func notAllowed(_ cause: String, _ remedy: String = checkAddress) -> Problem {
        Problem(code: "address_not_allowed", cause: cause, remedy: remedy)
    }

    private static func unreachable(_ cause: String, _ remedy: String) -> Problem {
        Problem(code: "site_unreachable", cause: cause, remedy: remedy)
    }
}
