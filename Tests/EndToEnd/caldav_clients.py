"""Real CalDAV clients, set up as their users would."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import caldav
from icalendar import Calendar
from larder import PATIENCE_SECONDS


class HomeAssistant:
    """The calls that Home Assistant's to-do integration makes on the caldav library."""

    def __init__(self, account: dict[str, str], token: str) -> None:
        self.client = caldav.DAVClient(
            account["address"], username=account["user"], password=token, timeout=PATIENCE_SECONDS
        )

    def lists(self) -> list[caldav.Calendar]:
        found = self.client.principal().calendars()
        return [each for each in found if "VTODO" in each.get_supported_components()]

    def connect(self) -> None:
        [self.list] = self.lists()

    def items(self) -> list[Any]:
        found = self.list.search(todo=True, include_completed=True)
        return [each.icalendar_component for each in found]

    def uid(self, name: str) -> str:
        [uid] = [each["UID"] for each in self.items() if name in each["SUMMARY"].lower()]
        return str(uid)

    def create(self, summary: str, **fields: Any) -> None:
        self.list.save_todo(summary=summary, status="NEEDS-ACTION", **fields)

    def load(self, name: str) -> caldav.Todo:
        return self.list.todo_by_uid(self.uid(name))

    def save(self, todo: caldav.Todo, **properties: str) -> None:
        todo.icalendar_component.update(properties)
        todo.save(no_create=True, obj_type="todo")

    def update(self, name: str, **properties: str) -> None:
        self.save(self.load(name), **properties)


class Terminal:
    """vdirsyncer keeps a folder of files in step with the server, and todoman edits them."""

    def __init__(self, folder: Path, url: str, token: str) -> None:
        self.folder = folder
        (folder / "lists").mkdir()
        (folder / "vdirsyncer.ini").write_text(f"""
[general]
status_path = "{folder}/status"
[pair shopping]
a = "here"
b = "larder"
collections = ["from b"]
conflict_resolution = "a wins"
metadata = ["displayname", "color"]
[storage here]
type = "filesystem"
path = "{folder}/lists"
fileext = ".ics"
[storage larder]
type = "caldav"
item_types = ["VTODO"]
url = "{url}"
username = "anyone"
password = "{token}"
""")
        (folder / "todoman.py").write_text(f"""
path = "{folder}/lists/*"
cache_path = "{folder}/todoman.sqlite"
default_list = "Groceries"
default_due = 0
""")

    def _run(self, tool: str, *arguments: str) -> str:
        settings = {
            "VDIRSYNCER_CONFIG": str(self.folder / "vdirsyncer.ini"),
            "TODOMAN_CONFIG": str(self.folder / "todoman.py"),
            "PYTHONUTF8": "1",
        }
        result = subprocess.run(
            [Path(sys.executable).with_name(tool), *arguments],
            # `discover` asks before it makes a list's folder.
            input="y\n",
            env=os.environ | settings,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=False,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout if tool == "todo" else result.stderr

    def connect(self) -> None:
        self._run("vdirsyncer", "discover")
        self._run("vdirsyncer", "metasync")

    def sync(self) -> list[str]:
        """What it says that it has copied or deleted."""
        said = self._run("vdirsyncer", "sync").splitlines()
        return [line for line in said if not line.startswith("Syncing ")]

    def todo(self, *arguments: str) -> str:
        return self._run("todo", *arguments)

    def ids(self) -> dict[str, str]:
        """Of todoman's open tasks, by summary."""
        listed = json.loads(self.todo("--porcelain", "list"))
        return {each["summary"]: str(each["id"]) for each in listed}

    def todos(self) -> list[Any]:
        paths = self.folder.glob("lists/*/*.ics")
        return [Calendar.from_ical(path.read_bytes()).walk("VTODO")[0] for path in paths]
