import Foundation

/// Waits for asynchronous work. Call it only from a thread of your own, never from one that runs tasks.
func blocking<T: Sendable>(on work: @escaping @Sendable () async throws -> T) throws -> T {
    let (answer, done) = (Answer<T>(), DispatchSemaphore(value: 0))
    Task {
        do { answer.result = .success(try await work()) } catch { answer.result = .failure(error) }
        done.signal()
    }
    done.wait()
    return try answer.result.get()
}

extension DispatchQueue {
    /// Runs slow work, and holds up no thread that runs tasks.
    func result<T: Sendable>(of work: @escaping @Sendable () throws -> T) async throws -> T {
        try await withCheckedThrowingContinuation { continuation in
            self.async { continuation.resume(with: Result(catching: work)) }
        }
    }
}

private final class Answer<T>: @unchecked Sendable {
    var result = Result<T, any Error>.failure(CancellationError())
}
