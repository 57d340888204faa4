"""A meal's day is a date on the calendar, wherever the phone and the server are."""

from collections.abc import Callable

import pytest
from larder import Api
from phone import Phone
from planner import Planner
from playwright.sync_api import expect

PhoneAt = Callable[[str, str, str], Phone]


@pytest.fixture(autouse=True)
def server_in_utc(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TZ", "UTC")


def test_in_phoenix_a_meal_saved_three_times_keeps_its_day(phone_at: PhoneAt, api: Api) -> None:
    plan = Planner(phone_at("2027-05-21T03:00Z", "America/Phoenix", "en-US"))
    plan.open()
    expect(plan.today).to_have_text("Today, Thursday, May 20")
    expect(plan.page.locator(".day h2").first).to_have_text("Sunday, May 16")
    plan.add("2027-05-20", "Tacos")
    for servings in "23":
        plan.phone.choose("Tacos", "Edit")
        plan.phone.fill("Servings", servings)
        plan.phone.confirm("Save")
        expect(plan.day("2027-05-20")).to_contain_text(f"{servings} servings")
        assert plan.sent(api) == [("2027-05-20", "Tacos")]
    plan.page.reload()
    plan.shows({"2027-05-20": ["Tacos"]})
    plan.phone.wait_until_received("America/Phoenix")


def test_in_london_each_day_comes_once_as_the_clocks_go_back(phone_at: PhoneAt, api: Api) -> None:
    plan = Planner(phone_at("2027-10-28T12:00+01:00", "Europe/London", "en-GB"))
    plan.open()
    expect(plan.dates).to_have_text(["25", "26", "27", "28", "29", "30", "31"])
    plan.add("2027-10-28", "Pie")
    plan.meal("Pie").get_by_role("button").first.focus()
    for day in ["10-29", "10-30", "10-31", "11-01", "11-02", "11-03"]:
        plan.page.keyboard.press("Alt+ArrowDown")
        expect(plan.day(f"2027-{day}").get_by_role("button").first).to_be_focused()
    expect(plan.dates).to_have_text(["1", "2", "3", "4", "5", "6", "7"])
    expect(plan.title).to_have_text("Next week")
    assert plan.sent(api) == [("2027-11-03", "Pie")]

    # The Sunday has 25 hours, and the week turns only after the last of them.
    plan.phone.press("Today")
    plan.page.clock.set_system_time("2027-10-31T23:50Z")
    plan.page.clock.fast_forward("01:00")
    expect(plan.today).to_contain_text("31 October")
    plan.page.clock.fast_forward("10:00")
    expect(plan.today).to_contain_text("1 November")
    expect(plan.title).to_have_text("This week")


def test_in_auckland_today_is_the_servers_tomorrow(phone_at: PhoneAt, api: Api) -> None:
    for date, title in [("2027-06-14", "Stew"), ("2027-06-15", "Fish"), ("2027-06-16", "Curry")]:
        api.call("POST", "/api/v1/plan", {"date": date, "title": title})
    plan = Planner(phone_at("2027-06-14T19:00Z", "Pacific/Auckland", "en-NZ"))
    plan.page.get_by_role("link", name="Today: Fish").click()
    expect(plan.today).to_have_text("Today, Tuesday, 15 June")
    plan.phone.wait_until_received("Pacific/Auckland")

    plan.tab("List").click()
    expect(plan.phone.box).to_be_visible()
    plan.page.clock.fast_forward("17:01:00")
    expect(plan.page.get_by_role("link", name="Today: Curry")).to_be_visible()
