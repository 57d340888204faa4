"""The pantry's tab, and what the list says of stock."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import Locator, expect
from test_quick_add import buy, chips


def tab(phone: Phone, name: str) -> None:
    phone.page.get_by_role("navigation", name="Main screens").get_by_role("link", name=name).tap()


def bar(phone: Phone) -> Locator:
    return phone.page.get_by_role("textbox", name="Search or add")


def stock(phone: Phone, *items: str) -> None:
    bar(phone).fill("\n".join(items))
    bar(phone).press("Enter")
    expect(bar(phone)).to_have_value("")
    phone.wait_until_sent()


def count(phone: Phone, name: str) -> Locator:
    return phone.page.get_by_role("group", name=name, exact=True).locator("b")


def shelved(phone: Phone, name: str) -> Locator:
    return phone.page.locator("main").get_by_role("button", name=re.compile(f"^{name}"))


def entry(phone: Phone, name: str) -> Locator:
    """A row of the sheet in front."""
    return phone.page.locator("dialog[open]").last.get_by_role(
        "button", name=re.compile(f"^{name}")
    )


def amounts(server: Larder) -> dict[str, str | None]:
    items = server.api(server.token()).call("GET", "/api/v1/pantry")["items"]
    return {item["name"].lower(): item["amount"] for item in items}


def test_ticks_stock_it_unticking_takes_back_and_a_pack_is_used_to_zero(
    server: Larder, sam: Phone
) -> None:
    sam.add("0.227 kg butter", "12 eggs", "2 l milk")
    sam.wait_until_sent()
    sam.set_offline(True)
    sam.tick(["Butter", "Eggs", "Milk"])
    sam.line("Milk").uncheck()
    tab(sam, "Pantry")
    sam.shows(["Butter", "Eggs"])
    expect(count(sam, "Eggs")).to_have_text("12? not confirmed")
    expect(shelved(sam, "Eggs")).to_contain_text("about")

    place = count(sam, "Eggs").bounding_box()
    sam.press("One less: Butter")
    expect(count(sam, "Butter")).to_have_text("0")
    sam.says("Butter used up")
    assert count(sam, "Eggs").bounding_box() == place
    sam.press("Undo")
    expect(count(sam, "Butter")).to_contain_text("1")
    sam.press("One less: Butter")
    sam.press("List it again")
    sam.shows(["Eggs"])

    sam.press("Check 1 guess")
    audit(sam.page)
    sam.confirm("Still have it")
    sam.confirm("Done")
    expect(count(sam, "Eggs")).to_have_text("12")
    sam.set_offline(False)
    sam.wait_until_sent()
    assert amounts(server) == {"eggs": "12"}
    tab(sam, "List")
    expect(sam.line("Butter").and_(sam.page.locator(":not(:checked)"))).to_have_count(1)


def test_two_phones_each_use_one_offline_and_the_minimum_lists_it(
    server: Larder, sam: Phone, alex: Phone
) -> None:
    for phone in (sam, alex):
        tab(phone, "Pantry")
    stock(sam, "6 eggs")
    shelved(sam, "Eggs").click()
    entry(sam, "Minimum").click()
    sam.fill("Keep at least", "-5")
    sam.confirm("Save")
    sam.says("An amount cannot be negative")
    sam.fill("Keep at least", "5")
    sam.confirm("Save")
    expect(entry(sam, "Minimum")).to_contain_text("5")
    sam.confirm("Done")
    sam.wait_until_sent()
    for phone in (sam, alex):
        expect(count(phone, "Eggs")).to_have_text("6")
        phone.set_offline(True)
    for phone in (sam, alex):
        phone.press("One less: Eggs")
        expect(count(phone, "Eggs")).to_have_text("5")
    for phone in (sam, alex):
        phone.set_offline(False)
    for phone in (sam, alex):
        expect(count(phone, "Eggs")).to_have_text("4")
    assert amounts(server) == {"eggs": "4"}
    tab(alex, "List")
    alex.shows(["Eggs"])

    sam.choose("Eggs", "Thrown away")
    sam.says("Eggs thrown away · on the list")
    sam.press("Pantry options")
    sam.page.get_by_role("menuitem", name="Minimums and tracking").click()
    expect(entry(sam, "Eggs")).to_contain_text("None in stock")
    sam.page.get_by_role("switch", name="Dairy").uncheck()
    audit(sam.page)
    sam.wait_until_sent()
    alex.tick(["Eggs"])
    alex.wait_until_sent()
    assert amounts(server) == {}


def test_an_item_is_found_dated_frozen_used_and_corrected(server: Larder, sam: Phone) -> None:
    page = sam.page
    tab(sam, "Pantry")
    bar(sam).fill("-2 eggs")
    bar(sam).press("Enter")
    sam.says("An amount cannot be negative")
    expect(bar(sam)).to_have_value("-2 eggs")
    stock(sam, "600 g chicken thighs", "rice")
    expect(page.locator("main h2")).to_have_text(["Use soon", "Cupboard"])
    audit(page)
    bar(sam).fill("thi")
    sam.shows(["Chicken thighs"])
    shelved(sam, "Chicken thighs").click()
    audit(page)

    sam.confirm("Freeze")
    expect(entry(sam, "Keeps")).to_contain_text(re.compile("about .* (month|year)"))
    entry(sam, "Keeps").click()
    sam.fill("Use by", "")
    page.get_by_label("Use by").press_sequentially("02302030")
    sam.confirm("Save")
    sam.says("That is not a date on the calendar")
    sam.fill("Use by", f"{datetime.now(UTC) + timedelta(days=9):%Y-%m-%d}")
    sam.confirm("Save")
    expect(entry(sam, "Keeps")).to_contain_text("until")
    entry(sam, "Keeps").click()
    sam.confirm("Clear the date")
    expect(entry(sam, "Keeps")).to_contain_text("about")

    entry(sam, "Use some").click()
    page.get_by_label("Unit").select_option(label="kg")
    sam.fill("Amount used", "1")
    sam.confirm("Take out")
    sam.says("There is only")
    audit(page)
    sam.fill("Amount used", "0.25")
    sam.confirm("Take out")
    expect(entry(sam, "Amount")).to_contain_text("350 g")
    entry(sam, "Amount").click()
    sam.fill("Amount left", "400")
    sam.confirm("Save")
    expect(entry(sam, "Amount")).to_contain_text("400 g")
    sam.confirm("Done")

    sam.press("Clear the search")
    expect(page.locator("main h2")).to_have_text(["Freezer", "Cupboard"])
    shelved(sam, "Rice").click()
    entry(sam, "Amount").click()
    page.get_by_label("Unit").select_option(label="kg")
    sam.fill("Amount left", "2")
    sam.confirm("Save")
    sam.says("In stock: 2 kg")
    sam.wait_until_sent()
    assert amounts(server) == {"chicken thighs": "400 g", "rice": "2 kg"}


def test_the_list_says_what_is_in_stock_until_the_pantry_is_hidden(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    buy(server, ["Kefir", "Coffee"], [23, 17, 11, 5])
    sam = new_phone()
    page = sam.page
    sam.join(server.invite(), "Sam")
    kefir, coffee = (chips(sam).filter(has_text=name) for name in ("Kefir", "Coffee"))
    expect(coffee).to_be_visible()
    tab(sam, "Pantry")
    expect(count(sam, "Kefir")).to_contain_text("not confirmed")
    sam.choose("Coffee", "Still have it")
    tab(sam, "List")
    expect(kefir).to_be_visible()
    expect(coffee).to_have_count(0)

    kefir.tap()
    expect(sam.row("Kefir")).to_contain_text("May still be at home")
    sam.box.fill("coff")
    expect(sam.options.first).to_contain_text("In stock")
    sam.options.first.click()
    expect(sam.row("Coffee")).to_contain_text("In stock")

    sam.option("Settings")
    page.get_by_role("switch", name="Pantry").uncheck()
    sam.press("Back")
    sam.box.fill("coff")
    expect(sam.options.first).to_have_text("Coffee")
    expect(page.get_by_text(re.compile("In stock|at home"))).to_have_count(0)
    expect(page.get_by_role("link", name="Pantry")).to_have_count(0)


def test_minus_waits_for_an_amount_typed_offline_to_be_read(server: Larder, sam: Phone) -> None:
    sam.set_offline(True)
    tab(sam, "Pantry")
    bar(sam).fill("500 g rice")
    bar(sam).press("Enter")
    sam.says("not counted yet")
    sam.press("One less: 500 g rice")
    sam.says("once the server has read it")
    sam.set_offline(False)
    sam.wait_until_sent()
    assert amounts(server) == {"rice": "500 g"}
