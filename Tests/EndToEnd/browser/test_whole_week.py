"""From the plan to the list, the pantry and the stove, and round again."""

import re
from collections.abc import Callable
from datetime import date

import pytest
from audit import audit
from cook import in_sheet
from larder import Api, Larder
from phone import Phone
from playwright.sync_api import Browser, BrowserContext, Locator, expect

RECIPES = [
    "# Lentil soup\n\n> Serves 4.\n\n- Red lentils | 300 g |\n- Onion | 1/2 |\n- Water | 1 l |\n"
    "- Honey | 2 tbsp |\n\nSimmer.",
    "# Orzo bake\n\n> Serves 3.\n\n- Orzo | 240 g |\n- Chickpeas | 1 400g can |\n"
    "- Salt | |\n\nBake.",
    "# Dal\n\n> Serves 2.\n\n- Red lentils | 200 g |\n- Onion | 1/2 |\n\nStew.",
]


def go(phone: Phone, tab: str) -> None:
    phone.page.get_by_role("link", name=tab, exact=True).click()


def plan(phone: Phone, title: str, servings: int) -> str:
    """On the first free day of the week on show, which it returns."""
    phone.press("Add a meal")
    sheet = phone.page.get_by_role("dialog")
    sheet.get_by_role("combobox", name="Meal").fill(title)
    sheet.get_by_role("option", name=title).click()
    phone.fill("Servings", str(servings))
    day = sheet.locator("[name=date]").input_value()
    phone.confirm("Add")
    expect(sheet).to_have_count(0)
    return day


def group(phone: Phone, title: str) -> Locator:
    heading = phone.page.get_by_role("heading", name=title, exact=True)
    return phone.page.get_by_role("dialog").locator("section").filter(has=heading).locator(".row")


def rows(*texts: str) -> list[re.Pattern[str]]:
    return [re.compile(f"^{text}$") for text in texts]


def stock(api: Api) -> dict[str, str | None]:
    items = api.call("GET", "/api/v1/pantry")["items"]
    return {item["name"].lower(): item["amount"] for item in items}


def test_a_whole_week(
    browser: Browser,
    server: Larder,
    api: Api,
    store: str,
    phone_in: Callable[[BrowserContext], Phone],
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    # 25 hours apart, so the two never agree on the date.
    monkeypatch.setenv("TZ", "Pacific/Pago_Pago")
    server.stop()
    server.start()
    context = browser.new_context(
        base_url=server.url,
        timezone_id="Pacific/Kiritimati",
        viewport={"width": 390, "height": 800},
        reduced_motion="reduce",
    )
    sam = phone_in(context)
    page = sam.page
    for text in RECIPES:
        api.add_recipe(text)
    sam.join(server.invite(), "Sam")
    api.tick(store, api.add(store, "340 g honey")[0]["id"])
    api.finish(store)
    sam.add("1 kg red lentils")
    sam.wait_until_sent()

    # Next week has seven days to come, whichever day today is.
    go(sam, "Plan")
    sam.press("Next week")
    days = [plan(sam, "Lentil soup", 4), plan(sam, "Orzo bake", 5), plan(sam, "Dal", 2)]
    sam.press("Add 4 missing items to the list")
    expect(group(sam, "To buy")).to_have_text(
        rows("OnionLentil soup, Dal1", "Orzo.*400 g", "Chickpeas.*2 × 400 g cans", "Salt.*")
    )
    expect(group(sam, "Assumed at home")).to_have_text(
        rows("Honey340 g in stock · a guess · amounts cannot be compared2 tbsp")
    )
    expect(group(sam, "Already on a list")).to_have_text(rows("Red lentils500 g"))
    audit(page)
    in_sheet(sam, "Salt").uncheck()
    page.get_by_role("button", name="Add 3 to").click()
    sam.press("Plan options")
    page.get_by_role("menuitem", name="Check what is needed").click()
    sam.confirm("Nothing to add")
    sam.wait_until_sent()
    meals = api.call("GET", f"/api/v1/plan?from={days[0]}&to={date.max}")["meals"]
    assert [meal["date"] for meal in meals] == days

    go(sam, "List")
    expect(sam.names).to_have_count(4)
    sam.set_offline(True)
    sam.tick(["Onion", "Orzo", "Chickpeas", "Red lentils"])
    sam.press("Done shopping")
    go(sam, "Pantry")
    lentils = page.locator("main .row").filter(has_text="Red lentils")
    expect(lentils).to_contain_text("1 kg")
    expect(page.locator("main .row").filter(has_text="Orzo")).to_contain_text("400 g")

    go(sam, "Plan")
    sam.press("Next week")
    page.get_by_role("link", name="Lentil soup").click()
    sam.says("you have 3 of 3")
    sam.press("Finish")
    expect(group(sam, "Used")).to_have_text(rows("Red lentilsLeaves 700 g300 g", "OnionLeaves ½½"))
    expect(group(sam, "How much went?")).to_have_text(rows("Honey.*Leave"))
    audit(page)
    group(sam, "How much went?").click()
    page.get_by_role("menuitemradio", name="An amount").click()
    page.get_by_label("Amount used, in g").fill("40")
    sam.confirm("Done")
    sam.confirm("Take out 3")
    sam.says("Took 3 ingredients out of the pantry")
    sam.press("Back")
    expect(page.get_by_role("link", name="Lentil soup")).to_contain_text("cooked")
    go(sam, "Pantry")
    expect(lentils).to_contain_text("700 g")

    sam.set_offline(False)
    sam.wait_until_sent()
    assert stock(api) == {
        "honey": "300 g",
        "red lentils": "700 g",
        "onion": "1/2",
        "orzo": "400 g",
        "chickpeas": "2 × 400 g cans",
    }

    # The dal is still to be cooked, and has first claim on 200 g and the half onion.
    go(sam, "Plan")
    sam.press("Next week")
    sam.press("Next week")
    plan(sam, "Lentil soup", 8)
    sam.press("Add 2 missing items to the list")
    page.get_by_role("button", name="Add 2 to").click()
    sam.says("Added 2 items")
    sam.wait_until_sent()
    lines = {line["name"]: line["amount"] for line in api.lines(store)}
    assert lines == {"Red lentils": "100 g", "Onion": "1"}

    sam.press("Plan options")
    page.get_by_role("menuitem", name="What can I cook?").click()
    dal = page.get_by_role("dialog").get_by_role("button", name=re.compile("^Dal"))
    expect(dal).to_contain_text("Everything in stock")
    audit(page)
    dal.click()
    sam.press("Add to list")
    expect(in_sheet(sam, "Red lentils")).to_have_accessible_name(re.compile("700 g in stock"))
