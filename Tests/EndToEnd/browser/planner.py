"""A phone with the meal plan open."""

import re
from collections.abc import Mapping, Sequence

from larder import Api
from phone import Phone
from playwright.sync_api import Locator, expect


class Planner:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        self.page = phone.page
        self.sheet = self.page.get_by_role("dialog")
        self.box = self.sheet.get_by_role("combobox", name="Meal")
        self.title = self.page.get_by_role("heading", level=1)
        self.dates = self.page.locator(".day .date b")
        self.today = self.page.locator(".day[aria-current=date] h2")

    def tab(self, name: str) -> Locator:
        return self.page.get_by_role("navigation", name="Main screens").get_by_text(name)

    def open(self) -> None:
        self.tab("Plan").click()
        expect(self.dates).to_have_count(7)

    def day(self, date: str) -> Locator:
        return self.page.locator(f"[data-day='{date}']")

    def meal(self, title: str) -> Locator:
        return self.page.locator("main .row").filter(has_text=re.compile(f"^{re.escape(title)}"))

    def add(self, date: str, title: str, slot: str = "Any") -> None:
        self.day(date).locator(".date > span").click()
        self.sheet.get_by_label("Time of day").select_option(label=slot)
        self.box.fill(title)
        self.box.press("Enter")
        expect(self.sheet).to_have_count(0)

    def command(self, name: str) -> None:
        self.phone.press("Plan options")
        self.page.get_by_role("menuitem", name=name).click()

    def shows(self, meals: Mapping[str, Sequence[str]]) -> None:
        """These, and no others."""
        for date, titles in meals.items():
            expect(self.day(date).locator("ul:not(.free) .title")).to_have_text(list(titles))
        count = sum(map(len, meals.values()))
        expect(self.page.locator(".day ul:not(.free) .row")).to_have_count(count)

    def sent(self, api: Api) -> list[tuple[str, str]]:
        """The server's plan, once it has heard from this phone."""
        self.phone.wait_until_sent()
        meals = api.call("GET", "/api/v1/plan?from=2027-01-01&to=2027-12-31")["meals"]
        return [(meal["date"], meal["title"]) for meal in meals]
