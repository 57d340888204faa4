"""Inviting, revoking, joining and leaving, from the Household screen."""

import re
import subprocess
from collections.abc import Callable
from pathlib import Path

from larder import Larder
from phone import Phone
from playwright.sync_api import Locator, expect

NewPhone = Callable[[], Phone]


def devices_of(phone: Phone, member: str) -> Locator:
    heading = phone.page.get_by_role("heading", name=member, exact=True)
    return phone.page.locator("section").filter(has=heading).get_by_role("listitem")


def revoke(phone: Phone, device: Locator) -> None:
    device.get_by_role("button").click()
    phone.page.get_by_role("menuitem", name="Revoke").click()
    phone.confirm("Revoke")
    expect(device).to_have_count(0)


def test_an_invite_by_qr_code_and_link(sam: Phone, new_phone: NewPhone, tmp_path: Path) -> None:
    sam.add("milk")
    sam.page.emulate_media(color_scheme="dark")
    sam.open_household()
    sam.press("Invite someone")
    sam.says("It works once. The code expires at")
    sam.page.screenshot(path=tmp_path / "invite.png")
    scan = ["zbarimg", "--quiet", "--raw", "--nodbus", str(tmp_path / "invite.png")]
    link = subprocess.run(scan, capture_output=True, text=True, check=True).stdout.strip()
    sam.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sam.press("Copy")
    sam.says("Copied")
    assert sam.page.evaluate("navigator.clipboard.readText()") == link
    sam.press("Done")

    alex = new_phone()
    alex.join(link, "Alex")
    expect(devices_of(sam, "Alex")).to_contain_text(["last seen within the hour"])
    expect(alex.row("Milk")).to_contain_text("added by Sam")
    alex.add("milk")
    expect(alex.row("Milk")).to_contain_text("added by Sam and you")

    sam.page.reload()
    sam.press("Name Sam")
    sam.fill("Your name", "Samira")
    sam.press("Save")
    expect(alex.row("Milk")).to_contain_text("added by Samira and you")
    sam.page.go_back()
    sam.shows(["Milk"])


def test_an_invite_by_code_asks_for_a_name(sam: Phone, new_phone: NewPhone) -> None:
    sam.add("milk")
    code = sam.invite().code
    alex = new_phone()
    alex.page.goto("/")
    alex.press("Enter a code")
    alex.fill("Code", "AAAA-AAAA")
    alex.confirm("Join")
    expect(alex.page.get_by_role("alert")).to_contain_text("expired")
    alex.enter_code(code.lower().replace("-", " "), "Alex")
    alex.shows(["Milk"])
    alex.add("bread")
    expect(sam.row("Bread")).to_contain_text("added by Alex")


def test_a_second_device_is_revoked_at_once_and_comes_back_by_code(
    sam: Phone, new_phone: NewPhone
) -> None:
    sam.add("milk")
    tablet = new_phone()
    tablet.page.goto(sam.invite("Add another device").link)
    expect(tablet.page.get_by_role("button", name="Join")).to_be_visible()
    expect(tablet.page.get_by_role("textbox")).to_have_count(0)
    with tablet.page.expect_response("**/api/events*"):
        tablet.press("Join")
    expect(tablet.row("Milk")).to_have_text("Milk")

    sam.open_household()
    expect(devices_of(sam, "Sam (you)")).to_have_count(2)
    revoke(sam, devices_of(sam, "Sam (you)").filter(has_not_text="this device"))
    # Nothing is tapped there, and the next poll is further off than `expect` waits.
    tablet.says("This device is signed out")
    tablet.add("apples")
    tablet.page.reload()
    tablet.says("signed out, 1 change waiting")
    tablet.shows(["Milk", "apples"])

    sam.page.go_back()
    tablet.press("Enter a code")
    tablet.enter_code(sam.invite("Add another device").code)
    for phone in (sam, tablet):
        phone.shows(["Apples", "Milk"])


def test_a_token_is_shown_once_and_can_be_revoked(server: Larder, sam: Phone) -> None:
    sam.open_household()
    sam.press("Make a token")
    sam.fill("Name of the program", "Fridge")
    sam.press("Make token")
    program = server.api(sam.page.get_by_role("textbox", name="Token").input_value())
    sam.press("Done")
    expect(sam.page.get_by_role("button", name="Make a token")).to_be_focused()
    assert program.request("GET", "/api/v1/stores").status == 200
    revoke(sam, devices_of(sam, "Sam (you)").filter(has_text="Fridge"))
    assert program.request("GET", "/api/v1/stores").status == 401


def test_joining_merges_and_leaving_copies(server: Larder, sam: Phone, new_phone: NewPhone) -> None:
    sam.add("milk")
    alex = new_phone()
    alex.join(server.command("invite", "--new-household").splitlines()[0], "Alex")
    alex.add("bread")
    alex.shows(["Bread"])
    alex.page.goto(sam.invite().link)
    expect(alex.page.get_by_role("alert")).to_contain_text("are merged into it")
    expect(alex.page.get_by_role("button", name="Join")).to_have_count(1)
    alex.press("Join")
    for phone in (sam, alex):
        phone.shows(["Bread", "Milk"])

    alex.open_household()
    alex.press("Leave this household")
    alex.says("with a copy of everything")
    alex.confirm("Leave")
    alex.says("You now have a household of your own")
    alex.press("Back")
    alex.add("apples")
    alex.shows(["Apples", "Bread", "Milk"])
    sam.add("dish soap")
    sam.shows(["Bread", "Milk", "Dish soap"])

    alex.open_household()
    alex.press("Join another household")
    alex.says("are merged into it")
    alex.enter_code(sam.invite().code, "Alex")
    alex.press("Back")
    for phone in (sam, alex):
        phone.shows(["Apples", "Bread", "Milk", "Dish soap"])


def test_a_route_of_ones_own(sam: Phone, alex: Phone) -> None:
    sam.open_household()
    sam.page.get_by_role("switch", name="A route of my own").check()
    sam.press("Back")
    sam.shop(["Milk", "Bread", "Apples"])
    alex.add("bread", "apples", "milk")
    sam.says("3 to get your order, from 1 trip")
    sam.shows(["Milk", "Bread", "Apples"])
    alex.says("3 to get order not learned yet")

    sam.set_offline(True)
    sam.drag_above("Bread", "Milk")
    sam.shows(["Bread", "Milk", "Apples"])
    sam.set_offline(False)
    sam.add("dish soap")
    expect(sam.line("Dish soap")).to_be_visible()
    expect(sam.names.filter(has_not_text="soap")).to_have_text(["Bread", "Milk", "Apples"])
    alex.shows(["Apples", "Bread", "Milk", "Dish soap"])


def test_management_needs_the_server_and_signing_out_warns_then_wipes(
    sam: Phone, alex: Phone
) -> None:
    sam.add("milk")
    sam.shows(["Milk"])
    sam.page.route("**/api/**", lambda route: route.abort())
    sam.add("bread")
    sam.open_household()
    sam.says("Invites and devices have to wait")
    sam.press("Sign out")
    sam.says("1 change that the server does not have will be lost")
    sam.confirm("Sign out anyway")
    sam.says("Check your connection")

    sam.page.route("**/api/v1/**", lambda route: route.continue_())
    with sam.page.expect_navigation():
        sam.confirm("Sign out anyway")
    sam.page.unroute("**/api/**")
    sam.page.reload()
    sam.says("This device is not signed in")
    alex.open_household()
    expect(alex.page.get_by_role("heading", name=re.compile("Sam|Alex"))).to_have_text(
        ["Alex (you)"]
    )
