// swift-tools-version: 6.1
import Foundation
import PackageDescription

// Your own package would spell out the address. This one defaults to the repository that it lies in.
let checkout = URL(fileURLWithPath: Context.packageDirectory + "/../..").standardized
let larder = Context.environment["LARDER_GIT_URL"].flatMap(URL.init(string:)) ?? checkout
// SwiftPM names a dependency after the end of its address.
let name = larder.lastPathComponent.replacingOccurrences(of: ".git", with: "")

let package = Package(
    name: "SortList",
    platforms: [.macOS(.v14)],
    dependencies: [.package(url: larder.absoluteString, branch: "main")],
    targets: [
        .executableTarget(
            name: "SortList", dependencies: [.product(name: "LarderCore", package: name)], path: "Sources")
    ]
)
