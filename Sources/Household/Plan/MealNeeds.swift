import LarderCore
import SQLite

/// A need for a planned meal. Phones derive its id, which is also its stamp, so two that add it offline make
/// one need that either can tick.
struct AddForMeal: Change {
    static let kind = "addForMeal"
    let id: ID<Need>
    let store: ID<Store>
    let meal: ID<Meal>
    let item: ID<KnownItem>?
    let name: String
    let amount: String?

    func perform(in transaction: Transaction) throws -> Outcome {
        let records = transaction.records
        if let old = try records.fetch(id) {
            guard old.state == .removed else { return .applied }
            try transaction.takeBackTick(of: id)
        }
        let text = try Limit.text(name, "An item", atMost: Limit.itemCharacters)
        let title = Entry(asTyped: text).title
        guard !title.isEmpty else { throw Problem.empty("An item") }
        let given = try Limit.optionalText(amount, "An amount", atMost: Limit.itemCharacters)
        let amount = given.flatMap(Amount.init)
        // The shopping is still wanted if the meal was refused or has been removed.
        let planned = try records.fetch(meal)
        let list = try transaction.revivedStore(store).list
        try transaction.save(
            Need(
                id: id, created: transaction.version, list: list,
                item: transaction.item(named: itemName(title, in: amount, records)), text: text, name: title,
                amount: amount?.description ?? given, author: transaction.device?.member, state: .needed,
                stamp: ChangeID(rawValue: id.rawValue) ?? transaction.entry.id, recipe: planned?.recipe,
                recipeTitle: planned.flatMap { $0.recipe == nil ? nil : Limit.shortened(title: $0.title) },
                meal: meal))
        try transaction.checkLength(of: list)
        return .applied
    }

    /// A name of the item that the recipe's reading found, which the amount left to buy may no longer show:
    /// "Tomatoes | 2 cans" are the canned ones.
    private func itemName(_ title: String, in amount: Amount?, _ records: Records) throws -> String {
        if let known = try item.flatMap(records.fetch) { return known.name }
        let candidates = [amount, nil, Amount("1 can")].map { Entry.itemName(title, in: $0) ?? title }
        return candidates.first { KnownItem.id(of: $0) == item } ?? candidates[0]
    }
}

extension Records {
    /// The last change that asked for a need. That is its stamp, unless `AddForMeal` has left its id there.
    func askingChange(of need: Need) throws -> ChangeID {
        guard need.meal != nil, need.stamp.rawValue == need.id.rawValue else { return need.stamp }
        return try database.fetchOne(
            ChangeID.self,
            "SELECT id FROM change_log WHERE household = \(household) AND version = \(need.created)")
            ?? need.stamp
    }
}

extension Transaction {
    /// For a need that is being ticked. Unless the pantry has taken it in, nothing else would show that the
    /// meal has its item.
    func noteBoughtForMeal(_ need: Need, isStocked: Bool) throws {
        guard var meal = try need.meal.flatMap(records.fetch) else { return }
        meal.bought = (meal.bought.filter { $0 != need.id } + [need.id]).suffix(Limit.itemsOfMeal)
        if !isStocked && meal.settled.count < Limit.itemsOfMeal { meal.set([need.item], settled: true) }
        try save(meal)
    }

    /// For a need whose tick is being taken back.
    func noteUnboughtForMeal(_ need: Need) throws {
        guard var meal = try need.meal.flatMap(records.fetch), meal.settled.contains(need.item) else {
            return
        }
        meal.set([need.item], settled: false)
        try save(meal)
    }
}
