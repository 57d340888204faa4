import LarderCore

extension Problem {
    package static let unknownPhoto = Problem(
        .missing, code: "unknown_photo", cause: "This household has no photo with that id.",
        remedy: "Add the photo again.")

    package static let photoTooLarge = Problem(
        .tooLarge, code: "photo_too_large", cause: "A photo can be at most \(Photo.mostBytes >> 20) MB.",
        remedy: "Choose a smaller copy of it.")

    static let tooManyPixels = Problem(
        .tooLarge, code: "too_many_pixels",
        cause: "A photo can have at most \(Photo.mostMegapixels) megapixels.",
        remedy: "Choose a smaller copy of it.")

    static let notAnImage = Problem(
        code: "not_an_image", cause: "That file is not a JPEG, PNG, WebP or HEIC picture.",
        remedy: "Choose a photo, or save this one as a JPEG first.")

    static let photoDamaged = Problem(
        code: "photo_damaged", cause: "That picture is damaged or cut short.",
        remedy: "Copy or export it again from the original.")

    static func photoUnconvertible(megabytes: Int) -> Problem {
        Problem(
            code: photoDamaged.code,
            cause:
                "That picture is damaged or cut short, or takes over \(Limit.written(megabytes)) MB to open.",
            remedy: "Export it again from the original, as a JPEG.")
    }

    static func photoTooSlow(seconds: Int) -> Problem {
        Problem(
            .tooLarge, code: "photo_too_slow", cause: "That picture took over \(seconds) seconds to open.",
            remedy: "Choose a smaller copy of it, or save it as a JPEG first.")
    }

    static let noConverter = Problem(
        .unavailable, code: "photos_unavailable",
        cause: "The server cannot take photos, because the program vipsthumbnail is not installed on it.",
        remedy: "Install it there (on Debian: apt install libvips-tools), and add the photo again.")

    static let tooManyUploads = Problem(
        .tooFrequent, code: "too_many_uploads",
        cause: "A household can send at most \(Photo.mostUploads) photos at once.",
        remedy: "Add this one when the others have finished.")

    static let stopping = Problem(
        .unavailable, code: "server_stopping", cause: "The server is stopping, so the photo was not saved.",
        remedy: "Add it again when the server is back.")
}
