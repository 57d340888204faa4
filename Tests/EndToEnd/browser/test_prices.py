"""Prices and amounts: in the add bar, the editor and a line's price sheet."""

import re

from audit import audit
from phone import Phone
from playwright.sync_api import Locator, expect


def field(phone: Phone, label: str) -> Locator:
    return phone.page.locator(".add-bar").get_by_label(label, exact=True)


def type_item(phone: Phone, text: str, **details: str) -> None:
    phone.box.fill(text)
    phone.press("Details")
    for label, value in details.items():
        field(phone, label.capitalize()).fill(value)


def buy(phone: Phone, text: str, price: str) -> None:
    type_item(phone, text, price=price)
    phone.press("Add")
    phone.tick(["Couscous"])
    phone.press("Done shopping")


def test_750_g_for_1_29_stays_1_29_and_is_1_72_a_kilo(sam: Phone, alex: Phone) -> None:
    sam.set_offline(True)
    type_item(sam, "750 g couscous", price="1,29")
    sam.press("Add")
    sam.says("about $1.29")
    sam.set_offline(False)
    for phone in (sam, alex):
        expect(phone.row("Couscous")).to_contain_text("$1.29")
        phone.says("about $1.29")
    alex.choose("Couscous", "Price")
    expect(alex.page.get_by_label("Price for 750 g")).to_have_value("1.29")
    expect(alex.page.locator(".unit-price")).to_have_text("$1.72 per kg")


def test_details_outlast_a_bad_price_and_a_reload(sam: Phone) -> None:
    audit(sam.page)
    type_item(sam, "flour", quantity="1,5", unit="kg", price="2 for 3", note="strong")
    sam.press("Add")
    expect(sam.page.get_by_role("alert")).to_contain_text("cannot be read as a price")
    expect(field(sam, "Price")).to_be_focused()
    audit(sam.page)
    sam.page.reload()
    expect(field(sam, "Price")).to_have_value("2 for 3")
    field(sam, "Price").fill("$3")
    field(sam, "Price").press("Enter")
    for part in ("1.5 kg", "strong", "$3.00"):
        expect(sam.row("Flour")).to_contain_text(part)
    expect(field(sam, "Price")).to_have_count(0)

    type_item(sam, "salt\npepper", price="1")
    sam.press("Add")
    expect(sam.page.get_by_role("alert")).to_contain_text("for one item")
    expect(sam.box).to_have_value("salt\npepper")


def test_a_name_picked_with_the_details_open_waits_for_them(sam: Phone) -> None:
    sam.press("Details")
    sam.box.press_sequentially("cinnam")
    expect(sam.options.first).to_have_text("Cinnamon")
    audit(sam.page)
    sam.options.first.tap()
    expect(sam.box).to_have_value("Cinnamon")
    expect(field(sam, "Quantity")).to_be_focused()
    sam.shows([])


def test_the_editor_holds_a_lines_own_price_and_only_hints_at_an_estimate(sam: Phone) -> None:
    buy(sam, "750 g couscous", "1.29")
    sam.add("1.5 kg couscous")
    sam.choose("Couscous", "Edit")
    sheet = sam.page.get_by_role("dialog")
    price = sheet.get_by_role("textbox", name="Price")
    expect(price).to_be_empty()
    expect(price).to_have_attribute("placeholder", "about $2.58")
    expect(sheet.get_by_label("Unit")).to_have_value("kg")
    audit(sam.page)
    sam.fill("Quantity", "2")
    price.fill("2.999")
    sam.confirm("Save")
    expect(sheet.get_by_role("alert")).to_contain_text("2 decimals")
    sam.page.reload()
    sam.choose("Couscous", "Edit")
    expect(price).to_have_value("2.999")
    sam.page.reload()
    sam.choose("Couscous", "Price")
    sam.confirm("Cancel")
    sam.add("eggs")
    sam.choose("Eggs", "Edit")
    sam.fill("Note", "large")
    sam.confirm("Save")
    sam.choose("Couscous", "Edit")
    expect(sheet.get_by_label("Quantity")).to_have_value("2")
    price.fill("2.99")
    sam.confirm("Save")
    sam.wait_until_sent()
    for part in ("2 kg", "$2.99"):
        expect(sam.row("Couscous")).to_contain_text(part)

    sam.choose("Couscous", "Edit")
    expect(price).to_have_value("2.99")
    price.clear()
    sam.confirm("Save")
    expect(sam.row("Couscous")).to_contain_text("$3.44")


def test_the_sheet_compares_stores_and_forgets_a_wrong_price(sam: Phone, api) -> None:
    for amount, price in (("500 g", "1.00"), ("750 g", "1.29"), ("1 kg", "19.90")):
        buy(sam, f"{amount} couscous", price)
    market = api.call("POST", "/api/v1/stores", {"name": "Market"})["id"]
    sam.add("1 kg couscous")
    sam.wait_until_sent()
    sam.wait_until_received("Market")
    here = api.first_store()
    sam.page.goto(f"/?store={market}")
    buy(sam, "2 kg couscous", "3.60")
    sam.wait_until_sent()
    sam.page.goto(f"/?store={here}")

    sam.set_offline(True)
    sam.choose("Couscous", "Price")
    sheet = sam.page.get_by_role("dialog")
    cheapest = sheet.get_by_role("listitem").filter(has_text="Cheapest")
    expect(cheapest).to_contain_text("Market")
    expect(sheet.get_by_role("img", name="Lowest $1.72, highest $19.90")).to_be_visible()
    audit(sam.page)
    sheet.get_by_role("button", name="Options for $19.90").click()
    sam.page.get_by_role("menuitem", name="Delete this price").click()
    sam.says("This cannot be undone")
    audit(sam.page)
    sam.confirm("Delete")
    expect(sheet.get_by_role("img", name="Lowest $1.72, highest $2.00")).to_be_visible()
    expect(cheapest).to_contain_text("$1.72 per kg")
    sam.confirm("Cancel")
    sam.set_offline(False)
    sam.wait_until_sent()
    assert api.lines(here)[0]["price"] == 172


def test_the_currency_is_the_households_and_the_format_the_phones(
    browser, server, phone_in, sam: Phone
) -> None:
    kim = phone_in(
        browser.new_context(base_url=server.url, locale="de-DE", reduced_motion="reduce")
    )
    kim.join(server.invite(), "Kim")
    type_item(kim, "saffron", quantity="1.000", unit="g", price="1.299")
    kim.press("Add")
    kim.says("about 1.299,00 €")
    sam.says("about €1,299.00")
    expect(sam.row("Saffron")).to_contain_text(re.compile("1000 g|1 kg"))

    sam.page.goto("/settings")
    sam.page.get_by_role("button", name="Currency").click()
    audit(sam.page)
    sam.page.get_by_label("The household pays in").select_option("JPY")
    sam.confirm("Save")
    expect(kim.row("Saffron")).not_to_contain_text("299")
    kim.choose("Saffron", "Price")
    kim.page.get_by_role("textbox", name="Price").fill("298")
    kim.confirm("Save")
    kim.says("about 298 ¥")

    kim.choose("Saffron", "Edit")
    kim.fill("Quantity", "1,250")
    kim.fill("Unit", "g")
    kim.confirm("Save")
    expect(kim.row("Saffron")).to_contain_text("1,250 g")
    sam.page.goto("/")
    expect(sam.row("Saffron")).to_contain_text("1.250 g")


def test_hidden_fields_leave_a_note_and_keep_their_values(sam: Phone) -> None:
    type_item(sam, "2 l milk", price="2.10")
    sam.press("Add")
    sam.wait_until_sent()
    sam.page.evaluate("""localStorage["larder.hiddenParts"] = '["prices", "amounts"]'""")
    sam.page.reload()
    sam.press("Note")
    expect(sam.page.locator(".add-bar input")).to_have_count(1)
    sam.choose("Milk", "Edit")
    expect(sam.page.get_by_role("dialog").locator("input")).to_have_count(2)
    sam.fill("Note", "whole")
    sam.confirm("Save")
    expect(sam.row("Milk")).to_contain_text("whole")
    sam.page.evaluate("""delete localStorage["larder.hiddenParts"]""")
    sam.page.reload()
    for part in ("2 l", "$2.10"):
        expect(sam.row("Milk")).to_contain_text(part)
