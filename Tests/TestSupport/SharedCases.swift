import Foundation

/// The cases in `Tests/Cases/NAME.json`, which the web app's tests run too.
package func sharedCases<Case: Decodable>(_ name: String) throws -> [Case] {
    let file = URL(fileURLWithPath: #filePath).appending(path: "../../Cases/\(name).json").standardized
    return try JSONDecoder().decode([Case].self, from: Data(contentsOf: file))
}
