"""What the app's sheets and menus do, through the JSON API."""

import pytest

SOUP = "# Soup\n\n> Serves 2 #quick\n\n- Leeks | 2 | sliced\n- Cold water | 1 l |\n\nSimmer.\n"

pytestmark = pytest.mark.shared_server


@pytest.fixture
def call(api):
    return lambda method, path, body=None: api.call(method, f"/api/v1/{path}", body)


@pytest.fixture
def refusal(api):
    return lambda method, path, body=None: api.request(method, f"/api/v1/{path}", body).json["code"]


def line_path(api, store, text):
    return f"stores/{store}/list/{api.add(store, text)[0]['id']}"


def shown(lines):
    return [(line["name"], line["amount"]) for line in lines]


def test_a_line_is_edited_as_a_whole_or_part_by_part(api, store, call):
    path = line_path(api, store, "2 apples\n3 apples")
    second = call("GET", path)["needs"][1]
    assert (second["text"], second["author"]) == ("3 apples", "Script")
    call("PATCH", f"needs/{second['id']}", {"amount": "4", "note": "red"})
    assert call("GET", path)["amount"] == "6"

    call("PUT", f"{path}/checked", {"checked": True})
    line = call("PATCH", path, {"name": "Pears", "amount": "1 kg", "category": "snacks"})
    wanted = {
        "name": "Pears",
        "amount": "1 kg",
        "note": "red",
        "category": "snacks",
        "checked": True,
    }
    assert api.lines(store) == [line] == [{"id": line["id"]} | wanted]
    assert call("PATCH", path, {"note": None})["note"] is None


def test_a_reading_is_undone_and_made_again(api, store, call):
    need = api.add(store, "2 lb apples")[0]["id"]
    assert shown([call("POST", f"needs/{need}/keep-as-typed")]) == [("2 lb apples", None)]
    assert shown([call("POST", f"needs/{need}/clean-up")]) == [("Apples", "2 lb")]


def test_a_line_comes_back_with_the_parts_that_left_with_it(api, store, call):
    path = line_path(api, store, "2 eggs\n3 eggs\n9 eggs")
    call("DELETE", f"needs/{call('GET', path)['needs'][2]['id']}")
    call("DELETE", path)
    assert shown([call("POST", f"{path}/restore")]) == [("Eggs", "5")]
    call("PUT", f"{path}/checked", {"checked": True})
    api.finish(store)
    assert call("POST", f"{path}/restore")["checked"]


def test_a_line_is_dragged_and_moved_to_another_store(api, store, call, refusal):
    first, second, third = (line["id"] for line in api.add(store, "apples\nmilk\nbleach"))
    position = f"stores/{store}/list/{third}/position"
    for gap, order in [
        ({"after": first}, [first, third, second]),
        ({"before": first}, [third, first, second]),
    ]:
        assert [line["id"] for line in call("PUT", position, gap)["lines"]] == order
    for gap in [{}, {"after": third}, {"after": second, "before": first}]:
        assert refusal("PUT", position, gap) == "invalid_position"
    stops = call("GET", f"stores/{store}/route")["stops"]
    assert [stop["item"]["name"] for stop in stops] == [line["name"] for line in api.lines(store)]

    other = call("POST", "stores", {"name": "Market"})["id"]
    moved = call("POST", f"stores/{store}/list/{first}/move", {"store": other})
    assert api.lines(other) == [moved] and len(api.lines(store)) == 2


def test_stores_share_a_list_part_again_and_come_back(api, store, call):
    other = call("POST", "stores", {"name": "Market"})["id"]
    api.add(other, "figs")
    call("PATCH", f"stores/{other}", {"sharesWith": store})
    assert shown(api.lines(store)) == [("Figs", None)]
    place = {"latitude": 51.5, "longitude": -0.09}
    assert (
        call("PATCH", f"stores/{other}", {"sharesWith": None, "location": place})["location"]
        == place
    )
    assert api.lines(other) == []
    assert "location" not in call("PATCH", f"stores/{other}", {"location": None})
    call("DELETE", f"stores/{store}")
    call("POST", f"stores/{store}/restore")
    assert shown(api.lines(store)) == [("Figs", None)]


def test_items_are_merged_split_shelved_and_dismissed(api, store, call, refusal):
    api.add(store, "2 florps\n3 zibbles")
    florp, zibble = (item["id"] for item in call("GET", "items")["items"])
    assert call("POST", f"items/{florp}/merge", {"into": zibble})["mergedInto"] == zibble
    call("PATCH", f"items/{florp}", {"category": "pets"})
    assert [(line["amount"], line["category"]) for line in api.lines(store)] == [("5", "pets")]
    call("POST", f"items/{florp}/split")
    assert len(api.lines(store)) == 2

    def suggested():
        return [each["item"] for each in call("GET", f"stores/{store}/suggestions")["suggestions"]]

    staple = suggested()[0]
    dismissed = call("PUT", f"dismissals/{staple}")
    assert staple not in suggested() and call("GET", "dismissals")["items"] == [dismissed]
    call("DELETE", f"dismissals/{staple}")
    assert suggested()[0] == staple
    assert refusal("PUT", "dismissals/nothing") == "unknown_item"


def test_recipes_have_shelves_and_versions(api, call, refusal):
    recipe, _ = api.add_recipe(SOUP), api.add_recipe("# Toast")

    def shelf(name):
        return [each["title"] for each in call("GET", f"recipes?shelf={name}")["recipes"]]

    call("PUT", f"recipes/{recipe}/favourite", {"favourite": True})
    assert shelf("favourites") == ["Soup"]
    call("PUT", f"recipes/{recipe}", {"text": "# Stew"})
    versions = call("GET", f"recipes/{recipe}/versions")["versions"]
    texts = [call("GET", f"recipes/{recipe}/versions/{each['id']}")["text"] for each in versions]
    assert texts == ["# Stew", SOUP]
    call("DELETE", f"recipes/{recipe}")
    assert (shelf("all"), shelf("deleted")) == (["Toast"], ["Stew"])
    assert refusal("PUT", f"recipes/{recipe}/favourite", {"favourite": False}) == "unknown_recipe"
    assert call("POST", f"recipes/{recipe}/restore")["favourite"]


def test_a_recipe_goes_on_the_list_and_is_cooked(api, store, call, refusal):
    recipe = api.add_recipe(SOUP)
    listing = f"stores/{store}/recipes/{recipe}"
    assert shown(call("POST", listing, {"scale": "1.5"})["lines"]) == [("Leeks", "3")]
    assert refusal("POST", listing, {"lines": [7]}) == "invalid_line"
    assert call("DELETE", listing) == {"removed": 1} and api.lines(store) == []

    today = call("GET", "household/time-zone")["today"]
    meal = call("POST", "plan", {"date": today, "recipe": recipe})["id"]
    cooking = call(
        "PATCH", f"recipes/{recipe}/cooking", {"scale": "2", "tick": [4, 7], "untick": [7]}
    )
    assert [(line["text"], line["ticked"]) for line in cooking["lines"]] == [
        ("4 Leeks, sliced", True),
        ("2 l Cold water", False),
        ("Simmer.", False),
    ]
    assert call("POST", f"recipes/{recipe}/cooking/finish") == {"meal": meal}
    assert call("GET", "plan")["meals"][0]["cooked"]
    assert call("GET", f"recipes/{recipe}/cooking")["scale"] == "1"


def test_a_timer_is_paused_lengthened_skipped_and_stopped(call, refusal):
    timer = call("POST", "timers", {"name": "Knead", "seconds": 600, "rest": 300, "rounds": 2})
    path = f"timers/{timer['id']}"
    assert (timer["phase"], timer["secondsLeft"]) == ("running", 600)
    paused = call("PATCH", path, {"action": "pause"})
    assert call("GET", "timers")["timers"] == [paused] and paused["phase"] == "paused"
    longer = call("PATCH", path, {"addSeconds": 60})
    assert longer["secondsLeft"] == pytest.approx(paused["secondsLeft"] + 60)
    assert refusal("PATCH", path, {"addSeconds": 1e308, "action": "skip"}) == "invalid_timer"
    steps = [call("PATCH", path, {"action": "skip"}) for _ in range(3)]
    assert [(step["round"], step["resting"], step["secondsLeft"]) for step in steps] == [
        (1, True, 300),
        (2, False, 660),
        (2, False, 0),
    ]
    call("DELETE", path)
    assert refusal("PATCH", path, {}) == "unknown_timer"
    assert call("POST", f"{path}/restore") == steps[-1]


def test_a_week_is_repeated_once(call):
    for date, title in [("08", "Soup"), ("10", "Toast"), ("20", "toast")]:
        call("POST", "plan", {"date": f"2027-02-{date}", "title": title, "slot": "lunch"})
    weeks = {"source": "2027-02-08", "target": "2027-02-15"}
    [copy] = call("POST", "repeat-week", weeks)["meals"]
    assert (copy["date"], copy["title"], copy["slot"]) == ("2027-02-15", "Soup", "lunch")
    assert call("POST", "repeat-week", weeks)["meals"] == []
    call("DELETE", f"plan/{copy['id']}")
    assert call("POST", "repeat-week", weeks)["meals"] == [copy]


def test_stock_is_added_to_and_its_history_undone(call, refusal):
    path = f"pantry/{call('POST', 'pantry', {'text': '500 g rice'})['id']}"
    assert call("POST", f"{path}/add")["amount"] == "1000 g"
    assert refusal("POST", f"{path}/add", {"amount": "1 l"}) == "not_in_stock"
    call("POST", f"{path}/use", {"amount": "200 g"})
    use = next(
        each for each in call("GET", f"{path}/history")["movements"] if each["kind"] == "use"
    )
    assert call("POST", f"{path}/undo", {"movements": [use["id"]]})["amount"] == "1000 g"
    assert refusal("POST", f"{path}/undo", {"movements": [use["id"]]}) == "nothing_to_undo"
    call("POST", f"{path}/finish")
    [ended] = call("GET", f"{path}/history")["batches"]
    assert call("POST", f"{path}/undo", {"batches": [ended["id"]]})["amount"] == "1000 g"


def test_settings_and_prices(api, store, call):
    call("PATCH", "household/settings", {"currency": "EUR"})
    assert call("GET", "household/settings") == {"currency": "EUR", "barcodeLookup": False}
    path = line_path(api, store, "500 g rice")
    call("PUT", f"{path}/price", {"minor": 100})
    [price] = call("GET", f"items/{call('GET', path)['item']}/prices")["prices"]
    assert (price["currency"], price["unitPrice"]) == ("EUR", {"minor": 200, "per": "kg"})
    call("PATCH", "me", {"name": "Tablet", "ownRoute": True})
    assert call("GET", "me")["name"] == "Tablet" and call("GET", f"stores/{store}/route")["own"]
