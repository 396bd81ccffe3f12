"""Nook, by real X events, virtual fingers and a virtual controller."""

import time
from pathlib import Path

import pytest
from puzzler import IN_PLACE, TABLE, Puzzler, at_the_shelf, at_the_table, store

from support.client import WIDE
from support.display import RIGHT, WHEEL_UP
from support.layout import audit
from support.photos import QUARTERS, exif, quartered
from support.server import until
from support.window import box_of, find, middle_of, share_changed
from support.window_hands import WindowFinger, WindowKeys, WindowMouse, WindowPad

MOTION = {"reduce_motion": False}


@pytest.fixture
def sit_down(launch, escape, tmp_path):
    """Opens Nook with this progress, or at the shelf."""
    def start(hands, *flags, game=None, home="ada", **options):
        store(tmp_path / home, game or at_the_shelf(escape))
        options.setdefault("has_gadgets", hands in (WindowFinger, WindowPad))
        return Puzzler(hands(launch("--nook", *flags, home=home, **options)), escape)

    return start


@pytest.fixture
def photo(tmp_path):
    """It is stored upside down, as its EXIF says."""
    path = tmp_path / "ada/Pictures/Holiday/Beach.JPG"
    path.parent.mkdir(parents=True)
    quartered().rotate(180).save(path, exif=exif(3), progressive=True)
    return path


def test_a_photo_is_chosen_and_finished_by_mouse_and_then_shared(sit_down, photo):
    ada = sit_down(WindowMouse, size=WIDE)
    for step in ("A photo of your own", "Holiday"):
        ada.hands.choose(step)
    ada.await_colour([at - 20 for at in map(int, middle_of(ada.hands.target("Beach.JPG")))],
                     QUARTERS[0])
    audit(ada.hands, "chooser")
    ada.hands.choose("Beach.JPG")
    ada.choose_size(4)
    audit(ada.hands, "offer")
    ada.begin()
    audit(ada.hands, "table")
    place = box_of(ada.table())
    assert place[2] == WIDE[0]
    homes = [home for _, _, home in ada.pieces()]
    for _ in range(3):
        home = ada.drag_one_in()
        ada.await_colour(home, QUARTERS[homes.index(home)])
        assert box_of(ada.table()) == place
    ada.drag_one_in()
    ada.await_rewards()
    audit(ada.hands, "rewards")

    ada.hands.choose("Challenge a friend")
    code = ada.hands.match(r"photo\d+-4-\w+")[0]
    assert ada.client.display.clipboard().endswith(f"Your turn: {code}")
    ada.hands.choose("Save the picture")
    ada.hands.see("The picture is saved as")
    assert (photo.parents[1] / "nook-photo.png").read_bytes().startswith(b"\x89PNG")


def test_a_dropped_photo_is_finished_by_touch(sit_down, photo):
    ada = sit_down(WindowFinger)
    ada.client.work_gadget(1, f"drop {photo}")
    ada.choose_size(2)
    ada.begin()
    for _ in range(2):
        ada.drag_one_in()
    ada.await_rewards()


def test_a_photo_is_finished_by_keys_across_a_restart(sit_down, launch, escape, photo):
    ada = sit_down(WindowKeys)
    for step in ("A photo of your own", "Holiday", "Beach.JPG"):
        ada.hands.choose(step)
    ada.choose_size(4)
    ada.begin()
    ada.steer_one_in(lambda: ada.hands.press("h"))
    ada.client.stop()

    photo.unlink()
    ada = Puzzler(WindowKeys(launch("--nook")), escape)
    ada.hands.see("1 of 4")
    (home, colour), = ((home, colour) for (state, _, home), colour in zip(ada.pieces(), QUARTERS)
                       if state in IN_PLACE)
    ada.await_colour(home, colour)
    for _ in range(3):
        ada.steer_one_in(lambda: ada.hands.press("h"))
    ada.await_rewards()
    assert ada.hands.focus()["label"] == "Choose a picture"


def test_a_photo_is_finished_by_one_switch(sit_down, photo):
    ada = sit_down(WindowMouse, "--photo", photo, settings={"single_switch": True})
    ada.choose_size(2)
    ada.begin()
    assert "switch" not in ada.hands.pane()
    ada.switch_to_the_end()
    assert ada.stored().nook_progress().placed_count == 2
    ada.hands.until(lambda pane: "switch" in pane, "the window's own scan to go on")


def test_a_controller_plays_and_rumbles_by_each_events_force(sit_down, escape):
    ada = sit_down(WindowPad, game=at_the_table(escape, 4), settings=MOTION)
    pad = ada.hands
    pad.plug_in()

    def ask_for_hint():
        pad.choose("Hint")
        pad.do("part")
        assert pad.focus()["label"] == TABLE

    ada.steer_one_in(ask_for_hint)
    snap, lift = (0xFFFF * force // 100 for force in (80, 50))
    ada.client.until(lambda: {(0, snap), (0, lift)} <= set(ada.client.rumbles), "both rumbles")


def test_a_controller_zooms_looks_around_and_turns_a_piece(sit_down, escape):
    ada = sit_down(WindowPad, game=at_the_table(escape, 4, is_turned=True))
    pad = ada.hands
    pad.plug_in()
    pad.do("right")

    def first_home_after_a_turn():
        """Only a move is stored."""
        stamp = ada.stored().nook_progress().stamp
        pad.do("point")
        assert ada.stored().nook_progress().stamp != stamp
        return ada.pieces()[0][2]

    fitted = first_home_after_a_turn()
    ada.client.work_gadget(2, "axis 0 righttrigger 32767", "axis 0 righttrigger -32768")
    zoomed = first_home_after_a_turn()
    pad.flick("right", "left")
    assert first_home_after_a_turn()[0] > fitted[0] > zoomed[0]


def test_what_is_no_photo_is_refused_by_name(sit_down, tmp_path, photo):
    photo.with_name("Cut short.jpg").write_bytes(photo.read_bytes()[:80])
    photo.with_name("Phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    photo.with_name("Notes.txt").write_text("Milk")
    ada = sit_down(WindowMouse, has_gadgets=True).hands
    for step in ("A photo of your own", "Holiday", "Cut short.jpg"):
        ada.choose(step)
    ada.see("Cut short.jpg", "damaged or cut short")
    assert not find(ada.pane(), "Notes.txt")
    ada.choose("Phone.HEIC")
    ada.see("It is a HEIC photo")
    ada.client.work_gadget(1, f"drop {photo.with_name('Notes.txt')}")
    ada.see("Notes.txt", "not a JPEG, PNG or WebP")
    ada.press("Escape")
    ada.target("The poppy meadow")


def test_the_chooser_turns_its_pages_and_goes_up(sit_down, tmp_path):
    for number in range(1, 41):
        (tmp_path / f"ada/Pictures/Day {number}").mkdir(parents=True)
    ada = sit_down(WindowMouse).hands
    ada.choose("A photo of your own")
    seen = []
    for _ in range(int(ada.match(r"1 of (\d+)")[1])):
        seen += [word for word in ada.pane()["words"] if word.startswith("Day")]
        ada.choose("Next")
    assert seen == [f"Day {number}" for number in range(1, 41)]
    ada.choose("Day 40")
    ada.see("There are no photos here.")
    ada.choose("Up")
    ada.target("Day 1")


def test_the_wheel_a_pinch_and_the_second_button_reach_the_table(sit_down, escape):
    ada = sit_down(WindowMouse, game=at_the_table(escape, 4, is_turned=True), has_gadgets=True)
    ada.hands.tap(ada.loose()[0][0], RIGHT)
    start = [piece.angle for piece in at_the_table(escape, 4, is_turned=True).nook_pieces()]
    turns = [(piece.angle - angle) % 360 for piece, angle in zip(ada.stored().nook_pieces(), start)]
    assert sorted(turns) == [0, 0, 0, 90]

    def zoom_after(gesture):
        """Only a move is stored, so it makes one."""
        gesture()
        ada.hands.tap(ada.loose()[0][0], RIGHT)
        return ada.stored().nook_progress().zoom

    middle = middle_of(ada.table())
    fitted = ada.stored().nook_progress().zoom
    wheeled = zoom_after(lambda: ada.hands.tap(middle, WHEEL_UP))
    pinched = zoom_after(lambda: WindowFinger(ada.client).spread(middle, 100, 200))
    assert wheeled > 1.05 * fitted and pinched > 1.4 * wheeled


def test_the_keys_go_between_the_table_its_tools_and_its_dialogs(sit_down, escape):
    ada = sit_down(WindowKeys, game=at_the_table(escape, 4)).hands
    assert ada.focus()["label"] == TABLE
    ada.press("shift+Tab")
    assert ada.focus()["label"] == "Menu"
    ada.press("Tab", "Tab")
    ada.see("1 of 4 in the tray")
    WindowMouse(ada.client).choose("Picture")
    ada.press("Right")
    ada.see("2 of 4 in the tray")
    ada.press("slash")
    ada.type("place column 1 row 1")
    ada.press("Return")
    ada.until(lambda pane: (find(pane, TABLE) or {}).get("focused"), "the table to have the keys")
    ada.target("Undo")
    ada.press("F1")
    ada.see("Lift it, or put it down")
    ada.press("Escape", "o")
    audit(ada, "more")


def test_a_table_at_rest_is_not_drawn_again(sit_down, escape, tmp_path):
    ada = sit_down(WindowMouse, "--frame-times", tmp_path / "frames", settings=MOTION,
                   game=at_the_table(escape, 4))
    ada.hands.pixels()

    def rests_for_a_second():
        before = (tmp_path / "frames").read_text()
        time.sleep(1)
        return before and (tmp_path / "frames").read_text() == before

    until(rests_for_a_second)


@pytest.mark.slow
def test_opengl_draws_the_table_as_software_does(sit_down, escape):
    driver = next(Path("/usr/lib").glob("*/dri/swrast_dri.so"), None)
    frames = []
    for renderer in ("software", "opengl"):
        ada = sit_down(WindowMouse, game=at_the_table(escape, 9), home=renderer,
                       environment={"SDL_RENDER_DRIVER": renderer, "LD_PRELOAD": driver}).hands
        assert ada.pane()["gpu"] == (renderer == "opengl")
        frames.append(ada.pixels())
    assert frames[0].std() > 30
    assert share_changed(*frames) < 0.01
