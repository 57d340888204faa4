import HTTP
import Household
import LarderCore

/// Tells who is calling.
struct Doorkeeper: Sendable {
    let households: Households
    let guesses = Guesses()

    /// Nil without a secret or with a wrong one, which counts as a guess. A good secret always works,
    /// so that someone guessing cannot lock out a household at the same address.
    func device(calling request: Request) throws -> Device? {
        guard let credential = Credential(request) else { return nil }
        if let device = try households.device(with: credential.secret) { return device }
        switch credential {
        case .bearer: try guesses.count(from: request.client)
        case .cookie(let secret): try guesses.count(secret.text.hashValue, from: request.client)
        }
        return nil
    }

    /// The attempt counts as a guess until the invite proves right, so that many at once gain nothing.
    func admit(
        _ joiner: Joiner, with invite: String, named name: String?, in zone: String? = nil,
        from client: IPAddress?
    )
        async throws -> Joined
    {
        let guess = Int.random(in: .min ... .max)
        try guesses.count(guess, from: client)
        do {
            let joined = try await households.join(with: invite, named: name, as: joiner, in: zone)
            guesses.takeBack(guess, from: client)
            return joined
        } catch {
            if error as? Problem != .inviteInvalid { guesses.takeBack(guess, from: client) }
            throw error
        }
    }
}
