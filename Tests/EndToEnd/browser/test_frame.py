"""Moving between screens, and the frame around them at each size."""

from collections.abc import Callable

import pytest
from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import Locator, expect
from test_stores import add_store

THINGS = [f"Thing {first}{second}" for first in "abcde" for second in "klmnpqrs"]


def expect_arrival(phone: Phone, title: str) -> None:
    expect(phone.page).to_have_title(f"{title} · Larder")
    expect(phone.page.get_by_role("heading", level=1, name=title)).to_be_focused()


def top_of(element: Locator) -> float:
    box = element.bounding_box()
    assert box
    return box["y"]


def test_the_sidebar_keys_and_addresses_lead_to_stores_and_screens(sam: Phone) -> None:
    page = sam.page
    sam.add("milk", "eggs", "tea")
    sam.tick(["Tea"])
    home = page.get_by_role("heading", level=1).inner_text()
    add_store(sam, "Chemist", "Its own list")
    sidebar = page.get_by_role("navigation", name="Larder")
    expect(sidebar).to_have_count(0)

    page.set_viewport_size({"width": 1100, "height": 800})
    chemist = sidebar.get_by_role("link", name="Chemist")
    expect(chemist).to_have_attribute("aria-current", "page")
    audit(page)
    sidebar.get_by_role("link", name=f"{home} 2").click()
    expect_arrival(sam, home)
    page.keyboard.press(",")
    expect_arrival(sam, "Settings")
    page.get_by_role("main").get_by_role("link", name="Household").click()
    expect_arrival(sam, "Household")
    page.go_back()
    expect_arrival(sam, "Settings")
    sidebar.get_by_role("button", name="Skip the sidebar").press("Enter")
    expect_arrival(sam, "Settings")

    page.goto(chemist.get_attribute("href") or "")
    expect(page).to_have_title("Chemist · Larder")
    page.keyboard.press("]")
    expect_arrival(sam, home)
    page.reload()
    expect(sam.line("Milk")).to_be_visible()


def test_the_place_in_the_list_outlasts_back_and_a_short_screen(sam: Phone) -> None:
    page = sam.page
    sam.add(*THINGS)
    sam.wait_until_sent()
    page.reload()
    row = page.locator("main .row").nth(25)
    row.evaluate("row => row.scrollIntoView({block: 'start'})")
    expect(row).to_be_in_viewport()
    top = top_of(row)
    sam.box.fill("half typed")
    sam.open_household()
    expect_arrival(sam, "Household")
    page.go_back()
    expect(sam.box).to_have_value("half typed")
    assert top_of(row) == pytest.approx(top, abs=2)

    page.set_viewport_size({"width": 390, "height": 400})
    expect(page.get_by_role("heading", level=1)).not_to_be_in_viewport()
    expect(row).to_be_in_viewport()
    expect(sam.box).to_be_in_viewport(ratio=1)


def test_items_from_a_link_wait_for_joining(server: Larder, new_phone: Callable[[], Phone]) -> None:
    phone = new_phone()
    phone.page.goto("/add?text=saffron")
    phone.says("This device is not signed in")
    phone.page.goto(server.invite())
    phone.page.get_by_role("textbox", name="Your name").fill("Kim")
    phone.press("Join")
    expect(phone.page.get_by_role("textbox", name="Items")).to_have_value("saffron")
    expect(phone.page).to_have_url("/add?text=saffron")
