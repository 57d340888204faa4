"""Aims generated requests at things that exist, and keeps the server from calling anything but the
mocks."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from larder import Api, Larder
from pictures import BRICK, plain
from push_mock import Browser, MockPush
from site_mock import MockSite

CODE = "96385074"
RECIPE = "# Soup\n\n> Serves 2\n\n- Leeks | 2 |\n- Milk | 1 cup (240 ml) |\n\nSimmer for 5 min.\n"
# What these are sent is a file, which is stored or read and never followed.
UPLOADS = ("/api/v1/photos", "/api/v1/scans", "/api/v1/imports")
NUMBERS = itertools.count()


@dataclass
class Stage:
    server: Larder
    site: MockSite
    push: MockPush


class Subjects:
    """What one operation can name, under the names of its parameters. Each is made on first use."""

    def __init__(self, stage: Stage, api: Api, operation: str) -> None:
        self.stage, self.api, self.operation = stage, api, operation

    def call(self, method: str, path: str, body: Any = None) -> Any:
        return self.api.call(method, f"/api/v1/{path}", body)

    def made(self, path: str, body: Any) -> str:
        return str(self.call("POST", path, body)["id"])

    def new_line(self) -> str:
        body = {"text": f"Thing {next(NUMBERS)}", "asTyped": True}
        return str(self.call("POST", f"stores/{self.store}/list", body)["lines"][0]["id"])

    @cached_property
    def store(self) -> str:
        is_spent = self.operation == "removeStore"
        return self.other_store if is_spent else self.api.first_store()

    @cached_property
    def other_store(self) -> str:
        others = self.call("GET", "stores")["stores"][1:]
        return str(others[0]["id"]) if others else self.made("stores", {"name": "Market"})

    @cached_property
    def line(self) -> str:
        return self.new_line()

    @cached_property
    def item(self) -> str:
        return self.made("pantry", {"text": "2 l milk"})

    @cached_property
    def recipe(self) -> str:
        return self.made("recipes", {"text": RECIPE})

    @cached_property
    def meal(self) -> str:
        today = self.call("GET", "household/time-zone")["today"]
        for meal in self.call("GET", f"plan?from={today}&to={today}")["meals"]:
            self.call("DELETE", f"plan/{meal['id']}")
        return self.made("plan", {"date": today, "recipe": self.recipe})

    @cached_property
    def timer(self) -> str:
        for timer in self.call("GET", "timers")["timers"]:
            self.call("DELETE", f"timers/{timer['id']}")
        return self.made("timers", {"seconds": 600, "rounds": 2, "rest": 5})

    @cached_property
    def history(self) -> Any:
        self.call("POST", f"pantry/{self.item}/finish")
        self.made("pantry", {"text": "1 l milk"})
        self.call("POST", f"pantry/{self.item}/use", {"amount": "100 ml"})
        return self.call("GET", f"pantry/{self.item}/history")

    def code(self) -> str:
        self.call("PUT", f"barcodes/{CODE}", {"name": "Oats", "amount": "500 g"})
        return CODE

    def invite(self) -> str:
        return str(self.call("POST", "invites", {})["code"])

    def shop(self) -> None:
        """Leaves a trip, a price and some stock behind."""
        line = self.api.add(self.store, "2 l milk")[0]["id"]
        self.call("PUT", f"stores/{self.store}/list/{line}/price", {"minor": 9, "currency": "EUR"})
        self.api.tick(self.store, line)

    def parameter(self, name: str) -> str:
        makers: dict[str, Callable[[], Any]] = {
            "need": lambda: self.line,
            "category": lambda: "dairy",
            "code": self.code,
            "version": lambda: self.call("GET", f"recipes/{self.recipe}")["revision"],
            "photo": lambda: self.made("photos", plain(BRICK)),
            "device": lambda: self.made("tokens", {"name": "Spare"}),
            "import": lambda: self.api.request("POST", "/api/v1/imports", RECIPE.encode()).json[
                "id"
            ],
            "secret": lambda: self.call("POST", "plan/feed")["address"].split("/")[-2],
        }
        return str(makers[name]() if name in makers else getattr(self, name))

    def fields(self) -> dict[str, Callable[[], Any]]:
        """What stands in for the fields of a body that name something."""
        common: dict[str, Callable[[], Any]] = {
            "store": lambda: self.other_store,
            "sharesWith": lambda: self.other_store,
            "recipe": lambda: self.recipe,
            "after": self.new_line,
            "before": self.new_line,
            "into": lambda: self.made("pantry", {"text": "cream"}),
            "invite": self.invite,
            "leaveOut": lambda: [
                self.call("GET", f"recipes/{self.recipe}/stock")["ingredients"][1]["item"]
            ],
            "keys": lambda: Browser(self.stage.push).subscription["keys"],
        }
        undoing: dict[str, Callable[[], Any]] = {
            "movements": lambda: [self.history["movements"][0]["id"]],
            "batches": lambda: [self.history["batches"][0]["id"]],
        }
        if self.operation == "say":
            return {"store": lambda: "Groceries"}
        return common | (undoing if self.operation == "undoStock" else {})

    def prepare(self) -> None:
        """Gives the operation something to act on, or to answer with."""

        def listed_recipe() -> None:
            self.call("POST", f"stores/{self.store}/recipes/{self.recipe}")

        def planned_week() -> None:
            if not self.call("GET", "plan?from=2027-02-08")["meals"]:
                self.made("plan", {"date": "2027-02-09", "title": "Toast"})

        def housemate() -> None:
            # Refused for a minute after ten made-up invites. The member is then alone.
            self.stage.server.api().request(
                "POST", "/api/join", {"invite": self.invite(), "name": "Sam"}
            )

        steps: dict[str, Callable[[], Any]] = {
            "restoreLine": lambda: self.call("DELETE", f"stores/{self.store}/list/{self.line}"),
            "unlistIngredients getList": listed_recipe,
            "finishCooking addMissing getMissing listMeals getCalendar": lambda: self.meal,
            "takeOutIngredients listStock listItems getRoute": lambda: self.item,
            "listIdeas listRecipes": lambda: (self.item, self.recipe),
            "listTrips listMostBought listPrices getList": self.shop,
            "listTimers": lambda: self.timer,
            "listBarcodes": self.code,
            "getStockHistory": lambda: self.history,
            "repeatWeek": planned_week,
            "leave": housemate,
            "lookUpBarcode": lambda: self.call(
                "PATCH", "household/settings", {"barcodeLookup": True}
            ),
            "testPush": lambda: self.stage.push.subscribe(self.api),
        }
        for operations, step in steps.items():
            if self.operation in operations.split():
                step()

    def aim(self, case: Any) -> None:
        case.path_parameters = {name: self.parameter(name) for name in case.path_parameters or {}}
        if isinstance(case.body, dict):
            makers = self.fields()
            case.body = {
                name: makers[name]() if name in makers and value else value
                for name, value in case.body.items()
            }


def confine(case: Any, stage: Stage) -> None:
    """Every request goes through this last. A field that the server might fetch is pinned to a
    mock, and what is previewed loses the marks that the address of a photo would need."""
    is_previewed = case.path.startswith("/api/v1/previews")

    def confined(value: Any, name: str = "") -> Any:
        if name == "endpoint":
            return Browser(stage.push).endpoint
        if name in ("url", "address", "origin"):
            return f"{stage.site.url}/soup"
        if isinstance(value, dict):
            return {key: confined(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [confined(each) for each in value]
        if isinstance(value, str) and is_previewed:
            return value.translate(dict.fromkeys(b"/\\:"))
        return value

    case.query = confined(case.query) if isinstance(case.query, dict) else {}
    if case.path in UPLOADS:
        return
    # Generated bytes, which may stand for broken JSON, have no fields to pin.
    raw = getattr(case.body, "data", case.body)
    case.body = raw.translate(None, b"/\\:") if isinstance(raw, bytes) else confined(case.body)
