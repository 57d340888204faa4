import pytest
from larder import Larder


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
