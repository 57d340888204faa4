import base64
import re
from collections.abc import Callable

from audit import audit
from editing import Editor
from larder import Api, Larder
from phone import Phone
from playwright.sync_api import FilePayload, Route, expect

TEA = "#Tea\r\n\r\n\r\n* Tea|1 bag\r\n* Milk\r\n\r\nSteep.\r\n\r\nPour."
PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size > 0;) {
    try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, ...rest) {
    if (mode === "readwrite") throw new DOMException("full", "QuotaExceededError");
    return transaction.call(this, stores, mode, ...rest);
  };
  globalThis.makeRoom = () => {
    IDBDatabase.prototype.transaction = transaction;
    for (const key of Object.keys(localStorage)) if (/^filler/.test(key)) delete localStorage[key];
  };
}"""


def test_a_recipe_is_typed_rearranged_and_saved_offline(sam: Phone) -> None:
    editor, keys = Editor(sam), sam.page.keyboard
    sam.page.get_by_role("link", name="Recipes").click()
    sam.press("New recipe")
    sam.page.get_by_role("menuitem", name="Write a recipe").click()
    expect(editor.title).to_be_visible()
    sam.set_offline(True)
    sam.press("Save")
    sam.says("Please give the recipe a title.")
    expect(editor.title).to_be_focused()
    keys.type("Soup\nSalt | pepper")
    for field in "1 tsp", "ground\n":
        keys.press("Tab")
        keys.type(field)
    editor.paste("Onions | 2\nStock\n")
    keys.type("\n")
    sam.press("Add step")
    keys.type("- Fry. Boil.")
    for _ in "Boil.":
        keys.press("ArrowLeft")
    keys.type("\n")
    keys.press("End")
    keys.type("\n")
    keys.press("Backspace")
    keys.type(" Serve.")
    sam.press("Add note")
    keys.type("To start")
    editor.choose("note To start", "Header")

    sam.page.get_by_role("listitem").last.locator(".grip").hover()
    sam.page.mouse.down()
    editor.rows.first.hover(position={"x": 100, "y": 5}, force=True)
    sam.page.mouse.up()
    editor.choose("ingredient Onions", "Move up")
    editor.box("Ingredient").last.press("Alt+ArrowDown")
    expect(editor.box("Ingredient").last).to_be_focused()
    editor.choose("ingredient Stock", "Remove")
    expect(editor.rows).to_have_count(5)
    sam.press("Undo")
    audit(sam.page)

    text = (
        "# Soup\n\n## To start\n\n- Onions | 2 | \n- Salt / pepper | 1 tsp | ground\n\n"
        "\\- Fry.\n\n- Stock |  | \n\nBoil. Serve.\n"
    )
    editor.has_markdown(text)
    editor.save()
    sam.set_offline(False)
    assert editor.on_server() == [text]
    sam.page.go_back()
    expect(sam.page.get_by_role("heading", name="Recipes", level=1)).to_be_visible()


def test_only_what_was_edited_changes(sam: Phone, api: Api) -> None:
    editor = Editor(sam)
    tea = api.add_recipe(TEA)
    editor.open(tea)
    editor.has_markdown(TEA.replace("\r", ""))
    editor.save()
    assert editor.on_server() == [TEA]

    editor.open(tea)
    editor.box("Amount").last.fill("a dash")
    sam.press("Markdown")
    editor.box("Markdown").press("ControlOrMeta+End")
    sam.page.keyboard.type("\n\n> Hot.")
    audit(sam.page)
    sam.press("Rows")
    editor.shows(["ingredient Tea", "ingredient Milk", "step Steep.", "step Pour.", "note Hot."])
    editor.save()
    assert editor.on_server() == [TEA.replace("* Milk", "- Milk | a dash | ") + "\r\n\r\n> Hot."]


def test_a_draft_outlasts_a_quit_but_not_a_save_or_signing_out(
    launch: Callable[[], Phone], server: Larder, api: Api
) -> None:
    phone = launch()
    phone.join(server.invite(), "Sam")
    editor = Editor(phone)
    tea = api.add_recipe(TEA)
    editor.open(tea)
    editor.title.fill("Strong tea")
    editor.open()
    editor.title.focus()
    editor.paste("# Toast\n\n- Bread | 1 | \n\nGrill.")
    editor.shows(["ingredient Bread", "step Grill."])
    phone.page.context.close()

    phone = launch()
    editor = Editor(phone)
    editor.open()
    phone.says("Draft restored")
    phone.press("Discard draft")
    editor.shows([])
    phone.press("Undo")
    editor.shows(["ingredient Bread", "step Grill."])
    editor.save()
    editor.open()
    expect(editor.title).to_have_value("")
    editor.open(tea)
    expect(editor.title).to_have_value("Strong tea")

    server.token()  # The last device may not sign out.
    phone.page.goto("/household")
    phone.press("Sign out")
    with phone.page.expect_navigation():
        phone.confirm("Sign out")
    assert "Strong tea" not in phone.page.evaluate("JSON.stringify(localStorage)")


def test_too_much_text_and_full_storage_lose_nothing(sam: Phone) -> None:
    editor = Editor(sam)
    editor.open()
    sam.press("Markdown")
    editor.box("Markdown").focus()
    editor.paste("# Long\n\n" + ("“…” " * 100 + "\n") * 1001)
    sam.press("Rows")
    sam.says("over 1,000 rows is edited as Markdown")
    sam.press("Save")
    sam.says("This recipe is over 1 MB")
    sam.press("Discard draft")
    sam.page.evaluate(FILL_STORAGE)
    editor.box("Markdown").fill("# Short\n")
    sam.says("This draft is not being kept")
    sam.press("Save")
    sam.says("Free some space and save again")
    expect(editor.box("Markdown")).to_have_value("# Short\n")
    sam.page.evaluate("makeRoom()")
    editor.save()
    assert editor.on_server() == ["# Short\n"]


def test_a_photo_shows_its_progress_and_its_errors_in_place(sam: Phone) -> None:
    def add(name: str, content: bytes) -> None:
        with sam.page.expect_file_chooser() as picker:
            sam.press("Add photo")
        picker.value.set_files(FilePayload(name=name, mimeType="image/png", buffer=content))

    editor = Editor(sam)
    editor.open()
    editor.title.fill("Toast")
    add("words.png", b"This is no picture.")
    expect(editor.rows.get_by_role("alert")).to_contain_text("JPEG")
    sam.press("Save")
    sam.says("A photo was not uploaded")
    editor.choose("photo", "Remove")

    sam.set_offline(True)
    add("toast.png", PIXEL)
    expect(editor.rows.get_by_role("alert")).to_contain_text("connection")
    audit(sam.page)
    sam.set_offline(False)
    held: list[Route] = []
    sam.page.context.route("**/api/v1/photos", lambda route: held.append(route))
    with sam.page.expect_request("**/api/v1/photos"):
        sam.press("Try again")
    expect(sam.page.get_by_role("progressbar", name="Uploading toast.png")).to_be_visible()
    held[0].continue_()
    editor.box("Caption").fill("Golden")
    expect(editor.rows.locator("img")).to_have_js_property("naturalWidth", 1)
    editor.save()
    [text] = editor.on_server()
    assert re.fullmatch(r"# Toast\n\n!\[Golden\]\(\w+\.jpeg\)\n", text)
