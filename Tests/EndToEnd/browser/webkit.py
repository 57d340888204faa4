"""WebKitGTK's MiniBrowser on a lasting profile, driven through its remote inspector.

WebDriver would be the usual way, but WebKit keeps an automated session's data only in memory, so
nothing could be shown to survive a quit.
"""

import itertools
import json
import os
import re
import signal
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import websocket
from larder import PATIENCE_SECONDS, free_port

T = TypeVar("T")


def eventually(attempt: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, what
        time.sleep(0.05)
    return result


class WebKit:
    def __init__(self, inspector: websocket.WebSocket) -> None:
        self.inspector = inspector
        self.ids = itertools.count(1)
        self.target = self.receive("Target.targetCreated")["targetInfo"]["targetId"]

    def receive(self, method: str) -> Any:
        while (message := json.loads(self.inspector.recv())).get("method") != method:
            assert "error" not in message, message
        return message["params"]

    def evaluate(self, expression: str) -> Any:
        call = {"id": next(self.ids), "method": "Runtime.evaluate"}
        inner = json.dumps(call | {"params": {"expression": expression, "returnByValue": True}})
        parameters = {"targetId": self.target, "message": inner}
        outer = call | {"method": "Target.sendMessageToTarget", "params": parameters}
        self.inspector.send(json.dumps(outer))
        while True:
            reply = json.loads(self.receive("Target.dispatchMessageFromTarget")["message"])
            if reply.get("id") == call["id"]:
                assert not reply["result"].get("wasThrown"), reply
                return reply["result"]["result"].get("value")

    def wait_until(self, condition: str) -> None:
        eventually(lambda: self.evaluate(f"Boolean({condition})"), condition)

    def says(self, text: str) -> None:
        self.wait_until(f"document.body?.innerText.includes({json.dumps(text)})")

    def submit(self, selector: str, text: str) -> None:
        field = f"document.querySelector({json.dumps(selector)})"
        self.wait_until(field)
        self.evaluate(f"{field}.value = {json.dumps(text)}; {field}.form.requestSubmit()")


@contextmanager
def screen() -> Iterator[str]:
    """Gives the name of a new X display."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        assert xvfb.stdout
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def launch(url: str, profile: Path, display: str) -> Iterator[WebKit]:
    """On leaving, the browser and all its processes are killed, as when a phone ends an app."""
    address = f"127.0.0.1:{free_port()}"
    folders = {f"XDG_{kind}_HOME": str(profile / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    settings = {"DISPLAY": display, "WEBKIT_INSPECTOR_HTTP_SERVER": address}
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
    profile.mkdir(exist_ok=True)

    def page_socket() -> str | None:
        with suppress(OSError), urllib.request.urlopen(f"http://{address}", timeout=5) as listing:
            pages = listing.read().decode()
            if url in pages and (found := re.search(r"/socket/\d+/\d+/WebPage", pages)):
                return f"ws://{address}{found[0]}"
        return None

    with subprocess.Popen(
        [str(program), f"--cookies-file={profile / 'cookies.sqlite'}", url],
        env=os.environ | folders | settings,
        start_new_session=True,
    ) as browser:
        try:
            socket = eventually(page_socket, "WebKit opened no page")
            with closing(websocket.create_connection(socket, PATIENCE_SECONDS)) as inspector:
                yield WebKit(inspector)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
