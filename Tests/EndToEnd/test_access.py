"""Joining, secrets, and who may see what."""


def join(server, link, name="Sam", headers=None):
    body = {"invite": link.split("#")[1], "name": name}
    return server.api().request("POST", "/api/join", body, headers)


def cookie(answer):
    return {"Cookie": answer.headers["Set-Cookie"].split(";")[0]}


def test_joining_sets_a_lasting_httponly_cookie_that_each_sync_renews(server):
    joined = join(server, server.invite())
    attributes = set(joined.headers["Set-Cookie"].split("; ")[1:])
    assert attributes == {"Path=/", "Max-Age=34560000", "HttpOnly", "SameSite=Lax"}
    synced = server.api().request("POST", "/api/sync", {}, cookie(joined))
    assert synced.json["member"] == joined.json["member"]
    assert [row["name"] for row in synced.json["rows"] if row["type"] == "member"] == ["Sam"]
    assert synced.headers["Set-Cookie"] == joined.headers["Set-Cookie"]


def test_a_link_works_once_and_a_bad_name_does_not_use_it_up(server):
    link = server.invite()
    assert join(server, link, " ").status == 400
    assert join(server, link, "x" * 101).status == 400
    assert join(server, link[:-1]).status == 403
    assert join(server, link).status == 200
    assert join(server, link).json["code"] == "invite_invalid"


def test_a_member_who_opens_another_link_stays_who_they_are_and_leaves_it_unused(server):
    first = join(server, server.invite())
    link = server.invite()
    second = join(server, link, "Cy", cookie(first))
    assert (second.json, cookie(second)) == (first.json, cookie(first))
    assert join(server, link, "Cy").status == 200
    assert server.command("households") == "1\tCy, Sam\n"


def test_no_secret_is_stored_or_logged(server):
    link, token = server.invite(), server.token()
    secrets = [link.split("#")[1], token, cookie(join(server, link))["Cookie"].split("=")[1]]
    server.api(token).first_store()
    stored = b"".join(file.read_bytes() for file in [*server.data.glob("larder.*"), server.log])
    for secret in secrets:
        assert secret.encode() not in stored and bytes.fromhex(secret) not in stored


def test_data_needs_a_secret(server, api, store):
    for stranger in server.api(), server.api("wrong"), server.api(server.invite().split("#")[1]):
        assert stranger.request("GET", "/healthz").status == 200
        assert stranger.request("GET", f"/api/v1/stores/{store}/list").status == 401
        assert stranger.request("POST", "/api/sync", {}).status == 401


def test_another_households_ids_are_unknown(server, api, store):
    [line] = api.add(store, "milk")
    other = server.api(server.token("--new-household"))
    assert other.request("GET", f"/api/v1/stores/{store}/list").status == 404
    path = f"/api/v1/stores/{other.first_store()}/list/{line['id']}/checked"
    assert other.request("PUT", path, {"checked": True}).status == 404
    assert b"Milk" not in other.request("POST", "/api/sync", {}).body


def test_another_site_cannot_write_with_the_cookie(server):
    signed_in = cookie(join(server, server.invite()))

    def status(headers):
        body = {"name": "Market"}
        return server.api().request("POST", "/api/v1/stores", body, signed_in | headers).status

    assert status({"Origin": "http://127.0.0.1:1"}) == 403
    assert status({"Origin": "null"}) == 403
    assert status({"Sec-Fetch-Site": "same-site"}) == 403
    assert status({"Origin": server.url}) == 200


def test_the_app_is_served_under_a_strict_policy_and_revalidated(server):
    page = server.api().request("GET", "/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    again = server.api().request("GET", "/", headers={"If-None-Match": page.headers["ETag"]})
    assert again.status == 304
