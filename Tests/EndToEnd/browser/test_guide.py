"""The User Guide in the app: the files of docs/guide, with links, Back and search, offline."""

import re
from collections.abc import Callable
from urllib.parse import parse_qs, urlsplit

import worker
from audit import audit
from larder import ROOT, Api, Larder
from phone import Phone
from playwright.sync_api import Locator, Page, expect

GUIDE = ROOT / "docs/guide"


def heading(page: Page, name: str) -> Locator:
    return page.get_by_role("heading", name=name, exact=True)


def link(page: Page, name: str) -> Locator:
    return page.get_by_role("main").get_by_role("link", name=name).first


def test_links_jumps_keys_and_addresses_lead_to_sections_and_back_keeps_the_place(
    sam: Phone,
) -> None:
    page = sam.page
    sam.option("Settings")
    link(page, "User Guide").click()
    expect(heading(page, "User Guide")).to_be_focused()
    audit(page)
    link(page, "Printing and sharing").click()
    expect(page).to_have_title("Printing and sharing · Larder")
    link(page, "installed app").click()
    expect(heading(page, "The Home Screen")).to_be_focused()
    expect(page.get_by_role("cell", name="iPhone, iPad")).to_be_in_viewport()
    # A page that is not in the guide is named, and is no link.
    sam.says("set up HTTPS (docs/https.md)")
    expect(link(page, "HTTPS")).to_have_count(0)
    audit(page)

    sam.press("Jump to…")
    page.get_by_role("menuitem", name="New releases").click()
    expect(heading(page, "New releases")).to_be_in_viewport()
    sam.press("Back")
    expect(link(page, "installed app")).to_be_in_viewport()
    page.go_forward()
    expect(heading(page, "New releases")).to_be_in_viewport()
    link(page, "Next: Notifications").click()
    expect(page.get_by_text("Each kind has a switch")).to_be_in_viewport()

    page.set_viewport_size({"width": 1100, "height": 500})
    page.goto("/guide/chapter?id=messages&section=questions")
    expect(heading(page, "Questions")).to_be_focused()
    page.keyboard.press("s")
    expect(heading(page, "Troubles")).to_be_focused()
    link(page, "question").click()
    expect(heading(page, "Questions")).to_be_focused()
    page.goto("/guide/chapter?id=<b>nothing")
    sam.says("No such chapter")
    entry = page.get_by_role("navigation").get_by_role("link", name="User Guide")
    expect(entry).to_have_attribute("aria-current", "page")
    entry.click()
    expect(link(page, "Getting started")).to_be_visible()


def test_with_the_server_gone_it_opens_for_the_first_time_and_can_be_searched(
    sam: Phone, server: Larder
) -> None:
    page = sam.page
    worker.wait_until_installed(sam)
    server.stop()
    page.goto("/guide")
    box = page.get_by_role("searchbox", name="Search the guide")
    box.fill("xyzzy")
    sam.says("Nothing found")
    box.fill("pomodoro")
    sam.says("Pomodoro: 4 rounds of 25 min")
    box.fill("NEAREST stores")
    expect(sam.names.first).to_have_text("Stores and routes › Nearest store")
    audit(page)
    sam.names.first.click()
    expect(heading(page, "Nearest store")).to_be_in_viewport()
    sam.press("Back")
    expect(box).to_have_value("NEAREST stores")


def test_over_plain_http_an_open_page_has_it_when_the_signal_goes(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    phone = new_phone()
    with phone.page.expect_request_finished(lambda request: "/guide.json" in request.url):
        phone.join(server.invite().replace("127.0.0.1", "larder.test"), "Sam")
    server.stop()
    phone.option("User Guide")
    link(phone.page, "Getting started").click()
    expect(heading(phone.page, "Your first trip")).to_be_visible()


def missing_from(chapters: str, labels: Locator) -> list[str]:
    """The labels that none of the chapters has in bold."""
    text = " ".join(word for file in GUIDE.glob(chapters) for word in file.read_text().split())
    expect(labels.first).to_be_visible()
    return [label for label in labels.all_inner_texts() if f"**{label.strip()}**" not in text]


def test_every_setting_and_every_entry_of_the_lists_menus_is_explained(sam: Phone) -> None:
    page = sam.page
    sam.add("milk")
    for menu in ["List options", "Options for Milk"]:
        sam.press(menu)
        assert missing_from("*.md", page.get_by_role("menuitem")) == []
        page.keyboard.press("Escape")

    chapter = (GUIDE / "settings.md").read_text()
    explained = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", chapter, re.M | re.S))
    sam.option("Settings")
    expect(heading(sam.page, "About")).to_be_attached()
    rows = [
        (section.get_by_role("heading").inner_text(), label)
        for section in sam.page.locator("main section").all()
        for label in section.locator(".row .title").all_inner_texts()
    ]
    assert ("What shows", "Pantry") in rows
    assert [row for row in rows if f"**{row[1]}**" not in explained.get(row[0], "")] == []

    page.get_by_role("button", name="Notifications").click()
    assert missing_from("notifications.md", sam.sheet_names) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Barcodes").click()
    assert missing_from("barcodes.md", sam.sheet_names) == []


def test_every_link_that_the_server_makes_leads_to_a_section(api: Api) -> None:
    answer = api.request("GET", "/guide.json")
    chapters = [chapter for part in answer.json["parts"] for chapter in part["chapters"]]
    places = {(each["id"], section.get("id")) for each in chapters for section in each["sections"]}
    links = re.findall(r'\["a","(?!https:)(.*?)"', answer.body.decode())
    queries = [parse_qs(urlsplit(address).query) for address in links]
    linked = {(query["id"][0], query.get("section", [None])[0]) for query in queries}
    assert ("list", "ticking") in linked and linked <= places
    unchanged = api.request("GET", "/guide.json", headers={"If-None-Match": answer.headers["ETag"]})
    assert unchanged.status == 304
