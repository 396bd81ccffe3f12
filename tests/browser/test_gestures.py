"""What a finger, a mouse and the keys can do besides choosing."""

from selenium.webdriver.common.keys import Keys

from support import rooms
from support.hands import DOWN, UP, Keyboard, move_to
from support.page import DESKTOP

DRAWER_HEIGHT = "one('.drawer').offsetHeight"


def focus(player):
    return player.read("nameOf(document.activeElement)")


def test_pings_and_markers_reach_the_partner(desktop, phone):
    rooms.play_together(desktop, phone, "trunk_lock")
    phone.open_menu_at(phone.place_of("Dial 2: up"))
    phone.choose("Mark here")
    desktop.see("Ben marked: Dial 2")
    desktop.open_menu_at(desktop.place_of("Dial 1: up"))
    desktop.choose("Point here")
    phone.until("all('.pointer-ping').map(nameOf).join().includes('Dial 1')")

    phone.choose("Point")
    phone.aim_at("Dial 4")
    desktop.until("all('.pointer-ping').map(nameOf).join().includes('Dial 4')")
    desktop.choose("Mark")
    desktop.aim_at("Dial 3")
    phone.see("Ada marked: Dial 3")
    for number in (1, 2, 3, 4):
        desktop.see_dial(number, 0)


def test_a_lamp_is_on_for_as_long_as_it_is_held(ada, phone):
    rooms.play_together(ada, phone, "love_letter_cipher")
    with phone.holding(phone.place_of("Violet lamp")):
        ada.see("lamp is on")
    ada.see("lamp is off")
    phone.choose("Violet lamp")
    ada.see("lamp is on")


def test_a_pinch_zooms_and_the_zoomed_stage_still_plays(phone):
    rooms.play_alone(phone, "torn_photos")
    square = "one('.square').getBoundingClientRect()"
    width = phone.read(f"{square}.width")
    x, y = phone.place_of("A cat")
    phone.spread(phone.middle_of("[aria-label^='Frame 5']"), 80, 160)
    phone.until(f"Math.abs({square}.width / given[0] - 2) < 0.1", width)
    assert phone.read("visualViewport.scale") == 1

    top = phone.read(f"{square}.top")
    frame = phone.middle_of("[aria-label^='Frame 5']")
    phone.slide(frame, (frame[0], frame[1] - 60))
    phone.until(f"{square}.top < given[0] - 30", top)
    phone.choose("Zoom out")
    phone.until(f"{square}.width === given[0]", width)

    # A pinch that starts on a piece must not carry it off.
    phone.spread((x + 20, y), -40, -120)
    phone.choose("Zoom out")
    assert phone.read("all('.ghost, .is-selected').length") == 0
    phone.drag("A cat", "Frame 8")
    phone.see("A cat: Home in frame 8")


def test_a_piece_that_is_dropped_nowhere_goes_back(desktop):
    rooms.play_alone(desktop, "music_box")
    desktop.slide(desktop.place_of("Tiny brass"), desktop.middle_of(".reading"))
    assert desktop.read("all('.ghost, .is-selected, [data-over]').length") == 0
    desktop.drag("Tiny brass", "Left spindle")
    desktop.see("Tiny brass gear: Left spindle")
    desktop.drag("Huge iron", "Left spindle")
    desktop.see("Huge iron gear: Left spindle")
    desktop.see_no("Tiny brass gear: Left spindle")


def test_swipes_open_stretch_and_close_the_drawer(phone):
    rooms.play_alone(phone)
    x, y = phone.middle_of(".toolbar")
    phone.slide((x, y), (x, y - 90))
    phone.see("Your pockets are empty")
    phone.choose("Notes")
    phone.see("Write a note")
    height = phone.read(DRAWER_HEIGHT)
    x, y = phone.middle_of(".drawer-tabs")
    phone.slide((x, y), (x, y - 90))
    phone.until(f"{DRAWER_HEIGHT} > given[0]", height)
    x, y = phone.middle_of(".drawer-tabs")
    phone.slide((x, y), (x, y + 90))
    phone.until("!one('.drawer')")


def test_a_dial_turns_by_swipe_number_pad_and_wheel(phone, desktop):
    rooms.play_together(phone, desktop, "trunk_lock")
    x, y = phone.place_of("Dial 1: up")
    phone.slide((x, y), (x, y + 70))
    desktop.see_dial(1, 2)
    phone.turn(3, 8)
    desktop.see_dial(3, 8)
    desktop.see_dial(1, 2)

    x, y = desktop.place_of("Dial 2: up")
    desktop.perform({"type": "wheel", "id": "wheel", "actions": [
        {"type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": -100}]})
    phone.see_dial(2, 1)


def test_both_draw_on_a_photo_by_touch_and_by_keys(phone, seat):
    ada = seat(Keyboard, DESKTOP, name="Ada")
    rooms.play_together(phone, ada, "trunk_lock")
    ada.press("c")
    ada.see("used the camera")
    ada.press("o", Keys.ENTER)
    phone.use_tool("Album")
    phone.choose("Photo 1")

    x, y = phone.place_of("Draw on the photograph")
    phone.slide((x - 90, y - 90), (x + 90, y - 90))
    lines = "all('svg[role=img] path').map((line) => line.getBBox())"
    ada.until(f"{lines}.some(({{ width, height }}) => width > 450 && height === 0)")

    ada.go_to("Draw on the photograph")
    ada.press(Keys.ENTER, *[Keys.ARROW_DOWN] * 4, Keys.ENTER)
    phone.until(f"{lines}.some(({{ width, height }}) => width === 0 && height === 100)")

    phone.perform(phone.pointer(move_to((x, y + 90)), DOWN, UP))
    ada.until(f"{lines}.length === 3")
    ada.choose("Clear all drawing")
    ada.choose("Yes")
    phone.until(f"{lines}.length === 0")
    ada.press(Keys.ESCAPE)
    ada.see_no("Close the photo")
    ada.press("o", Keys.ENTER)
    ada.see("Close the photo")
    ada.press(Keys.ESCAPE)
    ada.see_no("Close the photo")


def test_arrows_and_shortcuts(seat):
    ada = seat(Keyboard, DESKTOP, name="Ada")
    assert focus(ada).startswith("Host a game")
    ada.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER)
    ada.go_to("Who explores first: Me")
    ada.press(Keys.ARROW_RIGHT)
    ada.see("Who explores first: The bot")
    ada.press(Keys.ARROW_LEFT)
    rooms.pick(ada, "torn_photos")
    ada.choose("Begin")
    ada.see("Torn Photographs")

    ada.go_to("A cat")
    ada.press(Keys.ENTER)
    assert focus(ada).startswith("Frame 1")
    ada.press(Keys.ARROW_RIGHT, Keys.ARROW_DOWN)
    assert focus(ada).startswith("Frame 5")
    ada.press(Keys.ESCAPE)
    assert focus(ada).startswith("A cat")
    ada.press("m")
    ada.see("Ada marked: A cat")
    ada.press(" ", "8")
    ada.see("A cat: Home in frame 8")

    ada.press("n", *"go home", Keys.ENTER, Keys.ESCAPE)
    assert ada.read("document.activeElement.closest('.stage') !== null")
    ada.press("n")
    ada.see("go home")
    ada.press(Keys.ESCAPE, "t", *"hello", Keys.ENTER)
    ada.see("Ada hello")
    ada.press(Keys.ESCAPE, Keys.ESCAPE)
    assert focus(ada) == "Back to the game"
    ada.press(Keys.ESCAPE, "p")
    ada.see("The clock has stopped")
    ada.press(Keys.ENTER)
    ada.see_no("The clock has stopped")
    assert ada.read("document.activeElement.closest('.stage') !== null")
