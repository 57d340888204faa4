"""The app installs, starts and works with no network, or with one that lies or stalls."""

import re
from collections.abc import Callable

import pytest
import worker
from impostors import Behaviour, demanding_portal, in_place_of, portal, redirecting_portal, stalled
from larder import Api, Larder
from phone import Phone
from playwright.sync_api import Route, expect


def stock(phone: Phone, *names: str) -> None:
    """Leaves the phone with this list, all sent, and able to start offline."""
    phone.add(*(name.lower() for name in names))
    phone.shows(names)
    worker.wait_until_installed(phone)


def reconnect(phone: Phone) -> None:
    """As when a phone finds a signal, which cuts the wait for the next attempt short."""
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.wait_until_sent()


def reload(phone: Phone) -> None:
    phone.page.evaluate(worker.TAPS_SAVED)
    phone.page.reload()
    expect(phone.box).to_be_visible()


def ticked(api: Api, store: str) -> list[str]:
    return sorted(line["name"] for line in api.lines(store) if line["checked"])


def test_a_tick_with_the_network_cut_survives_a_reload(sam: Phone, api: Api, store: str) -> None:
    stock(sam, "Apples", "Capers")
    sam.set_offline(True)
    sam.says("offline")
    sam.tick(["Capers"])
    reload(sam)
    sam.page.goto("/add/?text=figs")
    expect(sam.page).to_have_url(re.compile(r"/add\?text=figs$"))
    sam.page.goto("/")
    sam.shows(["Apples", "Capers"])
    expect(sam.line("Capers")).to_be_checked()
    sam.set_offline(False)
    reconnect(sam)
    assert ticked(api, store) == ["Capers"]


def test_a_stalled_server_delays_neither_a_tick_nor_a_launch(
    server: Larder, sam: Phone, api: Api, store: str
) -> None:
    stock(sam, "Foil")
    with in_place_of(server, stalled):
        assert api.request("GET", "/healthz").status == 200
        # With time stopped no request can time out, so nothing below waited for one.
        sam.page.clock.install(time=0)
        sam.page.clock.pause_at(60)
        reload(sam)
        sam.tick(["Foil"])
        reload(sam)
        expect(sam.line("Foil")).to_be_checked()
    sam.page.clock.resume()
    reconnect(sam)
    assert ticked(api, store) == ["Foil"]


def test_a_cold_start_keeps_what_was_added_and_sends_it_once(
    server: Larder, launch: Callable[[], Phone], alex: Phone, api: Api, store: str
) -> None:
    sam = launch()
    sam.join(server.invite(), "Sam")
    stock(sam, "Milk")
    server.stop()
    sam.add("2 candles")
    sam.says("1 change waiting")
    sam.page.evaluate(worker.TAPS_SAVED)
    sam.page.context.close()

    sam = launch()
    sam.page.goto("/")
    sam.shows(["Milk", "2 candles"])
    sam.says("1 change waiting")
    server.start()
    for phone in (sam, alex):
        reconnect(phone)
        phone.shows(["Milk", "Candles"])
    assert [line["amount"] for line in api.lines(store)] == [None, "2"]


def test_a_dropped_request_and_a_late_reply_untick_nothing(
    sam: Phone, api: Api, store: str
) -> None:
    stock(sam, "Figs", "Soap")
    held: list[Route] = []
    sam.page.route("**/api/sync", lambda route: held.append(route))

    def next_request() -> Route:
        while not held:
            sam.page.evaluate("new Promise(requestAnimationFrame)")
        return held.pop(0)

    sam.page.evaluate("dispatchEvent(new Event('online'))")
    early = next_request()
    older_reply = early.fetch()
    sam.tick(["Figs", "Soap"])
    early.fulfill(response=older_reply)
    next_request().abort()
    retry = next_request()
    both = sam.page.get_by_role("checkbox", checked=True)
    expect(both).to_have_count(2)
    retry.continue_()
    sam.page.unroute("**/api/sync")
    sam.wait_until_sent()
    expect(both).to_have_count(2)
    assert ticked(api, store) == ["Figs", "Soap"]


def test_opening_with_the_server_down_shows_the_list_and_stays_signed_in(
    server: Larder, sam: Phone, api: Api, store: str
) -> None:
    stock(sam, "Milk")
    server.stop()
    for path in ("/household", "/join", "/?from=home"):
        assert (response := sam.page.goto(path)) and response.from_service_worker
    sam.says("offline")
    milk = sam.row("Milk").element_handle()
    server.start()
    api.add(store, "apples")
    reconnect(sam)
    sam.shows(["Apples", "Milk"])
    assert milk.evaluate("node => node.isConnected")


def test_every_list_action_works_offline_and_survives_a_reload(
    server: Larder, sam: Phone, api: Api, store: str
) -> None:
    stock(sam, "Apples", "Bread", "Milk", "Dish soap")
    server.stop()

    sam.add("zorbs")
    sam.choose("Dish soap", "Remove")
    sam.choose("Bread", "Remove")
    sam.says("Removed Bread")
    sam.press("Undo")
    sam.shows(["Apples", "Bread", "Milk", "zorbs"])
    sam.drag_above("Milk", "Apples")
    sam.choose("Milk", "Edit")
    sam.fill("Note", "whole")
    sam.press("Save")
    sam.tick(["Apples", "Bread"])
    sam.line("Bread").uncheck()
    reload(sam)
    sam.shows(["Milk", "Apples", "Bread", "zorbs"])
    expect(sam.row("Milk")).to_contain_text("whole")
    expect(sam.line("Apples")).to_be_checked()
    expect(sam.line("Bread")).not_to_be_checked()

    sam.press("Done shopping")
    reload(sam)
    sam.shows(["Milk", "Bread", "zorbs"])

    sam.store_menu("New store")
    sam.fill("Store name", "Chemist")
    sam.page.get_by_role("radio", name="Its own list").check()
    sam.press("Add store")
    sam.shows([])
    sam.add("toothpaste")
    sam.store_menu("Rename or share")
    sam.fill("Store name", "Pharmacy")
    sam.press("Save")
    reload(sam)
    expect(sam.page.get_by_role("heading", level=1)).to_have_text("Pharmacy")
    sam.shows(["toothpaste"])
    sam.store_menu("Delete this store")
    sam.press("Delete store")
    reload(sam)
    sam.shows(["Milk", "Bread", "zorbs"])

    server.start()
    reconnect(sam)
    sam.shows([line["name"] for line in api.lines(store)])
    assert sorted(sam.names.all_inner_texts()) == ["Bread", "Milk", "Zorbs"]
    expect(sam.page.get_by_role("button", name="Retry")).to_have_count(0)


@pytest.mark.parametrize("behaviour", [portal, redirecting_portal, demanding_portal])
def test_a_captive_portal_is_not_cached_and_signs_nobody_out(
    server: Larder, sam: Phone, api: Api, store: str, behaviour: Behaviour
) -> None:
    stock(sam, "Milk")
    before = worker.cached(sam)
    with in_place_of(server, behaviour):
        sam.tick(["Milk"])
        reload(sam)
        sam.says("offline, 1 change waiting")
        assert not worker.accepts_release(sam)
    assert worker.cached(sam) == before
    reconnect(sam)
    assert ticked(api, store) == ["Milk"]


def test_an_invite_link_alone_readies_the_app(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    phone = new_phone()
    phone.page.goto(server.invite())
    worker.wait_until_installed(phone)
    server.stop()
    phone.page.goto("/")
    phone.says("The server cannot be reached")


@pytest.mark.parametrize(
    "eviction", ["caches.delete(name)", "(await caches.open(name)).delete('/later.js')"]
)
def test_an_evicted_cache_is_repaired(server: Larder, sam: Phone, eviction: str) -> None:
    stock(sam, "Milk")
    before = worker.cached(sam)
    sam.page.evaluate(f"async () => {{ for (const name of await caches.keys()) await {eviction} }}")
    reload(sam)
    worker.wait_until_installed(sam)
    assert worker.cached(sam) == before
    server.stop()
    reload(sam)
    sam.shows(["Milk"])


def test_over_plain_http_the_app_works_without_a_worker(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    phone = new_phone()
    phone.join(server.invite().replace("127.0.0.1", "larder.test"), "Sam")
    assert not phone.page.evaluate("'serviceWorker' in navigator")
    phone.add("milk")
    phone.shows(["Milk"])


def test_chromium_finds_the_app_installable(launch: Callable[[], Phone]) -> None:
    phone = launch()
    phone.page.goto("/")
    devtools = phone.page.context.new_cdp_session(phone.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["url"].endswith("/manifest.webmanifest") and manifest["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
