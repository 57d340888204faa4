"""What the app works out on the device, the server works out for programs. Here both do it for the
same made-up households, and must agree."""

import json
import os
import random
import subprocess
from datetime import date, timedelta
from fractions import Fraction
from urllib.parse import quote

import pytest
from larder import ROOT

AMOUNTS = {
    "flour": ["240 g", "1 kg", "1 lb", "450 g", "2 cups", "1 cup (120 g)"],
    "milk": ["1 l", "250 ml", "1 cup", "1/3 cup", "2 tbsp", "1 pint"],
    "onions": ["1/2", "1", "4-6", "1 kg", ""],
    "tomatoes": ["2 cans", "2 x 400 g cans", "300 g", "3"],
    "jalapeños": ["1 jar", "2 tbsp", "2"],
    "salt": ["", "1 tsp", "1 pinch"],
    "cold water": ["1 l"],
    "dough": ["1 recipe", "1/2 recipe"],
}
TITLES = ["Dough", "Linsensuppe", "Onion pie", "Сметана", "麻婆豆腐", "Tomato soup"]
QUERIES = [
    "ONIONS",
    "suppe",
    "ilk",
    "jalapeno flour",
    "смет",
    "豆腐",
    "#veg soup",
    "#",
    "hidden",
    "ough",
]


def furnish(api, store, chance, today):
    def some(count):
        return [
            (name, chance.choice(AMOUNTS[name])) for name in chance.sample(list(AMOUNTS), count)
        ]

    def day(first, last):
        return str(today + timedelta(chance.randint(first, last)))

    recipes = []
    for title in TITLES:
        lines = "".join(f"- {name} | {amount} |\n" for name, amount in some(4) + some(1))
        notes = f"> Serves 3 {chance.choice(['#vegan', '#quick'])} [by](hidden)"
        recipes.append(
            api.add_recipe(f"# {title}\n\n{notes}\n\n{lines}\n1. Stir 🍲.\n\nStir 🍲.\n")
        )
    for name, amount in some(5) + some(2):
        api.call("POST", "/api/v1/pantry", {"text": f"{amount} {name}", "expires": day(-1, 9)})
    lines = api.add(store, "\n".join(f"{amount} {name}" for name, amount in some(3)))
    api.tick(store, lines[0]["id"])
    for _ in range(7):
        meal = {
            "date": day(-1, 8),
            "recipe": chance.choice(recipes),
            "servings": chance.randint(1, 7),
        }
        api.call("POST", "/api/v1/plan", meal)
    # So that some needs, and some stock, are a meal's own.
    early = api.call(
        "POST", "/api/v1/missing", {"store": store, "from": day(1, 2), "to": day(2, 3)}
    )
    for line in early["lines"][:2]:
        api.tick(store, line["id"])
    return recipes


def rows_of(api, kind=None):
    page = api.call("POST", "/api/sync", {"cursor": None})
    rows = page["rows"]
    while page["more"]:
        page = api.call("POST", "/api/sync", {"cursor": page["cursor"]})
        rows += page["rows"]
    return [row for row in rows if kind in (None, row["type"])]


def ask_app(**question):
    command = [ROOT / ".venv/bin/deno", "run", "--no-check", ROOT / "Tests/Web/app_answers.js"]
    done = subprocess.run(command, input=json.dumps(question), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("seed", range(int(os.environ.get("KITCHEN_SEEDS", 3))))
def test_the_api_and_the_app_agree(api, store, seed):
    def call(method, path, body=None):
        return api.call(method, f"/api/v1/{path}", body)

    chance, today = (
        random.Random(seed),
        date.fromisoformat(call("GET", "household/time-zone")["today"]),
    )
    recipes = furnish(api, store, chance, today)
    missing = call("GET", "missing")
    offers = [
        [offer["item"] for offer in missing[group]] for group in ["toBuy", "atHome", "listed"]
    ]
    choices = [chance.sample(items, min(len(items), chance.randint(0, 1))) for items in offers]
    groups = zip(["new", "home", "listed"], choices, strict=True)
    app = ask_app(
        rows=rows_of(api),
        today=str(today),
        to=str(today + timedelta(6)),
        store=store,
        queries=QUERIES,
        doubts=[f"{group}/{item}" for group, items in groups for item in items],
    )

    assert offers == app["offers"] and any(offers)
    ideas = call("GET", "ideas")["ideas"]
    assert [[idea["recipe"], idea["lacking"], idea["usesSoon"]] for idea in ideas] == app["ideas"]
    found = [call("GET", f"recipes?q={quote(query)}")["recipes"] for query in QUERIES]
    assert [[recipe["title"] for recipe in each] for each in found] == app["found"]

    before = {need["id"] for need in rows_of(api, "need")}
    overruled = dict(zip(["leaveOut", "notAtHome", "listAgain"], choices, strict=True))
    call("POST", "missing", {"store": store} | overruled)
    added = {
        need["id"]: need["quantity"] for need in rows_of(api, "need") if need["id"] not in before
    }
    assert added == dict(app["additions"])
    assert call("POST", "missing", {"store": store})["lines"] == []

    recipe = chance.choice(recipes)
    lines = [line["line"] for line in call("GET", f"recipes/{recipe}/cooking")["lines"]]
    call("PATCH", f"recipes/{recipe}/cooking", {"tick": lines})
    assert rows_of(api, "cooking")[0]["ticked"] == app["keys"][recipe]
    taken = call("POST", f"recipes/{recipe}/take-out", {"scale": "3/2"})["items"]
    made = {row["id"]: row for row in rows_of(api, "movement")}
    draws = [made[movement] for item in taken for movement in item["movements"]]
    assert [[draw["batch"], float(Fraction(draw["count"]))] for draw in draws] == [
        [batch, pytest.approx(count, abs=0.05)] for batch, count in app["draws"][recipe]
    ]
