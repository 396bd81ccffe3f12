"""./play, in a Debian that has nothing. bare.sh has a part for ./check too."""

import pytest

from packages.installs import HERE, run


@pytest.mark.slow
@pytest.mark.xdist_group("installed")
def test_play_installs_builds_and_hosts():
    assert "Room code: " in run(HERE / "bare.sh", "terminal")
