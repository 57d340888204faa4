import larder
import pytest
from larder import Larder
from site_mock import ALLOW_MOCK, MockSite
from small_disk import SmallDisk


def sharing(request):
    return request.node.get_closest_marker("shared_server")


@pytest.fixture(scope="module")
def module_server(request, tmp_path_factory):
    server = Larder(tmp_path_factory.mktemp("shared"))
    server.start(*sharing(request).args)
    yield server
    server.stop()


@pytest.fixture
def own_server(tmp_path):
    server = Larder(tmp_path)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def server(request):
    return request.getfixturevalue("module_server" if sharing(request) else "own_server")


@pytest.fixture
def api(request, server):
    return server.api(server.token("--new-household") if sharing(request) else server.token())


@pytest.fixture
def store(api):
    return api.first_store()


@pytest.fixture
def site(server):
    """A recipe site, and the server started again so that it may fetch from there."""
    server.stop()
    server.start(ALLOW_MOCK)
    with MockSite() as mock:
        yield mock


@pytest.fixture
def small_disk(tmp_path, monkeypatch):
    """Every `larder` that the test runs has its data folder on it."""
    (tmp_path / "data").mkdir()
    disk = SmallDisk(tmp_path / "data")
    with disk.holder:
        if not disk.is_mounted:
            pytest.skip("this user may not mount a tmpfs")
        wrapper = tmp_path / "larder"
        monkeypatch.setenv("REAL_LARDER", larder.EXECUTABLE)
        wrapper.write_text(f'#!/bin/sh\nexec {" ".join(disk.namespace)} "$REAL_LARDER" "$@"\n')
        wrapper.chmod(0o700)
        monkeypatch.setattr(larder, "EXECUTABLE", str(wrapper))
        yield disk
