"""Joining, the Household screen and the notices can be used by everyone."""

from collections.abc import Callable

from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import expect

OFFER_INSTALL = "dispatchEvent(new Event('beforeinstallprompt'))"


def audit_sheet(phone: Phone, command: str, text: str) -> None:
    phone.page.get_by_role("button", name=command).click()
    sheet = phone.page.get_by_role("dialog")
    expect(sheet).to_contain_text(text)
    audit(phone.page)
    phone.page.keyboard.press("Escape")
    expect(sheet).to_have_count(0)


def test_the_ways_in(server: Larder, new_phone: Callable[[], Phone]) -> None:
    phone = new_phone()
    phone.page.goto("/")
    phone.says("This device is not signed in")
    audit(phone.page)
    audit_sheet(phone, "Enter a code", "gives a code")
    phone.page.goto(server.invite())
    phone.press("Join")
    phone.says("Please type a name")
    audit(phone.page)


def test_the_household_with_its_sheets_and_notices(sam: Phone, alex: Phone) -> None:
    sam.add("milk")
    sam.wait_until_sent()
    sam.page.reload()
    sam.shows(["Milk"])
    sam.page.evaluate(OFFER_INSTALL)
    sam.says("Add Larder to your Home Screen")
    audit(sam.page)
    sam.open_household()
    sam.says("last seen")
    audit(sam.page)
    audit_sheet(sam, "Name Sam", "Change your name")
    audit_sheet(sam, "Invite someone", "It works once")
    audit_sheet(sam, "Make a token", "Name of the program")
    audit_sheet(sam, "Join another household", "cannot be undone")
    audit_sheet(sam, "Leave this household", "a copy of everything")
    sam.set_offline(True)
    sam.page.get_by_role("switch", name="A route of my own").check()
    sam.says("1 change waiting")
    audit(sam.page)
    audit_sheet(sam, "Sign out", "will be lost")
