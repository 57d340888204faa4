"""Imports recipes with photos while a list is in use. Exits with 1 past the target."""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from importing import paprika_entry, start_import, write_paprika
from larder import Api, Larder
from pictures import png, vips
from usage import cpu_seconds, megabytes

MOST_MEGABYTES = 200
FOODS = ["leeks", "carrots", "lentils", "rice", "onions", "tomatoes", "beans", "peas", "mushrooms"]


def photo(width: int) -> bytes:
    """Grain, enlarged until it packs about as a photo does."""
    grain = png([[tuple(os.urandom(3)) for _ in range(160)] for _ in range(120)])
    return vips("resize", grain, "jpg[Q=80,strip]", str(width / 160))


def tinted(jpeg: bytes, number: int) -> bytes:
    """Another picture for each number, made by changing the steps of its quantisation table."""
    table = jpeg.index(b"\xff\xdb") + 5
    steps = bytes(4 + 3 * (number >> shift & 7) for shift in range(0, 15, 3))
    return jpeg[:table] + steps + jpeg[table + len(steps) :]


def entries(count: int, jpeg: bytes) -> Iterator[bytes]:
    for number in range(count):
        yield paprika_entry(
            f"Dish {number}",
            tinted(jpeg, number),
            ingredients="\n".join(f"{100 + number} g {food}, chopped" for food in FOODS),
            directions="\n".join(f"Add the {food}, and simmer for 5 minutes." for food in FOODS),
            source_url=f"https://recipes.test/dish/{number}",
        )


def shop_until_done(api: Api, report: str) -> list[float]:
    """The milliseconds of each request: ten times a second, a tick or its undoing, and the list."""
    store = api.first_store()
    line = api.add(store, "\n".join(FOODS))[0]["id"]
    times: list[float] = []
    while api.call("GET", report + "?from=999999")["state"] == "running":
        start = time.monotonic()
        api.tick(store, line, checked=len(times) % 4 == 0)
        ticked = time.monotonic()
        api.lines(store)
        times += [(ticked - start) * 1000, (time.monotonic() - ticked) * 1000]
        time.sleep(0.1)
    return times


def measure(server: Larder, archive: Path, count: int) -> bool:
    api = server.api(server.token())
    for label, outcome in [("the import", "imported"), ("importing it again", "duplicate")]:
        start, cpu = time.monotonic(), cpu_seconds(server)
        with archive.open("rb") as file:
            report = start_import(api, file)
        times = shop_until_done(api, report)
        seconds, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
        found = api.call("GET", report)["entries"]
        assert [(e["outcome"], e["warnings"]) for e in found] == [(outcome, [])] * count, found[-3:]
        print(f"{label} took {seconds:.1f} s, and {cpu:.1f} s of the server's own CPU time")
        for name, some in [("a tick", times[::2]), ("the list", times[1::2])] if times else []:
            median, worst = statistics.median(some), max(some)
            print(f"  {name}: median {median:.1f} ms, worst {worst:.0f} ms, of {len(some)}")
    assert len(list(server.data.glob("photos/*/*/large.jpeg"))) == count, "photos were alike"
    peak = megabytes(server, "VmHWM")
    print(f"the server's peak was {peak:.0f} MB (target: {MOST_MEGABYTES})")
    return peak < MOST_MEGABYTES


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recipes", type=int, default=2000)
    parser.add_argument("--width", type=int, default=1024, help="of each photo, in pixels")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "recipes.paprikarecipes")
        with archive.open("wb") as file:
            write_paprika(file, entries(options.recipes, photo(options.width)))
        print(f"{options.recipes} recipes in an archive of {archive.stat().st_size / 1e6:.0f} MB")
        server = Larder(Path(folder))
        server.start()
        try:
            return int(not measure(server, archive, options.recipes))
        finally:
            server.stop()


if __name__ == "__main__":
    sys.exit(main())
