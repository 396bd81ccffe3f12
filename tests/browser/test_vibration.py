"""What a phone is asked to vibrate."""

import pytest

from support import rooms
from support.hands import Finger, path
from support.page_nook import REST_MS, SETTLING_MS, Puzzler, at_the_shelf

FEEL = "window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern);"


@pytest.fixture
def feel(seat, server):
    def start(**settings):
        ben = seat(Finger, path=None, name="Ben", reduce_motion=1, **settings)
        ben.run_first(FEEL)
        ben.visit(server.url)
        return ben

    return start


@pytest.mark.parametrize("vibration", [1, 0])
def test_it_has_a_setting_of_its_own_and_ignores_less_motion(feel, vibration):
    ben = feel(vibration=vibration)
    rooms.play_alone(ben, "trunk_lock")
    ben.turn(1, 1)
    ben.until("one('.narrator').textContent.includes('A dial ticks')")
    assert ben.read("felt.length > 0") == bool(vibration)


def at_a_table_with_strong_vibration(escape):
    game = at_the_shelf(escape)

    def option():
        return next((node for node in game.view(0).nodes.values() if node.label == "Vibration"),
                    None)

    game.act(0, "options", "press")
    while option() is None:
        game.act(0, "dialog.next", "press")
    while option().text != "Strong":
        game.act(0, option().id, "step", 1)
    for name in ("dialog.close", "picture.1"):
        game.act(0, name, "press")
    while game.view(0).nodes["size"].text != "4 pieces":
        game.act(0, "size", "step", 1)
    game.act(0, "rotation", "set", 0)
    game.act(0, "begin", "press")
    return game


def test_nooks_strong_vibration_is_one_long_pulse(feel, escape):
    ben = feel()
    puzzler = Puzzler(ben, escape)
    puzzler.open(at_a_table_with_strong_vibration(escape))
    puzzler.take_clock()
    puzzler.skip(SETTLING_MS)
    [(_, place, home)] = puzzler.pieces()[1:2]
    with ben.pressing(place, *path(place, (home[0] + 3, home[1]))):
        puzzler.skip(REST_MS)
    puzzler.skip(SETTLING_MS)
    ben.until("felt.some(([spanMs]) => spanMs > 150)")
    assert ben.read("felt.every((pattern) => pattern.length === 1)")
