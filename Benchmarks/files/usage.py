"""What the server's own process uses, without its children."""

import os
import re
from pathlib import Path

from larder import Larder


def _read(server: Larder, name: str) -> str:
    assert server.process
    return Path(f"/proc/{server.process.pid}/{name}").read_text()


def megabytes(server: Larder, field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", _read(server, "status"))[0]) * 1024 / 1e6


def cpu_seconds(server: Larder) -> float:
    user, system = _read(server, "stat").rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
