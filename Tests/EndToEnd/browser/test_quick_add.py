"""Suggestions, the most bought items and the purchase history."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from larder import Larder
from phone import Phone
from playwright.sync_api import Locator, expect


def buy(server: Larder, names: Sequence[str], days_ago: Sequence[int]) -> None:
    api = server.api(server.token())
    store = api.first_store()
    for days in days_ago:
        at = datetime.now(UTC) - timedelta(days=days)
        for line in api.add(store, "\n".join(names)):
            api.tick(store, line["id"], at=f"{at:%Y-%m-%dT%H:%M:%SZ}")
        api.finish(store)


def chips(phone: Phone) -> Locator:
    return phone.page.get_by_role("group", name="Suggested").get_by_role("button")


def test_staples_are_tapped_in_a_row_and_leave_only_afterwards(sam: Phone) -> None:
    sam.page.clock.install()
    sam.page.reload()
    expect(chips(sam)).to_have_count(12)
    sam.page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))
    names = chips(sam).all_inner_texts()
    place = chips(sam).nth(1).bounding_box()
    chips(sam).first.tap()
    chips(sam).first.tap(force=True)
    expect(sam.line(names[0])).to_be_visible()
    assert chips(sam).nth(1).bounding_box() == place
    chips(sam).nth(1).tap()
    expect(sam.line(names[1])).to_be_visible()
    expect(chips(sam)).to_have_text(names)

    sam.page.clock.run_for(5000)
    expect(chips(sam).first).to_have_text(names[2])
    sam.page.clock.resume()
    sam.wait_until_sent()
    expect(sam.names).to_have_count(2)


def test_a_suggestion_has_its_reason_offline_and_is_dismissed_for_all(
    server: Larder, new_phone: Callable[[], Phone], alex: Phone
) -> None:
    buy(server, ["Kefir"], [23, 17, 11, 5])
    sam = new_phone()
    sam.join(server.invite(), "Sam")
    expect(chips(sam).first).to_have_attribute(
        "title", "about every 6 days, last bought 5 days ago"
    )
    sam.page.wait_for_function("() => navigator.serviceWorker.controller")
    sam.set_offline(True)
    sam.page.reload()
    sam.press("Quick Add")
    sam.says("about every 6 days, last bought 5 days ago")
    sam.choose("Kefir", "Dismiss")
    expect(sam.sheet_names.last).to_have_text("Kefir")
    sam.confirm("Undo")
    expect(sam.sheet_names.first).to_have_text("Kefir")

    expect(chips(alex).first).to_have_text("Kefir")
    sam.choose("Kefir", "Dismiss")
    sam.set_offline(False)
    expect(chips(alex).filter(has_text="Kefir")).to_have_count(0)
    sam.confirm("Kefir Suggest again")
    expect(chips(alex).first).to_have_text("Kefir")


def test_the_history_is_paged_and_adds_an_item_again(server: Larder, sam: Phone) -> None:
    buy(server, ["Saffron"], [30])
    buy(server, ["Kefir"], range(20, 0, -1))
    sam.press("Quick Add")
    sam.confirm("Most bought")
    expect(sam.sheet_names).to_have_text(["Kefir", "Saffron"])
    sam.says("bought 20 times, last bought yesterday")
    sam.confirm("History")
    sam.confirm("Earlier trips")
    expect(sam.sheet_names).to_have_text(["Kefir"] * 20 + ["Saffron"])
    sam.confirm("Saffron")
    sam.confirm("Done")
    sam.shows(["Saffron"])

    sam.set_offline(True)
    sam.press("Quick Add")
    sam.page.set_viewport_size({"width": 320, "height": 640})
    sam.page.evaluate("document.documentElement.style.fontSize = '200%'")
    tab = sam.page.get_by_role("button", name="History")
    tab.dispatch_event("click")
    expect(tab).to_be_in_viewport(ratio=0.95)
    sam.says("The server cannot be reached")
    expect(sam.sheet_names.first).to_have_text("Kefir")


def test_the_kept_answers_go_with_the_household(server: Larder, sam: Phone, alex: Phone) -> None:
    buy(server, ["Kefir"], [12, 6])
    expect(chips(alex).first).to_have_text("Kefir")
    alex.page.route("**/suggestions*", lambda route: route.abort())
    alex.open_household()
    alex.press("Leave this household")
    alex.confirm("Leave")
    alex.says("You now have a household of your own")
    alex.page.goto("/")
    expect(alex.box).to_be_visible()
    expect(chips(alex)).to_have_count(0)

    expect(chips(sam).first).to_have_text("Kefir")
    sam.open_household()
    sam.press("Sign out")
    sam.confirm("Sign out")
    sam.page.wait_for_url("/")
    sam.says("This device is not signed in")
    assert "Kefir" not in sam.page.evaluate("JSON.stringify(localStorage)")
