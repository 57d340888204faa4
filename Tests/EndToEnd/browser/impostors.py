"""What a phone can meet at the server's address on a bad network."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from larder import Larder

Reply = tuple[int, dict[str, str], bytes]
# Gives the reply for a path, or None to hold the connection and say nothing.
Behaviour = Callable[[str], Reply | None]


def portal(_path: str) -> Reply:
    return 200, {"Content-Type": "text/html"}, b"<h1>Free Wi-Fi</h1>"


def redirecting_portal(path: str) -> Reply:
    return portal(path) if path == "/login" else (302, {"Location": "/login"}, b"")


def demanding_portal(_path: str) -> Reply:
    return 401, {"Content-Type": "text/html"}, b"<h1>Sign in to the Wi-Fi</h1>"


def stalled(path: str) -> Reply | None:
    return (200, {}, b"ok") if path == "/healthz" else None


@contextmanager
def in_place_of(server: Larder, behaviour: Behaviour) -> Iterator[None]:
    """Stops the server and answers on its port, then starts it again."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            reply = behaviour(self.path)
            if reply is None:
                over.wait()
                return
            status, headers, body = reply
            with suppress(ConnectionError):
                self.send_response_only(status)
                for name, value in ({"Content-Length": str(len(body))} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        do_POST = do_GET

    server.stop()
    with ThreadingHTTPServer(("127.0.0.1", server.port), Handler) as impostor:
        threading.Thread(target=impostor.serve_forever, args=[0.01]).start()
        try:
            yield
        finally:
            over.set()
            impostor.shutdown()
    server.start()
