import CCurl
import Foundation
import HTTP

/// One request with its redirects. It blocks its thread, on which libcurl also calls back.
final class Transfer {
    /// What became of the addresses of the host that is being connected to. It may have several.
    private enum Hop { case untried, allRefused, tried }

    private static let connectSeconds = 8
    private static let mostHeaderBytes = 256 << 10

    private let request: OutgoingRequest
    private let client: HTTPClient
    private var reply = Reply()
    private var hop = Hop.untried
    private var headerBytes = 0
    private var sentBytes = 0

    init(_ request: OutgoingRequest, for client: HTTPClient) {
        (self.request, self.client) = (request, client)
    }

    func run(as userAgent: String, until deadline: ContinuousClock.Instant) -> Result<Reply, FetchFailure> {
        let milliseconds = Int((deadline - .now) / .milliseconds(1))
        guard !client.isStopped else { return .failure(.stopped) }
        guard milliseconds > 0 else { return .failure(.timedOut) }
        guard let address = request.asciiAddress, let headers = request.headerLines else {
            return .failure(.malformed)
        }
        guard ["http://", "https://"].contains(where: address.lowercased().hasPrefix) else {
            return .failure(.notHTTP)
        }
        guard let easy = Easy() else { return .failure(.noLibrary) }
        easy.set(CURLOPT_URL, address)
        easy.set(CURLOPT_USERAGENT, userAgent)
        easy.set(CURLOPT_TIMEOUT_MS, milliseconds)
        easy.set(headers: headers)
        if let body = request.body { easy.set(body: body) }
        if let size = request.file?.size {
            easy.set(CURLOPT_POST, 1)
            easy.set(CURLOPT_POSTFIELDSIZE_LARGE, size)
        }
        if request.wantsCertificate { easy.set(CURLOPT_CERTINFO, 1) }
        if request.method == "HEAD" { easy.set(CURLOPT_NOBODY, 1) }
        if request.method != (request.body == nil && request.file == nil ? "GET" : "POST") {
            easy.set(CURLOPT_CUSTOMREQUEST, request.method)
        }
        setRules(on: easy)
        setCallbacks(on: easy)
        let code = withExtendedLifetime(self) { easy.perform() }
        reply.address = easy.lastAddress ?? address
        reply.certificate = easy.certificate
        return code == CURLE_OK ? .success(reply) : .failure(failure(code) ?? .broken(easy.words(for: code)))
    }

    private func setRules(on easy: Easy) {
        easy.set(CURLOPT_PROTOCOLS_STR, "http,https")
        easy.set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https")
        easy.set(CURLOPT_FOLLOWLOCATION, request.mostRedirects > 0 ? 1 : 0)
        easy.set(CURLOPT_MAXREDIRS, request.mostRedirects)
        easy.set(CURLOPT_CONNECTTIMEOUT, Self.connectSeconds)
        easy.set(CURLOPT_DISALLOW_USERNAME_IN_URL, 1)
        // A proxy from the environment would connect for us, to addresses that we never see.
        easy.set(CURLOPT_PROXY, "")
        easy.set(CURLOPT_ACCEPT_ENCODING, "")
        easy.set(CURLOPT_NOSIGNAL, 1)
        if let authorities = ProcessInfo.processInfo.environment["SSL_CERT_FILE"], !authorities.isEmpty {
            easy.set(CURLOPT_CAINFO, authorities)
        }
    }

    private func setCallbacks(on easy: Easy) {
        for option in [
            CURLOPT_OPENSOCKETDATA, CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_READDATA,
            CURLOPT_XFERINFODATA,
        ] {
            easy.set(option, pointer: Unmanaged.passUnretained(self).toOpaque())
        }
        easy.set(opener: { context, _, target in transfer(at: context)?.openSocket(to: target) ?? -1 })
        easy.set(watcher: { context, _, _, _, _ in transfer(at: context)?.client.isStopped == false ? 0 : 1 })
        easy.set(CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
            transfer(at: context)?.take(header: .init(start: bytes, count: count)) == true ? count : 0
        }
        easy.set(CURLOPT_READFUNCTION) { bytes, _, count, context in
            transfer(at: context)?.fill(.init(start: bytes, count: count)) ?? 0
        }
        easy.set(CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
            transfer(at: context)?.take(body: .init(start: bytes, count: count)) == true ? count : 0
        }
    }

    /// Every connection starts here, after its name was looked up, so no name or redirect gets round the rule.
    private func openSocket(to target: UnsafeMutablePointer<curl_sockaddr>?) -> Int32? {
        guard let target, let offset = MemoryLayout<curl_sockaddr>.offset(of: \.addr) else { return nil }
        // Read in place: an IPv6 address is longer than the field that it starts in.
        let address = IPAddress((UnsafeRawPointer(target) + offset).assumingMemoryBound(to: sockaddr.self))
        guard let address, client.mayConnect(to: address) else {
            if hop == .untried { hop = .allRefused }
            return nil
        }
        hop = .tried
        let type = target.pointee.socktype | Int32(SOCK_CLOEXEC.rawValue)
        return socket(target.pointee.family, type, target.pointee.protocol)
    }

    /// libcurl fails a request whose file ends early.
    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
        guard let (handle, size) = request.file else { return 0 }
        let count = max(
            0,
            pread(handle.fileDescriptor, buffer.baseAddress, min(buffer.count, size - sentBytes), sentBytes))
        sentBytes += count
        return count
    }

    private func take(header bytes: UnsafeRawBufferPointer) -> Bool {
        headerBytes += bytes.count
        let line = String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
        if line.hasPrefix("HTTP/") {
            (reply, hop) = (Reply(), .untried)
            reply.status = line.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
        } else if let colon = line.firstIndex(of: ":") {
            reply.headers[line[..<colon].lowercased()] = String(line[colon...].dropFirst().drop { $0 == " " })
        }
        return headerBytes <= Self.mostHeaderBytes
    }

    private func take(body bytes: UnsafeRawBufferPointer) -> Bool {
        guard bytes.count <= request.mostBytes - reply.body.count else { return false }
        reply.body.append(contentsOf: bytes)
        return true
    }

    private func failure(_ code: CURLcode) -> FetchFailure? {
        switch code {
        case CURLE_URL_MALFORMAT: .malformed
        // libcurl says the same of a server that does not answer in HTTP.
        case CURLE_UNSUPPORTED_PROTOCOL where hop == .untried: .notHTTP
        case CURLE_LOGIN_DENIED: .holdsCredentials
        case CURLE_COULDNT_RESOLVE_HOST: .unknownHost
        case CURLE_COULDNT_CONNECT: hop == .allRefused ? .notPublic : .cannotConnect
        case CURLE_SSL_CONNECT_ERROR: .noTLS
        case CURLE_PEER_FAILED_VERIFICATION: .badCertificate
        case CURLE_OPERATION_TIMEDOUT: .timedOut
        case CURLE_TOO_MANY_REDIRECTS: .tooManyRedirects
        case CURLE_WRITE_ERROR: .tooLarge
        case CURLE_ABORTED_BY_CALLBACK: .stopped
        case CURLE_UNKNOWN_OPTION: .noLibrary
        default: nil
        }
    }
}

private func transfer(at context: UnsafeMutableRawPointer?) -> Transfer? {
    context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
}
