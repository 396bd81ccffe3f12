"""Whole rooms, and the whole story, in two browsers: one at a desk, and one a phone."""

import warnings

import pytest

from support import rooms
from support.engines import ENGINE
from support.hands import Finger, Keyboard, Mouse
from support.page import DESKTOP, NARROWEST, PHONE
from support.walkthrough import Pace, conservatory, end, leave_the_lobby, play_the_story, tower


def meet(seat, what=None, desks_hands=Mouse, phones_size=PHONE):
    """Zoë hosts at her desk, and Ben follows her link. Gives both, in the lobby."""
    phones_hands = Finger
    if ENGINE == "webkit":
        warnings.warn("WebKitGTK's driver turns touches into clicks, so the phone has a mouse.")
        phones_hands = Mouse
    zoe = seat(desks_hands, DESKTOP)
    if what:
        rooms.store_progress(zoe)
    zoe.audit_screens()
    zoe.enter("Your name", "Zoë")
    link = rooms.host(zoe, what)

    ben = seat(phones_hands, phones_size, path=None)
    ben.save_data(False)
    ben.visit(link)
    assert ben.read("all('#root input').map(nameOf)") == ["Your name"]
    ben.enter("Your name", "Ben")
    assert (zoe.is_small(), ben.is_small()) == (False, True)
    return zoe, ben


def assert_is_remembered_and_was_touched(ben):
    ben.see("Zoë and Ben")
    assert ben.read("[...probe.pointersUsed]") == [ben.kind]
    ben.reload()
    ben.see("Zoë and Ben")


@pytest.mark.playthrough
def test_a_mouse_and_a_finger_escape_the_tower_though_the_server_dies(seat, server):
    zoe, ben = meet(seat, rooms.TOWER)

    def see_the_same_seats():
        zoe.see("Explorer", "arc 4 is set. The ball is at D.")
        ben.see("Analyst", "Ask which arc is set. The ball is at D.")

    def reload_and_kill(explorer, analyst):
        see_the_same_seats()
        ben.reload()
        see_the_same_seats()

        server.await_commit()
        server.kill()
        for player in (zoe, ben):
            player.expect_to_lose(server)
            player.see("Connection lost")
        server.start()
        for player in (zoe, ben):
            player.see_no("Connection lost")
            player.see_no("Paused")
        see_the_same_seats()

    leave_the_lobby(zoe, ben)
    tower.play(zoe, ben, Pace.PATIENT, reload_and_kill)
    end(zoe, ben, solved_count=6)
    assert_is_remembered_and_was_touched(ben)


@pytest.mark.slow
@pytest.mark.playthrough
def test_a_mouse_and_a_finger_finish_the_story_in_real_time(seat):
    zoe, ben = meet(seat)
    ben.audit_screens()
    leave_the_lobby(zoe, ben)
    play_the_story(zoe, ben)
    assert_is_remembered_and_was_touched(ben)


@pytest.mark.slow
@pytest.mark.playthrough
@pytest.mark.parametrize("title, room, count", [(rooms.TOWER, tower, 6),
                                                (rooms.CONSERVATORY, conservatory, 7)],
                         ids=["tower", "conservatory"])
def test_a_keyboard_and_the_narrowest_phone_swap_seats_in_real_time(seat, title, room, count):
    """In a replay the host begins, so each has the screens that the whole story gives the other."""
    zoe, ben = meet(seat, title, Keyboard, NARROWEST)
    ben.audit_screens()
    leave_the_lobby(zoe, ben)
    room.play(zoe, ben, Pace.REAL_TIME)
    end(zoe, ben, solved_count=count)
    assert zoe.read("probe.pointersUsed.size") == 0
