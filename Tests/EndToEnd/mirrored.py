"""A household's recipes from both sides: the JSON API, and its folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from larder import Api, wait_until

RECIPES = "/api/v1/recipes"
SOUP = "# Soup\n\n- Leeks | 2 | \n\nChop.\n\nSimmer.\n\nServe.\n"


def add_photo(api: Api, picture: Any) -> str:
    return str(api.call("POST", "/api/v1/photos", picture)["id"])


def read_photo(api: Api, photo: str, size: str = "large") -> bytes:
    answer = api.request("GET", f"/api/v1/photos/{photo}?size={size}")
    assert (answer.status, answer.headers["Content-Type"]) == (200, "image/jpeg")
    return answer.body


@dataclass
class Book:
    api: Api
    folder: Path

    def add(self, text: str) -> str:
        return self.api.add_recipe(text)

    def edit(self, recipe: str, text: str) -> None:
        self.api.call("PUT", f"{RECIPES}/{recipe}", {"text": text})

    def delete(self, recipe: str) -> None:
        self.api.call("DELETE", f"{RECIPES}/{recipe}")

    def photo(self, photo: str, size: str = "large") -> bytes:
        return read_photo(self.api, photo, size)

    def recipe(self, recipe: str) -> Any:
        return self.api.call("GET", f"{RECIPES}/{recipe}")

    def recipes(self) -> list[Any]:
        return [self.recipe(each["id"]) for each in self.api.call("GET", RECIPES)["recipes"]]

    def files(self) -> dict[str, bytes] | None:
        """By their paths in the folder, without hidden ones. None if one moved meanwhile."""
        try:
            paths = [path.relative_to(self.folder) for path in self.folder.rglob("*")]
            shown = [path for path in paths if not str(path).startswith(".")]
            files = [path for path in shown if not (self.folder / path).is_dir()]
            return {str(path): (self.folder / path).read_bytes() for path in files}
        except FileNotFoundError:
            return None

    def await_files(self, wanted: dict[str, str | bytes]) -> None:
        files = {name: it.encode() if isinstance(it, str) else it for name, it in wanted.items()}
        try:
            wait_until(lambda: self.files() == files)
        except AssertionError:
            assert self.files() == files

    def await_texts(self, *wanted: str) -> None:
        def texts() -> list[str]:
            return sorted(recipe["text"] for recipe in self.recipes())

        try:
            wait_until(lambda: texts() == sorted(wanted))
        except AssertionError:
            assert texts() == sorted(wanted)
