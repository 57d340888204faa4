import shutil
from collections.abc import Callable, Iterator

import pytest
from larder import Larder
from phone import Phone
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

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


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=LEAN)


@pytest.fixture
def new_phone(browser: Browser, server: Larder) -> Iterator[Callable[[], Phone]]:
    """Makes phones, and fails the test on any script error or CSP violation in one of them."""
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def watch(page: Page) -> None:
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))

    def make() -> Phone:
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": 390, "height": 800},
            has_touch=True,
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("page", watch)
        return Phone(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert errors == []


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
