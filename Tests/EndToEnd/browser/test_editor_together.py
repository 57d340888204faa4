"""Two people who edit one recipe, and its earlier versions."""

from audit import audit
from cook import command, open_recipe, step
from editing import Editor
from larder import Api
from phone import Phone
from playwright.sync_api import expect

SOUP = "# Soup\n\n- Lentils | 300 g | \n- Stock | 1 l | \n\nSimmer.\n\nBlend.\n\nServe.\n"


def clash(recipe: str, first: Editor, second: Editor, titles: tuple[str, str]) -> None:
    for editor, title in zip((first, second), titles, strict=True):
        editor.open(recipe)
        editor.title.fill(title)
    for editor in first, second:
        editor.save()
        editor.phone.wait_until_sent()


def test_edits_to_different_lines_merge_and_a_sync_leaves_typing_alone(
    sam: Phone, alex: Phone, api: Api
) -> None:
    mine, theirs = Editor(sam), Editor(alex)
    soup = api.add_recipe(SOUP)
    mine.open(soup)
    mine.box("Step").first.press("End")
    sam.page.keyboard.press("ArrowLeft")
    keyboard = sam.page.context.new_cdp_session(sam.page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "よわ", "selectionStart": 2, "selectionEnd": 2}
    )

    theirs.open(soup)
    theirs.box("Amount").first.fill("400 g")
    theirs.save()
    expect(sam.page.get_by_role("alert")).to_contain_text("Changed meanwhile by Alex")
    keyboard.send("Input.insertText", {"text": "弱火"})
    expect(mine.box("Step").first).to_have_value("Simmer弱火.")
    sam.press("See what changed")
    sam.says("Lentils · 400 g")
    sam.confirm("Done")

    sam.page.reload()
    mine.save()
    merged = SOUP.replace("300", "400").replace("Simmer", "Simmer弱火")
    assert mine.on_server() == [merged]

    sam.press("Recipe options")
    sam.page.get_by_role("menuitem", name="Earlier versions").click()
    audit(sam.page)
    sam.page.get_by_role("button", name="Saved by Alex").click()
    expect(sam.page.locator(".compared.card :is(.first, .second)")).to_have_text(
        ["Present version only: Simmer弱火.", "Earlier version only: Simmer."]
    )
    sam.press("Bring back")
    sam.says("Brought back")
    assert mine.on_server() == [SOUP.replace("300", "400")]
    sam.press("Undo")
    expect(sam.page.get_by_role("main").get_by_text("Simmer弱火.")).to_be_visible()
    assert mine.on_server() == [merged]


def test_edits_that_clash_are_both_kept_until_someone_chooses(
    sam: Phone, alex: Phone, api: Api
) -> None:
    mine, theirs = Editor(sam), Editor(alex)
    red, green = SOUP.replace("Soup", "Red soup"), SOUP.replace("Soup", "Green soup")
    soup = api.add_recipe(SOUP)
    clash(soup, mine, theirs, ("Red soup", "Green soup"))
    alex.says("There are two versions")
    assert mine.on_server() == [green, red]

    sam.page.goto("/recipes")
    sam.page.get_by_role("link", name="Green soup").first.click()
    sam.press("Compare")
    expect(sam.page.locator(".compared.card :is(.first, .second)")).to_have_text(
        ["First version only: Red soup", "Second version only: Green soup"]
    )
    audit(sam.page)
    for choice, kept in ("Keep first", red), ("Keep second", green):
        sam.confirm(choice)
        expect(alex.page.get_by_text("There are two versions")).to_be_hidden()
        assert sam.page.url.endswith(f"/recipe?id={soup}")
        assert mine.on_server() == [kept]
        sam.press("Undo")
        alex.says("There are two versions")
        assert mine.on_server() == [green, red]
        sam.press("Compare")
    sam.confirm("Keep both")
    expect(alex.page.get_by_text("There are two versions")).to_be_hidden()
    assert mine.on_server() == [green, red]


def test_saving_brings_back_a_recipe_that_was_deleted_meanwhile(
    sam: Phone, alex: Phone, api: Api
) -> None:
    mine = Editor(sam)
    soup = api.add_recipe(SOUP)
    sam.page.goto("/recipes")
    sam.page.get_by_role("link", name="Soup").first.click()
    sam.press("Recipe options")
    sam.page.get_by_role("menuitem", name="Edit").click()
    mine.choose("step Blend.", "Remove")

    alex.page.goto(f"/recipe?id={soup}")
    alex.press("Recipe options")
    alex.page.get_by_role("menuitem", name="Delete").click()
    expect(sam.page.get_by_role("alert")).to_contain_text("This recipe has been deleted")
    mine.save()
    assert mine.on_server() == [SOUP.replace("Blend.\n\n", "")]
    sam.press("Back")
    expect(sam.page.get_by_role("heading", name="Recipes", level=1)).to_be_visible()


def test_a_clash_comes_into_view_of_a_cook_far_down_the_recipe(sam: Phone, api: Api) -> None:
    long = SOUP + "".join(f"\nStir {turn} times.\n" for turn in range(2, 30))
    soup = api.add_recipe(long)
    open_recipe(sam, soup)
    step(sam, "Stir 29").check()
    command(sam, "Edit")
    mine = Editor(sam)
    mine.title.fill("Red soup")
    api.call("PUT", f"/api/v1/recipes/{soup}", {"text": long.replace("Soup", "Green soup")})
    mine.save()
    expect(sam.page.get_by_role("button", name="Compare")).to_be_in_viewport()
