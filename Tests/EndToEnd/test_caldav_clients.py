"""The caldav library with Home Assistant's calls, and vdirsyncer with todoman."""

from datetime import UTC, date, datetime, timedelta

import pytest
from caldav_clients import HomeAssistant, Terminal

AWKWARD = "Gran’s 🍪, the round ones; not \\ square\nask at the counter"
WALK = ["soap", "milk", "bread", "apples"]
WITH_EXTRAS = """BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Tests//EN
BEGIN:VTODO
UID:candles@tests
DTSTAMP:20270101T090000Z
SUMMARY:Candles
DUE:20270210T170000Z
PRIORITY:1
CATEGORIES:Party,Home
X-COLOUR;X-SHADE=pale:blue
BEGIN:VALARM
ACTION:DISPLAY
DESCRIPTION:Before the shop shuts
TRIGGER;RELATED=END:-PT30M
END:VALARM
END:VTODO
END:VCALENDAR
"""

pytestmark = pytest.mark.shared_server


@pytest.fixture
def token(api):
    return api.call("POST", "/api/v1/tokens", {"name": "Client"})["token"]


@pytest.fixture
def home(api, token):
    assistant = HomeAssistant(api.call("GET", "/api/v1/caldav"), token)
    with assistant.client:
        assistant.connect()
        yield assistant


def shown(api, store):
    return {line["name"].lower(): line for line in api.lines(store)}


def in_order(todos):
    """The last word of each open task's summary, as Reminders would sort them."""
    open_ones = [each for each in todos if each["STATUS"] == "NEEDS-ACTION"]
    open_ones.sort(key=lambda each: int(each["X-APPLE-SORT-ORDER"]))
    return [each["SUMMARY"].split()[-1].lower() for each in open_ones]


def stock(api):
    return {it["name"].lower(): it["amount"] for it in api.call("GET", "/api/v1/pantry")["items"]}


def edit(api, store, name, **fields):
    line = shown(api, store)[name]["id"]
    api.call("PATCH", f"/api/v1/stores/{store}/list/{line}", fields)


def check_extras(todo):
    [alarm] = todo.walk("VALARM")
    assert alarm["DESCRIPTION"] == "Before the shop shuts"
    assert alarm["TRIGGER"].dt == timedelta(minutes=-30)
    assert alarm["TRIGGER"].params["RELATED"] == "END"
    assert (todo["X-COLOUR"], todo["X-COLOUR"].params["X-SHADE"]) == ("blue", "pale")
    assert (todo["DUE"].dt, todo["PRIORITY"]) == (datetime(2027, 2, 10, 17, tzinfo=UTC), 1)
    assert todo.categories == ["Party", "Home"]


def test_home_assistant_finds_each_list(api, home):
    api.call("POST", "/api/v1/stores", {"name": "Märkt & <Co>"})
    assert {each.get_display_name() for each in home.lists()} == {"Groceries", "Märkt & <Co>"}


def test_home_assistant_adds_edits_and_deletes(api, store, home):
    home.create("2 lb apples", due=date(2027, 2, 10))
    [line] = api.lines(store)
    assert (line["name"].lower(), line["amount"], line["category"]) == ("apples", "2 lb", "produce")
    home.update("apples", SUMMARY="3 lb apples", DESCRIPTION="sharp ones")
    [line] = api.lines(store)
    assert (line["amount"], line["note"]) == ("3 lb", "sharp ones")
    assert [each["DUE"].dt for each in home.items()] == [date(2027, 2, 10)]
    home.load("apples").delete()
    assert api.lines(store) == [] and home.items() == []


def test_completing_teaches_the_route_and_stocks_the_pantry(api, store, home):
    api.add(store, "milk\nbread\nsoap")
    home.create("2 lb apples")
    assert in_order(home.items()) == list(shown(api, store)) != WALK
    for name in WALK:
        home.update(name, STATUS="COMPLETED")
    assert [each["STATUS"] for each in home.items()] == ["COMPLETED"] * 4
    assert stock(api)["apples"] == "2 lb"
    home.update("apples", STATUS="NEEDS-ACTION")
    assert "apples" not in stock(api)
    home.update("apples", STATUS="COMPLETED")
    api.finish(store)
    for name in sorted(WALK):
        home.create(name)
    assert in_order(home.items()) == list(shown(api, store)) == WALK


def test_a_stale_copy_undoes_nobodys_edit(api, store, home):
    api.add(store, "1 l milk\ntea")
    milk, tea = home.load("milk"), home.load("tea")
    edit(api, store, "milk", amount="2 l")
    api.tick(store, shown(api, store)["tea"]["id"])
    home.save(milk, DESCRIPTION="whole")
    home.save(tea, PRIORITY="1")
    lines = shown(api, store)
    assert (lines["milk"]["amount"], lines["milk"]["note"]) == ("2 l", "whole")
    assert lines["tea"]["checked"]


def test_what_was_polled_earlier_undoes_nothing_when_written_over_a_fresh_copy(api, store, home):
    api.add(store, "1 l milk\ntea\nrice")
    polled = {each["SUMMARY"]: str(each["UID"]) for each in home.items()}
    edit(api, store, "milk", amount="2 l", note="whole")
    api.tick(store, shown(api, store)["tea"]["id"])
    edit(api, store, "rice", amount="5 kg")
    milk = home.list.todo_by_uid(polled["1 l Milk"])
    del milk.icalendar_component["DESCRIPTION"]
    home.save(milk, SUMMARY="1 l Milk", STATUS="COMPLETED")
    home.save(home.list.todo_by_uid(polled["Tea"]), SUMMARY="2 Tea", STATUS="NEEDS-ACTION")
    home.list.todo_by_uid(polled["Rice"]).delete()
    assert {
        name: (it["amount"], it["note"], it["checked"]) for name, it in shown(api, store).items()
    } == {
        "milk": ("2 l", "whole", True),
        "tea": ("2", None, True),
        "rice": ("5 kg", None, False),
    }
    home.load("rice").delete()
    assert "rice" not in shown(api, store)


def test_what_larder_does_not_use_comes_back(api, store, home):
    home.list.save_todo(WITH_EXTRAS)
    edit(api, store, "candles", amount="12")
    [todo] = home.items()
    assert todo["UID"] == "candles@tests" and "12" in todo["SUMMARY"]
    check_extras(todo)


def test_an_awkward_name_comes_back_the_same(api, store, home):
    home.create(AWKWARD, description=AWKWARD)
    [line] = api.lines(store)
    api.tick(store, line["id"])
    [todo] = home.items()
    assert (todo["SUMMARY"], todo["DESCRIPTION"], todo["STATUS"]) == (AWKWARD, AWKWARD, "COMPLETED")


def test_a_sync_token_brings_only_what_changed(api, store, home):
    milk, *_ = api.add(store, "milk\ntea\nrice")
    copy = home.list.objects(load_objects=True, disable_fallback=True)
    assert len(copy) == 3 and copy.sync() == ([], [])
    edit(api, store, "tea", note="green")
    api.call("DELETE", f"/api/v1/stores/{store}/list/{milk['id']}")
    [changed], [_] = copy.sync()
    assert changed.icalendar_component["DESCRIPTION"] == "green"
    assert len(copy) == 2 and copy.sync() == ([], [])


def test_a_shop_with_vdirsyncer_and_todoman(server, api, store, token, tmp_path):
    api.add(store, "1 l milk\nbread\nsoap")
    terminal = Terminal(tmp_path, server.url, token)
    terminal.connect()
    assert len(terminal.sync()) == 3
    terminal.todo("new", "2 lb apples")
    terminal.todo("new", AWKWARD)
    [folder] = tmp_path.glob("lists/*")
    (folder / "candles.ics").write_text(WITH_EXTRAS)
    terminal.sync()
    assert shown(api, store)["apples"]["amount"] == "2 lb"

    # It ticks a line that it fetched and one that it made, without having seen these edits.
    edit(api, store, "milk", amount="2 l")
    edit(api, store, "apples", note="sharp ones")
    ids = terminal.ids()
    terminal.todo("done", ids["1 l Milk"], ids["2 lb apples"])
    terminal.sync()
    lines = shown(api, store)
    assert (lines["milk"]["checked"], lines["milk"]["amount"]) == (True, "2 l")
    assert (lines["apples"]["checked"], lines["apples"]["note"]) == (True, "sharp ones")
    assert stock(api) == {"apples": "2 lb", "milk": "2 l"}

    # One sync reads back what the server has merged, and the next has nothing to do.
    terminal.sync()
    assert terminal.sync() == []
    todos = {str(each["SUMMARY"]): each for each in terminal.todos()}
    assert todos.keys() == {"2 l Milk", "2 lb apples", "Bread", "Soap", "Candles", AWKWARD}
    check_extras(todos["Candles"])
    to_get = [line["name"].split()[-1].lower() for line in lines.values() if not line["checked"]]
    assert in_order(todos.values()) == to_get
