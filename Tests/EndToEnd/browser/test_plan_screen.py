"""Planning a week: adding, moving, repeating and removing meals, and the calendar's address."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

import pytest
from audit import audit
from cook import SOUP, command, open_recipe
from larder import Api
from phone import Phone
from planner import Planner
from playwright.sync_api import Locator, expect

MON, TUE, WED, THU, FRI = (f"2027-02-{day:02}" for day in range(8, 13))


@pytest.fixture
def plan(phone_at: Callable[[str, str, str], Phone]) -> Planner:
    """On Wednesday 10 February, at the list."""
    return Planner(phone_at(f"{WED}T17:00Z", "Europe/London", "en-GB"))


def centre(locator: Locator) -> dict[str, float]:
    box = locator.bounding_box()
    assert box
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_recipe_is_planned_offline_shopped_for_and_removed(plan: Planner, api: Api) -> None:
    phone, page = plan.phone, plan.page
    api.add_recipe(SOUP)
    phone.wait_until_received("Lentil soup")
    phone.set_offline(True)
    plan.open()
    phone.press("Add a meal")
    plan.box.fill("lent")
    expect(phone.options).to_have_text(["Lentil soup serves 4"])
    plan.box.press("ArrowDown")
    plan.box.press("Enter")
    expect(plan.sheet.get_by_label("Servings")).to_have_value("4")
    phone.fill("Servings", "lots")
    phone.confirm("Add")
    phone.says("Servings are a whole number")
    audit(page)
    phone.fill("Servings", "6")
    phone.confirm("Add")
    plan.add(WED, "<b>Toast</b>", "Breakfast")
    plan.shows({WED: ["<b>Toast</b>", "Lentil soup"]})
    expect(plan.meal("Lentil soup")).to_contain_text(re.compile(r"6 servings · \d to buy"))
    audit(page)

    page.get_by_role("button", name=re.compile(r"Add \d missing items to the list")).click()
    plan.sheet.get_by_role("button", name=re.compile(r"^Add \d")).click()
    expect(plan.meal("Lentil soup")).to_contain_text(re.compile(r"6 servings · \d on the list"))
    expect(page.get_by_role("button", name="missing item")).to_have_count(0)
    phone.set_offline(False)
    plan.tab("List").click()
    expect(phone.row("Red lentils")).to_contain_text(re.compile("1(½| 1/2) cups"))
    phone.tick(["Red lentils"])
    listed = phone.names.count()

    def on_list() -> int:
        phone.wait_until_sent()
        return len(api.lines(api.first_store()))

    plan.open()
    phone.choose("Lentil soup", "Remove")
    expect(plan.sheet).to_contain_text(f"{listed - 1} items for it")
    expect(plan.sheet).not_to_contain_text("Red lentils")
    audit(page)
    phone.confirm("Remove all")
    plan.shows({WED: ["<b>Toast</b>"]})
    assert on_list() == 1
    phone.press("Undo")
    phone.choose("Lentil soup", "Remove")
    phone.confirm("Remove the meal only")
    plan.shows({WED: ["<b>Toast</b>"]})
    assert on_list() == listed
    assert plan.sent(api) == [(WED, "<b>Toast</b>")]


def test_meals_are_moved_and_a_week_is_repeated(plan: Planner, api: Api) -> None:
    phone, page = plan.phone, plan.page
    api.add_recipe(SOUP)
    phone.wait_until_received("Lentil soup")
    plan.open()
    plan.add(MON, "lentil soup")
    plan.add(TUE, "Pizza")

    plan.meal("Lentil soup").hover()
    page.mouse.down()
    page.mouse.move(**centre(plan.day(TUE)), steps=4)
    page.mouse.up()
    plan.shows({TUE: ["Lentil soup", "Pizza"]})
    phone.press("Undo")
    plan.shows({MON: ["Lentil soup"], TUE: ["Pizza"]})

    touch = page.context.new_cdp_session(page)

    def finger(kind: str, *points: dict[str, float]) -> None:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    finger("touchStart", centre(plan.meal("Pizza")))
    expect(page.locator(".lifted")).to_be_visible()
    for day in (THU, FRI):
        finger("touchMove", centre(plan.day(day)))
    expect(plan.day(FRI)).to_contain_class("landing")
    finger("touchEnd")
    plan.shows({MON: ["Lentil soup"], FRI: ["Pizza"]})

    phone.choose("Lentil soup", "Move to")
    page.get_by_role("menuitemradio", name="Thursday").click()
    phone.choose("Lentil soup", "Mark as cooked")
    expect(plan.day(THU)).to_contain_text("4 servings · cooked")

    def repeat() -> None:
        plan.command("Repeat a past week")
        plan.sheet.get_by_role("button", name="Lentil soup, Pizza").click()

    phone.press("Next week")
    repeated = {"2027-02-18": ["Lentil soup"], "2027-02-19": ["Pizza"]}
    repeat()
    plan.shows(repeated)
    phone.press("Undo")
    plan.shows({})
    assert len(plan.sent(api)) == 2
    page.reload()
    repeat()
    plan.shows(repeated)
    repeat()
    phone.says("already in this week")
    expect(plan.meal("Lentil soup")).not_to_contain_text("cooked")

    phone.choose("Pizza", "Move to")
    page.get_by_role("menuitem", name="Another day").click()
    phone.fill("Day", "2027-04-01")
    phone.confirm("Move")
    plan.shows({"2027-02-18": ["Lentil soup"]})
    assert [date for date, _ in plan.sent(api)] == [THU, FRI, "2027-02-18", "2027-04-01"]
    plan.command("Repeat a past week")
    audit(page)


def test_todays_meal_is_a_tap_from_the_list_unless_the_plan_is_hidden(
    plan: Planner, api: Api
) -> None:
    phone, page = plan.phone, plan.page
    phone.add("milk")
    place = phone.centre("Milk")
    open_recipe(phone, api.add_recipe(SOUP))
    command(phone, "Add to the plan")
    phone.fill("Servings", "8")
    phone.confirm("Add")
    phone.says("Planned Lentil soup for Wednesday")

    page.goto("/")
    today = page.get_by_role("link", name="Today: Lentil soup")
    expect(today).to_be_visible()
    assert phone.centre("Milk") == place
    audit(page)
    today.click()
    phone.says("Serves 8, scaled from 4")

    page.goto("/settings")
    page.get_by_role("switch", name="Meal plan").uncheck()
    phone.press("Back")
    phone.shows(["Milk"])
    expect(today.or_(plan.tab("Plan"))).to_have_count(0)
    plan.tab("Recipes").click()
    page.get_by_role("button", name="Options for Lentil soup").first.click()
    expect(page.get_by_role("menu")).not_to_contain_text("plan")


def test_the_calendars_address_is_made_replaced_and_revoked(plan: Planner, api: Api) -> None:
    phone = plan.phone
    plan.open()
    plan.add(WED, "Tacos")
    phone.wait_until_sent()
    phone.set_offline(True)
    plan.command("Show in a calendar")
    phone.says("cannot be reached just now")
    phone.set_offline(False)
    phone.confirm("Make an address")
    field = plan.sheet.get_by_role("textbox", name="Calendar address")
    first = field.input_value()
    link = plan.sheet.get_by_role("link", name="Open in a calendar app")
    expect(link).to_have_attribute("href", first.replace("http:", "webcal:"))
    calendar = Api(api.port)
    assert b"SUMMARY:Tacos" in calendar.request("GET", urlsplit(first).path).body
    audit(plan.page)

    phone.confirm("Replace the address")
    phone.says("stop getting your meals")
    phone.confirm("Replace the address")
    phone.says("This is the new address")
    paths = [urlsplit(address).path for address in (first, field.input_value())]
    assert [calendar.request("GET", path).status for path in paths] == [404, 200]
    phone.confirm("Turn off")
    phone.says("The address stops working")
    phone.confirm("Turn off")
    expect(plan.sheet.get_by_role("button", name="Make an address")).to_be_focused()
    assert calendar.request("GET", paths[1]).status == 404
