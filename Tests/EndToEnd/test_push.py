"""Subscriptions and delivery, against a mock push service. Who is told what is tested elsewhere."""

import threading
import time
import zipfile
from email.utils import formatdate

import pytest
from larder import Larder, join, run, wait_until
from push_mock import APP_ORIGIN, Browser, MockPush, Reply, base64url

PUSH, TEST = "/api/v1/push", "/api/v1/push/test"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("push")


@pytest.fixture(scope="module")
def service(folder):
    with MockPush(folder) as mock:
        yield mock


@pytest.fixture(scope="module")
def shared(folder, service):
    larder = Larder(folder)
    service.start(larder, "--push-contact=sam@example.org")
    yield larder
    larder.stop()


@pytest.fixture
def own(tmp_path):
    """A server that the test starts itself."""
    larder = Larder(tmp_path)
    yield larder
    larder.stop()


@pytest.fixture
def shopper(shared):
    return shared.api(shared.token("--new-household"))


@pytest.fixture
def phone(shopper):
    return join(shopper, "Ada")


def announce(api):
    """The shortest way into the queue."""
    return api.call("POST", f"/api/v1/stores/{api.first_store()}/announce")["told"]


def is_subscribed(api):
    return api.call("GET", PUSH)["subscribed"]


def test_a_push_is_encrypted_for_the_browser_and_signed_by_the_server(service, shopper):
    key = shopper.call("GET", PUSH)["key"]
    browser = service.subscribe(shopper)
    for _ in range(2):
        assert shopper.call("POST", TEST) == {"status": 201}
    first, second = browser.pushes

    assert first.payload == {
        "web_push": 8030,
        "notification": {
            "title": "Larder",
            "body": "Notifications work on this device.",
            "navigate": f"{APP_ORIGIN}/",
        },
    }
    assert (first.headers["Content-Encoding"], first.headers["TTL"]) == ("aes128gcm", "300")
    claims = first.claims(key)
    assert claims["sub"] == "mailto:sam@example.org"
    assert 3600 < claims["exp"] - first.at < 24 * 3600
    assert second.headers["Authorization"] == first.headers["Authorization"]
    for salt_or_key in (slice(0, 16), slice(21, 86)):
        assert second.encrypted[salt_or_key] != first.encrypted[salt_or_key]


def test_a_device_has_one_subscription_and_an_endpoint_one_device(service, shopper, phone):
    old = service.subscribe(shopper, "timer", "atShop")
    new = Browser(service)
    assert shopper.call("PUT", PUSH, new.subscription)["kinds"] == ["atShop", "timer"]
    shopper.call("POST", TEST)
    assert (len(old.pushes), len(new.pushes)) == (0, 1)

    assert new.subscribe(phone, "expiring")["kinds"] == ["expiring"]
    assert not is_subscribed(shopper)
    assert not phone.call("DELETE", PUSH)["subscribed"]
    assert phone.request("POST", TEST).json["code"] == "not_subscribed"


def test_a_wrong_subscription_is_refused_by_its_field_and_the_old_one_stays(service, shopper):
    browser = service.subscribe(shopper)
    keys = browser.subscription["keys"]
    for field, wrong in [
        ("endpoint", {"endpoint": browser.endpoint.replace("https:", "http:")}),
        ("endpoint", {"endpoint": browser.endpoint.replace("//", "//sam:secret@")}),
        ("endpoint", {"endpoint": browser.endpoint + "\r\nTTL: 0"}),
        ("endpoint", {"endpoint": browser.endpoint + "a" * 2048}),
        ("endpoint", {"endpoint": ""}),
        ("keys.p256dh", {"keys": keys | {"p256dh": base64url(b"\4" + b"\1" * 64)}}),
        ("keys.p256dh", {"keys": keys | {"p256dh": keys["p256dh"][:44]}}),
        ("keys.p256dh", {"keys": keys | {"p256dh": "é"}}),
        ("keys.auth", {"keys": keys | {"auth": base64url(b"short")}}),
        ("keys", {"keys": None}),
        ("kinds.0", {"kinds": ["everything"]}),
        ("origin", {"origin": "larder"}),
    ]:
        answer = shopper.request("PUT", PUSH, browser.subscription | wrong)
        assert answer.status == 400 and f'"{field}"' in answer.json["cause"], wrong
    shopper.call("POST", TEST)
    assert browser.next().title == "Larder"


def test_the_test_says_what_the_service_answered(shared, service, shopper):
    browser, elsewhere = service.subscribe(shopper), Browser(service)
    for reply, status, words in [
        (Reply(403, b'{"reason": "BadJwtToken"}'), 409, "answered 403 (BadJwtToken)"),
        (Reply(400, f"Bad\nrequest {browser.path}".encode()), 409, "400 (Bad request …)"),
        (Reply(307, headers={"Location": elsewhere.endpoint}), 409, "answered 307"),
        (Reply(503, b"<html>Sorry</html>"), 503, "answered 503."),
        (Reply(410), 409, "has ended"),
    ]:
        assert is_subscribed(shopper)
        browser.replies = [reply]
        answer = shopper.request("POST", TEST)
        assert answer.status == status and words in answer.json["cause"]
    assert not is_subscribed(shopper) and not elsewhere.pushes
    assert "BadJwtToken" in shared.output and browser.path.split("/")[-1] not in shared.output


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_dropped(service, shopper, phone, status):
    browser = service.subscribe(phone)
    browser.replies = [Reply(status)]
    announce(shopper)
    wait_until(lambda: not is_subscribed(phone))
    assert len(browser.pushes) == 1


def test_only_what_may_pass_is_tried_again_and_ever_later(shared, service, shopper):
    def answering(*replies):
        browser = service.subscribe(join(shopper, "Ada"))
        browser.replies = list(replies)
        return browser

    refused = [answering(Reply(status, b'{"reason": "No"}')) for status in (400, 401, 403, 413)]
    failing, hung_up = answering(Reply(500), Reply(503)), answering(Reply(0))
    limited = answering(Reply(429, headers={"Retry-After": "2"}))
    date = int(time.time()) + 3
    dated = answering(Reply(503, headers={"Retry-After": formatdate(date, usegmt=True)}))
    announce(shopper)

    first, second, third = (failing.next() for _ in range(3))
    assert second.at - first.at >= 1 and third.at - second.at >= 2
    assert third.payload == first.payload and int(third.headers["TTL"]) < int(first.headers["TTL"])
    assert (third.headers["Topic"], third.headers["Urgency"]) == (first.headers["Topic"], "high")
    assert hung_up.next().payload == hung_up.next().payload
    assert limited.next().at + 2 <= limited.next().at
    assert [dated.next(), dated.next()][1].at >= date
    assert [len(browser.pushes) for browser in refused] == [1, 1, 1, 1]
    assert "given up: the push service at 127.0.0.1 answered 413 (No)." in shared.output


def test_a_slow_service_holds_up_no_other_and_no_write(folder, shared, service, shopper):
    release = threading.Event()
    with MockPush(folder) as slow:
        waiting = [slow.subscribe(join(shopper, "Ada")) for _ in range(9)]
        for browser in waiting:
            browser.replies = [Reply(before=release.wait)]
        quick = service.subscribe(join(shopper, "Ada"))
        try:
            assert announce(shopper) == 10
            quick.next()
            assert shopper.add(shopper.first_store(), "milk")
            wait_until(lambda: slow.connections >= 4)
            assert slow.connections == 4
        finally:
            release.set()
        assert len({browser.next().title for browser in waiting}) == 1


def test_the_queue_and_the_key_survive_a_restart_and_a_restore(tmp_path, own, service):
    service.start(own)
    shopper = own.api(own.token())
    phone = join(shopper, "Ada")
    browser, key = service.subscribe(phone), phone.call("GET", PUSH)["key"]
    release = threading.Event()
    browser.replies = [Reply(503, before=release.wait)]
    announce(shopper)
    first = browser.next()
    own.command("backup", tmp_path / "backup")
    own.command("export", tmp_path / "export.zip")
    own.stop()
    release.set()

    service.start(own)
    assert browser.next().payload == first.payload
    own.stop()
    own.data = tmp_path / "elsewhere"
    own.command("restore", tmp_path / "backup")
    service.start(own)
    assert browser.next().claims(key)["sub"] == "mailto:larder@example.com"
    with zipfile.ZipFile(tmp_path / "export.zip") as export:
        everything = b"".join(export.read(name) for name in export.namelist())
    assert browser.path.encode() not in everything and b"push_key" not in everything


def test_a_private_address_is_refused_when_subscribing_and_when_sending(folder, own):
    with MockPush(folder) as service:
        service.start(own)
        phone = own.api(own.token())
        browser = service.subscribe(phone)
        own.restart()

        assert "private address" in phone.request("POST", TEST).json["cause"]
        for host in ("127.0.0.1", "localhost", "[::ffff:127.0.0.1]"):
            moved = {"endpoint": browser.endpoint.replace("127.0.0.1", host)}
            answer = phone.request("PUT", PUSH, browser.subscription | moved)
            assert (answer.status, answer.json["code"]) == (400, "address_not_allowed")
        assert service.connections == 0


def test_nothing_is_sent_to_a_service_with_an_unknown_certificate(tmp_path, shopper):
    with MockPush(tmp_path) as unknown:
        browser = unknown.subscribe(shopper)
        assert "certificate" in shopper.request("POST", TEST).json["cause"]
        assert not browser.pushes


def test_a_contact_that_apple_would_refuse_is_a_wrong_call(tmp_path):
    result = run("serve", "--data", tmp_path, "--push-contact", "sam@localhost")
    assert result.returncode == 2 and "public domain" in result.stderr
