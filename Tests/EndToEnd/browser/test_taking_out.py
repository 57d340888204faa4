import zipfile

from audit import audit
from cook import command, open_recipe
from editing import Editor
from larder import Api
from phone import Phone
from pictures import BRICK, plain
from playwright.sync_api import expect

TOAST = """# Eggs / toast

- Eggs | 2 |
- Bread | 1 slice |

Boil the eggs.

Toast the bread.
"""

SHARE_SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => globalThis.shared = files[0].name;
}"""


def test_ingredients_are_put_beside_steps_and_back(sam: Phone, api: Api) -> None:
    open_recipe(sam, api.add_recipe(TOAST))
    command(sam, "Put ingredients beside steps")
    expect(sam.page.get_by_role("dialog").locator(".card")).to_have_count(2)
    audit(sam.page)
    sam.confirm("Use this layout")
    expect(sam.page.locator("main .card")).to_have_count(2)
    sam.press("Undo")
    expect(sam.page.locator("main .card")).to_have_count(1)
    assert Editor(sam).on_server() == [TOAST]


def test_recipes_and_the_household_leave_as_files(sam: Phone, api: Api) -> None:
    photo = api.request("POST", "/api/v1/photos", plain(BRICK)).json["id"]
    open_recipe(sam, api.add_recipe(f"# Brick\n\n![]({photo}.jpeg)\n"))
    with sam.page.expect_download() as download:
        command(sam, "Share as a file")
    assert download.value.suggested_filename == "Brick.recipepackage.zip"
    assert any(".jpeg" in name for name in zipfile.ZipFile(download.value.path()).namelist())

    open_recipe(sam, api.add_recipe(TOAST))
    sam.set_offline(True)
    with sam.page.expect_download() as download:
        command(sam, "Share as a file")
    assert download.value.suggested_filename == "Eggs toast.recipe"
    assert download.value.path().read_text() == TOAST
    sam.page.evaluate(SHARE_SHEET)
    command(sam, "Share as a file")
    assert sam.page.evaluate("shared") == "Eggs toast.recipe"

    sam.press("Back")
    sam.add("saffron")
    sam.option("Settings")
    sam.page.get_by_role("button", name="Export everything").click()
    sam.confirm("Export")
    sam.says("Exporting needs a connection")
    audit(sam.page)
    sam.set_offline(False)
    with sam.page.expect_download() as download:
        sam.confirm("Export")
    export = zipfile.ZipFile(download.value.path())
    contents = [export.read(name) for name in export.namelist()]
    assert TOAST.encode() in contents and any(b"affron" in each for each in contents)
