import Foundation

/// Another program, run as a child process that cannot take all of the machine's memory, disk or time.
struct CappedProgram: Sendable {
    /// `messages` is the start of what it wrote to standard error.
    enum Ending: Equatable {
        case succeeded(messages: String)
        case failed(messages: String)
        case outOfTime
        case notInstalled
    }

    /// The shell sets the limits and becomes the program. Arguments reach it as they are, never as script.
    private static let launcher = """
        ulimit -c 0 && ulimit -f 1048576 && ulimit -v "$1" && ulimit -t "$2" || exit
        shift 2
        exec "$@"
        """
    private static let notFound: Int32 = 127
    private static let niceness: Int32 = 10

    static var searchPath: String {
        ProcessInfo.processInfo.environment["PATH"] ?? "/usr/local/bin:/usr/bin:/bin"
    }

    /// It is looked for on the `PATH`.
    let name: String
    let megabytes: Int
    let seconds: Int
    /// It sees these, and of the server's own only the `PATH`.
    var environment: [String: String] = [:]
    /// Whether its standard output joins the messages.
    var keepsOutput = false

    /// Blocks until it has ended. `folder` is its working folder, and takes its temporary files.
    func run(_ arguments: [String], in folder: String, unless stop: Stop) throws -> Ending {
        let log = try OpenFile(openingOrCreating: folder + "/messages")
        defer { Disk.discard(log.path) }
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        // Otherwise the child would first enter this process's folder, which may be closed to its user.
        process.currentDirectoryURL = URL(fileURLWithPath: folder, isDirectory: true)
        // The limit on CPU time is for a child that outlives a killed server.
        let limits = [String(megabytes * 1024), String(seconds + 1)]
        process.arguments = ["-c", Self.launcher, "sh"] + limits + [name] + arguments
        process.environment = environment.merging(["PATH": Self.searchPath, "TMPDIR": folder]) { own, _ in own
        }
        process.standardInput = FileHandle.nullDevice
        let sink = FileHandle(fileDescriptor: log.descriptor, closeOnDealloc: false)
        process.standardOutput = keepsOutput ? sink : FileHandle.nullDevice
        process.standardError = sink
        guard try finishes(process, unless: stop) else { return .outOfTime }

        let messages = String(decoding: try log.read(upTo: 1 << 16, at: 0), as: UTF8.self)
        return switch (process.terminationReason, process.terminationStatus) {
        case (.exit, 0): .succeeded(messages: messages)
        case (.exit, Self.notFound): .notInstalled
        default: .failed(messages: messages)
        }
    }

    private func finishes(_ process: Process, unless stop: Stop) throws -> Bool {
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        setpriority(__priority_which_t(PRIO_PROCESS.rawValue), id_t(process.processIdentifier), Self.niceness)
        let deadline = ContinuousClock.now + .seconds(seconds)
        while ended.wait(timeout: .now() + 0.1) == .timedOut {
            guard stop.isRequested || ContinuousClock.now > deadline else { continue }
            kill(process.processIdentifier, SIGKILL)
            ended.wait()
            try stop.check()
            return false
        }
        return true
    }
}
