"""Bad input gets a 4xx that names its cause, and changes nothing."""

import json
import socket

MB = 1024 * 1024


def padded(size):
    """A good request to add tea, of exactly this many bytes."""
    return b'{"text": "tea"}'.ljust(size)


def chunks(body):
    return (body[start : start + 50_000] for start in range(0, len(body), 50_000))


def everything(api):
    return api.call("POST", "/api/sync", {"cursor": None})["cursor"]


def test_bad_requests_are_refused_and_change_nothing(api, store):
    [line] = api.add(store, "milk")
    items = f"/api/v1/stores/{store}/list"
    tick = f"{items}/{line['id']}/checked"
    many = [{"id": f"c{n}", "kind": "restore", "args": {"ids": []}} for n in range(501)]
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
        ("POST", items, b"[" * 100_000, 400, "json_too_deep", "64"),
        ("POST", items, [], 400, "invalid_field", "an object"),
        ("POST", items, {}, 400, "invalid_field", '"text" is missing'),
        ("POST", items, {"text": 7}, 400, "invalid_field", "a string"),
        ("POST", items, {"text": ""}, 400, "text_empty", "empty"),
        ("POST", items, {"text": " \n\t\u0000"}, 400, "text_empty", "empty"),
        ("POST", items, {"text": "tea\n" + "x" * 1001}, 400, "text_too_long", "1,000"),
        ("POST", items, {"text": "e" + "\u0301" * 50_000}, 400, "text_too_long", "1,000"),
        ("POST", items, {"text": "tea", "note": "x" * 1001}, 400, "text_too_long", "note"),
        ("POST", items, {"text": "tea\n" * 501}, 413, "batch_too_large", "500"),
        ("POST", items, padded(2 * MB + 1), 413, "body_too_large", "2 MB"),
        ("POST", items, padded(20 * MB), 413, "body_too_large", "2 MB"),
        ("POST", items, chunks(padded(2 * MB + 1)), 413, "body_too_large", "2 MB"),
        ("POST", items, chunks(padded(9 * MB)), 413, "body_too_large", "2 MB"),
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
        ("POST", "/api/sync", {"changes": many}, 413, "batch_too_large", "500"),
    ]
    before = everything(api)
    for method, path, body, status, code, mention in cases:
        answer = api.request(method, path, body)
        assert (answer.status, answer.json.get("code")) == (status, code), repr(body)[:80]
        assert mention in answer.json["cause"] and answer.json["remedy"], answer.json
    assert everything(api) == before
    assert api.lines(store) == [line]


def test_what_is_just_inside_the_limits_is_taken(api, store):
    items = f"/api/v1/stores/{store}/list"
    api.call("POST", items, padded(2 * MB))
    api.call("POST", items, chunks(padded(2 * MB)))
    api.call("POST", items, b"\xef\xbb\xbf" + padded(20))
    api.call("POST", items, {"text": "tea", "extra": json.loads("[" * 63 + "]" * 63)})
    api.add(store, "É" * 1000)
    assert {line["name"] for line in api.lines(store)} == {"Tea", "É" * 1000}


def test_a_body_announced_as_too_large_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as client:
        client.sendall(b"POST /api/sync HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999999\r\n\r\n")
        assert client.recv(100).startswith(b"HTTP/1.1 413")
