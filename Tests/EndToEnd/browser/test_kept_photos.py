"""The photos that a phone keeps for when it has no signal."""

import worker
from editing import Editor
from larder import Api, Larder
from mirrored import SOUP, Book, add_photo
from phone import Phone
from pictures import RED, plain
from playwright.sync_api import expect

KEPT = '(await (await caches.open("larder-photos")).keys()).map(({ url }) => url)'

WIDTH = """async (src) => {
  const image = Object.assign(new Image(), { src });
  return await image.decode().then(() => image.naturalWidth, () => null);
}"""

FILL = """async (count) => {
  const cache = await caches.open("larder-photos");
  for (let n = 0; n < count; n++) {
    await cache.put(`/api/v1/photos/old${n}?size=large`, new Response());
  }
}"""


def test_photos_show_offline_are_bounded_and_go_on_signing_out(
    server: Larder, sam: Phone, api: Api
) -> None:
    book = Book(api, server.data / "recipes/1")
    photo = add_photo(book.api, plain(RED, 3000, 30))
    address = f"/api/v1/photos/{photo}?size="
    recipe = book.add(f"{SOUP}\n![Done]({photo}.jpeg)\n")
    worker.wait_until_installed(sam)
    sam.page.goto(f"/recipe?id={recipe}")
    worker.wait_until(sam, f"{KEPT}.length === 2")

    server.stop()
    sam.page.reload()
    expect(sam.page.locator("main img").first).to_have_js_property("naturalWidth", 1200)
    assert [sam.page.evaluate(WIDTH, address + size) for size in ("small", "large")] == [400, 1200]
    assert sam.page.evaluate(WIDTH, "/api/v1/photos/unseen?size=small") is None

    server.start()
    sam.page.reload()
    sam.page.evaluate(FILL, 30)
    assert sam.page.evaluate(WIDTH, address + "large") == 2400
    worker.wait_until(sam, f"!{KEPT}.some((url) => url.includes('old0'))")
    assert sam.page.evaluate(f"async () => {KEPT}.length") == 2 + 30

    sam.page.goto("/")
    sam.open_household()
    sam.press("Sign out")
    with sam.page.expect_navigation():
        sam.confirm("Sign out")
    assert "larder-photos" not in sam.page.evaluate("caches.keys()")
    assert sam.page.evaluate(WIDTH, address + "medium") is None


def test_a_photo_added_in_the_editor_shows_in_the_recipe_and_the_book_offline(
    server: Larder, sam: Phone
) -> None:
    worker.wait_until_installed(sam)
    editor = Editor(sam)
    editor.open()
    editor.title.fill("Toast")
    with sam.page.expect_file_chooser() as choosing:
        sam.press("Add photo")
    choosing.value.set_files(
        [
            {"name": "toast.png", "mimeType": "image/png", "buffer": plain(RED, 3000, 30)},
            {"name": "notes.png", "mimeType": "image/png", "buffer": b"Butter it."},
        ]
    )
    sam.says("That file is not a JPEG")
    sam.press("Remove")
    editor.save()
    worker.wait_until(sam, f"{KEPT}.length === 2")

    server.stop()
    sam.page.goto("/recipes")
    expect(sam.page.locator("main img").first).to_have_js_property("naturalWidth", 400)
    sam.page.get_by_role("link", name="Toast").first.click()
    expect(sam.page.locator("main .cover img")).to_have_js_property("naturalWidth", 1200)
