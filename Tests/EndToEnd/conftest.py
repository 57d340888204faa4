import pytest
from larder import Larder
from site_mock import ALLOW_MOCK, MockSite


@pytest.fixture
def server(tmp_path):
    larder = Larder(tmp_path)
    larder.start()
    yield larder
    larder.stop()


@pytest.fixture
def api(server):
    return server.api(server.token())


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
