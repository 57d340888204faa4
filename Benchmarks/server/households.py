"""Fills a data folder: one household with a history, and any number of plain ones beside it."""

import hashlib
import secrets
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

from clients import Connection
from cookbook import Cookbook
from larder import ROOT, Api, Larder, wait_until
from shoppers import BASKET, Phone, Tastes

DAYS_BETWEEN_TRIPS = 3.65
FIRST_PLAIN = 2


@dataclass(frozen=True)
class Size:
    name: str
    trips: int
    recipes: int
    households: int
    streams: int = 0


def folder_on_disk() -> TemporaryDirectory[str]:
    """Not in /tmp, which may be memory, where a sync costs nothing."""
    (ROOT / ".build").mkdir(exist_ok=True)
    return TemporaryDirectory(dir=ROOT / ".build")


def lexicon(server: Larder) -> list[str]:
    return server.api().request("GET", "/lexicon.txt").body.decode().splitlines()


def member_of(server: Larder, household: int, device: int = 0) -> Api:
    return server.api(f"household-{household}-device-{device}")


def populate(server: Larder, size: Size) -> None:
    """Leaves the server stopped."""
    api = server.api(server.token())
    server.start()
    names = lexicon(server)
    live_through(server, api, size, names)
    plain = server.api(server.token("--new-household"))
    plain.add(plain.first_store(), "\n".join(Tastes(names, 0).texts(BASKET)))
    server.stop()
    with closing(sqlite3.connect(server.data / "larder.sqlite")) as database, database:
        multiply(database, size.households)


def live_through(server: Larder, api: Api, size: Size, names: list[str]) -> None:
    phone, cookbook = Phone(api, Tastes(names, 1)), Cookbook(names)
    connection = Connection(api.port)
    for trip in range(size.trips):
        at = time.time() - (size.trips - trip) * DAYS_BETWEEN_TRIPS * 86_400
        shop(phone, connection, at * 1000)
        recipes = [
            (
                "saveRecipe",
                {"id": secrets.token_hex(10), "text": cookbook.recipe(), "at": at * 1000},
            )
            for _ in range(size.recipes // size.trips)
        ]
        connection.run(phone.sync(*recipes))
    let_stock_lapse(server)
    wait_until(lambda: count(server, "recipe_file WHERE written IS NOT NULL") == size.recipes)


def shop(phone: Phone, connection: Connection, at: float) -> None:
    """A trip of 30 purchases, roughly in the alphabet's order, with a price on every third."""
    here = {"store": phone.store}
    new = [{"id": secrets.token_hex(10), "text": text} for text in phone.tastes.texts(BASKET)]
    connection.run(phone.sync(*(("addItem", here | need) for need in new)))
    changes: list[tuple[str, dict[str, Any]]] = []
    for step, need in enumerate(sorted(phone.needs.values(), key=lambda need: need["name"][0])):
        then = here | {"at": at + step * 40_000}
        changes.append(("check", then | {"needs": [{"id": need["id"], "seen": need["stamp"]}]}))
        if step % 3 == 0:
            price = {"needs": [need["id"]], "minor": 99 + step * 10, "currency": "EUR"}
            changes.append(("setPrice", then | price))
    connection.run(phone.sync(*changes))
    connection.run(phone.finish())


def let_stock_lapse(server: Larder) -> None:
    """Backdates the pantry, which lets go of 500 items every minute, and at a start."""
    server.stop()
    with closing(sqlite3.connect(server.data / "larder.sqlite")) as database, database:
        database.execute("UPDATE batch SET lapses_at = lapses_at - unixepoch() * 1000 + at")
    server.start()
    due = f"batch WHERE state = 'stocked' AND lapses_at < {time.time() * 1000}"
    while left := count(server, f"(SELECT DISTINCT item FROM {due})"):
        server.restart()
        wait_until(
            lambda: count(server, f"(SELECT DISTINCT item FROM {due})") <= max(0, left - 500)
        )


def count(server: Larder, rows: str) -> int:
    with closing(sqlite3.connect(server.data / "larder.sqlite")) as database:
        return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def multiply(database: sqlite3.Connection, households: int) -> None:
    """Copies the plain household's rows, and gives every household two devices."""
    copies = range(FIRST_PLAIN + 1, households + 1)
    database.executemany("INSERT INTO household VALUES (?, 0)", [(n,) for n in copies])
    tables = database.execute(
        """SELECT t.name, group_concat(c.name) FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name != 'device' GROUP BY t.name"""
    )
    for table, columns in tables.fetchall():
        if columns.startswith("household,"):
            database.execute(
                f"""INSERT INTO {table} ({columns})
                SELECT copy, {columns.removeprefix("household,")}
                FROM (SELECT id AS copy FROM household WHERE id > {FIRST_PLAIN})
                CROSS JOIN (SELECT * FROM {table} WHERE household = {FIRST_PLAIN})"""
            )
    for household in range(1, households + 1):
        for device in range(2):
            token = f"household-{household}-device-{device}"
            database.execute(
                """INSERT INTO device SELECT ?, ?, ?, member, 'browser', name, created_at, seen_at
                FROM device WHERE household = ? LIMIT 1""",
                (
                    token,
                    hashlib.sha256(token.encode()).digest(),
                    household,
                    min(household, FIRST_PLAIN),
                ),
            )
