"""Trials, by real X events."""

import re
import shutil
import signal
import struct
import time

import pytest
from trialist import Trialist, store

from support import trials
from support.client import WIDE
from support.layout import audit
from support.window import DRAWER, box_of, words_of
from support.window_hands import WindowKeys, WindowMouse, WindowPad

SWITCH_STEP_MS = 1200
SWEEP_MS = 150
STALL_SECONDS = 0.2
MOST_TRIES = 3


def begun(escape, kind, waits=0):
    """A player in a trial at Easy, so many of whose deadlines have passed."""
    player = trials.Player(escape.Game.trials(1))
    player.begin(kind)
    for _ in range(waits):
        player.wait()
    return player


def labels(player):
    return {target["label"].partition(":")[0] for target in player.pane()["targets"]}


def recorded_lags(path, node):
    """Of each action on this node. docs/reference/formats.md has the fields after its name."""
    return [struct.unpack_from("<3H", fields)[2]
            for fields in path.read_bytes().split(node.encode())[1:]]


def test_a_trial_is_won_by_its_keys_and_found_again(launch, escape, tmp_path):
    player = begun(escape, "memory")
    order = []
    while player.game.deadline() is not None:
        order += [node.label[0].lower() for node in player.each("shown")]
        player.wait()
    store(tmp_path / "ada", player.game.save())

    ada = WindowKeys(launch(size=WIDE))
    ada.choose("Trials")
    ada.choose("Go on playing")
    assert not any(target["part"] == DRAWER for target in ada.pane()["targets"])
    ada.press("F1")
    ada.see("Pause a trial")
    assert "Talk" not in ada.words() and "Point" not in ada.words()
    ada.press("F1")
    ada.see("Paused")
    ada.press("p")
    window = ada.client.display.window_titled("EscapeTogether")
    window.unmap()
    window.map()
    ada.client.display.focus("EscapeTogether")
    ada.see("Paused")

    ada.client.strike([[key] for key in ("p", *order, order[0])])
    ada.see("You had all 4 charms in order")
    verdicts = [pane["words"] for frame in ada.client.frames for pane in frame["windows"]
                if "All in order" in pane["words"]]
    # Whatever is written after the last tool's name floats over the stage.
    assert all(words[-1] == "Menu" for words in verdicts), verdicts
    ada.client.stop()

    ada = WindowMouse(launch("--trials"))
    ada.see("Growth 100", "Trials played: 1")
    assert not labels(ada) & {"Chat", "Notes", "Album"}
    audit(ada, "the cabinet")


def test_a_catch_counts_from_when_it_went_down(launch, escape, quick_assets, tmp_path):
    """At Easy there is no lure, so its picture is found to be damaged only if painted ahead."""
    assets = shutil.copytree(quick_assets, tmp_path / "assets")
    lure = assets / "art/moths/lure_thread.svg"
    lure.write_text('<svg viewBox="0 0 240 250"><')
    store(tmp_path / "ada", begun(escape, "signal_filter").game.save())
    replay = tmp_path / "replay"
    ada = WindowMouse(launch("--trials", "--record", replay, assets=assets))
    client = ada.client
    client.expected_errors = f"escape-sdl: The game goes on without {lure}. It cannot be drawn.\n"
    ada.choose("Go on playing")
    ada.move(ada.place_of("Catch"))

    with client.taking(1) as display:
        client.process.send_signal(signal.SIGSTOP)
        display.button(1, True)
        display.send()
        time.sleep(STALL_SECONDS)
        client.process.send_signal(signal.SIGCONT)
    lags = recorded_lags(replay, "catch")
    assert len(lags) == 1 and lags[0] >= 1000 * STALL_SECONDS - 5
    with client.taking(1) as display:
        display.button(1, False)
    assert recorded_lags(replay, "catch") == lags
    client.until(lambda: client.errors() == client.expected_errors, "the lure to be painted")


@pytest.fixture
def switch_in(launch, escape, tmp_path):
    """A trial whose lead is over, with one switch and a stopped clock for its frame."""
    def start(kind):
        store(tmp_path / "ada", begun(escape, kind, waits=1).game.save())
        ada = WindowKeys(launch("--trials", has_gadgets=True, settings={"single_switch": True}))
        ada.client.skip(0)
        ada.press("p")
        return ada

    return start


def test_a_switch_waits_on_the_bell(switch_in):
    ada = switch_in("timing")
    for _ in range(3):
        assert box_of(ada.pane()["switch"]) == box_of(ada.target("Stop"))
        ada.client.skip(SWITCH_STEP_MS)
    ada.press("space")
    verdict = ada.client.frames[ada.client.last_input]["windows"][0]
    assert re.search("Too early|Too late|In the gold", words_of(verdict))
    assert "switch" not in verdict


def test_a_switch_starts_and_stops_a_long_slider(switch_in):
    ada = switch_in("resource_balance")
    start = ada.target("Tuning")["value"]
    ada.press("space", "space")
    for _ in range(2):
        ada.client.skip(SWEEP_MS)
    ada.press("space")
    ada.client.skip(SWEEP_MS)
    assert ada.target("Tuning")["value"] == (start + 3) % 41
    assert box_of(ada.pane()["switch"]) == box_of(ada.target("Tone"))


def audit_at_leisure(player, screen):
    if screen not in ("playing", "verdict"):
        audit(player, screen)


@pytest.mark.slow
@pytest.mark.playthrough
@pytest.mark.parametrize("tier, hands", zip(trials.TIERS, (WindowPad, WindowKeys, WindowMouse)),
                         ids=trials.TIERS)
def test_every_trial_is_won_in_real_time(launch, escape, tmp_path, tier, hands):
    """A loss would change what comes next, so another try starts from the same progress."""
    def wins(kinds, home):
        store(tmp_path / home, trials.progress_at(escape, tier))
        client = launch("--trials", home=home, size=WIDE, assets=None,
                        settings={"reduce_motion": tier == "Medium"},
                        has_gadgets=hands is WindowPad)
        player = hands(client, on_look=audit_at_leisure)
        if hands is WindowPad:
            player.plug_in()
        won = [kind for kind in kinds if Trialist(player, escape).play(kind) == (tier, True)]
        client.stop()
        return won

    left = list(trials.KINDS)
    for attempt in range(MOST_TRIES):
        won = wins(left, f"try{attempt}") if left else []
        left = [kind for kind in left if kind not in won]
    assert left == []
