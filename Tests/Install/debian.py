"""A Debian of the tests' own in a folder, entered as a chroot or booted with its systemd."""

import ctypes
import os
import platform
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installed import PLAIN_PATH, Installed, output_of
from larder import PATIENCE_SECONDS, wait_until

CLEAN = ["env", "-i", f"PATH={PLAIN_PATH}", "HOME=/root", "DEBIAN_FRONTEND=noninteractive"]
APT = "apt-get -y -qq -o Dpkg::Use-Pty=0 -o APT::Keep-Downloaded-Packages=true"


@dataclass
class Debian:
    root: Path
    init: int | None = None
    """The process id of its systemd, once it is booted."""

    @staticmethod
    def bootstrap(root: Path) -> "Debian":
        release = platform.freedesktop_os_release()["VERSION_CODENAME"]
        mirror = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
        output_of("debootstrap", "--variant=minbase", release, root, mirror)
        root.chmod(0o755)
        (root / "etc/hosts").write_text("127.0.0.1 localhost\n")
        return Debian(root)

    @property
    def entry(self) -> list[str]:
        if self.init:
            return ["nsenter", f"--target={self.init}", "--all", *CLEAN]
        # Whatever is started inside ends with the command.
        return ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.root}", *CLEAN]

    @property
    def larder(self) -> Installed:
        """As root runs it."""
        return Installed([*self.entry, "larder"], self.root)

    def sh(self, script: str) -> str:
        return output_of(*self.entry, "sh", "-ec", script)

    def refusal(self, script: str) -> str:
        """What a script says that must fail."""
        return self.sh(f"if {script}; then exit 1; fi")

    def receive(self, file: Path) -> str:
        shutil.copy(file, self.root / "srv")
        return f"/srv/{file.name}"

    def owners(self, folder: str) -> set[str]:
        return set(self.sh(f"find {folder} -ignore_readdir_race -printf '%u\\n'").split())

    def delete(self) -> None:
        output_of("rm", "-r", "--one-file-system", self.root)

    @contextmanager
    def booted(self) -> Iterator["Debian"]:
        """It has no network but its own loopback, which this thread shares for the while."""
        options = "--boot --quiet --keep-unit --register=no --private-network --link-journal=no"
        command = ["systemd-nspawn", *options.split(), "--console=passive", "-D", str(self.root)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as container:
            try:
                wait_until(lambda: _systemd_of(container) is not None)
                running = Debian(self.root, _systemd_of(container))
                wait_until(Path(f"/proc/{running.init}/root/run/systemd/private").exists)
                running.sh("systemctl is-system-running --wait || true")
                with _network_of(running.init):
                    yield running
            finally:
                container.terminate()
                container.wait(4 * PATIENCE_SECONDS)


def _systemd_of(container: subprocess.Popen[bytes]) -> int | None:
    assert container.poll() is None, "systemd-nspawn cannot boot here"
    found = subprocess.run(["pgrep", "-xP", str(container.pid), "systemd"], capture_output=True)
    return int(found.stdout) if found.stdout else None


@contextmanager
def _network_of(process: int | None) -> Iterator[None]:
    setns = ctypes.CDLL(None).setns
    with open("/proc/thread-self/ns/net") as ours, open(f"/proc/{process}/ns/net") as theirs:
        assert setns(theirs.fileno(), 0) == 0
        try:
            yield
        finally:
            assert setns(ours.fileno(), 0) == 0
