"""The real executable, run on a loopback port with a data folder of its own."""

import http.client
import json
import os
import re
import secrets
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXECUTABLE = str(Path(os.environ.get("LARDER", ROOT / ".build/debug/larder")).resolve())
PATIENCE_SECONDS = 30


def run(*arguments: object, **options: Any) -> subprocess.CompletedProcess[str]:
    command = [EXECUTABLE, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE_SECONDS, check=False, **options
    )


def free_port() -> int:
    """Below the ports that the system hands out, so that no other test's client takes it."""
    while True:
        port = 11_000 + secrets.randbelow(20_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def await_poke(stream: http.client.HTTPResponse) -> None:
    while (line := stream.readline()) != b"event: poke\n":
        assert line, "the stream ended"


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


@dataclass
class Api:
    """A program that calls the server, with a token or without."""

    port: int
    token: str | None = None

    def request(
        self, method: str, path: str, body: Any = None, headers: dict[str, str] | None = None
    ) -> Answer:
        """A dict or list is sent as JSON, bytes as they are, and an iterator in chunks."""
        sent = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if isinstance(body, dict | list):
            body = json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, sent | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def call(self, method: str, path: str, body: Any = None) -> Any:
        """The JSON of an answer that must be a success."""
        answer = self.request(method, path, body)
        assert answer.status == 200, answer.body
        return answer.json

    def events(self) -> http.client.HTTPResponse:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        connection.request("GET", "/api/events", headers={"Authorization": f"Bearer {self.token}"})
        return connection.getresponse()

    def submit(self, kind: str, *each: dict[str, Any]) -> Any:
        """Sends changes of one kind as a phone would, and returns their results."""
        changes = [{"id": secrets.token_hex(8), "kind": kind, "args": args} for args in each]
        return self.call("POST", "/api/sync", {"cursor": None, "changes": changes})["results"]

    def add_recipe(self, text: str) -> str:
        return str(self.call("POST", "/api/v1/recipes", {"text": text})["id"])

    def first_store(self) -> str:
        return str(self.call("GET", "/api/v1/stores")["stores"][0]["id"])

    def lines(self, store: str) -> Any:
        return self.call("GET", f"/api/v1/stores/{store}/list")["lines"]

    def add(self, store: str, text: str) -> Any:
        return self.call("POST", f"/api/v1/stores/{store}/list", {"text": text})["lines"]

    def tick(self, store: str, line: str, **fields: Any) -> Any:
        path = f"/api/v1/stores/{store}/list/{line}/checked"
        return self.call("PUT", path, {"checked": True} | fields)

    def finish(self, store: str) -> Any:
        return self.call("POST", f"/api/v1/stores/{store}/finish")


class Larder:
    def __init__(self, folder: Path) -> None:
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None

    def start(self, *arguments: str) -> None:
        self._serve(f"--data={self.data}", *arguments)

    def start_demo(self) -> None:
        self._serve("--demo")
        self.data = Path(re.findall(r"its data in (.*)\.\n", self.output)[0])

    def _serve(self, *arguments: str) -> None:
        """Returns once the server answers and has said all that it says on starting."""
        command = [EXECUTABLE, "serve", f"--listen=127.0.0.1:{self.port}"]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen([*command, *arguments], stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "larder invite" not in self.output:
            assert self.process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.01)

    def stop(self) -> None:
        """Sends SIGTERM, which must end it cleanly."""
        if process := self.process:
            self.process = None
            process.terminate()
            try:
                assert process.wait(PATIENCE_SECONDS) == 0, self.output
            finally:
                process.kill()

    def restart(self) -> None:
        self.stop()
        self.start()

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def kilobytes(self, field: str) -> int:
        """Of the running server's memory, as /proc names it: VmRSS, say."""
        assert self.process
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+) kB", status)[0])

    def command(self, *arguments: object) -> str:
        result = run(*arguments, "--data", self.data)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def invite(self) -> str:
        return self.command("invite").splitlines()[0]

    def token(self, *arguments: str) -> str:
        return self.command("token", "--name", "Script", *arguments).strip()

    def api(self, token: str | None = None) -> Api:
        return Api(self.port, token)


def join(host: Api, name: str | None = None) -> Api:
    """A browser of a new member, or without a name, another one of the host's."""
    invite = host.call("POST", "/api/v1/invites", {"for": "member" if name else "device"})
    joined = Api(host.port).request("POST", "/api/join", {"invite": invite["code"], "name": name})
    return Api(host.port, joined.headers["Set-Cookie"].split(";")[0].split("=")[1])
