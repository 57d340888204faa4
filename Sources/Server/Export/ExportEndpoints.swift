import Foundation
import HTTP
import Household
import LarderCore

let exportEndpoints = [
    Endpoint("GET", "/api/v1/export") { call in
        try await Response(call.households.export(for: call.device))
    },
    Endpoint("GET", "/api/v1/recipes/{recipe}/file") { call in
        try await Response(call.households.file(of: call.id("recipe", or: .unknownRecipe), for: call.device))
    },
]

extension Response {
    fileprivate init(_ download: Download) {
        self.init(headers: [
            "Content-Disposition": Self.disposition(of: download.name),
            // The cookie also goes along from a page on another port of this host.
            "Cross-Origin-Resource-Policy": "same-origin",
        ])
        switch download.content {
        case .markdown(let text):
            // For a type that they know, such as text/markdown, some browsers add its extension to the name.
            (headers["Content-Type"], body) = ("application/octet-stream", .bytes(text))
        case .zip(let file, let size):
            (headers["Content-Type"], body) = ("application/zip", .file(file, size: size))
        }
    }

    /// The name twice, as RFC 6266 has it: in plain ASCII, and whole for the clients that can read that.
    private static func disposition(of name: String) -> String {
        func isPlain(_ scalar: Unicode.Scalar, or others: String) -> Bool {
            scalar.isASCII
                && (scalar.properties.isAlphabetic || ("0"..."9").contains(scalar)
                    || others.unicodeScalars.contains(scalar))
        }
        let plain = name.unicodeScalars.map { isPlain($0, or: " -_.()") ? String($0) : "_" }
        let whole = name.utf8.map { byte in
            isPlain(Unicode.Scalar(byte), or: "-_.")
                ? String(Unicode.Scalar(byte)) : String(format: "%%%02X", Int(byte))
        }
        return "attachment; filename=\"\(plain.joined())\"; filename*=UTF-8''\(whole.joined())"
    }
}
