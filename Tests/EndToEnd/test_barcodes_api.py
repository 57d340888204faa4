"""Barcodes through the JSON API: real pictures, the real zbarimg, and a mock of Open Food Facts."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from labels import answer, checked, flags_for, found, label
from larder import wait_until
from pictures import WHITE, plain, png
from site_mock import MockSite, Page

OATS = "4006381333931"
CODES = [checked(str(400_000_000_000 + number)) for number in range(16)]


@pytest.fixture
def facts(server):
    with MockSite() as mock:
        server.stop()
        server.start(*flags_for(mock))
        yield mock


def problem(reply):
    return reply.status, reply.json.get("code")


def look_up(api, code):
    return api.request("POST", f"/api/v1/barcodes/{code}/lookup")


def switch(api, on):
    assert api.submit("setBarcodeLookup", {"on": on})[0]["status"] == "applied"


def test_a_code_is_named_renamed_and_forgotten_under_any_spelling(api):
    api.call("PUT", "/api/v1/barcodes/04252614", {"name": "Tissue"})
    named = api.call("PUT", "/api/v1/barcodes/042100005264", {"name": "<b>'s", "amount": "80 g"})
    assert named == {"code": "0042100005264", "name": "<b>'s", "amount": "80 g"}
    assert api.call("GET", "/api/v1/barcodes") == {"barcodes": [named]}
    assert api.call("DELETE", "/api/v1/barcodes/0042100005264") == named
    for code, refusal in {
        "04252614": (404, "unknown_barcode"),
        "04252615": (400, "wrong_check_digit"),
        "milk": (400, "invalid_barcode"),
    }.items():
        assert problem(api.request("GET", f"/api/v1/barcodes/{code}")) == refusal


def test_pictures_are_read_and_not_kept(server, api):
    picture = label(OATS, "036000291452", "04252614", "96385074")
    codes = api.call("POST", "/api/v1/scans", picture)["codes"]
    assert sorted(codes) == ["0000096385074", "0036000291452", "0042100005264", OATS]
    for blank in [plain(WHITE), label("4006381333932")]:
        assert api.call("POST", "/api/v1/scans", blank) == {"codes": []}
    for body, refusal in [
        (b"<svg></svg>", (400, "not_an_image")),
        (b"", (400, "not_an_image")),
        (picture[:90], (400, "photo_damaged")),
        (png([[WHITE]], claimed=(8000, 8000)), (413, "too_many_pixels")),
    ]:
        assert problem(api.request("POST", "/api/v1/scans", body)) == refusal
    wait_until(lambda: not any((server.data / "photos").iterdir()))


def test_a_missing_zbarimg_is_named(server, api, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    server.restart()
    reply = api.request("POST", "/api/v1/scans", label(OATS))
    assert problem(reply) == (503, "scanning_unavailable") and "zbar-tools" in reply.json["remedy"]


def test_nothing_is_asked_until_the_household_wants_it(server, api, facts):
    answer(facts, OATS, found(product_name=" Porridge\noats", brands="Mill,Co", quantity="500g ℮"))
    api.call("POST", "/api/v1/scans", label(OATS))
    api.request("GET", f"/api/v1/barcodes/{OATS}")
    assert problem(look_up(api, OATS)) == (403, "lookup_off") and facts.connections == 0

    switch(api, on=True)
    for _ in range(2):
        product = look_up(api, OATS).json
        assert "ODbL" in product.pop("credit")
        assert product == {
            "code": OATS,
            "name": "Porridge oats",
            "brand": "Mill",
            "amount": "500 g",
        }
    (request,) = facts.requests
    assert request.headers.get_all("User-Agent") == ["Larder/1 (a self-hosted grocery list)"]
    assert sorted(request.headers) == ["Accept", "Accept-Encoding", "Host", "User-Agent"]
    assert api.call("GET", "/api/v1/barcodes") == {"barcodes": []}

    neighbour = server.api(server.token("--new-household"))
    switch(api, on=False)
    for caller in [api, neighbour]:
        assert problem(look_up(caller, CODES[0])) == (403, "lookup_off")
    assert facts.connections == 1

    switch(api, on=True)
    server.stop()
    server.start("--food-facts=off")
    assert "--food-facts=off" in look_up(api, OATS).json["cause"]


def test_poor_answers_are_explained_and_the_limit_is_kept(api, facts):
    switch(api, on=True)
    unknown, failed = (404, "product_not_found"), (503, "lookup_failed")
    released = threading.Event()
    replies = [
        (Page(b'{"status": 0}', status=404), unknown),
        (Page(b'{"status": 0}'), unknown),
        (found(product_name="", brands=None, quantity=""), unknown),
        (Page(b"<html>\xff"), failed),
        (Page(b"[" * 60_000), failed),
        (Page(b" " * 100_000), failed),
        (Page(status=500), failed),
    ]
    answer(facts, OATS, Page(before=released.wait))
    answer(facts, "96385074", found(product_name=7, brands="Mill", quantity="family size"))
    with ThreadPoolExecutor() as pool:
        slow = [pool.submit(look_up, api, OATS) for _ in range(2)]
        try:
            for code, (page, refusal) in zip(CODES, replies, strict=False):
                answer(facts, code, page)
                assert problem(look_up(api, code)) == refusal
            product = look_up(api, "96385074").json
            assert product["name"] == "Mill" and "amount" not in product
            assert all("in time" in each.result().json["cause"] for each in slow)
        finally:
            released.set()
    assert [look_up(api, code).status for code in CODES[7:14]] == [404] * 5 + [429] * 2
    assert problem(look_up(api, CODES[0])) == unknown and len(facts.requests) == 14


@pytest.mark.parametrize("status", [429, 503])
def test_a_service_that_is_busy_is_left_alone(api, facts, status):
    switch(api, on=True)
    answer(facts, OATS, Page(status=status))
    for code in [OATS, CODES[0]]:
        assert problem(look_up(api, code)) == (429, "lookup_busy")
    assert len(facts.requests) == 1
