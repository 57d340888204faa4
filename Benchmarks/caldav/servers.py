"""Larder and Radicale, each with the same tasks in one list."""

import base64
import ctypes
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from larder import Answer, Api, Larder, free_port, wait_until
from todos import Todo, calendar

USER = "bench"


@dataclass
class Server:
    name: str
    pid: int
    port: int
    password: str
    path: str

    def request(self, method: str, name: str, body: str, headers: dict[str, str]) -> Answer:
        """To the list, or to `name` in it, on a connection of its own."""
        secret = base64.b64encode(f"{USER}:{self.password}".encode()).decode()
        kind = "text/calendar" if method == "PUT" else "application/xml"
        usual = {"Authorization": f"Basic {secret}", "Content-Type": f"{kind}; charset=utf-8"}
        return Api(self.port).request(method, self.path + name, body.encode(), usual | headers)

    def add(self, todo: Todo) -> Answer:
        return self.request("PUT", f"{todo.uid}.ics", calendar([todo]), {"If-None-Match": "*"})

    def cpu_seconds(self) -> float:
        """User and system time of all its threads, ended ones too, finer than /proc's ticks."""
        clock = ctypes.c_int()
        assert ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock)) == 0
        return time.clock_gettime(clock.value)


@contextmanager
def larder_with(todos: Sequence[Todo], folder: Path) -> Iterator[Server]:
    larder = Larder(folder)
    larder.start()
    try:
        assert larder.process
        server = Server("Larder", larder.process.pid, larder.port, larder.token(), "/dav/lists/")
        home = ElementTree.fromstring(server.request("PROPFIND", "", "", {"Depth": "1"}).body)
        [server.path] = {href.text or "" for href in home.iterfind("*/{DAV:}href")} - {server.path}
        for todo in todos:
            answer = server.add(todo)
            assert answer.status == 201, answer.body
        yield server
    finally:
        larder.stop()


@contextmanager
def radicale_with(todos: Sequence[Todo], folder: Path) -> Iterator[Server]:
    """With its default storage and cache, and its cheapest check of a password."""
    port, password, users = free_port(), secrets.token_hex(16), folder / "users"
    users.write_text(f"{USER}:{password}\n")
    options = [
        "--config=",
        f"--server-hosts=127.0.0.1:{port}",
        f"--storage-filesystem-folder={folder / 'radicale'}",
        "--auth-type=htpasswd",
        f"--auth-htpasswd-filename={users}",
        "--auth-htpasswd-encryption=plain",
        "--logging-level=error",
    ]
    process = subprocess.Popen([sys.executable, "-m", "radicale", *options])

    def answers() -> bool:
        assert process.poll() is None, "Radicale did not start"
        try:
            Api(port).request("OPTIONS", "/")
        except ConnectionError:
            return False
        return True

    try:
        wait_until(answers)
        server = Server("Radicale", process.pid, port, password, f"/{USER}/list/")
        # All at once, since each single task makes it read all the others.
        answer = server.request("PUT", "", calendar(todos), {})
        assert answer.status == 201, answer.body
        yield server
    finally:
        process.terminate()
        process.wait()
