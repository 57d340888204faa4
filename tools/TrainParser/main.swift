// Reads labelled ingredient lines as JSON Lines, and prints the parser's weights. See docs/parser.md.

import Foundation
import LarderCore

let rows = try AnyIterator { readLine() }.map { try JSON.decode(LabelledLine.self, from: Data($0.utf8)) }
let examples = rows.compactMap(Example.init)
FileHandle.standardError.write(Data("Learning from \(examples.count) of \(rows.count) lines.\n".utf8))
print(Perceptron.weightsFile(learnedFrom: examples))
