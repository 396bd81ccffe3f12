"""All eighteen puzzles by keystrokes, in real time: side by side, and far apart."""

import pytest

from support.hands import TerminalHands
from support.relay import Relay
from support.walkthrough import WRONG_VERDICTS, leave_the_lobby, play_the_story


@pytest.mark.slow
@pytest.mark.playthrough
@pytest.mark.parametrize("lag_ms, jitter_ms", [(0, 0), (150, 50)], ids=["near", "far"])
def test_two_terminals_finish_the_story_in_real_time(fresh_server, tmp_path, lag_ms, jitter_ms):
    with Relay(fresh_server, lag_ms, jitter_ms) as relay, \
            TerminalHands(tmp_path / "ada", "--server", relay.url, "--name", "Ada",
                          "--create") as ada, \
            TerminalHands(tmp_path / "ben", "--server", relay.url, "--name", "Ben",
                          "--join", ada.match(r"/join/(\w+)")[1]) as ben:
        leave_the_lobby(ada, ben)
        play_the_story(ada, ben)
        assert relay.wrong_verdicts() == [WRONG_VERDICTS] * 2
