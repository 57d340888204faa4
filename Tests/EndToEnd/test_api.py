"""The JSON API, as a script uses it."""

from concurrent.futures import ThreadPoolExecutor


def names(lines):
    return [line["name"] for line in lines]


def shop(api, store, walk):
    ids = {line["name"]: line["id"] for line in api.add(store, "\n".join(sorted(walk)))}
    for name in walk:
        api.tick(store, ids[name])
    api.finish(store)


def test_a_line_has_the_documented_shape(api, store):
    [line] = api.add(store, "2 lb apples")
    assert line == {
        "id": line["id"],
        "name": "Apples",
        "amount": "2 lb",
        "note": None,
        "category": "produce",
        "checked": False,
    }
    assert api.lines(store) == [line]
    assert api.tick(store, line["id"]) == line | {"checked": True}
    assert api.tick(store, line["id"], checked=False) == line


def test_a_list_as_a_notes_app_saves_it_gives_the_same_lines(api, store):
    lines = api.add(store, "\ufeff- [ ] 100 g\u00a0feta \r\n\r\n• milk\r\n-\r\n3.\tbread\r\n")
    assert sorted((line["name"], line["amount"]) for line in lines) == [
        ("Bread", None),
        ("Feta", "100 g"),
        ("Milk", None),
    ]


def test_adding_again_changes_the_line_and_a_ticked_one_gets_a_new_line(api, store):
    [first] = api.add(store, "2 courgettes")
    assert api.add(store, "3 Courgette") == [first | {"amount": "5"}]
    api.tick(store, first["id"])
    [again] = api.add(store, "courgettes")
    assert [(line["id"], line["checked"]) for line in api.lines(store)] == [
        (first["id"], True),
        (again["id"], False),
    ]
    assert api.finish(store) == {"cleared": 1}
    assert api.lines(store) == [again]


def test_order_carries_between_items_never_bought_together_and_across_a_restart(server, api, store):
    shop(api, store, ["Avocados", "Eggs", "Milk"])
    server.restart()
    shop(api, store, ["Kale", "Carrots", "Onions", "Bell Peppers", "Avocados"])
    api.add(store, "milk\neggs\nonions\nkale")
    assert names(api.lines(store)) == ["Kale", "Onions", "Eggs", "Milk"]
    assert api.call("GET", "/api/v1/stores")["stores"][0]["trips"] == 2


def test_stores_share_a_list_but_not_a_route(api, store):
    own = api.call("POST", "/api/v1/stores", {"name": "Hardware"})["id"]
    shared = api.call("POST", "/api/v1/stores", {"name": "Market", "sharesWith": store})["id"]
    shop(api, store, ["Soap", "Milk", "Apples"])
    shop(api, shared, ["Milk", "Apples", "Soap"])
    api.add(store, "apples\nmilk\nsoap")
    assert names(api.lines(store)) == ["Soap", "Milk", "Apples"]
    assert names(api.lines(shared)) == ["Milk", "Apples", "Soap"]
    assert api.lines(own) == []


def test_stores_are_renamed_and_deleted_but_never_the_last(api, store):
    other = api.call("POST", "/api/v1/stores", {"name": "Market"})["id"]
    api.call("PATCH", f"/api/v1/stores/{other}", {"name": " Corner  Market "})
    api.call("DELETE", f"/api/v1/stores/{store}")
    assert api.request("GET", f"/api/v1/stores/{store}/list").status == 404
    assert api.request("DELETE", f"/api/v1/stores/{other}").json["code"] == "last_store"
    assert names(api.call("GET", "/api/v1/stores")["stores"]) == ["Corner Market"]


def test_a_line_is_removed(api, store):
    api.add(store, "milk")
    [bread] = api.add(store, "bread")
    api.call("DELETE", f"/api/v1/stores/{store}/list/{bread['id']}")
    assert names(api.lines(store)) == ["Milk"]


def test_ticks_are_ordered_by_their_times_in_any_iso_8601_spelling(api, store):
    times = ["2026-01-03T10:03:30", "2026-01-03T11:02:41.250+01:00", "2026-01-03T10:02Z"]
    for text, at in zip(["apples", "milk", "soap"], times, strict=True):
        api.tick(store, api.add(store, text)[0]["id"], at=at)
    api.finish(store)
    assert names(api.add(store, "apples\nmilk\nsoap")) == ["Soap", "Milk", "Apples"]


def test_a_write_repeated_with_its_idempotency_key_happens_once(server, api, store):
    def add(text="2 lemons"):
        path = f"/api/v1/stores/{store}/list"
        return api.request("POST", path, {"text": text}, {"Idempotency-Key": "k1"})

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: add().body, range(8)))
    server.restart()
    assert set(answers) == {add().body}
    assert add("3 limes").json["code"] == "idempotency_key_reused"
    assert [(line["name"], line["amount"]) for line in api.lines(store)] == [("Lemons", "2")]


def test_concurrent_writes_all_land_and_a_refused_one_spoils_none(api, store):
    def add(number):
        text = f"thing{number}" if number % 4 else f"thing{number}\n" + "x" * 1001
        return api.request("POST", f"/api/v1/stores/{store}/list", {"text": text}).status

    with ThreadPoolExecutor(16) as pool:
        statuses = list(pool.map(add, range(64)))
    assert statuses == [400, 200, 200, 200] * 16
    assert set(names(api.lines(store))) == {f"Thing{n}" for n in range(64) if n % 4}


def test_text_stays_text(api, store):
    texts = ["<img src=x onerror=alert(1)>", "X'); DROP TABLE need; --", "Сметана 🥛", '"\\%s']
    assert sorted(names(api.add(store, "\n".join(texts)))) == sorted(texts)
