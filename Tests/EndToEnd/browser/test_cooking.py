"""Cooking from a recipe: checking off, scaling, finding one's place, and the recipe's menu."""

import re
from collections.abc import Callable

from audit import audit
from cook import SOUP, amounts, command, in_sheet, open_recipe, step
from larder import ROOT, Api, Larder
from phone import Phone
from playwright.sync_api import expect
from test_glance import WAKE_LOCKS


def is_next(phone: Phone, opening: str) -> None:
    expect(step(phone, opening)).to_have_attribute("aria-current", "step")


def test_cooking_a_recipe_from_start_to_finish(sam: Phone, api: Api) -> None:
    page = sam.page
    page.add_init_script(WAKE_LOCKS)
    open_recipe(sam, api.add_recipe(SOUP))
    sam.says("Serves 4 · 45 min")
    is_next(sam, "Soften")

    page.get_by_role("button", name=re.compile("^8 minutes")).tap()
    page.context.route("https://soup.example/**", lambda route: route.fulfill(body="Onions"))
    with page.expect_popup() as linked:
        page.get_by_role("link", name="this page").tap()
    linked.value.close()
    expect(step(sam, "Soften")).not_to_be_checked()
    page.get_by_text("Soften the onions").tap(position={"x": 20, "y": 20})
    is_next(sam, "Simmer")
    sam.says("Step 2 of 3")
    sam.line("Olive oil 2 tbsp").check()
    audit(page)

    sam.press("Ingredients")
    expect(sam.sheet_names).to_have_text(
        ["Olive oil", "Red onions", "Red lentils", "Water", "Salt"]
    )
    oil = in_sheet(sam, "Olive oil")
    expect(oil).to_have_accessible_name("Olive oil 2 tbsp + 1 tbsp · 1 of 2 checked off 3 tbsp")
    oil.check()
    audit(page)
    sam.confirm("Done")
    expect(sam.line("Olive oil 1 tbsp")).to_be_checked()

    sam.press("Serves 4")
    sam.press("More servings")
    sam.press("More servings")
    expect(amounts(sam)).to_have_text(["3 tbsp", "1½", "1½ cups", "1.5 l", "1½ tbsp", "to taste"])
    sam.fill("Another factor", "lots")
    sam.confirm("Apply")
    sam.says("That is no factor")
    audit(page)
    sam.confirm("Metric")
    sam.fill("Another factor", "2")
    sam.confirm("Apply")
    sam.says("Serves 8, scaled from 4")
    expect(sam.row("Red lentils")).to_contain_text(re.compile(r"4[78]\d ml"))
    expect(step(sam, "Simmer")).to_have_accessible_name(re.compile(r"at 9\d ?°C until"))

    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("checkbox")).to_have_count(0)
    expect(page.get_by_text("Soften the onions")).to_have_css("color", "rgb(0, 0, 0)")
    assert "Soften the onions for 8 minutes, as" in page.locator("main").inner_text()
    page.emulate_media(media="screen", color_scheme="light")

    sam.press("Finish")
    is_next(sam, "Soften")
    sam.says("Serves 4 · 45 min")
    sam.press("Undo")
    is_next(sam, "Simmer")
    sam.says("Serves 8, scaled from 4")

    # The second lock is the running timer's.
    assert page.evaluate("locks[0].released") is False
    page.get_by_role("link", name="#weeknight").click()
    expect(page.get_by_role("link", name="Lentil soup").first).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_value("#weeknight")
    assert page.evaluate("locks[0].released") is True


def test_progress_lasts_and_follows_its_cook(
    launch: Callable[[], Phone],
    new_phone: Callable[[], Phone],
    alex: Phone,
    server: Larder,
    api: Api,
) -> None:
    folds = "\n\n".join(f"Fold the dough, round {round}." for round in range(1, 41))
    bread = api.add_recipe(f"# Bread\n\n- Flour | 500 g |\n\n{folds}\n")
    sam = launch()
    sam.join(server.invite(), "Sam")
    tablet = new_phone()
    tablet.page.goto(sam.invite("Add another device").link)
    tablet.press("Join")
    expect(tablet.box).to_be_visible()

    open_recipe(sam, bread)
    sam.page.keyboard.press("+")
    step(sam, r"Fold the dough, round 20\.").check()
    step(sam, r"Fold the dough, round 40\.").scroll_into_view_if_needed()
    sam.wait_until_sent()
    open_recipe(sam, api.add_recipe(SOUP))
    sam.line("Water").check()
    sam.wait_until_sent()
    sam.page.context.close()

    sam = launch()
    open_recipe(sam, bread)
    expect(step(sam, r"Fold the dough, round 39\.")).to_be_in_viewport()
    expect(amounts(sam)).to_have_text(["750 g"])

    open_recipe(tablet, bread)
    expect(step(tablet, r"Fold the dough, round 21\.")).to_be_in_viewport()
    expect(amounts(tablet)).to_have_text(["750 g"])

    open_recipe(alex, bread)
    is_next(alex, r"Fold the dough, round 1\.")
    alex.press("Edit")
    alex.page.get_by_text("Markdown", exact=True).click()
    text = alex.page.get_by_role("textbox", name="Markdown")
    text.fill(text.input_value().replace("- Flour", "Wash your hands.\n\n- Flour"))
    alex.press("Save")
    tablet.says("Step 22 of 41")
    is_next(tablet, r"Fold the dough, round 21\.")


def test_jumping_and_cooking_by_keyboard(sam: Phone, api: Api) -> None:
    page = sam.page
    open_recipe(sam, api.add_recipe(SOUP))
    sam.press("Jump to…")
    kinds = [f"Next {kind}" for kind in ["section", "step", "ingredient", "timer"]]
    expect(page.get_by_role("menuitem")).to_have_text([*kinds, "Base", "Soup"])
    page.get_by_role("menuitem", name="Soup").click()
    for key, landing in [
        ("i", sam.line("Red lentils")),
        ("s", step(sam, "Simmer")),
        ("ArrowDown", sam.line("Olive oil 1 tbsp")),
        ("t", page.get_by_role("button", name=re.compile("^8 minutes"))),
        ("C", page.get_by_role("heading", name="Base")),
        ("n", step(sam, "Simmer")),
    ]:
        page.keyboard.press(key)
        expect(landing).to_be_focused()
    page.keyboard.press("Space")
    page.keyboard.press("n")
    sam.says("All done")
    page.keyboard.press("d")
    sam.says("Finished Lentil soup")


def test_a_recipe_is_starred_copied_deleted_and_brought_back(sam: Phone, api: Api) -> None:
    page = sam.page
    icon = (ROOT / "Web/icons/192.png").read_bytes()
    photo = api.request("POST", "/api/v1/photos", icon).json["id"]
    open_recipe(sam, api.add_recipe(f"{SOUP}\n![Served]({photo}.jpeg)\n![Lost](lost.jpeg)\n"))
    expect(
        page.get_by_text("This photo is not on this device").locator("visible=true")
    ).to_have_count(1)
    command(sam, "Add to favourites")
    expect(page.get_by_role("img", name="Favourite")).to_be_visible()
    command(sam, "Duplicate")
    title = page.get_by_role("heading", level=1)
    expect(title).to_have_text("Lentil soup (copy)")
    page.get_by_role("button", name="Enlarge: Served").last.click()
    expect(page.get_by_role("img", name="Served")).to_have_js_property("naturalWidth", 192)
    sam.confirm("Done")
    sam.press("Undo")
    expect(title).to_have_text("Lentil soup")

    command(sam, "Delete")
    expect(title).to_have_text("Recipes")
    sam.says("Deleted Lentil soup")
    page.go_back()
    expect(title).to_have_text("This recipe was deleted")
    audit(page)
    sam.press("Bring it back")
    expect(title).to_have_text("Lentil soup")

    page.goto("/recipe?id=nothing")
    expect(title).to_have_text("No such recipe")
    page.get_by_role("main").get_by_role("link").click()
    expect(title).to_have_text("Recipes")
    expect(page.get_by_role("link", name="(copy)")).to_have_count(0)
