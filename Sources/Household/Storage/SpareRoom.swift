import Crypto

/// Even to read, SQLite has to make a 32 KB index beside the database. So some room is set aside while
/// there is plenty, and given up to open the database on a full disk.
extension DataFolder {
    private static let spareBytes = 512 << 10

    func setRoomAsideIfPlenty() {
        let spare = path(of: .spareRoom)
        guard let free = try? Disk.freeBytes(at: path), free > Self.spareBytes * 4, !Disk.exists(spare) else {
            return
        }
        // Random, since a file system that compresses would set nothing aside for zeros.
        try? OpenFile(creating: spare).write(Crypto.randomBytes(Self.spareBytes))
    }

    func giveUpSpareRoomIfFull() {
        guard let free = try? Disk.freeBytes(at: path), free < Self.spareBytes / 4 else { return }
        Disk.discard(path(of: .spareRoom))
    }
}
