"""The log has a line for each event, and nothing that a household wrote or keeps secret."""

import errno
import json
import os
import re
import socket
import sqlite3
import subprocess
from contextlib import closing

from dav import Dav, basic, document, todo
from importing import import_file, paprika, paprika_entry, zipped
from labels import flags_for, label
from larder import EXECUTABLE, ROOT, Api, Larder, join, wait_until
from pictures import RED, plain, png
from push_mock import MockPush, Reply
from site_mock import MockSite, Page, recipe_page

MARK = "zanzibar"
TEXT = f"{MARK}\n2031-01-01T00:00:00Z Forged {MARK} \x1b[2J"


def events(text):
    lines = text.split("\n")[:-1]
    for line in lines:
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ \S.*", line), line
        assert line.isprintable(), line
    return [line[21:] for line in lines]


def use_everything(api, site):
    """All of it works, and none of it is an event."""
    store = api.call("POST", "/api/v1/stores", {"name": MARK})["id"]
    line = api.add(store, TEXT)[0]
    api.call(
        "PUT", f"/api/v1/stores/{store}/list/{line['id']}/price", {"minor": 129, "currency": "EUR"}
    )
    api.tick(store, line["id"])
    api.finish(store)
    api.submit("addItem", {"id": "n1", "store": store, "text": TEXT, "note": TEXT})
    photo = api.call("POST", "/api/v1/photos", plain(RED))["id"]
    api.add_recipe(f"# {MARK}\n\n![]({photo}.jpeg)\n\n- {MARK} | 2 | \n\n{TEXT}")
    api.call("GET", f"/api/v1/recipes?q={MARK}%22:*(")
    api.call("POST", "/api/v1/plan", {"date": "2027-02-10", "title": TEXT})
    api.call("POST", "/api/v1/pantry", {"text": MARK})
    api.call("POST", "/api/v1/voice", {"text": f"add {MARK}"})
    api.call("POST", "/api/v1/scans", label("96385074"))
    api.call("POST", f"/api/v1/previews?url={site.add(f'/{MARK}', Page(recipe_page(MARK)))}", b"")
    assert api.request("GET", "/api/v1/export").status == 200


def send_bad_input(api, site):
    """It reaches libmicrohttpd, libxml2, libarchive and both helper programs."""
    broken = f"<html><meta charset=shift_jis><p {MARK}=<</x>&{MARK};".encode() + b"\x81\xff\0"
    whole = png([[(x, y, x ^ y) for x in range(64)] for y in range(64)])
    for method, path, body in [
        ("GET", f"/{MARK}?token={api.token}", None),
        ("POST", "/api/sync", f'{{"{MARK}": '.encode()),
        ("POST", f"/api/v1/stores/{MARK}/list", {"text": MARK}),
        ("POST", "/api/v1/previews", broken),
        ("POST", f"/api/v1/previews?url={site.url}/missing?key={MARK}", b""),
        ("POST", f"/api/v1/previews?url={site.url.replace('//', f'//sam:{MARK}@')}", b""),
        ("POST", "/api/v1/photos", whole[:-200] + MARK.encode()),
        ("POST", "/api/v1/photos", whole[:33] + f"\0\0\0\x08MARK{MARK}....".encode() + whole[33:]),
        ("POST", "/api/v1/scans", whole[:41] + MARK.encode() + whole[-12:]),
    ]:
        assert 400 <= api.request(method, path, body).status < 500, path
    api.submit(MARK, {"text": MARK})
    for garbage in f"{MARK}\0\r\n\r\n", f"GET /{MARK} HTTP/9.9\r\n\r\n", f"GET /{MARK * 9000}":
        with socket.create_connection(("127.0.0.1", api.port), timeout=30) as client:
            try:
                client.sendall(garbage.encode())
                client.shutdown(socket.SHUT_WR)
                client.recv(100)
            except OSError as error:
                # The server may refuse and hang up before any of these three steps.
                assert error.errno in (errno.EPIPE, errno.ENOTCONN, errno.ECONNRESET)


def use_caldav(api):
    dav = Dav(api.port, basic(api.token, user=MARK))
    path = dav.lists()[0]
    assert dav.put(f"{path}{MARK}.ics", todo(MARK, MARK, f"DESCRIPTION:{MARK}")).status == 201
    for answer in [
        dav.put(f"{path}{MARK}2.ics", todo("b", MARK, f"DUE:{MARK}", MARK)),
        dav.put(f"{path}{MARK}3.ics", todo("c", MARK * 200)),
        dav.request("REPORT", path, f"<{MARK}>&{MARK};</x>"),
        dav.request("REPORT", path, document(MARK)),
        dav.query(path, f"<C:prop-filter name='{MARK}'><C:{MARK}/></C:prop-filter>"),
        dav.request("PROPFIND", f"/principals/{api.token}/%0AForged/"),
    ]:
        assert answer.status >= 400


def break_the_database(server, api, store):
    """A fault of Larder's own is logged with its error."""
    with closing(sqlite3.connect(server.data / "larder.sqlite")) as database:
        database.execute(
            "CREATE TRIGGER fault BEFORE INSERT ON need "
            "BEGIN SELECT json_extract('{}', new.text); END"
        )
    assert api.request("POST", f"/api/v1/stores/{store}/list", {"text": MARK}).status == 500


def test_a_busy_day_is_logged_without_secrets_or_contents(tmp_path):
    server = Larder(tmp_path)
    server.command("restore", ROOT / "Tests/Fixtures/schema-1.tar.gz")
    with MockSite() as site, MockPush(tmp_path) as push:
        push.start(server, *flags_for(site))
        try:
            # Standard output has the first invite, and both go to one file here.
            start = re.sub(r"^http.*/join#\w+\n[\s█▀▄]*\n", "", server.output, flags=re.M)
            start_length = len(server.output)
            wait_until(lambda: "daily-" in server.output)
            api = server.api(server.token())
            quiet = server.output
            use_everything(api, site)
            assert server.output == quiet

            send_bad_input(api, site)
            use_caldav(api)
            phone = join(api, MARK)
            invite = api.call("POST", "/api/v1/invites", {})
            made = api.call("POST", "/api/v1/tokens", {"name": MARK})
            api.call("DELETE", f"/api/v1/devices/{made['id']}")
            feed = json.dumps(api.call("POST", "/api/v1/plan/feed"))
            [feed_secret] = set(re.findall(r"/api/calendar/(\w+)/", feed))
            assert (
                Api(api.port).request("GET", f"/api/calendar/{feed_secret}/meals.ics").status == 200
            )
            browser = push.subscribe(phone)
            browser.replies.append(Reply(403, f"No:\n{browser.path}\x1b[2J".encode()))
            phone.request("POST", "/api/v1/push/test")
            phone.call("POST", "/api/v1/household/leave")
            import_file(api, paprika(paprika_entry(f"{MARK} pie"), b"broken"), f"{MARK}.zip")
            import_file(api, zipped({f"{MARK}.md": TEXT.encode()})[:60], f"{MARK}.zip")
            os.mkfifo(server.data / "recipes/1/Two\nlines\u2028.recipe")
            wait_until(lambda: "Skipped" in server.output)
            break_the_database(server, api, api.first_store())
            for number in range(30):
                server.api(f"{MARK}{number}").request("GET", "/api/v1/stores")
        finally:
            server.stop()

    log = start + server.output[start_length:]
    hidden = [api.token, phone.token, made["token"], invite["code"], invite["link"].split("#")[1]]
    for secret in [*hidden, feed_secret, browser.path.split("/")[-1], MARK]:
        assert secret.lower() not in log.lower(), log
    lines = events(log)
    for event in [
        r"Backed up to .*before-upgrade.*",
        r"Upgraded the database from schema 1 to \d+\.",
        r"Larder is running at .*",
        r"Backed up to .*daily-.*",
        r"Device \S+ joined household 1 from 127.0.0.1\.",
        r"Device \S+ made a token in household 1\.",
        rf"Device \S+ revoked device {made['id']} of household 1\.",
        r"Device \S+ took its member out of household 1\.",
        r"A notification was given up: .* answered 403.*",
        r"Import \S+ of household 1 ended: 1 imported, 0 there already, 1 failed\.",
        r"Skipped .*Two\\nlines.*",
        r"A change failed: .*JSON path.*",
        r"Refused more guesses from 127.0.0.1, .*",
        r"Stopping\.",
    ]:
        assert sum(bool(re.fullmatch(event, line)) for line in lines) == 1, (event, log)


def test_no_invite_goes_to_the_journal(tmp_path):
    server = Larder(tmp_path)
    command = [EXECUTABLE, "serve", f"--data={server.data}", f"--listen=127.0.0.1:{server.port}"]
    with server.log.open("wb") as journal:
        # This is how systemd tells a service where its output goes.
        status = os.fstat(journal.fileno())
        variables = os.environ | {"JOURNAL_STREAM": f"{status.st_dev}:{status.st_ino}"}
        server.process = subprocess.Popen(command, stdout=journal, stderr=journal, env=variables)
    try:
        wait_until(lambda: "larder invite" in server.output)
    finally:
        server.stop()
    assert events(server.output) and "/join#" not in server.output
