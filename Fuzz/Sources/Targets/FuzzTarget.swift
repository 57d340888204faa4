import Foundation

/// A way to hand any bytes to some of the parsers. No input may trap, or make a target throw.
enum FuzzTarget: String, CaseIterable, Sendable {
    case items, recipes, pages, imports, sync, caldav

    @discardableResult
    func run(_ marked: Data, in kitchen: Kitchen) async throws -> Reach {
        let input = Stretch.expanded(marked)
        return switch self {
        case .items: try ItemsTarget.run(input)
        case .recipes: try RecipesTarget.run(input)
        case .pages: try PagesTarget.run(input)
        case .imports: try await ImportsTarget.run(input, in: kitchen)
        case .sync: try await SyncTarget.run(input, in: kitchen.newHome())
        case .caldav: try await CalDAVTarget.run(input, in: kitchen.newHome())
        }
    }
}

/// How far an input got. A seed that is refused would leave the fuzzer at the first check.
enum Reach {
    case refused, read

    init(isRead: Bool) {
        self = isRead ? .read : .refused
    }
}

/// A rule that should hold for every input, and did not.
struct BrokenRule: Error, CustomStringConvertible {
    let rule: String
    let evidence: String

    var description: String { "Broken: \(rule). \(evidence.prefix(600).debugDescription)" }
}

func require(_ holds: Bool, _ rule: String, _ evidence: @autoclosure () -> String = "") throws {
    guard holds else { throw BrokenRule(rule: rule, evidence: evidence()) }
}

extension Data {
    var text: String { String(decoding: self, as: UTF8.self) }

    /// What stands before the first `mark`, and after it. Without one, all stands before.
    func cut(at mark: String) -> (before: Data, after: Data) {
        guard let found = range(of: Data(mark.utf8)) else { return (self, Data()) }
        return (Data(self[..<found.lowerBound]), Data(self[found.upperBound...]))
    }

    /// The parts between lines of `===`, with which one input holds several texts, files or requests.
    /// There are 20 at most.
    var sections: [Data] {
        var (sections, rest): ([Data], Data) = ([], self)
        repeat {
            let (section, after) = rest.cut(at: "\n===\n")
            sections.append(section)
            rest = after
        } while !rest.isEmpty && sections.count < 20
        return sections
    }
}
