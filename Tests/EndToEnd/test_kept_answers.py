"""The server keeps a list's answer until the household changes. No reader may get a stale one."""

import gzip
import json

from larder import join


def names(api, store):
    return [line["name"] for line in api.lines(store)]


def test_another_process_s_write_shows_at_once(server, api, tmp_path):
    store = api.first_store()
    api.add(store, "Milk")
    assert names(api, store) == names(api, store) == ["Milk"]
    (tmp_path / "list.txt").write_text("- [ ] Apples\n")
    server.command("import", "--list", tmp_path / "list.txt")
    assert sorted(names(api, store)) == ["Apples", "Milk"]


def test_each_member_gets_their_own_order(api):
    store, other = api.first_store(), join(api, "Kim")
    ids = {line["name"]: line["id"] for line in api.add(store, "Apples\nMilk\nBleach")}
    members = other.call("GET", "/api/v1/household")["members"]
    other.submit("editMember", {"id": next(m["id"] for m in members if m["you"]), "ownRoute": True})
    other.submit("moveItem", {"store": store, "id": ids["Bleach"], "before": ids["Apples"]})
    for _ in range(2):
        assert names(other, store) == ["Bleach", "Apples", "Milk"]
        assert names(api, store) == ["Apples", "Milk", "Bleach"]


def test_another_household_is_not_given_it(server, api):
    store = api.first_store()
    assert api.lines(store) == []
    stranger = server.api(server.token("--new-household"))
    assert stranger.request("GET", f"/api/v1/stores/{store}/list").status == 404


def test_each_client_gets_the_encoding_that_it_asked_for(api):
    store = api.first_store()
    api.add(store, "\n".join(f"thing {letter * 3}" for letter in "abcdefghijklmnopqrst"))
    path = f"/api/v1/stores/{store}/list"
    for _ in range(2):
        packed = api.request("GET", path, headers={"Accept-Encoding": "gzip"}).body
        assert json.loads(gzip.decompress(packed))["lines"] == api.lines(store)


def test_other_spellings_of_the_path_take_no_more_memory(server, api):
    def read(paddings):
        for slashes in paddings:
            assert api.call("GET", f"/api{'/' * slashes}v1/stores/{store}/list") == {"lines": []}

    store = api.first_store()
    read(range(25_000, 25_020))
    before = server.kilobytes("VmRSS")
    read(range(25_020, 25_520))
    assert server.kilobytes("VmRSS") - before < 8000
