"""What moves, sounds and glows in a room, as its puzzles are solved."""

import pytest

from support.chapters import write_chapter
from support.server import until
from support.window import middle_of, share_changed
from support.window_hands import WindowFinger, WindowMouse, WindowPad

ATTIC, TOWER, CONSERVATORY = 1, 2, 3
# High contrast clears the air and the near layers, so that what changes is the thing itself.
MOVING = {"reduce_motion": False, "high_contrast": True}


@pytest.fixture
def explore(launch, escape, tmp_path):
    def start(room, solved_count, options=(), **settings):
        ada = WindowMouse(launch(has_gadgets=True, settings=settings, **dict(options)))
        save = write_chapter(escape, room, solved_count, tmp_path)
        ada.client.work_gadget(1, f"drop {save}")
        ada.choose("Go on with the bot")
        return ada

    return start


@pytest.mark.parametrize("room, thing", [
    (ATTIC, "The music box"), (TOWER, "The pendulum"), (TOWER, "The clockwork")])
def test_a_mended_thing_moves_until_less_motion_is_asked_for(explore, room, thing):
    ada = explore(room, 4, **MOVING)
    box = ada.target(thing)
    # A picture fades in as it sharpens, which is one change and not three.
    for _ in range(3):
        before = ada.pixels(box)
        until(lambda: share_changed(before, ada.pixels(box)) > 0.004)

    for step in ("Menu", "Accessibility", "Less motion", "Back", "Back to the game"):
        ada.choose(step)
    still = ada.pixels(box)
    for _ in range(10):
        ada.press("shift")
    assert (ada.pixels(box) == still).all()


@pytest.mark.parametrize("room, solved_count, words", [
    (TOWER, 0, "Nothing ticks"), (ATTIC, 4, "crickets"), (CONSERVATORY, 6, "The last of the rain")])
def test_the_ambience_follows_the_story(explore, room, solved_count, words):
    explore(room, solved_count, caption_sounds=True).see(words)


def test_a_finger_is_shown_what_can_be_touched(explore):
    ada = explore(TOWER, 0, {"assets": None})
    box = ada.target("The bells")
    plain = ada.pixels(box)
    WindowFinger(ada.client).choose("The great dial")
    ada.see_pixels(box, lambda pixels: pixels.mean() > plain.mean() + 1)


def test_a_partners_point_brings_back_a_stage_that_is_zoomed_away_from_it(two_windows):
    ada, ben = two_windows("torn_photos", hands=(WindowFinger, WindowMouse), has_gadgets=True)
    corner = ada.target("Frame 1", is_usable=False)
    ada.spread(middle_of(corner), 30, 120)
    ada.target("Zoom out")
    for frame, stays_zoomed in (("Frame 1", True), ("Frame 9", False)):
        ben.choose("Point")
        ben.tap(middle_of(ben.target(frame, is_usable=False)))
        ada.see(f"Ben is pointing at: {frame}")
        assert ("Zoom out" in ada.words()) == stays_zoomed


def test_a_point_fades_as_it_goes(launch):
    ada = WindowMouse(launch("--puzzle", "trunk_lock", has_gadgets=True, settings=MOVING))
    dial = ada.target("Dial 2", is_usable=False)
    x, y = map(round, middle_of(dial))
    around = {"x": x - 45, "y": y - 45, "width": 90, "height": 90}
    ada.choose("Point")
    ada.client.skip(0)
    ada.tap((x, y))
    shades = []
    for span_ms in (4000, 1100, 300, 1000):
        ada.client.skip(span_ms)
        shades.append(ada.pixels(around).astype(int))
    whole, _, half, _ = (abs(shade - shades[-1]).sum() for shade in shades)
    assert whole > half > 0.2 * whole


@pytest.mark.parametrize("vibration", [True, False])
def test_vibration_has_a_setting_of_its_own_and_ignores_less_motion(launch, vibration):
    client = launch("--puzzle", "trunk_lock", has_gadgets=True,
                    settings={"reduce_motion": True, "vibration": vibration})
    pad = WindowPad(client)
    pad.plug_in()
    pad.turn(1, 2)
    pad.see_dial(1, 2)
    pad.go_to("Dial 3")
    assert any(strength > 0 for _, strength in client.rumbles) == vibration
