"""Uses every door for half an hour. Exits with 1 unless memory and file descriptors end flat."""

import argparse
import itertools
import os
import secrets
import statistics
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from clients import Connection, listen, request
from cookbook import Cookbook
from dav import Dav, basic, todo
from households import FIRST_PLAIN, Size, folder_on_disk, lexicon, member_of, populate
from importing import paprika, paprika_entry, start_import
from larder import Larder, join
from pictures import plain
from shoppers import Phone, Program, Tastes
from site_mock import ALLOW_MOCK, MockSite
from usage import megabytes

SHOPPING, SAMPLE_SECONDS = 16, 5
MOST_GROWTH, MOST_NEW_FILES = 0.05, 5


class Habits:
    """One round each of what people and broken clients do."""

    def __init__(self, server: Larder, site: MockSite) -> None:
        self.server, self.site = server, site
        names = lexicon(server)[:300]
        apis = [member_of(server, FIRST_PLAIN + n) for n in range(SHOPPING + 1)]
        self.programs = itertools.cycle([Program(api, Tastes(names, 1)) for api in apis[1::2]])
        self.phones = itertools.cycle([Phone(api, Tastes(names, 2)) for api in apis[2::2]])
        self.api, self.tasks = member_of(server, 1), Dav(server.port, basic(apis[0].token or ""))
        self.cookbook = Cookbook(names)
        self.recipe = self.api.add_recipe(self.cookbook.recipe())

    def script(self) -> None:
        program = next(self.programs)
        with closing(Connection(self.server.port)) as connection:
            for step in [program.tick, program.finish, program.add]:
                connection.run(step())
                connection.exchange(program.reading)

    def phone(self) -> None:
        phone = next(self.phones)
        with closing(listen(phone.api)), closing(Connection(self.server.port)) as connection:
            for step in [phone.catch_up, phone.add, phone.tick, phone.finish]:
                connection.run(step())
        phone.api.call("GET", f"/api/v1/stores/{phone.store}/suggestions")

    def task_app(self) -> None:
        collection, uid = self.tasks.lists()[0], secrets.token_hex(8)
        assert self.tasks.put(f"{collection}{uid}.ics", todo(uid, "2 quinces")).status == 201
        assert self.tasks.query(collection).status == 207
        assert self.tasks.request("DELETE", f"{collection}{uid}.ics").status == 204

    def cook(self) -> None:
        api = self.api
        api.call("PUT", f"/api/v1/recipes/{self.recipe}", {"text": self.cookbook.recipe()})
        meal = api.call("POST", "/api/v1/plan", {"date": "2027-02-10", "title": "Soup"})
        api.call("DELETE", f"/api/v1/plan/{meal['id']}")
        for path in ["pantry", "ideas", "purchases"]:
            api.call("GET", f"/api/v1/{path}")

    def files(self) -> None:
        api, colour = self.api, (secrets.randbelow(8) * 32, 90, 60)
        photo = api.call("POST", "/api/v1/photos", plain(colour, 400, 300))["id"]
        assert api.request("GET", f"/api/v1/photos/{photo}").status == 200
        self.hang_up(request(api, "POST", "/api/v1/photos", "half a photo")[:-5])
        start_import(api, paprika(*(paprika_entry(f"Dish {n}") for n in range(5))))
        api.call("POST", f"/api/v1/previews?url={self.site.url}/soup")
        assert api.request("GET", "/api/v1/export").status == 200

    def guest(self) -> None:
        for path in ["/", "/app.js", "/later.js"]:
            assert self.server.api().request("GET", path).status == 200
        guest = join(self.api)
        guest.call("POST", "/api/sync", {"cursor": None})
        members = guest.call("GET", "/api/v1/household")["members"]
        own = next(each for member in members for each in member["devices"] if each["current"])
        guest.call("DELETE", f"/api/v1/devices/{own['id']}")

    def broken_client(self) -> None:
        assert self.api.request("POST", "/api/sync", b'{"cursor": [[[').status == 400
        assert self.api.request("POST", "/api/sync", b" " * 3_000_000).status == 413
        assert self.server.api().request("GET", "/api/v1/stores").status == 401
        self.hang_up(request(self.api, "POST", "/api/sync", {"cursor": None}))
        self.hang_up(request(self.api, "POST", "/api/sync", {"cursor": None})[:-5])

    def hang_up(self, after: bytes) -> None:
        with closing(Connection(self.server.port)) as connection:
            connection.socket.sendall(after)


class Sample(NamedTuple):
    megabytes: float
    files: float
    threads: float


def sample(server: Larder) -> Sample:
    assert server.process
    files, threads = (len(os.listdir(f"/proc/{server.process.pid}/{of}")) for of in ("fd", "task"))
    return Sample(megabytes(server, "VmRSS"), files, threads)


def soak(server: Larder, habits: Habits, minutes: float) -> list[Sample]:
    stop = threading.Event()

    def repeat(habit: Callable[[], None], pause: float) -> int:
        rounds = 0
        while not stop.wait(pause):
            habit()
            rounds += 1
        return rounds

    pauses: dict[Callable[[], None], float] = {
        habits.script: 0.5,
        habits.phone: 0.5,
        habits.task_app: 0.5,
        habits.broken_client: 1,
        habits.cook: 2,
        habits.guest: 5,
        habits.files: 10,
    }
    samples, end = [], time.monotonic() + minutes * 60
    with ThreadPoolExecutor(len(pauses)) as pool:
        runs = {each.__name__: pool.submit(repeat, each, pause) for each, pause in pauses.items()}
        try:
            while not wait(runs.values(), SAMPLE_SECONDS, FIRST_EXCEPTION).done:
                samples.append(sample(server))
                if time.monotonic() > end:
                    break
        finally:
            stop.set()
    print("rounds:", ", ".join(f"{name} {run.result():,}" for name, run in runs.items()))
    return samples


def is_flat(samples: list[Sample]) -> bool:
    """The last sixth against the third, by when the caches have filled."""
    length = len(samples) // 6
    sixths = [
        Sample(*map(statistics.median, zip(*samples[n * length :][:length], strict=True)))
        for n in range(6)
    ]
    for name, values in zip(Sample._fields, zip(*sixths, strict=True), strict=True):
        print(f"{name:10}", *(f"{value:6.1f}" for value in values))
    warm, last = sixths[2], sixths[-1]
    return (
        last.megabytes <= warm.megabytes * (1 + MOST_GROWTH)
        and last.files <= warm.files + MOST_NEW_FILES
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes = parser.parse_args().minutes
    with folder_on_disk() as folder, MockSite() as site:
        server = Larder(Path(folder))
        populate(server, Size("soak", trips=10, recipes=20, households=FIRST_PLAIN + SHOPPING))
        server.start(ALLOW_MOCK)
        try:
            return int(not is_flat(soak(server, Habits(server, site), minutes)))
        finally:
            server.stop()


if __name__ == "__main__":
    sys.exit(main())
