"""./play, in a Debian that has nothing. bare.sh has parts for the window and for ./check too."""

import re
from pathlib import Path

import pytest

from packages.installs import HERE, ROOT, run
from support.server import program


def test_play_builds_only_targets_that_exist():
    named = " ".join(re.findall(r"targets\+?=\((.*)\)", (ROOT / "play").read_text())).split()
    folders = Path(program("../CMakeFiles/TargetDirectories.txt")).read_text().splitlines()
    assert "escape-server" in named
    assert set(named) <= {Path(folder).stem for folder in folders}


@pytest.mark.slow
@pytest.mark.xdist_group("installed")
@pytest.mark.parametrize("part, words", [("demo", "solved 18/18"), ("terminal", "Room code: ")])
def test_play_installs_builds_and_plays(part, words):
    assert words in run(HERE / "bare.sh", part)
