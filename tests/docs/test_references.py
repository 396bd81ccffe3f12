"""What the docs point at is there."""

import re

import pytest

from support.docs import PAGES, ROOT, blocks_of, name_of, prose_of

for_each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)
TOP_FOLDERS = "bindings|cmake|deploy|docs|examples|frontends|fuzz|include|libescape|packaging|" \
              "scripts|server|tests"
SCREEN_LINES = 30


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    """Those within the project, as a file and an anchor."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(page)):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page, anchor


@for_each_page
def test_its_links_lead_somewhere(page):
    assert [(file, anchor) for file, anchor in links_of(page)
            if not file.exists() or (anchor and anchor not in anchors_of(file))] == []


@for_each_page
def test_the_files_that_it_names_exist(page):
    named = re.findall(rf"`((?:{TOP_FOLDERS})/[a-z0-9_./-]*)[` ]", prose_of(page))
    assert [path for path in named
            if not (ROOT / path).exists() and not (page.parent / path).exists()] == []


@for_each_page
def test_its_commands_are_marked_as_such(page):
    """Otherwise test_commands.py would not find them."""
    command = re.compile(r"^(\$ |\./|build/|tests/|sudo |cmake |escape|python3 |pip |cc )", re.M)
    assert [block for block in blocks_of(page, "") if command.search(block)] == []


def test_every_page_can_be_reached_from_the_readme():
    reached, waiting = set(), [ROOT / "README.md"]
    while waiting:
        page = waiting.pop()
        if page in PAGES and page not in reached:
            reached.add(page)
            waiting += [file / "README.md" if file.is_dir() else file for file, _ in links_of(page)]
    assert set(PAGES) - reached == set()


def test_the_pages_that_the_code_names_exist():
    sources = [path for folder in TOP_FOLDERS.split("|")
               for ending in ("c", "h", "py", "sh", "txt", "service", "cfg")
               for path in (ROOT / folder).glob(f"**/*.{ending}")
               if "node_modules" not in path.parts]
    assert [(name_of(path), page) for path in sources
            for page in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text(errors="replace"))
            if not (ROOT / page).exists()] == []


def test_the_readme_fits_on_two_screens():
    assert len((ROOT / "README.md").read_text().splitlines()) <= 2 * SCREEN_LINES
