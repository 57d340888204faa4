import Foundation
import Synchronization

/// Runs inputs for libFuzzer. One that breaks a rule or is slow is saved, and the run goes on.
///
/// Time is the CPU's, since a busy machine would make any input slow by the clock.
final class Session: Sendable {
    static let shared = Session()

    private static let slowSeconds = 2
    private static let stuckSeconds = 20

    private let target: FuzzTarget
    private let findings: String
    private let kitchen = Kitchen()
    private let stretchedMicroseconds = Atomic(0)

    /// Stretched inputs get a third of the time.
    var hasTimeToStretch: Bool { stretchedMicroseconds.load(ordering: .relaxed) * 3 < clock() }

    private init() {
        let environment = ProcessInfo.processInfo.environment
        guard let target = environment["FUZZ_TARGET"].flatMap(FuzzTarget.init) else {
            fatalError("Set FUZZ_TARGET to one of \(FuzzTarget.allCases.map(\.rawValue)).")
        }
        self.target = target
        findings = environment["FUZZ_FINDINGS"] ?? "."
        // libFuzzer saves the input of a process that aborts.
        signal(SIGPROF) { _ in abort() }
    }

    func run(_ input: Data) {
        var deadline = itimerval(
            it_interval: timeval(), it_value: timeval(tv_sec: Self.stuckSeconds, tv_usec: 0))
        setitimer(CInt(ITIMER_PROF.rawValue), &deadline, nil)
        let (start, done) = (clock(), DispatchSemaphore(value: 0))
        Task.detached { [self] in
            do {
                try await target.run(input, in: kitchen)
            } catch {
                keep(input, as: (error as? BrokenRule)?.rule ?? "\(type(of: error))", because: "\(error)")
            }
            done.signal()
        }
        done.wait()
        let microseconds = clock() - start
        if Stretch.isMarked(input) { stretchedMicroseconds.add(microseconds, ordering: .relaxed) }
        let seconds = microseconds / 1_000_000
        if seconds >= Self.slowSeconds {
            keep(input, as: "slow \(start)", because: "It took \(seconds) s.")
        }
    }

    /// Only the shortest input is kept for each rule. Slow ones are all kept, as their causes differ.
    private func keep(_ input: Data, as kind: String, because reason: String) {
        let path = findings + "/" + kind.split { !$0.isLetter && !$0.isNumber }.joined(separator: "-")
        guard input.count < FileManager.default.contents(atPath: path)?.count ?? .max else { return }
        let isSaved = FileManager.default.createFile(atPath: path, contents: input)
        FileHandle.standardError.write(
            Data("\(reason) \(isSaved ? "See" : "Could not write") \(path)\n".utf8))
    }
}
