"""Photos through the JSON API, with the real `vipsthumbnail`."""

import hashlib
import http.client
import random
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from larder import Larder, wait_until
from mirrored import add_photo, read_photo
from pictures import BLUE, BRICK, PLACE, RED, WHITE, is_near, pixels, plain, png, vips, with_exif

PHOTOS = "/api/v1/photos"
SIZES = "small", "medium", "large"
MOST_BYTES = 50 * 1024 * 1024


def refusal(api, body, **options):
    answer = api.request("POST", PHOTOS, body, **options)
    return answer.status, answer.json["code"]


def on_disk(server):
    return sorted(server.data.glob("photos/*/*"))


def noise():
    dice = random.Random(1)
    return png([[tuple(dice.randbytes(3)) for _ in range(120)] for _ in range(80)])


def test_a_photo_taken_sideways_is_upright_and_placeless_at_every_size(api):
    halves = vips("copy", png([[RED] * 20 + [BLUE] * 20] * 20), "jpg[strip,Q=95]")
    photo = add_photo(api, with_exif(halves, orientation=6))
    for size in SIZES:
        picture = read_photo(api, photo, size)
        rows = pixels(picture)
        assert (len(rows[0]), len(rows)) == (20, 40)
        assert is_near(rows[5][10], RED, 12) and is_near(rows[35][10], BLUE, 12)
        assert PLACE not in picture and b"Exif" not in picture


def test_a_heic_that_says_twice_that_it_is_sideways_is_turned_once(api):
    halves = vips("copy", png([[RED] * 64 + [BLUE] * 64] * 64), "jpg[strip]")
    heic = vips("copy", with_exif(halves, orientation=6), "heic")
    # libvips writes no rotation, so a property that a decoder can do without becomes one.
    at = heic.index(b"pixi")
    picture = read_photo(api, add_photo(api, heic[:at] + b"irot\x03" + heic[at + 5 :]))
    rows = pixels(picture)
    assert (len(rows[0]), len(rows)) == (64, 128) and is_near(rows[5][60], RED, 12)
    assert PLACE in heic and PLACE not in picture


def test_sizes_are_served_to_the_household_alone_and_kept_once(server, api):
    wide = plain(BRICK, 3000, 30)
    photo = add_photo(api, wide)
    assert [len(pixels(read_photo(api, photo, size))[0]) for size in SIZES] == [400, 1200, 2400]
    large = read_photo(api, photo)
    assert photo == hashlib.sha256(large).hexdigest()[:20]
    assert add_photo(api, large) == add_photo(api, iter([wide[:100], wide[100:]])) == photo

    by_cookie = server.api().request(
        "GET", f"{PHOTOS}/{photo}", None, {"Cookie": f"larder={api.token}"}
    )
    assert by_cookie.body == large
    assert by_cookie.headers["Cache-Control"] == "private, max-age=31536000, immutable"
    assert api.request("GET", f"{PHOTOS}/{photo}?size=huge").json["code"] == "invalid_size"
    assert api.request("GET", f"{PHOTOS}/..%2F..%2Flarder.sqlite").status == 404

    other = server.api(server.token("--new-household"))
    assert other.request("GET", f"{PHOTOS}/{photo}").status == 404
    assert add_photo(other, wide) == photo and read_photo(other, photo) == large
    wait_until(lambda: [path.name for path in on_disk(server)] == [photo])


def test_someone_who_leaves_takes_the_photos_along(server, api):
    leaver = server.api(server.token())
    photo = add_photo(api, plain(RED))
    leaver.call("POST", "/api/v1/household/leave")
    assert read_photo(leaver, photo) == read_photo(api, photo)
    assert leaver.request("GET", f"{PHOTOS}/{add_photo(api, plain(BLUE))}").status == 404


def test_every_kind_keeps_its_colours(api):
    brick = plain(BRICK)
    in_p3 = "p3", "--input-profile=srgb"
    cases = {
        "PNG": (brick, BRICK),
        "progressive JPEG": (vips("copy", brick, "jpg[interlace]"), BRICK),
        "lossy WebP": (vips("copy", brick, "webp[strip]"), BRICK),
        "lossless WebP": (vips("copy", brick, "webp[strip,lossless]"), BRICK),
        "Display P3 WebP": (vips("icc_transform", brick, "webp", *in_p3), BRICK),
        "Display P3 HEIC": (vips("icc_transform", brick, "heic", *in_p3), BRICK),
        "transparent": (plain((0, 0, 0, 0)), WHITE),
        "transparent grey": (plain((0, 0)), WHITE),
        "grey JPEG": (vips("copy", plain((128,)), "jpg"), (128, 128, 128)),
    }
    for name, (picture, colour) in cases.items():
        assert is_near(pixels(read_photo(api, add_photo(api, picture), "small"))[10][10], colour), (
            name
        )
    for_print = vips("icc_transform", brick, "jpg", "cmyk", "--input-profile=srgb")
    assert is_near(pixels(read_photo(api, add_photo(api, for_print)))[10][10], BRICK, 10)


def test_what_is_no_whole_picture_is_refused_and_leaves_nothing(server, api):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    for body in b"", b"milk", svg, b"GIF89a" + bytes(99), b"\0\0\0\x14ftypqt  \0\0\0\0qt  ":
        assert refusal(api, body, headers={"Content-Type": "image/jpeg"}) == (400, "not_an_image")
    for kind in "jpg", "jpg[interlace]", "png", "webp", "heic":
        whole = vips("copy", noise(), kind)
        for cut in whole[:24], whole[: len(whole) * 2 // 3]:
            assert refusal(api, cut) == (400, "photo_damaged"), (kind, len(cut))
    wait_until(lambda: not any((server.data / "photos").iterdir()))


def begin_upload(server, token, length):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    head = f"POST {PHOTOS} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
    connection.sendall(f"{head}Content-Length: {length}\r\n\r\n".encode())
    return connection


def status_of(connection):
    with connection:
        response = http.client.HTTPResponse(connection)
        response.begin()
        return response.status


def test_an_upload_is_refused_before_its_body_or_else_written_as_it_arrives(server, api):
    assert status_of(begin_upload(server, "wrong", 1000)) == 401

    uploads = [begin_upload(server, api.token, MOST_BYTES) for _ in range(16)]
    uploads[0].sendall(bytes(100_000))
    sizes = [0] * 15 + [100_000]
    wait_until(lambda: sorted(path.stat().st_size for path in on_disk(server)) == sizes)
    assert status_of(begin_upload(server, api.token, 1000)) == 429
    for upload in uploads:
        upload.close()
    wait_until(lambda: not any((server.data / "photos").iterdir()))
    assert add_photo(api, plain(RED))


@pytest.fixture
def programs(tmp_path):
    """The one folder on the server's PATH."""
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


@pytest.fixture
def bare_server(tmp_path, programs, monkeypatch):
    (tmp_path / "50% [odd] $name").mkdir()
    server = Larder(tmp_path / "50% [odd] $name")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(programs))
        server.start()
    yield server
    server.stop()


def test_a_missing_converter_is_named_and_needs_no_restart(bare_server, programs):
    api = bare_server.api(bare_server.token())
    answer = api.request("POST", PHOTOS, plain(RED))
    assert answer.status == 503 and "libvips-tools" in answer.json["remedy"]
    (programs / "vipsthumbnail").symlink_to(shutil.which("vipsthumbnail"))
    assert read_photo(api, add_photo(api, plain(RED)))


def test_a_converter_that_hangs_is_capped_and_holds_up_nothing(bare_server, programs):
    api = bare_server.api(bare_server.token())
    runs = programs / "runs"
    script = f"#!/bin/sh\necho $(ulimit -v) $(ulimit -t) >> {runs}\nexec /bin/sleep 100\n"
    (programs / "vipsthumbnail").write_text(script)
    (programs / "vipsthumbnail").chmod(0o700)
    with ThreadPoolExecutor(6) as pool:
        uploads = [pool.submit(refusal, api, plain(RED)) for _ in range(6)]
        wait_until(lambda: len(list(bare_server.data.glob("photos/*/original"))) == 6)
        wait_until(lambda: runs.exists() and runs.read_text() != "")
        assert api.add(api.first_store(), "milk")
        bare_server.stop()
        assert [upload.result() for upload in uploads] == [(503, "server_stopping")] * 6
    assert runs.read_text() == "1048576 61\n"
