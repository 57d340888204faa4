"""A person's phone, driven through the accessible names that the app promises."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playwright.sync_api import Locator, Page, expect

# Waits until an object store is empty, or else until it holds the text.
STORED = """async ([store, text]) => {
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open("larder"));
  const isReady = (all) => text ? JSON.stringify(all).includes(text) : all.length === 0;
  const deadline = Date.now() + 20000;
  while (!isReady(await result(database.transaction(store).objectStore(store).getAll()))) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for the ${store}`);
    await new Promise(requestAnimationFrame);
  }
  database.close();
}"""

# Waits until the app has fetched what its first paint did not need.
HAS_ALL_CODE = """() => new Promise((done, fail) => {
  const isLater = ({ name }) => name.includes("/later.js");
  new PerformanceObserver((list) => list.getEntries().some(isLater) && done())
    .observe({ type: "resource", buffered: true });
  setTimeout(() => fail(new Error("gave up waiting for the app's code")), 20000);
})"""


class Invite(NamedTuple):
    link: str
    code: str


class Phone:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.box = page.get_by_role("textbox", name="Add item")
        self.names = page.locator("main .row .title")
        self.sheet_names = page.get_by_role("dialog").locator(".row .title")
        self.options = page.get_by_role("listbox").get_by_role("option")

    def join(self, link: str, name: str) -> None:
        self.page.goto(link)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press("Join")
        expect(self.box).to_be_visible()

    def enter_code(self, code: str, name: str | None = None) -> None:
        """With the sheet for a code open. `name` is for a code that asks for one."""
        self.fill("Code", code)
        self.confirm("Join")
        if name:
            self.fill("Your name", name)
            self.confirm("Join")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def option(self, name: str) -> None:
        self.press("List options")
        self.page.get_by_role("menuitem", name=name).click()

    def open_household(self) -> None:
        self.option("Household")

    def invite(self, command: str = "Invite someone") -> Invite:
        """From the list, and back to it."""
        self.open_household()
        self.press(command)
        sheet = self.page.get_by_role("dialog")
        link = sheet.get_by_role("textbox", name="Link").input_value()
        code = sheet.locator("code").inner_text()
        self.press("Done")
        self.press("Back")
        return Invite(link, code)

    def confirm(self, name: str) -> None:
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def press(self, name: str) -> None:
        self.page.get_by_role("button", name=name, exact=True).click()

    def fill(self, label: str, text: str) -> None:
        self.page.get_by_role("dialog").get_by_label(label).fill(text)

    def line(self, name: str) -> Locator:
        return self.page.get_by_role("checkbox", name=re.compile(rf"^{re.escape(name)}(\s|$)"))

    def row(self, name: str) -> Locator:
        return self.page.get_by_role("listitem").filter(has=self.line(name))

    def add(self, *items: str) -> None:
        self.box.fill("\n".join(items))
        self.box.press("Enter")

    def paste(self, text: str) -> None:
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.box.focus()
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.box.press("ControlOrMeta+V")

    def tick(self, names: Iterable[str]) -> None:
        for name in names:
            self.line(name).check()

    def shop(self, walk: Sequence[str]) -> None:
        """Teaches the store one trip."""
        self.add(*sorted(walk))
        self.wait_until_sent()
        self.tick(walk)
        self.press("Done shopping")
        self.wait_until_sent()

    def choose(self, line: str, action: str) -> None:
        self.press(f"Options for {line}")
        self.page.get_by_role("menuitem", name=action).click()

    def store_menu(self, entry: str) -> None:
        self.page.get_by_role("heading", level=1).get_by_role("button").click()
        self.page.get_by_role("menu").get_by_text(entry).click()

    def centre(self, name: str) -> tuple[float, float]:
        box = self.row(name).bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag_above(self, name: str, other: str) -> None:
        self.row(name).hover()
        x, y = self.centre(other)
        self.page.mouse.down()
        self.page.mouse.move(x, y - 15, steps=4)
        self.page.mouse.up()

    def set_offline(self, offline: bool) -> None:
        if offline and self.box.is_visible():
            self.page.evaluate(HAS_ALL_CODE)
        self.page.context.set_offline(offline)

    def wait_until_sent(self) -> None:
        self.page.evaluate(STORED, ["outbox", None])

    def wait_until_received(self, text: str) -> None:
        self.page.evaluate(STORED, ["rows", text])

    def shows(self, names: Sequence[str]) -> None:
        expect(self.names).to_have_text(list(names))

    def says(self, text: str) -> None:
        expect(self.page.get_by_text(text)).to_be_visible()
