import Household
import Testing

@Suite struct BoundedCacheTests {
    private let cache = BoundedCache<Int, String>(bytes: 100)

    @Test("It never holds more than its size, and keeps what stays in use")
    func bounded() {
        cache.keep("wanted", bytes: 10, for: -1)
        for key in 0..<1000 {
            cache.keep("passing", bytes: 10, for: key)
            #expect(cache.value(for: -1) == "wanted")
        }
        #expect((0..<1000).count { cache.value(for: $0) != nil } < 10)
    }

    @Test("Replacing a value takes no more room")
    func replacing() {
        cache.keep("first", bytes: 10, for: 1)
        for round in 0..<100 { cache.keep("\(round)", bytes: 30, for: 2) }
        #expect([cache.value(for: 1), cache.value(for: 2)] == ["first", "99"])
    }

    @Test("A value that is too large is not kept, and nor is the one that it replaces")
    func tooLarge() {
        cache.keep("small", bytes: 10, for: 1)
        cache.keep("large", bytes: 51, for: 1)
        #expect(cache.value(for: 1) == nil)
    }
}
