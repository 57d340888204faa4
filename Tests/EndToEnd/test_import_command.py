"""`larder import`, beside a running server."""

import json
import os
import pty
import signal
import subprocess
import zipfile

import pytest
from importing import paprika, paprika_entry, zipped
from larder import EXECUTABLE, PATIENCE_SECONDS, await_poke, run
from pictures import plain


@pytest.fixture
def archive(tmp_path):
    path = tmp_path / "all.paprikarecipes"
    path.write_bytes(paprika(paprika_entry("Soup"), paprika_entry("Pie")[:60]))
    return path


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_files_and_folders_are_reported_and_phones_are_poked(server, api, archive, tmp_path):
    folder, missing = tmp_path / "book", tmp_path / "missing.zip"
    folder.mkdir()
    (folder / "Tea.recipe").write_text("# Tea\n\n- Water | 1 cup | \n\nBoil.\n")
    events = api.events()

    first = run("import", missing, archive, folder, "--data", server.data)
    labels = [line.split()[0] for line in first.stdout.splitlines() if not line.startswith(" ")]
    assert labels == ["failed", "imported", "failed", "imported"]
    assert (first.returncode, first.stderr) == (1, "2 imported, 0 there already, 2 failed.\n")
    await_poke(events)
    recipes = api.call("GET", "/api/v1/recipes")["recipes"]
    assert [recipe["title"] for recipe in recipes] == ["Soup", "Tea"]

    tea = {"file": str(folder), "name": "Tea", "recipe": recipes[1]["id"], "warnings": []}
    assert objects(server.command("import", folder, "--json")) == [tea | {"outcome": "duplicate"}]
    server.token("--new-household")
    assert server.command("import", folder, "--household", 2).split() == ["imported", "Tea"]


@pytest.mark.parametrize(
    "words", [["--layout", "wide"], ["--store", "Market"], ["--list", "--layout", "classic"]]
)
def test_a_wrong_call(tmp_path, archive, words):
    assert run("import", archive, *words, "--data", tmp_path / "data").returncode == 2


def test_a_terminal_shows_progress_and_ctrl_c_leaves_no_scratch_files(tmp_path, archive):
    archive.write_bytes(paprika(*(paprika_entry(f"{n}", plain((n, 0, 0))) for n in range(99))))
    screen, terminal = pty.openpty()
    command = [EXECUTABLE, "import", archive, "--data", tmp_path / "data"]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == 1
        assert b"was stopped" in os.read(screen, 4096)
    os.close(screen)
    assert not list((tmp_path / "data").rglob(".larder-partial-*"))


def test_a_list_is_added_once(server, api, store, tmp_path):
    market = api.call("POST", "/api/v1/stores", {"name": "Market"})["id"]
    file = tmp_path / "list.md"
    file.write_text("- [ ] 2 lb apples\n- [x] Milk\n- [ ] 1 lemon\n- [ ] 1 lemon\n")

    for outcome in ["imported", "duplicate"]:
        report = objects(server.command("import", "--list", file, "--store", "market", "--json"))
        assert [(e["outcome"], e["store"]) for e in report] == [(outcome, "Market")] * 4
        lines = {(line["amount"], line["checked"]) for line in api.lines(market)}
        assert lines == {("2 lb", False), ("2", False), (None, True)}
    assert api.lines(store) == []

    unknown = run("import", "--list", file, "--store", "Moon", "--data", server.data)
    assert unknown.returncode == 1 and "Groceries, Market" in unknown.stderr


@pytest.mark.parametrize(
    "text",
    ["\ufeffStore,Item,Amount\r\nMarket,Kale,1 bunch\r\n", "- [ ] 2 eggs\n\n- [x] 1 l milk\n"],
)
def test_a_list_does_not_become_a_recipe(server, api, tmp_path, text):
    file = tmp_path / "shopping.txt"
    file.write_text(text)
    result = run("import", file, "--data", server.data)
    assert result.returncode == 1 and "larder import --list" in result.stdout
    assert api.call("GET", "/api/v1/recipes")["recipes"] == []


def test_an_export_among_other_files(server, api, tmp_path):
    api.add_recipe("# Tea\n\n- Water | 1 cup | \n\nBoil.\n")
    export, mixed = tmp_path / "larder.zip", tmp_path / "mixed.zip"
    server.command("export", export)
    read = run("recipe", "read", "--json", export)
    assert [recipe.get("title") for recipe in objects(read.stdout)] == ["Tea"]

    def imported(files):
        mixed.write_bytes(zipped(files | {"Pie.recipe": b"# Pie\n\nBake.\n"}))
        return objects(run("import", mixed, "--json", "--data", tmp_path / "other").stdout)

    refusal, pie = imported({"larder.zip": export.read_bytes()})
    assert refusal["outcome"] == "failed" and "by itself" in refusal["message"]
    assert (pie["name"], pie["outcome"]) == ("Pie", "imported")

    with zipfile.ZipFile(export) as archive:
        files = {f"Larder/{name}": archive.read(name) for name in archive.namelist()}
    tea, rest = imported(files | {"__MACOSX/._Pie.recipe": b""})
    assert (tea["name"], tea["outcome"]) == ("Tea", "imported")
    assert [warning.split(":")[0] for warning in rest["warnings"]] == ["“Pie.recipe” was skipped"]


def test_a_table_names_its_own_stores(server, api, store, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Item,Store,Note\nRye bread,Bakery,sliced\nTea,,\n")
    server.command("import", "--list", file)
    bakery = api.call("GET", "/api/v1/stores")["stores"][1]
    assert bakery["name"] == "Bakery"
    assert [(x["name"], x["note"]) for x in api.lines(bakery["id"])] == [("Rye bread", "sliced")]
    assert [line["name"] for line in api.lines(store)] == ["Tea"]
