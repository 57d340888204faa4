import re
from urllib.parse import urlencode

from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import expect
from site_mock import MockSite
from test_stores import add_store, expect_store

ITEMS = [
    "2 lb apples, ripe ones",
    "3 400g tins chickpeas",
    "100 g honey",
    "2 tbsp honey",
    "a few lemons",
    "milk (for Sam)",
    "milk (not the blue one)",
    "birthday card for Mum x2",
    "7up",
]


def list_option(phone: Phone, name: str) -> None:
    phone.press("List options")
    phone.page.get_by_role("menuitem", name=name).click()


def test_shared_text_pastes_back_as_the_same_items(sam: Phone, server: Larder) -> None:
    sam.add(*ITEMS, "soap")
    sam.tick(["Soap"])
    sam.wait_until_sent()
    sam.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    list_option(sam, "Share")
    sam.says("Copied 7 items")
    text = sam.page.evaluate("navigator.clipboard.readText()")

    def to_get(token: str, text: str = "") -> list[tuple[str, str, str]]:
        api = server.api(token)
        if text:
            api.add(api.first_store(), text)
        lines = [line for line in api.lines(api.first_store()) if not line["checked"]]
        return sorted((e["name"], e["amount"], (e["note"] or "").replace(";", ",")) for e in lines)

    assert to_get(server.token("--new-household"), text) == to_get(server.token())

    sam.page.evaluate("delete Navigator.prototype.clipboard")
    list_option(sam, "Share")
    expect(sam.page.get_by_role("textbox", name="The list as text")).to_have_value(text)
    audit(sam.page)
    sam.confirm("Done")

    sam.page.evaluate("() => { navigator.share = async (data) => globalThis.shared = data }")
    list_option(sam, "Share")
    assert sam.page.evaluate("shared") == {"text": text}


def test_a_hundred_lines_print_on_one_page(sam: Phone) -> None:
    sam.add(*(f"{n + 1} kg thing number{n} (the large ones, if any)" for n in range(101)))
    expect(sam.names.filter(has_not_text="kg")).to_have_count(101)
    sam.page.get_by_role("checkbox").first.check()
    sam.says("100 to get")
    order = sam.names.all_text_contents()[1:]
    sam.page.emulate_media(color_scheme="dark")
    for paper in ["A4", "Letter"]:
        assert len(re.findall(rb"/Type /Page\b", sam.page.pdf(format=paper))) == 1

    sam.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    sam.page.emulate_media(media="print")
    expect(sam.box).to_be_hidden()
    expect(sam.page.locator(".paper bdi")).to_have_text(order)
    expect(sam.page.get_by_role("listitem").first).to_have_css("color", "rgb(0, 0, 0)")


def test_items_from_a_link_are_added_once_confirmed(sam: Phone, alex: Phone) -> None:
    add_store(sam, "Market", "Its own list")
    sam.wait_until_sent()
    alex.wait_until_received("Market")
    alex.page.goto("/add?" + urlencode({"text": "2 lb apples\r\n\r\n- <b>milk</b>"}))
    box = alex.page.get_by_role("textbox", name="Items")
    expect(box).to_have_value("2 lb apples\n- <b>milk</b>")
    box.fill("x" * 1001)
    alex.press("Add 1 item")
    alex.says("over 1,000 characters")
    audit(alex.page)
    box.fill("2 lb apples\neggs")
    alex.page.get_by_role("radio", name="Market").check()
    alex.page.reload()
    expect(box).to_have_value("2 lb apples\neggs")
    sam.shows([])

    alex.page.get_by_role("button", name="Add 2 items").dblclick()
    expect_store(alex, "Market")
    alex.page.reload()
    alex.page.go_back()
    assert "/add" not in alex.page.url
    alex.shows(["Apples", "Eggs"])
    alex.wait_until_sent()
    expect(sam.row("Apples")).to_contain_text("2 lb")


def test_a_shared_page_that_is_no_recipe_is_an_item_with_its_link_as_the_note(
    site: MockSite, sam: Phone
) -> None:
    sam.page.goto("/add?text=soap")
    sam.press("Cancel")
    link = f"{site.url}/news"
    sam.page.goto("/add?" + urlencode({"title": "Olive oil", "text": link}))
    sam.says("That could not be imported")
    sam.press("Add to the shopping list instead")
    sam.press("Add 1 item")
    sam.shows(["Olive oil"])
    expect(sam.row("Olive oil")).to_contain_text(link)


def test_the_badge_counts_what_is_left(sam: Phone) -> None:
    sam.page.evaluate("() => { navigator.setAppBadge = async (count) => globalThis.badge = count }")
    sam.add("milk", "eggs", "soap")
    sam.tick(["Milk"])
    sam.says("2 to get")
    assert sam.page.evaluate("badge") == 2
