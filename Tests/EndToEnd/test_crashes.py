"""SIGKILL under concurrent writes. `LARDER_CRASH_ROUNDS` says how often."""

import http.client
import os
import random
import shutil
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field

ROUNDS = int(os.environ.get("LARDER_CRASH_ROUNDS", "5"))
WRITERS = 6


@dataclass
class Ledger:
    """The requests of one round, each as the texts that it adds."""

    sent: list = field(default_factory=list)
    acknowledged: list = field(default_factory=list)
    has_begun: threading.Event = field(default_factory=threading.Event)


def add_by_api(api, store, texts):
    api.add(store, "\n".join(texts))


def add_by_sync(api, store, texts):
    changes = [
        {"id": f"c-{text}", "kind": "addItem", "args": {"id": text, "store": store, "text": text}}
        for text in texts
    ]
    results = api.call("POST", "/api/sync", {"cursor": None, "changes": changes})["results"]
    assert [result["status"] for result in results] == ["applied"] * len(texts)


def write_until_killed(add, api, store, ledger):
    while True:
        # Consonants, so that nothing reads as an amount, or as the plural of another.
        texts = tuple("".join(random.choices("bcdfhjkpqrtwz", k=16)) for _ in range(3))
        ledger.sent.append(texts)
        try:
            add(api, store, texts)
        except (OSError, http.client.HTTPException):
            return
        ledger.acknowledged.append(texts)
        ledger.has_begun.set()


def crash(server, api, store):
    ledger = Ledger()
    with ThreadPoolExecutor(WRITERS) as pool:
        writers = [
            pool.submit(write_until_killed, add, api, store, ledger)
            for add in [add_by_api, add_by_sync] * (WRITERS // 2)
        ]
        ledger.has_begun.wait(30)
        time.sleep(random.uniform(0, 0.15))
        server.process.kill()
        server.process.wait()
    for writer in writers:
        writer.result()
    assert ledger.acknowledged
    return ledger


def stored_texts(server, scratch):
    """From a copy, so that recovering the log is left to the server."""
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    for file in server.data.glob("larder.sqlite*"):
        shutil.copy(file, scratch)
    with closing(sqlite3.connect(scratch / "larder.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        texts = Counter(text for (text,) in database.execute("SELECT text FROM need"))
        logged = database.execute("SELECT count(*) FROM change_log WHERE kind = 'addItem'")
        assert logged.fetchone() == (texts.total(),)
    return texts


def test_a_kill_loses_nothing_acknowledged_and_applies_nothing_by_half(server, tmp_path):
    kept, tally = Counter(), Counter()
    for _ in range(ROUNDS):
        # A household for each round, since a list holds only so much.
        api = server.api(server.token("--new-household"))
        store = api.first_store()
        ledger = crash(server, api, store)
        stored = stored_texts(server, tmp_path / "copy")
        landed = [texts for texts in ledger.sent if any(text in stored for text in texts)]
        assert set(ledger.acknowledged) <= set(landed)
        added = Counter(text for texts in landed for text in texts)
        kept += added
        assert stored == kept

        server.start()
        assert Counter(line["name"].lower() for line in api.lines(store)) == added
        tally["acknowledged"] += len(ledger.acknowledged)
        tally["stored but unanswered"] += len(landed) - len(ledger.acknowledged)
        tally["not stored"] += len(ledger.sent) - len(landed)
    print(f"\n{ROUNDS} kills; requests: {dict(tally)}")
