"""A small tmpfs for a data folder, which can really fill."""

import subprocess
from contextlib import suppress
from pathlib import Path


class SmallDisk:
    """8 MB, in a mount namespace of its own, which lasts as long as the process that holds it."""

    def __init__(self, folder):
        self.folder = folder
        script = 'mount -t tmpfs -o size=8m none "$0" && echo mounted && exec cat'
        self.holder = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.is_mounted = self.holder.stdout.readline() == b"mounted\n"
        self.namespace = ["nsenter", f"--target={self.holder.pid}", "--user", "--mount"]
        self.namespace.append("--preserve-credentials")
        self.root = Path(f"/proc/{self.holder.pid}/root{folder}")

    def fill(self, server):
        with suppress(OSError), (self.root / "filler").open("ab", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))

    def free(self, server):
        (self.root / "filler").unlink()

    def remount(self, options):
        subprocess.run(
            [*self.namespace, "mount", "-o", f"remount,{options}", self.folder], check=True
        )
