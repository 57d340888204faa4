"""Who is pushed what, through the real server. The Swift tests have the rules' finer points."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from larder import Api, Larder, join
from push_mock import APP_ORIGIN, MockPush


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notices")
    server = Larder(folder)
    with MockPush(folder) as service:
        service.start(server)
        yield server, service
        server.stop()


@pytest.fixture
def service(stage):
    return stage[1]


@pytest.fixture
def server(stage):
    return stage[0]


@pytest.fixture
def sam(server):
    return join(server.api(server.token("--new-household")), name="Sam")


def test_a_trip_from_announcing_to_one_batch_of_additions(service, sam):
    alex, tablet, watching = join(sam, "Alex"), join(sam), join(sam)
    speaker = Api(sam.port, sam.call("POST", "/api/v1/tokens", {"name": "Speaker"})["token"])
    at_sams, at_alexs, at_watching = (service.subscribe(api) for api in (sam, alex, watching))
    store = sam.call("POST", "/api/v1/stores", {"name": "Corner Market"})["id"]
    announce = f"/api/v1/stores/{store}/announce"

    assert sam.call("POST", announce) == {"told": 1, "repeated": False}
    assert sam.call("POST", announce) == {"told": 1, "repeated": True}
    push = at_alexs.next()
    assert (push.title, push.body) == ("Sam is at Corner Market", "Anything to add?")
    assert push.navigate == f"{APP_ORIGIN}/?store={store}"

    watching.call("POST", "/api/v1/presence", {"front": True})
    alex.add(store, "milk\n6 eggs")
    tablet.add(store, "tea")
    speaker.add(store, "rice\nsalt")
    push = at_sams.next()
    assert push.title == "Alex and Speaker added milk, eggs and 2 more"
    assert push.body == "Corner Market: milk, eggs (6), rice and salt"
    assert push.payload["app_badge"] == 5
    time.sleep(0.3)
    assert [len(each.pushes) for each in (at_sams, at_alexs, at_watching)] == [1, 1, 0]


def test_a_timer_waits_while_the_app_is_in_front_and_no_longer_than_its_stream(service, sam):
    laptop = join(sam)
    at_phone, at_laptop = service.subscribe(sam, "timer"), service.subscribe(laptop, "timer")
    stream = sam.events()
    sam.call("POST", "/api/v1/presence", {"front": True})
    sam.call("POST", "/api/v1/timers", {"name": "Eggs", "seconds": 0.1})
    assert at_laptop.next().title == "Eggs"
    time.sleep(0.3)
    assert not at_phone.pushes

    stream.close()
    assert at_phone.next().title == "Eggs"


def test_a_timer_survives_a_restart(server, service, sam):
    browser = service.subscribe(sam, "timer")
    recipe = sam.add_recipe("# Soup\n")
    started = time.time()
    sam.call("POST", "/api/v1/timers", {"name": "Simmer", "recipe": recipe, "seconds": 1.5})
    server.stop()
    # On a busy machine it may have gone out already, which is in time too.
    service.start(server)
    push = browser.next()
    assert (push.title, push.navigate) == ("Simmer", f"{APP_ORIGIN}/recipe?id={recipe}")
    assert push.at >= started + 1.5
    assert push.headers["Urgency"] == "high"
    assert int(push.headers["TTL"]) <= 300


def test_the_daily_note_comes_once_across_restarts(server, service, sam):
    now = datetime.now(UTC)
    # Where it is about noon. These names have their signs the other way round.
    sam.call("PUT", "/api/v1/household/time-zone", {"zone": f"Etc/GMT{now.hour - 12:+}"})
    tomorrow = (now + timedelta(days=1)).date().isoformat()
    sam.call("POST", "/api/v1/pantry", {"text": "ham", "expires": tomorrow})
    browser = service.subscribe(sam, "expiring", "timer")
    service.start(server)
    push = browser.next()
    assert (push.title, push.body) == ("Use soon", "Expires tomorrow: Ham")
    assert (push.navigate, push.headers["Urgency"]) == (f"{APP_ORIGIN}/pantry", "normal")

    # A device's pushes go one at a time, so once this one is in, the note has left the queue.
    sam.call("POST", "/api/v1/timers", {"name": "Before", "seconds": 0.01})
    assert browser.next().title == "Before"
    sam.call("POST", "/api/v1/pantry", {"text": "tofu", "expires": tomorrow})
    service.start(server)
    time.sleep(0.5)
    assert [push.title for push in browser.pushes].count("Use soon") == 1
