"""The whole Attic, in each way that a window can be played, by real pointer and key events."""

import itertools

import pytest

from support import engines
from support.client import WIDE
from support.hands import Finger
from support.layout import audit
from support.page import CALM, PHONE
from support.walkthrough import PICTURES, play_after_the_lobby, play_the_attic
from support.window import words_of
from support.window_hands import LeftHalf, RightHalf, TakingTurns, WindowKeys, WindowMouse

EVERYTHING_ON = {"reduce_motion": False, "music_volume": 8, "ambience_volume": 8,
                 "effects_volume": 8}
# What each of them is shown at some point, and the other never.
ADAS_CLUES = ["A bicycle", "Hold the candle behind this word"]
BENS_CLUES = [*PICTURES, "R O S A L I N D"]


@pytest.mark.playthrough
def test_a_mouse_and_a_browser_escape_the_attic(launch, fresh_server):
    client = launch("--server", fresh_server.url, size=WIDE, settings={"name": None})
    zoe = WindowMouse(client, on_look=audit)
    zoe.enter("Your name", "Zoë")
    zoe.choose("Host a game")
    zoe.choose("Anywhere that can reach")
    with engines.browser() as browser:
        ben = Finger(browser, PHONE, has_touch=True)
        ben.prepare(fresh_server, CALM)
        ben.visit(zoe.match(r"http://\S+/join/\w+")[0])
        ben.enter("Your name", "Ben")

        play_the_attic(zoe, ben)
        for player in (zoe, ben):
            player.see("Zoë and Ben")
        assert ben.leave() == []


@pytest.mark.playthrough
def test_two_halves_of_a_keyboard_escape_the_attic_in_two_windows(launch):
    client = launch(settings={"partner": None})
    menus = WindowKeys(client)
    menus.choose("Play on this computer")
    menus.write("Your partner's name", "李明")
    menus.choose("Two windows")
    ada, ming = LeftHalf(client, 0, audit), RightHalf(client, 1, audit)
    for player in (ada, ming):
        player.see("Keys for")
        player.choose("Close")

    play_after_the_lobby(ada, ming)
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


def clues_shown_to(name, panes):
    shown = {words_of(pane) for pane in panes if pane["title"].startswith(name)}
    return [clue for clue in ADAS_CLUES + BENS_CLUES if any(clue in words for words in shown)]


@pytest.mark.playthrough
def test_two_pass_one_window_through_the_attic_with_everything_on(launch):
    keys = WindowKeys(launch(settings=EVERYTHING_ON, assets=None))
    keys.choose("Play on this computer")
    keys.choose("One window")
    play_after_the_lobby(TakingTurns(keys, "Ada"), TakingTurns(keys, "Ben"))
    keys.see("Ada and Ben")

    panes = [frame["windows"][0] for frame in keys.client.frames]
    panes = [pane for pane in panes if " · " in pane["title"]]
    handed_over = [pane for before, pane in itertools.pairwise(panes)
                   if pane["title"] != before["title"]]
    assert len(handed_over) > 20
    for pane in handed_over + list(filter(is_curtain, panes)):
        assert_curtain_is_bare(pane)
    assert clues_shown_to("Ada", panes) == ADAS_CLUES
    assert clues_shown_to("Ben", panes) == BENS_CLUES
