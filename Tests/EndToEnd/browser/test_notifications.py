"""Notifications, from a switch in Settings through the real server and service worker to a tap."""

import json
from collections.abc import Iterator

import pytest
from audit import audit
from larder import wait_until
from notified import Notified
from playwright.sync_api import expect
from push_mock import MockPush, Reply

CHANGE_SUBSCRIPTION = """(subscription) => new Promise((waitUntil) => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""

# Safari shows its prompt only while the tap is being handled.
DISMISS_PROMPT = """() => {
  Notification.requestPermission = async () => (globalThis.askedDuring = event?.type, "default");
}"""


@pytest.fixture
def kim(new_phone, server, tmp_path) -> Iterator[Notified]:
    with MockPush(tmp_path) as service:
        service.start(server)
        yield Notified(new_phone(), service, server.invite(), "Kim")


def test_switches_subscribe_through_trouble_and_signing_out_ends_it(kim, server):
    phone, page = kim.phone, kim.page
    first, second, third, fourth, _ = kim.subscriptions
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    expect(page.get_by_role("button", name="I’m at the shop")).to_have_count(0)
    phone.set_offline(True)
    assert [url for url in asked if "/push" in url or "/presence" in url] == []
    kim.open_settings()
    expect(page.get_by_role("dialog").get_by_role("switch", checked=False)).to_have_count(4)
    kim.switch("Food about to expire").click()
    expect(page.get_by_role("alert")).to_contain_text("Waiting for a signal")
    page.evaluate("serviceRefuses = true")
    phone.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("push service refused")
    audit(page)
    page.evaluate("serviceRefuses = false")
    phone.confirm("Try again")
    kim.switch("A timer ends").click()
    wait_until(lambda: kim.kinds() == ["timer", "expiring"])
    phone.confirm("Send a test")
    phone.says("Sent.")
    assert kim.receive(first.next()) == ["Larder", "Notifications work on this device."]

    first.replies.append(Reply(410))
    phone.confirm("Send a test")
    wait_until(lambda: kim.kinds() is not None and len(second.pushes) == 1)
    phone.says("Sent.")
    second.replies.append(Reply(410))
    assert not page.request.post("/api/v1/push/test", data={}).ok and kim.kinds() is None
    page.reload()
    wait_until(lambda: kim.kinds() == ["timer", "expiring"] and kim.shown() == [])
    assert page.request.post("/api/v1/push/test", data={}).ok and len(third.pushes) == 1
    kim.worker.evaluate(CHANGE_SUBSCRIPTION, fourth.subscription)
    assert page.request.post("/api/v1/push/test", data={}).ok and len(fourth.pushes) == 1

    page.get_by_role("button", name="Notifications 2 of 4 on").click()
    kim.switch("Food about to expire").click()
    kim.switch("A timer ends").click()
    wait_until(lambda: kim.kinds() is None)
    assert not kim.is_subscribed()
    kim.switch("A timer ends").click()
    wait_until(lambda: kim.kinds() == ["timer"])
    server.token()  # The last device may not sign out.
    page.goto("/household")
    phone.press("Sign out")
    with page.expect_event("load"):
        phone.confirm("Sign out")
    phone.says("This device is not signed in")
    assert not kim.is_subscribed()


def test_a_shopper_tells_a_pocketed_phone_whose_tap_loses_no_typing(kim, sam, api):
    phone, page = kim.phone, kim.page
    market = api.call("POST", "/api/v1/stores", {"name": "<b>Market</b>"})["id"]
    api.add(market, "figs\nplums")
    phone.add("milk")
    sam.page.goto(f"/?store={market}")
    sam.shows(["Figs", "Plums"])
    audit(sam.page)
    sam.set_offline(True)
    sam.press("I’m at the shop")
    sam.confirm("Tell them")
    sam.says("There is no signal")
    sam.set_offline(False)
    sam.confirm("Tell them")
    sam.says("Nobody was told")

    kim.open_settings()
    with page.expect_response("**/api/v1/presence"):
        kim.switch("Someone is at the shop").click()
    phone.confirm("Done")
    phone.press("Back")
    phone.box.fill("half a tho")
    phone.choose("Milk", "Edit")
    phone.fill("Note", "whole")
    kim.set_hidden(True)
    sam.option("I’m at the shop")
    sam.confirm("Tell them")
    sam.says("Told 1 device")
    sam.option("I’m at the shop")
    sam.confirm("Tell them")
    sam.says("Already told 1 device")
    push = kim.subscriptions[0].next()
    assert kim.receive(push) == [push.title, push.body] and "Sam" in push.title
    wait_until(lambda: kim.worker.evaluate("globalThis.badge") == page.evaluate("badge") == 3)

    assert kim.tap() is None
    kim.set_hidden(False)
    expect(page.get_by_role("dialog").get_by_label("Note")).to_have_value("whole")
    phone.confirm("Save")
    phone.press("Open")
    phone.shows(["Figs", "Plums"])
    phone.option("Settings")
    phone.set_offline(True)
    kim.receive(push)
    assert kim.tap() is None
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Market</b>")
    expect(phone.box).to_have_value("half a tho")
    page.goto("/?store=unknown")
    phone.shows(["Milk"])
    page.goto(push.navigate)
    phone.shows(["Figs", "Plums"])

    page.goto("about:blank")
    kim.receive(push)
    assert kim.tap() == f"/?store={market}"
    elsewhere = {"notification": {"title": "Hello", "navigate": "http://larder.test/pantry"}}
    assert kim.receive(json.dumps(elsewhere)) == ["Hello", ""]
    assert kim.tap() == "/"
    for unreadable in ["not JSON", "null", '{"notification": {"title": 7}}']:
        assert kim.receive(unreadable) == ["Larder", "Open Larder to see what is new."]
        assert kim.tap() == "/"


def test_the_first_timer_offers_to_notify_and_its_end_reaches_a_hidden_page(kim):
    phone, page = kim.phone, kim.page
    phone.option("Timers")
    phone.confirm("Start")
    phone.press("Turn on")
    phone.says("You will be told when a timer ends")
    assert kim.kinds() == ["timer"]
    kim.set_hidden(True)
    timer = {"id": "eggs", "name": "Eggs", "seconds": 1, "startedAt": page.evaluate("Date.now()")}
    change = {"id": "start-eggs", "kind": "setTimer", "args": timer | {"rest": 0, "rounds": 1}}
    assert page.request.post("/api/sync", data={"cursor": None, "changes": [change]}).ok
    # What the page itself shows on a phone, which the push must replace.
    kim.worker.evaluate("registration.showNotification('Own', { tag: 'Eggs/Time’s up' })")
    assert kim.receive(kim.subscriptions[0].next()) == ["Eggs", "Time’s up"]
    assert len(kim.shown()) == 1
    kim.set_hidden(False)
    wait_until(lambda: kim.shown() == [])


def test_a_browser_that_cannot_be_notified_says_why(new_phone, server):
    phone = new_phone()
    page = phone.page

    def explains(words, script=""):
        page.evaluate(f"() => {{ {script} }}")
        page.get_by_role("button", name="Notifications").click()
        sheet = page.get_by_role("dialog")
        expect(sheet.get_by_role("note")).to_contain_text(words)
        expect(sheet.get_by_role("switch")).to_have_count(0)
        phone.confirm("Done")

    phone.join(server.invite(), "Sam")
    phone.option("Settings")
    page.evaluate(DISMISS_PROMPT)
    page.get_by_role("button", name="Notifications").click()
    page.get_by_role("switch", name="A timer ends").click()
    phone.says("Notifications stay off")
    expect(page.get_by_role("switch", name="A timer ends")).not_to_be_checked()
    assert page.evaluate("askedDuring") == "change"
    phone.confirm("Done")
    # Granting nothing denies all.
    page.context.grant_permissions([])
    explains("blocked for Larder")
    explains("no Web Push", "delete globalThis.PushManager")
    explains("Add to Home Screen", "navigator.standalone = false")
    phone.join(server.invite().replace("127.0.0.1", "larder.test"), "Alex")
    phone.option("Settings")
    explains("need HTTPS")
