"""Bad input gets a 4xx that names its cause, and changes nothing."""


def everything(api):
    return api.call("POST", "/api/sync", {"cursor": None})["cursor"]


def test_bad_requests_are_refused_and_change_nothing(api, store):
    [line] = api.add(store, "milk")
    items = f"/api/v1/stores/{store}/list"
    tick = f"{items}/{line['id']}/checked"
    cases = [
        ("POST", items, b'{"text": "tea"', 400, "malformed_json", "JSON"),
        ("POST", items, b'{"text": "tea",}', 400, "malformed_json", "comma"),
        ("POST", items, b'{"text": "tea", "x": 1.2.3}', 400, "malformed_json", "JSON"),
        ("POST", items, b"", 400, "malformed_json", "JSON"),
        ("POST", items, b'{"text": "caf\xe9"}', 400, "malformed_json", "UTF-8"),
        ("POST", items, b'{"te\xffxt": "tea"}', 400, "malformed_json", "UTF-8"),
        ("POST", items, b'{"text": "a\nb"}', 400, "malformed_json", "line break"),
        ("POST", items, b'{"text": "\\ud83e"}', 400, "malformed_json", "JSON"),
        ("POST", items, b'{"\\ud83e": 1, "\\q": 2}', 400, "malformed_json", "JSON"),
        ("POST", items, [], 400, "invalid_field", "an object"),
        ("POST", items, {}, 400, "invalid_field", '"text" is missing'),
        ("POST", items, {"text": 7}, 400, "invalid_field", "a string"),
        ("POST", items, {"text": ""}, 400, "text_empty", "empty"),
        ("POST", items, {"text": " \n\t\u0000"}, 400, "text_empty", "empty"),
        ("POST", "/api/v1/stores", {"name": " "}, 400, "text_empty", "name"),
        ("POST", "/api/v1/stores", {"name": "x" * 101}, 400, "text_too_long", "100"),
        ("POST", "/api/v1/stores/nope/list", {"text": "tea"}, 404, "unknown_store", "store"),
        ("POST", "/api/v1/stores/nope/finish", None, 404, "unknown_store", "store"),
        ("GET", f"/api/v1/stores/{store}%00/list", None, 404, "unknown_store", "store"),
        ("GET", f"/api/v1/stores/{store}%2Flist/list", None, 404, "unknown_store", "store"),
        ("PUT", f"{items}/nope/checked", {"checked": True}, 404, "unknown_line", "line"),
        ("PUT", tick, {"checked": "yes"}, 400, "invalid_field", "true or false"),
        ("PUT", tick, {"checked": True, "at": "2026-01-03T10:02Zoo"}, 400, "invalid_field", '"at"'),
        ("PUT", items, {"text": "tea"}, 405, "wrong_method", "method"),
        ("GET", "/../Package.swift", None, 404, "not_found", "address"),
        ("POST", "/api/sync", b"<html>", 400, "malformed_json", "JSON"),
        ("POST", "/api/sync", {"changes": [{"id": "a b"}]}, 400, "invalid_field", "changes.0.id"),
    ]
    before = everything(api)
    for method, path, body, status, code, mention in cases:
        answer = api.request(method, path, body)
        assert (answer.status, answer.json.get("code")) == (status, code), repr(body)[:80]
        assert mention in answer.json["cause"] and answer.json["remedy"], answer.json
    assert everything(api) == before
    assert api.lines(store) == [line]


def test_a_path_that_fits_two_routes_names_each_of_their_methods_once(api):
    answer = api.request("PUT", "/api/v1/plan/feed", {})
    assert (answer.status, answer.headers["Allow"]) == (405, "GET, POST, DELETE, PATCH")


def test_a_byte_order_mark_is_passed_over(api, store):
    api.call("POST", f"/api/v1/stores/{store}/list", b'\xef\xbb\xbf{"text": "tea"}')
    assert [line["name"] for line in api.lines(store)] == ["Tea"]
