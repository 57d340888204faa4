import Foundation

/// What the system says of one name, without following a link.
struct FileStatus {
    enum Kind { case file, folder, link, other }

    let kind: Kind
    let size: Int
    let permissions: mode_t
    /// It changes whenever the file does, even if a program puts the old date back.
    let stamp: String

    /// Nil if nothing can be seen there.
    init?(_ path: String) {
        var status = stat()
        guard lstat(path, &status) == 0 else { return nil }
        kind =
            switch status.st_mode & S_IFMT {
            case S_IFREG: .file
            case S_IFDIR: .folder
            case S_IFLNK: .link
            default: .other
            }
        size = status.st_size
        permissions = status.st_mode & 0o777
        let (modified, changed) = (status.st_mtim, status.st_ctim)
        stamp = "\(status.st_ino):\(size):\(modified.tv_nsec):\(changed.tv_sec).\(changed.tv_nsec)"
    }
}
