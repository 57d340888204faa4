import Household
import LarderCore

private struct Said: Decodable {
    /// Longer than anyone speaks in one go. It bounds the search for names.
    static let mostBytes = 2000

    let text: String
    let store: String?
}

private struct VoiceAnswer: Encodable, Sendable {
    let speech: String
    let store: StoreAnswer
    let count: Int
    let lines: [Line]

    init(_ speech: String, _ store: Store, _ lines: [Line]) {
        self.speech = speech
        self.store = StoreAnswer(store)
        count = lines.count
        self.lines = lines
    }

    init(reading store: Store, in records: Records) throws {
        let lines = try records.lines(in: store).filter { !$0.checked }
        self.init(Speech.reading(lines, of: store), store, lines)
    }
}

/// For assistants, which know stores by name and need a sentence to say back.
let voiceEndpoints = [
    Endpoint("POST", "/api/v1/voice") { call in
        let said = try call.body(Said.self)
        guard said.text.utf8.count <= Said.mostBytes else { throw Problem.saidTooMuch }
        let stores = try call.households.read(as: call.device) { try $0.openStores() }
        let utterance = Utterance(said.text, stores: stores)
        let (store, unknown): (Store, String?) =
            switch utterance.target {
            case .store(let store): (store, nil)
            case .unnamed: (try stores.one(named: said.store), nil)
            case .unknown(let name): (try stores.one(named: said.store), name)
            }
        switch utterance.wish {
        case .unsupported:
            throw Problem.notUnderstood("I can only add to a list or read it out.")
        case .addToSeveralLists:
            throw Problem.notUnderstood("I can only add to one list at a time.")
        case .read:
            if let unknown { throw Problem.noStore(named: unknown, among: stores) }
            return try call.read { try VoiceAnswer(reading: store, in: $0) }
        case .add(let words):
            let items = try call.households.read(as: call.device) { records in
                try SpokenItems(isOwnName: records.knowsItem(named:)).items(in: words)
            }
            guard !items.isEmpty else { throw Problem.notUnderstood("I did not hear anything to add.") }
            guard items.count <= Limit.changesInBatch else { throw Problem.batchTooLarge }
            return try await call.write { transaction in
                let additions = items.map { AddItem(id: .random(), store: store.id, text: $0, note: nil) }
                for addition in additions { try transaction.apply(addition) }
                let lines = try transaction.records.lines(holding: additions.map(\.id), in: store)
                return VoiceAnswer(Speech.added(items, to: store, insteadOf: unknown), store, lines)
            }
        }
    },
    Endpoint("GET", "/api/v1/voice/list") { call in
        try call.read {
            try VoiceAnswer(reading: $0.openStores().one(named: call.request.argument("store")), in: $0)
        }
    },
]

extension [Store] {
    /// The first, without a name.
    fileprivate func one(named name: String?) throws(Problem) -> Store {
        let name = TypedText.tidied(name ?? "")
        let found = name.isEmpty ? Array(prefix(1)) : NameSearch(name).closest(among: self, by: \.name)
        guard found.count == 1 else { throw .noStore(named: name, among: self) }
        return found[0]
    }
}

extension Problem {
    fileprivate static let saidTooMuch = Problem(
        code: "text_too_long", cause: "That was too long for me: I take at most 2,000 bytes at a time.",
        remedy: "Say it in parts.")

    fileprivate static func notUnderstood(_ cause: String) -> Problem {
        Problem(code: "not_understood", cause: cause, remedy: "Say something like “add milk and eggs”.")
    }

    fileprivate static func noStore(named name: String, among stores: [Store]) -> Problem {
        Problem(
            .missing, code: unknownStore.code, cause: "I could not tell which list “\(name.prefix(100))” is.",
            remedy: "You have \(Speech.enumeration(stores.map(\.name))).")
    }
}
