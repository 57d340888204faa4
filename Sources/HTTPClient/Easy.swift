import CCurl
import Foundation

/// One of libcurl's easy handles.
final class Easy {
    /// Only pointers to functions, which never change.
    private nonisolated(unsafe) static let library: larder_curl? = {
        var curl = larder_curl()
        return larder_curl_load(&curl) ? curl : nil
    }()

    private let curl: larder_curl
    private let handle: UnsafeMutableRawPointer
    private var headers: UnsafeMutablePointer<curl_slist>?
    private(set) var tookEveryOption = true

    init?() {
        guard let curl = Self.library, let handle = curl.easy_init() else { return nil }
        (self.curl, self.handle) = (curl, handle)
    }

    deinit {
        curl.easy_cleanup(handle)
        curl.slist_free_all(headers)
    }

    func set(_ option: CURLoption, _ number: Int) {
        note(larder_curl_set_number(curl, handle, option, number))
    }

    func set(_ option: CURLoption, _ text: String) {
        note(larder_curl_set_text(curl, handle, option, text))
    }

    func set(_ option: CURLoption, pointer: UnsafeRawPointer?) {
        note(larder_curl_set_pointer(curl, handle, option, pointer))
    }

    func set(_ option: CURLoption, writer: curl_write_callback) {
        note(larder_curl_set_writer(curl, handle, option, writer))
    }

    func set(opener: curl_opensocket_callback) {
        note(larder_curl_set_opener(curl, handle, CURLOPT_OPENSOCKETFUNCTION, opener))
    }

    func set(watcher: curl_xferinfo_callback) {
        note(larder_curl_set_watcher(curl, handle, CURLOPT_XFERINFOFUNCTION, watcher))
        set(CURLOPT_NOPROGRESS, 0)
    }

    func set(headers lines: [String]) {
        for line in lines {
            let longer = curl.slist_append(headers, line)
            note(longer != nil)
            headers = longer ?? headers
        }
        set(CURLOPT_HTTPHEADER, pointer: headers)
    }

    func set(body: Data) {
        set(CURLOPT_POSTFIELDSIZE, body.count)
        // The extra byte gives an empty body an address. Without one, libcurl would read standard input.
        (body + [0]).withUnsafeBytes { set(CURLOPT_COPYPOSTFIELDS, pointer: $0.baseAddress) }
    }

    /// Nothing is sent if an option was not taken, since it may have been one that guards.
    func perform() -> CURLcode {
        tookEveryOption ? curl.easy_perform(handle) : CURLE_UNKNOWN_OPTION
    }

    var lastAddress: String? { larder_curl_last_address(curl, handle).map { String(cString: $0) } }

    /// The server's own, in PEM.
    var certificate: String? {
        guard let first = larder_curl_certificate(curl, handle) else { return nil }
        return sequence(first: first.pointee, next: { $0.next?.pointee }).map { String(cString: $0.data) }
            .first { $0.hasPrefix("Cert:") }.map { String($0.dropFirst("Cert:".count)) }
    }

    func words(for code: CURLcode) -> String {
        curl.easy_strerror(code).map { String(cString: $0) } ?? "Error \(code.rawValue)"
    }

    private func note(_ wasTaken: Bool) {
        tookEveryOption = tookEveryOption && wasTaken
    }
}
