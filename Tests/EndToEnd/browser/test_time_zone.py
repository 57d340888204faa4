"""The household takes its time zone from its first browser, and Settings changes it."""

from audit import audit
from larder import wait_until
from playwright.sync_api import expect


def test_the_first_browser_gives_the_zone_and_settings_change_it(phone_at, api):
    def zone():
        return api.call("GET", "/api/v1/household/time-zone")["zone"]

    page = phone_at("2027-06-14T19:00:00Z", "Pacific/Auckland", "en-NZ").page
    assert zone() == "Pacific/Auckland"
    page.goto("/settings")
    row = page.get_by_role("button", name="Time zone")
    row.click()
    page.get_by_label("Where the household lives").select_option(label="Los Angeles, America")
    audit(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("main")).to_contain_text("Los Angeles, America")
    wait_until(lambda: zone() == "America/Los_Angeles")
