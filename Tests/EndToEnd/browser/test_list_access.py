"""The list for those who use a keyboard, a screen reader, large text or a narrow screen."""

from audit import audit
from phone import Phone
from playwright.sync_api import Locator, expect

WEEK = ["apples", "kale", "2 l milk", "yogurt", "rice", "pasta"]


def spoken(phone: Phone) -> Locator:
    """What comes within a moment is said in one go, so a fast typist's words share it."""
    return phone.page.locator(".spoken[aria-live]")


def test_a_whole_trip_by_keyboard_alone(sam: Phone) -> None:
    page, press = sam.page, sam.page.keyboard.press
    press("a")
    for item in ["milk", "apples", "soap", "bread"]:
        page.keyboard.type(item)
        press("Enter")
    sam.shows(["Apples", "Bread", "Milk", "Soap"])
    press("Escape")
    expect(sam.line("Apples")).to_be_focused()

    press("Alt+ArrowDown")
    sam.shows(["Bread", "Apples", "Milk", "Soap"])
    expect(spoken(sam)).to_contain_text("Moved Apples below Bread")
    press("ArrowDown")
    press("e")
    expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    press("ControlOrMeta+A")
    page.keyboard.type("Oat milk")
    press("Enter")
    expect(sam.line("Oat milk")).to_be_focused()

    press("r")
    expect(sam.line("Soap")).to_be_focused()
    sam.says("Removed Oat milk")
    press("u")
    expect(sam.line("Oat milk")).to_be_visible()
    press("Shift+F10")
    expect(page.get_by_role("menu")).to_be_visible()
    press("End")
    press("Enter")
    sam.says("Removed Soap")

    press("Home")
    press("Space")
    expect(spoken(sam)).to_contain_text("2 left")
    press("t")
    sam.shows(["Apples", "Oat milk"])
    expect(sam.line("Apples")).to_be_focused()
    press("Space")
    press("n")
    press("Space")
    expect(spoken(sam)).to_contain_text("Nothing left")
    press("d")
    sam.says("Cleared 3 items")
    expect(page.get_by_role("heading", level=1).get_by_role("button")).to_be_focused()


def test_the_focus_goes_to_what_is_left_after_done_shopping(sam: Phone) -> None:
    sam.add("apples", "milk")
    sam.line("Apples").check()
    sam.page.get_by_role("button", name="Done shopping").press("Enter")
    expect(sam.line("Milk")).to_be_focused()


def test_aisles_are_headings_over_lists_and_can_be_jumped_to(sam: Phone) -> None:
    sam.add(*WEEK)
    main = sam.page.get_by_role("main")
    expect(main.get_by_role("heading", level=2)).to_have_count(3)
    expect(main.get_by_role("list")).to_have_count(3)
    sam.option("Jump to")
    sam.page.get_by_role("menuitem", name="Dairy").click()
    dairy = main.locator("section", has_text="Dairy")
    expect(dairy.get_by_role("checkbox").first).to_be_focused()


def test_what_others_do_is_announced_but_not_what_happened_before(sam: Phone, alex: Phone) -> None:
    sam.page.goto("about:blank")
    alex.add("apples")
    alex.wait_until_sent()
    sam.page.goto("/")
    sam.shows(["Apples"])
    alex.add("milk", "bread")
    expect(spoken(sam)).to_have_text("Alex added Milk and Bread.")
    alex.tick(["Milk"])
    expect(spoken(sam)).to_have_text("Someone ticked Milk.")


def test_the_list_and_its_menus_pass_the_audit(sam: Phone) -> None:
    audit(sam.page)
    sam.add(*WEEK, "1 1/2 cups " + "Donaudampfschifffahrt" * 4 + ", the one in the blue paper bag")
    sam.wait_until_sent()
    sam.tick(["Apples"])
    audit(sam.page)
    for menu in ["Options for Milk", "List options"]:
        sam.press(menu)
        audit(sam.page)
        sam.page.keyboard.press("Escape")
    sam.option("Jump to")
    audit(sam.page)


def test_the_lists_sheets_pass_the_audit(sam: Phone) -> None:
    sam.shop(["Apples", "Milk"])
    sam.add("rice")
    sheet = sam.page.get_by_role("dialog")

    def audit_showing(text: str) -> None:
        expect(sheet).to_contain_text(text)
        audit(sam.page)

    sam.press("Quick Add")
    audit_showing("bought once")
    sam.press("History")
    audit_showing("Apples")
    sam.confirm("Done")
    sam.store_menu("Route")
    audit_showing("Manual order")
    sam.confirm("Done")
    sam.choose("Rice", "Merge into")
    audit_showing("Apples")
