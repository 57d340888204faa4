"""A recipe's ingredients on the list."""

import re

from audit import audit
from cook import SOUP, amounts, command, in_sheet, open_recipe, step
from larder import Api, Larder
from phone import STORED, Phone
from playwright.sync_api import expect


def test_a_recipe_is_written_shopped_for_and_cooked_offline(
    sam: Phone, alex: Phone, server: Larder
) -> None:
    page = sam.page
    page.evaluate("navigator.serviceWorker.ready")
    sam.set_offline(True)
    page.goto("/edit-recipe")
    page.get_by_role("textbox", name="Title").fill("Lentil soup")
    page.get_by_text("Markdown", exact=True).click()
    page.get_by_role("textbox", name="Markdown").fill(SOUP)
    sam.press("Save")

    sam.press("Scale")
    sam.fill("Another factor", "3")
    sam.confirm("Done")
    expect(sam.row("Red lentils")).to_contain_text("3 × 1 cup")
    sam.press("Add to list")
    page.get_by_role("button", name="Add 4 to").click()
    expect(page.get_by_role("link", name="List", exact=True)).to_be_hidden()
    sam.press("Back")
    expect(sam.row("Red lentils")).to_contain_text("Lentil soup")
    sam.tick(["Red lentils", "Red onions"])
    sam.press("Done shopping")

    sam.choose("Salt", "Open Lentil soup")
    sam.line("Red onions").check()
    step(sam, "Soften").check()
    page.evaluate(STORED, ["outbox", "tickRecipeLines"])
    page.reload()
    sam.says("Step 2 of 3")
    expect(sam.line("Red onions")).to_be_checked()

    sam.set_offline(False)
    sam.says("Serves 12, scaled from 4")
    expect(sam.row("Red lentils")).to_contain_text("3 cups")
    sam.says("Step 2 of 3")
    expect(alex.line("Olive oil")).to_have_accessible_name("Olive oil Lentil soup 9 tbsp")
    expect(alex.names).to_have_count(2)
    alex.choose("Olive oil", "Open Lentil soup")
    expect(amounts(alex)).to_have_text(["2 tbsp", "1", "1 cup", "1 l", "1 tbsp", "to taste"])
    expect(alex.page.get_by_role("button", name=re.compile("^8 minutes"))).to_be_visible()
    expect(step(alex, "Soften")).not_to_be_checked()


def test_orzo_for_three_is_bought_for_five(sam: Phone, api: Api) -> None:
    deli = api.call("POST", "/api/v1/stores", {"name": "Deli"})["id"]
    open_recipe(sam, api.add_recipe("# Orzo\n\n> Serves 3\n\n- Orzo | 240 g |\n"))
    sam.press("Serves 3")
    sam.press("More servings")
    sam.press("More servings")
    sam.confirm("US")
    sam.confirm("Done")
    command(sam, "Add to list")
    sam.confirm("Deli")
    sam.confirm("Add 1 to Deli")
    sam.says("Added 1 ingredient to Deli")
    sam.wait_until_sent()
    assert [(line["name"], line["amount"]) for line in api.lines(deli)] == [("Orzo", "400 g")]
    sam.press("Undo")
    expect(sam.page.get_by_role("button", name="Add to list")).to_be_visible()
    sam.wait_until_sent()
    assert api.lines(deli) == []


def test_taking_a_recipe_off_the_list_leaves_what_others_need(
    sam: Phone, alex: Phone, api: Api
) -> None:
    alex.add("2 red onions")
    open_recipe(sam, api.add_recipe(SOUP))
    sam.line("Salt").check()
    sam.press("Add to list")
    for name in ["Water", "Salt"]:
        expect(in_sheet(sam, name)).not_to_be_checked()
    in_sheet(sam, "Red lentils").uncheck()
    sam.page.get_by_role("button", name="Add 2 to").click()
    onions = alex.line("Red onions")
    expect(onions).to_have_accessible_name("Red onions 2 from you + 1 for Lentil soup 3")
    alex.choose("Red onions", "Edit")
    part = alex.page.get_by_role("group", name="For Lentil soup")
    expect(part.get_by_label("Quantity")).to_have_value("1")
    alex.confirm("Cancel")

    sam.press("2 on the list")
    expect(in_sheet(sam, "Red onions On the list")).not_to_be_checked()
    expect(in_sheet(sam, "Red lentils")).to_be_checked()
    audit(sam.page)
    sam.confirm("Take off the list")
    expect(onions).to_have_accessible_name("Red onions 2")
    alex.shows(["Red onions"])
    sam.press("Undo")

    alex.choose("Olive oil", "Take Lentil soup off the list")
    alex.shows(["Red onions"])
    expect(onions).to_have_accessible_name("Red onions 2")
