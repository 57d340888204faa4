"""A new release reaches an installed phone whole, at a moment that loses nothing."""

import shutil
from collections.abc import Callable
from pathlib import Path

import larder
import pytest
import worker
from impostors import Reply, in_place_of, portal
from larder import Api, Larder
from phone import Phone
from playwright.sync_api import expect

Upgrade = Callable[[], None]

# One in the page and one in a script, each as long as the text that it replaces.
EDITS = {b'<html lang="en">': b'<html lang="fr">', b"Done shopping": b"Done with it!"}


@pytest.fixture(scope="module")
def next_executable(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = Path(shutil.copy(larder.EXECUTABLE, tmp_path_factory.mktemp("release")))
    program = path.read_bytes()
    for old, new in EDITS.items():
        assert old in program
        program = program.replace(old, new)
    path.write_bytes(program)
    return path


@pytest.fixture
def upgrade(
    server: Larder, sam: Phone, next_executable: Path, monkeypatch: pytest.MonkeyPatch
) -> Upgrade:
    """Gives Sam the first release and a ticked line. Call it to serve the second."""
    sam.add("milk")
    sam.tick(["Milk"])
    sam.wait_until_sent()
    worker.wait_until_installed(sam)

    def run() -> None:
        monkeypatch.setattr(larder, "EXECUTABLE", str(next_executable))
        server.restart()

    return run


def download(phone: Phone) -> None:
    worker.set_hidden(phone, False)
    worker.wait_until_downloaded(phone)


def expect_first_release(phone: Phone) -> None:
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    phone.says("Done shopping")


def expect_second_release(phone: Phone) -> None:
    expect(phone.page.locator("html")).to_have_attribute("lang", "fr")
    phone.says("Done with it!")


def test_a_phone_that_is_never_closed_switches_when_hidden_and_keeps_its_outbox(
    sam: Phone, upgrade: Upgrade, api: Api, store: str
) -> None:
    sam.page.route("**/api/sync", lambda route: route.abort())
    sam.add("2 candles")
    sam.says("1 change waiting")
    sam.page.evaluate("caches.open('larder-photos')")
    upgrade()
    download(sam)
    expect_first_release(sam)

    worker.hide_to_switch(sam)
    expect_second_release(sam)
    sam.says("1 change waiting")
    assert sam.page.evaluate("caches.keys()")[:-1] == ["larder-photos"]
    sam.page.unroute("**/api/sync")
    sam.shows(["Milk", "Candles"])
    assert [line["amount"] for line in api.lines(store)] == [None, "2"]


def test_a_launch_finds_a_release_and_the_next_runs_it_even_offline(
    server: Larder, launch: Callable[[], Phone], upgrade: Upgrade
) -> None:
    phone = launch()
    phone.join(server.invite(), "Alex")
    worker.wait_until_installed(phone)
    phone.page.goto("about:blank")
    upgrade()
    phone.page.goto("/")
    worker.wait_until_downloaded(phone)
    expect_first_release(phone)
    phone.page.context.close()
    server.stop()

    phone = launch()
    phone.page.goto("/")
    expect_second_release(phone)


def test_a_switch_waits_for_typing_and_for_an_open_sheet(sam: Phone, upgrade: Upgrade) -> None:
    def leave_and_return() -> None:
        worker.set_hidden(sam, True)
        worker.set_hidden(sam, False)
        assert worker.accepts_release(sam), "the release is no longer waiting"

    upgrade()
    download(sam)
    sam.box.fill("half a wo")
    leave_and_return()
    sam.choose("Milk", "Edit")
    leave_and_return()
    sam.fill("Note", "whole")
    sam.press("Save")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    expect_first_release(sam)

    worker.hide_to_switch(sam)
    expect_second_release(sam)
    expect(sam.box).to_have_value("half a wo")
    expect(sam.row("Milk")).to_contain_text("whole")


def test_a_switch_waits_for_a_running_timer(sam: Phone, upgrade: Upgrade) -> None:
    sam.option("Timers")
    sam.confirm("Start")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    # A toast would hold the switch up too.
    sam.page.get_by_text("Be told when it ends").click()
    upgrade()
    download(sam)
    worker.set_hidden(sam, True)
    worker.set_hidden(sam, False)
    assert worker.accepts_release(sam), "the release is no longer waiting"

    sam.page.get_by_role("button", name="10 min timer").click()
    sam.confirm("Pause")
    sam.confirm("Done")
    expect(sam.page.get_by_role("dialog")).to_have_count(0)
    expect_first_release(sam)
    worker.hide_to_switch(sam)
    expect_second_release(sam)


def test_a_switch_waits_for_another_tab_that_is_in_view(sam: Phone, upgrade: Upgrade) -> None:
    tab = Phone(sam.page.context.new_page())
    tab.page.goto("/")
    expect_first_release(tab)
    upgrade()
    download(sam)
    worker.set_hidden(sam, True)
    assert worker.accepts_release(tab), "the release is no longer waiting"
    tab.page.close()
    worker.hide_to_switch(sam)
    expect_second_release(sam)


def test_a_page_of_the_old_release_gets_no_script_of_the_new(sam: Phone, upgrade: Upgrade) -> None:
    sam.page.goto("/")
    upgrade()
    download(sam)
    sam.page.evaluate("""async () => {
      const {waiting} = await navigator.serviceWorker.getRegistration();
      waiting.postMessage({kind: "switch"});
    }""")
    worker.wait_until(sam, f"!(await registration()).waiting && {worker.READY}")
    expect_first_release(sam)
    sam.page.evaluate("() => { import('/later.js?again').catch(() => {}) }")
    expect_second_release(sam)


def test_a_release_with_a_wrong_file_is_not_taken(
    server: Larder, sam: Phone, upgrade: Upgrade
) -> None:
    def fetch(path: str) -> Reply:
        answer = server.api().request("GET", path)
        return answer.status, dict(answer.headers), answer.body

    before = worker.cached(sam)
    old = fetch("/later.js")
    sam.page.goto("/healthz")
    upgrade()
    paths = server.api().call("GET", "/release.json")["files"]
    new = {path: fetch(path) for path in [*paths, "/release.json"]}
    served = dict(new)

    with in_place_of(server, lambda path: served.get(path, portal(path))):
        for wrong in (old, portal(""), (302, {"Location": "/app.js"}, b""), (502, {}, b"")):
            served["/later.js"] = wrong
            assert not worker.accepts_release(sam)
            assert worker.cached(sam) == before
        served.update(new)
        assert worker.accepts_release(sam)
