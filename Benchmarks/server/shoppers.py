"""What the benchmark's households do, through the JSON API and as phones."""

import itertools
import json
import random
import secrets
import time
from collections.abc import Iterable
from typing import Any

from clients import Script, request
from larder import Api

LINES, BASKET = 100, 30
AMOUNTS = ["", "", "", "2 ", "6 ", "500 g ", "1 1/2 cups ", "2 cans "]


class Tastes:
    """Draws on the lexicon's first 1,500 names, the earlier ones the most."""

    def __init__(self, lexicon: list[str], seed: int) -> None:
        self.dice = random.Random(seed)
        self.names = lexicon[:1500]
        self.weights = list(itertools.accumulate(1 / (n + 10) for n in range(len(self.names))))

    def texts(self, count: int, besides: Iterable[str] = ()) -> list[str]:
        taken = {name.lower() for name in besides}
        texts: list[str] = []
        while len(texts) < count:
            name = self.dice.choices(self.names, cum_weights=self.weights)[0].lower()
            if name not in taken:
                taken.add(name)
                texts.append(self.dice.choice(AMOUNTS) + name)
        return texts


class Program:
    """Shops through the JSON API. A round ticks 30 lines, finishes, and fills the list up again."""

    def __init__(self, api: Api, tastes: Tastes) -> None:
        self.api, self.tastes = api, tastes
        store = api.first_store()
        self.path = f"/api/v1/stores/{store}"
        self.reading = request(api, "GET", f"{self.path}/list")
        api.finish(store)
        self.lines = {line["id"]: line["name"] for line in api.lines(store)}
        if missing := self.missing():
            api.add(store, "\n".join(missing))
            self.lines = {line["id"]: line["name"] for line in api.lines(store)}

    def missing(self) -> list[str]:
        return self.tastes.texts(LINES - len(self.lines), self.lines.values())

    def add(self) -> Script:
        for text in self.missing():
            answer = yield request(self.api, "POST", f"{self.path}/list", {"text": text})
            self.lines |= {line["id"]: line["name"] for line in json.loads(answer)["lines"]}

    def tick(self, count: int = BASKET) -> Script:
        for line in list(self.lines)[:count]:
            del self.lines[line]
            yield request(self.api, "PUT", f"{self.path}/list/{line}/checked", {"checked": True})

    def finish(self) -> Script:
        yield request(self.api, "POST", f"{self.path}/finish")

    def forever(self) -> Script:
        # A first trip of any length, or all households would finish at the same moment.
        count = self.tastes.dice.randint(1, BASKET)
        while True:
            yield from self.tick(count)
            yield from self.finish()
            yield from self.add()
            count = BASKET


class Phone:
    """Shops through /api/sync, and keeps its rows as the web app does."""

    def __init__(self, api: Api, tastes: Tastes) -> None:
        self.api, self.tastes = api, tastes
        self.store = api.first_store()
        self.cursor: str | None = None
        self.has_more = True
        self.needs: dict[str, Any] = {}
        self.placed: set[str] = set()

    def sync(self, *changes: tuple[str, dict[str, Any]]) -> Script:
        outbox = [{"id": secrets.token_hex(10), "kind": k, "args": args} for k, args in changes]
        body = {"cursor": self.cursor, "changes": outbox, "timeZone": "Europe/Berlin"}
        answer = json.loads((yield request(self.api, "POST", "/api/sync", body)))
        assert all(result["status"] == "applied" for result in answer["results"]), answer["results"]
        self.cursor, self.has_more = answer["cursor"], answer["more"]
        for row in answer["rows"]:
            match row:
                case {"type": "need", "state": "needed" | "checked"}:
                    self.needs[row["id"]] = row
                case {"type": "need"}:
                    self.needs.pop(row["id"], None)
                case {"type": "place", "store": self.store}:
                    self.placed.add(row["item"])

    def catch_up(self) -> Script:
        yield from self.sync()
        while self.has_more:
            yield from self.sync()

    def in_state(self, state: str) -> list[Any]:
        return [need for need in self.needs.values() if need["state"] == state]

    def check(self, need: Any) -> Script:
        seen = [{"id": need["id"], "seen": need["stamp"]}]
        return self.sync(("check", {"store": self.store, "needs": seen, "at": time.time() * 1000}))

    def add(self) -> Script:
        names = [need["name"] for need in self.needs.values()]
        for text in self.tastes.texts(LINES - len(names), names):
            new = {"id": secrets.token_hex(10), "store": self.store, "text": text}
            yield from self.sync(("addItem", new))

    def tick(self) -> Script:
        for need in self.in_state("needed")[:BASKET]:
            yield from self.check(need)

    def finish(self) -> Script:
        ids = [need["id"] for need in self.in_state("checked")]
        yield from self.sync(("finishTrip", {"store": self.store, "ids": ids}))
        while self.has_more:
            yield from self.sync()
