"""What the server's own process uses, without its children."""

import re
import time
from pathlib import Path

from larder import Larder


def _read(server: Larder, name: str) -> str:
    assert server.process
    return Path(f"/proc/{server.process.pid}/{name}").read_text()


def megabytes(server: Larder, field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", _read(server, "status"))[0]) * 1024 / 1e6


def cpu_seconds(server: Larder) -> float:
    """By the process's clock, as `clock_getcpuclockid` names it. /proc has only hundredths."""
    assert server.process
    return time.clock_gettime(~server.process.pid << 3 | 2)
