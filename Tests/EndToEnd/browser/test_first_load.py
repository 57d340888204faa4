"""The list comes first and is small, and the rest of the app follows by itself."""

import re
from collections.abc import Callable

import long_list
from larder import Api, Larder
from phone import Phone
from playwright.sync_api import expect


def test_a_long_list_loads_in_under_100_kb_and_from_nobody_else(
    server: Larder, api: Api, new_phone: Callable[[], Phone]
) -> None:
    long_list.fill(api)
    context = new_phone().page.context
    asked: list[str] = []
    context.on("request", lambda request: asked.append(request.url))
    load = long_list.first_load(context, server)
    assert f"{server.url}/app.js" in [download.url for download in load.app]
    assert long_list.size(load.app) < 100_000, load.app
    assert [url for url in asked if not url.startswith(f"{server.url}/")] == []


def test_over_plain_http_the_rest_is_fetched_until_it_comes_and_then_works_offline(
    server: Larder, new_phone: Callable[[], Phone]
) -> None:
    phone = new_phone()
    page = phone.page
    phone.join(server.invite().replace("127.0.0.1", "larder.test"), "Sam")
    page.route("**/later.js*", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: "/later.js" in request.url):
        page.reload()
    phone.add("tea")
    phone.tick(["Tea"])
    expect(page.get_by_text("not been downloaded")).to_have_count(0)
    phone.choose("Tea", "Edit")
    phone.says("not been downloaded")
    phone.choose("Tea", "Remove")
    phone.wait_until_sent()
    with page.expect_request_finished(lambda request: "/later.js" in request.url):
        page.unroute("**/later.js*")
        phone.add("milk")
    phone.shows(["Milk"])
    server.stop()
    phone.choose("Milk", "Edit")
    expect(page.get_by_role("dialog").get_by_label("Note")).to_be_visible()


def test_every_file_that_the_page_names_is_in_the_release(api: Api) -> None:
    named = re.findall(r'(?:src|href)="(.*?)"', api.request("GET", "/").body.decode())
    assert "/app.js" in named and set(named) <= set(api.call("GET", "/release.json")["files"])
    assert [path for path in named if api.request("GET", path).status != 200] == []


def test_a_page_gets_the_rest_only_of_its_own_release(api: Api) -> None:
    release = api.call("GET", "/release.json")["release"]
    assert api.request("GET", f"/later.js?release={release}").status == 200
    assert api.request("GET", "/later.js?release=0").json["code"] == "other_release"
