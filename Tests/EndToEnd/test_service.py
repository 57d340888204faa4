"""Larder under a service manager, and root's commands on another user's data."""

import os
import pwd
import shutil
import signal
import socket
import tempfile
from pathlib import Path

import pytest
from importing import zipped
from larder import PATIENCE_SECONDS, Larder, run
from pictures import RED, plain
from site_mock import recipe_page


@pytest.mark.parametrize("start", ["", "@"])
def test_a_service_says_when_it_is_ready_and_logs_no_link(start, tmp_path, monkeypatch):
    name = f"{start}{tmp_path}/notify"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    server = Larder(tmp_path)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(name.replace("@", "\0", 1))
        manager.settimeout(PATIENCE_SECONDS)
        server.start()
        try:
            assert manager.recv(100) == b"READY=1"
            assert "/join#" not in server.output
            server.process.send_signal(signal.SIGHUP)
            assert server.invite().startswith(f"{server.url}/join#")
            assert server.api().request("GET", "/healthz").status == 200
        finally:
            server.stop()


@pytest.fixture
def nobodys():
    """A folder of another user's. pytest's own are closed to others."""
    if os.geteuid() != 0:
        pytest.skip("it takes root")
    with tempfile.TemporaryDirectory() as folder:
        shutil.chown(folder, "nobody", pwd.getpwnam("nobody").pw_gid)
        yield Path(folder)


def test_root_leaves_nothing_in_the_data_that_its_owner_cannot_use(nobodys, tmp_path):
    data = nobodys / "data"
    data.mkdir()
    shutil.chown(data, "nobody")
    (nobodys / "soup.html").write_bytes(recipe_page())
    for call in [
        ["invite"],
        ["token", "--name", "Script"],
        ["import", nobodys / "soup.html"],
        ["export", nobodys / "export.zip"],
        ["backup", data / "inside.tar.gz"],
        ["backup", "roots.tar.gz"],
        ["restore", "roots.tar.gz"],
        ["households"],
    ]:
        result = run(*call, "--data", data, cwd=tmp_path)
        assert result.returncode == 0, result.stderr
        assert {path.owner() for path in nobodys.rglob("*") if path.suffix != ".html"} == {"nobody"}
    assert (tmp_path / "roots.tar.gz").owner() == "root"


def test_root_is_told_of_a_file_that_the_owner_cannot_reach(nobodys, tmp_path):
    (tmp_path / "soup.html").write_bytes(recipe_page())
    for call in [["import", "soup.html"], ["export", "larder.zip"]]:
        result = run(*call, "--data", nobodys, cwd=tmp_path)
        assert result.returncode == 1 and "runs as nobody" in result.stderr


def test_photos_are_converted_when_the_working_folder_lies_in_a_closed_one(nobodys, tmp_path):
    inner = tmp_path / "inner"
    inner.mkdir()
    files = {
        "Soup.md": b"# Soup\n\n![](soup.png)\n\n- 1 onion\n\n1. Boil it.\n",
        "soup.png": plain(RED),
    }
    (inner / "soup.zip").write_bytes(zipped(files))
    inner.chmod(0o755)
    (inner / "soup.zip").chmod(0o644)
    result = run("import", "soup.zip", "--data", nobodys, cwd=inner)
    assert result.returncode == 0, result.stderr
    assert list(nobodys.glob("photos/??/*/small.jpeg"))


def test_root_is_told_of_a_certificate_that_the_owner_cannot_reach(nobodys, tmp_path):
    (tmp_path / "larder.pem").touch()
    flags = "--listen", "127.0.0.1:0", "--tls-cert", "larder.pem", "--tls-key", "larder.pem"
    result = run("serve", *flags, "--data", nobodys, cwd=tmp_path)
    assert result.returncode == 1 and "runs as nobody" in result.stderr
