"""A list of 200 lines, and what it takes to load it. The browser benchmark shares this."""

from dataclasses import dataclass
from typing import NamedTuple

from larder import Api, Larder
from playwright.sync_api import BrowserContext, Page, Response

LINES = 200
SCREENFUL = 16
AMOUNTS = ["", "2 ", "", "500 g ", "", "3 cans "]

AFTER_PAINT = """
globalThis.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
  scheduler.postTask(() => done(performance.now()), {priority: "user-blocking"});
}));"""

# Logs the times of a `Start`.
WATCH_START = f"""{AFTER_PAINT}
const paintOf = (count) => new Promise((done) => new MutationObserver((_, observer) => {{
  const lines = document.querySelectorAll("main [type=checkbox]").length;
  if (lines < count || !document.querySelector("textarea")) return;
  observer.disconnect();
  done(afterPaint());
}}).observe(document, {{childList: true, subtree: true}}));
Promise.all([{SCREENFUL}, {LINES}].map(paintOf)).then((times) => {{
  console.log("painted", performance.getEntriesByType("navigation")[0].domInteractive, ...times);
}});"""


class Start(NamedTuple):
    """Milliseconds from the start of the navigation."""

    script: float
    """The page is parsed, so the app's script may run."""
    usable: float
    """The add box and a screenful of lines are painted."""
    whole: float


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


def open_list(page: Page, server: Larder) -> Start:
    page.add_init_script(WATCH_START)
    # Asking the page would have it load Playwright's own scripts meanwhile.
    with page.expect_console_message(lambda message: message.text.startswith("painted")) as log:
        page.goto(server.url, wait_until="commit")
    return Start(*map(float, log.value.text.split()[1:]))


def first_load(context: BrowserContext, server: Larder) -> FirstLoad:
    """Opens the list on a phone that is signed in and has nothing else stored."""
    context.add_cookies([{"name": "larder", "value": server.token(), "url": server.url}])
    responses: list[Response] = []
    context.on("response", lambda response: responses.append(response))
    page = context.new_page()
    usable = open_list(page, server).usable + page.evaluate("performance.timeOrigin")
    page.evaluate("navigator.serviceWorker.ready")
    load = FirstLoad([], [], [])
    for response in [each for each in responses if not each.from_service_worker]:
        needed = load.data if "/api/" in response.url else load.app
        part = needed if response.request.timing["startTime"] < usable else load.later
        part.append(Download(response.url, wire_size(response)))
    return load


def wire_size(response: Response) -> int:
    headers = response.all_headers()
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    body = int(headers.get("content-length", 0))
    return len(f"HTTP/1.1 {response.status} {response.status_text}\r\n{head}\r\n") + body
