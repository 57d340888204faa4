// libFuzzer's entry points. `Fuzz/run.py` starts this, and names the target in the environment.

import Foundation

@_cdecl("LLVMFuzzerTestOneInput")
package func testOneInput(_ bytes: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    let input = Data(bytes: bytes, count: count)
    Session.shared.run(input)
    // -1 keeps it out of the corpus, where it would slow every input that is made from it.
    return Stretch.isMarked(input) ? -1 : 0
}

@_cdecl("LLVMFuzzerCustomMutator")
package func customMutator(_ bytes: UnsafeMutablePointer<UInt8>, _ count: Int, _ room: Int, _ seed: UInt32)
    -> Int
{
    var mutator = Mutator(seed: seed)
    // libFuzzer changes its last mutant several times over, and one stretched run of it is enough.
    let input = Stretch.unmarked(Data(bytes: bytes, count: count))
    let mutant = Session.shared.hasTimeToStretch ? mutator.stretched(input) : mutator.mutant(of: input)
    guard let mutant, mutant.count <= room else {
        bytes.update(from: input, count: input.count)
        return mutateBytes(bytes, input.count, room)
    }
    bytes.update(from: mutant, count: mutant.count)
    return mutant.count
}

@_silgen_name("LLVMFuzzerMutate")
func mutateBytes(_ bytes: UnsafeMutablePointer<UInt8>, _ count: Int, _ room: Int) -> Int

@_silgen_name("LLVMFuzzerRunDriver")
func runDriver(
    _ count: UnsafeMutablePointer<CInt>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _ test: @convention(c) (UnsafePointer<UInt8>, Int) -> CInt
) -> CInt

var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
exit(runDriver(&count, &arguments, testOneInput))
