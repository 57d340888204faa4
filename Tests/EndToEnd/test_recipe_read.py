"""`larder recipe read`, as a script meets it."""

import gzip
import json
import subprocess
import zipfile

import pytest
from larder import EXECUTABLE, PATIENCE_SECONDS, run

SOUP = """# Purée

> Serves 3. Total time: 45 mins #soup

## Base

- Orzo | 240 g | Rinsed
- Pepper | Black, ½ tsp | Ground

Simmer 10 mins [Orzo].

![Done](bowl.jpeg)
"""


@pytest.fixture
def soup(tmp_path):
    path = tmp_path / "Soup.recipe"
    path.write_text(SOUP, encoding="utf-8")
    return path


def read(*arguments, status=0):
    result = run("recipe", "read", "--json", *arguments)
    assert (result.returncode, result.stderr) == (status, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_every_field(soup):
    assert read(soup) == [
        {
            "file": str(soup),
            "title": "Purée",
            "yield": "3 servings",
            "totalMinutes": 45,
            "image": "bowl.jpeg",
            "ingredients": ["240 g Orzo, Rinsed", "Pepper, Black, ½ tsp, Ground"],
            "steps": ["Simmer 10 mins [Orzo]."],
            "sections": ["Base"],
            "tags": ["soup"],
            "markdown": SOUP,
        }
    ]


def test_markdown_is_the_file_byte_for_byte(soup):
    soup.write_bytes(b"\xef\xbb\xbf" + SOUP.replace("\n", " \r\n").encode().rstrip())
    printed = subprocess.check_output(
        [EXECUTABLE, "recipe", "read", soup], timeout=PATIENCE_SECONDS
    )
    assert printed == soup.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_editors_files_read_the_same(soup, encoding):
    expected = read(soup)
    soup.write_bytes(SOUP.replace("\n", "\r\n").replace("- ", "* ").encode(encoding))
    assert read(soup) == expected


def test_no_break_spaces_are_spaces(soup):
    [expected] = read(soup)
    soup.write_text(SOUP.replace(" ", "\N{NO-BREAK SPACE}"), encoding="utf-8")
    [pasted] = read(soup)
    assert pasted | {"markdown": SOUP} == expected


def test_scale(soup):
    [scaled] = read("--scale", "5/3", soup)
    assert scaled["ingredients"] == ["400 g Orzo, Rinsed", "Pepper, Black, 7/8 tsp, Ground"]
    assert scaled["yield"] == "5 servings"
    assert "> Serves 5. Total time: 45 mins" in scaled["markdown"]
    assert "- Orzo | 120 g | Rinsed\n" in run("recipe", "read", "--scale=0.5", soup).stdout


def test_a_package_is_its_recipe(soup, tmp_path):
    package = tmp_path / "Renamed.recipepackage"
    package.mkdir()
    soup.rename(package / soup.name)
    assert [recipe["title"] for recipe in read(package)] == ["Purée"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b"a" * 1_000_001, "1 MB"),
        (None, "no such"),
    ],
    ids=["empty", "binary", "large", "missing"],
)
def test_a_bad_file_is_named_and_the_rest_are_read(soup, tmp_path, content, cause):
    bad = tmp_path / "bad.md"
    if content:
        bad.write_bytes(content)
    failed, good = read(bad, soup, status=1)
    assert (failed["file"], good["title"]) == (str(bad), "Purée")
    assert cause in failed["error"]
    plain = run("recipe", "read", bad)
    assert (plain.returncode, plain.stdout) == (1, "")
    assert cause in plain.stderr


@pytest.mark.parametrize("words", [[], ["read"], ["write", "a"], ["read", "--scale", "0", "a"]])
def test_wrong_calls(words):
    result = run("recipe", *words)
    assert (result.returncode, result.stdout) == (2, "")


PAPRIKA = {
    "name": "Leek pie",
    "servings": "4",
    "prep_time": "10 mins",
    "cook_time": "1 hr",
    "image_url": "http://127.0.0.1/pie.jpg",
    "categories": ["Pies"],
    "ingredients": ["200 g flour, sifted", "2 leeks", {"what": "saffron"}],
    "directions": "Rub the flour.\nFry the leeks.",
}


@pytest.fixture
def pie(tmp_path):
    path = tmp_path / "pie"
    path.write_bytes(gzip.compress(json.dumps(PAPRIKA).encode()))
    return path


def test_another_apps_recipe_keeps_its_own_lines(pie):
    [recipe] = read(pie)
    [warning] = recipe.pop("warnings")
    assert "saffron" in warning
    plain = run("recipe", "read", pie)
    assert (plain.stdout, plain.stderr) == (recipe.pop("markdown"), f"larder: {pie}: {warning}\n")
    assert recipe == {
        "file": str(pie),
        "title": "Leek pie",
        "yield": "4 servings",
        "totalMinutes": 70,
        "image": "http://127.0.0.1/pie.jpg",
        "ingredients": ["200 g flour, sifted", "2 leeks"],
        "steps": ["Rub the flour.", "Fry the leeks."],
        "sections": [],
        "tags": ["Pies"],
    }


def test_another_apps_recipe_scaled_and_beside(pie):
    [recipe] = read("--scale", "2", "--beside", pie)
    assert recipe["ingredients"] == ["400 g flour, sifted", "4 leeks"]
    assert recipe["yield"] == "8 servings"
    places = [recipe["markdown"].index(part) for part in ["400 g", "Rub", "Leeks | 4", "Fry"]]
    assert places == sorted(places)


def test_a_recipe_cut_short_in_an_archive_is_named(pie, soup, tmp_path):
    path = tmp_path / "three.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(pie, "Pâté.paprikarecipe")
        archive.writestr("Tart.paprikarecipe", pie.read_bytes()[:-20])
        archive.write(soup, soup.name)
    first, second, third = read(path, status=1)
    assert (first["title"], third["title"]) == ("Leek pie", "Purée")
    assert second["error"].startswith("Tart.paprikarecipe: The file is damaged or cut short.")
    assert {first["file"], second["file"], third["file"]} == {str(path)}


def test_a_name_that_is_not_utf8_loses_no_recipe(pie, tmp_path):
    path = tmp_path / "old.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(pie, "é.paprikarecipe")
    path.write_bytes(path.read_bytes().replace("é.paprika".encode(), b"\xe9\xe9.paprika"))
    assert [recipe["title"] for recipe in read(path)] == ["Leek pie"]
