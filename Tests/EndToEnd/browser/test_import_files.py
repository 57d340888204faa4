from audit import audit
from importer import Importer, archive, file, paprika
from phone import Phone
from playwright.sync_api import Route, expect
from test_stores import add_store

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_files_are_imported_in_turn_and_reported_worst_first(sam: Phone) -> None:
    importer = Importer(sam)
    importer.open()
    stews = [(f"Stew {n}", paprika(f"Stew {n}")) for n in range(60)]
    stews.insert(1, ("Broken", paprika("Broken")[:40]))
    importer.choose(archive("all.paprikarecipes", stews), archive("again.zip", stews[:1]))
    expect(importer.card("all.paprikarecipes")).to_contain_text("60 imported, 1 failed")
    expect(importer.card("again.zip")).to_contain_text("1 already here")
    sam.page.evaluate(DROP, ["Toast.recipe", "# Toast\n\n- Bread | 1 slice |\n\nToast it.\n"])
    expect(importer.card("Toast.recipe")).to_contain_text("1 imported")

    sam.page.reload()
    importer.card("all.paprikarecipes").get_by_role("button").click()
    expect(sam.page.locator("main h2")).to_have_text(["Not imported (1)", "Imported (60)"])
    expect(sam.names.first).to_contain_text("Broken")
    audit(sam.page)
    sam.press("Show more (10 left)")
    sam.page.get_by_role("link", name="Stew 59").click()
    expect(sam.page.get_by_role("heading", level=1)).to_have_text("Stew 59")
    sam.press("Back")
    expect(sam.page.get_by_role("link", name="Stew 59")).to_be_in_viewport()


def test_an_import_is_sent_again_found_still_going_and_stopped(sam: Phone) -> None:
    importer = Importer(sam)
    importer.open()
    sam.set_offline(True)
    importer.choose(archive("big.zip", ((f"R{n}", paprika(f"Stew {n}")) for n in range(9000))))
    sam.says("The file did not reach the server")
    sam.set_offline(False)

    held: list[Route] = []
    sam.page.route("**/api/v1/imports?*", lambda route: held.append(route))
    sam.press("Try big.zip again")
    importer.choose(archive("next.zip", [("Pie", paprika("Pie"))]))
    expect(importer.card("big.zip")).to_contain_text("Uploading")
    expect(importer.card("next.zip")).to_contain_text("Waiting its turn")
    audit(sam.page)
    sam.press("Stop next.zip")
    expect(importer.card("next.zip")).to_contain_text("Stopped")
    held.pop().continue_()
    expect(importer.card("big.zip")).to_contain_text("Importing…")

    sam.page.reload()
    sam.press("Stop big.zip")
    expect(importer.card("big.zip")).to_contain_text("Stopped")
    expect(sam.page.locator(".transfer")).to_have_count(1)


def test_a_list_is_picked_from_added_and_undone(sam: Phone) -> None:
    sheet = sam.page.get_by_role("dialog")
    sam.option("Import a list…")
    sam.confirm("Continue")
    sam.says("Paste a list, or choose a file.")
    sam.fill("Text", "- [ ] 2 lb apples\n- [x] milk\n- [ ] eggs\n- [ ] soap")
    audit(sam.page)
    sam.page.reload()
    sam.option("Import a list…")
    sam.confirm("Continue")
    expect(sheet.get_by_role("checkbox", name="milk")).not_to_be_checked()
    sheet.get_by_role("checkbox", name="soap").uncheck()
    audit(sam.page)
    sam.confirm("Add 2 items")
    sam.shows(["Apples", "Eggs"])
    sam.press("Undo")
    sam.shows([])

    add_store(sam, "Market", "Its own list")
    sam.option("Import a list…")
    expect(sheet.get_by_role("textbox")).to_have_value("")
    with sam.page.expect_file_chooser() as chooser:
        sam.confirm("Choose a file…")
    chooser.value.set_files(file("list.csv", b'item,note,store\nhoney,"runny, local",market\n'))
    sam.confirm("Add 1 item")
    expect(sam.row("Honey")).to_contain_text("runny, local")
