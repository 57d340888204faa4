import os

import pytest
from debian import Debian
from installed import Packages, output_of
from larder import ROOT


@pytest.fixture(scope="session")
def git_url(tmp_path_factory):
    """The last commit, as the main branch of a repository of its own."""
    repository = tmp_path_factory.mktemp("git") / "larder.git"
    output_of("git", "init", "--bare", "--initial-branch=main", repository)
    output_of("git", "-C", repository, "fetch", "--update-shallow", ROOT, "HEAD:main")
    return repository.as_uri()


@pytest.fixture(scope="session")
def prefix(git_url, tmp_path_factory):
    """Where `make install` has put a Larder, from a clone that is gone again."""
    folder = tmp_path_factory.mktemp("source")
    output_of("git", "clone", git_url, folder / "clone")
    output_of("make", "-C", folder / "clone", "install", f"PREFIX={folder}/prefix")
    output_of("rm", "-r", folder / "clone")
    return folder / "prefix"


@pytest.fixture(scope="session")
def packages(request, tmp_path_factory):
    executable = os.environ.get("LARDER") or request.getfixturevalue("prefix") / "bin/larder"
    return Packages.make(executable, tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def minimal(tmp_path_factory):
    assert os.geteuid() == 0, "debootstrap needs root"
    debian = Debian.bootstrap(tmp_path_factory.mktemp("minimal"))
    yield debian
    debian.delete()


@pytest.fixture
def debian(minimal, tmp_path):
    """A Debian with nothing but its essential packages and apt."""
    output_of("cp", "-a", minimal.root, tmp_path / "root")
    copy = Debian(tmp_path / "root")
    yield copy
    copy.delete()
