import re
from urllib.parse import urlencode

from audit import audit
from editing import Editor
from importer import Importer
from phone import Phone
from playwright.sync_api import expect
from site_mock import MockSite, Page, recipe_page

NOTE = """Gran's <b>flapjacks</b>

Ingredients
250 g oats
125 g butter

Method
Melt the butter in a large pan.
Stir in the oats and bake for 20 minutes.
Love from Gran.
See you on Sunday.
"""


def test_an_address_is_previewed_saved_and_known_again(site: MockSite, sam: Phone) -> None:
    importer = Importer(sam)
    sam.page.get_by_role("link", name="Recipes").click()
    sam.page.get_by_role("button", name="Import recipes").last.click()
    sam.press("Preview")
    sam.says("Type or paste")
    importer.box.fill(f"{site.url}/soup")
    importer.box.press("Enter")
    importer.previews("Lentil Soup")
    expect(sam.page.locator(".cover img")).to_have_js_property("naturalWidth", 400)
    expect(sam.page.locator("main .card")).to_have_count(3)
    audit(sam.page)
    sam.press("Classic")
    expect(sam.page.locator("main .card")).to_have_count(1)
    assert Editor(sam).on_server() == []

    sam.page.reload()
    importer.previews("Lentil Soup")
    importer.save()
    [saved] = Editor(sam).on_server()
    assert saved.index("- Lemon") < saved.index("Fry the onion.") and f"{site.url}/soup" in saved
    recipe = sam.page.url
    sam.press("Back")
    expect(importer.box).to_have_value("")

    importer.box.fill("half a thought")
    sam.page.goto("/add?" + urlencode({"text": f"Try this {site.url}/soup"}))
    sam.says("You already have this recipe")
    sam.press("Open it")
    expect(sam.page).to_have_url(recipe)
    importer.open()
    expect(importer.box).to_have_value("half a thought")


def test_a_refusal_offers_pasting_and_saves_nothing(site: MockSite, sam: Phone) -> None:
    importer, editor = Importer(sam), Editor(sam)
    importer.open()
    importer.read(f"{site.url}/refused")
    expect(sam.page.get_by_role("alert")).to_contain_text("The site refused")
    audit(sam.page)
    assert editor.on_server() == []

    importer.copy(
        "Crème de poireaux and nothing that the text alone would tell",
        """<h1>Crème de poireaux</h1><h2>Ingredients</h2><ul><li>3 leeks<li>200 ml cream<li>1 onion
        </ul><h2>Method</h2><ol><li>Soften the leeks and onion.<li>Stir in the cream.</ol>""",
    )
    sam.press("Paste the page or its text")
    importer.previews("Crème de poireaux")
    sam.press("Edit first")
    editor.title.fill("Leek soup")
    editor.save()
    [saved] = editor.on_server()
    assert "# Leek soup" in saved and "200 ml" in saved and f"{site.url}/refused" in saved
    sam.press("Back")
    expect(importer.box).to_have_value("")


def test_plain_text_waits_for_a_signal_and_has_its_lines_corrected(sam: Phone) -> None:
    importer = Importer(sam)
    importer.open()
    sam.set_offline(True)
    importer.read(NOTE)
    expect(sam.page.get_by_role("alert")).to_contain_text("Importing needs a connection")
    sam.set_offline(False)
    sam.page.reload()
    expect(importer.box).to_have_value(NOTE)
    sam.press("Preview")

    def mark(line: str, kind: str) -> None:
        sam.page.get_by_role("button", name=line).click()
        sam.page.get_by_role("menuitemradio", name=kind).click()

    expect(sam.page.get_by_role("button", name="250 g oats")).to_contain_text("Ingredient")
    mark("See you on Sunday.", "Header")
    mark("Love from Gran.", "Header")
    mark("Love from Gran.", "Leave out")
    sam.press("The next too")
    audit(sam.page)
    mark("125 g butter", "Note")
    sam.page.reload()
    expect(sam.page.get_by_role("button", name="See you")).to_contain_text("Leave out")
    importer.save()
    expect(sam.page.get_by_role("heading", level=1)).to_have_text("Gran's <b>flapjacks</b>")
    [saved] = Editor(sam).on_server()
    assert "> 125 g butter" in saved and "Sunday" not in saved and "Love" not in saved


def test_the_bookmarklet_brings_the_open_page_or_says_why_not(site: MockSite, sam: Phone) -> None:
    Importer(sam).open()
    sam.page.get_by_role("button", name="Use the bookmarklet").click()
    audit(sam.page)
    script = sam.page.get_by_role("link", name="Save to Larder").get_attribute("href") or ""
    assert all(cookie["value"] not in script for cookie in sam.page.context.cookies())

    def use_on(address: str) -> Phone:
        sam.page.goto(address)
        with sam.page.context.expect_page() as opened:
            sam.page.evaluate("script => { location.href = script }", script)
        return Phone(opened.value)

    # Its bytes are Latin-1, and the server itself would be turned away.
    page = recipe_page("Soupe à l'oignon").decode().replace("<head>", "<head><meta charset=latin1>")
    window = use_on(site.add("/members?a=1&b", Page(page.encode("latin1"), 403, "text/html")))
    Importer(window).previews("Soupe à l'oignon")
    assert Editor(window).on_server() == []
    Importer(window).save()
    assert f"{site.url}/members?a=1&b" in Editor(window).on_server()[0]

    policy = {"Cross-Origin-Opener-Policy": "same-origin"}
    window = use_on(site.add("/apart", Page(recipe_page(), headers=policy)))
    window.says("The site’s policy stops the bookmarklet")
    expect(window.page.get_by_role("button", name=re.compile("^Paste the page"))).to_be_visible()
