import Archive
import Foundation
import Testing

struct ArchiveWriterTests {
    private func zipFile(withPathOf bytes: Int) throws {
        let sink = try #require(FileHandle(forWritingAtPath: "/dev/null"))
        defer { withExtendedLifetime(sink) {} }
        let writer = try ArchiveWriter(to: sink.fileDescriptor, format: .zip)
        try writer.beginFile(at: String(repeating: "a", count: bytes), size: 0, modified: Date())
        try writer.finish()
    }

    @Test func aZipTakesTheLongestPathOfItsFormatAndNoLonger() throws {
        try zipFile(withPathOf: 65_535)
        let error = #expect(throws: ArchiveError.self) { try zipFile(withPathOf: 65_536) }
        #expect(error?.code == ENAMETOOLONG)
    }
}
