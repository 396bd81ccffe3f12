"""Trials in the terminal: its keys, its tracks, its progress, and line by line."""

import re
from pathlib import Path

from support.plain import Conversation
from support.terminal_trials import STAGE_TOP, TrialsTerminal, furnish, lags_in, save_in, under_way
from support.trials import band_of, winning_card

FRONTENDS = Path(__file__).parents[2] / "frontends"
LEAD_MS = 4500
FOCUS_LOST = b"\033[O"


def test_a_trial_has_only_its_own_keys_pauses_out_of_sight_and_is_kept(escape, tmp_path):
    with TrialsTerminal(tmp_path, "--ascii") as ada:
        ada.press("l", "n", "o", "i", "?")
        ada.see("a key in brackets")
        assert not re.search("Chat|Notes|Album|ockets|talk|You:", ada.screen())
        ada.press("x", "4", "b")
        ada.see("p Pause", "[3]")
        ada.send(FOCUS_LOST)
        ada.see("Paused")
        ada.press("p", winning_card(escape, save_in(tmp_path).read_bytes())[-1], "1")
        ada.see("Well played")
        assert ada.screen().splitlines()[20:23] == [""] * 3, "a late key was scolded"
        ada.stop()
        ada.start("--trials")
        ada.see("Trials played: 1", "Medium")


def test_a_knob_is_over_its_band_at_just_the_notches_that_are_in_it(escape, tmp_path):
    with TrialsTerminal(furnish(tmp_path, under_way(escape, "resource_balance", LEAD_MS))) as ada:
        ada.press("p")
        ada.see("←→: change")
        low, high = band_of(ada.focus())
        _, band = ada.sliders()[0]
        assert len(band) == high - low + 1
        for column in (band[0] - 1, band[0], band[-1], band[-1] + 1):
            ada.click(column, STAGE_TOP + 5)
            assert ada.sliders()[0] == (column, band)
            assert ("clear" in ada.focus()) == (column in band)


def just_before_the_call(escape):
    """Timing, a moment before "Now!"."""
    game = escape.Game.load(under_way(escape, "timing", LEAD_MS))
    while True:
        save = game.save()
        game.advance(game.deadline())
        if any(event.caption == "Now!" for event in game.take_events(0)):
            return save


def test_with_less_motion_the_bead_is_stopped_in_its_window_just_when_it_wins(escape, tmp_path):
    with TrialsTerminal(furnish(tmp_path, just_before_the_call(escape), reduce_motion=True)) as ada:
        ada.press("p")
        band = range(*re.search("▄+", ada.stage()[5]).span())
        first = ada.stage()[6].index("●")
        ada.until(lambda: ada.stage()[6].index("●") != first, "the bead to move")
        ada.press("Space")
        screen = ada.match("Well played|Not this time").string.splitlines()
        assert (screen[STAGE_TOP + 6].index("●") in band) == ("Well played" in screen[STAGE_TOP])


def test_a_key_that_repeats_catches_once(escape, tmp_path):
    home = furnish(tmp_path, under_way(escape, "signal_filter", 0))
    with TrialsTerminal(home, "--record", "replay") as ada:
        ada.press("p")
        ada.type(" " * 8)
    assert len(lags_in(home / "replay", "catch")) == 1


def test_line_by_line_the_bead_is_called_and_enter_alone_stops_it(escape, tmp_path):
    with Conversation(furnish(tmp_path, just_before_the_call(escape)), "--trials") as talk:
        talk.say("go on")
        talk.hear("Enter alone presses Stop")
        assert talk.hear(".+")[0] == "Now!"
        talk.say("")
        talk.hear("In the gold|Too late|Too early")


def test_all_text_art_has_stand_ins_in_ascii():
    stand_ins = "".join(re.findall(r'L"(.+?)"', (FRONTENDS / "terminal" / "text.c").read_text()))
    for sheet in (FRONTENDS / "assets" / "terminal").glob("*.txt"):
        assert {each for each in sheet.read_text() if not each.isascii()} <= set(stand_ins), sheet
