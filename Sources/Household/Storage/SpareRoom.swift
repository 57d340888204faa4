import Crypto

extension DataFolder {
    private static let spareBytes = 512 << 10

    /// Even to read, SQLite has to make a 32 KB index beside the database. So some room is set aside while
    /// there is plenty, and given up to start on a full disk.
    func adjustSpareRoom() {
        let spare = path(of: .spareRoom)
        guard let free = try? Disk.freeBytes(at: path) else { return }
        if free < Self.spareBytes / 4 {
            Disk.discard(spare)
        } else if free > Self.spareBytes * 4, !Disk.exists(spare) {
            // Random, since a file system that compresses would set nothing aside for zeros.
            try? OpenFile(creating: spare).write(Crypto.randomBytes(Self.spareBytes))
        }
    }
}
