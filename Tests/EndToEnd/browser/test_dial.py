import math

from audit import audit
from phone import Phone
from playwright.sync_api import Locator, expect


def point(dial: Locator, minute: float) -> dict[str, float]:
    box = dial.bounding_box()
    assert box
    angle, radius = minute * math.pi / 30, box["width"] / 2
    return {
        "x": box["x"] + radius * (1 + 0.85 * math.sin(angle)),
        "y": box["y"] + radius * (1 - 0.85 * math.cos(angle)),
    }


def drag(dial: Locator, first: float, *minutes: float) -> None:
    mouse = dial.page.mouse
    mouse.move(*point(dial, first).values())
    mouse.down()
    for minute in minutes:
        mouse.move(*point(dial, minute).values())
    mouse.up()


def flick(dial: Locator, minute: int) -> None:
    """A finger passes three minutes in 60 ms. The touches carry their times, whatever the load."""
    touch = dial.page.context.new_cdp_session(dial.page)
    began = dial.page.evaluate("Date.now()") / 1000
    kinds = ["touchStart", "touchMove", "touchMove", "touchMove"]
    for step, kind in enumerate(kinds):
        points = [point(dial, minute + step)]
        event = {"type": kind, "touchPoints": points, "timestamp": began + step * 0.02}
        touch.send("Input.dispatchTouchEvent", event)
    lifting = {"type": "touchEnd", "touchPoints": [], "timestamp": began + 0.06}
    touch.send("Input.dispatchTouchEvent", lifting)


def reads(dial: Locator, text: str) -> None:
    expect(dial).to_have_attribute("data-motion", "still")
    expect(dial).to_have_attribute("aria-valuetext", text)


def test_the_dial_follows_a_finger_coasts_and_answers_to_keys(sam: Phone) -> None:
    sam.option("Timers")
    dial = sam.page.get_by_role("slider", name="Duration")
    drag(dial, 10, 30, 50, 58, 3, 5.3)
    reads(dial, "1 hour 5 minutes")
    drag(dial, 5, 50, 30, 10, 55, 40)
    reads(dial, "0 seconds")
    sam.confirm("Start")
    sam.says("Turn the dial to set a time first.")

    flick(dial, 10)
    reads(dial, "13 minutes")
    sam.page.emulate_media(reduced_motion="no-preference")
    # That makes the sheet slide in again.
    sam.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    flick(dial, 50)
    reads(dial, "1 hour 7 minutes")
    sam.page.emulate_media(reduced_motion="reduce")

    for key, text in [
        ("End", "24 hours"),
        ("PageDown", "23 hours 50 minutes"),
        ("Home", "0 seconds"),
        ("PageUp", "10 minutes"),
        ("ArrowLeft", "9 minutes"),
        ("Home", "0 seconds"),
        ("ArrowUp", "15 seconds"),
    ]:
        dial.press(key)
        reads(dial, text)
    sam.confirm("Longer")
    expect(dial).to_have_attribute("aria-valuenow", "30")

    sam.fill("Name", "x" * 101)
    sam.confirm("Start")
    sam.says("That is over 100 characters.")
    sam.confirm("Done")
    sam.option("Timers")
    expect(sam.page.get_by_role("textbox", name="Name")).to_have_value("x" * 101)
    sam.fill("Name", "")
    audit(sam.page)
    sam.confirm("Start")
    expect(sam.page.get_by_role("region", name="Timers")).to_contain_text("30 sec timer")
