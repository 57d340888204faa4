"""What is large is sent in gzip to those who take it, and is the same when unpacked."""

import gzip

import pytest

GZIP = {"Accept-Encoding": "br, GZIP;q=0.5"}


def test_every_file_of_the_release_is_the_same_in_both_encodings(server):
    api = server.api()
    packed = set()
    for path in api.call("GET", "/release.json")["files"]:
        plain, answer = api.request("GET", path), api.request("GET", path, headers=GZIP)
        assert plain.status == 200 and "Content-Encoding" not in plain.headers
        if answer.headers["Content-Encoding"] == "gzip":
            packed.add(path)
        assert (gzip.decompress(answer.body) if path in packed else answer.body) == plain.body
        again = api.request("GET", path, headers=GZIP | {"If-None-Match": answer.headers["ETag"]})
        assert again.status == 304 and again.headers["Vary"] == "Accept-Encoding"
    assert packed >= {"/app.js", "/later.js", "/app.css", "/lexicon.txt"}


@pytest.mark.parametrize("accepted", ["", "br", "gzip; q=0", "gzip;q=0.0, br", ";q=,"])
def test_gzip_is_not_forced_on_anyone(server, accepted):
    answer = server.api().request("GET", "/app.js", headers={"Accept-Encoding": accepted})
    assert answer.status == 200 and "Content-Encoding" not in answer.headers


def test_a_large_sync_is_compressed(api, store):
    api.add(store, "milk\neggs\nbread\nkale\nrice")
    plain, packed = (api.request("POST", "/api/sync", {}, headers) for headers in (None, GZIP))
    assert len(gzip.decompress(packed.body)) == len(plain.body) > len(packed.body)
