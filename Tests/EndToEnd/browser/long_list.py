"""A list of 200 lines, and what it takes to load it. The browser benchmark shares this."""

from dataclasses import dataclass

from larder import Api, Larder
from playwright.sync_api import BrowserContext, Page, Request

LINES = 200
AMOUNTS = ["", "2 ", "", "500 g ", "", "3 cans "]

# `usableAt` is when the first frame with the add box and every line has been painted.
WATCH_START = f"""
globalThis.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {{
  scheduler.postTask(() => done(performance.now()), {{priority: "user-blocking"}});
}}));
globalThis.usableAt = new Promise((done) => {{
  const observer = new MutationObserver(() => {{
    const lines = document.querySelectorAll("main [type=checkbox]").length;
    if (lines < {LINES} || !document.querySelector("textarea")) return;
    observer.disconnect();
    done(afterPaint());
  }});
  observer.observe(document, {{childList: true, subtree: true}});
}});"""


@dataclass
class Download:
    url: str
    size: int
    """On the wire, with the headers."""


@dataclass
class FirstLoad:
    """The app's files and the household's data, until the list is usable, and what comes later."""

    app: list[Download]
    data: list[Download]
    later: list[Download]


def size(downloads: list[Download]) -> int:
    return sum(download.size for download in downloads)


def fill(api: Api) -> None:
    """Brings the first store's list to `LINES` lines, of common things."""
    store = api.first_store()
    names = api.request("GET", "/lexicon.txt").body.decode().splitlines()
    texts = (AMOUNTS[index % len(AMOUNTS)] + name for index, name in enumerate(names))
    while missing := LINES - len(api.lines(store)):
        api.add(store, "\n".join(next(texts) for _ in range(missing)))


def open_list(page: Page, server: Larder) -> float:
    """Gives the milliseconds from the start of the navigation until the list is usable."""
    page.add_init_script(WATCH_START)
    page.goto(server.url, wait_until="commit")
    return float(page.evaluate("usableAt"))


def first_load(context: BrowserContext, server: Larder) -> FirstLoad:
    """Opens the list on a phone that is signed in and has nothing else stored."""
    context.add_cookies([{"name": "larder", "value": server.token(), "url": server.url}])
    finished: list[Request] = []
    context.on("requestfinished", lambda request: finished.append(request))
    page = context.new_page()
    usable = open_list(page, server) + page.evaluate("performance.timeOrigin")
    page.evaluate("navigator.serviceWorker.ready")
    load = FirstLoad([], [], [])
    for request in list(finished):
        if (response := request.response()) and response.from_service_worker:
            continue
        sizes = request.sizes()
        needed = load.data if "/api/" in request.url else load.app
        part = needed if request.timing["startTime"] < usable else load.later
        body = max(sizes["responseBodySize"], 0)
        part.append(Download(request.url, sizes["responseHeadersSize"] + body))
    return load
