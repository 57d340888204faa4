"""Reads README.md and docs/ as files. No server is started."""

import re
from collections import Counter

import pytest
from larder import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDE = ROOT / "docs/guide"


def prose(page):
    """Without its fenced and indented code."""
    return re.sub(r"^```.*?^```|^ {4}[^\n]*", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    """As GitHub names them: a repeated heading gets a number."""
    seen = Counter()
    for heading in re.findall(r"^#+ (.+)", prose(page), re.M):
        name = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        yield f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1


def relative_links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    found = re.findall(r"\]\(([^)\s]+)\)", text) + re.findall(r'(?:src|href)="([^"]+)"', text)
    return [link for link in found if not re.match(r"[a-z]+:", link)]


def target(page, link):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(page, link):
    file, anchor = target(page, link), link.partition("#")[2]
    return file.exists() and (not anchor or anchor in anchors(file))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_every_page_is_in_a_table_of_contents():
    contents = [ROOT / "README.md", GUIDE / "README.md"]
    listed = {target(page, link) for page in contents for link in relative_links(page)}
    assert [page.name for page in PAGES[1:] if page not in listed] == []


def test_what_the_guide_sets_in_bold_is_a_label_of_the_app():
    words = "".join(file.read_text() for file in (ROOT / "Web/words").glob("*.js"))
    bold = {
        (page.name, " ".join(label.split()))
        for page in GUIDE.glob("*.md")
        for label in re.findall(r"\*\*(.+?)\*\*", re.sub(r"`[^`]*`", "", prose(page)), re.S)
    }
    assert ("list.md", "Done shopping") in bold
    # A label may go on with a name, as "Move to" does.
    assert [
        each for each in bold if f'"{each[1]}"' not in words and f"`{each[1]} ${{" not in words
    ] == []


def test_the_guides_tables_have_the_two_columns_that_fit_a_phone():
    rules = {
        rule for page in GUIDE.glob("*.md") for rule in re.findall(r"^\| --.*", prose(page), re.M)
    }
    assert rules == {"| --- | --- |"}
