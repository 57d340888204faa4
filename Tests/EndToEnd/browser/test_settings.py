"""Themes, and choosing what the list shows."""

from audit import audit
from phone import Phone
from playwright.sync_api import expect

# The theme as it is when the body first exists, before anything can be painted.
NOTE_FIRST_THEME = """new MutationObserver((_, observer) => {
  if (!document.body) return;
  window.firstTheme = document.documentElement.dataset.theme;
  observer.disconnect();
}).observe(document, {childList: true, subtree: true})"""


def expect_colours(phone: Phone, page_colour: str, scheme: str) -> None:
    red, green, blue = bytes.fromhex(page_colour[1:])
    expect(phone.page.locator("body")).to_have_css(
        "background-color", f"rgb({red}, {green}, {blue})"
    )
    expect(phone.page.locator("html")).to_have_css("color-scheme", scheme)
    expect(phone.page.locator("meta[name=theme-color]")).to_have_attribute("content", page_colour)


def test_a_theme_is_there_from_the_first_paint_and_never_on_paper(sam: Phone) -> None:
    page = sam.page
    page.goto("/settings")
    page.get_by_role("radio", name="Eggplant").check()
    expect_colours(sam, "#1c0f26", "dark")
    page.add_init_script(NOTE_FIRST_THEME)
    page.reload()
    assert page.evaluate("window.firstTheme") == "eggplant"
    expect(page.get_by_role("radio", name="Eggplant")).to_be_checked()
    audit(page)

    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")

    page.emulate_media(media="screen", color_scheme="dark")
    page.get_by_role("radio", name="Blueberry").check()
    expect_colours(sam, "#e9effc", "light")
    page.get_by_role("radio", name="Follow the system").check()
    expect_colours(sam, "#0f1210", "dark")
    page.emulate_media(color_scheme="light")
    expect_colours(sam, "#f6f5f0", "light")


def test_down_to_just_a_simple_list_and_back(sam: Phone) -> None:
    page = sam.page
    sam.add("2 kg potatoes")
    expect(sam.row("Potatoes")).to_contain_text("2 kg")
    tabs = page.get_by_role("navigation", name="Main screens")
    tabs.get_by_role("link", name="Recipes").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Recipes")
    expect(tabs.get_by_role("link", name="Recipes")).to_have_attribute("aria-current", "page")
    page.goto("/settings")
    page.get_by_role("switch", name="Just a simple list").check()
    expect(page.get_by_role("switch", name="Prices")).not_to_be_checked()
    page.get_by_role("switch", name="Remove").uncheck()
    page.goto("/")
    expect(sam.row("Potatoes")).not_to_contain_text("2 kg")
    expect(tabs).to_be_hidden()
    sam.press("Options for Potatoes")
    expect(page.get_by_role("menuitem", name="Edit")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Remove")).to_have_count(0)

    page.goto("/settings")
    page.get_by_role("switch", name="Amounts").check()
    expect(page.get_by_role("switch", name="Just a simple list")).not_to_be_checked()
    sam.press("Back")
    expect(sam.row("Potatoes")).to_contain_text("2 kg")
