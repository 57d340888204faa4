"""`larder backup` and `larder restore`, and who may use a data folder when."""

import gzip
import hashlib
import io
import json
import lzma
import os
import shutil
import sqlite3
import subprocess
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from larder import EXECUTABLE, Larder, free_port, run, wait_until
from mirrored import SOUP, Book, add_photo
from pictures import RED, plain

PHOTO_NAME = "photos/2026/crème brûlée 🍮.jpg"
PHOTO = os.urandom(200_000)
DATABASE = "data/larder.sqlite"


def add_loose_file(data):
    (data / PHOTO_NAME).parent.mkdir(parents=True)
    (data / PHOTO_NAME).write_bytes(PHOTO)


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name != "server.lock"]
    return {str(file.relative_to(folder)): file.read_bytes() for file in files}


def make_data(data):
    assert run("token", "--name", "Sam", "--data", data).returncode == 0
    return data


@pytest.fixture
def data(tmp_path):
    return make_data(tmp_path / "data")


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    add_loose_file(make_data(folder / "data"))
    assert run("backup", folder / "b.tar.gz", "--data", folder / "data").returncode == 0
    return (folder / "b.tar.gz").read_bytes()


def unpack(backup):
    with tarfile.open(fileobj=io.BytesIO(backup)) as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


def as_tar(files, link=None):
    output = io.BytesIO()
    with tarfile.open(fileobj=output, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
        if link:
            entry = tarfile.TarInfo("data/link")
            entry.type, entry.linkname = link, DATABASE
            archive.addfile(entry)
    return output.getvalue()


def as_finder_zip(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("My backup/", b"")
        archive.writestr("My backup/data/.DS_Store", b"x")
        for name, content in sorted(files.items()):
            archive.writestr(f"My backup/{name}", content)
            archive.writestr(f"__MACOSX/My backup/._{name}", b"x")
    return output.getvalue()


def with_file(backup, name, content):
    """With a checksum that is right, so that only a later check can refuse it."""
    files = unpack(backup)
    checksums = json.loads(files["checksums.json"]) | {name: hashlib.sha256(content).hexdigest()}
    return as_tar(files | {name: content, "checksums.json": json.dumps(checksums).encode()})


def with_patched_database(backup, offset, patch):
    database = unpack(backup)[DATABASE]
    return with_file(backup, DATABASE, database[:offset] + patch + database[offset + len(patch) :])


def test_a_list_and_a_recipe_with_a_photo_come_back_on_a_new_install(server, api, store, tmp_path):
    api.tick(store, api.add(store, "2 l milk\nСметана\napples")[0]["id"])
    add_loose_file(server.data)
    book = Book(api, server.data / "recipes/1")
    photo = add_photo(book.api, plain(RED))
    text = f"{SOUP}\n![]({photo}.jpeg)\n"
    book.add(text)
    files = {
        "Soup.recipepackage/Soup.recipe": text.encode(),
        f"Soup.recipepackage/Photos/{photo}.jpeg": book.photo(photo),
    }
    book.await_files(files)
    server.command("backup", tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600

    (tmp_path / "new").mkdir()
    new = Larder(tmp_path / "new")
    assert "replaced" not in new.command("restore", tmp_path / "backup")
    restored = Book(new.api(api.token), new.data / "recipes/1")
    assert restored.files() == files
    new.start()
    try:
        assert restored.api.lines(store) == api.lines(store)
        for size in "small", "medium", "large":
            assert restored.photo(photo, size) == book.photo(photo, size)
        # Once this is in, the restored files have been looked at too.
        (restored.folder / "Tea.recipe").write_text("# Tea\n")
        restored.await_texts(text, "# Tea\n")
        assert restored.recipes()[:1] == book.recipes()
    finally:
        new.stop()
    assert (new.data / PHOTO_NAME).read_bytes() == PHOTO


def test_a_recipe_folder_from_after_the_backup_is_set_aside(server, api, tmp_path):
    book = Book(api, server.data / "recipes/1")
    book.add(SOUP)
    book.await_files({"Soup.recipe": SOUP})
    server.stop()
    # The worst case: no folder in the backup, and no database to say whose the present one is.
    (book.folder / "Soup.recipe").unlink()
    server.command("backup", tmp_path / "backup")
    (book.folder / "Soup.recipe").write_text("# Soup\n\nSpoilt.\n")
    (server.data / "larder.sqlite").unlink()
    server.command("restore", tmp_path / "backup")
    server.start()
    book.await_files({"Soup.recipe": SOUP})
    book.await_texts(SOUP)
    assert "Spoilt" in next(server.data.glob("replaced/*/recipes/1/Soup.recipe")).read_text()


def test_a_backup_among_writes_holds_whole_requests(server, api, store, tmp_path):
    with ThreadPoolExecutor(1) as pool:
        api.add(store, "milk\neggs\nrice")
        making = pool.submit(server.command, "backup", tmp_path / "backup")
        while not making.done():
            api.add(store, "milk\neggs\nrice")
        making.result()
    (tmp_path / "copy").write_bytes(unpack((tmp_path / "backup").read_bytes())[DATABASE])
    with closing(sqlite3.connect(tmp_path / "copy")) as database:
        (needs,) = database.execute("SELECT count(*) FROM need").fetchone()
    assert needs > 0 and needs % 3 == 0


def test_a_backup_replaces_only_a_backup_and_holds_no_other(data, tmp_path):
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "link").symlink_to(data / "larder.sqlite")
    before = contents(tmp_path)
    for name in "notes", "link", "data", "data/larder.sqlite", "data/larder.sqlite-wal":
        result = run("backup", tmp_path / name, "--data", data)
        assert result.returncode == 1 and "will not be overwritten" in result.stderr
    assert contents(tmp_path) == before
    for _ in range(2):
        assert run("backup", data / "b", "--data", data).returncode == 0
    assert list(unpack((data / "b").read_bytes())) == [
        "larder-backup.json",
        DATABASE,
        "checksums.json",
    ]


def test_a_backup_follows_links_but_not_in_circles(data, tmp_path):
    add_loose_file(tmp_path / "large disk")
    (data / "photos").symlink_to(tmp_path / "large disk/photos")
    (data / "photos/loop").symlink_to(data)
    assert run("backup", tmp_path / "b", "--data", data).returncode == 0
    files = unpack((tmp_path / "b").read_bytes())
    assert len(files) == 4 and files[f"data/{PHOTO_NAME}"] == PHOTO


def test_what_is_missing_is_named_and_nothing_is_made(tmp_path):
    result = run("backup", tmp_path / "b", "--data", tmp_path / "typo")
    assert result.returncode == 1 and "no Larder data" in result.stderr
    result = run("restore", tmp_path / "b", "--data", tmp_path / "typo")
    assert result.returncode == 1 and "no such file" in result.stderr
    for call in ["backup"], ["restore"], ["backup", "one", "two"]:
        assert run(*call, "--data", tmp_path / "typo").returncode == 2
    assert list(tmp_path.iterdir()) == []


REPACKED = {
    "gunzipped": gzip.decompress,
    "gzipped again": gzip.compress,
    "as xz": lambda backup: lzma.compress(gzip.decompress(backup)),
    "tar of .": lambda backup: as_tar({f"./{n}": c for n, c in sorted(unpack(backup).items())}),
    "zipped by Finder": lambda backup: as_finder_zip(unpack(backup)),
}


@pytest.mark.parametrize("form", REPACKED)
def test_a_backup_that_was_packed_again_restores_the_same(backup, tmp_path, form):
    (tmp_path / "copy (1)").write_bytes(REPACKED[form](backup))
    result = run("restore", tmp_path / "copy (1)", "--data", tmp_path / "new")
    assert result.returncode == 0, result.stderr
    expected = {"larder.sqlite": unpack(backup)[DATABASE], PHOTO_NAME: PHOTO}
    assert contents(tmp_path / "new") == expected


REFUSED = {
    "empty": (lambda b: b"", "not a Larder backup"),
    "a bare database": (lambda b: unpack(b)[DATABASE], "not a Larder backup"),
    "another archive": (lambda b: as_tar({"a": b"a"}), "not a Larder backup"),
    "cut in half": (lambda b: b[: len(b) // 2], "cut short"),
    "cut near its end": (lambda b: b[:-100], "cut short"),
    "a changed photo": (lambda b: as_tar(unpack(b) | {f"data/{PHOTO_NAME}": b"x"}), "checksum"),
    "a damaged database": (lambda b: with_patched_database(b, 8192, b"\xff" * 99), "SQLite's"),
    "a newer schema": (lambda b: with_patched_database(b, 60, b"\0\0\3\0"), "newer Larder"),
    "a newer format": (
        lambda b: as_tar(unpack(b) | {"larder-backup.json": b'{"format": 2}'}),
        "newer Larder",
    ),
    "a path upwards": (lambda b: with_file(b, "data/../../../x", b"x"), "outside"),
    "an absolute path": (lambda b: with_file(b, "/data/x", b"x"), "outside"),
    "a name that is spoken for": (lambda b: with_file(b, "data/backups/x", b"x"), "outside"),
    "a symbolic link": (lambda b: as_tar(unpack(b), link=tarfile.SYMTYPE), "link"),
    "a hard link": (lambda b: as_tar(unpack(b), link=tarfile.LNKTYPE), "link"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_failed_restore_changes_nothing(backup, data, tmp_path, fault):
    spoil, cause = REFUSED[fault]
    (tmp_path / "b").write_bytes(spoil(backup))
    before = contents(tmp_path)
    result = run("restore", tmp_path / "b", "--data", data)
    assert result.returncode == 1 and cause in result.stderr
    assert contents(tmp_path) == before


def test_a_restore_keeps_what_it_replaces_with_its_log(server, api, store, tmp_path):
    api.add(store, "milk")
    server.command("backup", tmp_path / "b")
    api.add(store, "eggs")
    add_loose_file(server.data)
    server.process.kill()
    server.process.wait()
    output = server.command("restore", tmp_path / "b")
    [kept] = (server.data / "replaced").iterdir()
    assert str(kept) in output and not (server.data / "photos").exists()
    assert {"larder.sqlite-wal", PHOTO_NAME} <= contents(kept).keys()
    server.start()
    assert len(api.lines(store)) == 1

    server.stop()
    assert run("backup", tmp_path / "undo", "--data", kept).returncode == 0
    server.command("restore", tmp_path / "undo")
    server.start()
    assert len(api.lines(store)) == 2


def test_a_damaged_database_is_not_backed_up_but_is_restored_over(backup, data, tmp_path):
    (tmp_path / "b").write_bytes(backup)
    (data / "larder.sqlite").write_bytes(b"rubbish" * 999)
    assert "damaged" in run("backup", tmp_path / "b", "--data", data).stderr
    assert (tmp_path / "b").read_bytes() == backup
    assert run("restore", tmp_path / "b", "--data", data).returncode == 0
    make_data(data)


def test_a_restore_leaves_a_folder_of_other_things_alone(backup, tmp_path):
    (tmp_path / "b").write_bytes(backup)
    (tmp_path / "notes").write_text("mine")
    assert run("restore", tmp_path / "b", "--data", tmp_path).returncode == 0
    assert (tmp_path / "notes").read_text() == "mine"


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_a_restore_killed_at_any_rename_is_undone_or_completed(backup, data, tmp_path):
    (tmp_path / "b").write_bytes(backup)
    (data / "old photo").write_bytes(b"old")

    def state(folder):
        result = run("backup", tmp_path / "state", "--data", folder)
        assert result.returncode == 0, result.stderr
        return unpack((tmp_path / "state").read_bytes())["checksums.json"]

    old, states = state(data), []
    while True:
        folder = shutil.copytree(data, tmp_path / f"try {len(states)}")
        kill = f"inject=/^rename:signal=KILL:when={len(states) + 1}"
        command = ["strace", "-fe", kill, EXECUTABLE, "restore", tmp_path / "b", "--data", folder]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        assert result.returncode in (0, -9), result.stderr
        states.append(state(folder))
        assert not any(folder.glob(".restore*"))
        if states[-1] != old:
            assert state(next((folder / "replaced").iterdir())) == old
        if result.returncode == 0:
            break
    assert states[0] == old != states[-2] and set(states) == {old, states[-1]}


def test_a_running_server_refuses_a_restore_and_a_second_server(server, api, backup, tmp_path):
    (tmp_path / "b").write_bytes(backup)
    for call in ("restore", tmp_path / "b"), ("serve", "--listen", f"127.0.0.1:{free_port()}"):
        result = run(*call, "--data", server.data)
        assert result.returncode == 1 and "already running" in result.stderr
    api.first_store()


def test_a_command_waits_for_a_restore_that_is_under_way(backup, data, tmp_path):
    os.mkfifo(tmp_path / "slow")
    with ThreadPoolExecutor(2) as pool:
        restore = pool.submit(run, "restore", tmp_path / "slow", "--data", data)
        with (tmp_path / "slow").open("wb") as pipe:
            token = pool.submit(run, "token", "--name", "Late", "--data", data)
            with pytest.raises(TimeoutError):
                token.result(0.5)
            pipe.write(backup)
    assert (restore.result().returncode, token.result().returncode) == (0, 0)
    assert b"Late" in (data / "larder.sqlite").read_bytes()


def test_the_server_makes_a_daily_backup(server, api, tmp_path):
    server.restart()
    wait_until(lambda: any(server.data.glob("backups/daily-*")))
    daily = max(server.data.glob("backups/daily-*"))
    assert run("restore", daily, "--data", tmp_path / "new").returncode == 0


def test_a_newer_database_is_untouched_even_with_a_log_from_a_crash(data, tmp_path):
    with closing(sqlite3.connect(data / "larder.sqlite")) as database:
        database.execute("PRAGMA user_version = 999")
        crashed = shutil.copytree(data, tmp_path / "crashed")
    files = [crashed / "larder.sqlite", crashed / "larder.sqlite-wal"]
    before = [file.read_bytes() for file in files]
    serve = ("serve", "--listen", f"127.0.0.1:{free_port()}")
    for call in serve, ("invite",), ("backup", tmp_path / "b"):
        assert "schema 999" in run(*call, "--data", crashed).stderr
    assert [file.read_bytes() for file in files] == before
