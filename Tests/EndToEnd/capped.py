"""A server whose memory and CPU time are capped, and what a refusal at a limit must be like."""

import os
import resource
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from larder import Larder

MB = 1 << 20
TABLES = "need", "item", "store", "recipe", "recipe_version", "photo", "batch", "meal", "device"


class Capped:
    """The kernel ends a server that runs away. The peak of its memory is checked afterwards."""

    def __init__(self, server: Larder, megabytes: int, seconds: int) -> None:
        assert server.process
        self.server, self.megabytes, self.pid = server, megabytes, server.process.pid
        # Threads' stacks count as data whether or not they are used, so this cap is the looser.
        for kind, most in (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_DATA, 2048 * MB):
            resource.prlimit(self.pid, kind, (most, resource.prlimit(self.pid, kind)[1]))

    def check(self) -> str:
        """Returns what it has used."""
        assert self.server.api().request("GET", "/healthz").status == 200
        peak = self.server.kilobytes("VmHWM") // 1024
        assert peak <= self.megabytes
        ticks = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return f"{peak} MB, {sum(map(int, ticks)) / os.sysconf('SC_CLK_TCK')} s of CPU"

    def stored(self) -> object:
        with closing(sqlite3.connect(self.server.data / "larder.sqlite")) as database:
            rows = [database.execute(f"SELECT count(*) FROM {name}").fetchone() for name in TABLES]
            logged = database.execute("SELECT total(length(args)) FROM change_log").fetchone()
        return rows, logged, sorted(self.server.data.glob("photos/??/*"))

    def holds(self, limit: str, door: Callable[[int], str | None], most: int) -> None:
        """`door` is given a size, and returns the words of a refusal, or None if it was taken."""
        self.refuses(limit, lambda: door(most + 1))
        refusal = door(most)
        assert refusal is None, refusal

    def refuses(self, limit: str, attempt: Callable[[], str | None]) -> None:
        before = self.stored()
        refusal = attempt()
        assert refusal and limit in refusal, refusal
        assert self.stored() == before
