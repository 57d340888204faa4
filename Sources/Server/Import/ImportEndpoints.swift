import HTTP
import Household
import LarderCore

let importEndpoints: [Endpoint] = [
    Endpoint("POST", "/api/v1/imports") { call in
        let upload = try call.request.sink as? ImportUpload ?? call.beginUpload()
        upload.add(call.request.body)
        let id = try call.households.startImport(
            upload, named: call.request.argument("name") ?? "", layout: call.layout(), by: call.device)
        var response = try Response.json(["id": id])
        response.status = 202
        response.headers["Location"] = "/api/v1/imports/\(id.rawValue)"
        return response
    }
    .streamingBody(atMost: Limit.importBytes, or: .importTooLarge) { try $0.beginUpload() },

    Endpoint("GET", "/api/v1/imports") { call in
        try .json(["imports": call.households.importReports(for: call.device)])
    },

    Endpoint("GET", "/api/v1/imports/{import}") { call in
        guard let first = Int(call.request.argument("from") ?? "0"), first >= 0 else {
            throw Problem(
                code: "invalid_field", cause: "\"from\" must be a whole number, from 0.",
                remedy: "Give the number of entries that you have already.")
        }
        let id: ID<ImportReport> = try call.id("import", or: .unknownImport)
        return try .json(call.households.importReport(id, from: first, for: call.device))
            .compressed(for: call.request)
    },

    Endpoint("DELETE", "/api/v1/imports/{import}") { call in
        try .json(call.households.stopImport(call.id("import", or: .unknownImport), for: call.device))
    },
]

extension ImportUpload: BodySink {}

extension Call {
    /// A wrong layout, or a file that there is no room for, is refused before the file is sent.
    fileprivate func beginUpload() throws -> ImportUpload {
        _ = try layout()
        let bytes = request.header("Content-Length").flatMap { Int($0) }
        return try households.beginImportUpload(of: bytes, for: device)
    }

    fileprivate func layout() throws(Problem) -> ImportLayout {
        guard let layout = ImportLayout(rawValue: request.argument("layout") ?? "beside") else {
            throw Problem(
                code: "invalid_layout", cause: "There is no layout of that name.",
                remedy: "Ask for layout=beside or layout=classic.")
        }
        return layout
    }
}
