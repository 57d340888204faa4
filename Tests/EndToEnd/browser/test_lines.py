"""Adding, editing and removing, and that nothing typed is lost on the way."""

from phone import Phone
from playwright.sync_api import expect


def test_an_item_shows_as_typed_then_moves_to_its_place_in_the_same_node(sam: Phone) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    sam.set_offline(True)
    sam.box.fill("2 lb apples")
    sam.press("Details")
    sam.page.get_by_role("textbox", name="Note").fill("crisp")
    sam.page.get_by_role("button", name="Add", exact=True).tap()
    expect(sam.box).to_be_focused()
    expect(sam.box).to_be_empty()
    sam.shows(["Milk", "2 lb apples"])
    sam.says("offline, 1 change waiting")
    node = sam.row("2 lb apples").element_handle()

    sam.set_offline(False)
    sam.shows(["Apples", "Milk"])
    assert node.inner_text().split("\n") == ["Apples", "crisp", "2 lb"]


def test_markup_is_shown_as_text(sam: Phone) -> None:
    markup = "<img src=x onerror=alert(1)>"
    sam.add(markup)
    sam.shows([markup])
    sam.wait_until_sent()
    sam.page.reload()
    sam.shows([markup])
    expect(sam.page.locator("img")).to_have_count(0)


def test_a_paste_is_undone_as_one(sam: Phone) -> None:
    sam.add("Bread")
    sam.paste("* milk\r\n\r\n- [ ]\r\n[ ] apples\u2028")
    sam.shows(["Apples", "Bread", "Milk"])
    sam.press("Undo")
    sam.wait_until_sent()
    sam.shows(["Bread"])


def test_enter_during_composition_adds_nothing(sam: Phone) -> None:
    sam.box.fill("とうふ")
    sam.box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(sam.box).to_have_value("とうふ")


def test_text_that_is_too_long_is_kept_also_over_a_reload(sam: Phone) -> None:
    sam.add("x" * 1001)
    sam.says("over 1,000 characters")
    sam.page.reload()
    expect(sam.box).to_have_value("x" * 1001)
    sam.shows([])


def test_text_is_kept_when_storage_fails(sam: Phone) -> None:
    sam.page.evaluate("() => { IDBObjectStore.prototype.add = () => { throw new Error('full') } }")
    sam.add("milk")
    expect(sam.page.get_by_role("alert")).to_contain_text("not saved")
    expect(sam.box).to_have_value("milk")
    sam.shows([])


def test_without_indexeddb_the_list_still_shows(sam: Phone) -> None:
    sam.add("milk")
    sam.wait_until_sent()
    sam.page.add_init_script("Object.defineProperty(globalThis, 'indexedDB', {value: undefined})")
    sam.page.reload()
    sam.says("changes cannot be saved")
    sam.shows(["Milk"])


def test_edits_to_different_fields_both_hold(sam: Phone, alex: Phone) -> None:
    sam.add("milk")
    sam.choose("Milk", "Edit")
    sam.fill("Name", "Oat milk")
    sam.fill("Note", "barista")
    sam.page.mouse.click(200, 20)
    alex.choose("Milk", "Edit")
    alex.fill("Quantity", "2 l")
    alex.press("Save")
    alex.wait_until_sent()
    sam.press("Save")
    expect(sam.line("Oat milk")).to_have_accessible_name("Oat milk barista 2 l")
    expect(alex.line("Oat milk")).to_have_accessible_name("Oat milk barista · added by Sam 2 l")


def test_a_line_of_several_needs_is_edited_need_by_need(sam: Phone) -> None:
    sam.add("2 lemons", "3 lemons")
    expect(sam.line("Lemons")).to_have_accessible_name("Lemons 2 + 3 5")
    sam.choose("Lemons", "Edit")
    sam.page.get_by_role("group", name="3 lemons").get_by_label("Quantity").fill("4")
    sam.press("Save")
    expect(sam.line("Lemons")).to_have_accessible_name("Lemons 2 + 4 6")


def test_remove_and_done_can_be_undone(sam: Phone, alex: Phone) -> None:
    sam.add("apples", "milk")
    sam.choose("Apples", "Remove")
    alex.shows(["Milk"])
    sam.says("Removed Apples")
    sam.press("Undo")
    alex.shows(["Apples", "Milk"])

    before = sam.centre("Milk")
    sam.row("Milk").tap()
    expect(sam.line("Milk")).to_be_checked()
    assert sam.centre("Milk") == before
    sam.press("Done shopping")
    alex.shows(["Apples"])
    sam.press("Undo")
    expect(alex.line("Milk")).to_be_checked()

    sam.choose("Milk", "Remove")
    alex.shows(["Apples"])
    sam.press("Undo")
    expect(alex.line("Milk")).to_be_checked()


def test_ticked_lines_can_be_hidden(sam: Phone) -> None:
    sam.page.clock.install()
    sam.page.reload()
    sam.add("apples", "milk")
    sam.press("List options")
    sam.page.get_by_role("menuitem", name="Hide ticked lines").click()
    sam.line("Apples").check()
    sam.page.clock.run_for(10_000)
    sam.shows(["Milk"])
    sam.page.reload()
    sam.shows(["Milk"])
    sam.press("List options")
    sam.page.get_by_role("menuitem", name="Show ticked lines").click()
    sam.shows(["Apples", "Milk"])
