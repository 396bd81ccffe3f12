"""Nook in a browser: the ways to play at its table, what is heard there, and its progress."""

import json

import pytest
from selenium.webdriver.common.keys import Keys

from support.hands import Finger, Keyboard, Mouse, Switch, path
from support.page import DESKTOP, NARROWEST, PHONE
from support.page_nook import (REST_MS, SETTLING_MS, Puzzler, at_the_shelf, at_the_table, finished,
                               place_pieces)
from support.page_trials import record_of, seat_lightly
from support.photos import QUARTERS, are_alike, quartered
from support.server import until

SIDEWAYS = (640, 340)
FOCUS = "nameOf(document.activeElement)"
FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop())"
LISTEN = """
window.heard = [];
window.felt = [];
navigator.vibrate = (pattern) => felt.push(pattern);
const { start } = AudioBufferSourceNode.prototype;
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (next) {
  return connect.call(this, (this.next = next));
};
AudioBufferSourceNode.prototype.start = function (...times) {
  heard.push(this);
  start.apply(this, times);
};"""
# The frames that the page asks for in half a second.
COUNT_FRAMES = """new Promise((resolve) => {
  const ask = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (draw) => (count++, ask(draw));
  setTimeout(() => resolve(((window.requestAnimationFrame = ask), count)), 500);
})"""


def sit_down(player, escape, game):
    puzzler = Puzzler(player, escape)
    puzzler.open(game)
    puzzler.take_clock()
    puzzler.skip(SETTLING_MS)
    return puzzler


def zoom_of(puzzler):
    return puzzler.now().nook_progress().zoom


@pytest.mark.parametrize("hands, fit", [(Mouse, "fit_by_dragging"), (Finger, "fit_by_dragging"),
                                        (Keyboard, "fit_by_keys"), (Switch, "fit_by_switch")])
def test_a_jigsaw_of_a_photo_is_finished(seat, server, escape, tmp_path, hands, fit):
    quartered().save(tmp_path / "us.jpg")
    ada = seat_lightly(seat, server, hands)
    if hands is Switch:
        ada.turn_on_in_settings()
    # The size that was last played is offered again.
    puzzler = sit_down(ada, escape, finished(escape, 2))
    ada.choose("Choose a picture")
    puzzler.give_file(tmp_path / "us.jpg")
    puzzler.see_quarters(QUARTERS)
    puzzler.begin()
    box = puzzler.box()

    getattr(puzzler, fit)()
    ada.see("1 of 2")
    assert puzzler.box() == box
    puzzler.finish(getattr(puzzler, fit))
    ada.see("One for the album")
    homes = [home for _, _, home in puzzler.pieces()]
    puzzler.see_quarters(QUARTERS, [sum(lengths) / 2 for lengths in zip(*homes)])
    assert ada.read(FOCUS) == "Choose a picture"
    assert ada.read("[...probe.pointersUsed]") == ([hands.kind] if issubclass(hands, Mouse) else [])


def test_a_jigsaw_needs_no_server_and_is_found_again(phone, server, escape):
    phone.audit_screens()
    phone.read("performance.setResourceTimingBufferSize(1000)")
    puzzler = sit_down(phone, escape, at_the_shelf(escape))
    phone.until(f"{FETCHED}.includes('picture_tower.svg') && {FETCHED}.includes('icon_undo.svg')")
    phone.until(f"{FETCHED}.includes('wanted_card.svg')")
    server.stop()

    phone.choose("Shelf: next")
    phone.choose("Gran's quilt")
    puzzler.begin()
    phone.look("table")
    place, home = puzzler.loose()[1]
    [bare] = puzzler.colours_at(home)
    puzzler.drag(place, home)
    phone.see("1 of 9")
    until(lambda: not are_alike(puzzler.colours_at(home), [bare]))
    puzzler.skip(SETTLING_MS)
    painted = puzzler.colours_at(home)
    assert "wash of colours" not in phone.words()

    server.start()
    phone.reload()
    phone.see("Gran's quilt", "1 of 9")
    until(lambda: are_alike(puzzler.colours_at(home), painted))


def test_the_mouse_turns_zooms_and_drags_beyond_the_table(seat, server, escape):
    ada = seat_lightly(seat, server, Mouse)
    puzzler = sit_down(ada, escape, at_the_table(escape, 4, has_rotation=True))
    place, _ = puzzler.loose()[0]
    [number] = [index for index, piece in enumerate(puzzler.pieces()) if piece[1] == place]
    angle = puzzler.now().nook_pieces()[number].angle
    ada.open_menu_at(place)
    puzzler.skip(SETTLING_MS)
    assert puzzler.now().nook_pieces()[number].angle == (angle + 90) % 360
    assert ada.style_of(".table", "cursor") == "grab"

    with ada.pressing(place, *path(place, (180, 10)), *path((180, 10), (180, 300))):
        puzzler.skip(SETTLING_MS // 10)
        assert "in hand" in puzzler.status()
        assert ada.style_of(".table", "cursor") == "grabbing"

    zoom = zoom_of(puzzler)
    ada.perform({"type": "wheel", "id": "wheel", "actions": [
        {"type": "scroll", "x": 180, "y": 300, "deltaX": 0, "deltaY": -200}]})
    until(lambda: zoom_of(puzzler) > 1.1 * zoom)
    puzzler.skip(10 * 60_000)
    until(lambda: ada.read(COUNT_FRAMES) == 0)


def test_fingers_pinch_and_hold_and_a_shake_shuffles(seat, server, escape):
    ada = seat_lightly(seat, server, Finger)
    puzzler = sit_down(ada, escape, at_the_table(escape, 9))
    zoom = zoom_of(puzzler)
    ada.spread((180, 300), 80, 200)
    assert zoom_of(puzzler) > 1.5 * zoom
    assert ada.read("visualViewport.scale") == 1

    with ada.pressing(puzzler.loose()[1][0]):
        puzzler.skip(SETTLING_MS)
    ada.see("Where does it go?")
    ada.choose("Close")

    before = puzzler.loose()
    for way in (1, -1, 1, -1):
        ada.read("dispatchEvent(new DeviceMotionEvent('devicemotion', "
                 "{ acceleration: { x: given[0], y: 0, z: 0 } }))", 25 * way)
        puzzler.skip(100)
    assert [home for _, home in puzzler.loose()] != [home for _, home in before]


def test_the_keyboard_is_never_trapped_and_the_menu_stops_the_clock(seat, server, escape):
    ada = seat_lightly(seat, server, Keyboard)
    puzzler = sit_down(ada, escape, at_the_table(escape, 2))
    assert ada.read(FOCUS) == "The jigsaw table"
    # Only so does Orca hand over the arrow keys.
    assert ada.read("document.activeElement.matches('[role=application] > *:not(:empty)')")
    ada.press(Keys.TAB, Keys.TAB)
    ada.until("one('.status [role=status]').textContent.includes('2 of 2 in the tray')")
    ada.press(Keys.ESCAPE)
    ada.press_with(Keys.SHIFT, Keys.TAB)
    assert ada.read(FOCUS) == "Menu"

    ada.press("/", *"select 2")
    ada.choose("Close")
    assert ada.read(FOCUS) == "The jigsaw table"
    assert "in the tray" not in puzzler.status()
    ada.press("/", *"select 2", Keys.ENTER)
    assert "in the tray" in puzzler.status()

    ada.press(Keys.ESCAPE, Keys.ESCAPE)
    puzzler.skip(60_000)
    ada.choose("Back to the game")
    puzzler.finish(puzzler.fit_by_keys)
    ada.see("It took 0:0")


def test_a_challenges_link_opens_its_cut(seat, server, escape):
    code = finished(escape, 4).view(0).nodes["host.share"].glyph
    ben = seat(Finger, path=f"/#jigsaw={code}")
    ben.see("The poppy meadow, cut 2 across and 2 down")
    assert ben.read("location.href") == f"{server.url}/"

    ben.read("void (location.hash = given[0])", f"#jigsaw={code[:-2]}")
    ben.see("The challenge in that link cannot be opened")


def test_nooks_progress_follows_another_tab_and_is_kept_if_it_is_damaged(seat, server, escape):
    ada = seat_lightly(seat, server, Mouse)
    game = at_the_table(escape, 4)
    puzzler = sit_down(ada, escape, game)
    place_pieces(escape, game, 2)
    ada.store("nook", record_of(game.save()))
    puzzler.skip(1)
    ada.see("You have played Nook in another tab", "2 of 4")
    puzzler.skip(SETTLING_MS)
    assert max(piece.home[0] for piece in puzzler.now().nook_pieces()) < PHONE[0]

    ada.choose("Menu")
    ada.choose("Leave Nook")
    ada.store("nook", record_of(escape.Game.trials(1).save()))
    ada.store("progress", json.dumps({"version": 1, "finished_rooms": [1]}))
    ada.reload()
    ada.choose("Nook")
    ada.see("something other than progress in Nook")
    for step in ("Start afresh", "Yes", "Straight to the pictures", *["Shelf: next"] * 3):
        ada.choose(step)
    assert ada.read("Object.keys(localStorage).some((key) => key.includes('/nook.kept-'))")
    assert ada.read("[Boolean(control('The Attic')), Boolean(control('The Clock Tower'))]") == [
        True, False]


@pytest.mark.slow
def test_a_piece_hums_rings_from_its_side_and_is_felt(seat, server, escape):
    ben = seat(Finger, path=None, name="Ben", reduce_motion=0, effects_volume=8, music_volume=8)
    ben.run_first(LISTEN)
    ben.visit(server.url)
    ben.read("performance.setResourceTimingBufferSize(1000)")
    puzzler = sit_down(ben, escape, at_the_table(escape, 4))
    ben.until(f"{FETCHED}.includes('magnet_hum.mp3')")
    ben.until("heard.some(({ loop, buffer }) => loop && buffer.duration > 140)")
    [(_, place, home)] = puzzler.pieces()[1:2]
    with ben.pressing(place, *path(place, (home[0] + 3, home[1]))):
        puzzler.skip(REST_MS)
        ben.until("heard.some(({ loop, playbackRate }) => loop && playbackRate.value > 1.05)")
    puzzler.skip(SETTLING_MS)
    # The top right corner's note is the highest, an octave up.
    ben.until("heard.some(({ playbackRate, next }) => playbackRate.value === 2 &&"
              "next.next.pan.value > 0.1)")
    assert ben.read("felt.some((pattern) => pattern.length === 7 && pattern[0] > 50)")


@pytest.mark.slow
def test_a_guest_in_the_story_fetches_nothing_of_nook(seat, server):
    ben = seat(Finger, path=None, effects_volume=8)
    ben.save_data(False)
    ben.visit(f"{server.url}/join/XM4K")
    ben.read("performance.setResourceTimingBufferSize(2000)")
    ben.write("Your name", "Ben")
    ben.until(f"{FETCHED}.includes('wanted_card.svg') && {FETCHED}.includes('wrong.mp3')")
    ben.until(f"{FETCHED}.includes('trunk.svg')")
    assert not [name for name in ben.read(FETCHED)
                if name.startswith(("nook", "picture_", "snap_", "magnet_", "jigsaw_"))]


@pytest.mark.slow
@pytest.mark.parametrize("hands, size, settings", [
    (Finger, NARROWEST, {"text_size": 2}), (Finger, SIDEWAYS, {}),
    (Finger, PHONE, {"dyslexic_font": 1}), (Mouse, DESKTOP, {"high_contrast": 1})])
def test_every_screen_of_nook_passes_its_audit(seat, escape, hands, size, settings):
    ada = seat(hands, size, name="Ada", **settings)
    ada.audit_screens()
    puzzler = sit_down(ada, escape, None)
    ada.look("welcome")
    ada.choose("Show me how")
    puzzler.skip(SETTLING_MS)
    for step in ("Hint", "Tray", "Close", "More", "How to play", "Close", "More", "Ways to play",
                 "Next page", "Close"):
        ada.choose(step)
        ada.look(step)
    puzzler.finish(puzzler.fit_by_dragging)
    for step in ("Choose a picture", "Take up a challenge", "Close", "Autumn falls"):
        ada.choose(step)
        ada.look(step)
    ada.choose("Size: previous")
    puzzler.begin()
    puzzler.finish(puzzler.fit_by_dragging)
    ada.look("rewards")


@pytest.mark.slow
def test_the_table_looks_the_same_in_a_pan_as_when_it_is_painted_afresh(desktop, escape):
    game = at_the_table(escape, 100)
    place_pieces(escape, game, 60)
    puzzler = sit_down(desktop, escape, game)
    desktop.press("+", "+", "+")
    puzzler.skip(SETTLING_MS)
    points = [(x, y) for x in range(20, 1100, 60) for y in range(80, 500, 60)]
    with desktop.pressing((550, 300), *path((550, 300), (570, 300))):
        puzzler.skip(REST_MS)
        desktop.perform(desktop.pointer(*path((570, 300), (750, 380), steps=10)))
        puzzler.skip(0)
        carried = puzzler.colours_at(*points)
        for _ in range(30):
            puzzler.skip(10)
        afresh = puzzler.colours_at(*points)
    assert len(set(map(tuple, afresh))) > 30
    assert sum(not are_alike([one], [other], 40) for one, other in zip(carried, afresh)) < 8
