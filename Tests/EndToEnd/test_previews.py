"""What is pasted, read without being saved."""

import json

import pytest
from site_mock import recipe_page

EMAIL = """Pancakes

Ingredients:
2 eggs
200 g flour
1 tbsp butter

Method:
Whisk the eggs with the flour until smooth.
Melt the butter in a pan, and fry the batter.
"""
COOKLANG = ">> title: Pancakes\n\nWhisk @eggs{2} with @flour{200%g}.\n\nFry in @butter{1%tbsp}.\n"
SCHEMA = {
    "@type": "Recipe",
    "name": "Pancakes",
    "recipeIngredient": ["2 eggs", "200 g flour"],
    "recipeInstructions": ["Whisk the eggs with the flour."],
}


def paste(api, body, query="", headers=None):
    return api.request("POST", f"/api/v1/previews{query}", body, headers)


def test_a_pasted_page_is_not_fetched_but_its_photo_is(api, site):
    page = recipe_page(image="/soup.png") + b"<!--" + b"x" * (3 << 20) + b"-->"
    preview = paste(api, page, f"?url={site.url}/refused").json
    assert f"{site.url}/refused" in preview["classic"] and ".jpeg" in preview["classic"]
    assert [request.path for request in site.requests] == ["/soup.png"]


def test_a_page_pasted_in_utf8_outranks_the_encoding_that_it_declares(api):
    page = recipe_page("Crème").replace(b"<head>", b'<head><meta charset="windows-1252">')
    assert (
        paste(api, page, headers={"Content-Type": "text/plain;charset=UTF-8"}).json["title"]
        == "Crème"
    )


def test_the_guessed_kinds_of_plain_text_can_be_corrected(api):
    lines = paste(api, EMAIL.encode()).json["lines"]
    [butter] = [line for line in lines if line["text"] == "1 tbsp butter"]
    assert butter["kind"] == "ingredient"
    butter["kind"] = "skip"
    preview = api.call("POST", "/api/v1/previews/lines", {"lines": lines, "url": "a.test/pancakes"})
    assert (preview["title"], preview["lines"]) == ("Pancakes", lines)
    assert "1 tbsp" not in preview["classic"] and "https://a.test/pancakes" in preview["classic"]


@pytest.mark.parametrize("text", [COOKLANG, json.dumps(SCHEMA)])
def test_a_known_format_needs_no_guessing(api, text):
    preview = paste(api, text.encode()).json
    assert (preview["title"], preview["lines"]) == ("Pancakes", None)
    assert "- Flour | 200 g" in preview["beside"]


def test_grocery_text_is_kept_as_it_is(api):
    text = paste(api, recipe_page()).json["beside"]
    preview = paste(api, text.encode()).json
    assert (preview["classic"], preview["lines"]) == (text, None)


def test_what_is_not_one_recipe_is_refused_with_a_remedy(api):
    several = paste(api, [SCHEMA, SCHEMA | {"name": "Waffles"}]).json
    assert several["code"] == "several_recipes" and "file" in several["remedy"]
    for body in [b"", b" \n", bytes(range(256))]:
        assert paste(api, body).json["code"] == "no_recipe", body
    wrong = {"lines": [{"kind": "poem", "text": "x"}]}
    assert api.request("POST", "/api/v1/previews/lines", wrong).json["code"] == "invalid_field"


def test_any_recipe_can_be_laid_out_later(api):
    preview = paste(api, recipe_page()).json
    laid_out = api.call("POST", "/api/v1/previews/layout", {"text": preview["classic"]})["text"]
    assert laid_out == preview["beside"] != preview["classic"]
    too_long = api.request("POST", "/api/v1/previews/layout", {"text": "x" * 1_000_001})
    assert too_long.json["code"] == "recipe_too_long"


def test_a_list_is_read_and_not_added(api, store):
    items = api.call("POST", "/api/v1/previews/list", b"- [ ] 2 lemons\n- [x] milk\n")["items"]
    assert [(item["text"], item["checked"]) for item in items] == [
        ("2 lemons", False),
        ("milk", True),
    ]
    assert api.lines(store) == []
    assert api.request("POST", "/api/v1/previews/list", bytes(range(256))).json["code"] == "no_list"
