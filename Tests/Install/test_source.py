"""Building from a git address: Larder itself, and another package that uses LarderCore."""

import os
import shutil

from installed import Installed, output_of
from larder import ROOT


def test_make_install_from_a_clone_does_the_main_job_with_the_clone_gone(prefix, tmp_path):
    larder = Installed.at(prefix, home=tmp_path)
    with larder.serving() as api:
        larder.do_main_job(api, tmp_path / "backup.tar.gz")
        larder.check_with_helpers(api)
    assert output_of("mandoc", "-Tlint", "-Wwarning", prefix / "share/man/man1/larder.1") == ""

    copy = shutil.copytree(prefix, tmp_path / "prefix")
    output_of("make", "-C", ROOT, "uninstall", f"PREFIX={copy}")
    assert [path for path in copy.rglob("*") if path.is_file()] == []


def test_an_outside_package_sorts_a_list_with_larder_core_alone(git_url, tmp_path):
    leftovers = shutil.ignore_patterns(".build", "Package.resolved")
    example = shutil.copytree(ROOT / "Examples/SortList", tmp_path / "SortList", ignore=leftovers)
    output_of("swift", "build", cwd=example, env=os.environ | {"LARDER_GIT_URL": git_url})
    products = example / ".build/debug"
    printed = output_of(products / "SortList").splitlines()
    assert len(printed) == 3
    assert "".join(f"    {line}\n" for line in printed) in (ROOT / "docs/library.md").read_text()
    # So no C library was needed.
    assert {path.stem for path in products.glob("Modules/*.swiftmodule")} == {
        "LarderCore",
        "SortList",
    }
