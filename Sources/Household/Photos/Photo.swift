import Foundation
import LarderCore
import SQLite

/// A picture, kept as an upright sRGB JPEG in each size. Its id is a hash of the largest, so households
/// that have the same picture share its files. The `photo` table says who may read them.
package enum Photo {
    package enum Size: String, CaseIterable, Sendable {
        case large, medium, small

        /// The most that the longer side has.
        var pixels: Int {
            switch self {
            case .large: 2400
            case .medium: 1200
            case .small: 400
            }
        }

        var fileName: String { rawValue + ".jpeg" }
    }

    package enum Source: Sendable {
        /// The path of a plain file, which is left as it is.
        case file(String)
        case bytes(Data)
        case upload(PhotoUpload)
        /// The path of a large size that another server made. It keeps its bytes, and so its id.
        case exported(String)
    }

    package static let mostBytes = 50 << 20
    static let mostMegapixels = 120
    /// Of a household, at once.
    static let mostUploads = 16
    static let idLength = 20
}

extension ID<Photo> {
    /// What a recipe's text calls it.
    package var fileName: String { rawValue + ".jpeg" }

    init?(fileName: String) {
        guard fileName.hasSuffix(".jpeg"), fileName.utf8.count == Photo.idLength + 5 else { return nil }
        self.init(rawValue: String(fileName.dropLast(5)))
    }
}

extension StoredRecipe {
    func photo(named name: String) -> ID<Photo>? {
        photos[name].flatMap(ID<Photo>.init(rawValue:)) ?? ID<Photo>(fileName: name)
    }
}

extension Households {
    /// Converts a JPEG, PNG, WebP or HEIC picture and lets the household read it. It returns once that is
    /// on disk. The photo stays for as long as a recipe or one of its versions names it.
    package func addPhoto(_ source: Photo.Source, to household: HouseholdID, by device: Device? = nil)
        async throws -> ID<Photo>
    {
        let prints = try await darkroom.develop(source)
        // The files move inside the write, where clearing up cannot come between them and their row.
        return try await write { [photoShelf] write in
            if let device { try write.confirm(device) }
            try write.database.execute(
                "REPLACE INTO photo VALUES (\(household), \(prints.id), \(Photo.Use.unused), \(write.now))")
            try photoShelf.put(prints)
            return prints.id
        }
    }

    package func photo(_ id: ID<Photo>, _ size: Photo.Size, for device: Device) throws -> Data {
        guard try read(as: device, { try $0.holds(id) }), let bytes = try photoShelf.bytes(of: id, size)
        else { throw Problem.unknownPhoto }
        return bytes
    }

    /// Gives up the photo in hand and those that wait, so that stopping the server does not wait for them.
    package func stopConvertingPhotos() {
        darkroom.close()
    }
}

extension Records {
    /// Those of a recipe that the household may read, by the names that its text gives them.
    func photos(of recipe: StoredRecipe) throws -> [String: ID<Photo>] {
        var photos: [String: ID<Photo>] = [:]
        for name in Recipe(recipe.text).photoNames where PackageWriter.isSafe(photoName: name) {
            guard let id = recipe.photo(named: name), try holds(id) else { continue }
            photos[name] = id
        }
        return photos
    }

    func holds(_ photo: ID<Photo>) throws -> Bool {
        try database.fetchOne(
            Int.self, "SELECT 1 FROM photo WHERE household = \(household) AND id = \(photo)")
            != nil
    }
}
