"""Moving lines between stores, dropped text, and what the list says about money."""

from larder import Larder
from phone import Phone
from playwright.sync_api import expect


def drag_in(phone: Phone, text: str, *stages: str) -> None:
    """As another app does, which only the browser's debugging protocol can stand in for."""
    data = {"items": [{"mimeType": "text/plain", "data": text}], "dragOperationsMask": 1 | 16}
    browser = phone.page.context.new_cdp_session(phone.page)
    for stage in stages:
        browser.send("Input.dispatchDragEvent", {"type": stage, "x": 200, "y": 300, "data": data})


def test_a_line_moves_to_another_store_and_back(sam: Phone, server: Larder) -> None:
    api = server.api(server.token())
    chemist = api.call("POST", "/api/v1/stores", {"name": "Chemist"})["id"]
    sam.add("milk", "soap")
    sam.wait_until_received("Chemist")
    sam.choose("Soap", "Move to Chemist")
    sam.shows(["Milk"])
    sam.wait_until_sent()
    assert [line["name"] for line in api.lines(chemist)] == ["Soap"]
    sam.press("Undo")
    sam.shows(["Milk", "Soap"])
    sam.wait_until_sent()
    assert api.lines(chemist) == []


def test_dropped_text_is_added_line_by_line_and_can_be_undone(sam: Phone) -> None:
    target = sam.page.get_by_text("Drop to add")
    drag_in(sam, "milk", "dragEnter", "dragOver")
    expect(target).to_be_visible()
    drag_in(sam, "milk", "dragEnter", "drop")
    expect(target).to_be_hidden()
    sam.shows(["Milk"])
    sam.press("Undo")
    sam.shows([])

    drag_in(sam, "- bread\r\n\r\n- 2 lb apples\n", "dragEnter", "drop")
    sam.shows(["Apples", "Bread"])
    drag_in(sam, "rice\n" + "x" * 1001, "dragEnter", "drop")
    sam.says("Nothing was added")
    sam.shows(["Apples", "Bread"])


def test_prices_show_on_the_list_after_the_trip_and_in_the_history(sam: Phone) -> None:
    sam.add("2 l milk", "bread")
    sam.choose("Milk", "Price")
    sam.page.get_by_role("dialog").get_by_role("textbox").fill("2.50")
    sam.page.keyboard.press("Enter")
    expect(sam.line("Milk")).to_have_accessible_name("Milk 2 l $2.50")
    sam.says("2 to get · about $2.50 · 1 without a price")
    sam.tick(["Milk"])
    sam.press("Done shopping")
    sam.says("Cleared 1 item · spent $2.50")
    sam.wait_until_sent()
    sam.press("Quick Add")
    sam.press("History")
    expect(sam.page.get_by_role("heading", name="spent $2.50")).to_be_visible()


def test_no_tick_moves_the_lines_at_any_width(sam: Phone) -> None:
    sam.add("apples", "milk")
    sam.wait_until_sent()

    def heights() -> list[float]:
        script = """(summary) => Array.from({length: 300}, (_, step) => {
          summary.style.width = `${80 + step}px`;
          return summary.offsetHeight;
        })"""
        measured: list[float] = sam.page.locator(".summary").evaluate(script)
        return measured

    before = heights()
    assert len(set(before)) > 1
    sam.tick(["Apples", "Milk"])
    sam.says("All ticked")
    assert heights() == before


def test_the_last_tick_here_is_celebrated(sam: Phone, alex: Phone) -> None:
    sam.add("apples", "milk")
    for phone in (sam, alex):
        phone.page.emulate_media(reduced_motion="no-preference")
    sam.tick(["Apples"])
    expect(alex.line("Apples")).to_be_checked()
    assert sam.page.locator(".confetti").count() == 0
    sam.tick(["Milk"])
    expect(sam.page.locator(".confetti")).to_be_attached()
    alex.says("All ticked")
    assert alex.page.locator(".confetti").count() == 0
