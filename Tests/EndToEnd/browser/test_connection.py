"""Joining, and what the app does when the server is away, refuses or disagrees."""

from collections.abc import Callable
from pathlib import Path

from audit import audit
from larder import Api, Larder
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
    expect(second.page.get_by_role("alert")).to_contain_text("used")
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
    expect(sam.page.get_by_role("alert")).to_contain_text("Add: apples")
    sam.press("Send as me")
    sam.shows(["Apples", "Milk"])


def test_another_members_outbox_can_be_set_aside(server: Larder, sam: Phone, api: Api) -> None:
    sam.page.goto("about:blank")
    sam.page.context.clear_cookies()
    sam.page.goto("/")
    sam.add("birthday cake")
    sam.says("signed out, 1 change waiting")
    audit(sam.page)
    sam.join(server.invite(), "Alex")
    sam.says("Unsent changes from another sign-in")
    sam.page.reload()
    sam.says("Add: birthday cake")
    audit(sam.page)
    sam.press("Set aside")
    sam.add("milk")
    sam.shows(["Milk"])
    assert [line["name"] for line in api.lines(api.first_store())] == ["Milk"]


def test_after_a_restore_each_phone_resends_or_leaves_what_was_lost(
    server: Larder, sam: Phone, alex: Phone, tmp_path: Path
) -> None:
    sam.add("milk")
    alex.shows(["Milk"])
    server.command("backup", tmp_path / "backup")
    sam.add("apples")
    alex.add("bread")
    for phone in (sam, alex):
        phone.shows(["Apples", "Bread", "Milk"])
        phone.wait_until_sent()
    server.stop()
    server.command("restore", tmp_path / "backup")
    server.start()
    for phone, lost in ((sam, "Add: apples"), (alex, "Add: bread")):
        phone.page.reload()
        expect(phone.page.get_by_role("alert").get_by_role("listitem")).to_have_text([lost])
    sam.press("Send again")
    alex.press("Leave out")
    for phone in (sam, alex):
        phone.shows(["Apples", "Milk"])
        expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_the_quiet_line_ages_and_tells_of_a_stalled_request(sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    sam.page.clock.install()
    sam.page.reload()
    quiet_line = sam.page.locator(".connection")
    expect(quiet_line).to_have_text("")
    where = sam.centre("Milk")

    sam.page.route("**/api/sync", lambda _: None)  # Never answered.
    sam.tick(["Milk"])
    sam.page.clock.fast_forward(4000)
    expect(quiet_line).to_have_text("1 change waiting · updated just now")
    assert sam.centre("Milk") == where

    sam.set_offline(True)
    sam.page.unroute("**/api/sync")
    sam.page.clock.fast_forward("12:00")
    expect(quiet_line).to_have_text("offline, 1 change waiting · updated 12 min ago")
    sam.set_offline(False)
    expect(quiet_line).to_have_text("")


def test_evicted_storage_comes_back_from_the_server(server: Larder, sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    sam.page.goto("about:blank")
    sam.page.context.new_cdp_session(sam.page).send(
        "Storage.clearDataForOrigin",
        {
            "origin": server.url,
            "storageTypes": "indexeddb,local_storage,cache_storage,service_workers",
        },
    )
    sam.page.goto("/healthz")
    assert sam.page.evaluate("indexedDB.databases()") == []
    sam.page.goto("/")
    sam.add("bread")
    sam.shows(["Bread", "Milk"])


def test_plain_http_says_what_is_missing_and_can_still_copy(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    sam = new_phone()
    sam.join(server.invite().replace("127.0.0.1", "larder.test"), "Sam")
    advice = sam.page.get_by_role("note").filter(has_text="cannot start without a signal")
    expect(advice).to_contain_text("--tls-cert, Caddy or Tailscale")
    sam.press("Got it")
    sam.page.reload()
    expect(sam.box).to_be_visible()
    expect(advice).to_have_count(0)

    sam.open_household()
    expect(advice).to_be_visible()
    sam.press("Invite someone")
    sam.press("Copy")
    sam.says("Copied")
    link = sam.page.get_by_role("textbox", name="Link").input_value()
    sam.press("Done")
    sam.press("Back")
    sam.press("Details")
    note = sam.page.get_by_role("textbox", name="Note")
    note.press("ControlOrMeta+V")
    expect(note).to_have_value(link)


def test_the_home_screen_is_suggested_once_and_moves_no_line(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    sam = new_phone()
    sam.page.add_init_script("navigator.standalone = false")  # As in a tab of Safari.
    suggestion = sam.page.get_by_role("note").filter(has_text="Add to Home Screen")
    sam.join(server.invite(), "Sam")
    expect(suggestion).to_have_count(0)
    sam.add("milk")
    sam.shows(["Milk"])
    sam.wait_until_sent()
    expect(suggestion).to_have_count(0)
    where = sam.centre("Milk")

    sam.page.reload()
    expect(suggestion).to_contain_text("seven days")
    assert sam.centre("Milk") == where
    sam.page.reload()
    sam.open_household()
    expect(suggestion).to_be_visible()
    sam.press("Back")
    sam.shows(["Milk"])
    expect(suggestion).to_have_count(0)


def test_the_browsers_offer_to_install_is_passed_on(sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    sam.page.reload()
    sam.shows(["Milk"])
    sam.page.evaluate("""() => dispatchEvent(
        Object.assign(new Event("beforeinstallprompt"), {prompt: () => window.prompted = true}))""")
    sam.press("Install")
    assert sam.page.evaluate("window.prompted")
    expect(sam.page.get_by_role("note")).to_have_count(0)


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
    alex.fill("Quantity", "4 l")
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
    audit(sam.page)
    sam.page.unroute("**/api/sync")
    sam.page.reload()
    parked = sam.page.get_by_role("alert")
    parked.filter(has_text="bread").get_by_role("button", name="Discard").click()
    parked.filter(has_text="milk").get_by_role("button", name="Retry").click()
    sam.shows(["Milk"])
    expect(parked).to_have_count(0)
