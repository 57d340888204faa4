"""Who gets in by CalDAV, and what the log says of those who do not."""

import re

from dav import Dav, basic, document, todo


def events(server):
    return re.findall(r"^\S+ CalDAV: (.*)$", server.output, re.M)


def test_only_a_token_as_the_password_gets_in_and_only_here(server, api):
    def ask(headers, path="/dav/"):
        return Dav(server.port, headers).request("PROPFIND", path, Depth="0")

    for user in ["", "sam", "é:x"]:
        assert ask(basic(api.token + " ", user)).status == 207
    for headers in [
        {},
        basic(""),
        basic("wrong", api.token),
        {"Authorization": "Basic !"},
        {"Cookie": f"larder={api.token}"},
    ]:
        for answer in [ask(headers), ask(headers, "/")]:
            assert answer.status == 401
            assert answer.headers["WWW-Authenticate"] == 'Basic realm="Larder"'
    assert Dav(server.port, basic(api.token)).request("GET", "/api/v1/stores").status == 401
    moved = server.api().request("GET", "/.well-known/caldav")
    assert (moved.status, moved.headers["Location"]) == (301, "/dav/")


def test_guesses_are_limited_but_asking_first_and_a_revoked_token_are_none(server, api):
    def status(headers):
        return Dav(server.port, headers).request("OPTIONS", "/dav/").status

    made = api.call("POST", "/api/v1/tokens", {"name": "Old phone"})
    assert status(basic(made["token"])) == 200
    api.call("DELETE", f"/api/v1/devices/{made['id']}")
    assert {status(headers) for headers in [{}, basic(made["token"])] * 15} == {401}
    assert [status(basic(f"guess{n}")) for n in range(10)] == [401] * 9 + [429]
    assert (status({}), status(basic(api.token))) == (401, 200)


def test_the_log_explains_each_failure_in_one_line_without_secrets(server, api):
    def said(headers, method="PROPFIND", path="/dav/", body=""):
        before = len(events(server))
        Dav(server.port, {"User-Agent": "App/1"} | headers).request(method, path, body)
        return "\n".join(events(server)[before:])

    good = basic(api.token)
    assert said({}).startswith("[App/1] at 127.0.0.1 sent no password over plain HTTP")
    assert said({}) == ""
    assert "--trust-proxy" in said({"X-Forwarded-Proto": "https"})
    assert "revoked" in said(basic("Secret", "Secret"))
    assert "PROPFIND /calendar/dav/*/user," in said(good, path=f"/calendar/dav/{api.token}/user/")
    assert 'as "Script" signed in' in said(good)
    assert "MKCALENDAR /dav/lists/LIST with 403" in said(good, "MKCALENDAR", "/dav/lists/Secret/")
    assert "XML at line 2" in said(good, body=document("Secret")[:-1])
    at = Dav(server.port, good).lists()[0] + "Secret.ics"
    assert "PUT /dav/lists/LIST/NAME with 400" in said(good, "PUT", at, todo("a", "a", "Secret"))
    assert "[App?? ?2J]" in said({"User-Agent": "App\x1b\t [2J"}, path="/a%0Ab")
    assert "Secret" not in server.output and api.token not in server.output

    for number in range(50):
        said({"User-Agent": f"Crawler/{number}"})
    assert len(events(server)) < 30 and "left out" in events(server)[-1]
    assert "found its account" in said(good, path="/dav/principal/")


def test_behind_a_proxy_the_log_names_the_client_and_no_address_names_a_host(server, api):
    server.stop()
    server.start("--trust-proxy", "127.0.0.1")
    proxied = {"X-Forwarded-For": "127.0.0.9", "X-Forwarded-Proto": "https", "Host": "inside"}
    Dav(server.port, proxied).request("PROPFIND", "/dav/")
    [line] = events(server)
    assert "at 127.0.0.9 sent no password" in line and "plain HTTP" not in line
    phone = Dav(server.port, proxied | basic(api.token))
    assert phone.request("PROPFIND", "/.well-known/caldav").headers["Location"] == "/dav/"
    assert phone.lists()[0].startswith("/dav/lists/")
