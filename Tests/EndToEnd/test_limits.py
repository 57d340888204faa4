"""Each limit of docs/limits.md, at it and one past it, through each door that it applies to."""

import http.client
import io
import itertools
import json
import os
import secrets
import shutil
import socket
import struct
import subprocess
import zipfile
import zlib

import larder
import pytest
from capped import MB, Capped
from dav import DECLARED, Dav, basic, document, todo
from dav import refusal as dav_refusal
from importing import await_report, start_import, zipped
from larder import EXECUTABLE, Api, run, wait_until
from mirrored import SOUP
from pictures import RED, plain, png
from site_mock import Page, recipe_page

IS_THOROUGH = "LARDER_SLOW_LIMITS" in os.environ
slow = pytest.mark.skipif(not IS_THOROUGH, reason="`make test-limits` runs it")


@pytest.fixture
def capped(request, server, monkeypatch):
    if "site" in request.fixturenames:
        request.getfixturevalue("site")
    seconds = 600 if IS_THOROUGH else 120
    monkeypatch.setattr(larder, "PATIENCE_SECONDS", seconds)
    capped = Capped(server, megabytes=250, seconds=seconds)
    yield capped
    print(f" {request.node.name}: {capped.check()}")


@pytest.fixture
def dav(api):
    return Dav(api.port, basic(api.token))


def chunks(body):
    return (body[start : start + 50_000] for start in range(0, len(body), 50_000))


def ask(api, method, path, body):
    """As every door here: the cause of a refusal, or None if it was taken."""
    answer = api.request(method, path, body)
    if answer.status < 300:
        return None
    assert answer.status < 500 and answer.json["remedy"], answer.body
    return answer.json["cause"]


def sync(api, kind, **args):
    [result] = api.submit(kind, {"id": secrets.token_hex(8)} | args)
    return None if result["status"] == "applied" else result["problem"]["cause"]


def through_dav(answer):
    assert answer.status < 500 or answer.status == 507, answer.body
    return None if answer.status < 300 else dav_refusal(answer)[2]


def new_task(dav, summary):
    uid = secrets.token_hex(8)
    return through_dav(dav.put(f"{dav.lists()[0]}{uid}.ics", todo(uid, summary)))


def upload(api, body, name):
    report = await_report(api, start_import(api, body, name))
    words = [report["problem"] and report["problem"]["cause"]] if "problem" in report else []
    words += [each["message"] for each in report["entries"] if each["outcome"] == "failed"]
    return " ".join(filter(None, words)) or None


def import_list(server, text):
    (file := server.data.parent / "list.txt").write_text(text)
    result = run("import", "--list", file, "--data", server.data)
    return result.stdout + result.stderr if result.returncode else None


def test_an_items_text(capped, server, api, store, dav):
    lines = f"/api/v1/stores/{store}/list"
    [line] = api.add(store, "milk")
    doors = {
        "é": lambda text: ask(api, "POST", lines, {"text": f"tea\n{text}"}),
        "🥕": lambda text: sync(api, "addItem", store=store, text=text),
        "a": lambda text: sync(api, "editItem", id=line["id"], name=text),
        "b": lambda text: ask(api, "POST", lines, {"text": "tea", "note": text}),
        "c": lambda text: ask(api, "POST", "/api/v1/pantry", {"text": text}),
        "d": lambda text: ask(api, "POST", "/api/v1/plan", {"date": "2027-02-10", "title": text}),
        "ü": lambda text: new_task(dav, text),
        "f": lambda text: import_list(server, text),
    }
    for letter, door in doors.items():
        capped.holds("1,000", lambda size, door=door, letter=letter: door(letter * size), 1000)
    assert {"É" + "é" * 999, "🥕" * 1000} <= {line["name"] for line in api.lines(store)}
    capped.refuses("1,000", lambda: doors["é"]("e" + "\u0301" * 50_000))


def test_a_recipes_text(capped, server, api):
    def text(title, size):
        return f"# {title}\n\n- Leeks | 2 | \n\n".ljust(size - 1, "x") + "\n"

    recipes, soup = "/api/v1/recipes", api.add_recipe(SOUP)
    for door in [
        lambda size: ask(api, "POST", recipes, {"text": text("New", size)}),
        lambda size: ask(api, "PUT", f"{recipes}/{soup}", {"text": text("Edited", size)}),
        lambda size: sync(api, "saveRecipe", text=text("Synced", size), at=0),
        lambda size: upload(api, text("Imported", size).encode(), "Imported.recipe"),
    ]:
        capped.holds("1 MB", door, 1_000_000)
    assert len(api.call("GET", recipes)["recipes"]) == 4
    assert api.call("GET", f"{recipes}/{soup}")["text"] == text("Edited", 1_000_000)


def test_open_needs_on_a_list(capped, server, api, store, dav):
    lines = f"/api/v1/stores/{store}/list"
    [removed] = api.add(store, "soap")
    api.call("DELETE", f"{lines}/{removed['id']}")
    other = api.call("POST", "/api/v1/stores", {"name": "Market"})["id"]
    [elsewhere] = api.add(other, "rice")
    soup = api.add_recipe(SOUP)
    names = ["x" + "".join(letters) for letters in itertools.product("bcdfhjkpq", repeat=4)][:4999]
    for start in range(0, len(names), 500):
        api.add(store, "\n".join(names[start : start + 500]))
    capped.refuses("5,000", lambda: ask(api, "POST", lines, {"text": "tea\ncoffee"}))

    assert new_task(dav, "tea") is None
    for attempt in [
        lambda: ask(api, "POST", lines, {"text": "tea"}),
        lambda: ask(api, "POST", f"/api/v1/stores/{store}/recipes/{soup}", {}),
        lambda: sync(api, "addItem", store=store, text="coffee"),
        lambda: sync(api, "restore", ids=[removed["id"]]),
        lambda: sync(api, "editItem", id=removed["id"], note="mild"),
        lambda: sync(api, "moveToStore", ids=[elsewhere["id"]], store=store),
        lambda: new_task(dav, "coffee"),
        lambda: import_list(server, "coffee"),
    ]:
        capped.refuses("5,000", attempt)
    assert len(api.lines(store)) == 5000


def test_changes_in_a_batch(capped, api, store):
    def synced(count):
        adds = [{"id": f"n{number}", "store": store, "text": "tea"} for number in range(count)]
        changes = [{"id": f"c{add['id']}", "kind": "addItem", "args": add} for add in adds]
        return ask(api, "POST", "/api/sync", {"cursor": None, "changes": changes})

    def typed(count):
        return ask(api, "POST", f"/api/v1/stores/{store}/list", {"text": "1 egg\n" * count})

    capped.holds("500", synced, 500)
    capped.holds("500", typed, 500)
    assert "500" in [line["amount"] for line in api.lines(store)]
    assert capped.stored()[0][0] == (1000,)


@pytest.mark.parametrize("send", [bytes, chunks])
def test_a_body(capped, api, store, dav, send):
    """It is filled with as many values as fit, which take far more memory than their bytes."""

    def as_json(path, fields):
        start = f'{{{fields}, "more": [{"0," * (MB - 100)}0]}}'.encode()
        return lambda size: ask(api, "POST", path, send(start.ljust(size)))

    def as_xml(size):
        body = document("propfind", "<propname/>" + "<a/>" * 19_990).encode().ljust(size)
        return through_dav(dav.request("PROPFIND", "/dav/", send(body), Depth="0"))

    add = as_json(f"/api/v1/stores/{store}/list", '"text": "tea"')
    for door in add, as_json("/api/sync", '"cursor": null'), as_xml:
        capped.holds("2 MB", door, 2 * MB)
    capped.refuses("2 MB", lambda: add(20 * MB))


def test_nesting(capped, api, store, dav):
    def as_json(path, fields):
        return lambda depth: ask(
            api,
            "POST",
            path,
            f'{{{fields}, "more": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'.encode(),
        )

    def as_xml(depth):
        inside = "<a>" * (depth - 1) + "</a>" * (depth - 1)
        body = f"<propfind {DECLARED}><propname/>{inside}</propfind>"
        return through_dav(dav.request("PROPFIND", "/dav/", body, Depth="0"))

    add = as_json(f"/api/v1/stores/{store}/list", '"text": "tea"')
    for door in add, as_json("/api/sync", '"cursor": null'), as_xml:
        capped.holds("64 levels", door, 64)
        capped.refuses("64 levels", lambda door=door: door(200_000))


@pytest.mark.parametrize("filler", [b" ", pytest.param(b"<p>a <b>b</b></p>", marks=slow)])
def test_a_web_page(capped, api, site, filler):
    def page(size):
        start = recipe_page().removesuffix(b"</body></html>")
        return (start + filler * ((size - len(start)) // len(filler))).ljust(size)

    def fetched(size):
        address = site.add("/long", Page(page(size)))
        return ask(api, "POST", f"/api/v1/previews?url={address}", b"")

    for door in [
        fetched,
        lambda size: ask(api, "POST", "/api/v1/previews", page(size)),
        lambda size: ask(api, "POST", "/api/v1/previews", chunks(page(size))),
        lambda size: upload(api, page(size), "soup.html"),
    ]:
        capped.holds("10 MB", door, 10 * MB)


def test_a_photos_bytes(capped, api):
    def photo(size):
        return plain(RED).ljust(size, b"\0")

    for send in bytes, chunks:
        capped.holds(
            "50 MB",
            lambda size, send=send: ask(api, "POST", "/api/v1/photos", send(photo(size))),
            50 * MB,
        )
    for size in 50 * MB + 1, 50 * MB:
        files = {
            "Tart.recipe": f"# Tart {size}\n\n![](top.png)\n".encode(),
            "Photos/top.png": photo(size),
        }
        archive = zipped({f"Tart.recipepackage/{name}": content for name, content in files.items()})
        entries = await_report(api, start_import(api, archive))["entries"]
        [recipe] = [each["recipe"] for each in entries if each["outcome"] == "imported"]
        is_taken = bool(api.call("GET", f"/api/v1/recipes/{recipe}")["photos"])
        assert is_taken == (size == 50 * MB) == ("50 MB" not in json.dumps(entries)), entries


def grey_png(width, height):
    packer, row = zlib.compressobj(1), b"\0" + b"\x80" * width
    data = b"IDAT" + b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    shell = png([[(0,)]], claimed=(width, height))
    chunk = struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
    return shell[:33] + chunk + shell[-12:]


def test_a_photos_pixels(capped, api):
    def door(height):
        return ask(api, "POST", "/api/v1/photos", grey_png(12_000, height))

    capped.holds("120 megapixels", door, 10_000)
    endless = png([[RED]], claimed=(2**32 - 1, 2**32 - 1))
    capped.refuses("120 megapixels", lambda: ask(api, "POST", "/api/v1/photos", endless))


def assert_cleared_up(server):
    wait_until(lambda: not list(server.data.glob(".larder-partial-*")))


@slow
def test_the_entries_of_an_archive(capped, server, api):
    def door(count):
        files = {f"{number}.png": b"\x89PNG" for number in range(count - 1)}
        return upload(api, zipped({"Soup.recipe": SOUP.encode()} | files), "book.zip")

    capped.holds("50,000", door, 50_000)
    assert len(api.call("GET", "/api/v1/recipes")["recipes"]) == 1
    assert_cleared_up(server)


@slow
def test_the_unpacked_size_of_an_archive(capped, server, api):
    """It needs that much room on the disk."""

    def door(size):
        file, left = io.BytesIO(), size - len(SOUP)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("Soup.recipe", SOUP)
            while left:
                part = min(left, 45_000_000)
                archive.writestr(f"{left}.png", b"\x89PNG".ljust(part, b"\0"))
                left -= part
        return upload(api, chunks(file.getvalue()), "book.zip")

    capped.holds("4 GB", door, 4_000_000_000)
    assert_cleared_up(server)


@pytest.mark.parametrize(
    "path, most, limit",
    [
        ("/api/sync", 2 * MB, "2 MB"),
        ("/api/v1/previews", 10 * MB, "10 MB"),
        ("/api/v1/photos", 50 * MB, "50 MB"),
        ("/api/v1/imports", 4096 * MB, "4 GB"),
    ],
)
def test_a_body_announced_as_too_large_is_refused_before_it_is_sent(capped, api, path, most, limit):
    def announce():
        head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {api.token}\r\n"
        with socket.create_connection(("127.0.0.1", api.port), timeout=30) as client:
            client.sendall(f"{head}Content-Length: {most + 1}\r\n\r\n".encode())
            answer = http.client.HTTPResponse(client)
            answer.begin()
            assert answer.status == 413
            return answer.read().decode()

    capped.refuses(limit, announce)


@pytest.mark.parametrize("door", ["token", "cookie", "invite", "password", "feed"])
def test_wrong_secrets(capped, server, api, dav, door):
    def guess():
        wrong, stranger = secrets.token_hex(32), Api(api.port)
        match door:
            case "token":
                return Api(api.port, wrong).request("GET", "/api/v1/stores")
            case "cookie":
                return stranger.request("POST", "/api/sync", {}, {"Cookie": f"larder={wrong}"})
            case "invite":
                return stranger.request("POST", "/api/join", {"invite": wrong, "name": "Eve"})
            case "password":
                return Dav(api.port, basic(wrong)).request("PROPFIND", "/dav/")
            case "feed":
                return stranger.request("GET", f"/api/calendar/{wrong}/meals.ics")

    assert {guess().status for _ in range(10)} <= {401, 403, 404}
    eleventh = guess()
    assert (eleventh.status, eleventh.headers["Retry-After"]) == (429, "60")
    capped.refuses("10 wrong", lambda: guess().body.decode())
    assert api.add(api.first_store(), "milk") and dav.lists()


@pytest.mark.parametrize("source", ["file", "folder", "pipe"])
def test_recipe_add_holds_no_file_in_memory(capped, server, api, tmp_path, source):
    (folder := tmp_path / "book").mkdir()
    (folder / "Soup.recipe").write_text(SOUP)
    for number in range(4):
        (folder / f"{number}.png").write_bytes(b"\x89PNG".ljust(25 * MB, b"\0"))
    with zipfile.ZipFile(file := tmp_path / "book.zip", "w") as archive:
        for path in folder.iterdir():
            archive.write(path, path.name)
    operands = {"file": [file], "folder": [folder], "pipe": []}[source]
    # Less than the file, with room for the threads' stacks.
    command = [
        "prlimit",
        f"--data={90 * MB}",
        f"--stack={MB}",
        EXECUTABLE,
        "recipe",
        "add",
        *operands,
    ]
    variables = {"LARDER_SERVER": server.url, "LARDER_TOKEN": api.token}
    with file.open("rb") as piped:
        subprocess.run(command, stdin=piped, env=os.environ | variables, check=True, timeout=120)
    assert len(api.call("GET", "/api/v1/recipes")["recipes"]) == 1
    shutil.rmtree(folder)
    file.unlink()
