from audit import audit
from phone import Phone
from playwright.sync_api import expect

WALK = ["Apples", "Bread", "Milk", "Rice", "Soap"]

# A headless browser has no screen to keep on, so this stands in for the system's locks.
WAKE_LOCKS = """globalThis.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => lock.released = true };
  locks.push(lock);
  return lock;
}"""


def glance_at(phone: Phone, *items: str) -> list[str]:
    """Returns the items in walking order."""
    phone.add(*(item.lower() for item in items))
    # The server gives them their capitals, along with their places.
    for item in items:
        expect(phone.line(item)).to_be_visible()
    order = phone.names.all_text_contents()
    phone.page.goto("/glance")
    phone.shows(order[:4])
    return order


def tap(phone: Phone, name: str) -> None:
    phone.line(name).tap()
    expect(phone.line(name)).to_have_count(0)


def test_a_trip_on_a_watch(sam: Phone, alex: Phone) -> None:
    order = glance_at(sam, *WALK)
    audit(sam.page)
    sam.page.set_viewport_size({"width": 180, "height": 180})
    for shown in [sam.row(order[0]), sam.row(order[1]), *sam.page.get_by_role("button").all()]:
        expect(shown).to_be_in_viewport(ratio=0.95)
    sam.set_offline(True)

    sam.page.mouse.dblclick(*sam.centre(order[0]), delay=120)
    sam.shows(order[1:])
    sam.says("4 to get")

    tap(sam, order[2])
    sam.press(f"Untick {order[2]}")
    sam.shows(order[1:])
    for name in reversed(order[1:]):
        tap(sam, name)
    sam.page.get_by_role("button", name="Done shopping").dblclick(delay=80)
    sam.says("Nothing to get")

    sam.press("Past items")
    sam.press("Milk")
    sam.press("Back to what is next")
    sam.shows(["Milk"])
    sam.set_offline(False)
    alex.shows(["Milk"])


def test_ticks_here_and_on_the_list_are_one_trip(sam: Phone) -> None:
    glance_at(sam, "Apples", "Bread", "Milk")
    tap(sam, "Milk")
    sam.press("Back to the list")
    expect(sam.line("Milk")).to_be_checked()
    sam.tick(["Bread"])
    sam.wait_until_sent()
    sam.page.goto("/glance")
    sam.page.emulate_media(reduced_motion="no-preference")
    sam.line("Apples").press("Space")
    expect(sam.page.locator(".confetti")).to_be_attached()
    expect(sam.page.get_by_role("button", name="Done shopping")).to_be_focused()
    expect(sam.page.locator(".confetti")).to_have_count(0)
    sam.page.emulate_media(reduced_motion="reduce")
    audit(sam.page)
    sam.press("Done shopping")
    sam.press("Past items")
    for name in ["Apples", "Bread", "Milk"]:
        sam.press(name)
    audit(sam.page)
    sam.press("Back to what is next")
    sam.press("Back to the list")
    sam.says("order learned from 1 trip")
    sam.shows(["Milk", "Bread", "Apples"])


def test_it_shows_neither_the_lists_toast_nor_hidden_amounts(sam: Phone) -> None:
    sam.page.goto("/settings/")
    sam.page.get_by_role("switch", name="Amounts").uncheck()
    sam.press("Back")
    sam.add("2 kg rice", "milk")
    expect(sam.line("Rice")).to_be_visible()
    expect(sam.page.locator(".toast")).to_be_visible()
    sam.option("Glance")
    expect(sam.box).to_have_count(0)
    assert sam.page.locator(".toast").count() == 0
    expect(sam.row("Rice")).not_to_contain_text("kg")


def test_the_screen_stays_awake_until_glance_is_left(sam: Phone) -> None:
    sam.page.add_init_script(WAKE_LOCKS)
    glance_at(sam, "Milk")
    assert sam.page.evaluate("locks.map(lock => lock.released)") == [False]
    sam.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert sam.page.evaluate("locks.map(lock => lock.released)") == [True, False]
    sam.press("Back to the list")
    expect(sam.box).to_be_visible()
    sam.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert sam.page.evaluate("locks.map(lock => lock.released)") == [True, True]

    sam.page.add_init_script("delete Navigator.prototype.wakeLock")
    sam.page.goto("/glance")
    tap(sam, "Milk")
