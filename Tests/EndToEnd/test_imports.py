"""Files imported through the server."""

import json
import os
import resource
import socket

import pytest
from importing import await_report, import_file, paprika, paprika_entry, start_import, zipped
from larder import wait_until
from pictures import BLUE, RED, is_near, pixels, plain

SOUP = paprika_entry("Soup", source_url="https://recipes.test/soup")


def outcomes(entries):
    return [entry["outcome"] for entry in entries]


def titles(api):
    return [recipe["title"] for recipe in api.call("GET", "/api/v1/recipes")["recipes"]]


def recipe_of(api, entry):
    return api.call("GET", f"/api/v1/recipes/{entry['recipe']}")


def scratch(server):
    return [*server.data.glob(".larder-partial-*"), *server.data.glob("photos/.larder-partial-*")]


def slow_archive(count):
    """Each photo takes a process to convert, so there is time to act during the import."""
    return paprika(*(paprika_entry(f"Dish {n}", plain((n * 5, 0, 0))) for n in range(count)))


def await_entry(api, path):
    wait_until(lambda: api.call("GET", path)["entries"])


def test_an_archive_comes_in_with_photos_and_a_report_that_stays(server, api):
    archive = paprika(paprika_entry("Tart", plain(RED), categories=["Baking"]), SOUP)
    path = start_import(api, archive, "Mum's & more.paprikarecipes")
    report = await_report(api, path)

    assert (report["name"], report["fraction"]) == ("Mum's & more.paprikarecipes", 1)
    assert [(e["name"], e["outcome"], e["warnings"]) for e in report["entries"]] == [
        ("Tart", "imported", []),
        ("Soup", "imported", []),
    ]
    tart = recipe_of(api, report["entries"][0])
    assert tart["reading"]["tags"] == ["baking"]
    photo = tart["text"].partition(".jpeg)")[0][-20:]
    small = api.request("GET", f"/api/v1/photos/{photo}?size=small").body
    assert is_near(pixels(small)[0][0], RED)
    assert api.call("GET", path + "?from=1")["entries"] == report["entries"][1:]
    assert api.call("GET", path + "?from=9")["entries"] == []
    del report["entries"]
    assert api.call("GET", "/api/v1/imports") == {"imports": [report]}
    assert scratch(server) == []


@pytest.mark.parametrize(("layout", "is_beside"), [("beside", True), ("classic", False)])
def test_the_layout_is_chosen_except_for_grocerys_format(api, layout, is_beside):
    text = recipe_of(api, import_file(api, paprika(SOUP), layout=layout)[0])["text"].lower()
    assert (text.index("fry the leeks") < text.index("stock")) == is_beside

    own = "# Tea\n\n- Water | 1 cup | \n- Milk | 1 tbsp | \n\nBoil the water.\n\nAdd the milk.\n"
    entries = import_file(api, own.encode(), "Tea.recipe", layout=layout)
    assert recipe_of(api, entries[0])["text"] == own


def test_a_package_keeps_its_text_and_the_names_of_its_photos(api):
    text = "# Tea\n\n![A cup](cup.png)\n\n- Water | 1 cup | \n\nBoil.\n"
    files = {"Tea.recipe": text.encode(), "Photos/cup.png": plain(BLUE)}
    archive = zipped({f"Tea.recipepackage/{name}": content for name, content in files.items()})
    tea = recipe_of(api, import_file(api, archive)[0])
    assert tea["text"] == text
    photo = api.request("GET", f"/api/v1/photos/{tea['photos']['cup.png']}").body
    assert is_near(pixels(photo)[0][0], BLUE)


def test_of_three_recipes_the_second_is_cut_short(api):
    entries = import_file(api, paprika(SOUP, paprika_entry("Pie")[:60], paprika_entry("Stew")))
    assert outcomes(entries) == ["imported", "failed", "imported"]
    assert "Recipe 2" in entries[1]["name"] and entries[1]["message"]
    assert titles(api) == ["Soup", "Stew"]


def test_ingredients_in_an_unknown_shape_are_a_warning(api):
    recipe = {
        "name": "Stew",
        "recipe_ingredient": [{"was": {"zutat": "Lauch"}}],
        "recipe_instructions": [{"text": "Simmer."}],
    }
    (entry,) = import_file(api, zipped({"recipes/stew/stew.json": json.dumps(recipe).encode()}))
    assert entry["outcome"] == "imported"
    assert "ingredient" in " ".join(entry["warnings"]).lower()


def test_a_bad_photo_is_a_warning_and_a_recipe_too_long_fails_alone(api):
    long = paprika_entry("Epic", directions="\n".join(["Stir it well, and wait. " * 40] * 1100))
    entries = import_file(api, paprika(long, paprika_entry("Tart", plain(RED)[:50])))
    assert outcomes(entries) == ["failed", "imported"]
    assert "1 MB" in entries[0]["message"] and "photo" in entries[1]["warnings"][0]
    assert "![" not in recipe_of(api, entries[1])["text"]


def test_an_entry_that_leads_out_of_the_archive_is_refused(server, api):
    archive = zipped({"../../Out.recipe": b"# Out\n\nStir.\n"})
    report = await_report(api, start_import(api, archive))
    assert report["state"] == "failed" or outcomes(report["entries"]) == ["failed"]
    assert titles(api) == [] and not list(server.data.parent.rglob("Out.recipe"))


def test_importing_again_adds_nothing_even_after_edits(server, api):
    archive = paprika(SOUP, paprika_entry("Tart", plain(RED)), SOUP)
    first = import_file(api, archive)
    assert outcomes(first) == ["imported", "imported", "duplicate"]
    api.call("PUT", f"/api/v1/recipes/{first[0]['recipe']}", {"text": "# Broth\n\nBoil bones.\n"})

    (server.data / "photos").rename(server.data / "elsewhere")
    again = import_file(api, archive, layout="classic")
    assert outcomes(again) == ["duplicate"] * 3
    assert [e["recipe"] for e in again] == [e["recipe"] for e in first]
    assert "Broth" in again[0]["message"]
    assert not (server.data / "photos").exists(), "a duplicate's photo was converted"

    api.call("DELETE", f"/api/v1/recipes/{first[1]['recipe']}")
    assert outcomes(import_file(api, archive)) == ["duplicate", "imported", "duplicate"]
    assert titles(api) == ["Broth", "Tart"]


def test_different_recipes_with_one_title_are_all_kept(api):
    source = {"source_url": "https://recipes.test/soup"}
    archive = paprika(
        SOUP,
        paprika_entry("Soup", ingredients="1 pumpkin\n1 onion\n1 l water", **source),
        paprika_entry("Soup", directions="Roast it all, and blend.", **source),
    )
    assert outcomes(import_file(api, archive)) == ["imported"] * 3
    again = import_file(api, archive)
    assert outcomes(again) == ["duplicate"] * 3
    assert len({entry["recipe"] for entry in again}) == 3


def test_households_take_turns_and_an_import_can_be_stopped(server, api):
    neighbour = server.api(server.token("--new-household"))
    running, waiting = start_import(api, slow_archive(50)), start_import(api, paprika(SOUP))

    assert outcomes(import_file(neighbour, paprika(SOUP))) == ["imported"]
    for method in ["GET", "DELETE"]:
        assert neighbour.request(method, running).status == 404
    assert api.call("GET", running)["state"] == "running"

    for path in [waiting, running]:
        api.call("DELETE", path)
        report = await_report(api, path)
        assert (report["state"], report["problem"]["code"]) == ("failed", "import_stopped")
    assert titles(api) == sorted(entry["name"] for entry in report["entries"])
    assert scratch(server) == []


@pytest.mark.parametrize("is_killed", [False, True])
def test_importing_again_finishes_what_a_stopped_server_began(server, api, is_killed):
    archive = slow_archive(12)
    await_entry(api, start_import(api, archive))
    if is_killed:
        server.process.kill()
        server.process.wait()
        server.process = None
        assert scratch(server)
    else:
        server.stop()
        assert scratch(server) == []
    server.start()
    wait_until(lambda: not scratch(server))

    entries = import_file(api, archive)
    assert set(outcomes(entries)) == {"duplicate", "imported"} and len(titles(api)) == 12
    assert all(".jpeg)" in recipe_of(api, entry)["text"] for entry in entries)


def test_what_cannot_be_taken_is_refused_and_leaves_nothing(server, api):
    def refusal(query="", body=b"x", headers=None):
        answer = api.request("POST", "/api/v1/imports" + query, body, headers)
        return answer.status, answer.json["code"]

    assert refusal("?layout=sideways") == (400, "invalid_layout")

    head = f"POST /api/v1/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {api.token}\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as cut_off:
        cut_off.sendall(f"{head}Content-Length: 99\r\n\r\n# So".encode())
        wait_until(lambda: bool(scratch(server)))
    wait_until(lambda: not scratch(server))

    hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2 << 20, hard))
    assert refusal(body=os.urandom(3 << 20)) == (507, "disk_full")
    wait_until(lambda: not scratch(server))
    assert api.call("GET", "/api/v1/imports") == {"imports": []}

    for junk in [b"", bytes(range(256)), zipped({})]:
        report = await_report(api, start_import(api, junk))
        assert report["state"] == "failed" or outcomes(report["entries"]) == ["failed"]
    assert titles(api) == []


def test_joining_and_leaving_keep_edited_recipes_known(server, api):
    joiner = server.api(server.token("--new-household"))
    (entry,) = import_file(joiner, paprika(SOUP))
    joiner.call("PUT", f"/api/v1/recipes/{entry['recipe']}", {"text": "# Broth\n\nBoil bones.\n"})

    code = api.call("POST", "/api/v1/invites", {"for": "member"})["code"]
    joiner.call("POST", "/api/join", {"invite": code, "name": "Kim"})
    assert outcomes(import_file(api, paprika(SOUP))) == ["duplicate"]
    joiner.call("POST", "/api/v1/household/leave")
    assert outcomes(import_file(joiner, paprika(SOUP))) == ["duplicate"]


def test_a_larder_export_is_read_back_by_the_route_and_the_command(server, api, store, tmp_path):
    archive = paprika(paprika_entry("Tart", plain(RED)))
    (tart,) = import_file(api, archive)
    text = recipe_of(api, tart)["text"].replace("Tart", "Pie")
    api.call("PUT", f"/api/v1/recipes/{tart['recipe']}", {"text": text})
    api.add(store, "2 lb apples")
    export = tmp_path / "larder.zip"
    export.write_bytes(api.request("GET", "/api/v1/export").body)

    other = server.api(server.token("--new-household"))
    entries = import_file(other, export.read_bytes())
    assert outcomes(entries) == ["imported"] * 2 and recipe_of(other, entries[0])["text"] == text
    stores = other.call("GET", "/api/v1/stores")["stores"]
    assert {line["amount"] for each in stores for line in other.lines(each["id"])} == {"2 lb"}
    assert server.command("import", export, "--household", 2).count("duplicate") == 2
    assert outcomes(import_file(other, archive)) == ["duplicate"]

    report = await_report(other, start_import(other, zipped({"larder-export.json": b"{"})))
    assert report["state"] == "failed" and report["problem"]["code"] != "internal_error"
