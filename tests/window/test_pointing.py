"""What a mouse and a finger can do besides choosing."""

import pytest

from support.chapters import write_chapter
from support.display import RIGHT, WHEEL_DOWN, WHEEL_UP
from support.window import find, holds, middle_of, share_changed
from support.window_hands import WindowFinger, WindowKeys, WindowMouse


def around(point, reach=6):
    return {"x": round(point[0]) - reach, "y": round(point[1]) - reach,
            "width": 2 * reach, "height": 2 * reach}


def has_red_ink(pixels):
    red, green, blue = pixels.astype(int).transpose(2, 0, 1)
    return ((red > 180) & (green < 90) & (blue < 90)).sum() > 12


def test_the_wheel_a_drag_and_the_number_pad_turn_a_dial(two_windows):
    ada, ben = two_windows("trunk_lock")
    drum = ben.target("Dial 1", is_usable=False)
    at_zero = ben.pixels(drum)
    for notch, value in ((WHEEL_UP, 1), (WHEEL_UP, 2), (WHEEL_DOWN, 1)):
        ada.tap(ada.place_of("Dial 1"), notch)
        ben.see_dial(1, value)
    assert share_changed(at_zero, ben.pixels(drum)) > 0.02
    ada.tap(ada.place_of("Dial 2", is_usable=False), WHEEL_UP)

    x, y = ada.place_of("Dial 3")
    ada.slide((x, y), (x, y + 70))
    ben.see_dial(3, 2)
    ada.choose("8")
    ben.see_dial(3, 8)
    ben.see_dial(2, 0)

    drum = ben.target("Dial 4")
    unmarked = ben.pixels(drum)
    ada.tap(ada.place_of("Dial 4", is_usable=False), RIGHT)
    ada.choose("Mark here")
    ben.see_pixels(drum, lambda pixels: share_changed(unmarked, pixels) > 0.02)
    ben.choose("Point")
    ben.tap(middle_of(ben.target("Dial 2")))
    ada.see("Ben is pointing at: Dial 2")
    ada.see_dial(2, 0)


def test_a_drag_stays_with_its_window_whichever_has_the_keyboard(two_windows):
    ada, ben = two_windows("trunk_lock")
    for player, other, number in ((ada, ben, 3), (ben, ada, 4)):
        player.client.display.focus(other.pane()["title"])
        player.press("shift")
        x, y = player.place_of(f"Dial {number}")
        player.slide((x, y), (x + other.pane()["x"] - player.pane()["x"], y + 70))
        player.choose("Next dial")
        assert other.target(f"Dial {number}", is_usable=False)["value"] == 2


def test_a_lamp_is_on_for_as_long_as_it_is_held(two_windows):
    ada, ben = two_windows("love_letter_cipher")
    with ben.holding(ben.place_of("Violet lamp")):
        ada.see("lamp is on")
    ada.see("lamp is off")
    with ben.client.holding("Return"):
        ada.see("lamp is on")
        # Ada's own keys, and the mouse on its way over Ben's window, leave it alone.
        ada.press("space")
        ben.move(ben.place_of("Menu"))
        ada.press("d")
        assert "lamp is on" in ada.words()
    ada.see("lamp is off")


def test_a_held_lamp_latches_in_one_window(launch):
    mouse = WindowMouse(launch("--local", "one-window", "--puzzle", "love_letter_cipher",
                               has_gadgets=True))
    mouse.choose("Lift the curtain")
    mouse.choose("Pass to Ben")
    curtain = mouse.pixels()
    mouse.choose("Lift the curtain")
    with mouse.holding(mouse.place_of("Violet lamp")):
        mouse.client.skip(2000)
    mouse.see("This word shimmers")
    for step in ("Pass to Ada", "Lift the curtain"):
        mouse.choose(step)
    mouse.see("lamp is on")
    assert share_changed(curtain, mouse.pixels()) > 0.3
    mouse.choose("Pass to Ben")
    assert share_changed(curtain, mouse.pixels()) == 0


def test_a_piece_follows_the_mouse_and_goes_back_if_it_is_dropped_nowhere(launch):
    mouse = WindowMouse(launch("--puzzle", "music_box"))
    nowhere = around((650, 380), 12)
    before = mouse.pixels(nowhere)
    with mouse.holding(mouse.place_of("Huge iron")):
        mouse.move(middle_of(nowhere))
        mouse.see_pixels(nowhere, lambda pixels: share_changed(before, pixels) > 0.3)
    assert share_changed(before, mouse.pixels(nowhere)) == 0
    assert find(mouse.pane(), "Huge iron gear:") is None
    mouse.drag("Tiny brass", "Left spindle")
    mouse.see("Tiny brass gear: Left spindle")
    mouse.drag("Huge iron", "Left spindle")
    mouse.see("Huge iron gear: Left spindle")
    mouse.see_no("Tiny brass gear: Left spindle")


def test_a_photo_is_drawn_on_by_mouse_and_by_keys(launch):
    client = launch("--local", "one-window", "--puzzle", "trunk_lock")
    mouse, keys = WindowMouse(client), WindowKeys(client)
    for step in ("Lift the curtain", "Camera", "Album", "Photo 1"):
        mouse.choose(step)
    x, y = mouse.place_of("Draw on the photograph")
    across, down = around((x - 80, y - 60)), around((x, y - 20))
    assert not has_red_ink(mouse.pixels(across)) and not has_red_ink(mouse.pixels(down))

    mouse.slide((x - 120, y - 60), (x, y - 60))
    assert has_red_ink(mouse.pixels(across)) and not has_red_ink(mouse.pixels(down))
    keys.press("Return", *["Down"] * 6, "Return")
    assert has_red_ink(mouse.pixels(down))

    mouse.choose("Clear all drawing")
    mouse.choose("Yes")
    assert not has_red_ink(mouse.pixels(across)) and not has_red_ink(mouse.pixels(down))
    keys.do("back")
    assert "Close the photo" not in keys.words()


def test_a_finger_drags_pinches_and_presses_long(launch):
    finger = WindowFinger(launch("--local", "one-window", "--puzzle", "torn_photos",
                                 has_gadgets=True))
    finger.choose("Lift the curtain")
    finger.drag("A kite", "Frame 9")
    finger.see("A kite: In frame 9")
    piano = finger.target("A piano")
    unmarked = finger.pixels(piano)
    with finger.holding(middle_of(piano)):
        finger.see("Mark here")
    finger.choose("Mark here")
    assert share_changed(unmarked, finger.pixels(piano)) > 0.05

    def frame():
        return finger.target("Frame 5", is_usable=False)["whole"]

    usual = frame()
    finger.spread(middle_of(usual), 40, 80)
    zoomed = frame()
    assert zoomed["width"] == pytest.approx(2 * usual["width"], abs=2)
    x, y = middle_of(zoomed)
    finger.slide((x, y), (x, y - 60))
    assert frame()["y"] == pytest.approx(zoomed["y"] - 60, abs=2)
    finger.choose("Zoom out")
    assert frame() == usual

    # A pinch that starts on a piece must not carry it off.
    x, y = finger.place_of("A cat")
    finger.spread((x + 20, y), 40, 100)
    finger.choose("Zoom out")
    finger.put("A cat", "Frame 8")
    finger.see("A cat: In frame 8")


def test_a_tap_is_not_made_long_by_a_slow_frame(launch):
    finger = WindowFinger(launch("--puzzle", "trunk_lock", has_gadgets=True))
    finger.client.skip(0)
    finger.client.work_gadget(1, "lag 600")
    finger.choose("Dial 1: next")
    assert "Mark here" not in finger.words()
    finger.see_dial(1, 1)


@pytest.mark.parametrize("hands", [WindowFinger, WindowMouse])
def test_a_long_page_scrolls_without_pressing_what_is_on_it(launch, hands):
    player = hands(launch(settings={"text_size": "large", "dyslexic_font": True}, has_gadgets=True))
    player.choose("Accessibility")
    assert player.target("Back")["height"] == 0
    settings = player.client.settings_file.read_text()
    player.choose("Back")
    player.see("Host a game")
    assert player.client.settings_file.read_text() == settings


def test_a_mouse_that_rests_as_a_puzzle_opens_names_nothing(launch, escape, tmp_path):
    ada = WindowMouse(launch(has_gadgets=True))
    ada.client.work_gadget(1, f"drop {write_chapter(escape, 1, 0, tmp_path)}")
    ada.choose("Go on with the bot")
    album = ada.target("The photograph album")
    x, y = album["x"] + album["width"] * 0.85, album["y"] + album["height"] * 0.6
    ada.tap((x, y))
    ada.see("Torn Photographs")
    frame, = [target["label"] for target in ada.pane()["targets"] if holds(target, (x, y))]
    ada.pixels()
    assert frame not in ada.pane()["words"]
    ada.move((x + 2, y))
    ada.until(lambda pane: frame in pane["words"], "its name")
