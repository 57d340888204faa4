"""Checks on saved recipe pages that putting ingredients beside steps loses and doubles none.

python3 Benchmarks/layout/once.py PAGES.tar.xz .build/release/larder
"""

import argparse
import json
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any


def unpack(archive: Path, folder: Path) -> list[str]:
    """The pages alone, under numbers, so that no name in the archive decides a path."""
    pages: list[str] = []
    with tarfile.open(archive) as entries:
        for entry in entries:
            if entry.name.endswith(".html") and (content := entries.extractfile(entry)):
                page = folder / f"{len(pages)}-{Path(entry.name).name}"
                page.write_bytes(content.read())
                pages.append(str(page))
    return pages


def read(larder: str, pages: list[str], *flags: str) -> dict[str, Any]:
    # A page without a recipe makes the status 1.
    run = subprocess.run(
        [larder, "recipe", "read", "--json", *flags, *pages], stdout=subprocess.PIPE
    )
    if run.returncode not in (0, 1):
        sys.exit(f"larder ended with status {run.returncode}.")
    recipes = map(json.loads, run.stdout.splitlines())
    return {recipe["file"]: recipe for recipe in recipes if "error" not in recipe}


def ingredient_lines(recipe: Any) -> Counter[str]:
    return Counter(line for line in recipe["markdown"].split("\n") if line.startswith("- "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("larder")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        pages = unpack(arguments.archive, Path(folder))
        classic, beside = read(arguments.larder, pages), read(arguments.larder, pages, "--beside")
    wrong = [
        page
        for page, recipe in classic.items()
        if page not in beside
        or ingredient_lines(beside[page]) != ingredient_lines(recipe)
        or ingredient_lines(recipe).total() != len(recipe["ingredients"])
    ]
    for page in wrong:
        print(f"An ingredient is lost or doubled in {Path(page).name}")
    moved = sum(recipe["markdown"] != classic[page]["markdown"] for page, recipe in beside.items())
    total = sum(len(recipe["ingredients"]) for recipe in classic.values())
    print(f"{len(pages)} pages, {len(classic)} recipes, {total} ingredients, {moved} rearranged.")
    print(
        f"Every ingredient appears exactly once in {len(classic) - len(wrong)} of {len(classic)}."
    )
    sys.exit(1 if wrong or not moved else 0)


if __name__ == "__main__":
    main()
