"""What the packages hold. `make test-install` installs them for real."""

import os
import re
import subprocess

import pytest
from installed import Installed, Packages, output_of
from larder import EXECUTABLE, ROOT, run


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def check_the_deb(deb):
    def field(name):
        return output_of("dpkg-deb", "--field", deb, name).strip()

    assert run("--version").stdout == f"larder {field('Version')}\n"
    depends = {each.split()[0] for each in field("Depends").split(",")}
    assert depends >= {"libsqlite3-0", "libcurl4", "libical3", "tzdata", "ca-certificates"}
    assert field("Recommends") == "libvips-tools, zbar-tools"
    listing = [line.split() for line in output_of("dpkg-deb", "--contents", deb).splitlines()]
    assert {owner for _, owner, *_ in listing} == {"root/root"}
    assert {path for mode, *_, path in listing if mode.startswith("-")} == {
        "./etc/default/larder",
        "./lib/systemd/system/larder.service",
        "./usr/bin/larder",
        "./usr/lib/sysusers.d/larder.conf",
        "./usr/share/bash-completion/completions/larder",
        "./usr/share/doc/larder/changelog.gz",
        "./usr/share/doc/larder/copyright",
        "./usr/share/fish/vendor_completions.d/larder.fish",
        "./usr/share/man/man1/larder.1.gz",
        "./usr/share/zsh/vendor-completions/_larder",
    }


def check_destdir_and_uninstall(tree, root):
    variables = os.environ | {"DESTDIR": str(root), "PREFIX": "/usr/local/"}
    output_of(tree / "install.sh", env=variables)
    unit = (root / "usr/local/lib/systemd/system/larder.service").read_text()
    assert "ExecStart=/usr/local/bin/larder serve" in unit
    (root / "etc/default/larder").write_text("mine")
    output_of(tree / "install.sh", env=variables)
    output_of(tree / "install.sh", "--uninstall", env=variables)
    assert files_in(root) == {"etc/default/larder"}
    assert (root / "etc/default/larder").read_text() == "mine"


# One test, so that the packages are made once however many processes share the tests.
def test_the_packages_are_whole_and_the_tarball_does_the_main_job(tmp_path):
    if "libswiftCore" in output_of("readelf", "--dynamic", EXECUTABLE):
        pytest.skip("only what `make build` links can be packaged")
    quickly = {"DPKG_DEB_COMPRESSOR_TYPE": "none"}
    packages = Packages.make(EXECUTABLE, tmp_path / "dist", **quickly)
    check_the_deb(packages.deb)
    tree = packages.unpack_tarball(tmp_path)
    check_destdir_and_uninstall(tree, tmp_path / "root")

    prefix = tmp_path / "my programs"
    output_of(tree / "install.sh", env=os.environ | {"PREFIX": str(prefix)})
    larder = Installed.at(prefix, home=tmp_path)
    with larder.serving() as api:
        larder.do_main_job(api, tmp_path / "backup.tar.gz")
        larder.check_with_helpers(api)


def test_the_installer_explains_a_wrong_prefix(tmp_path):
    for prefix, cause in [("~/.local", "must start with a slash"), (tmp_path, "There is no")]:
        result = subprocess.run(
            [ROOT / "packaging/install.sh", "--uninstall"],
            env=os.environ | {"PREFIX": str(prefix)},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 1 and cause in result.stderr


def test_the_manual_page_holds_the_help_of_every_command():
    page = re.sub(r"\\f[BR]", "", run("manual").stdout)
    for escape, character in {r"\-": "-", r"\(aq": "'", r"\(ti": "~"}.items():
        page = page.replace(escape, character)
    sections = dict(re.findall(r"^\.SS (.*?)\n(.*?)(?=^\.S[SH])", page, re.M | re.S))
    commands = re.findall(r"^  (\w+(?: \w+)?)  ", run("--help").stdout, re.M)
    assert "recipe add" in commands and list(sections) == commands
    for name, section in sections.items():
        words = re.sub(r"^\.\w+$", "", section, flags=re.M).split()
        said = run(*name.split(), "--help").stdout.removeprefix("Usage:").replace("`", "")
        assert words == said.split()
