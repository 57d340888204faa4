"""The meal plan through the JSON API and in a calendar, with the server far from the household."""

from datetime import date, datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import icalendar
import pytest
from larder import Larder
from test_export import exported, files_of, imported

ALL = "/api/v1/plan?from=1900-01-01&to=9999-12-31"
FEED = "/api/v1/plan/feed"
ZONE = "/api/v1/household/time-zone"


@pytest.fixture
def server(tmp_path, monkeypatch, request):
    monkeypatch.setenv("TZ", getattr(request, "param", "Asia/Tokyo"))
    larder = Larder(tmp_path)
    larder.start()
    yield larder
    larder.stop()


def plan(api, day, title, **fields):
    return api.call("POST", "/api/v1/plan", {"date": str(day), "title": title} | fields)


def subscribe(api):
    return urlsplit(api.call("POST", FEED)["address"]).path


def events(server, path):
    answer = server.api().request("GET", path)
    assert answer.status == 200, answer.body
    assert answer.body.endswith(b"END:VCALENDAR\r\n")
    return icalendar.Calendar.from_ical(answer.body).walk("VEVENT")


@pytest.mark.parametrize("server", ["UTC", "Asia/Tokyo"], indirect=True)
def test_no_time_zone_moves_a_day(api):
    api.call("POST", "/api/sync", {"timeZone": "America/Phoenix"})
    assert api.call("GET", ZONE)["zone"] == "America/Phoenix"
    meal = plan(api, "2027-05-20", "Tacos")
    for _ in range(3):
        meal = api.call("PATCH", f"/api/v1/plan/{meal['id']}", meal)
    assert meal["date"] == "2027-05-20"

    api.call("PUT", ZONE, {"zone": "Europe/London"})
    days = [str(date(2027, 10, 27) + timedelta(days=count)) for count in range(9)]
    for day in days:
        plan(api, day, "Soup")
    for query in ["from=2027-10-28", "from=2027-10-28&to=2027-11-03"]:
        assert [m["date"] for m in api.call("GET", f"/api/v1/plan?{query}")["meals"]] == days[1:8]

    for zone in ["Pacific/Auckland", "Pacific/Pago_Pago"]:
        before = str(datetime.now(ZoneInfo(zone)).date())
        today = api.call("PUT", ZONE, {"zone": zone})["today"]
        assert today in {before, str(datetime.now(ZoneInfo(zone)).date())}


def test_servings_scale_a_recipe_and_bad_input_changes_nothing(api):
    orzo = api.add_recipe("# Orzo\n\n> Serves 3.\n\n- Orzo | 240 g |\n")
    meal = plan(api, "2027-02-10", None, recipe=orzo, servings=5, slot="lunch")
    assert (meal["title"], meal["scale"]) == ("Orzo", "5/3")
    path = f"/api/v1/plan/{meal['id']}"
    meal = api.call("PATCH", path, {"servings": 6, "slot": None})
    assert (meal["scale"], meal["slot"]) == ("2", None)

    good = {"date": "2027-02-10", "title": "Soup"}
    for method, address, body, code in [
        ("POST", "/api/v1/plan", good | {"date": "2027-02-30"}, "invalid_field"),
        ("POST", "/api/v1/plan", {"title": "Soup"}, "invalid_field"),
        ("POST", "/api/v1/plan", good | {"title": " "}, "text_empty"),
        ("POST", "/api/v1/plan", good | {"servings": -2}, "invalid_servings"),
        ("PATCH", path, {"servings": 1e300}, "invalid_servings"),
        ("PATCH", path, {"slot": "elevenses"}, "invalid_slot"),
        ("GET", "/api/v1/plan?from=2027-02-29&to=2027-03-01", None, "invalid_date"),
        ("GET", "/api/v1/plan?from=2027-02-11&to=2027-02-10", None, "invalid_range"),
        ("PUT", ZONE, {"zone": "Mars/Olympus"}, "unknown_time_zone"),
    ]:
        answer = api.request(method, address, body)
        assert (answer.status, answer.json["code"]) == (400, code)
    assert api.call("GET", ALL)["meals"] == [meal]
    api.call("DELETE", path)
    assert api.call("GET", ALL)["meals"] == []


def test_a_calendar_reads_the_feed_until_it_is_revoked(server, api):
    api.call("PUT", ZONE, {"zone": "America/Vancouver"})
    # The feed leaves out what is over a year old.
    day = date(max(2027, datetime.now(ZoneInfo("UTC")).year), 1, 12)
    title = "Crème, brûlée; END:VEVENT \\ <b>" + "🥕" * 40
    meal = plan(api, day, title, slot="dinner", servings=4)
    assert api.call("GET", FEED) == {"address": None}
    path = subscribe(api)
    [event] = events(server, path)
    assert (event["SUMMARY"], event["DESCRIPTION"]) == (title, "Dinner, 4 servings")
    assert (event.start, event.end) == (day, day + timedelta(days=1))

    known = {"If-None-Match": server.api().request("GET", path).headers["ETag"]}
    assert server.api().request("GET", path, headers=known).status == 304
    api.call("PATCH", f"/api/v1/plan/{meal['id']}", {"date": str(event.end)})
    assert server.api().request("GET", path, headers=known).status == 200
    assert [(each["UID"], each.start) for each in events(server, path)] == [
        (event["UID"], event.end)
    ]

    second = subscribe(api)
    assert server.api().request("GET", path).status == 404
    assert len(events(server, second)) == 1
    api.call("DELETE", FEED)
    assert server.api().request("GET", second).status == 404


def test_the_plan_is_carried_by_backup_export_and_leaving(server, api, store, tmp_path):
    meal = plan(api, "2999-02-10", "=Soup", servings=2)
    api.submit("addForMeal", {"id": "n", "store": store, "meal": meal["id"], "name": "Leeks"})
    path = subscribe(api)
    server.command("backup", tmp_path / "backup")
    api.call("DELETE", FEED)
    api.call("DELETE", f"/api/v1/plan/{meal['id']}")
    server.stop()
    server.command("restore", tmp_path / "backup")
    server.start()
    assert len(events(server, path)) == 1

    archive = exported(api)
    files = files_of(archive)
    assert files["plan.csv"].splitlines()[1] == b'2999-02-10,,"\'=Soup",2,no'
    secret = path.split("/")[-2]
    assert secret not in server.output and secret.encode() not in b"".join(files.values())
    other = server.api(server.token("--new-household"))
    imported(other, archive)
    assert other.call("GET", ALL)["meals"] == [meal]
    assert [line["name"] for line in other.lines(store)] == ["Leeks"]

    stayer = server.api(server.token())
    own = subscribe(stayer)
    api.call("POST", "/api/v1/household/leave")
    plan(stayer, "2999-02-11", "Stew")
    assert api.call("GET", ALL)["meals"] == [meal]
    assert (len(events(server, path)), len(events(server, own))) == (1, 2)
