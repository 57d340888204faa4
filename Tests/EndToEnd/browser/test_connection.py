"""Joining, and what the app does when the server is away, refuses or disagrees."""

from collections.abc import Callable

from larder import Larder
from phone import Phone
from playwright.sync_api import Route, expect


def test_a_used_link_lets_nobody_in(server: Larder, new_phone: Callable[[], Phone]) -> None:
    link = server.invite()
    first, second = new_phone(), new_phone()
    first.join(link, "Sam")
    assert first.page.url == f"{server.url}/"

    second.page.goto(link)
    second.page.get_by_role("textbox", name="Your name").fill("Alex")
    second.press("Join")
    expect(second.page.get_by_role("alert")).to_contain_text("link")
    second.page.goto("/")
    second.says("larder invite")
    expect(second.box).to_have_count(0)


def test_a_signed_out_phone_keeps_its_list_and_changes(server: Larder, sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    # Away from the app, so that no sync in flight renews the cookie.
    sam.page.goto("about:blank")
    sam.page.context.clear_cookies()
    sam.page.goto("/")
    sam.add("apples")
    sam.says("signed out, 1 change waiting")
    sam.page.reload()
    sam.says("larder invite")
    sam.shows(["Milk", "apples"])
    sam.join(server.invite(), "Sam")
    sam.shows(["Apples", "Milk"])


def test_a_captive_portal_loses_nothing(sam: Phone) -> None:
    sam.page.route("**/api/sync", lambda route: route.fulfill(body="<h1>Free Wi-Fi</h1>"))
    sam.add("candles")
    sam.says("offline, 1 change waiting")
    sam.page.reload()
    sam.shows(["candles"])
    sam.page.unroute("**/api/sync")
    sam.shows(["Candles"])


def test_tabs_share_one_outbox(sam: Phone) -> None:
    tab = Phone(sam.page.context.new_page())
    tab.page.goto("/")
    expect(tab.box).to_be_visible()
    sam.set_offline(True)
    sam.add("milk")
    tab.shows(["milk"])
    sam.set_offline(False)
    for each in (sam, tab):
        each.shows(["Milk"])


def test_a_stale_tick_yields_and_says_so(sam: Phone, alex: Phone) -> None:
    alex.add("milk")
    sam.shows(["Milk"])
    sam.page.route("**/api/sync", lambda route: route.abort())
    sam.line("Milk").check()
    alex.choose("Milk", "Edit")
    alex.fill("Amount", "4 l")
    alex.press("Save")
    alex.wait_until_sent()
    sam.page.unroute("**/api/sync")
    expect(sam.line("Milk")).not_to_be_checked()
    expect(sam.page.locator(".toast")).to_contain_text("changed")


def test_a_rejected_change_is_parked_with_its_text(sam: Phone) -> None:
    def as_to_an_older_server(route: Route) -> None:
        route.continue_(post_data=(route.request.post_data or "").replace("addItem", "addThing"))

    sam.page.route("**/api/sync", as_to_an_older_server)
    sam.add("milk", "bread")
    sam.says("Could not add: milk")
    sam.page.unroute("**/api/sync")
    sam.page.reload()
    parked = sam.page.get_by_role("alert")
    parked.filter(has_text="bread").get_by_role("button", name="Discard").click()
    parked.filter(has_text="milk").get_by_role("button", name="Retry").click()
    sam.shows(["Milk"])
    expect(parked).to_have_count(0)
