"""Measures the list in Chromium: its first load, a tap, and a start with no network.

docs/speed.md has the method. Exits with 1 if a figure misses its target.
"""

import argparse
import math
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import long_list
from larder import Larder
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

SLOWDOWN = 4
MOST_KILOBYTES, MOST_TAP_MS, MOST_START_MS = 100, 50, 500
BETWEEN_TAPS_MS = 400
SETTLING_MS = 2000

# From the finger's lifting until the frame that shows the tick has been painted.
WATCH_TAPS = """() => {
  let lifted;
  globalThis.taps = [];
  addEventListener("pointerup", (event) => lifted = event.timeStamp, true);
  addEventListener("change", async () => taps.push(await afterPaint() - lifted), true);
}"""

# Scrolls to the line that is this share of the way down, and gives a point on its name.
AIM = """async (share) => {
  const titles = document.querySelectorAll("main .row .title");
  const title = titles[Math.floor(share * titles.length)];
  title.scrollIntoView({block: "center"});
  await afterPaint();
  await afterPaint();
  const {x, y, height} = title.getBoundingClientRect();
  return [x + 5, y + height / 2];
}"""

# As many checkboxes, with no script and no styles: what a tap costs the browser alone.
BARE_LINE = '<p class="row"><label><input type="checkbox"><span class="title">Milk</span></label>'
BARE_LIST = (
    f'<meta name="viewport" content="width=device-width"><main>{BARE_LINE * long_list.LINES}'
)

# The least time that a fixed piece of work takes.
WORK = """() => Math.min(...Array.from({length: 9}, () => {
  const start = performance.now();
  for (let count = 0; count < 2e4; count++) JSON.stringify([..."abcdefghijklmnopqrstuvwxyz"]);
  return performance.now() - start;
}))"""


@contextmanager
def phone(playwright: Playwright, profile: Path) -> Iterator[BrowserContext]:
    """A newly started browser."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"],
        viewport={"width": 390, "height": 800},
        has_touch=True,
        is_mobile=True,
    )
    try:
        yield context
    finally:
        context.close()


def slowed_page(context: BrowserContext) -> Page:
    page = context.pages[0]
    page.wait_for_timeout(SETTLING_MS)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def true_slowdown(context: BrowserContext) -> float:
    """DevTools slows a thread by interrupting it, which costs some machines extra."""
    page = context.pages[0]
    page.wait_for_timeout(SETTLING_MS)
    quick = float(page.evaluate(WORK))
    return float(slowed_page(context).evaluate(WORK)) / quick


def time_taps(page: Page, count: int) -> list[float]:
    """Taps lines all down the list, while each tick is synced."""
    page.wait_for_timeout(SETTLING_MS)
    page.evaluate(WATCH_TAPS)
    for tap in range(count):
        x, y = page.evaluate(AIM, tap / count)
        page.wait_for_timeout(BETWEEN_TAPS_MS / 2)
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(BETWEEN_TAPS_MS / 2)
    page.wait_for_timeout(SETTLING_MS)
    times: list[float] = page.evaluate("taps")
    assert len(times) == count, f"only {len(times)} of {count} taps ticked a line"
    return times


def report(name: str, figure: float, unit: str, target: int, detail: str) -> bool:
    print(f"{name:<14}{figure:6.1f} {unit}  (target {target})  {detail}", flush=True)
    return figure < target


def report_load(load: long_list.FirstLoad) -> bool:
    app, data, later = (long_list.size(part) / 1000 for part in (load.app, load.data, load.later))
    detail = f"{len(load.app)} requests; {data:.1f} KB of data; {later:.1f} KB afterwards"
    return report("first load", app, "KB", MOST_KILOBYTES, detail)


def slow_end(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def report_taps(times: list[float], bare: list[float]) -> bool:
    detail = (
        f"95th percentile of {len(times)}; median {statistics.median(times):.1f}; "
        f"bare checkboxes {slow_end(bare):.1f} and {statistics.median(bare):.1f}"
    )
    return report("tap to paint", slow_end(times), "ms", MOST_TAP_MS, detail)


def report_starts(starts: list[long_list.Start]) -> bool:
    times = [start.usable for start in starts]
    whole = statistics.median(start.whole for start in starts)
    idle = statistics.median(start.script for start in starts)
    detail = (
        f"median of {len(times)}; {min(times):.0f} to {max(times):.0f}; all lines {whole:.0f}; "
        f"the app's script begins at {idle:.0f}"
    )
    return report("offline start", statistics.median(times), "ms", MOST_START_MS, detail)


def measure(playwright: Playwright, folder: Path, taps: int, starts: int) -> Iterator[bool]:
    """Prints each figure, and yields whether it meets its target."""
    server, profile = Larder(folder), folder / "profile"
    with phone(playwright, folder / "blank") as context:
        print(f"CPU slowed {SLOWDOWN} times, which here comes to {true_slowdown(context):.1f}")
        page = context.pages[0]
        page.set_content(f"{BARE_LIST}<script>{long_list.AFTER_PAINT}</script>")
        bare = time_taps(page, taps)
    server.start_demo()
    try:
        long_list.fill(server.api(server.token()))
        with phone(playwright, profile) as context:
            yield report_load(long_list.first_load(context, server))
        # Another phone, since a tick can join two lines and leave the list too short to start.
        shutil.copytree(profile, folder / "shopper")
        with phone(playwright, folder / "shopper") as context:
            page = slowed_page(context)
            long_list.open_list(page, server)
            yield report_taps(time_taps(page, taps), bare)
    finally:
        server.stop()
    times = []
    for _ in range(starts):
        with phone(playwright, profile) as context:
            times.append(long_list.open_list(slowed_page(context), server))
    yield report_starts(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=100)
    parser.add_argument("--starts", type=int, default=9)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        met = list(measure(playwright, Path(folder), options.taps, options.starts))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
