"""Completing what is typed in the add box."""

from phone import Phone
from playwright.sync_api import expect

BOUGHT = "May still be at home: bought today"


def test_the_history_is_found_offline_whatever_the_case_and_accents(sam: Phone) -> None:
    sam.shop(["Jalapeño", "Сметана"])
    sam.set_offline(True)
    sam.box.fill("jalapeno")
    expect(sam.options.first).to_have_text(f"Jalapeño {BOUGHT}")
    sam.box.fill("смет")
    expect(sam.options).to_have_text([f"Сметана {BOUGHT}"])
    sam.options.tap()
    sam.shows(["Сметана"])
    expect(sam.box).to_be_empty()
    expect(sam.box).to_be_focused()
    expect(sam.options).to_have_count(0)


def test_enter_adds_what_is_typed_unless_an_option_is_chosen(sam: Phone) -> None:
    sam.shop(["Apples", "Milk"])
    sam.box.fill("2 lb app")
    expect(sam.options.first).to_have_text(f"2 lb apples {BOUGHT}")
    sam.box.press("ArrowDown")
    chosen = sam.page.get_by_role("option", selected=True)
    expect(chosen).to_have_id(sam.box.get_attribute("aria-activedescendant") or "")
    sam.box.press("Enter")
    expect(sam.line("Apples")).to_have_accessible_name(f"Apples {BOUGHT} 2 lb")

    sam.box.fill("mi")
    sam.box.press("ArrowDown")
    sam.box.press("Escape")
    expect(sam.options).to_have_count(0)
    sam.box.press("l")
    expect(sam.options.first).to_have_text(f"Milk {BOUGHT}")
    sam.box.press("Enter")
    expect(sam.line("Mil")).to_be_visible()


def test_the_lexicon_is_there_after_a_start_without_a_signal(sam: Phone) -> None:
    sam.page.wait_for_function("() => navigator.serviceWorker.controller")
    sam.set_offline(True)
    with sam.page.expect_response("**/lexicon.txt") as lexicon:
        sam.page.reload()
    lexicon.value.finished()
    sam.box.press_sequentially("cinnam")
    expect(sam.options.first).to_contain_text("Cinnamon")
