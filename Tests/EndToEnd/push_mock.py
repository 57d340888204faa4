"""A push service on loopback, and the browsers that subscribe there. None of it is Larder's code:
`http-ece` decrypts, and PyJWT checks the signatures.

    with MockPush(tmp_path) as service:
        service.start(server)
        browser = service.subscribe(api, "timer")
        ...
        assert browser.next().title == "Soup"
"""

import base64
import json
import os
import re
import secrets
import ssl
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from pathlib import Path
from typing import Any
from unittest.mock import patch

import http_ece  # type: ignore[import-untyped]
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from larder import Api, Larder, wait_until
from loopback import MockServer, QuietHandler
from site_mock import ALLOW_MOCK

KINDS = ("atShop", "addedWhileShopping", "timer", "expiring")
APP_ORIGIN = "https://larder.example.org"


def base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@dataclass
class Reply:
    status: int = 201
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)
    before: Callable[[], object] = lambda: None
    """Runs before it is sent, and may hold it back. With a status of 0, the service hangs up."""


@dataclass
class Push:
    """One request, however it was answered."""

    browser: "Browser"
    headers: Message
    encrypted: bytes
    at: float

    @property
    def payload(self) -> Any:
        browser = self.browser
        return json.loads(
            http_ece.decrypt(self.encrypted, private_key=browser.key, auth_secret=browser.auth)
        )

    @property
    def title(self) -> str:
        return str(self.payload["notification"]["title"])

    @property
    def body(self) -> str:
        return str(self.payload["notification"]["body"])

    @property
    def navigate(self) -> str:
        return str(self.payload["notification"]["navigate"])

    def claims(self, server_key: str) -> Any:
        """Raises unless that key signed a token for this service that has not expired."""
        parts = re.fullmatch(r"vapid t=(\S+), k=(\S+)", self.headers["Authorization"])
        assert parts and parts[2] == server_key
        point = base64.urlsafe_b64decode(server_key + "=")
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return jwt.decode(parts[1], key, algorithms=["ES256"], audience=self.browser.service.url)


class Browser:
    """One subscription. `replies` are used up in turn, and after them every push is accepted."""

    def __init__(self, service: "MockPush") -> None:
        self.service = service
        self.path = f"/push/{secrets.token_urlsafe(24)}"
        self.endpoint = service.url + self.path
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.auth = secrets.token_bytes(16)
        self.replies: list[Reply] = []
        self.pushes: list[Push] = []
        self._taken = 0
        service.browsers[self.path] = self

    @property
    def subscription(self) -> dict[str, Any]:
        """What `PushSubscription.toJSON()` gives."""
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": base64url(point), "auth": base64url(self.auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def subscribe(self, api: Api, *kinds: str) -> Any:
        """To every kind, unless some are named."""
        wishes = {"kinds": list(kinds or KINDS), "origin": APP_ORIGIN}
        return api.call("PUT", "/api/v1/push", self.subscription | wishes)

    def next(self) -> Push:
        """Waits for the first push that this has not returned yet."""
        wait_until(lambda: len(self.pushes) > self._taken)
        self._taken += 1
        return self.pushes[self._taken - 1]


class MockPush(MockServer):
    """Mocks that are given the same folder have the same certificate."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.certificate, key = folder / "push.crt", folder / "push.key"
        if not key.exists():
            command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
            names = ["-subj", "/CN=push", "-addext", "subjectAltName=IP:127.0.0.1"]
            files = ["-out", str(self.certificate), "-keyout", str(key)]
            subprocess.run([*command.split(), *names, *files], check=True, capture_output=True)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate, key)
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"https://127.0.0.1:{self.server_port}"
        self.browsers: dict[str, Browser] = {}
        self.serve_in_background()

    def start(self, server: Larder, *arguments: str) -> None:
        """Starts the server, or starts it again, so that it trusts this service and may call it."""
        server.stop()
        with patch.dict(os.environ, SSL_CERT_FILE=str(self.certificate)):
            server.start(ALLOW_MOCK, *arguments)

    def subscribe(self, api: Api, *kinds: str) -> Browser:
        browser = Browser(self)
        browser.subscribe(api, *kinds)
        return browser


class Handler(QuietHandler):
    server: MockPush

    def handle(self) -> None:
        # Larder hangs up when it stops, and on a certificate that it does not trust.
        with suppress(OSError):
            super().handle()

    def do_POST(self) -> None:
        encrypted = self.rfile.read(int(self.headers["Content-Length"]))
        reply = Reply(404)
        if browser := self.server.browsers.get(self.path):
            reply = browser.replies.pop(0) if browser.replies else Reply()
            browser.pushes.append(Push(browser, self.headers, encrypted, time.time()))
        reply.before()
        if reply.status:
            self.send_response(reply.status)
            for name, value in (reply.headers | {"Content-Length": str(len(reply.body))}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body)
