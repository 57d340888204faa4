"""Devices, tokens and households through the JSON API."""

from larder import await_poke, run


def devices(api):
    members = api.call("GET", "/api/v1/household")["members"]
    return [(member["name"], device["name"]) for member in members for device in member["devices"]]


def test_a_revoked_token_stops_at_once_and_so_does_its_stream(server, api):
    made = api.call("POST", "/api/v1/tokens", {"name": "Kitchen tablet"})
    tablet = server.api(made["token"])
    assert devices(tablet) == [("Script", "Script"), ("Script", "Kitchen tablet")]
    stream, own_stream = tablet.events(), api.events()
    await_poke(stream)
    api.call("DELETE", f"/api/v1/devices/{made['id']}")
    stream.read()
    assert tablet.request("GET", "/api/v1/stores").status == 401
    assert devices(api) == [("Script", "Script")]
    for _ in range(2):
        await_poke(own_stream)


def test_the_last_device_cannot_be_revoked_nor_the_only_member_leave(api):
    [member] = api.call("GET", "/api/v1/household")["members"]
    path = f"/api/v1/devices/{member['devices'][0]['id']}"
    assert api.request("DELETE", path).json["code"] == "last_device"
    assert api.request("POST", "/api/v1/household/leave").json["code"] == "only_member"


def test_a_repeated_request_makes_one_token_and_its_secret_is_not_stored(server, api):
    def make():
        return api.request("POST", "/api/v1/tokens", {"name": "Siri"}, {"Idempotency-Key": "k"})

    token = make().json["token"]
    assert make().json["code"] == "secret_shown_once"
    assert len(devices(api)) == 2
    assert all(token.encode() not in file.read_bytes() for file in server.data.glob("larder.*"))


def test_joining_and_leaving_move_the_stream_and_lose_nothing(server, api, store):
    ada = server.api(server.token("--new-household"))
    ada.add(ada.first_store(), "2 figs")
    api.add(store, "3 figs")
    stream = ada.events()
    code = api.call("POST", "/api/v1/invites", {"for": "member"})["code"]
    assert ada.request("POST", "/api/join", {"invite": code}).json["code"] == "name_needed"
    ada.call("POST", "/api/join", {"invite": code, "name": "Ada"})
    stream.read()
    assert devices(api) == [("Ada", "Script"), ("Script", "Script")]
    assert [line["amount"] for line in ada.lines(store)] == ["5"]

    stream = ada.events()
    ada.call("POST", "/api/v1/household/leave")
    stream.read()
    api.add(store, "1 fig")
    assert [line["amount"] for who in (api, ada) for line in who.lines(store)] == ["6", "5"]


def test_a_command_lets_someone_back_into_any_household(server, api):
    ada = server.api(server.token("--new-household"))
    assert server.command("households") == "1\tScript\n2\tScript\n"
    assert server.api(server.token("--household", "2")).first_store() == ada.first_store()
    assert "no household 3" in run("invite", "--household", "3", "--data", server.data).stderr


def test_a_restore_does_not_bring_a_used_invite_back(server, tmp_path):
    body = {"invite": server.invite().split("#")[1], "name": "Sam"}
    server.command("backup", tmp_path / "backup")
    server.api().call("POST", "/api/join", body)
    server.stop()
    server.command("restore", tmp_path / "backup")
    server.start()
    assert server.api().request("POST", "/api/join", body).json["code"] == "invite_invalid"
