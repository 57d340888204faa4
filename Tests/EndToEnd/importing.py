"""Paprika archives made to order, and imports through the JSON API."""

import base64
import gzip
import io
import json
import zipfile
from collections.abc import Iterable
from typing import IO, Any
from urllib.parse import urlencode

from larder import Api, wait_until

INGREDIENTS = "2 leeks\n1 tbsp butter\n1 l stock"
DIRECTIONS = "Fry the leeks in the butter.\nAdd the stock, and simmer for 20 minutes."


def paprika_entry(name: str, photo: bytes | None = None, **fields: Any) -> bytes:
    recipe = {"uid": name, "name": name, "ingredients": INGREDIENTS, "directions": DIRECTIONS}
    picture = {"photo_data": base64.b64encode(photo).decode()} if photo else {}
    return gzip.compress(json.dumps(recipe | picture | fields).encode(), 1)


def write_paprika(file: IO[bytes], entries: Iterable[bytes]) -> None:
    with zipfile.ZipFile(file, "w") as archive:
        for number, entry in enumerate(entries, 1):
            archive.writestr(f"Recipe {number}.paprikarecipe", entry)


def paprika(*entries: bytes) -> bytes:
    file = io.BytesIO()
    write_paprika(file, entries)
    return file.getvalue()


def zipped(files: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def start_import(api: Api, file: bytes | IO[bytes], name: str = "export.zip", **query: str) -> str:
    """The path of its report."""
    answer = api.request("POST", "/api/v1/imports?" + urlencode({"name": name} | query), file)
    assert answer.status == 202, answer.body
    return f"/api/v1/imports/{answer.json['id']}"


def await_report(api: Api, path: str) -> Any:
    wait_until(lambda: api.call("GET", path)["state"] != "running")
    return api.call("GET", path)


def import_file(api: Api, file: bytes, name: str = "export.zip", **query: str) -> Any:
    """The entries of an import that must run to its end."""
    report = await_report(api, start_import(api, file, name, **query))
    assert report["state"] == "done", report
    return report["entries"]
