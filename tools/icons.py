"""Renders Web/icons/*.png from Web/icon.svg: .venv/bin/python tools/icons.py"""

import shutil
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

WEB = Path(__file__).resolve().parents[1] / "Web"

# The system cuts these to its own shape, so the colour must reach every edge.
FULL_BLEED = "rect { rx: 0 }"
# Android may keep no more than a circle of 80% of the width.
SAFE_ZONE = "path { scale: 0.85; transform-origin: center }"


@dataclass
class Icon:
    name: str
    pixels: int
    style: str = ""


ICONS = [
    Icon("192", 192),
    Icon("512", 512),
    Icon("apple-touch", 180, FULL_BLEED),
    Icon("maskable", 512, FULL_BLEED + SAFE_ZONE),
]


def render(browser: Browser, icon: Icon) -> None:
    page = browser.new_page(viewport={"width": icon.pixels, "height": icon.pixels})
    style = "body { margin: 0 } svg { display: block }" + icon.style
    page.set_content(f"<style>{style}</style>{(WEB / 'icon.svg').read_text()}")
    page.screenshot(path=WEB / "icons" / f"{icon.name}.png", omit_background=True)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for icon in ICONS:
            render(browser, icon)


if __name__ == "__main__":
    main()
