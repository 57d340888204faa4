"""What rows, menus, sheets and toasts do wherever they are used, tried on the list."""

from audit import audit
from phone import Phone
from playwright.sync_api import Locator, expect


class Finger:
    """Real touches, which the browser turns into pointer events, scrolling and clicks."""

    def __init__(self, phone: Phone) -> None:
        self.session = phone.page.context.new_cdp_session(phone.page)
        self.x = self.y = 0.0

    def press(self, target: Locator) -> None:
        target.click(trial=True)
        box = target.bounding_box()
        assert box
        self.x, self.y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._send("touchStart")

    def slide(self, down: float) -> None:
        for _ in range(4):
            self.y += down / 4
            self._send("touchMove")

    def lift(self) -> None:
        self._send("touchEnd")

    def drag(self, target: Locator, down: float) -> None:
        self.press(target)
        self.slide(down)
        self.lift()

    def _send(self, kind: str) -> None:
        points = [] if kind == "touchEnd" else [{"x": self.x, "y": self.y}]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def stock(phone: Phone) -> None:
    phone.add("apples", "bread", "milk")
    phone.wait_until_sent()
    phone.shows(["Apples", "Bread", "Milk"])


def test_holding_a_row_opens_its_menu_and_moving_on_drags(sam: Phone) -> None:
    stock(sam)
    finger, menu = Finger(sam), sam.page.get_by_role("menu", name="Options for Apples")
    finger.press(sam.row("Apples"))
    expect(menu).to_be_visible()
    finger.lift()
    audit(sam.page)
    expect(menu).to_be_visible()
    sam.page.touchscreen.tap(5, 5)
    expect(menu).to_have_count(0)

    finger.press(sam.row("Apples"))
    expect(menu).to_be_visible()
    finger.slide(260)
    expect(menu).to_have_count(0)
    finger.lift()
    sam.shows(["Bread", "Milk", "Apples"])
    expect(sam.page.get_by_role("checkbox", checked=True)).to_have_count(0)


def test_a_right_click_opens_the_menu_at_the_pointer(sam: Phone) -> None:
    stock(sam)
    _, y = sam.centre("Apples")
    sam.page.mouse.click(100, y, button="right")
    box = sam.page.get_by_role("dialog", name="Options for Apples").bounding_box()
    assert box and abs(box["x"] - 100) < 2 and abs(box["y"] - y) < 2
    sam.page.keyboard.press("Escape")
    expect(sam.line("Apples")).to_be_focused()
    expect(sam.line("Apples")).not_to_be_checked()


def test_keys_move_through_rows_and_the_focus_outlives_its_row(sam: Phone, alex: Phone) -> None:
    stock(sam)
    press = sam.page.keyboard.press
    sam.line("Apples").focus()
    for key, name in [("End", "Milk"), ("ArrowDown", "Milk"), ("Home", "Apples")]:
        press(key)
        expect(sam.line(name)).to_be_focused()
    for key in ("ArrowDown", "Shift+F10", "End", "Enter"):
        press(key)
    sam.shows(["Apples", "Milk"])
    expect(sam.line("Milk")).to_be_focused()

    for key in ("ContextMenu", "e", "Enter"):
        press(key)
    expect(sam.page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    alex.choose("Milk", "Remove")
    sam.shows(["Apples"])
    press("Escape")
    expect(sam.line("Apples")).to_be_focused()


def test_a_sheet_is_dragged_between_its_heights_and_away(sam: Phone) -> None:
    stock(sam)
    sam.store_menu("Route")
    finger, grabber = Finger(sam), sam.page.get_by_role("button", name="Full height")
    finger.drag(grabber, -280)
    expect(grabber).to_have_attribute("aria-pressed", "true")
    audit(sam.page)
    grabber.press("Enter")
    expect(grabber).to_have_attribute("aria-pressed", "false")
    finger.drag(grabber, 350)
    expect(sam.page.get_by_role("dialog")).to_have_count(0)


def test_typing_in_a_sheet_is_discarded_only_after_asking(sam: Phone) -> None:
    stock(sam)
    sam.choose("Milk", "Edit")
    sam.fill("Note", "barista")
    grabber = sam.page.get_by_role("button", name="Full height")
    for leave in (
        lambda: sam.page.keyboard.press("Escape"),
        lambda: sam.page.evaluate("history.back()"),
        lambda: Finger(sam).drag(grabber, 330),
    ):
        leave()
        sam.page.get_by_role("menuitem", name="Keep editing").click()
        expect(sam.page.get_by_role("dialog").get_by_label("Note")).to_have_value("barista")
    sam.page.keyboard.press("Escape")
    sam.page.get_by_role("menuitem", name="Discard changes").click()
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    expect(sam.row("Milk")).not_to_contain_text("barista")


def test_back_closes_a_sheet_before_it_leaves_the_screen(sam: Phone) -> None:
    sam.open_household()
    sam.press("Invite someone")
    expect(sam.page.get_by_role("dialog")).to_be_visible()
    sam.page.go_back()
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    expect(sam.page).to_have_url("/household")

    # A sheet that was closed by its button costs no extra Back.
    sam.press("Invite someone")
    sam.press("Done")
    sam.page.go_back()
    expect(sam.box).to_be_visible()


def test_an_icon_button_shows_its_name_until_escape(sam: Phone) -> None:
    stock(sam)
    tooltip = sam.page.locator(".tooltip")
    sam.page.get_by_role("button", name="List options").hover()
    expect(tooltip).to_have_text("List options")
    sam.line("Milk").press("Tab")
    expect(tooltip).to_have_text("Options for Milk")
    sam.page.keyboard.press("Escape")
    expect(tooltip).to_have_count(0)


def test_a_question_mark_shows_the_shortcuts_unless_it_is_typed(sam: Phone) -> None:
    stock(sam)
    sam.box.press("?")
    expect(sam.box).to_have_value("?")
    sam.line("Milk").press("?")
    expect(sam.page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Everywhere")
    audit(sam.page)
    sam.page.keyboard.press("Escape")
    expect(sam.line("Milk")).to_be_focused()


def test_a_toast_stays_while_it_has_the_focus(sam: Phone) -> None:
    stock(sam)
    sam.page.clock.install()
    sam.choose("Bread", "Remove")
    undo = sam.page.get_by_role("button", name="Undo")
    undo.focus()
    sam.page.clock.fast_forward(9000)
    expect(undo).to_be_focused()
    sam.line("Milk").focus()
    sam.page.clock.fast_forward(9000)
    assert undo.count() == 0
