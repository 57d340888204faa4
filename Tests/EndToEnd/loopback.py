"""What the mocks of other people's servers have in common."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


class QuietHandler(BaseHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class MockServer(ThreadingHTTPServer):
    """It counts its connections, and stops at the end of a `with`."""

    connections = 0

    def serve_in_background(self) -> None:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        self.connections += 1
        return True

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
