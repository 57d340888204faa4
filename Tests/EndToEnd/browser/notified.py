"""A phone that subscribes at the mock push service, and whose worker gets what arrives."""

import json
from typing import Any

import worker
from larder import wait_until
from phone import Phone
from playwright.sync_api import Locator
from push_mock import Browser, MockPush, Push

# Stands in for the browser's own push service, which is on the internet. It hands out the given
# subscriptions in turn, and remembers the last across reloads.
SERVICE = """(offered) => {
  const held = () => {
    const { index, key } = JSON.parse(localStorage.getItem("held")) ?? {};
    return key ? {
      options: { applicationServerKey: new Uint8Array(key).buffer },
      toJSON: () => offered[index],
      unsubscribe: async () => localStorage.setItem("held", JSON.stringify({ index })),
    } : null;
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (globalThis.serviceRefuses) throw new DOMException("push service error", "AbortError");
    const index = (JSON.parse(localStorage.getItem("held"))?.index ?? -1) + 1;
    localStorage.setItem("held", JSON.stringify({ index, key: [...applicationServerKey] }));
    return held();
  };
}"""

# A headless browser has no icon to show it on.
NOTE_BADGE = "() => { navigator.setAppBadge = async (count) => { globalThis.badge = count } }"

# Chromium forgets a notification that is asked for while it is still being shown.
COUNT_SHOWN = """() => {
  const show = registration.showNotification.bind(registration);
  globalThis.timesShown = 0;
  registration.showNotification = (...all) => show(...all).then(() => void timesShown++);
}"""

SHOWN = """async () =>
  (await registration.getNotifications()).map(({ title, body }) => [title, body])"""

# Nor can it tap a notification, or put a window in front. Gives the address of any new window.
TAP = """async () => {
  let opened = null;
  WindowClient.prototype.focus = async () => {};
  clients.openWindow = async (address) => opened = address;
  const [notification] = await registration.getNotifications();
  if (!notification) throw new Error("There is no notification to tap");
  await new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })));
  return opened;
}"""


class Notified:
    def __init__(self, phone: Phone, service: MockPush, link: str, name: str) -> None:
        self.phone, self.page = phone, phone.page
        self.subscriptions = [Browser(service) for _ in range(5)]
        offered = json.dumps([each.subscription for each in self.subscriptions])
        context = self.page.context
        context.add_init_script(f"if (globalThis.PushManager) ({SERVICE})({offered})")
        context.add_init_script(f"({NOTE_BADGE})()")
        context.grant_permissions(["notifications"])
        phone.join(link, name)
        worker.wait_until_installed(phone)
        [self.worker] = context.service_workers
        self.worker.evaluate(NOTE_BADGE)
        self.worker.evaluate(COUNT_SHOWN)
        self._devtools = context.new_cdp_session(self.page)
        self._registrations: list[Any] = []
        self._devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda event: self._registrations.extend(event["registrations"]),
        )
        self._devtools.send("ServiceWorker.enable")
        wait_until(lambda: self.page.evaluate("true") and bool(self._registrations))

    def open_settings(self) -> None:
        self.phone.option("Settings")
        self.page.get_by_role("button", name="Notifications").click()

    def switch(self, name: str) -> Locator:
        return self.page.get_by_role("switch", name=name)

    def kinds(self) -> list[str] | None:
        """As the server has them, or None if it has no subscription."""
        known = self.page.request.get("/api/v1/push").json()
        return list(known["kinds"]) if known["subscribed"] else None

    def is_subscribed(self) -> bool:
        held = "async () => (await navigator.serviceWorker.ready).pushManager.getSubscription()"
        return bool(self.page.evaluate(f"async () => await ({held})() !== null"))

    def set_hidden(self, hidden: bool) -> None:
        """Returns once the server knows."""
        with self.page.expect_response("**/api/v1/presence") as said:
            worker.set_hidden(self.phone, hidden)
        assert said.value.ok and said.value.request.post_data_json == {"front": not hidden}

    def receive(self, push: Push | str) -> list[str]:
        """The title and body that it then shows."""
        before, times = self.shown(), self.worker.evaluate("timesShown")
        registration = self._registrations[0]
        self._devtools.send(
            "ServiceWorker.deliverPushMessage",
            {
                "origin": registration["scopeURL"].rstrip("/"),
                "registrationId": registration["registrationId"],
                "data": push if isinstance(push, str) else json.dumps(push.payload),
            },
        )
        wait_until(lambda: self.worker.evaluate("timesShown") > times)
        [new] = [each for each in self.shown() if each not in before]
        return new

    def shown(self) -> list[list[str]]:
        return list(self.worker.evaluate(SHOWN))

    def tap(self) -> str | None:
        opened: str | None = self.worker.evaluate(TAP)
        wait_until(lambda: self.shown() == [])
        return opened
