"""Each way in which a running server is measured."""

import multiprocessing
import os
import re
import shutil
import socket
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from clients import Connection, Script, drive, listen, request
from cookbook import Cookbook
from households import FIRST_PLAIN, lexicon, member_of
from importing import start_import, zipped
from larder import EXECUTABLE, Larder
from shoppers import LINES, Phone, Program, Tastes
from usage import cpu_seconds, megabytes

Figures = dict[str, float]
CLIENTS, LOAD_SECONDS = 64, 20


def tastes(server: Larder) -> Tastes:
    return Tastes(lexicon(server), 2)


def has_backed_up(server: Larder) -> bool:
    return any(server.data.glob("backups/daily-*"))


def settle(server: Larder) -> None:
    """Waits for the work that follows a start: the daily backup, and a look at every folder."""
    for _ in range(600):
        before = cpu_seconds(server)
        time.sleep(1)
        if has_backed_up(server) and cpu_seconds(server) - before < 0.01:
            return
    raise TimeoutError("the server never came to rest")


def start(server: Larder) -> Figures:
    """Until a list has been read, which takes more than /healthz does."""
    api = member_of(server, 1)
    reading = request(api, "GET", f"/api/v1/stores/{api.first_store()}/list")
    command = [EXECUTABLE, "serve", f"--data={server.data}", f"--listen=127.0.0.1:{server.port}"]
    server.stop()
    times = []
    for _ in range(11):
        began = time.monotonic()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            while run.poll() is None:
                with suppress(ConnectionRefusedError), closing(Connection(api.port)) as connection:
                    connection.exchange(reading)
                    times.append((time.monotonic() - began) * 1000)
                    break
                time.sleep(0.001)
            run.terminate()
    server.start()
    return {"start": statistics.median(times)}


def forget_executable() -> None:
    """As after a boot. A file that was just written is cached, and so mapped, in large pieces."""
    with open(EXECUTABLE, "rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def idle(server: Larder) -> Figures:
    """At rest after a start, and again after a new phone has fetched the app and shopped."""
    server.stop()
    forget_executable()
    server.start()
    settle(server)
    started = {"idle": megabytes(server, "VmRSS"), "idle, own": megabytes(server, "RssAnon")}
    assert server.api().request("GET", "/app.js").status == 200
    phone = Phone(member_of(server, 1), tastes(server))
    with closing(Connection(server.port)) as connection:
        for step in [phone.catch_up, phone.tick, phone.finish, phone.add]:
            connection.run(step())
    time.sleep(12)
    return started | {"used": megabytes(server, "VmRSS"), "used, own": megabytes(server, "RssAnon")}


def new_phone(server: Larder) -> Figures:
    phone = Phone(member_of(server, 1), tastes(server))
    with closing(Connection(server.port)) as connection:
        began = time.monotonic()
        connection.run(phone.sync())
        usable = time.monotonic()
        placed = [need for need in phone.needs.values() if need["item"] in phone.placed]
        connection.run(phone.catch_up())
    assert len(placed) == len(phone.needs) >= LINES, "the first answer lacked some of the list"
    return {"first page": (usable - began) * 1000, "all pages": (time.monotonic() - began) * 1000}


def one_client(server: Larder) -> Figures:
    """The server's CPU time for each request of ten shopping trips through each door."""
    seconds: dict[str, float] = {}
    requests: Counter[str] = Counter()
    connection = Connection(server.port)

    def measure(name: str, script: Script) -> None:
        before = cpu_seconds(server)
        requests[name] += connection.run(script)
        seconds[name] = seconds.get(name, 0) + cpu_seconds(server) - before

    def shop(door: str, shopper: Program | Phone) -> None:
        for _ in range(10):
            measure(f"tick, {door}", shopper.tick())
            measure(f"finish, {door}", shopper.finish())
            measure(f"add, {door}", shopper.add())

    def read(times: int) -> Script:
        for _ in range(times):
            yield program.reading

    program = Program(member_of(server, 1), tastes(server))
    shop("API", program)
    measure("read", read(5000))
    for _ in range(30):
        connection.run(program.tick(1))
        measure("read changed", read(1))
    phone = Phone(program.api, program.tastes)
    for step in [phone.catch_up, phone.finish, phone.add]:
        connection.run(step())
    shop("sync", phone)
    connection.close()
    return {name: seconds[name] / count * 1000 for name, count in requests.items()}


def read_rate(server: Larder) -> Figures:
    api = member_of(server, 1)

    def rate(path: str) -> float:
        command = ["wrk", "-t1", "-c32", "-d2s", f"-HAuthorization: Bearer {api.token}"]
        report = subprocess.check_output([*command, server.url + path], text=True)
        assert "Non-2xx" not in report and "errors" not in report, report
        return float(re.findall(r"Requests/sec: *(\S+)", report)[0])

    pairs = [(rate(f"/api/v1/stores/{api.first_store()}/list"), rate("/healthz")) for _ in range(3)]
    reads, health = map(statistics.median, zip(*pairs, strict=True))
    return {"reads": reads, "read share": reads / health}


class Waits(NamedTuple):
    """In milliseconds."""

    p99: float
    """From sending a tick until the other phone has read it."""
    worst: float
    """The adds and finishes between the ticks count too, or a stall could go unseen."""


class Couple:
    """Two phones of the first household: one shops, and the other watches."""

    def __init__(self, server: Larder) -> None:
        self.shopper, self.watcher = (
            Phone(member_of(server, 1, n), tastes(server)) for n in (0, 1)
        )
        self.port = server.port
        with closing(Connection(self.port)) as connection:
            for step in [self.shopper.catch_up, self.shopper.finish, self.shopper.add]:
                connection.run(step())
            connection.run(self.watcher.catch_up())

    def ticks(self, is_over: Callable[[], bool]) -> Waits:
        times: list[float] = []
        shopping, watching = Connection(self.port), Connection(self.port)
        while not (times and is_over()):
            watching.run(self.watcher.catch_up())
            with closing(listen(self.watcher.api)) as stream:
                for need in self.shopper.in_state("needed")[:30]:
                    time.sleep(0.005)
                    times.append(self._tick(need, shopping, watching, stream))
            shopping.run(self.shopper.finish())
            shopping.run(self.shopper.add())
        shopping.close()
        watching.close()
        p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
        return Waits(p99, max(*times, shopping.longest_wait * 1000))

    def _tick(
        self, need: dict[str, str], shopping: Connection, watching: Connection, stream: Connection
    ) -> float:
        check = self.shopper.check(need)
        began = time.monotonic()
        shopping.socket.sendall(next(check))
        while self.watcher.needs[need["id"]]["state"] != "checked":
            stream.await_poke()
            watching.run(self.watcher.sync())
        taken = time.monotonic() - began
        with suppress(StopIteration):
            check.send(shopping.exchange(b""))
        return taken * 1000


def after(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


def quiet(server: Larder) -> Figures:
    return {"quiet": Couple(server).ticks(after(15)).p99}


def loaded(server: Larder) -> Figures:
    """The load has a process of its own, so that the two phones never wait for it here."""
    names, couple = lexicon(server), Couple(server)
    households = range(FIRST_PLAIN, FIRST_PLAIN + CLIENTS)
    scripts = [Program(member_of(server, n), Tastes(names, n)).forever() for n in households]
    context = multiprocessing.get_context("fork")
    rate, is_over = context.Value("d"), after(LOAD_SECONDS)

    def load() -> None:
        rate.value = drive(server.port, scripts, is_over)

    process = context.Process(target=load)
    process.start()
    waits = couple.ticks(is_over)
    process.join()
    assert process.exitcode == 0
    return {"writes": rate.value, "loaded": waits.p99}


def ticks_while_importing(server: Larder, household: int, archive: bytes) -> Waits:
    api, couple = member_of(server, household), Couple(server)
    report = start_import(api, archive) + "?from=999999"
    waits = couple.ticks(lambda: api.call("GET", report)["state"] != "running")
    assert api.call("GET", report)["state"] == "done"
    return waits


def beside_an_import(server: Larder) -> Figures:
    cookbook = Cookbook(lexicon(server), seed=3)
    archive = zipped({f"{n}.recipe": cookbook.recipe().encode() for n in range(1000)})
    waits = ticks_while_importing(server, FIRST_PLAIN, archive)
    return {"import": waits.p99, "import, worst": waits.worst}


def export(server: Larder) -> bytes:
    return member_of(server, 1).request("GET", "/api/v1/export").body


def beside_a_move(server: Larder, exported: bytes) -> Figures:
    return {"move, worst": ticks_while_importing(server, FIRST_PLAIN + 1, exported).worst}


def joining(server: Larder) -> Figures:
    """The household that has read the export back joins another. It is one write."""
    invite = member_of(server, FIRST_PLAIN + 2).call("POST", "/api/v1/invites", {"for": "member"})
    began = time.monotonic()
    body = {"invite": invite["code"], "name": "Kim"}
    assert member_of(server, FIRST_PLAIN + 1).request("POST", "/api/join", body).status == 200
    return {"join": (time.monotonic() - began) * 1000}


def beside_a_backup(server: Larder) -> Figures:
    couple = Couple(server)
    server.stop()
    shutil.rmtree(server.data / "backups")
    server.start()
    waits = couple.ticks(lambda: has_backed_up(server))
    return {"backup": waits.p99, "backup, worst": waits.worst}


def beside_slow_readers(server: Larder) -> Figures:
    """20 clients ask for 50 first syncs each, and read none of it."""
    couple = Couple(server)
    asking = request(member_of(server, 1), "POST", "/api/sync", {"cursor": None}) * 50
    readers = [Connection(server.port) for _ in range(20)]
    for reader in readers:
        reader.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.socket.sendall(asking)
    settle(server)
    waits = couple.ticks(after(5))
    for reader in readers:
        reader.close()
    return {"slow readers": waits.p99}


@contextmanager
def open_streams(server: Larder, count: int) -> Iterator[None]:
    """One to a household, those under load among them."""
    streams = [listen(member_of(server, FIRST_PLAIN + n, 1)) for n in range(count)]
    yield
    for stream in streams:
        stream.close()


def everyone_reads(server: Larder, households: int) -> None:
    """Fills whatever the server keeps for each household."""
    path = f"/api/v1/stores/{member_of(server, FIRST_PLAIN).first_store()}/list"
    with closing(Connection(server.port)) as connection:
        for household in range(FIRST_PLAIN, households + 1):
            connection.exchange(request(member_of(server, household), "GET", path))
