"""A disk that is really full: a small tmpfs where one may be mounted, and a limit on file size."""

import itertools
import os
import resource
from concurrent.futures import ThreadPoolExecutor

import pytest
from larder import run, wait_until

OWN_FILES = {"server.lock", ".spare-room"}


class SizeLimit:
    """Works for any user, but only on a server that is running."""

    def fill(self, server):
        self.set(server, (server.data / "larder.sqlite-wal").stat().st_size)

    def free(self, server):
        self.set(server, resource.getrlimit(resource.RLIMIT_FSIZE)[0])

    def set(self, server, size):
        _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, hard))


@pytest.fixture(params=["tmpfs", "size limit"])
def disk(request):
    return request.getfixturevalue("small_disk") if request.param == "tmpfs" else SizeLimit()


def names(api, store):
    return sorted(line["name"].lower() for line in api.lines(store))


def add_until_refused(api, store):
    """Returns what was acknowledged."""
    added = []
    for letters in itertools.product("bcdfhjkpqrtwz", repeat=3):
        text = "x" + "".join(letters)
        answer = api.request("POST", f"/api/v1/stores/{store}/list", {"text": text})
        if answer.status != 200:
            assert (answer.status, answer.json["code"]) == (507, "disk_full")
            return added
        added.append(text)
    raise AssertionError("the disk never filled")


def test_a_full_disk_refuses_writes_keeps_reads_and_loses_nothing(disk, server, api, store):
    api.add(store, "milk")
    disk.fill(server)
    expected = ["milk", *add_until_refused(api, store)]

    arguments = {"id": "n1", "store": store, "text": "eggs"}
    outbox = {"cursor": None, "changes": [{"id": "c1", "kind": "addItem", "args": arguments}]}
    for _ in range(100):
        assert api.request("POST", "/api/sync", outbox).status == 507
    assert server.output.count("failed") < 20
    assert api.call("POST", "/api/sync", {"cursor": None, "changes": []})["rows"]
    # At once, so that the server has to open more connections to the database.
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: names(api, store), range(40))) == [expected] * 40

    disk.free(server)
    assert api.call("POST", "/api/sync", outbox)["results"][0]["status"] == "applied"
    server.process.kill()
    server.process.wait()
    server.start()
    assert names(api, store) == ["eggs", *expected]


@pytest.mark.parametrize("ending", ["stopped", "killed"])
def test_a_server_starts_on_a_full_disk(small_disk, server, api, store, ending):
    api.add(store, "milk")
    if ending == "killed":
        server.process.kill()
        server.process.wait()
    else:
        server.stop()
    small_disk.fill(server)
    server.start()
    assert names(api, store) == ["milk"]


def test_a_full_disk_can_be_backed_up_to_another(small_disk, server, api, store, tmp_path):
    api.add(store, "milk")
    server.stop()
    small_disk.fill(server)
    server.command("backup", tmp_path / "backup")
    assert run("restore", tmp_path / "backup", "--data", tmp_path / "new").returncode == 0


@pytest.mark.parametrize("room", [0, 100_000, 400_000])
def test_a_backup_or_restore_without_room_changes_nothing(small_disk, tmp_path, room):
    data, backup = tmp_path / "data", tmp_path / "backup"
    run("token", "--name", "A", "--data", data)
    (small_disk.root / "photo").write_bytes(os.urandom(1_500_000))
    for file in backup, data / "older":
        assert run("backup", file, "--data", data).returncode == 0
    small_disk.fill(None)
    filler = small_disk.root / "filler"
    os.truncate(filler, filler.stat().st_size - room)

    def contents():
        files = [file for file in small_disk.root.iterdir() if file.name not in OWN_FILES]
        return {file.name: file.read_bytes() for file in files}

    before = contents()
    for call in ("backup", data / "older"), ("restore", backup):
        result = run(*call, "--data", data)
        assert result.returncode == 1 and "disk is full" in result.stderr
        assert contents() == before


def test_the_daily_backup_leaves_a_small_disk_to_the_data(small_disk, server, api, store):
    server.restart()
    wait_until(lambda: "MB free" in server.output)
    assert list((small_disk.root / "backups").iterdir()) == []
    api.add(store, "milk")


def test_a_restore_does_not_begin_if_a_mounted_disk_is_in_its_way(small_disk, tmp_path):
    run("token", "--name", "A", "--data", tmp_path)
    run("backup", tmp_path / "backup", "--data", tmp_path)
    result = run("restore", tmp_path / "backup", "--data", tmp_path)
    assert result.returncode == 1 and "mounted disk" in result.stderr
    assert run("token", "--name", "B", "--data", tmp_path).returncode == 0


def test_a_read_only_disk_is_not_taken_for_a_broken_one(small_disk, tmp_path):
    run("token", "--name", "A", "--data", tmp_path / "other")
    small_disk.remount("ro")
    result = run("backup", tmp_path / "data/backup", "--data", tmp_path / "other")
    assert result.returncode == 1 and "read-only file system" in result.stderr
