"""An installed Larder, and the jobs that show that it has all that it needs."""

import io
import os
import re
import subprocess
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from dav import Dav, basic, todo
from labels import label
from larder import PATIENCE_SECONDS, ROOT, Api, free_port
from mirrored import add_photo, read_photo
from pictures import BRICK, plain
from site_mock import ALLOW_MOCK, MockSite, Page, recipe_page

PLAIN_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def output_of(*command: object, **options: Any) -> str:
    """Both streams of a command that must succeed."""
    words = list(map(str, command))
    result = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options
    )
    assert result.returncode == 0, f"{words}\n{result.stdout}"
    return str(result.stdout)


@dataclass
class Packages:
    deb: Path
    tarball: Path

    @staticmethod
    def make(executable: object, folder: Path, **variables: str) -> "Packages":
        output_of(ROOT / "packaging/package", executable, folder, env=os.environ | variables)
        [deb], [tarball] = folder.glob("*.deb"), folder.glob("*.tar.gz")
        return Packages(deb, tarball)

    def unpack_tarball(self, folder: Path) -> Path:
        output_of("tar", "-xf", self.tarball, "-C", folder)
        return folder / self.tarball.name.removesuffix(".tar.gz")


@dataclass
class Installed:
    command: Sequence[object]
    """The words that start it."""
    root: Path = Path("/")
    """Where we find what it calls /."""

    @staticmethod
    def at(prefix: Path, home: Path) -> "Installed":
        """With nothing of our own environment or folder."""
        variables = [f"PATH={PLAIN_PATH}", f"LARDER_DATA={home}/data"]
        return Installed(["env", "-i", "-C", home, *variables, prefix / "bin/larder"])

    def run(self, *arguments: object) -> str:
        return output_of(*self.command, *arguments, timeout=PATIENCE_SECONDS)

    def join(self, port: int) -> Api:
        """A phone that has opened the link of `larder invite`."""
        address, secret = self.run("invite").strip().split("/join#")
        assert address.endswith(f":{port}")
        joined = Api(port).request("POST", "/api/join", {"invite": secret, "name": "Sam"})
        assert joined.status == 200, joined.body
        return Api(port, joined.headers["Set-Cookie"].split(";")[0].split("=")[1])

    @contextmanager
    def serving(self) -> Iterator[Api]:
        port = free_port()
        words = [*map(str, self.command), "serve", f"--listen=127.0.0.1:{port}", ALLOW_MOCK]
        with subprocess.Popen(
            words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                said = ""
                while "larder invite" not in said:
                    assert process.stderr and (line := process.stderr.readline()), said
                    said += line
                yield self.join(port)
            finally:
                process.kill()

    def do_main_job(self, api: Api, backup: Path) -> None:
        """All that needs no helper program."""
        learn_a_route(api)
        get_the_app(api)
        add_a_task(api)
        fetch_a_recipe(api)
        self.run("backup", backup)
        packed = io.BytesIO((self.root / backup.relative_to("/")).read_bytes())
        with tarfile.open(fileobj=packed) as archive:
            assert "data/larder.sqlite" in archive.getnames()

    def check_with_helpers(self, api: Api) -> None:
        """Reads a photo and a barcode, and then the doctor must find no fault."""
        assert read_photo(api, add_photo(api, plain(BRICK))).startswith(b"\xff\xd8")
        barcode = "4006381333931"
        assert api.call("POST", "/api/v1/scans", label(barcode))["codes"] == [barcode]
        assert "FAILED" not in self.run("doctor")


def names(api: Api) -> list[str]:
    return [line["name"] for line in api.lines(api.first_store())]


def learn_a_route(api: Api) -> None:
    store, walk = api.first_store(), ["Soap", "Milk", "Rice", "Apples"]
    api.add(store, "\n".join(sorted(walk)))
    assert names(api) != walk
    ids = {line["name"]: line["id"] for line in api.lines(store)}
    for name in walk:
        api.tick(store, ids[name])
    api.finish(store)
    assert names(api) == []
    api.add(store, "\n".join(sorted(walk)))
    assert names(api) == walk


def get_the_app(api: Api) -> None:
    page = api.request("GET", "/").body.decode()
    scripts = re.findall(r'src="(/[^"]+\.js)"', page)
    assert "<title>Larder" in page and scripts
    assert all(api.request("GET", script).status == 200 for script in scripts)


def add_a_task(api: Api) -> None:
    """It takes libical, and a time zone."""
    dav = Dav(api.port, basic(api.token or ""))
    [path] = dav.lists()
    task = todo("tea", "Tea", "DUE;TZID=Europe/Berlin:20270115T090000")
    assert dav.put(f"{path}tea.ics", task).status == 201
    assert "Tea" in names(api)
    within = '<C:time-range start="20270115T073000Z" end="20270115T083000Z"/>'
    assert b"SUMMARY:Tea" in dav.query(path, within).body


def fetch_a_recipe(api: Api) -> None:
    """It takes libcurl and libxml2."""
    with MockSite() as site:
        query = urlencode({"url": site.add("/plain", Page(recipe_page()))})
        preview = api.call("POST", f"/api/v1/previews?{query}")
    assert (
        api.call("POST", "/api/v1/recipes", {"text": preview["beside"]})["title"] == "Lentil Soup"
    )
