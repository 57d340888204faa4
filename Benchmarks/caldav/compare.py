"""The server's CPU time for CalDAV requests on a list of 1,000 tasks: Larder beside Radicale."""

import argparse
import itertools
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

from larder import Answer
from servers import Server, larder_with, radicale_with
from todos import Todo, made_up

TASKS, TARGET = 1000, 20
# What a server does just after it has answered counts too.
SETTLE_SECONDS = 0.02

QUERY = """<c:calendar-query xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
<prop><getetag/><c:calendar-data/></prop><c:filter><c:comp-filter name="VCALENDAR">
<c:comp-filter name="VTODO"/></c:comp-filter></c:filter></c:calendar-query>"""
SYNC = """<sync-collection xmlns="DAV:"><sync-token>{}</sync-token><sync-level>1</sync-level>
<prop><getetag/></prop></sync-collection>"""


class Client:
    """Each step makes requests, and checks the answers against the tasks that it has put there."""

    def __init__(self, server: Server, todos: list[Todo], more: Iterator[Todo]) -> None:
        self.server, self.todos, self.more = server, set(todos), more
        self.token = ""
        assert len(self._changed()) == len(todos)

    def query(self) -> None:
        found = multistatus(self.server.request("REPORT", "", QUERY, {"Depth": "1"}))
        texts = [data.text or "" for data in found.iterfind(".//{*}calendar-data")]
        todos = [Todo(value("UID", text), value("SUMMARY", text)) for text in texts]
        assert sorted(todos) == sorted(self.todos), f"{self.server.name} has other tasks"

    def idle_sync(self) -> None:
        assert self._changed() == [], f"{self.server.name} reports changes"

    def new_task(self) -> None:
        todo = next(self.more)
        answer = self.server.add(todo)
        assert answer.status == 201, answer.body
        self.todos.add(todo)

    def new_task_and_sync(self) -> None:
        before = set(self.todos)
        self.new_task()
        [todo] = self.todos - before
        assert f"{self.server.path}{todo.uid}.ics" in self._changed()

    def new_task_and_query(self) -> None:
        self.new_task()
        self.query()

    def _changed(self) -> list[str]:
        found = multistatus(self.server.request("REPORT", "", SYNC.format(self.token), {}))
        self.token = found.findtext("{DAV:}sync-token") or ""
        assert self.token
        return [href.text or "" for href in found.iterfind("{DAV:}response/{DAV:}href")]


# The last two would show work that a write only puts off until the next read.
STEPS: list[tuple[str, Callable[[Client], None], int | None]] = [
    ("query", Client.query, TARGET),
    ("idle sync", Client.idle_sync, TARGET),
    ("new task", Client.new_task, TARGET),
    ("new task, then sync", Client.new_task_and_sync, None),
    ("new task, then query", Client.new_task_and_query, None),
]


def multistatus(answer: Answer) -> ElementTree.Element:
    assert answer.status == 207, answer.body
    return ElementTree.fromstring(answer.body)


def value(name: str, text: str) -> str:
    return str(re.findall(rf"^{name}:(.*?)\r?$", text, re.MULTILINE)[0])


def cost(step: Callable[[Client], None], client: Client) -> float:
    before = client.server.cpu_seconds()
    step(client)
    time.sleep(SETTLE_SECONDS)
    return client.server.cpu_seconds() - before


def compare(ours: Client, theirs: Client, rounds: int) -> bool:
    """Prints a row for each step, and returns whether every target is met."""
    print(f"CPU time on {TASKS} tasks, the mean of {rounds}")
    print(f"{'':22}{ours.server.name:>12}{theirs.server.name:>12}{'times less':>12}")
    is_met = True
    for name, step, target in STEPS:
        # In turns, so that both meet the same machine. The first round only fills caches.
        costs = [(cost(step, ours), cost(step, theirs)) for _ in range(rounds + 1)][1:]
        our, their = (1000 * sum(each) / rounds for each in zip(*costs, strict=True))
        is_missed = target is not None and their < target * our
        verdict = f"  {'MISSES' if is_missed else 'meets'} {target}" if target else ""
        print(f"{name:22}{our:9.2f} ms{their:9.2f} ms{their / our:12.1f}{verdict}", flush=True)
        is_met &= not is_missed
    return is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, choices=range(1, 501), metavar="1..500")
    rounds = parser.parse_args().rounds
    todos = list(itertools.islice(made_up(), TASKS))
    with (
        tempfile.TemporaryDirectory() as folder,
        larder_with(todos, Path(folder)) as larder,
        radicale_with(todos, Path(folder)) as radicale,
    ):
        ours, theirs = (
            Client(server, todos, itertools.islice(made_up(), TASKS, None))
            for server in (larder, radicale)
        )
        return 0 if compare(ours, theirs, rounds) else 1


if __name__ == "__main__":
    sys.exit(main())
