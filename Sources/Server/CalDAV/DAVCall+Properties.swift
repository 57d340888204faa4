import HTTP
import Household
import XML

/// `PROPFIND` and `PROPPATCH`.
extension DAVCall {
    func findProperties() async throws -> Response {
        let isBlank = request.body.allSatisfy { $0 <= 0x20 }
        let asked = try AskedProperties(in: isBlank ? nil : body("propfind"))
        let includesMembers = try includesMembers()
        var answer = MultiStatus()
        answer.add(try await resource(withText: asked.includeText), at: ownHref, with: asked)
        switch place {
        case .root where includesMembers:
            answer.add(.principal, at: Place.principal.href, with: asked)
            answer.add(.home, at: Place.home.href, with: asked)
        case .home where includesMembers:
            for list in try await households.taskLists(as: device) {
                answer.add(.list(list), at: Place.list(list.id.rawValue).href, with: asked)
            }
        case .list(let list) where includesMembers:
            let tasks = try await households.tasks(in: id(list), withText: asked.includeText, as: device)
            answer.add(tasks, of: list, with: asked)
        default: break
        }
        return answer.response(to: request)
    }

    /// No `Depth` counts as 1: by the RFC it would be infinity, which no app that leaves it out means.
    private func includesMembers() throws(Refusal) -> Bool {
        switch request.header("Depth")?.trimmed.lowercased() ?? "1" {
        case "0": return false
        case "1": return true
        case "infinity":
            guard place == .site || place == .root || place == .home else { return true }
            throw Refusal(
                403, "endless_depth", condition: "<d:propfind-finite-depth/>",
                cause: "A Depth of infinity is taken only by a list.", remedy: "Ask with a Depth of 0 or 1.")
        default:
            throw Refusal(
                400, "wrong_depth", cause: "The Depth header is not 0, 1 or infinity.",
                remedy: "Ask with a Depth of 0 or 1.")
        }
    }

    /// A list's colour and order are kept. Each property stands or falls alone, and not all together as the
    /// RFC has it, because apps send these two among others.
    func patchProperties() async throws -> Response {
        let update = try body("propertyupdate")
        var list: TaskList?
        if case .list(let found) = try await resource() { list = found }
        var (color, order) = (list?.color, list?.order)
        var (granted, refused) = (XML.Markup(), XML.Markup())
        for instruction in update.children where [.dav("set"), .dav("remove")].contains(instruction.name) {
            for property in instruction[.dav("prop")]?.children ?? [] {
                let value = instruction.name == .dav("set") ? property.text.trimmed : nil
                switch list == nil ? nil : DAVProperty.named[property.name] {
                case .color? where value?.isColor != false: color = value
                case .order? where value.map({ Int32($0) != nil }) != false: order = value.flatMap { Int($0) }
                default:
                    refused += .element(property.name)
                    continue
                }
                granted += .element(property.name)
            }
        }
        if let list, (color, order) != (list.color, list.order) {
            try await households.styleTaskList(list.id, color: color, order: order, as: device)
        }
        var answer = MultiStatus()
        answer.add(ownHref, granted: granted, refused: refused, as: "403 Forbidden")
        return answer.response(to: request)
    }
}

extension String {
    /// `#RRGGBB` or `#RRGGBBAA`.
    fileprivate var isColor: Bool {
        hasPrefix("#") && [7, 9].contains(utf8.count)
            && dropFirst().allSatisfy { $0.isASCII && $0.isHexDigit }
    }
}
