from collections.abc import Callable

from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import expect
from test_stores import add_store, expect_store


def stand_at(phone: Phone, latitude: float, accuracy: float = 10) -> None:
    phone.page.context.grant_permissions(["geolocation"])
    place = {"latitude": latitude, "longitude": 2.5, "accuracy": accuracy}
    phone.page.context.set_geolocation(place)


def test_the_nearest_store_is_found_without_sending_the_location(sam: Phone) -> None:
    sent: list[str] = []
    sam.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    add_store(sam, "Market", "Its own list")
    stand_at(sam, 48.25)
    sam.store_menu("Nearest store")
    sam.says("No store has a location yet")
    audit(sam.page)
    sam.confirm("This store is here")

    add_store(sam, "Chemist", "Its own list")
    stand_at(sam, 48.5, accuracy=3000)
    sam.store_menu("This store is here")
    sam.says("too rough to save")
    stand_at(sam, 48.5)
    sam.store_menu("This store is here")
    sam.says("Saved this spot as Chemist")

    stand_at(sam, 48.2511)
    sam.store_menu("Nearest store")
    expect_store(sam, "Market")
    sam.store_menu("Forget this store’s location")
    sam.says("Forgot where Market is")
    sam.store_menu("Nearest store")
    sam.says("The nearest is Chemist, 17.2 mi away.")
    sam.confirm("Show its list")
    expect_store(sam, "Chemist")
    sam.wait_until_sent()
    assert any("48.25" in each for each in sent)
    assert not any("48.251" in each for each in sent)


def test_says_why_there_is_no_location(
    sam: Phone, new_phone: Callable[[], Phone], server: Larder
) -> None:
    sam.page.context.grant_permissions([])
    sam.store_menu("Nearest store")
    sam.says("Allow it in the browser’s settings")
    sam.confirm("Done")
    sam.page.evaluate("""() => {
      navigator.geolocation.getCurrentPosition = (_, fail) => fail({ code: 3, TIMEOUT: 3 });
    }""")
    sam.store_menu("Nearest store")
    sam.says("took too long")

    plain = new_phone()
    plain.join(server.invite().replace("127.0.0.1", "larder.test"), "Alex")
    plain.store_menu("Nearest store")
    plain.says("Browsers give a location only over HTTPS")


def test_the_store_menu_and_its_sheets_fit(sam: Phone) -> None:
    add_store(sam, "The Very Long Wholefood Cooperative on the Corner", "Its own list")
    sam.page.get_by_role("heading", level=1).get_by_role("button").click()
    audit(sam.page)
    sam.page.keyboard.press("Escape")
    audit(sam.page)
    for entry in ["New store", "Rename or share", "Delete this store"]:
        sam.store_menu(entry)
        expect(sam.page.get_by_role("button", name="Cancel")).to_be_visible()
        audit(sam.page)
        sam.confirm("Cancel")
