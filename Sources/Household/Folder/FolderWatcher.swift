import Foundation

/// Hears from inotify in which households' folders something has happened. It belongs to one thread.
final class FolderWatcher {
    enum News {
        case households(Set<HouseholdID>)
        /// The system has dropped events.
        case unknown
    }

    private static let events = UInt32(
        IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVED_FROM | IN_MOVED_TO | IN_DELETE
            | IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR)
    /// How long a file that is open, and has been written to, is believed to have more coming.
    private static let longestPause = Duration.seconds(60)

    /// A program that never stops writing must not keep the thread from its work.
    private static let mostReads = 32

    /// Readable when there is news.
    let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
    private var watched: [Int32: (household: HouseholdID, path: String)] = [:]
    private var unclosed: [String: ContinuousClock.Instant] = [:]
    private var hasWarned = false

    deinit {
        close(descriptor)
    }

    /// Watching a folder again does no harm, and keeps up with its name.
    func watch(_ path: String, of household: HouseholdID) {
        let number = inotify_add_watch(descriptor, path, Self.events)
        if number >= 0 {
            watched[number] = (household, path)
        } else if [ENOSPC, EBADF].contains(errno), !hasWarned {
            hasWarned = true
            Log.write(
                """
                Not every recipe folder can be watched, so edits in some will be noticed late. Raise the \
                sysctls fs.inotify.max_user_watches and fs.inotify.max_user_instances.
                """)
        }
    }

    /// Whether a program is part of the way through this file, or through one in this folder.
    func isBeingWritten(_ path: String) -> Bool {
        unclosed.contains {
            $0.value.duration(to: .now) < Self.longestPause && ($0.key + "/").hasPrefix(path + "/")
        }
    }

    /// What has happened since the last call. It does not wait.
    func news() -> News {
        var households: Set<HouseholdID> = []
        var hasOverflowed = false
        withUnsafeTemporaryAllocation(byteCount: 1 << 16, alignment: 8) { buffer in
            var (offset, count, readsLeft) = (0, 0, Self.mostReads)
            while true {
                if offset >= count {
                    guard readsLeft > 0 else { return }
                    (offset, count) = (0, read(descriptor, buffer.baseAddress, buffer.count))
                    readsLeft -= 1
                    guard count > 0 else { return }
                }
                let event = buffer.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
                let start = offset + MemoryLayout<inotify_event>.size
                offset = start + Int(event.len)
                let name = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
                if event.wd < 0 { hasOverflowed = true }
                if let household = note(event, about: name) { households.insert(household) }
            }
        }
        unclosed = unclosed.filter { !hasOverflowed && $0.value.duration(to: .now) < Self.longestPause }
        return hasOverflowed ? .unknown : .households(households)
    }

    private func note(_ event: inotify_event, about name: String) -> HouseholdID? {
        guard let (household, folder) = watched[event.wd], !name.hasPrefix(".") else { return nil }
        func has(_ flags: Int32) -> Bool { event.mask & UInt32(flags) != 0 }
        if has(IN_MODIFY) { unclosed[folder + "/" + name] = .now }
        if has(IN_CLOSE_WRITE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO) {
            unclosed[folder + "/" + name] = nil
        }
        // If it is still one of ours, the visit that follows watches it again.
        if has(IN_MOVE_SELF) { inotify_rm_watch(descriptor, event.wd) }
        if has(IN_IGNORED) { watched[event.wd] = nil }
        return household
    }
}
