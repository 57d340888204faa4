"""Made-up tasks, each for a different thing, so that Larder merges none of them."""

import itertools
import random
import uuid
from collections.abc import Iterator, Sequence
from typing import NamedTuple

FOODS = (
    "apples bread butter carrots cheese chicken coffee eggs flour honey lentils milk noodles "
    "oats onions peas rice salmon soap spinach sugar tea tomatoes vinegar yogurt"
)


class Todo(NamedTuple):
    uid: str
    summary: str


def made_up() -> Iterator[Todo]:
    """Such as "Baxelo apples", and always the same ones."""
    chance = random.Random(1)
    for first, vowel, last in itertools.product("BDFKMNPRTZ", "aeiou", "lmnrv"):
        for food in FOODS.split():
            uid = uuid.UUID(int=chance.getrandbits(128), version=4)
            yield Todo(str(uid), f"{first}{vowel}xe{last}o {food}")


def calendar(todos: Sequence[Todo]) -> str:
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Larder//Benchmark//EN"]
    for todo in todos:
        lines += ["BEGIN:VTODO", f"UID:{todo.uid}", "DTSTAMP:20260101T090000Z"]
        lines += [f"SUMMARY:{todo.summary}", "STATUS:NEEDS-ACTION", "END:VTODO"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])
