"""The commands, as a person at a terminal meets them."""

import json
import os
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
from larder import await_poke, free_port, run


def scan(text, folder):
    """What a QR code in block characters says, by an independent reader."""
    lines = [line for line in text.splitlines() if re.fullmatch("[█▀▄ ]{20,}", line)]
    rows = [[block in light for block in line] for line in lines for light in ("█▀", "█▄")]
    pixels = b"".join(bytes(255 * on for on in row for _ in range(6)) * 6 for row in rows)
    image = folder / "code.pgm"
    image.write_bytes(f"P5 {len(rows[0]) * 6} {len(rows) * 6} 255\n".encode() + pixels)
    return subprocess.check_output(["zbarimg", "-q", "--nodbus", "--raw", image], text=True).strip()


def test_the_first_run_prints_a_link_its_qr_code_and_how_to_reach_it(server, tmp_path):
    [link] = re.findall(rf"{server.url}/join#\w+", server.output)
    assert scan(server.output, tmp_path) == link
    server.api().call("POST", "/api/join", {"invite": link.split("#")[1], "name": "Sam"})
    assert f"--listen 0.0.0.0:{server.port}" in server.output
    server.restart()
    assert "/join#" not in server.output


def test_invite_links_to_the_address_that_the_server_was_given(server):
    server.stop()
    server.start("--url", "https://larder.example.org/")
    assert re.fullmatch(r"https://larder.example.org/join#\w+\n", server.command("invite"))
    assert server.command("invite", "--url", "http://pi:1").startswith("http://pi:1/join#")


def test_sigterm_ends_open_streams_and_leaves_one_whole_file(server, api, store):
    streams = [api.events() for _ in range(3)]
    api.add(store, "milk")
    server.stop()
    assert all(b"event: poke" in stream.read() for stream in streams)
    assert not (server.data / "larder.sqlite-wal").exists()


def test_phones_are_poked_for_a_write_and_for_a_command(server, api, store):
    stream = api.events()
    await_poke(stream)
    api.add(store, "milk")
    await_poke(stream)
    server.token()
    await_poke(stream)


def test_a_busy_port_is_explained(server, tmp_path):
    result = run("serve", "--data", tmp_path / "other", "--listen", f"127.0.0.1:{server.port}")
    assert result.returncode == 1
    assert f"port {server.port} is already in use" in result.stderr and "--listen" in result.stderr


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_data_folder_that_cannot_be_written_is_explained(tmp_path, folder):
    (tmp_path / "file").touch()
    result = run("serve", "--data", tmp_path / folder, "--listen", f"127.0.0.1:{free_port()}")
    assert result.returncode == 1
    assert str(tmp_path / folder) in result.stderr and "--data" in result.stderr


def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path):
    file = tmp_path / "larder.sqlite"
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 999")
    for contents, cause in (file.read_bytes(), "schema 999"), (b"not a database" * 99, "damaged"):
        file.write_bytes(contents)
        result = run("invite", "--data", tmp_path)
        assert result.returncode == 1 and cause in result.stderr
        assert file.read_bytes() == contents


def test_the_data_folder_comes_from_the_environment_and_is_private(tmp_path):
    base = {key: value for key, value in os.environ.items() if key != "LARDER_DATA"}
    base["XDG_DATA_HOME"] = str(tmp_path / "xdg")
    assert re.fullmatch(r"\w{32}\n", run("token", "--name", "A", env=base).stdout)
    assert (tmp_path / "xdg/larder/larder.sqlite").stat().st_mode & 0o077 == 0
    run("invite", env=base | {"LARDER_DATA": str(tmp_path / "own")})
    assert (tmp_path / "own/larder.sqlite").exists()


@pytest.mark.parametrize("command", ["", "serve", "invite", "token", "replay"])
def test_help(command):
    result = run(*command.split(), "--help")
    assert result.returncode == 0 and f"Usage: larder {command}" in result.stdout


@pytest.mark.parametrize(
    "call",
    ["", "shop", "token", "token --name", "serve --port 1", "serve --listen 80", "invite --url pi"],
)
def test_a_wrong_call_exits_with_2(call, tmp_path):
    result = run(*call.split(), env=os.environ | {"LARDER_DATA": str(tmp_path / "data")})
    assert (result.returncode, result.stdout) == (2, "")
    assert "Usage:" in result.stderr and not (tmp_path / "data").exists()


def test_replay_sorts_by_the_trips_so_far_and_names_a_bad_line():
    checks = [{"item": item, "at": "2026-01-03T10:02:11Z"} for item in ("Soap", "Milk", "Apples")]
    trip = json.dumps({"op": "trip", "store": "A", "checks": checks})
    sort = json.dumps({"op": "sort", "store": "A", "items": ["apple", "2 l milk", "SOAP"]})
    result = run("replay", input=f"\ufeff{trip}\r\n\r\n{sort}\r\n{{\r\n")
    assert json.loads(result.stdout) == {"items": ["SOAP", "2 l milk", "apple"]}
    assert result.returncode == 1 and "Line 4" in result.stderr


def test_replay_suggests_what_is_often_bought_in_the_names_given():
    def trip(day, *items):
        checks = [{"item": item, "at": f"2026-01-{day:02}T10:00:00Z"} for item in items]
        return {"op": "trip", "store": "A", "checks": checks}

    suggest = {"op": "suggest", "at": "2026-01-22T09:00:00Z", "limit": 10}
    history = [trip(1, "capers", "KEFIR"), trip(8, "KEFIR"), trip(15, "KEFIR")]
    ops = [*history, suggest, {"op": "reset"}, suggest]
    answers = run("replay", input="\n".join(map(json.dumps, ops))).stdout.splitlines()
    assert [json.loads(answer)["items"] for answer in answers] == [["KEFIR", "capers"], []]
