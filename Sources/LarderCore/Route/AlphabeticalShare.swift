/// A number from 0 to 1 that sorts keys by their first three letters, and then by a hash.
///
/// A `Double` cannot hold a whole name. Spending its remaining digits on a hash keeps names that
/// begin alike apart, with room between them.
func alphabeticalShare(of key: String) -> Double {
    let bytes = Array(key.utf8)
    let (a, z) = (UInt8(ascii: "a"), UInt8(ascii: "z"))
    let symbols = 28.0  // The letters, one for all that sorts before them and one for all after.
    // The multiplication carries the last bytes, which FNV leaves in the low bits, to the top.
    let hash = stableHash(bytes) &* 0x9e37_79b9_7f4a_7c15
    var share = Double(hash >> 11) * 0x1p-53
    for index in (0..<3).reversed() {
        let byte = index < bytes.count ? bytes[index] : 0
        let symbol = byte < a ? 0 : byte > z ? symbols - 1 : Double(byte - a + 1)
        share = (symbol + share) / symbols
    }
    return share
}
