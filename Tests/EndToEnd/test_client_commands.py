"""`larder add`, `list`, `check` and `recipe add` against the real server."""

import json
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from larder import Api, free_port
from pictures import BRICK, plain
from shell import Shell
from site_mock import ALLOW_MOCK, MockSite, Page
from test_https import Identity

SOUP = "Leek soup\n\nIngredients\n2 leeks\n1 l stock\n1 potato\n\nMethod\nSimmer the leeks.\n"

pytestmark = pytest.mark.shared_server(ALLOW_MOCK)


@pytest.fixture
def larder(server, api, tmp_path):
    return Shell(server.url, api.token, tmp_path)


def names(api, store, checked=None):
    return sorted(line["name"] for line in api.lines(store) if checked in (None, line["checked"]))


@contextmanager
def lossy_proxy(api: Api, loses):
    """Passes requests on, and hangs up in place of the answer to each write that `loses` picks."""
    keys = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            key = self.headers.get("Idempotency-Key", "")
            answer = api.request(self.command, self.path, body, {"Idempotency-Key": key})
            if key:
                keys.append(key)
                if loses(len(keys)):
                    return
            self.send_response(answer.status)
            self.end_headers()
            self.wfile.write(answer.body)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}", keys
        proxy.shutdown()


def test_add_list_and_check(larder, api, store):
    assert larder("add", "soap", "milk", "2 lb apples").status == 0
    assert larder("check", "APPLE").out == "[x] Apples (2 lb)\n"
    assert larder("list").out == "[x] Apples (2 lb)\n[ ] Milk\n[ ] Soap\n"
    assert larder("list", "--json").json == api.lines(store)
    assert larder("list", "--unchecked").out == "[ ] Milk\n[ ] Soap\n"
    [line] = larder("check", "--undo", "2 lb apples", "--json").json
    assert (line["name"], line["checked"]) == ("Apples", False)
    [line] = larder("add", "--json", "--", "- [ ] 1 lb apple").json
    assert line["amount"] == "3 lb"
    assert larder("add", "-", piped=b"tea").out == "[ ] Tea\n"
    assert 'use quotes: "peanut butter"' in larder("add", "peanut", "butter").err


def test_stores_are_found_by_name(larder, api, store):
    hardware = api.call("POST", "/api/v1/stores", {"name": "Café Hardware"})["id"]
    api.call("POST", "/api/v1/stores", {"name": "Café Market"})
    larder("add", "nails", "--store", "cafe hardware")
    larder("add", "glue", LARDER_STORE="HARDWARE")
    larder("add", piped="name,store,note\ntape,Café Hardware,wide\nmilk,,\n".encode())
    assert names(api, hardware) == ["Glue", "Nails", "Tape"] and names(api, store) == ["Milk"]
    assert "[ ] Tape (wide)\n" in larder("list", "--store", hardware).out
    for name, cause in ("cafe", "More than one store"), ("Garden", "No store"):
        result = larder("list", "--store", name)
        assert result.status == 1 and cause in result.err and "Café Market" in result.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_piped_checklist_as_editors_save_it(larder, api, store, encoding):
    text = "# Saturday\r\n\r\n- [ ] crème fraîche\r\n- [x] bread\r\n  \r\n* 6 eggs\r\nmilk"
    result = larder("add", piped=text.encode(encoding))
    assert result.status == 0 and "ticked already (1):\n  bread" in result.err
    assert names(api, store) == ["Crème fraîche", "Eggs", "Milk"]


def test_a_long_list_goes_in_parts_and_a_failure_says_what_is_missing(larder, api, store):
    piped = "\n".join(["1 lemon"] * 501 + ["- tea\n  green", "coffee"]).encode()
    with lossy_proxy(api, loses=lambda count: count > 1) as (url, keys):
        result = larder("add", "--server", url, piped=piped)
    assert (result.status, result.out) == (1, "[ ] Lemon (500)\n")
    assert result.err.endswith(
        "Perhaps added; see `larder list` (1):\n  1 lemon\n"
        "Not added (2):\n  tea (green)\n  coffee\n"
    )
    assert len(keys) == 4 and len(set(keys)) == 2
    assert [line["amount"] for line in api.lines(store)] == ["501"]


def test_a_lost_answer_adds_once(larder, api):
    with lossy_proxy(api, loses=lambda count: count == 1) as (url, keys):
        result = larder("add", "2 lemons", "--server", url)
    assert (result.status, result.out, len(keys)) == (0, "[ ] Lemons (2)\n", 2)


def test_what_cannot_be_added_is_refused_whole(larder, api, store):
    for arguments, piped, status, cause in [
        (["2", "lb", "apples"], b"", 2, "in quotes"),
        (["a", "bag", "of", "rice"], b"", 2, '"a" is no item'),
        (["milk", "and", "eggs"], b"", 2, '"and" is no item'),
        ([""], b"", 2, "An argument is empty"),
        ([], b"{\\rtf1\\ansi\nmilk\\par}", 1, "rich text"),
        ([], b'{"name":"Milk","checked":false}\n', 1, "This is JSON"),
        ([], b'\xef\xbb\xbf[\r\n "figs"\r\n]', 1, "This is JSON"),
        ([], b"<UL>\n<li>milk</li>\n</UL>", 1, "HTML"),
        (["milk", "-"], b"tea", 2, "stand alone"),
        ([" "], b"", 2, "cannot be empty"),
        ([], b"\n\n", 1, "No items"),
        ([], plain(BRICK, 4, 4), 1, "binary data"),
        ([], b"milk\n" + b"x" * 1001, 1, "Line 2"),
        (["milk", "x" * 1001], b"", 1, "Not added (2):\n  milk"),
    ]:
        result = larder("add", *arguments, piped=piped)
        assert result.status == status and cause in result.err
    assert api.lines(store) == []


def test_check_finds_names_as_people_type_them(larder, api, store):
    api.add(store, "Crème fraîche\ntomatoes\noat milk\nwhole milk\npeanut butter\nred onions")
    for name, said in [
        ("milk", ["several lines", "Oat milk", "Whole milk"]),
        ("butter", ["not on the list", "Did you mean:\n  Peanut butter\n"]),
        ("tomatos soup", ["Did you mean:\n  Tomatoes\n"]),
        ("figs", ["The list has:", "Red onions"]),
    ]:
        result = larder("check", "tomato", name)
        assert result.status == 1 and all(words in result.err for words in said), result.err
    assert names(api, store, checked=True) == []
    assert larder("check", "creme fraiche", "TOMATO", "onion").status == 0
    assert names(api, store, checked=True) == ["Crème fraîche", "Red onions", "Tomatoes"]
    again = larder("check", "tomatoes")
    assert again.status == 0 and "ticked already" in again.err
    api.add(store, "3 tomatoes")
    assert larder("check", "tomatoes").status == 0
    assert "Tomatoes" not in names(api, store, checked=False)


def test_text_from_a_server_cannot_drive_the_terminal(larder):
    name = "Milk\x1b]0;title\x07\x9b2J\u202e\r\nsecond"
    line = dict(id="a", name=name, amount=None, note=name, category="dairy", checked=False)
    problem = json.dumps({"code": "x", "cause": name, "remedy": name}).encode()
    with MockSite() as site:
        stores = [{"id": "s", "name": name}, {"id": "t", "name": "Broken"}]
        site.add("/api/v1/stores", Page(json.dumps({"stores": stores}).encode()))
        site.add("/api/v1/stores/s/list", Page(json.dumps({"lines": [line]}).encode()))
        site.add("/api/v1/stores/t/list", Page(problem, status=400))
        calls = ["list --json", "list", "check fig", "list --store x", "list --store t"]
        results = [larder(*call.split(), "--server", site.url) for call in calls]
    assert results[0].json == [line]
    for shown in (result.out + result.err for result in results):
        assert "Milk" in shown and shown.replace("\n", "").isprintable() and "\nsecond" not in shown


def test_the_token_comes_from_a_file_and_is_never_shown(larder, api, tmp_path):
    missing = larder("list", LARDER_TOKEN="")
    assert missing.status == 1 and ".config/larder/token cannot be read" in missing.err
    file = tmp_path / ".config/larder/token"
    file.parent.mkdir(parents=True)
    file.write_bytes(f"{api.token}\r\n".encode("utf-8-sig"))
    assert larder("list", LARDER_TOKEN="").status == 0
    assert larder("list", "--token-file", file, LARDER_TOKEN="mistyped").status == 0
    for token, cause in (
        ("mistyped", "does not know the token in"),
        ("mistyped too", "nothing else"),
    ):
        wrong = larder("list", LARDER_TOKEN=token)
        assert wrong.status == 1 and cause in wrong.err and "mistyped" not in wrong.err


def test_a_wrong_server_is_explained(larder, server):
    with MockSite() as site, MockSite() as elsewhere:
        for url, page, status, cause in [
            (f"http://127.0.0.1:{free_port()}", Page(), 1, "No server answers"),
            (site.url, Page(b"<html>A router</html>"), 1, "does not answer as Larder"),
            (site.url, Page(b"Bad gateway", 502), 1, "behind its proxy"),
            (site.url, Page(status=307, headers={"Location": elsewhere.url}), 1, elsewhere.url),
            (site.url.replace("http", "https"), Page(), 1, "does not answer in HTTPS"),
            (server.url.removeprefix("http://"), Page(), 2, "LARDER_SERVER must be http://"),
        ]:
            site.add("/api/v1/stores", page)
            result = larder("add", "milk", LARDER_SERVER=url)
            assert result.status == status and cause in result.err, result.err
            assert status == 2 or result.err.endswith("Not added (1):\n  milk\n")
        assert elsewhere.connections == 0


def test_a_certificate_must_be_trusted(larder, tmp_path):
    identity = Identity.make(tmp_path, "own")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(identity.cert, identity.key)
    with MockSite(tls=context) as site:
        site.add("/api/v1/stores", Page(b'{"stores": [{"id": "s", "name": "Shop"}]}'))
        site.add("/api/v1/stores/s/list", Page(b'{"lines": []}'))
        refused = larder("list", "--server", site.url)
        assert refused.status == 1 and "SSL_CERT_FILE" in refused.err and not site.requests
        assert larder("list", "--server", site.url, SSL_CERT_FILE=str(identity.cert)).status == 0


def test_recipe_add_takes_files_folders_addresses_and_piped_text(larder, api, tmp_path):
    stew = tmp_path / "Bœuf & stew + 100%.cook"
    stew.write_text("Brown the @beef{500%g} with @onions{2}.\n")
    package = tmp_path / "Toast.recipepackage"
    (package / "Photos").mkdir(parents=True)
    (package / "Toast.recipe").write_text(
        "# Toast\n\n- Bread | 1 slice\n\nToast it.\n\n![](a.png)\n"
    )
    (package / "Photos/a.png").write_bytes(plain(BRICK, 40, 30))
    with MockSite() as site:
        sources = [stew, package, site.add("/soup?a=1&b=2", site.pages["/soup"])]
        first = larder("recipe", "add", "--json", *sources).json
        again = larder("recipe", "add", "--json", *sources).json
        piped_address = larder("recipe", "add", piped=f"{sources[2]}\r\n\r\n".encode() * 2)
    assert [(entry["file"], entry["name"], entry["outcome"]) for entry in first] == [
        (str(stew), stew.stem, "imported"),
        (str(package), "Toast", "imported"),
        (sources[2], "Lentil Soup", "imported"),
    ]
    assert [(entry["outcome"], entry["recipe"]) for entry in again] == [
        ("duplicate", entry["recipe"]) for entry in first
    ]
    assert list(api.call("GET", f"/api/v1/recipes/{first[1]['recipe']}")["photos"]) == ["a.png"]
    assert piped_address.out.count("duplicate  Lentil Soup") == 2
    assert larder("recipe", "add", piped=SOUP.encode("utf-16")).out == "imported   Leek soup\n"
    assert larder("recipe", "add", piped=SOUP.encode()).out == "duplicate  Leek soup\n"
    assert len(api.call("GET", "/api/v1/recipes")["recipes"]) == 4


def test_a_bad_recipe_stops_no_other(larder, tmp_path):
    (tmp_path / "soup.txt").write_text(SOUP)
    with MockSite() as site:
        sources = [tmp_path / "gone.txt", site.url + "/refused", tmp_path / "soup.txt"]
        result = larder("recipe", "add", *sources)
    assert result.status == 1 and "1 imported, 0 there already, 2 failed" in result.err
    assert "It is missing" in result.out and "The site refused" in result.out
    assert larder("recipe", "add", piped=b"").status == 1
