"""Many keep-alive clients in one thread, at little enough cost to share two cores with a server."""

import json
import selectors
import socket
import time
from collections.abc import Callable, Generator, Iterable
from typing import Any

from larder import PATIENCE_SECONDS, Api

# Yields each request's bytes, and is sent the body of its answer.
Script = Generator[bytes, bytes, None]


def request(api: Api, method: str, path: str, body: Any = None) -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    return (
        f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{api.port}\r\n"
        f"Authorization: Bearer {api.token}\r\nContent-Length: {len(content)}\r\n\r\n"
    ).encode() + content


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.received = b""
        self.longest_wait = 0.0

    def receive(self) -> bytes | None:
        """The body, once all of it has come. Any answer but a success ends the benchmark."""
        self._read()
        head, gap, body = self.received.partition(b"\r\n\r\n")
        if not gap or len(body) < int(head.partition(b"Content-Length: ")[2].split(b"\r")[0]):
            return None
        assert head.startswith(b"HTTP/1.1 2"), self.received
        self.received = b""
        return body

    def exchange(self, sent: bytes) -> bytes:
        began = time.monotonic()
        self.socket.sendall(sent)
        while (body := self.receive()) is None:
            pass
        self.longest_wait = max(self.longest_wait, time.monotonic() - began)
        return body

    def run(self, script: Script) -> int:
        """Returns how many requests it made."""
        count = 0
        try:
            sent = next(script)
            while True:
                count += 1
                sent = script.send(self.exchange(sent))
        except StopIteration:
            return count

    def await_poke(self) -> None:
        while b"event: poke" not in self.received:
            self._read()
        self.received = b""

    def close(self) -> None:
        self.socket.close()

    def _read(self) -> None:
        piece = self.socket.recv(1 << 17)
        assert piece, "the server hung up"
        self.received += piece


def listen(api: Api) -> Connection:
    """An event stream, past the poke that it starts with."""
    stream = Connection(api.port)
    stream.socket.sendall(request(api, "GET", "/api/events"))
    stream.await_poke()
    return stream


def drive(port: int, scripts: Iterable[Script], is_over: Callable[[], bool]) -> float:
    """Runs endless scripts side by side, each as fast as it is answered. Gives answers a second."""
    with selectors.DefaultSelector() as selector:
        for script in scripts:
            connection = Connection(port)
            connection.socket.sendall(next(script))
            selector.register(connection.socket, selectors.EVENT_READ, (connection, script))
        answers, start = 0, time.monotonic()
        while selector.get_map():
            ready, over = selector.select(PATIENCE_SECONDS), is_over()
            assert ready, "the server has stopped answering"
            for key, _ in ready:
                connection, script = key.data
                if (body := connection.receive()) is None:
                    continue
                answers += 1
                if over:
                    selector.unregister(connection.socket)
                    connection.close()
                else:
                    connection.socket.sendall(script.send(body))
        return answers / (time.monotonic() - start)
