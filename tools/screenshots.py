"""Writes docs/images/list.png from the real server: .venv/bin/python tools/screenshots.py

The executable is $LARDER, or else the debug build.
"""

import base64
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "Tests/EndToEnd"))

from larder import Larder  # noqa: E402

PICTURE = ROOT / "docs/images/list.png"
MOST_BYTES = 200_000
PAST_TRIPS = 12
TICKED = 3
WALK = [
    ("1 bunch kale", None),
    ("3 red onions", None),
    ("2 avocados", "ripe ones"),
    ("12 eggs", None),
    ("500 g yogurt", "plain, not vanilla"),
    ("2 l milk", None),
    ("300 g red lentils", None),
    ("olive oil", None),
]
FRAME = """
<body style="margin: 0; display: flex; gap: 28px; padding: 28px; background: #dcdcd4">
<style>img { width: 392px; border-radius: 36px }</style>
"""


def stock(server: Larder) -> None:
    """Leaves a household in the middle of a trip through a store that it knows well."""
    api = server.api(server.token())
    store = api.first_store()
    api.call("PATCH", f"/api/v1/stores/{store}", {"name": "Corner Market"})

    def add_all() -> list[str]:
        path = f"/api/v1/stores/{store}/list"
        answers = [api.call("POST", path, {"text": text, "note": note}) for text, note in WALK]
        return [answer["lines"][0]["id"] for answer in answers]

    for _ in range(PAST_TRIPS):
        for line in add_all():
            api.tick(store, line)
        api.finish(store)
    for line in add_all()[:TICKED]:
        api.tick(store, line)


def photograph(browser: Browser, link: str) -> list[bytes]:
    """The list on a phone, light and then dark."""
    page = browser.new_page(viewport={"width": 392, "height": 800}, device_scale_factor=1.25)
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill("Sam")
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("checkbox")).to_have_count(len(WALK))
    page.mouse.move(0, 0)
    light = page.screenshot(animations="disabled")
    page.emulate_media(color_scheme="dark")
    return [light, page.screenshot(animations="disabled")]


def side_by_side(browser: Browser, phones: list[bytes]) -> bytes:
    page = browser.new_page(viewport={"width": 868, "height": 856}, device_scale_factor=1.25)
    sources = (base64.b64encode(phone).decode() for phone in phones)
    page.set_content(FRAME + "".join(f'<img src="data:image/png;base64,{s}">' for s in sources))
    return page.screenshot()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Larder(Path(folder))
        server.start()
        try:
            stock(server)
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            picture = side_by_side(browser, photograph(browser, server.invite()))
        finally:
            server.stop()
    if len(picture) > MOST_BYTES:
        sys.exit(f"The picture would be {len(picture):,} bytes; keep it under {MOST_BYTES:,}.")
    PICTURE.write_bytes(picture)


if __name__ == "__main__":
    main()
