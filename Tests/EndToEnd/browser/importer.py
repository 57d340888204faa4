"""The import screen on a person's phone."""

import gzip
import io
import json
import re
import zipfile
from collections.abc import Iterable

from phone import Phone
from playwright.sync_api import FilePayload, Locator, expect

COPY = """([plain, html]) => navigator.clipboard.write([new ClipboardItem({
  "text/plain": new Blob([plain], { type: "text/plain" }),
  "text/html": new Blob([html], { type: "text/html" }),
})])"""


def paprika(title: str) -> bytes:
    recipe = {"name": title, "ingredients": f"1 onion\n1 {title}", "directions": "Fry the onion."}
    return gzip.compress(json.dumps(recipe).encode())


def archive(name: str, recipes: Iterable[tuple[str, bytes]]) -> FilePayload:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as files:
        for title, content in recipes:
            files.writestr(f"{title}.paprikarecipe", content)
    return file(name, packed.getvalue())


def file(name: str, content: bytes) -> FilePayload:
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


class Importer:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.page = phone.page
        self.box = self.page.get_by_role("textbox", name="Address, page or text")

    def open(self) -> None:
        self.page.goto("/import")
        expect(self.box).to_be_visible()

    def read(self, typed: str) -> None:
        self.box.fill(typed)
        self.phone.press("Preview")

    def previews(self, title: str) -> None:
        expect(self.page.get_by_role("heading", name=title, level=2)).to_be_visible()

    def copy(self, plain: str, html: str) -> None:
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate(COPY, [plain, html])

    def choose(self, *files: FilePayload) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Choose files…").click()
        chooser.value.set_files(list(files))

    def card(self, name: str) -> Locator:
        return self.page.locator(".transfer").filter(has_text=name).first

    def save(self, label: str = "Save") -> None:
        self.phone.press(label)
        expect(self.page).to_have_url(re.compile(r"/recipe\?id="))
        expect(self.page.get_by_role("button", name="Recipe options")).to_be_visible()
