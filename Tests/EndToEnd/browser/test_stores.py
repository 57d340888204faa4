from phone import Phone
from playwright.sync_api import expect


def expect_store(phone: Phone, name: str) -> None:
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)


def add_store(phone: Phone, name: str, list_choice: str) -> None:
    phone.store_menu("New store")
    phone.fill("Store name", name)
    phone.page.get_by_role("radio", name=list_choice).check()
    phone.press("Add store")
    expect_store(phone, name)


def test_a_store_with_its_own_list(sam: Phone, alex: Phone) -> None:
    sam.add("milk")
    add_store(sam, "Chemist", "Its own list")
    sam.shows([])
    sam.add("toothpaste")
    sam.wait_until_sent()
    sam.page.reload()
    sam.shows(["Toothpaste"])
    alex.shows(["Milk"])

    sam.store_menu("Delete this store")
    sam.says("Its list of 1 item goes with it.")
    sam.press("Delete store")
    sam.shows(["Milk"])
    sam.press("Undo")
    sam.shows(["Toothpaste"])

    sam.store_menu("Rename or share")
    sam.fill("Store name", "x" * 101)
    sam.press("Save")
    sam.says("over 100 characters")
    sam.fill("Store name", "Pharmacy")
    sam.page.get_by_role("radio", name="Same list as").check()
    sam.press("Save")
    alex.shows(["Milk", "Toothpaste"])
    alex.store_menu("Pharmacy")
    expect_store(alex, "Pharmacy")


def test_stores_that_share_a_list_keep_their_own_routes(sam: Phone, alex: Phone) -> None:
    add_store(sam, "Market", "Same list as")
    sam.shop(["Milk", "Bread", "Apples"])
    alex.add("bread", "apples", "milk")
    sam.shows(["Milk", "Bread", "Apples"])
    alex.shows(["Apples", "Bread", "Milk"])


def test_a_store_added_offline_borrows_the_order_of_one_with_its_list(sam: Phone) -> None:
    sam.shop(["Milk", "Bread", "Apples"])
    sam.add("apples", "bread", "milk")
    sam.shows(["Milk", "Bread", "Apples"])
    sam.set_offline(True)
    add_store(sam, "Market", "Same list as")
    sam.shows(["Milk", "Bread", "Apples"])
