"""Connecting a CalDAV client from Settings."""

import base64
import plistlib
from collections.abc import Callable
from pathlib import Path

from audit import audit
from larder import Larder
from phone import Phone
from playwright.sync_api import expect


def choose(phone: Phone, client: str) -> None:
    phone.page.get_by_role("button", name="Connect an app").click()
    phone.page.get_by_role("radio", name=client).check()


def field(phone: Phone, name: str) -> str:
    return phone.page.get_by_role("dialog").get_by_role("textbox", name=name).input_value()


def test_reminders_from_the_profile_to_signing_in_and_revoking(server: Larder, sam: Phone) -> None:
    page = sam.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/settings")
    choose(sam, "Apple Reminders")
    sam.confirm("Make token")
    sam.says("Waiting for Apple Reminders to sign in")
    sam.says("Reminders will not sign in here")
    sam.says("works only on the server itself")
    assert field(sam, "Address") == f"{server.url}/dav/"
    audit(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download profile").click()
    assert download.value.url == f"{server.url}/larder.mobileconfig"
    assert download.value.suggested_filename == "larder.mobileconfig"
    [account] = plistlib.loads(Path(download.value.path()).read_bytes())["PayloadContent"]
    assert account["CalDAVUsername"] == field(sam, "User name")

    page.get_by_role("button", name="Copy").last.click()
    sam.says("Copied")
    token = page.evaluate("navigator.clipboard.readText()")
    secret = base64.b64encode(f"{account['CalDAVUsername']}:{token}".encode()).decode()
    headers = {"Authorization": f"Basic {secret}", "Depth": "0"}
    assert server.api().request("PROPFIND", "/dav/", headers=headers).status == 207
    sam.says("Apple Reminders has signed in")

    page.goto("/household")
    sam.press("Options for Sam’s Apple Reminders")
    page.get_by_role("menuitem", name="Revoke").click()
    sam.confirm("Revoke")
    sam.says("Revoked Apple Reminders")
    assert server.api().request("PROPFIND", "/dav/", headers=headers).status == 401


def test_another_app_without_a_signal_and_with_and_without_https(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    phone = new_phone()
    page = phone.page
    url = server.url.replace("127.0.0.1", "larder.test")
    phone.join(server.invite().replace(server.url, url), "Sam")
    page.goto(f"{url}/settings")
    choose(phone, "Another app")
    phone.fill("Name of the app", "<b>Errands</b>")
    server.stop()
    phone.confirm("Make token")
    phone.says("Connecting an app needs the server")
    audit(page)

    server.start()
    phone.confirm("Make token")
    phone.says("Waiting for <b>Errands</b> to sign in")
    phone.says("can read the token")
    expect(page.get_by_role("link", name="Download profile")).to_have_count(0)
    token = field(phone, "Token")
    server.stop()
    phone.says("The token stays good")
    assert field(phone, "Token") == token
    phone.confirm("Done")

    server.start("--url=https://larder.example.org")
    choose(phone, "Thunderbird")
    phone.confirm("Make token")
    phone.says("Waiting for Thunderbird")
    assert field(phone, "Address") == "https://larder.example.org/dav/lists/"
    expect(page.get_by_role("dialog").locator(".notice")).to_have_count(0)
