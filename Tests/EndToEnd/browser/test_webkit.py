"""Starting offline in Safari's engine."""

from pathlib import Path

import webkit
from larder import Api, Larder
from worker import READY, TAPS_SAVED

ADD_BOX = ".add-bar textarea"
TICK_BOX = "document.querySelector('.row input')"


def has_saved_worker(profile: Path) -> bool:
    """WebKit writes a registration to disk a little after it takes effect."""
    files = profile.rglob("ServiceWorkerRegistrations*-wal")
    return any(b"/service-worker.js" in file.read_bytes() for file in files)


def test_a_cold_start_with_the_server_down(
    server: Larder, api: Api, store: str, tmp_path: Path
) -> None:
    profile = tmp_path / "profile"
    api.add(store, "milk")
    with webkit.screen() as display:
        with webkit.launch(server.invite(), profile, display) as phone:
            phone.submit("input[name=name]", "Sam")
            phone.says("Milk")
            phone.wait_until(READY)
            webkit.eventually(lambda: has_saved_worker(profile), "WebKit saved no worker")
        server.stop()

        with webkit.launch(server.url, profile, display) as phone:
            phone.says("Milk")
            phone.evaluate(f"{TICK_BOX}.click()")
            phone.submit(ADD_BOX, "2 candles")
            phone.says("offline, 2 changes waiting")
            phone.evaluate(f"{TAPS_SAVED}.then(() => globalThis.saved = true)")
            phone.wait_until("globalThis.saved")

        with webkit.launch(server.url, profile, display) as phone:
            phone.says("2 candles")
            assert phone.evaluate(f"{TICK_BOX}.checked")
            server.start()
            phone.says("Candles")

    lines = [(line["name"], line["amount"], line["checked"]) for line in api.lines(store)]
    assert lines == [("Milk", None, True), ("Candles", "2", False)]
