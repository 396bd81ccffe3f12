"""What moves, sounds and glows in a room, as its puzzles are solved."""

import pytest

from support import rooms
from support.chapters import HOUR_MS, press, write_chapter
from support.hands import Finger, Mouse
from support.page import DESKTOP

ATTIC, TOWER, CONSERVATORY = 1, 2, 3
PART = "one(`.part img[src$='/${given[0]}.svg']`)"


def go_on_from(player, save):
    rooms.go_on_from(player, save)
    player.until("one('.stage')")
    return player


@pytest.fixture
def explore(seat, escape, tmp_path):
    def start(room, solved_count, hands=Mouse, **settings):
        save = write_chapter(escape, room, solved_count, tmp_path)
        return go_on_from(seat(hands, name="Ada", **settings), save)

    return start


@pytest.mark.parametrize("room, part", [
    (ATTIC, "ballerina_limbs"), (TOWER, "tower_bob"), (TOWER, "tower_wheel_shadow")])
def test_a_mended_thing_moves_until_less_motion_is_asked_for(explore, room, part):
    ada = explore(room, 4, reduce_motion=0)
    place = f"JSON.stringify({PART}.getBoundingClientRect())"
    ada.until(f"{place} !== given[1]", part, ada.read(place, part))
    ada.use_tool("Menu")
    for step in ("Accessibility", "Less motion", "Back", "Back to the game"):
        ada.choose(step)
    ada.until(f"{PART} && document.getAnimations().length === 0", part)


def test_the_pendulum_stands_still_in_a_photograph(explore):
    ada = explore(TOWER, 1, reduce_motion=0)
    swings = f"{PART}.parentElement.getAnimations().length > 0"
    assert ada.read(swings, "tower_bob")
    for tool in ("Camera", "Album"):
        ada.use_tool(tool)
    ada.choose("Photo 1")
    ada.until(f"one('.is-photo') && !({swings})", "tower_bob")


def test_nothing_swings_or_ticks_in_the_tower_before_it_is_mended(explore):
    ada = explore(TOWER, 0, caption_sounds=1)
    ada.see("Nothing ticks")
    assert ada.read(PART, "tower_flame") and not ada.read(PART, "tower_bob")


@pytest.mark.parametrize("puzzle, art, animation", [
    ("water_flow", "plant_fern", "grow"), ("final_bloom", "rose_open", "fade-in")])
def test_a_plant_grows_and_a_rose_fades_in(seat, escape, tmp_path, puzzle, art, animation):
    """The page takes over for the last wait, before the plant is done or the rose is there."""
    game = escape.Game(puzzle=puzzle)
    game.advance(HOUR_MS)
    game.act(0, "tools.answer", "press")
    save = tmp_path / "waiting.save"
    while not any(node.art == art and (animation != "grow" or "done" in node.states)
                  for node in game.view(0).nodes.values()):
        save.write_bytes(game.save())
        if not (press(game, 0, "answer.move") or press(game, 1, "answer.move")):
            game.advance(game.deadline())

    ada = seat(name="Ada", reduce_motion=0)
    ada.read("addEventListener('animationstart', ({ target, animationName }) =>"
             "(probe.hasBegun ||= animationName === given[1] && target.closest('.figure')"
             "?.querySelector(`img[src*='${given[0]}']`)))", art, animation)
    go_on_from(ada, save).until("Boolean(probe.hasBegun)")


def test_the_rain_stops_in_the_conservatory(explore):
    ada = explore(CONSERVATORY, 6, caption_sounds=1)
    ada.see("The last of the rain")
    assert ada.read(PART, "garden_fish") and not ada.read(PART, "garden_runnels")


@pytest.mark.parametrize("hands, glows", [(Finger, True), (Mouse, False)])
def test_a_finger_is_shown_what_can_be_touched(explore, hands, glows):
    ada = explore(TOWER, 0, hands)
    light = ada.style_of("[aria-label^='The great dial'] .picture", "filter")
    assert ("drop-shadow" in light) == glows


def test_a_partners_point_brings_back_a_stage_that_is_zoomed_away_from_it(desktop, phone):
    rooms.play_together(desktop, phone, "torn_photos")
    phone.spread(phone.middle_of("[aria-label^='Frame 1']"), 30, 100)
    for frame, stays_zoomed in (("Frame 1", True), ("Frame 9", False)):
        desktop.use_tool("Point")
        desktop.tap(desktop.middle_of(f"[aria-label^='{frame}']"))
        phone.see(f"Ada is pointing at: {frame}")
        phone.until("Boolean(one('.is-zoomed')) === given[0]", stays_zoomed)


def test_a_point_fades_as_it_goes_and_is_no_longer_read(seat):
    ada = seat(Mouse, DESKTOP, name="Ada", reduce_motion=0)
    rooms.play_alone(ada, "trunk_lock")
    ada.read("addEventListener('transitionrun', ({ target, propertyName }) =>"
             "(probe.hasFaded ||= target.matches('.pointer-ping') && propertyName === 'opacity'))")
    ada.use_tool("Point")
    ada.tap(ada.middle_of(".square"))
    ada.until("probe.hasFaded")
    assert ada.read("one('.pointer-ping').ariaHidden") == "true"


def test_a_screen_reader_hears_the_partners_move_with_no_caption_shown(ada, seat):
    ben = seat(name="Ben")
    rooms.play_together(ada, ben, "trunk_lock")
    ada.turn(1, 1)
    ben.until("one('.narrator[role=log]').textContent.includes('A dial ticks')")
    assert ben.read("one('.sound-captions').textContent") == ""
