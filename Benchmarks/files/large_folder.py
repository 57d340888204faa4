"""The recipe folder at scale: starting, an edit's way in, and an idle server's share of a core."""

import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from larder import Larder
from mirrored import SOUP
from usage import cpu_seconds, megabytes

RECIPES, HOUSEHOLDS, IDLE_SECONDS = 5000, 5000, 60


def seconds_until(condition: Callable[[], bool]) -> float:
    start = time.monotonic()
    while not condition():
        assert time.monotonic() < start + 900, "it never happened"
        time.sleep(0.1)
    return time.monotonic() - start


def restart(server: Larder) -> float:
    server.stop()
    start = time.monotonic()
    server.start()
    assert server.api().request("GET", "/healthz").status == 200
    return time.monotonic() - start


def measure(server: Larder, database: sqlite3.Connection) -> None:
    def count(rows: str) -> int:
        return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

    print(f"start with no recipes: {restart(server) * 1000:.0f} ms")
    folder = server.data / "recipes/1"
    seconds_until(folder.exists)
    for number in range(RECIPES):
        (folder / f"Soup {number}.recipe").write_text(SOUP.replace("Soup", f"Soup {number}"))
    taken = seconds_until(lambda: count("recipe_file WHERE written IS NOT NULL") == RECIPES)
    print(f"{RECIPES} dropped files taken in: {taken:.0f} s")
    (folder / "Soup 1.recipe").write_text("# Soup 1\n\nStir.\n")
    print(f"an edit among them: {seconds_until(lambda: count('recipe_version') == 1):.1f} s")

    with database:
        database.executemany(
            "INSERT INTO household (created_at) VALUES (0)", [()] * (HOUSEHOLDS - 1)
        )
    print(f"start with them and {HOUSEHOLDS} households: {restart(server) * 1000:.0f} ms")
    seconds_until((server.data / f"recipes/{HOUSEHOLDS}").exists)
    seconds_until(lambda: any(server.data.glob("backups/daily-*")))
    before = cpu_seconds(server)
    time.sleep(IDLE_SECONDS)
    share = (cpu_seconds(server) - before) / IDLE_SECONDS
    print(f"idle: {share:.2%} of a core, {megabytes(server, 'VmRSS'):.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Larder(Path(folder))
        server.start()
        try:
            with closing(sqlite3.connect(server.data / "larder.sqlite")) as database:
                measure(server, database)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
