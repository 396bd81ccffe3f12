"""Trials in a browser: its screen, its buttons, and the progress that the browser keeps."""

import json

import pytest

from support.hands import Finger, Keyboard, Mouse, Switch, UnhurriedSwitch
from support.page import DESKTOP, FILL_STORAGE, PHONE
from support.page_trials import (Contestant, leave_trials, open_trials, record_of, seat_lightly,
                                 stored_save)
from support.trials import KINDS, Player, progress_at

TRIES = 4
INPUTS_AGE_MS = 280
TOOLS = "all('.toolbar button, .drawer, .pockets').map(nameOf)"
# The game's clock stands still, and every input is as old as it is given to be.
FREEZE = """(() => {
  const nowMs = performance.now();
  performance.now = () => nowMs;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => nowMs - given[0] });
})()"""
HOLDS_THE_LAST_PICTURE = "performance.getEntriesByName(`${origin}/static/art/wanted_card.svg`)[0]"
SET_ASIDE = """Object.keys(localStorage).filter((key) => key.includes("/trials.kept-"))
    .map((key) => localStorage.getItem(key))"""


@pytest.fixture
def ada(seat, server):
    return seat_lightly(seat, server, Mouse)


def under_way(escape, kind):
    player = Player(escape.Game.trials(1))
    player.begin(kind)
    return player


def test_a_win_needs_no_server_and_is_found_again(phone, server, escape):
    phone.audit_screens()
    phone.read("performance.setResourceTimingBufferSize(1000)")
    open_trials(phone, escape.Game.trials(1).save())
    phone.press("t", "i", "n", "o")
    assert phone.read(TOOLS) == ["Menu"]
    phone.look("home")
    phone.until(HOLDS_THE_LAST_PICTURE)
    server.stop()

    phone.press("4", "b")
    phone.until("one('[data-node=\"card.1\"]') !== null")
    assert phone.read(TOOLS) == ["Pause", "Menu"]
    Contestant(phone, escape).play_risk("Easy")
    phone.see("Well played")
    phone.until("all('img').every((image) => image.naturalWidth > 0)")

    server.start()
    phone.reload()
    phone.see("Trials played: 1", "Risk: Medium")


@pytest.mark.parametrize("hands", [Mouse, Switch])
def test_the_bell_rings_as_it_goes_down_at_what_was_seen(seat, server, escape, hands):
    rehearsal = under_way(escape, "timing")
    left, _, width, _ = rehearsal.nodes()["window"].box
    while rehearsal.nodes()["bead"].value + 50 < left + width // 2:
        rehearsal.wait()
    rehearsal.game.advance(rehearsal.game.status().time_ms + INPUTS_AGE_MS)
    ada = seat_lightly(seat, server, hands)
    if hands is Switch:
        ada.turn_on_in_settings()
    open_trials(ada, rehearsal.game.save())
    ada.read(FREEZE, INPUTS_AGE_MS)
    ada.choose("Go on playing")

    if hands is Switch:
        ada.read("[1, 2, 3].forEach(() => scanner.step())")
        assert ada.read("all('[data-scanned]').map(nameOf)") == ["Stop"]
        ada.press(" ")
    else:
        bell = ada.place_of("Stop")
        with ada.pressing(bell):
            ada.see("Well played")
        ada.tap(bell)
    ada.see("In the gold")
    assert abs(ada.middle_of(".indicator")[0] - ada.middle_of("[data-node=window]")[0]) <= 1
    assert ada.read("all('.toast').length") == 0


def test_a_trial_waits_for_a_player_who_goes_away_and_leaving_gives_it_up(ada, escape):
    rehearsal = under_way(escape, "association")
    card, envelope = (rehearsal.each(kind)[0].label for kind in ("card", "envelope"))
    open_trials(ada, rehearsal.game.save())
    ada.choose("Go on playing")
    ada.sleep_and_wake()
    ada.choose("Go on playing")
    ada.put(card, envelope)
    ada.reload()
    ada.choose("Go on playing")
    ada.see(f"{card}: With {envelope}")

    leave_trials(ada)
    ada.choose("Yes")
    ada.see("Host a game")
    stored = escape.Game.load(stored_save(ada))
    assert Player(stored).nodes()["outcome"].label == "Given up"


def test_another_tabs_progress_is_taken_up_and_never_written_over(ada, escape):
    open_trials(ada)
    ada.choose("Risk")
    others = record_of(progress_at(escape, "Medium"))
    ada.store("trials", others)
    ada.choose("Begin")
    ada.see("in another tab", "Risk: Medium")
    assert ada.stored("trials") == others

    ada.store("trials", record_of(progress_at(escape, "Hard")))
    ada.sleep_and_wake()
    ada.see("Risk: Hard")


def test_progress_that_cannot_be_read_is_named_and_kept(ada, escape):
    save = progress_at(escape, "Medium")
    newer = json.dumps({**json.loads(record_of(save)), "version": 2})
    cut_short = record_of(save[:-9])
    for door, text, cause in [("Trials", "{oops", "is not progress in Trials"),
                              ("Try again", newer, "newer version"),
                              ("Try again", record_of(bytes(40_000)), "too large"),
                              ("Try again", cut_short, "cut short")]:
        ada.store("trials", text)
        ada.choose(door)
        ada.see("The progress in this browser cannot be opened", cause)
        assert ada.stored("trials") == text
    ada.choose("Start afresh")
    ada.choose("Yes")
    ada.choose("Risk: Easy")
    assert ada.read(SET_ASIDE) == [cut_short]

    ada.store("trials", "spoilt meanwhile")
    ada.choose("Begin")
    ada.see("It has been set aside")
    assert sorted(ada.read(SET_ASIDE)) == sorted([cut_short, "spoilt meanwhile"])


def test_full_storage_is_told_once_and_the_page_keeps_the_progress(ada):
    ada.read(FILL_STORAGE)
    open_trials(ada)
    ada.press("4", "b")
    ada.see("will last only until this page is closed, as this browser's storage is full")
    ada.press("1")
    ada.until("one('[data-node=review], [data-node=outcome]') !== null")
    assert ada.read("all('.toast').length") == 0
    leave_trials(ada)
    open_trials(ada)
    ada.see("Trials played: 1")

    ada.read("localStorage.clear()")
    ada.reload()
    ada.see("Trials played: 1")


def win(contestant, kind, tier):
    """A busy machine may make it miss a moment, so it has a few tries."""
    player = contestant.player
    for seed in range(1, TRIES + 1):
        open_trials(player, progress_at(contestant.escape, tier, seed))
        player.look("home")
        is_won = contestant.play(kind, tier)
        player.look("result")
        leave_trials(player)
        if is_won:
            return
    raise AssertionError(f"{kind} was lost {TRIES} times at {tier}")


@pytest.mark.slow
@pytest.mark.playthrough
@pytest.mark.parametrize("tier, hands, size", [("Easy", Keyboard, DESKTOP),
                                               ("Medium", Mouse, DESKTOP),
                                               ("Hard", Finger, PHONE)])
def test_every_trial_is_won_in_real_time(seat, escape, tier, hands, size):
    ada = seat(hands, size, name="Ada")
    ada.audit_screens()
    for kind in KINDS:
        win(Contestant(ada, escape), kind, tier)


@pytest.mark.slow
@pytest.mark.playthrough
def test_one_switch_wins_the_timed_trials_in_real_time(seat, escape):
    ada = seat(UnhurriedSwitch, name="Ada", single_switch=1, extended_timing=1)
    for kind, tier in [("timing", "Hard"), ("resource_balance", "Medium"),
                       ("signal_filter", "Easy")]:
        win(Contestant(ada, escape, pace=3), kind, tier)
