"""What the server makes of typed text, and the household's corrections to that."""

from phone import Phone
from playwright.sync_api import expect

FLOUR = "2 cups flour, sifted"


def test_a_reading_is_undone_from_its_toast_without_leaving_the_box(sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    expect(sam.page.get_by_role("button", name="Keep as typed")).to_have_count(0)
    sam.add(FLOUR)
    expect(sam.line("Flour")).to_have_accessible_name("Flour sifted 2 cups")
    expect(sam.box).to_be_focused()
    sam.press("Keep as typed")
    sam.wait_until_sent()
    expect(sam.line(FLOUR)).to_have_accessible_name(FLOUR)
    expect(sam.box).to_be_focused()


def test_keep_as_typed_works_offline_from_the_menu_and_clean_up_takes_it_back(sam: Phone) -> None:
    sam.add(FLOUR)
    sam.shows(["Flour"])
    sam.set_offline(True)
    sam.choose("Flour", "Keep as typed")
    expect(sam.line(FLOUR)).to_have_accessible_name(FLOUR)
    sam.choose(FLOUR, "Edit")
    sam.confirm("Clean Up")
    sam.set_offline(False)
    expect(sam.line("Flour")).to_have_accessible_name("Flour sifted 2 cups")


def test_clean_up_reads_an_edited_title(sam: Phone) -> None:
    sam.add("fruit")
    sam.choose("Fruit", "Edit")
    sam.says("Added as “fruit”")
    sam.fill("Name", "2 lb apples")
    sam.confirm("Clean Up")
    expect(sam.line("Apples")).to_have_accessible_name("Apples 2 lb")


def test_a_corrected_category_sticks(sam: Phone, alex: Phone) -> None:
    sam.add("milk")
    sam.choose("Milk", "Edit")
    sam.page.get_by_label("Category").select_option(label="Drinks")
    sam.press("Save")
    sam.choose("Milk", "Remove")
    sam.wait_until_sent()
    alex.add("2 l milk")
    expect(alex.line("Milk")).to_have_accessible_name("Milk 2 l")
    alex.choose("Milk", "Edit")
    expect(alex.page.get_by_label("Category")).to_have_value("drinks")


def test_items_are_merged_and_split(sam: Phone) -> None:
    sam.add("2 leeks", "3 ramps", "milk")
    sam.wait_until_sent()
    sam.choose("Ramps", "Merge into")
    sam.fill("Search", "LEE")
    expect(sam.sheet_names).to_have_text(["Leeks"])
    sam.sheet_names.click()
    expect(sam.line("Leeks")).to_have_accessible_name("Leeks 2 + 3 5")
    sam.press("Undo")
    expect(sam.line("Ramps")).to_have_accessible_name("Ramps 3")

    sam.set_offline(True)
    sam.choose("Ramps", "Merge into")
    sam.sheet_names.get_by_text("Leeks").click()
    sam.shows(["Leeks", "Milk"])
    sam.set_offline(False)
    sam.wait_until_sent()
    sam.choose("Leeks", "Split off Ramps")
    sam.wait_until_sent()
    expect(sam.line("Ramps")).to_have_accessible_name("Ramps 3")


def test_a_line_names_its_parts_and_one_is_removed_alone(sam: Phone, alex: Phone) -> None:
    alex.add("2 lemons")
    sam.shows(["Lemons"])
    sam.add("3 Lemons")
    both = "Lemons 2 from Alex + 3 from you 5"
    expect(sam.line("Lemons")).to_have_accessible_name(both)
    sam.choose("Lemons", "Edit")
    part = sam.page.get_by_role("group", name="Added by Alex as “2 lemons”")
    part.get_by_role("button", name="Remove this part").click()
    expect(alex.line("Lemons")).to_have_accessible_name("Lemons added by Sam 3")
    sam.press("Undo")
    expect(sam.line("Lemons")).to_have_accessible_name(both)
