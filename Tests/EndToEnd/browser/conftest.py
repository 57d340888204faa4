import shutil
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import pytest
from larder import Larder
from phone import Phone
from playwright.sync_api import Browser, BrowserContext, expect, sync_playwright

# Only a failing test waits this long.
expect.set_options(timeout=20_000)

# Otherwise each context also starts renderers for an address bar that nobody sees.
LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]

REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
})"""


CHROMIUM: dict[str, Any] = {
    "executable_path": shutil.which("chromium"),
    # Loopback under a name that browsers do not trust as they do localhost.
    "args": [*LEAN, "--host-resolver-rules=MAP larder.test 127.0.0.1"],
}

SCREEN: dict[str, Any] = {
    "viewport": {"width": 390, "height": 800},
    "has_touch": True,
    "reduced_motion": "reduce",
}


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**CHROMIUM)


@pytest.fixture
def phone_in() -> Iterator[Callable[[BrowserContext], Phone]]:
    """Makes phones, and fails the test on any script error or CSP violation in one of them."""
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def make(context: BrowserContext) -> Phone:
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda web: errors.append(web.error.stack or web.error.message))
        return Phone(context.pages[0] if context.pages else context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def new_phone(
    browser: Browser, server: Larder, phone_in: Callable[[BrowserContext], Phone]
) -> Callable[[], Phone]:
    return lambda: phone_in(browser.new_context(base_url=server.url, **SCREEN))


@pytest.fixture
def launch(
    browser: Browser, server: Larder, phone_in: Callable[[BrowserContext], Phone], tmp_path: Path
) -> Callable[..., Phone]:
    """Starts a browser of its own, always on the same profile. Closing the context quits it."""
    return lambda *flags: phone_in(
        browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            base_url=server.url,
            **CHROMIUM | {"args": [*CHROMIUM["args"], *flags]},
            **SCREEN,
        )
    )


@pytest.fixture
def sam(new_phone: Callable[[], Phone], server: Larder) -> Phone:
    phone = new_phone()
    phone.join(server.invite(), "Sam")
    return phone


@pytest.fixture
def alex(new_phone: Callable[[], Phone], server: Larder) -> Phone:
    phone = new_phone()
    phone.join(server.invite(), "Alex")
    return phone


@pytest.fixture
def phone_at(
    browser: Browser, server: Larder, phone_in: Callable[[BrowserContext], Phone]
) -> Callable[[str, str, str], Phone]:
    """Sam's phone, with its clock running from an instant, in a time zone and a locale."""

    def make(instant: str, zone: str, locale: str) -> Phone:
        context = browser.new_context(
            base_url=server.url, timezone_id=zone, locale=locale, **SCREEN
        )
        context.clock.install(time=datetime.fromisoformat(instant))
        phone = phone_in(context)
        phone.join(server.invite(), "Sam")
        return phone

    return make
