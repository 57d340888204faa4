"""Measures a book of 5,000 recipes in Chromium: search, opening it, and the list's start beside it.

docs/search.md has the method. Exits with 1 if a figure misses its target.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import long_list
from cookbook import Cookbook
from larder import Api, Larder
from main import SETTLING_MS, phone, report, slow_end, slowed_page
from playwright.sync_api import Page, Playwright, sync_playwright

MOST_SEARCH_MS = 20
BETWEEN_KEYS_MS = 120
QUERIES = ["chicken", "the and", "смет", "jalapeno", "creme fraiche tart", "#quick onion", "zzyzx"]

UNTIL_STORED = """async (count) => {
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open("larder"));
  const recipes = IDBKeyRange.bound(["recipe"], ["recipe", []]);
  const deadline = Date.now() + 900_000;
  while (await result(database.transaction("rows").objectStore("rows").count(recipes)) < count) {
    if (Date.now() > deadline) throw new Error("gave up waiting for the recipes");
    await new Promise((done) => setTimeout(done, 500));
  }
  database.close();
}"""

# Clicks the tab, and searches as soon as the book has been painted.
OPEN_BOOK = """async (typed) => {
  const start = performance.now();
  const read = new Promise((done) => new PerformanceObserver((list) => {
    for (const mark of list.getEntriesByName("recipes read")) done(mark.startTime);
  }).observe({type: "mark"}));
  const shown = new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(".book .row")) return;
    observer.disconnect();
    done(afterPaint());
  }).observe(document, {childList: true, subtree: true}));
  document.querySelector(".tabs [href='/recipes']").click();
  const painted = await shown;
  const box = document.querySelector("[type=search]");
  box.value = typed;
  box.dispatchEvent(new Event("input"));
  const [{duration}] = performance.getEntriesByName("search");
  const answered = await afterPaint();
  return [painted - start, duration, answered - painted, await read - start];
}"""

WATCH_KEYS = """() => {
  globalThis.keys = [];
  addEventListener("input", async ({timeStamp}) => {
    const [{duration}] = performance.getEntriesByName("search");
    keys.push([duration, await afterPaint() - timeStamp]);
  });
}"""


def write_recipes(api: Api, count: int) -> None:
    cookbook = Cookbook(api.request("GET", "/lexicon.txt").body.decode().splitlines())
    texts = [cookbook.recipe() for _ in range(count)]
    changes = [
        {"id": f"save{n}", "kind": "saveRecipe", "args": {"id": f"r{n}", "text": text, "at": n}}
        for n, text in enumerate(texts)
    ]
    cursor = None
    for start in range(0, count, 50):
        body = {"cursor": cursor, "changes": changes[start : start + 50]}
        answer = api.call("POST", "/api/sync", body)
        assert all(result["status"] == "applied" for result in answer["results"]), answer["results"]
        cursor = answer["cursor"]
    size = statistics.mean(len(text.encode()) for text in texts)
    print(f"{count} recipes of {size:.0f} bytes on average", flush=True)


def download(playwright: Playwright, profile: Path, server: Larder, recipes: int) -> None:
    """Brings a phone up to date, and lets its storage settle."""
    with phone(playwright, profile) as context:
        context.add_cookies([{"name": "larder", "value": server.token(), "url": server.url}])
        page = context.pages[0]
        long_list.open_list(page, server)
        page.evaluate("navigator.serviceWorker.ready")
        page.evaluate(UNTIL_STORED, recipes)
        page.wait_for_timeout(SETTLING_MS)


def time_keys(page: Page) -> list[list[float]]:
    box = page.get_by_role("searchbox")
    box.fill("")
    page.evaluate(WATCH_KEYS)
    for query in QUERIES:
        box.select_text()
        for letter in query:
            page.keyboard.insert_text(letter)
            page.wait_for_timeout(BETWEEN_KEYS_MS)
    times: list[list[float]] = page.evaluate("keys")
    return times


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f}; {min(times):.1f} to {max(times):.1f}"


def note(name: str, times: list[float]) -> None:
    print(f"  {name:<34}{spread(times)} ms", flush=True)


def measure_book(playwright: Playwright, profile: Path, server: Larder, slowed: bool) -> bool:
    openings, keys = [], []
    for _ in range(3):
        with phone(playwright, profile) as context:
            page = slowed_page(context) if slowed else context.pages[0]
            long_list.open_list(page, server)
            page.wait_for_timeout(SETTLING_MS)
            openings.append(page.evaluate(OPEN_BOOK, QUERIES[0]))
            keys += time_keys(page)
    opened, first, first_painted, read = map(list, zip(*openings, strict=True))
    alone, painted = map(list, zip(*keys, strict=True))
    print("CPU slowed" if slowed else "CPU at full speed")
    detail = f"95th percentile of {len(alone)} keys; {spread(alone)}"
    met = report("  search", slow_end(alone), "ms", MOST_SEARCH_MS, detail)
    note(f"key to paint (95th: {slow_end(painted):.1f})", painted)
    note("opening the book", opened)
    note("until all words can be found", read)
    note("first search", first)
    note("first search to paint", first_painted)
    return met


def measure_starts(
    playwright: Playwright, profiles: list[Path], server: Larder, count: int
) -> bool:
    """Takes turns, so that a change in the machine's load falls on both."""
    without: list[float] = []
    beside: list[float] = []
    for turn in range(count):
        for profile, times in list(zip(profiles, (without, beside), strict=True))[:: (-1) ** turn]:
            with phone(playwright, profile) as context:
                times.append(long_list.open_list(slowed_page(context), server).usable)
    print("The list's offline start, CPU slowed")
    note("without recipes", without)
    note("with recipes", beside)
    return statistics.median(beside) <= statistics.quantiles(without, n=4)[2]


def measure(playwright: Playwright, folder: Path, recipes: int, starts: int) -> Iterator[bool]:
    server, bare, full = Larder(folder), folder / "bare", folder / "full"
    server.start()
    try:
        api = server.api(server.token())
        long_list.fill(api)
        download(playwright, bare, server, 0)
        shutil.copytree(bare, full)
        write_recipes(api, recipes)
        download(playwright, full, server, recipes)
    finally:
        server.stop()
    yield measure_starts(playwright, [bare, full], server, starts)
    yield measure_book(playwright, full, server, slowed=False)
    measure_book(playwright, full, server, slowed=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recipes", type=int, default=5000)
    parser.add_argument("--starts", type=int, default=9)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        met = list(measure(playwright, Path(folder), options.recipes, options.starts))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
