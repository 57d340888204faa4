import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

import worker
from audit import audit
from larder import Api, Larder, wait_until
from phone import Phone
from playwright.sync_api import Locator, expect

BREAD = """# Bread

- Flour | 500 g

Knead for 8 minutes.

Bake for 10-12 mins [Crust].
"""

# A headless browser has no speaker, motor, screen or notification centre, so this notes their use.
SENSES = """
globalThis.senses = { notes: [], buzzes: 0, locks: 0, notices: [] };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  senses.notes.push(this.frequency.value);
  start.call(this, at);
};
navigator.vibrate = () => senses.buzzes++;
navigator.wakeLock.request = async () => (senses.locks++, { release: () => senses.locks-- });
globalThis.Notification = class {
  static permission = "default";
  static requestPermission = async () => this.permission = "granted";
  constructor(title, { body }) { senses.notices.push(`${title}: ${body}`); }
  close() { senses.notices.shift(); }
};
"""

HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  Object.defineProperty(document, "visibilityState", { value: "hidden" });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# Notes of each change to the page whether it is inside a timer.
WATCH = """() => {
  globalThis.changed = new Set();
  const note = ({ target }) => changed.add(Boolean(target.parentElement.closest(".live")));
  new MutationObserver((records) => records.forEach(note))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

# Nor can it tap a notification, or put a window in front. This runs in the service worker.
TAP_NOTIFICATION = """async () => {
  const done = [];
  WindowClient.prototype.focus = async () => done.push("focused");
  clients.openWindow = async (address) => done.push(`opened ${address}`);
  const notification = { close: () => done.push("closed") };
  await new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })));
  return done;
}"""


def strip(phone: Phone) -> Locator:
    return phone.page.get_by_role("region", name="Timers")


def pill(phone: Phone, name: str) -> Locator:
    return strip(phone).get_by_role("button", name=re.compile(f"^{name}.*, "))


def watched(phone: Phone, server: Larder, name: str, at: datetime | None = None) -> Phone:
    phone.page.add_init_script(SENSES)
    phone.page.clock.install(time=at)
    phone.join(server.invite(), name)
    return phone


def stop_the_clock(phone: Phone) -> None:
    """From here on, time passes only as the test says."""
    phone.page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))


def test_a_recipes_timers_outlast_a_reload_and_a_sleep_and_ring_offline(
    new_phone: Callable[[], Phone], server: Larder, api: Api
) -> None:
    recipe = api.add_recipe(BREAD)
    sam = watched(new_phone(), server, "Sam")
    page = sam.page
    page.wait_for_function("navigator.serviceWorker.controller")
    page.goto(f"/recipe?id={recipe}")
    knead = page.get_by_role("button", name=re.compile("^8 minutes, "))
    expect(knead).to_be_visible()
    expect(strip(sam)).to_be_hidden()
    sam.set_offline(True)
    stop_the_clock(sam)

    knead.click()
    sam.press("10-12 mins, start timer Crust")
    expect(pill(sam, "Knead · Bread")).to_contain_text("8:00")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    page.clock.run_for(1000)
    page.evaluate(WATCH)
    page.clock.run_for(2000)
    expect(knead).to_have_text("8 minutes · 7:57 left")
    assert page.evaluate("[...changed]") == [True]

    knead.click()
    sam.confirm("Add a minute")
    sam.confirm("Pause")
    sam.confirm("Done")
    page.clock.fast_forward("05:00")
    page.goto("/")
    page.clock.run_for(1000)
    expect(pill(sam, "Crust")).to_contain_text("4:56")
    expect(pill(sam, "Knead")).to_contain_text("8:57 paused")
    assert page.evaluate("[senses.notes, senses.locks]") == [[], 1]

    pill(sam, "Crust").click()
    sam.confirm("Go to the recipe")
    expect(knead).to_have_text("8 minutes · 8:57 paused")
    page.clock.fast_forward("05:00")
    expect(page.get_by_role("alert")).to_have_text("Time’s up: Crust")
    expect(page).to_have_title("⏰ Time’s up: Crust")
    page.clock.run_for(7000)
    assert page.evaluate("senses.buzzes") == 3
    assert page.evaluate("senses.notes.length") > 0

    sam.press("2 min more")
    expect(pill(sam, "Crust")).to_contain_text("2:00")
    expect(page).to_have_title("Bread · Larder")
    page.clock.fast_forward("02:03:00")
    expect(pill(sam, "Crust")).to_contain_text("ended 2 hours ago")
    # The lock that is left is the recipe's own.
    assert page.evaluate("[senses.buzzes, senses.locks]") == [3, 1]
    sam.press("Stop Crust")
    expect(pill(sam, "Crust")).to_have_count(0)
    sam.press("Undo")
    pill(sam, "Crust").click()
    sam.confirm("Start again")
    expect(page.get_by_role("timer")).to_contain_text("12:00")
    sam.confirm("Done")
    page.clock.resume()
    audit(page)


def test_rounds_chime_at_each_change_and_notify_a_hidden_page(
    new_phone: Callable[[], Phone], server: Larder
) -> None:
    sam = watched(new_phone(), server, "Sam")
    page = sam.page
    sam.set_offline(True)
    sam.option("Timers")
    sam.confirm("Start")
    sam.press("All timers")
    page.get_by_role("button", name="Notify me").click()
    sam.confirm("Pomodoro")
    sam.confirm("Rest 5:00")
    page.get_by_role("slider", name="Rest").press("ArrowUp")
    page.get_by_label("Rounds").select_option("3")
    sam.says("1 h 27 min in all")
    audit(page)
    sam.confirm("Options for 10 min timer")
    page.get_by_role("menuitem", name="Stop").click()
    sam.confirm("Start")

    pill(sam, "Pomodoro").click()
    sam.confirm("Skip ahead")
    expect(page.get_by_role("timer")).to_contain_text("Round 1 of 3 · Rest")
    expect(page.locator("[aria-live]")).to_contain_text("Pomodoro: Round 1 of 3 · Rest")
    falling = page.evaluate("senses.notes.splice(0)")
    audit(page)
    sam.confirm("Done")

    page.evaluate(HIDE)
    page.clock.fast_forward("06:00")
    expect(pill(sam, "Pomodoro")).to_contain_text("Round 2 of 3 · Work")
    rising = page.evaluate("senses.notes")
    assert falling[0] > rising[0] and sorted(falling) == sorted(rising)
    assert page.evaluate("senses.notices") == ["Pomodoro: Round 2 of 3 · Work"]
    page.clock.fast_forward("56:00")
    assert page.evaluate("senses.notices") == ["Pomodoro: Time’s up"]
    audit(page)
    sam.press("Stop Pomodoro")
    expect(strip(sam)).to_be_hidden()
    assert page.evaluate("senses.notices") == []


def test_phones_whose_clocks_differ_share_a_timer_and_either_stops_it(
    new_phone: Callable[[], Phone], server: Larder
) -> None:
    sam = watched(new_phone(), server, "Sam", datetime.now(UTC) - timedelta(hours=1))
    alex = watched(new_phone(), server, "Alex", datetime.now(UTC) + timedelta(minutes=5))
    with sam.page.expect_request_finished(lambda request: request.url.endswith("/healthz")):
        sam.option("Timers")
    sam.fill("Name", "<b>Rice</b>")
    sam.confirm("Start")
    for phone in [sam, alex]:
        expect(pill(phone, "<b>Rice")).to_contain_text(re.compile(r">9:\d\d"))

    pill(sam, "<b>Rice").click()
    alex.option("Settings")
    pill(alex, "<b>Rice").click()
    alex.confirm("Rename")
    alex.fill("Name", "Pilaf")
    alex.confirm("Save")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    expect(pill(sam, "Pilaf")).to_be_visible()

    sam.page.evaluate(HIDE)
    for phone in [sam, alex]:
        phone.page.clock.fast_forward("10:00")
        expect(phone.page).to_have_title("⏰ Time’s up: Pilaf")
    alex.press("Stop Pilaf")
    for phone in [sam, alex]:
        expect(strip(phone)).to_be_hidden()
        expect(phone.page).to_have_title(re.compile("Larder$"))
        assert phone.page.evaluate("senses.locks") == 0


def test_a_timer_that_rings_behind_a_sheet_is_stopped_without_losing_what_is_typed(
    new_phone: Callable[[], Phone], server: Larder
) -> None:
    sam = watched(new_phone(), server, "Sam")
    sam.add("milk")
    sam.option("Timers")
    sam.confirm("Start")
    expect(pill(sam, "10 min timer")).to_be_visible()
    sam.choose("Milk", "Edit")
    sam.fill("Note", "whole")
    sam.page.clock.fast_forward("10:00")
    stop = sam.page.get_by_role("dialog").get_by_role("button", name="Stop 10 min timer")
    expect(stop).to_be_in_viewport()
    audit(sam.page)
    stop.click()
    expect(sam.page).to_have_title(re.compile("Larder$"))
    expect(stop).to_have_count(0)
    sam.confirm("Save")
    expect(sam.row("Milk")).to_contain_text("whole")


def test_a_tap_on_a_notification_shows_the_app(sam: Phone) -> None:
    worker.wait_until_installed(sam)
    [service] = sam.page.context.service_workers
    assert service.evaluate(TAP_NOTIFICATION) == ["closed", "focused"]
    sam.page.goto("about:blank")
    wait_until(lambda: service.evaluate(TAP_NOTIFICATION) == ["closed", "opened /"])
