// swift-tools-version: 6.1
import PackageDescription

let package = Package(
    name: "Larder",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [
        .executable(name: "larder", targets: ["larder"]),
        .library(name: "LarderCore", targets: ["LarderCore"]),
    ],
    targets: [
        .executableTarget(
            name: "larder",
            dependencies: [
                "Server", "Household", "RecipeImport", "LarderCore", "HTTP", "HTTPClient", "Crypto", "QRCode",
                "Archive",
            ]),
        .target(
            name: "Server",
            dependencies: [
                "Household", "RecipeImport", "LarderCore", "HTTP", "HTTPClient", "Crypto", "QRCode", "Gzip",
                "ICalendar", "XML", "Markdown", "WebApp", "GuideText", "OpenAPI",
            ]),
        .target(
            name: "Household",
            dependencies: [
                "RecipeImport", "LarderCore", "SQLite", "Crypto", "Archive", "CRename", "CMalloc",
                "ICalendar",
            ]),
        .target(name: "RecipeImport", dependencies: ["LarderCore", "HTML", "Markdown", "Archive", "Gzip"]),
        .target(name: "LarderCore", plugins: ["EmbedFiles"]),
        .target(name: "OpenAPI", plugins: ["EmbedFiles"]),
        .target(name: "WebApp", path: "Web", plugins: ["EmbedFiles"]),
        .target(name: "GuideText", path: "docs/guide", plugins: ["EmbedFiles"]),

        .target(name: "HTTP", dependencies: ["CMicroHTTPD"]),
        .target(name: "HTTPClient", dependencies: ["HTTP", "CCurl"]),
        .target(name: "SQLite", dependencies: ["CSQLite"]),
        .target(name: "Crypto", dependencies: ["CCrypto"]),
        .target(name: "QRCode", dependencies: ["CQREncode"]),
        .target(name: "Archive", dependencies: ["CArchive"]),
        .target(name: "Gzip", dependencies: ["CZlib"]),
        .target(name: "HTML", dependencies: ["CLibXML"]),
        .target(name: "XML", dependencies: ["CLibXML"]),
        .target(name: "Markdown", dependencies: ["CCMark"]),
        .target(name: "ICalendar", dependencies: ["CICal"]),
        .systemLibrary(name: "CICal", providers: [.apt(["libical-dev"])]),
        .systemLibrary(
            name: "CCMark", providers: [.apt(["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"])]),
        .systemLibrary(name: "CRename"),
        .systemLibrary(name: "CMalloc"),
        .systemLibrary(name: "CLibXML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CCurl", providers: [.apt(["libcurl4-openssl-dev"])]),
        .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
        .systemLibrary(name: "CArchive", pkgConfig: "libarchive", providers: [.apt(["libarchive-dev"])]),
        .systemLibrary(
            name: "CMicroHTTPD", pkgConfig: "libmicrohttpd", providers: [.apt(["libmicrohttpd-dev"])]),
        .systemLibrary(name: "CSQLite", pkgConfig: "sqlite3", providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(name: "CCrypto", pkgConfig: "libcrypto", providers: [.apt(["libssl-dev"])]),
        .systemLibrary(
            name: "CQREncode", pkgConfig: "libqrencode", providers: [.apt(["libqrencode-dev"])]),

        .plugin(name: "EmbedFiles", capability: .buildTool(), dependencies: ["EmbedTool"]),
        .executableTarget(name: "EmbedTool"),
        .executableTarget(name: "TrainParser", dependencies: ["LarderCore"], path: "tools/TrainParser"),

        .executableTarget(
            name: "Speed", dependencies: ["LarderCore", "TestSupport"], path: "Benchmarks/Speed"),
        .executableTarget(
            name: "FitSuggestions", dependencies: ["LarderCore"], path: "Benchmarks/FitSuggestions"),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .testTarget(name: "LarderCoreTests", dependencies: ["LarderCore", "TestSupport"]),
        .testTarget(name: "RecipeImportTests", dependencies: ["RecipeImport", "TestSupport"]),
        .testTarget(name: "HouseholdTests", dependencies: ["Household", "TestSupport"]),
        .testTarget(name: "ServerTests", dependencies: ["Server", "TestSupport"]),
        .testTarget(name: "ICalendarTests", dependencies: ["ICalendar", "TestSupport"]),
        .testTarget(name: "XMLTests", dependencies: ["XML", "TestSupport"]),
        .testTarget(name: "SQLiteTests", dependencies: ["SQLite", "CSQLite", "TestSupport"]),
    ]
)

// One folder holds the fuzz targets. It is a suite of tests, and for `make fuzz` an executable.
let fuzzed: [Target.Dependency] = ["Server", "TestSupport"]
if Context.environment["LARDER_FUZZ"] == nil {
    package.targets.append(
        .testTarget(name: "FuzzTests", dependencies: fuzzed, path: "Fuzz/Sources", exclude: ["Fuzzer"]))
} else {
    package.targets.append(
        .executableTarget(
            name: "Fuzzer", dependencies: fuzzed, path: "Fuzz/Sources", exclude: ["Tests"],
            linkerSettings: [.unsafeFlags(["-sanitize=fuzzer,address", "-use-ld=lld"])]))
    // The wrappers of C libraries hold the unsafe pointers. Elsewhere Swift checks its own bounds.
    let wrappers = ["Archive", "Gzip", "HTML", "ICalendar", "Markdown", "XML"]
    let parsers = ["LarderCore", "RecipeImport", "Household", "Server", "HTTP"]
    for target in package.targets where (wrappers + parsers).contains(target.name) {
        let sanitizers = wrappers.contains(target.name) ? "fuzzer,address" : "fuzzer"
        target.swiftSettings = [.unsafeFlags(["-enable-testing", "-sanitize=\(sanitizers)"])]
    }
}
