"""Each program's manual page says what its --help does."""

import re
from pathlib import Path

import pytest

from packages.installs import PROGRAMS, run
from support.server import program


def manual_of(name):
    return Path(program(f"../share/man/man6/{name}.6")).read_text().replace("\\-", "-")


def entries_in(manual):
    """Each flag that heads a paragraph, with that paragraph."""
    return dict(re.findall(r"^\.TP\n\.BI? (--[a-z-]+).*\n((?:(?!\.(?:TP|S[HS])).*\n)+)", manual,
                           re.MULTILINE))


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_has_the_same_flags_and_defaults(name):
    usage, entries = run(program(name), "--help"), entries_in(manual_of(name))
    assert set(entries) == {"--help", *re.findall(r"--[a-z][a-z-]*", usage)}
    for flag, default in re.findall(r"^  (--[a-z-]+).* (\(\S+\))$", usage, re.MULTILINE):
        assert default in entries[flag], flag
