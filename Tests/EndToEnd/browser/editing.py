"""The recipe editor on a person's phone."""

import re
from collections.abc import Sequence

from phone import Phone
from playwright.sync_api import Locator, expect

ROWS = """async () => {
  const body = JSON.stringify({ cursor: null, changes: [] });
  const headers = { "Content-Type": "application/json" };
  return (await (await fetch("/api/sync", { method: "POST", headers, body })).json()).rows;
}"""


class Editor:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.page = phone.page
        self.title = self.box("Title")
        self.rows = self.page.locator("main .row")

    def box(self, name: str) -> Locator:
        return self.page.get_by_role("textbox", name=name, exact=True)

    def on_server(self) -> list[str]:
        """The texts of the recipes that are not deleted."""
        self.phone.wait_until_sent()
        recipes = [row for row in self.page.evaluate(ROWS) if row["type"] == "recipe"]
        return sorted(recipe["text"] for recipe in recipes if recipe["state"] == "kept")

    def open(self, recipe: str | None = None) -> None:
        self.page.goto(f"/edit-recipe?id={recipe}" if recipe else "/edit-recipe")
        expect(self.page.get_by_role("button", name="Save")).to_be_visible()

    def choose(self, row: str, entry: str) -> None:
        self.phone.press(f"Options for {row}")
        self.page.get_by_role("menu").get_by_text(entry, exact=True).click()

    def paste(self, text: str) -> None:
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+V")

    def shows(self, rows: Sequence[str]) -> None:
        """Each as its kind and first words."""
        expect(self.rows).to_have_count(len(rows))
        for index, row in enumerate(rows):
            menu = self.rows.nth(index).get_by_role("button").first
            expect(menu).to_have_accessible_name(f"Options for {row}")

    def has_markdown(self, text: str) -> None:
        self.phone.press("Markdown")
        expect(self.box("Markdown")).to_have_value(text)
        self.phone.press("Rows")

    def save(self) -> None:
        self.phone.press("Save")
        expect(self.page).to_have_url(re.compile(r"/recipe\?id="))
        expect(self.page.get_by_role("button", name="Recipe options")).to_be_visible()
