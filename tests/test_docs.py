"""The docs' links, anchors and pictures, and the mentions of their pages in the source."""

import re
from pathlib import Path

import pytest

from tools.paths import ROOT

DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md"), *(ROOT / "tests").rglob("*.md")])
SOURCE_FOLDERS = (".ci", ".github", "py", "relay", "tests", "tools", "web")


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors_in(page):
    """The anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    """The file and the anchor of each relative link or picture."""
    targets = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def exists(file, anchor):
    return file.exists() and (not anchor or anchor in anchors_in(file))


def source_files():
    nested = (path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))
    files = filter(Path.is_file, [*ROOT.iterdir(), *nested])
    return [file for file in files if file.suffix != ".pyc"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_picture_resolves(page):
    assert [link for link in links_in(page) if not exists(*link)] == []


def test_the_readme_lists_every_page():
    assert set(DOCS.rglob("*.md")) - {file for file, _ in links_in(README)} == set()


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links_in(page)}
    assert set((DOCS / "pictures").iterdir()) - shown == set()


def test_every_page_that_the_source_names_exists():
    mentions = [
        (file, path)
        for file in source_files()
        for path in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text(errors="ignore"))
    ]
    assert mentions
    assert [(file, path) for file, path in mentions if not (ROOT / path).exists()] == []
