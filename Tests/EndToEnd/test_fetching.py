"""A recipe by its address. Every address here is of a mock that the test starts on loopback."""

import gzip
import re
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from larder import run, wait_until
from site_mock import ALLOW_MOCK, MockSite, Page, recipe_page
from test_https import Identity


def fetch(api, address):
    return api.request("POST", f"/api/v1/previews?{urlencode({'url': address})}")


def redirect(to):
    return Page(status=302, headers={"Location": to, "Set-Cookie": "seen=1"})


def test_a_page_comes_with_its_photo_and_source_and_is_not_saved(api, site):
    preview = fetch(api, f"{site.url}/soup").json
    assert (preview["title"], preview["warnings"]) == ("Lentil Soup", [])
    assert (preview["lines"], preview["duplicateOf"]) == (None, None)
    assert f"{site.url}/soup" in preview["classic"]
    assert preview["classic"].index("- Lemon | 1") < preview["classic"].index("Fry the onion")
    assert preview["beside"].index("- Lemon | 1") > preview["beside"].index("Fry the onion")
    assert api.call("GET", "/api/v1/recipes")["recipes"] == []

    saved = api.call("POST", "/api/v1/recipes", {"text": preview["beside"]})
    [photo] = re.findall(r"\((\w+)\.jpeg\)", saved["text"])
    assert api.request("GET", f"/api/v1/photos/{photo}").status == 200
    assert fetch(api, f"{site.url}/soup").json["duplicateOf"] == saved["id"]


def test_an_address_is_understood_as_people_give_it(api, site):
    site.add("/cr%C3%A8me?a=1&b=%2B", Page(recipe_page()))
    bare = site.url.removeprefix("http://")
    for typed in [
        f"{bare}/soup",
        f"So good ({site.url}/soup)!",
        f"{site.url}/crème?a=1&b=%2B#card",
    ]:
        assert fetch(api, typed).json.get("title") == "Lentil Soup", typed
    assert fetch(api, "lentil soup").json["code"] == "invalid_address"


def test_a_compressed_page_is_read_in_the_encoding_of_its_header(api, site):
    body = gzip.compress(recipe_page("Борщ").decode().encode("koi8-r"))
    page = Page(body, type='text/html; Charset="KOI8-R"', headers={"Content-Encoding": "gzip"})
    assert fetch(api, site.add("/borscht", page)).json["title"] == "Борщ"


def test_a_site_that_refuses_is_named_with_the_ways_round_and_nothing_is_saved(api, site):
    pages = [Page(recipe_page(), status) for status in (401, 403, 429, 503)] + [
        Page(status=202, headers={"x-amzn-waf-action": "challenge"}),
        Page(b"<!doctype html><html><title>Just a moment...</title></html>"),
    ]
    for page in pages:
        problem = fetch(api, site.add("/guarded", page)).json
        assert problem["code"] == "site_refused" and "refused" in problem["cause"]
        assert all(way in problem["remedy"] for way in ["paste", "bookmarklet", "share"])
    assert api.call("GET", "/api/v1/recipes")["recipes"] == []


def test_each_failure_has_its_own_cause(api, site):
    bomb = Page(gzip.compress(b" " * (11 << 20)), headers={"Content-Encoding": "gzip"})
    damaged = Page(b"not gzip at all", headers={"Content-Encoding": "gzip"})
    for address, code, words in [
        (f"{site.url}/gone", "site_unreachable", "no page at that address"),
        (site.add("/broken", Page(status=500)), "site_unreachable", "error 500"),
        (site.add("/loop", redirect("/loop")), "site_unreachable", "more than 5 times"),
        (site.add("/damaged", damaged), "site_unreachable", "could not be read"),
        (site.url.replace("http", "https"), "site_unreachable", "No secure connection"),
        (site.add("/card", Page(b"%PDF-1.7\n", type="application/pdf")), "no_recipe", "PDF"),
        (f"{site.url}/news", "no_recipe", "No recipe"),
        (site.add("/bomb", bomb), "page_too_large", "10 MB"),
    ]:
        problem = fetch(api, address).json
        assert problem["code"] == code and words in problem["cause"], address
    assert [request.path for request in site.requests].count("/loop") == 6


def test_a_certificate_is_checked(server, api, site, tmp_path, monkeypatch):
    identity = Identity.make(tmp_path, "site")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(identity.cert, identity.key)
    with MockSite(tls=tls) as secure, MockSite("127.0.0.2", tls) as misnamed:
        for typed in [secure.url, secure.url.removeprefix("https://")]:
            assert "certificate" in fetch(api, f"{typed}/soup").json["cause"]
        assert secure.requests == []

        monkeypatch.setenv("SSL_CERT_FILE", str(identity.cert))
        server.stop()
        server.start("--allow-fetch=127.0.0.1,127.0.0.2")
        assert fetch(api, f"{secure.url}/soup").json["warnings"] == []
        assert "certificate" in fetch(api, f"{misnamed.url}/soup").json["cause"]


def test_loopback_is_refused_without_the_flag(api):
    with MockSite() as site:
        for address in [site.url, site.url.replace("127.0.0.1", "2130706433")]:
            assert fetch(api, f"{address}/soup").json["code"] == "address_not_allowed"
        assert site.connections == 0


def test_neither_a_redirect_nor_a_photo_leaves_the_allowed_network(api, site):
    with MockSite("127.0.0.2") as other:
        problem = fetch(api, site.add("/away", redirect(f"{other.url}/soup"))).json
        assert problem["code"] == "address_not_allowed" and "--allow-fetch" in problem["remedy"]
        page = Page(recipe_page(image=f"{other.url}/soup.png"))
        [warning] = fetch(api, site.add("/borrowed", page)).json["warnings"]
        assert "photo" in warning and "private network" in warning
        assert other.connections == 0


def test_only_http_without_a_password_is_fetched_at_any_hop(api, site, tmp_path):
    (tmp_path / "soup.html").write_bytes(recipe_page())
    with MockSite() as other:
        for address in [
            (tmp_path / "soup.html").as_uri(),
            other.url.replace("http", "ftp"),
            other.url.replace("//", "//sam:secret@"),
        ]:
            for first in [address, site.add("/away", redirect(address))]:
                assert fetch(api, first).json["code"] == "address_not_allowed", (first, address)
        assert other.connections == 0


def test_a_request_says_who_asks_and_uses_no_cookie_or_proxy(server, api, site, monkeypatch):
    with MockSite() as proxy, monkeypatch.context() as patch:
        for name in ["http_proxy", "all_proxy"]:
            patch.setenv(name, proxy.url)
        for name in ["no_proxy", "NO_PROXY"]:
            patch.delenv(name, raising=False)
        server.stop()
        server.start(ALLOW_MOCK)
        assert (
            f"{site.url}/soup" in fetch(api, site.add("/short", redirect("/soup"))).json["classic"]
        )
        assert proxy.connections == 0
    assert [request.path for request in site.requests] == ["/short", "/soup", "/soup.png"]
    for request in site.requests:
        assert request.headers["User-Agent"].startswith("Larder")
        assert not {"Cookie", "Authorization", "Referer"} & set(request.headers)


@pytest.mark.parametrize(("path", "words"), [("/gone.png", "error 404"), ("/news", "not a JPEG")])
def test_a_recipe_comes_without_a_photo_that_fails(api, site, path, words):
    preview = fetch(api, site.add("/plain", Page(recipe_page(image=site.url + path)))).json
    [warning] = preview["warnings"]
    assert (
        words in warning and "- Lemon | 1" in preview["classic"] and "![" not in preview["classic"]
    )


def test_slow_sites_hold_up_neither_the_list_nor_others_nor_stopping(server, api, store, site):
    released = threading.Event()
    slow = site.add("/slow", Page(recipe_page(), before=lambda: released.wait(60)))
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(fetch, api, slow) for _ in range(4)]
        wait_until(lambda: len(site.requests) == 4)
        assert fetch(api, slow).json["code"] == "too_many_previews"
        assert api.add(store, "milk")
        assert fetch(server.api(server.token("--new-household")), f"{site.url}/soup").status == 200
        server.stop()
        assert {each.result().json["code"] for each in waiting} == {"server_stopping"}
    released.set()


def test_the_flag_takes_only_addresses():
    result = run("serve", "--allow-fetch", "everything")
    assert result.returncode == 2 and "--allow-fetch takes addresses" in result.stderr
