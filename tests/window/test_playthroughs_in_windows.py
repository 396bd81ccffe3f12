"""Whole rooms, and the whole story, in each way that a window is played, by real X events."""

import itertools

import pytest

from support import engines
from support.client import WIDE
from support.hands import Finger
from support.layout import audit
from support.page import CALM, PHONE
from support.relay import Relay
from support.walkthrough import (WRONG_VERDICTS, Pace, attic, conservatory, end, leave_the_lobby,
                                 play_the_story, tower)
from support.window import words_of
from support.window_hands import LeftHalf, RightHalf, TakingTurns, WindowKeys, WindowMouse

EVERYTHING_ON = {"reduce_motion": False, "music_volume": 8, "ambience_volume": 8,
                 "effects_volume": 8}
# By room, what its first Explorer is shown at some point and the partner never; and the reverse.
ATTIC_CLUES = (["A bicycle", "Hold the candle behind this word"],
               [*attic.PICTURES, "R O S A L I N D"])
TOWER_CLUES = (["Arc 2: C, E, G", "Iron drags Brass", "add to it all of yours"],
               ["Arc 2: B-C, D-E", "Q: long long short long", "Take all the time"])
CONSERVATORY_CLUES = (["Round, striped", "Fern: likes", "Trumpet: On the left", "Moisture, per"],
                      ["Beware wax!", "Fern: drinks", "Red from 0°", "holly berries"])


@pytest.mark.slow
@pytest.mark.playthrough
def test_a_mouse_and_a_phone_far_apart_finish_the_story_in_real_time(launch, fresh_server):
    with Relay(fresh_server, lag_ms=150, jitter_ms=50) as relay, engines.browser() as browser:
        client = launch("--server", relay.url, size=WIDE, settings={"name": None})
        zoe = WindowMouse(client, on_look=audit)
        zoe.enter("Your name", "Zoë")
        zoe.choose("Host a game")
        zoe.choose("Anywhere that can reach")
        ben = Finger(browser, PHONE, has_touch=True)
        ben.prepare(relay, CALM)
        ben.visit(zoe.match(r"http://\S+/join/\w+")[0])
        ben.enter("Your name", "Ben")

        leave_the_lobby(zoe, ben)
        play_the_story(zoe, ben)
        for player in (zoe, ben):
            player.see("Zoë and Ben")
        assert relay.wrong_verdicts() == [WRONG_VERDICTS] * 2
        assert ben.leave() == []


@pytest.mark.slow
@pytest.mark.playthrough
def test_two_halves_of_a_keyboard_finish_the_story_in_real_time(launch):
    client = launch(settings={"partner": None})
    menus = WindowKeys(client)
    menus.choose("Play on this computer")
    menus.write("Your partner's name", "李明")
    menus.choose("Two windows")
    ada, ming = LeftHalf(client, 0, audit), RightHalf(client, 1, audit)
    for player in (ada, ming):
        player.see("Keys for")
        player.choose("Close")

    play_the_story(ada, ming)
    for player in (ada, ming):
        player.see("Ada and 李明")
    assert (ada.pane()["title"], ming.pane()["title"]) == ("Ada · EscapeTogether",
                                                           "李明 · EscapeTogether")


def is_curtain(pane):
    return any("take the screen" in text for text in pane["words"])


def assert_curtain_is_bare(pane):
    taker = pane["title"].split()[0]
    other = "Ben" if taker == "Ada" else "Ada"
    assert [target["label"] for target in pane["targets"]] == ["Lift the curtain", "Keys"]
    assert pane["words"] == [
        f"{taker}, take the screen",
        f"{other}, look away, but keep talking. The clock waits until the curtain is lifted.",
        "Lift the curtain"]


def clues_shown_to(name, panes, clues):
    shown = {words_of(pane) for pane in panes if pane["title"].startswith(name)}
    return [clue for clue in clues if any(clue in words for words in shown)]


def assert_secrets_were_kept(client, adas_clues, bens_clues):
    panes = [frame["windows"][0] for frame in client.frames]
    panes = [pane for pane in panes if " · " in pane["title"]]
    handed_over = [pane for before, pane in itertools.pairwise(panes)
                   if pane["title"] != before["title"]]
    assert len(handed_over) > 20
    for pane in handed_over + list(filter(is_curtain, panes)):
        assert_curtain_is_bare(pane)
    assert clues_shown_to("Ada", panes, adas_clues + bens_clues) == adas_clues
    assert clues_shown_to("Ben", panes, adas_clues + bens_clues) == bens_clues


@pytest.mark.playthrough
def test_two_pass_a_mouse_through_the_conservatory(launch):
    mouse = WindowMouse(launch("--local", "one-window", "--room", "3"), on_look=audit)
    players = TakingTurns(mouse, "Ada"), TakingTurns(mouse, "Ben")
    conservatory.play(*players, Pace.EXTENDED)
    end(*players, solved_count=7)
    assert_secrets_were_kept(mouse.client, *CONSERVATORY_CLUES)


@pytest.mark.slow
@pytest.mark.playthrough
def test_two_pass_one_window_through_the_story_with_everything_on(launch):
    keys = WindowKeys(launch(settings=EVERYTHING_ON, assets=None))
    keys.choose("Play on this computer")
    keys.choose("One window")
    ada, ben = TakingTurns(keys, "Ada"), TakingTurns(keys, "Ben")
    attic.play(ada, ben)
    tower.play(ben, ada, Pace.EXTENDED)
    conservatory.play(ben, ada, Pace.EXTENDED)
    end(ada, ben, solved_count=18)
    keys.see("Ada and Ben")
    assert_secrets_were_kept(keys.client, ATTIC_CLUES[0] + TOWER_CLUES[1] + CONSERVATORY_CLUES[1],
                             ATTIC_CLUES[1] + TOWER_CLUES[0] + CONSERVATORY_CLUES[0])
