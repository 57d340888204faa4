extension Unreadable {
    private static let exportAgain = "Export or download it again."
    private static let inParts = "Export the recipes in several parts."

    static let noSuchFile = Unreadable(cause: "There is no such file.", remedy: "Check its name.")
    static let notReadable = Unreadable(
        cause: "The file could not be read.", remedy: "Check its permissions.")
    static let emptyFile = Unreadable(
        cause: "The file is empty.", remedy: "A recipe starts with a title, such as \"# Soup\".")
    static let binaryFile = Unreadable(
        cause: "The file holds binary data, not text.", remedy: "Save the recipe as plain text.")
    static let longRecipe = Unreadable(
        cause: "The file is larger than the 1 MB that a recipe may be.", remedy: "Shorten it.")
    static let longPage = Unreadable(
        cause: "The page is larger than the 10 MB that a web page may be.",
        remedy: "Copy the recipe's text from it, and import that.")
    static let noRecipeInside = Unreadable(
        cause: "It holds no recipe.", remedy: "Choose a recipe app's export, or a folder of recipe files.")

    static let enclosedExport = Unreadable(
        cause: "This is a Larder export among other files, so nothing of it was read.",
        remedy: "Import its own zip or folder by itself, to get its recipes, lists and history.")

    static let otherArchive = Unreadable(
        cause: "This kind of archive is not read.", remedy: "Unpack it, and make a zip of the files.")
    static let encryptedArchive = Unreadable(
        cause: "The zip is encrypted.", remedy: "Unpack it with its password, and zip it again without one.")
    static let damagedFile = Unreadable(cause: "The file is damaged or cut short.", remedy: exportAgain)
    static let archiveCutShort = Unreadable(
        cause: "The archive is damaged or cut short, so recipes or photos may be missing.",
        remedy: exportAgain)
    static let archiveEndsHere = Unreadable(
        cause: "The archive is cut short in this file, so it and all that followed are missing.",
        remedy: exportAgain)
    static let nestedTooDeep = Unreadable(
        cause: "Archives are packed in each other more than \(SourceLimits.depth) deep.",
        remedy: "Unpack the outer ones.")
    static let unsafePath = Unreadable(
        cause: "It was refused, because its path leads out of the archive.",
        remedy: "If you trust it, pack it again from inside its folder.")
    static let longPath = Unreadable(
        cause: "It was refused, because its path is longer than \(SourceLimits.pathBytes) bytes.",
        remedy: "Give it a shorter one.")
    static let notAFile = Unreadable(
        cause: "It was refused, because it is a link or a device, not a file.",
        remedy: "Put the file itself in its place.")
    static let noRoomToUnpack = Unreadable(
        cause: "The archive could not be unpacked, because the disk is full or cannot be written.",
        remedy: "Make room for as much as it holds, and try again.")

    static func tooLarge(_ kind: FileKind) -> Unreadable {
        let limit = SourceLimits.inWords(kind.mostBytes ?? 0)
        return kind == .picture
            ? Unreadable(
                cause: "The photo is larger than \(limit).", remedy: "Add a smaller copy to its recipe.")
            : Unreadable(
                cause: "The file is larger than \(limit), and one recipe's text may be 1 MB.",
                remedy: "Split it, or leave out its photos.")
    }

    static func unpacksTooLarge(_ limits: SourceLimits, at name: String? = nil) -> Unreadable {
        Unreadable(
            cause:
                "It unpacks to more than the \(SourceLimits.inWords(limits.unpackedBytes)) that an import may be"
                + (name.map { ", at \"\($0)\"." } ?? "."), remedy: inParts)
    }

    static func tooManyEntries(_ limits: SourceLimits) -> Unreadable {
        let most = limits.entries < 10_000 ? "\(limits.entries)" : "\(limits.entries / 1000),000"
        return Unreadable(
            cause: "It holds more than the \(most) files that an import may have.", remedy: inParts)
    }
}
