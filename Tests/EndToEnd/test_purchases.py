"""Quick Add, the purchase history and a store's ordering, through the JSON API."""


def buy(api, store, text, day):
    for line in api.add(store, text):
        api.tick(store, line["id"], at=f"2026-01-{day:02}T10:00:00Z")
    api.finish(store)


def test_the_history_is_paged_newest_first(api, store):
    for day in range(1, 26):
        buy(api, store, f"{day} lemons\n2 lemons" + ("\nkefir" if day % 2 else ""), day)
    first = api.call("GET", "/api/v1/purchases")
    second = api.call("GET", f"/api/v1/purchases?before={first['trips'][-1]['id']}")
    assert (first["more"], second["more"]) == (True, False)
    trips = first["trips"] + second["trips"]
    assert [trip["at"][8:10] for trip in trips] == [f"{day:02}" for day in range(25, 0, -1)]
    assert [(line["name"], line["amount"]) for line in trips[1]["lines"]] == [("Lemons", "26")]
    top = api.call("GET", "/api/v1/purchases/top")["items"]
    assert [(item["name"], item["purchases"]) for item in top] == [("Lemons", 25), ("Kefir", 13)]
    assert api.request("GET", "/api/v1/purchases?before=%00").json["code"] == "invalid_field"


def test_suggestions_leave_out_the_list_unless_all_are_asked_for(api, store):
    def suggested(query=""):
        answer = api.call("GET", f"/api/v1/stores/{store}/suggestions{query}")
        return [suggestion["name"] for suggestion in answer["suggestions"]]

    api.tick(store, api.add(store, "kefir")[0]["id"])
    api.finish(store)
    assert suggested()[0] == "Kefir"
    api.add(store, "KEFIR")
    assert "Kefir" not in suggested()
    assert suggested("?all=true")[0] == "Kefir"


def test_text_can_be_added_as_typed(api, store):
    body = {"text": "2 cups flour, sifted", "asTyped": True}
    [line] = api.call("POST", f"/api/v1/stores/{store}/list", body)["lines"]
    assert (line["name"], line["amount"], line["note"]) == (body["text"], None, None)


def test_a_store_is_ordered_by_hand_and_its_route_is_reset(api, store):
    path = f"/api/v1/stores/{store}"
    assert api.call("PATCH", path, {"ordering": "manual"})["ordering"] == "manual"
    assert [line["name"] for line in api.add(store, "soap\napples")] == ["Soap", "Apples"]
    api.call("DELETE", f"{path}/route")
    assert [line["name"] for line in api.lines(store)] == ["Apples", "Soap"]
    assert api.request("PATCH", path, {"ordering": "random"}).json["code"] == "invalid_field"


def test_a_price_is_set_on_a_line_and_counted_in_its_trip(api, store):
    [line] = api.add(store, "750 g couscous")
    path = f"/api/v1/stores/{store}/list/{line['id']}/price"
    assert api.request("PUT", path, {"minor": 129}).json["code"] == "currency_needed"
    assert api.call("PUT", path, {"minor": 129, "currency": "EUR"}) == line | {"price": 129}
    api.tick(store, line["id"])
    api.finish(store)
    [trip] = api.call("GET", "/api/v1/purchases")["trips"]
    assert trip["spent"] == {"minor": 129, "currency": "EUR", "unpriced": 0}
