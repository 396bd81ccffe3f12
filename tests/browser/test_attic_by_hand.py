"""The whole Attic: a mouse at a desk, a finger on a phone, a reload, and a server that dies."""

import warnings

import pytest

from support import rooms
from support.engines import ENGINE
from support.hands import Finger, Mouse
from support.page import DESKTOP, PHONE
from support.walkthrough import play_the_attic


@pytest.mark.playthrough
def test_a_mouse_and_a_finger_escape_the_attic(seat, server):
    phones_hands = Finger
    if ENGINE == "webkit":
        warnings.warn("WebKitGTK's driver turns touches into clicks, so the phone has a mouse.")
        phones_hands = Mouse
    zoe = seat(Mouse, DESKTOP)
    zoe.audit_screens()
    zoe.enter("Your name", "Zoë")
    link = rooms.host(zoe)

    ben = seat(phones_hands, PHONE, path=None)
    ben.save_data(False)
    ben.visit(link)
    assert ben.read("all('#root input').map(nameOf)") == ["Your name"]
    ben.enter("Your name", "Ben")
    assert (zoe.is_small(), ben.is_small()) == (False, True)

    def see_the_same_seats():
        ben.see("Explorer", "Small brass gear: Left", "Large iron gear: Middle")
        zoe.see("Analyst", "Middle spindle: It has a gear")

    def reload_and_kill(explorer, analyst):
        see_the_same_seats()
        ben.reload()
        see_the_same_seats()

        server.await_commit()
        server.kill()
        for player in (zoe, ben):
            player.expect_fault("WebSocket connection to .* failed")
            player.see("Connection lost")
        server.start()
        for player in (zoe, ben):
            player.see_no("Connection lost")
            player.see_no("Paused")
        see_the_same_seats()

    play_the_attic(zoe, ben, reload_and_kill)
    ben.see("Zoë and Ben")
    assert ben.read("[...probe.pointersUsed]") == [phones_hands.kind]
    ben.reload()
    ben.see("Zoë and Ben")
