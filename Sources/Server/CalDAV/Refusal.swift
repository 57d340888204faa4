import HTTP
import Household
import LarderCore
import XML

/// A problem as WebDAV tells it: a status, perhaps the element that apps know it by, and the words.
struct Refusal: Error {
    let problem: Problem
    let status: Int
    private let condition: XML.Markup
    /// The cause, with nothing quoted from the request.
    private(set) var causeForLog = "The answer to the app names the cause."
    var headers: [String: String] = [:]

    init(_ problem: Problem) {
        self.problem = problem
        (status, condition) =
            switch problem.code {
            case Problem.taskPreconditionFailed.code: (412, "")
            case Problem.staleTaskToken.code: (403, "<d:valid-sync-token/>")
            case Problem.taskUIDConflict.code: (409, "<c:no-uid-conflict/>")
            case Problem.taskTooLarge.code: (413, "<c:max-resource-size/>")
            case Problem.notATask.code: (403, "<c:supported-calendar-component/>")
            // Not RFC 4791's 403, which Thunderbird is reported to retry for ever.
            case "broken_icalendar": (400, "<c:valid-calendar-data/>")
            case "invalid_task": (400, "<c:valid-calendar-object-resource/>")
            default: (problem.kind.status, "")
            }
        // These never quote what was sent.
        if [.tooFrequent, .unavailable].contains(problem.kind)
            || [.notATask, .unknownTaskList].contains(problem)
        {
            causeForLog = problem.cause
        }
    }

    /// `cause` goes to the log too.
    init(_ status: Int, _ code: String, condition: XML.Markup = "", cause: String, remedy: String) {
        problem = Problem(code: code, cause: cause, remedy: remedy)
        self.status = status
        self.condition = condition
        causeForLog = cause
    }

    var response: Response {
        var response = Response(
            status: status,
            xml: """
                \(XML.Markup.opening("d:error"))\(condition)<problem xmlns="urn:larder"><code>\(problem.code)</code>\
                <cause>\(problem.cause)</cause><remedy>\(problem.remedy)</remedy></problem></d:error>
                """)
        response.headers.merge(headers) { $1 }
        if status == 401 { response.headers["WWW-Authenticate"] = #"Basic realm="Larder""# }
        if status == 429 { response.headers["Retry-After"] = "60" }
        return response
    }
}

extension Refusal {
    private static let signIn = "Give any user name, and a token from Larder's Settings as the password."
    private static let useLarder = "Make, rename and delete lists in Larder itself."

    static let noPassword = Refusal(401, "no_password", cause: "The request has no password.", remedy: signIn)

    static let wrongPassword = Refusal(
        401, "wrong_password", cause: "The password is no token that this server knows, or it was revoked.",
        remedy: signIn)

    static let unknownPath = Refusal(
        404, "not_found", cause: "There is nothing at this address.", remedy: "CalDAV starts at /dav/.")

    static let listsAreFixed = Refusal(
        403, "lists_are_fixed", condition: "<d:need-privileges/>",
        cause: "A task app cannot make, move or delete a list.", remedy: useLarder)

    static func wrongMethod(at place: Place) -> Refusal {
        var refusal = Refusal(
            405, "wrong_method", cause: "This address does not take that method.",
            remedy: "Ask with OPTIONS. Tasks are written at /dav/lists/LIST/NAME.")
        refusal.headers["Allow"] = place.methods
        return refusal
    }

    static func brokenXML(_ fault: XML.Fault) -> Refusal {
        var refusal = Refusal(
            400, "broken_xml", cause: "The body cannot be read as XML: \(fault).",
            remedy: "Send well-formed XML with no DOCTYPE.")
        refusal.causeForLog = "The body cannot be read as XML\(fault.line.map { " at line \($0)" } ?? "")."
        return refusal
    }

    static func wrongFilter(_ cause: String) -> Refusal {
        Refusal(
            400, "wrong_filter", condition: "<c:valid-filter/>", cause: cause,
            remedy: "Write the filter as RFC 4791, 9.7 describes.")
    }

    /// It is XML, but not what the method takes.
    static func wrongBody(_ cause: String) -> Refusal {
        Refusal(
            400, "wrong_body", cause: cause,
            remedy: "Send the elements that RFC 4918, 4791 and 6578 describe.")
    }
}
