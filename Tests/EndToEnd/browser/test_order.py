"""The list comes up in the order walked, and holds still while it is being walked."""

from larder import Larder
from phone import Phone
from playwright.sync_api import expect

# Against the usual layout, which starts with produce.
WALK = [
    *["Dish soap", "Toilet paper", "Trash bags"],
    *["Ice cream", "Frozen peas"],
    *["Milk", "Yogurt", "Butter", "Cheddar", "Eggs"],
    *["Coffee", "Orange juice"],
    *["Rice", "Pasta", "Olive oil", "Honey", "Lentils"],
    *["Chicken thighs", "Ground beef", "Salmon"],
    *["Bread", "Bagels"],
    *["Kale", "Carrots", "Onions", "Potatoes", "Avocados", "Lemons", "Apples", "Bananas"],
]


def test_the_next_list_comes_up_in_the_order_walked(
    server: Larder, sam: Phone, alex: Phone
) -> None:
    sam.paste("\n".join(f"- {name.lower()}" for name in sorted(WALK)))
    alex.says("30 to get")
    sam.tick(WALK[:15])
    alex.says("15 to get")

    server.stop()
    sam.tick(WALK[15:18])
    sam.says("offline, 3 changes waiting")
    server.start()
    sam.tick(WALK[18:])
    alex.says("All ticked")
    sam.press("Done shopping")
    alex.says("0 to get order learned from 1 trip")

    never_seen = ["Spinach", "Sour cream"]
    alex.add("bananas", "spinach", "rice", "milk", "bread", "sour cream", "dish soap", "kale")
    for phone in (sam, alex):
        phone.says("8 to get")
        known = phone.names.filter(has_not_text="Spinach").filter(has_not_text="Sour cream")
        expect(known).to_have_text(["Dish soap", "Milk", "Rice", "Bread", "Kale", "Bananas"])
    order = sam.names.all_inner_texts()
    alex.shows(order)
    spinach, sour_cream = (order.index(name) for name in never_seen)
    assert order.index("Dish soap") < sour_cream < order.index("Rice")
    assert order.index("Bread") < spinach


def test_two_phones_agree_before_anything_is_learned(sam: Phone, alex: Phone) -> None:
    sam.add("zorbs", "milk", "apples")
    alex.add("quuxes", "pears", "bread")
    # The capitals come from the server.
    expect(sam.line("Zorbs")).to_be_visible()
    expect(sam.line("Quuxes")).to_be_visible()
    alex.shows(sam.names.all_inner_texts())


def test_a_known_item_added_offline_is_in_place_at_once(sam: Phone) -> None:
    sam.shop(["Pears", "Bread", "Ice"])
    sam.add("Ice", "Bread")
    sam.shows(["Bread", "Ice"])
    sam.wait_until_sent()
    sam.set_offline(True)
    sam.add("pears")
    sam.shows(["pears", "Bread", "Ice"])


def test_an_untick_teaches_nothing(sam: Phone) -> None:
    sam.add("Apples", "Bread", "Milk", "Dish soap")
    sam.shows(["Apples", "Bread", "Milk", "Dish soap"])
    sam.line("Dish soap").check()
    sam.line("Dish soap").uncheck()
    sam.tick(["Apples", "Bread", "Milk"])
    sam.press("Done shopping")
    sam.says("order learned from 1 trip")
    sam.add("milk", "apples")
    sam.shows(["Apples", "Milk", "Dish soap"])


def test_a_drag_teaches_the_route(sam: Phone, alex: Phone) -> None:
    sam.add("apples", "bread", "milk")
    sam.shows(["Apples", "Bread", "Milk"])
    sam.drag_above("Milk", "Apples")
    for phone in (sam, alex):
        phone.shows(["Milk", "Apples", "Bread"])
    sam.says("3 to get")
    sam.choose("Milk", "Remove")
    alex.shows(["Apples", "Bread"])
    alex.add("milk")
    sam.shows(["Milk", "Apples", "Bread"])


def test_a_finger_drags_after_holding_and_the_list_scrolls_along(sam: Phone) -> None:
    sam.add(*(name.lower() for name in WALK))
    expect(sam.line("Bananas")).to_be_attached()
    first = sam.names.first.inner_text()
    sam.row(first).hover()
    x, y = sam.centre(first)
    touch = sam.page.context.new_cdp_session(sam.page)

    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(sam.page.locator(".lifted")).to_be_visible()
    for to in (y + 30, 700):
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": to}]}
        )
    expect(sam.page.get_by_role("listitem").last).to_contain_class("drop-after")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    sam.wait_until_sent()
    expect(sam.names.last).to_have_text(first)
    sam.says("30 to get")


def test_the_keyboard_moves_a_line_and_keeps_its_place(sam: Phone) -> None:
    sam.add("apples", "bread", "milk")
    sam.shows(["Apples", "Bread", "Milk"])
    options = sam.page.get_by_role("button", name="Options for Apples")
    options.focus()
    for key in ("Enter", "m", "Enter"):
        sam.page.keyboard.press(key)
    sam.wait_until_sent()
    sam.shows(["Bread", "Apples", "Milk"])
    expect(options).to_be_focused()


def test_lines_hold_their_order_during_a_trip(sam: Phone, alex: Phone) -> None:
    sam.add("apples", "bread", "milk", "dish soap")
    alex.shows(["Apples", "Bread", "Milk", "Dish soap"])
    sam.line("Apples").check()
    alex.drag_above("Dish soap", "Apples")
    alex.add("pears")
    expect(sam.line("Pears")).to_be_visible()
    held = sam.names.filter(has_not_text="Pears")
    expect(held).to_have_text(["Apples", "Bread", "Milk", "Dish soap"])
    sam.page.reload()
    expect(held).to_have_text(["Apples", "Bread", "Milk", "Dish soap"])
    sam.choose("Milk", "Move up")
    expect(held).to_have_text(["Apples", "Milk", "Bread", "Dish soap"])
    sam.press("Done shopping")
    expect(sam.names.first).to_have_text("Dish soap")


def test_nothing_is_redrawn_under_a_finger(sam: Phone, alex: Phone) -> None:
    sam.add("milk")
    alex.shows(["Milk"])
    sam.row("Milk").hover()
    sam.page.mouse.down()
    alex.add("apples")
    sam.wait_until_received("Apples")
    sam.shows(["Milk"])
    sam.page.mouse.up()
    sam.shows(["Apples", "Milk"])
    expect(sam.line("Milk")).to_be_checked()
