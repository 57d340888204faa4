"""The server's speed and memory at three sizes, in one table. Exits with 1 past a target."""

import argparse
import math
import resource
import sys
from dataclasses import dataclass
from pathlib import Path

import measures
from households import Size, folder_on_disk, member_of, populate
from larder import Larder
from measures import Figures
from shoppers import Program
from usage import megabytes

SMALL = Size("small", trips=10, recipes=20, households=65)
TEN_YEARS = Size("ten-years", trips=1000, recipes=2000, households=65)
CROWD = Size("crowd", trips=10, recipes=20, households=10_000, streams=2000)


@dataclass(frozen=True)
class Row:
    key: str
    label: str
    least: float = 0
    most: float = math.inf
    sizes: tuple[Size, ...] = (SMALL, TEN_YEARS, CROWD)
    """Those that the target is for."""

    @property
    def target(self) -> str:
        if self.least:
            return f"≥ {written(self.least)}"
        return f"≤ {written(self.most)}" if self.most < math.inf else ""

    def is_met(self, size: Size, figures: dict[Size, Figures]) -> bool:
        """After ten years a figure may be twice as bad as that of the same run's small size."""
        value = figures[size][self.key]
        if size not in self.sizes or not self.target:
            return True
        if size != TEN_YEARS:
            return self.least <= value <= self.most
        small = figures.get(SMALL, {}).get(self.key, self.least or self.most)
        return value >= small / 2 if self.least else value <= small * 2


ONE_FAMILY = (SMALL, TEN_YEARS)
ROWS = [
    Row("read", "read the list, ms of CPU", most=0.15),
    Row("read changed", "… the first time after a change"),
    Row("reads", "… a second, 32 clients"),
    Row("read share", "… as a share of the rate of `/healthz`", least=1 / 3),
    Row("add, API", "add through the API, ms of CPU", most=0.8),
    Row("tick, API", "tick through the API, ms of CPU", most=0.8),
    Row("add, sync", "add from a phone, ms of CPU", most=0.8),
    Row("tick, sync", "tick from a phone, ms of CPU", most=0.8),
    Row("finish, API", "finish and learn a trip, ms of CPU"),
    Row("writes", "writes a second, 64 households", least=2000),
    Row("quiet", "a tick to another phone, p99 in ms", most=20),
    Row("loaded", "… under those writes", most=80),
    Row("slow readers", "… beside slow readers", most=80),
    Row("import", "… beside an import", most=80),
    Row("import, worst", "… … at worst"),
    Row("backup", "… beside a backup", most=80),
    Row("backup, worst", "… … at worst"),
    Row("move, worst", "… at worst, as an export is read back"),
    Row("join", "that household joins another, ms"),
    Row("first page", "a new phone has its list, ms"),
    Row("all pages", "… and all the rest"),
    Row("start", "start to first answer, ms", most=100),
    Row("idle", "idle memory, MB", most=36, sizes=ONE_FAMILY),
    Row("idle, own", "… without what is mapped from files"),
    Row("used", "… after a phone's first trip"),
    Row("used, own", "… … without what is mapped from files"),
    Row("peak", "peak memory under load, MB", most=500, sizes=(CROWD,)),
]


def written(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def measure(server: Larder, size: Size) -> Figures:
    populate(server, size)
    server.start()
    try:
        Program(member_of(server, 1), measures.tastes(server))
        measures.settle(server)
        figures = measures.start(server) | measures.idle(server) | measures.new_phone(server)
        exported = measures.export(server)
        measures.everyone_reads(server, size.households)
        with measures.open_streams(server, size.streams):
            for step in [measures.one_client, measures.read_rate, measures.quiet, measures.loaded]:
                figures |= step(server)
            figures["peak"] = megabytes(server, "VmHWM")
            figures |= measures.beside_slow_readers(server) | measures.beside_an_import(server)
        figures |= measures.beside_a_backup(server) | measures.beside_a_move(server, exported)
        return figures | measures.joining(server)
    finally:
        server.stop()


def main() -> int:
    sizes = {size.name: size for size in (SMALL, TEN_YEARS, CROWD)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=sizes, default=list(sizes))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    figures: dict[Size, Figures] = {}
    for name in parser.parse_args().sizes:
        print(f"Measuring {name}…", file=sys.stderr)
        with folder_on_disk() as folder:
            figures[sizes[name]] = measure(Larder(Path(folder)), sizes[name])

    def print_row(label: str, cells: list[str]) -> None:
        print(f"| {label:38} | " + " | ".join(f"{cell:>14}" for cell in cells) + " |")

    print_row("", ["target", *(size.name for size in figures)])
    print_row("---", ["---:"] * (len(figures) + 1))
    for row in ROWS:
        cells = [
            ("" if row.is_met(size, figures) else "missed: ") + written(figures[size][row.key])
            for size in figures
        ]
        print_row(row.label, [row.target, *cells])
    return int(not all(row.is_met(size, figures) for row in ROWS for size in figures))


if __name__ == "__main__":
    sys.exit(main())
