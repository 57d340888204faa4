import Crypto
import Foundation
import LarderCore

/// A recipe's file or package, as it was when it was looked at.
struct FolderEntry {
    /// What its text file holds. A digest is of the file's bytes.
    enum Contents {
        case text(String, digest: Data)
        /// Nothing but white space, or a package without its text.
        case blank(digest: Data)
        case unusable(because: String)

        var digest: Data? {
            switch self {
            case .text(_, let digest), .blank(let digest): digest
            case .unusable: nil
            }
        }
    }

    static let photosName = "Photos"
    /// The longest recipe, in UTF-16.
    static let mostBytes = 2 * Limit.recipeBytes + 2

    let name: EntryName
    let path: String
    /// Where its text is, or would be.
    private(set) var textPath: String
    private(set) var text: FileStatus?
    /// What is in a package's `Photos`.
    private(set) var photos: [String: FileStatus] = [:]
    /// Why a package cannot be looked into.
    private var fault: String?

    var isPackage: Bool { name.kind == .package }
    var photosPath: String { path + "/" + Self.photosName }

    /// It changes whenever the text or a photo does.
    var stamp: String {
        ([fault ?? text?.stamp ?? "none"] + photos.values.map(\.stamp).sorted()).joined(separator: " ")
    }

    /// Nil if it is not there. `willList` is told of each folder before that is read.
    init?(_ name: EntryName, in folder: String, willList: (String) -> Void = { _ in }) {
        (self.name, path, textPath) = (name, folder + "/" + name.text, folder + "/" + name.text)
        guard let status = FileStatus(path) else { return nil }
        guard isPackage, status.kind != .link else {
            text = status
            return
        }
        do {
            willList(path)
            let names = try Disk.names(in: path)
            // A package that was renamed still has its old name inside.
            let texts = names.compactMap(EntryName.init).filter { $0.kind != .package }
            let inner = texts.first { $0.text == name.innerName } ?? texts.first { $0.kind == .recipe }
            textPath = path + "/" + ((inner ?? texts.first)?.text ?? name.innerName)
            text = FileStatus(textPath)
            guard let kind = FileStatus(photosPath)?.kind else { return }
            guard kind == .folder else {
                fault = "its \(Self.photosName) is a link or a file, and no folder"
                return
            }
            willList(photosPath)
            for photo in try Disk.names(in: photosPath) where !photo.hasPrefix(".") {
                photos[photo] = FileStatus(photosPath + "/" + photo)
            }
        } catch {
            fault = "it cannot be opened (\(error.reason))"
        }
    }

    func read() -> Contents {
        if let fault { return .unusable(because: fault) }
        switch text?.kind {
        case nil: return .blank(digest: Data())
        case .link: return .unusable(because: "it is a link, and links are not followed")
        case .folder, .other: return .unusable(because: "it is not a plain file")
        case .file: return Self.read(textPath)
        }
    }

    static func read(_ path: String) -> Contents {
        let bytes: Data
        do {
            bytes = try OpenFile(readingPlainFile: path).readAll(upTo: mostBytes + 1)
        } catch {
            return .unusable(because: "it cannot be read (\(error.reason))")
        }
        guard bytes.count <= mostBytes else { return .unusable(because: "a recipe can have at most 1 MB") }
        let (file, digest) = (TextFile(bytes), Crypto.sha256(bytes))
        // A file that was given its size and never its bytes is all zeros.
        if file.text.unicodeScalars.allSatisfy({
            $0.properties.isWhitespace || $0 == "\0" || $0 == "\u{FEFF}"
        }) {
            return .blank(digest: digest)
        }
        return file.isText ? .text(file.text, digest: digest) : .unusable(because: "it is not text")
    }
}
