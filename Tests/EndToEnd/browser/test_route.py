"""Seeing a store's route, resetting it, and keeping it by hand."""

from phone import Phone
from playwright.sync_api import expect

WALK = ["Milk", "Yogurt", "Apples", "Bananas"]


def test_the_route_is_shown_and_reset(sam: Phone) -> None:
    sam.shop(WALK)
    sam.add("shampoo")
    sam.shows(["Shampoo"])
    sam.store_menu("Route")
    sheet = sam.page.get_by_role("dialog")
    stops = sheet.locator("div.body")
    expect(stops.filter(has_not_text="guessed")).to_have_text(WALK)
    expect(stops.filter(has_text="guessed")).to_contain_text(["Shampoo"])
    expect(sheet.get_by_role("heading")).to_contain_text(["Dairy", "Produce"])

    sam.confirm("Reset the route…")
    sam.confirm("Cancel")
    sam.says("Learned from 1 trip.")
    sam.confirm("Reset the route…")
    sam.confirm("Reset route")
    sam.wait_until_sent()
    sam.says("No trip has been learned yet")
    expect(stops.filter(has_text="guessed")).to_have_count(5)
    expect(stops).to_contain_text(["Apples", "Milk"])


def test_a_manual_order_takes_drags_but_no_trips_and_puts_new_items_last(sam: Phone) -> None:
    sam.add("apples", "milk", "shampoo")
    sam.shows(["Apples", "Milk", "Shampoo"])
    sam.store_menu("Route")
    sam.page.get_by_role("switch", name="Manual order").check()
    sam.confirm("Done")
    sam.says("3 to get manual order")
    sam.set_offline(True)
    sam.drag_above("Shampoo", "Apples")
    sam.add("toffee apples")
    sam.shows(["Shampoo", "Apples", "Milk", "toffee apples"])
    sam.set_offline(False)
    order = ["Shampoo", "Apples", "Milk", "Toffee apples"]
    sam.shows(order)

    sam.tick(["Milk", "Shampoo"])
    sam.press("Done shopping")
    sam.add("milk", "shampoo")
    sam.shows(order)
