"""A household goes out as open files, and comes back whole."""

import csv
import hashlib
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from urllib.parse import unquote

import pictures
from larder import ROOT, Larder, await_poke, run, wait_until


def files_of(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return archive.getvalue()


def exported(api):
    answer = api.request("GET", "/api/v1/export")
    assert answer.status == 200, answer.body
    return answer.body


def imported(api, content, name="export.zip"):
    """The report, once the import has ended."""
    started = api.request("POST", f"/api/v1/imports?name={name}", content)
    assert started.status == 202, started.body
    path = f"/api/v1/imports/{started.json['id']}"
    wait_until(lambda: api.call("GET", path)["state"] != "running")
    return api.call("GET", path)


def add_photo(api, colour):
    return api.call("POST", "/api/v1/photos", pictures.plain(colour))["id"]


def recipes(api):
    listed = api.call("GET", "/api/v1/recipes")["recipes"]
    return [api.call("GET", f"/api/v1/recipes/{recipe['id']}") for recipe in listed]


def everything(api):
    stores = api.call("GET", "/api/v1/stores")["stores"]
    return {
        "stores": stores,
        "lists": [api.lines(store["id"]) for store in stores],
        "suggestions": [api.call("GET", f"/api/v1/stores/{s['id']}/suggestions") for s in stores],
        "purchases": api.call("GET", "/api/v1/purchases"),
        "top": api.call("GET", "/api/v1/purchases/top"),
        "recipes": recipes(api),
    }


def cursor(api):
    return api.call("POST", "/api/sync", {})["cursor"]


def test_the_demo_comes_back_whole_on_another_server(server, api, tmp_path):
    (tmp_path / "demo").mkdir()
    demo = Larder(tmp_path / "demo")
    demo.start_demo()
    try:
        source = demo.api(demo.command("token", "--name", "Mover").strip())
        photos = [add_photo(source, colour) for colour in (pictures.RED, pictures.BLUE)]
        recipe = source.add_recipe(f"# Crème brûlée\n\n![]({photos[0]}.jpeg)\n")
        text = f"# Crème brûlée\r\n\r\n![]({photos[1]}.jpeg)"
        source.call("PUT", f"/api/v1/recipes/{recipe}", {"text": text})
        before = everything(source)
        paths = [f"/api/v1/photos/{photo}" for photo in photos]
        pictured = [source.request("GET", path).body for path in paths]
        demo.command("export", tmp_path / "larder.zip")
    finally:
        demo.stop()
    files = files_of((tmp_path / "larder.zip").read_bytes())
    assert files["recipes/Crème brûlée.recipepackage/Crème brûlée.recipe"] == text.encode()
    assert files[f"recipes/Crème brûlée.recipepackage/Photos/{photos[1]}.jpeg"] == pictured[1]

    with closing(api.events()) as events:
        await_poke(events)
        for _ in range(2):
            server.command("import", tmp_path / "larder.zip")
            assert everything(api) == before
        await_poke(events)
    assert [api.request("GET", path).body for path in paths] == pictured
    assert api.request("GET", paths[0] + "?size=small").status == 200
    wait_until(lambda: any(server.data.glob("recipes/*/*.recipepackage/Photos/*.jpeg")))


def test_the_first_export_ever_made_still_opens(server, api):
    assert imported(api, (ROOT / "Tests/Fixtures/export-1.zip").read_bytes())["state"] == "done"
    lines = api.lines(api.first_store())
    assert [(line["name"], line.get("price")) for line in lines] == [
        ("Soap", None),
        ("Rice", None),
        ("Milk", 249),
        ("Apples", None),
    ]
    (soup,) = recipes(api)
    assert soup["favourite"] and soup["title"] == "Soupe à l'oignon"
    photo = soup["text"].split("](")[1].split(".jpeg")[0]
    assert api.request("GET", f"/api/v1/photos/{photo}").status == 200


def test_it_holds_no_secret_and_nothing_of_another_household(server, api, store):
    other = server.api(server.token("--new-household"))
    other.add(other.first_store(), "caviar")
    photo = add_photo(other, pictures.RED)
    api.add_recipe(f"# Borrowed\n\n![]({photo}.jpeg)\n")
    invite = server.invite().split("#")[1]
    answer = server.api().request("GET", "/api/v1/export", None, {"Cookie": f"larder={api.token}"})
    assert answer.headers["Content-Disposition"].startswith('attachment; filename="Larder 2')
    files = files_of(answer.body)
    assert not [name for name in files if name.endswith(".jpeg")]
    whole = b"".join(files.values())
    assert b"caviar" not in whole.lower()
    for secret in (api.token, other.token, invite):
        assert secret.encode() not in whole
        assert hashlib.sha256(secret.encode()).hexdigest().encode() not in whole

    third = server.api(server.token("--new-household"))
    assert imported(third, answer.body)["state"] == "done"
    assert third.request("GET", f"/api/v1/photos/{photo}").status == 404
    with closing(sqlite3.connect(server.data / "larder.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM device").fetchone() == (3,)
        assert database.execute("SELECT id FROM household").fetchall() == [(1,), (2,), (3,)]
    assert not list(server.data.glob("photos/.larder-partial-*"))


def test_the_spreadsheets_hold_no_formula(api, store):
    body = {"text": '=SUM(1,"2")', "note": "@née", "asTyped": True}
    (line,) = api.call("POST", f"/api/v1/stores/{store}/list", body)["lines"]
    price = {"minor": 105, "currency": "EUR"}
    api.call("PUT", f"/api/v1/stores/{store}/list/{line['id']}/price", price)
    api.tick(store, line["id"])
    files = files_of(exported(api))
    for name in ("purchases.csv", "prices.csv", "lists.csv"):
        assert files[name].startswith(b"\xef\xbb\xbf")
        (row,) = csv.DictReader(io.StringIO(files[name].decode("utf-8-sig")))
        assert (row["Item"], row["Store"]) == ('\'=SUM(1,"2")', "Groceries")
    assert (row["Note"], row["Price"], row["Checked"]) == ("'@née", "1.05", "yes")


def test_edited_files_win_even_zipped_again_in_a_folder(server, api):
    photo = add_photo(api, pictures.RED)
    api.add_recipe(f"# Soup\n\n![]({photo}.jpeg)\n")
    files = files_of(exported(api))
    files["recipes/Soup.recipepackage/Soup.recipe"] += b"\nAdd salt.\n"
    files[f"recipes/Soup.recipepackage/Photos/{photo}.jpeg"] = pictures.plain(pictures.BLUE)
    files["recipes/Stray.recipe"] = b"# Stray\n"
    again = zipped({f"Larder/{name}": content for name, content in files.items()})
    for target in (api, api, server.api(server.token("--new-household"))):
        assert "Stray.recipe" in json.dumps(imported(target, again))
        (soup,) = recipes(target)
        assert soup["text"].endswith("Add salt.\n")
        shown = target.request("GET", f"/api/v1/photos/{soup['photos'][photo + '.jpeg']}").body
        assert pictures.is_near(pictures.pixels(shown)[0][0], pictures.BLUE)


def test_a_bad_export_is_named_and_changes_nothing(server, api, store):
    api.add(store, "milk")
    api.add_recipe("# Soup\n")
    whole = exported(api)
    files = files_of(whole)
    manifest = json.loads(files["larder-export.json"])

    def saying(**fields):
        return zipped(files | {"larder-export.json": json.dumps(manifest | fields)})

    def needing(**fields):
        rows = [row | fields for row in json.loads(files["data/need.json"])]
        return zipped(files | {"data/need.json": json.dumps(rows)})

    cases = [
        (whole[: len(whole) // 2], "cannot be imported"),
        (saying(format=2), "newer Larder"),
        (saying(schema=999), "newer Larder"),
        (saying(tables=["device"]), "device"),
        (needing(household=1), "household"),
        (needing(state="lost"), "state"),
        (needing(version=10**9), "version"),
        (needing(item="nothing"), "item"),
        (needing(name=7), "row 1 of data/need.json"),
        (zipped(files | {"data/need.json": files["data/need.json"][:-9]}), "ends early"),
        (zipped(files | {"recipes/Soup.recipe": b"\xff\xfe"}), "UTF-8"),
        (zipped({n: c for n, c in files.items() if "Soup" not in n}), "Soup.recipe"),
        (zipped(files | {"../outside": b""}), "leads out"),
    ]
    target = server.api(server.token("--new-household"))
    before = cursor(target)
    for content, words in cases:
        report = imported(target, content)
        assert report["state"] == "failed" and words in report["problem"]["cause"], report
    assert cursor(target) == before


def test_the_command_replaces_only_an_export_and_makes_no_household(server, api, tmp_path):
    other = server.api(server.token("--new-household"))
    other.add(other.first_store(), "caviar")
    file = tmp_path / "out.zip"
    server.command("export", file)
    assert b"Caviar" not in files_of(file.read_bytes())["lists.csv"]
    server.command("export", file, "--household", 2)
    assert b"Caviar" in files_of(file.read_bytes())["lists.csv"]
    assert file.stat().st_mode & 0o077 == 0

    (tmp_path / "letter").write_text("Dear Sam")
    for arguments, words in [
        ((tmp_path / "letter", "--data", server.data), "left alone"),
        ((tmp_path, "--data", server.data), "left alone"),
        ((file, "--data", server.data, "--household", 9), "no household 9"),
        ((file, "--data", tmp_path / "typo"), "no household"),
    ]:
        result = run("export", *arguments)
        assert result.returncode == 1 and words in result.stderr
    assert (tmp_path / "letter").read_text() == "Dear Sam" and not (tmp_path / "typo").exists()
    assert not list(tmp_path.glob(".larder-partial-*"))


def test_any_title_makes_a_safe_file_name(api):
    for title, plain, whole in [
        ("Soup", "Soup", "Soup"),
        ('../"Борщ"; x=%41\\', "-_______ x__41-", "-'Борщ'; x=%41-"),
        ("NUL", "_NUL", "_NUL"),
    ]:
        text = f"# {title}\n\nBoil.\n"
        answer = api.request("GET", f"/api/v1/recipes/{api.add_recipe(text)}/file")
        start, encoded = answer.headers["Content-Disposition"].split("; filename*=UTF-8''")
        assert start == f'attachment; filename="{plain}.recipe"'
        assert unquote(encoded) == f"{whole}.recipe" and answer.body == text.encode()


def test_a_recipes_file_imports_again_with_its_photos(server, api):
    title = "Tarte à l'oignon"
    photo = add_photo(api, pictures.BRICK)
    recipe = api.add_recipe(f"# {title}\n\n![]({photo}.jpeg)\n\n- 2 onions\n\nBake.\n")
    answer = api.request("GET", f"/api/v1/recipes/{recipe}/file")
    assert f"{title}.recipepackage/Photos/{photo}.jpeg" in files_of(answer.body)
    friend = server.api(server.token("--new-household"))
    imported(friend, answer.body, "shared.zip")
    (copy,) = recipes(friend)
    name = copy["text"].split("](")[1].split(")")[0]
    shown = friend.request("GET", f"/api/v1/photos/{copy['photos'].get(name, name[:-5])}").body
    assert copy["title"] == title and pictures.is_near(pictures.pixels(shown)[0][0], pictures.BRICK)
