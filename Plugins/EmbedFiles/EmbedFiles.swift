import Foundation
import PackagePlugin

/// Compiles every file of a target that is not Swift into it, as `embeddedFiles`.
///
/// SwiftPM's own `.embedInCode` takes minutes on a few hundred kilobytes, and a resource bundle would
/// be a second thing to install.
@main
struct EmbedFiles: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let module = target as? SwiftSourceModuleTarget else { return [] }
        let files = module.sourceFiles.map(\.url).filter { $0.pathExtension != "swift" }
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        return [
            .buildCommand(
                displayName: "Embedding the files of \(target.name)",
                executable: try context.tool(named: "EmbedTool").url,
                arguments: [output.path, module.directoryURL.path] + files.map(\.path).sorted(),
                inputFiles: files,
                outputFiles: [output])
        ]
    }
}
