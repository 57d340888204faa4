"""What Settings hands to a CalDAV client: the account's addresses, and Apple's profile."""

import plistlib
import uuid

from larder import wait_until


def profile(server, **headers):
    answer = server.api().request("GET", "/larder.mobileconfig", headers=headers)
    assert answer.status == 200, answer.body
    assert answer.headers["Content-Type"] == "application/x-apple-aspen-config"
    return plistlib.loads(answer.body, fmt=plistlib.FMT_XML)


def place(profile):
    [account] = profile["PayloadContent"]
    return account["CalDAVHostName"], account["CalDAVPort"], account["CalDAVUseSSL"]


def test_the_profile_names_the_server_and_holds_no_secret(server, api):
    behind_proxy = {"Host": "kitchen.test", "Referer": "https://kitchen.test/settings"}
    assert place(profile(server, **behind_proxy)) == ("kitchen.test", 443, True)
    account = api.request("GET", "/api/v1/caldav", headers=behind_proxy).json
    assert account["address"] == "https://kitchen.test/dav/"
    linked = {"Host": "kitchen.test:8484", "Referer": "https://other.test/"}
    assert place(profile(server, **linked)) == ("kitchen.test", 8484, False)
    assert place(profile(server, Host="</string>&")) == ("127.0.0.1", server.port, False)
    elsewhere = profile(server)

    server.stop()
    server.start("--url=https://salt&pepper.test:8443")
    whole = profile(server)
    [payload] = whole["PayloadContent"]
    assert place(whole) == ("salt&pepper.test", 8443, True)
    assert whole["PayloadType"] == "Configuration"
    assert payload["PayloadType"] == "com.apple.caldav.account"
    assert payload["CalDAVUsername"] == account["user"] and "CalDAVPassword" not in payload
    assert whole["PayloadVersion"] == payload["PayloadVersion"] == 1
    assert uuid.UUID(whole["PayloadUUID"]) != uuid.UUID(payload["PayloadUUID"])
    # Installing it again replaces it, and leaves another server's alone.
    identifiers = [each["PayloadIdentifier"] for each in (whole, profile(server), elsewhere)]
    assert identifiers[0] == identifiers[1] != identifiers[2]


def test_the_first_use_of_a_token_shows_at_once(server, api):
    made = api.call("POST", "/api/v1/tokens", {"name": "Reminders"})

    def is_used():
        [member] = api.call("GET", "/api/v1/household")["members"]
        [device] = [each for each in member["devices"] if each["id"] == made["id"]]
        return device["lastSeenAt"] > device["createdAt"]

    assert not is_used()
    server.api(made["token"]).first_store()
    wait_until(is_used)
