"""Tracks, wheels, choices and things that are held down, in the browser."""

import json

import pytest
from selenium.webdriver.common.keys import Keys

from support.hands import Finger, Keyboard, Mouse, Switch
from support.player import Room

NOTE_ACTIONS = """
window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { type, payload } = JSON.parse(text);
  if (type === "player_action") sent.push(payload);
  send.call(this, text);
};
"""


@pytest.fixture
def explorer(seat, server):
    """Puts a browser in the Explorer's seat, and gives it and the Analyst's socket."""
    def start(puzzle, hands=Mouse, **settings):
        room = Room(server, puzzle=puzzle)
        _, ben = room.play()
        ada = seat(hands, name="Ada", **settings)
        kept = json.dumps({"room": room.code, "token": room.tokens[0], "name": "Ada"})
        ada.read("sessionStorage.setItem('escape-together/playing', JSON.stringify("
                 f"{{version: 1, seat: {{...{kept}, used_ms: Date.now()}}}}))")
        ada.reload()
        ada.see("You are the")
        ada.read(f"(() => {{{NOTE_ACTIONS}}})()")
        ben.catch_up()
        return ada, ben

    return start


def verbs_sent(player, count):
    return player.until("sent.length === given[0] && sent.map(({ verb }) => verb)", count)


def test_a_key_is_down_while_a_finger_or_space_is_and_says_for_how_long(explorer):
    ada, ben = explorer("bell_codes", Finger)
    ben.act("line")
    with ada.holding(ada.place_of("Tap, or hold")):
        assert verbs_sent(ada, 1) == ["hold"]
    ada.read("control('Tap, or hold').focus()")
    ada.strike(("keyDown", " "))
    assert verbs_sent(ada, 3) == ["hold", "release", "hold"]
    ada.strike(("keyUp", " "))
    ada.press("-")
    assert verbs_sent(ada, 5)[3:] == ["release", "press"]
    first, release, second, _, shortcut = ada.read("sent")
    assert "gap_ms" not in first and second["gap_ms"] > 0
    assert release["held_ms"] == release["gap_ms"] > 0
    assert shortcut["node"] == "long"


def test_a_track_is_dragged_and_a_choice_is_stepped_by_its_halves(explorer):
    ada, _ = explorer("windup_key")
    x, y = ada.place_of("Your speed")
    ada.slide((x, y), (x + 150, y))
    ada.see("130 a minute")
    ada.choose("Direction: next")
    ada.see("Anticlockwise")
    assert ada.read("one('[data-node=key] .pictures').getAnimations().length") == 0, "less motion"


@pytest.mark.slow
def test_a_wheel_turns_the_short_way_under_upright_words(explorer):
    ada, _ = explorer("gear_alignment", Keyboard, reduce_motion=0)
    ada.read("(() => { const animate = Element.prototype.animate; window.turns = [];"
             "Element.prototype.animate = function (frames, timing) {"
             "  if (this.matches('[data-figure=\"gear.1\"] .pictures'))"
             "    turns.push(frames.transform);"
             "  return animate.call(this, frames, timing); }; })()")
    ada.go_to("Brass")
    for count in range(1, 13):
        ada.press(Keys.ARROW_UP)
        ada.until("turns.length === given[0] && one('[data-figure=\"gear.1\"] .pictures')"
                  ".getAnimations().length === 0", count)
    degrees = [[float(turn[len("rotate("):-len("deg)")]) for turn in pair]
               for pair in ada.read("turns")]
    assert [round(end - start) for start, end in degrees] == [30] * 12
    assert ada.read("one('[data-figure=\"gear.1\"] .words').closest('.pictures')") is None
    assert ada.read("one('.number-pad')") is None


@pytest.mark.slow
def test_a_switch_takes_a_slider_round(explorer):
    ada, _ = explorer("pendulum", Switch)
    ada.turn_on()
    ada.see("arc 2 is set")  # the press that began the hold was one like any other
    for arc in (3, 4, 1):
        ada.choose("Speed")
        ada.see(f"arc {arc} is set")


@pytest.mark.slow
def test_the_frame_waits_on_a_key_that_a_switch_has_put_down(explorer):
    ada, ben = explorer("bell_codes", Switch)
    ada.turn_on()
    ben.act("line")
    ada.choose("Tap, or hold")
    ada.until("one('[data-node=key]').ariaPressed === 'true'")
    ada.read("[scanner.step(), scanner.step()]")
    ada.press(" ")
    ada.until("one('[data-node=key]').ariaPressed === 'false'")
