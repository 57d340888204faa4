import Foundation

extension DataFolder {
    static let recipesName = "recipes"

    /// It holds a folder for each household, named by its number.
    package var recipesPath: String { path + "/" + Self.recipesName }
}

/// Keeps every household's recipes and its folder in step, on a thread of its own. Only the server has
/// one, so that a folder never has two writers.
package final class FolderMirror: @unchecked Sendable {
    /// What has been written to the database since the thread last asked.
    struct Writes {
        var households: Set<HouseholdID> = []
        var mayBeAnywhere = false

        var isEmpty: Bool { households.isEmpty && !mayBeAnywhere }
    }

    private let stopping = Stop()
    private let running = DispatchGroup()
    /// A byte in it wakes the thread.
    private let bell = Pipe()
    private let lock = NSLock()
    private var writes = Writes()

    package init() {}

    /// Returns at once. The folders are brought up to date in the background.
    package func start(mirroring households: Households, in folder: DataFolder) {
        running.enter()
        let thread = Thread { [self] in
            let rounds = MirrorRounds(of: households, in: folder, unless: stopping)
            while !stopping.isRequested {
                if wait(until: rounds.nextWork, orNewsFrom: rounds.watcher) { rounds.expectWrites() }
                rounds.work { lock.withLock { exchange(&writes, with: Writes()) } }
            }
            running.leave()
        }
        thread.name = "recipe-folders"
        thread.start()
    }

    package func noteWrite(in household: HouseholdID) {
        note { $0.households.insert(household) }
    }

    /// For a command's write, which does not say whose it is.
    package func noteOutsideWrite() {
        note { $0.mayBeAnywhere = true }
    }

    /// Returns once the folders are left alone. What is not done yet is done after the next start.
    package func stop() {
        stopping.request()
        ring()
        running.wait()
    }

    private func note(_ write: (inout Writes) -> Void) {
        let isFirst = lock.withLock {
            defer { write(&writes) }
            return writes.isEmpty
        }
        if isFirst { ring() }
    }

    private func ring() {
        try? bell.fileHandleForWriting.write(contentsOf: [0] as [UInt8])
    }

    /// Whether the bell rang.
    private func wait(until deadline: ContinuousClock.Instant, orNewsFrom watcher: FolderWatcher) -> Bool {
        var sources = [bell.fileHandleForReading.fileDescriptor, watcher.descriptor].map {
            pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
        }
        let milliseconds = (ContinuousClock.now.duration(to: deadline) / .milliseconds(1)).rounded(.up)
        poll(&sources, 2, Int32(min(max(milliseconds, 0), 3_600_000)))
        var byte: UInt8 = 0
        return sources[0].revents != 0 && read(sources[0].fd, &byte, 1) == 1
    }
}
