"""What an earlier Larder stored opens, whole, in this one."""

import json
import subprocess

import pytest
from dav import Dav, basic, unfolded
from larder import ROOT, Api, Larder
from mirrored import read_photo
from pictures import pixels

RELEASES = ROOT / "Tests/Fixtures/releases"
ENTERED = {
    "store": "name list state ordering location trips",
    "member": "name state ownRoute",
    "need": "list item text name amount note author state stamp recipe meal",
    "item": "name mergedInto",
    "dismissal": "state",
    "barcode": "name amount state",
    "price": "store need minor currency at state",
    "preference": "value",
    "recipe": "text title author photos favourite rivalOf state",
    "recipeVersion": "recipe text author",
    "cooking": "recipe member ticked scale state",
    "meal": "date title recipe servings scale settled state",
    "batch": "name amount left place expires state",
    "movement": "batch kind count state",
    "stockRule": "tracked place minimum",
}


def test_a_backup_of_the_first_schema_keeps_its_list_route_and_purchases(tmp_path):
    server = Larder(tmp_path)
    server.command("restore", ROOT / "Tests/Fixtures/schema-1.tar.gz")
    server.start()
    try:
        api = server.api(server.token())
        store = api.first_store()
        api.add(store, "rice\n1 lb apple")
        lines = [(line["name"], line["amount"]) for line in api.lines(store)]
        lines.remove(("Сметана", None))
        assert lines == [("Soap", None), ("Rice", None), ("Milk", None), ("Apples", "4 lb")]
        top = api.call("GET", "/api/v1/purchases/top")["items"]
        assert [item["purchases"] for item in top] == [2] * 4
    finally:
        server.stop()


def records(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def lasting(rows):
    """What people entered. What is derived may change with a release, and guessed stock lapses."""
    return {
        (row["type"], row["id"]): {name: row.get(name) for name in ENTERED[row["type"]].split()}
        for row in rows
        if row["type"] in ENTERED and not (row["type"] == "batch" and row["need"])
    }


def every_row(api):
    page = api.call("POST", "/api/sync", {"cursor": None})
    assert not page["more"]
    return page["rows"]


def check_what_no_row_shows(api, facts):
    assert [line["name"] for line in api.lines(facts["store"])] == facts["walk"]
    top = api.call("GET", "/api/v1/purchases/top")["items"]
    assert {each["name"]: each["purchases"] for each in top} == {
        each["name"]: each["purchases"] for each in facts["purchases"]["items"]
    }
    assert len(pixels(read_photo(api, facts["photo"]))) == 192
    assert api.call("GET", "/api/v1/push")["key"] == facts["pushKey"]
    assert Api(api.port).request("GET", facts["feed"]).status == 200
    task = Dav(api.port, basic(api.token)).request("GET", facts["task"])
    assert {"SUMMARY:Stamps", "TRIGGER:-PT15M"} <= set(unfolded(task.body.decode()))
    found = api.call("GET", "/api/v1/recipes?q=leeks")["recipes"]
    assert [each["title"] for each in found] == ["Summer Soup"]


@pytest.mark.parametrize("source", ["data.tar.gz", "backup.tar.gz"])
@pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda path: path.name)
def test_a_release_opens_and_its_phones_are_answered(tmp_path, release, source):
    server, facts = Larder(tmp_path), json.loads((release / "facts.json").read_text())
    if source == "backup.tar.gz":
        server.command("restore", release / source)
    else:
        server.data.mkdir()
        subprocess.run(["tar", "-xzf", release / source, "-C", server.data], check=True)
    server.start()
    try:
        api = server.api(facts["token"])
        assert lasting(every_row(api)) == lasting(records(release / "rows-before.jsonl"))
        check_what_no_row_shows(api, facts)
        # The second time, it is as if the answers had been lost.
        for request in records(release / "requests.jsonl") * 2:
            answer = Api(api.port).request("POST", "/api/sync", request["body"], request["headers"])
            assert answer.status == 200 and not answer.json["reset"], answer.body
            assert outcomes(answer.json) == outcomes(request)
        after = records(release / "rows-after.jsonl")
        rows = every_row(api)
        assert lasting(rows) == lasting(after)
        # A phone that still runs that release reads these.
        fields = {(row["type"], row["id"]): row.keys() for row in rows}
        assert all(row.keys() <= fields.get((row["type"], row["id"]), row.keys()) for row in after)
    finally:
        server.stop()
    assert "failed" not in server.output


def outcomes(answer):
    return [
        (each["id"], each["status"], each.get("problem", {}).get("code"))
        for each in answer["results"]
    ]
