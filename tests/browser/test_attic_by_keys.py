"""The whole Attic with no pointer: one switch on the narrowest screen, and a keyboard at a desk."""

import pytest

from support import rooms
from support.hands import Keyboard, Switch
from support.page import DESKTOP, NARROWEST
from support.walkthrough import play_the_attic


@pytest.mark.slow
@pytest.mark.playthrough
def test_a_switch_and_a_keyboard_escape_the_attic(seat):
    ada = seat(Switch, NARROWEST)
    rooms.store_progress(ada)
    ada.audit_screens()
    ada.turn_on()
    ada.enter("Your name", "Ada")
    link = rooms.host(ada, rooms.ATTIC)

    ben = seat(Keyboard, DESKTOP, path=None)
    ben.audit_screens()
    ben.visit(link)
    ben.enter("Your name", "Ben")

    play_the_attic(ada, ben)
    for player in (ada, ben):
        player.see("Ada and Ben")
        assert player.read("probe.pointersUsed.size") == 0
    print(f"One switch: {ada.presses} presses, and {ada.seconds_spent():.0f} s of scanning")
