"""Recipes through the JSON API."""

SOUP = "# Soup\n\n> Serves 3 #quick\n\n- Orzo | 240 g | \n\nBoil for 9 mins [Orzo].\n\nServe.\n"


def test_a_recipe_is_made_read_edited_and_deleted(api):
    made = api.call("POST", "/api/v1/recipes", {"text": SOUP})
    path = f"/api/v1/recipes/{made['id']}"
    assert api.call("GET", path) == made
    assert (made["title"], made["text"], made["rivalOf"]) == ("Soup", SOUP, None)
    reading = made["reading"]
    assert (reading["tags"], reading["servings"]) == (["quick"], 3)
    assert [(timer["name"], timer["seconds"]) for timer in reading["timers"]] == [("Orzo", 540)]

    def edit(old, new):
        return api.call("PUT", path, {"text": SOUP.replace(old, new), "base": made["revision"]})

    edit("# Soup", "# Broth")
    merged = edit("Serve.", "Eat.")
    assert merged["text"] == SOUP.replace("# Soup", "# Broth").replace("Serve.", "Eat.")
    rival = edit("Serve.", "Chill.")
    assert rival["rivalOf"] == made["id"] and api.call("GET", path) == merged

    assert api.call("DELETE", path) == merged
    assert api.request("GET", path).json["code"] == "unknown_recipe"
    fields = ["id", "title", "revision", "favourite", "rivalOf"]
    assert api.call("GET", "/api/v1/recipes") == {"recipes": [{key: rival[key] for key in fields}]}
    assert api.call("PUT", path, {"text": SOUP})["text"] == api.call("GET", path)["text"] == SOUP


def test_an_empty_text_is_refused(api):
    answer = api.request("POST", "/api/v1/recipes", {"text": " \n"})
    assert (answer.status, answer.json["code"]) == (400, "text_empty")
    assert api.call("GET", "/api/v1/recipes") == {"recipes": []}


def test_a_line_names_its_recipes(api, store):
    recipe = api.call("POST", "/api/v1/recipes", {"text": SOUP})["id"]
    orzo = {"store": store, "recipe": recipe, "title": "Soup", "name": "orzo", "amount": "240 g"}
    changes = [
        {
            "id": f"c{index}",
            "kind": "addIngredient",
            "args": orzo | {"id": f"n{index}", "scale": scale},
        }
        for index, scale in enumerate(["5/3", "1/2"])
    ]
    api.call("POST", "/api/sync", {"changes": changes})
    [line] = api.lines(store)
    assert (line["amount"], line["recipes"]) == ("520 g", [{"id": recipe, "title": "Soup"}])
