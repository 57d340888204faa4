"""What the server's own process uses, without its children."""

import time

from larder import Larder


def megabytes(server: Larder, field: str) -> float:
    return server.kilobytes(field) * 1024 / 1e6


def cpu_seconds(server: Larder) -> float:
    """By the process's clock, as `clock_getcpuclockid` names it. /proc has only hundredths."""
    assert server.process
    return time.clock_gettime(~server.process.pid << 3 | 2)
