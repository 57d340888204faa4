"""Takes the README's pictures from `larder serve --demo`: make screenshots

The executable is $LARDER, or else the debug build.
"""

import base64
import shutil
import tempfile
from pathlib import Path

from larder import ROOT, Larder
from playwright.sync_api import Browser, Page, expect, sync_playwright

IMAGES = ROOT / "docs/images"
PHONE_WIDTH, PHONE_HEIGHT, GAP = 390, 800, 28
FRAME = f"""
<body style="margin: 0; display: flex; gap: {GAP}px; padding: {GAP}px; background: #dcdcd4">
<style>img {{ width: {PHONE_WIDTH}px; border-radius: 36px }}</style>
"""


def join(browser: Browser, link: str) -> Page:
    page = browser.new_page(
        viewport={"width": PHONE_WIDTH, "height": PHONE_HEIGHT},
        locale="en-US",
        has_touch=True,
        reduced_motion="reduce",
    )
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill("Sam")
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_role("checkbox", name="Couscous")).to_be_attached()
    expect(page.get_by_role("button", name="Bananas")).to_be_visible()
    return page


def photograph_phones(page: Page, url: str) -> list[bytes]:
    """The list, a line's prices in the dark, Glance, and a recipe with a timer running."""
    pictures = [page.screenshot()]
    page.emulate_media(color_scheme="dark")
    page.get_by_role("button", name="Options for Avocados").tap()
    page.get_by_role("menuitem", name="Price").tap()
    expect(page.get_by_role("img", name="Lowest")).to_be_visible()
    pictures.append(page.screenshot())
    page.emulate_media(color_scheme="light")
    page.goto(f"{url}/glance")
    expect(page.get_by_text("Avocados")).to_be_visible()
    pictures.append(page.screenshot())
    page.goto(f"{url}/recipes")
    page.get_by_role("link", name="Brown Butter Cookies").tap()
    page.get_by_role("checkbox", name="Butter").first.check()
    page.get_by_role("button", name="15 mins").tap()
    expect(page.get_by_text("left").first).to_be_visible()
    return [*pictures, page.screenshot()]


def side_by_side(browser: Browser, phones: list[bytes]) -> bytes:
    width = len(phones) * (PHONE_WIDTH + GAP) + GAP
    page = browser.new_page(viewport={"width": width, "height": PHONE_HEIGHT + 2 * GAP})
    sources = (base64.b64encode(phone).decode() for phone in phones)
    page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{s}">' for s in sources))
    return page.screenshot()


def photograph_desktop(page: Page) -> bytes:
    page.set_viewport_size({"width": 1100, "height": 720})
    page.reload()
    expect(page.get_by_role("button", name="Bananas")).to_be_visible()
    picture = page.screenshot()
    page.set_viewport_size({"width": PHONE_WIDTH, "height": PHONE_HEIGHT})
    return picture


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Larder(Path(folder))
        server.start_demo()
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = join(browser, server.invite())
            (IMAGES / "desktop.png").write_bytes(photograph_desktop(page))
            phones = side_by_side(browser, photograph_phones(page, server.url))
            (IMAGES / "phones.png").write_bytes(phones)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
