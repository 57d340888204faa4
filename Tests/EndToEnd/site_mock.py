"""A recipe site on loopback. A server fetches from it only if it was started with `ALLOW_MOCK`."""

import json
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from typing import Any

from loopback import MockServer, QuietHandler
from pictures import BRICK, plain

ALLOW_MOCK = "--allow-fetch=127.0.0.1/32"


def recipe_page(title: str = "Lentil Soup", **fields: Any) -> bytes:
    """`fields` are schema.org's, such as `image`."""
    recipe = {
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": title,
        "recipeYield": "4 servings",
        "recipeIngredient": ["1 onion, chopped", "300 g red lentils", "1 lemon"],
        "recipeInstructions": [
            "Fry the onion.",
            "Add the lentils and simmer.",
            "Squeeze in the lemon.",
        ],
    } | fields
    script = f'<script type="application/ld+json">{json.dumps(recipe, ensure_ascii=False)}</script>'
    return f"<!doctype html><html><head>{script}</head><body></body></html>".encode()


@dataclass
class Page:
    body: bytes = b""
    status: int = 200
    type: str = "text/html; charset=utf-8"
    headers: dict[str, str] = field(default_factory=dict)
    before: Callable[[], object] = lambda: None
    """Runs before it is sent, and may hold it back."""


class MockSite(MockServer):
    """It starts with /soup, which has a photo, /refused and /news. Any other path is not found."""

    def __init__(self, host: str = "127.0.0.1", tls: ssl.SSLContext | None = None) -> None:
        super().__init__((host, 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_port}"
        self.requests: list[BaseHTTPRequestHandler] = []
        self.pages = {
            "/soup": Page(recipe_page(image=f"{self.url}/soup.png")),
            "/soup.png": Page(plain(BRICK, 400, 300), type="image/png"),
            "/refused": Page(b"<html><h1>Forbidden</h1></html>", status=403),
            "/news": Page(
                b"<!doctype html><html><title>News</title><p>The bridge is open again.</p></html>"
            ),
        }
        self.serve_in_background()

    def add(self, path: str, page: Page) -> str:
        """Returns its address."""
        self.pages[path] = page
        return self.url + path


class Handler(QuietHandler):
    server: MockSite

    def do_GET(self) -> None:
        self.server.requests.append(self)
        page = self.server.pages.get(self.path, Page(b"<html>Not found</html>", status=404))
        page.before()
        # Larder hangs up on what it will not take.
        with suppress(OSError):
            self.send_response(page.status)
            for name, value in ({"Content-Type": page.type} | page.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(page.body)
