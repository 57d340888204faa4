"""The client commands as a person runs them, always against a server that the test names."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from larder import EXECUTABLE, PATIENCE_SECONDS


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self) -> list[Any]:
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


@dataclass
class Shell:
    url: str
    token: str
    home: Path

    def __call__(self, *arguments: object, piped: bytes = b"", **variables: str) -> Result:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("LARDER_", "XDG_"))
        }
        own = {"LARDER_SERVER": self.url, "LARDER_TOKEN": self.token, "HOME": str(self.home)}
        done = subprocess.run(
            [EXECUTABLE, *map(str, arguments)],
            input=piped,
            env=inherited | own | variables,
            capture_output=True,
            timeout=PATIENCE_SECONDS * 4,
            check=False,
        )
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())
