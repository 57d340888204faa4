"""What a phone's service worker holds, and the events that move it on."""

from phone import Phone

# Playwright's own waiting evaluates a string in the page, which the CSP forbids.
UNTIL = """async () => {
  const deadline = Date.now() + 20000;
  const registration = () => navigator.serviceWorker.getRegistration();
  while (!(%s)) {
    if (Date.now() > deadline) throw new Error("gave up waiting");
    await new Promise(requestAnimationFrame);
  }
}"""

CACHED = """async () => {
  const files = {};
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      files[`${name} ${request.url}`] = await (await cache.match(request)).text();
    }
  }
  return files;
}"""

# Settles when the release that the server offers has been installed or turned down.
LOOK_FOR_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update().catch(() => {});
  while (registration.installing) await new Promise(requestAnimationFrame);
  return registration.waiting !== null;
}"""

# Pages under Playwright are always visible.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# Settles once the last tap is on disk, as a read waits for the writes before it.
TAPS_SAVED = """new Promise((done) => {
  indexedDB.open("larder").onsuccess = ({target: {result: database}}) => {
    database.transaction("outbox").objectStore("outbox").count().onsuccess = () => done();
    database.close();
  };
})"""

READY = 'navigator.serviceWorker.controller?.state === "activated"'


def wait_until(phone: Phone, condition: str) -> None:
    phone.page.evaluate(UNTIL % condition)


def wait_until_installed(phone: Phone) -> None:
    wait_until(phone, f'{READY} && await caches.match("/release.json")')


def wait_until_downloaded(phone: Phone) -> None:
    wait_until(phone, "(await registration()).waiting")


def cached(phone: Phone) -> dict[str, str]:
    return dict(phone.page.evaluate(CACHED))


def accepts_release(phone: Phone) -> bool:
    return bool(phone.page.evaluate(LOOK_FOR_RELEASE))


def set_hidden(phone: Phone, hidden: bool) -> None:
    phone.page.evaluate(SET_HIDDEN, hidden)


def hide_to_switch(phone: Phone) -> None:
    """A request that wakes the old worker as it stops puts the switch off, for longer than a test
    can wait. So the page makes no more of them until it is loaded again."""
    phone.page.evaluate("() => { window.fetch = () => new Promise(() => {}); }")
    set_hidden(phone, True)
