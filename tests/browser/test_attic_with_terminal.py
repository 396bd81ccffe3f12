"""The whole Attic: a terminal hosts, and the narrowest phone joins by the link that it shows."""

import pytest

from support.hands import Finger, TerminalHands
from support.page import NARROWEST
from support.walkthrough import play_the_attic


@pytest.mark.slow
@pytest.mark.playthrough
def test_a_terminal_and_a_phone_escape_the_attic(seat, server, tmp_path):
    with TerminalHands(tmp_path / "ming", "--server", server.url, "--name", "李明", "--create",
                       "--room", "1") as ming:
        ming.see("Room code")

        ben = seat(Finger, NARROWEST, path=None)
        ben.audit_screens()
        ben.visit(ming.match(r"--join (\S+)")[1])
        ben.enter("Your name", "Ben")

        play_the_attic(ming, ben)
        for player in (ming, ben):
            player.see("李明 and Ben")
