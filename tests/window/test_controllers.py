"""Virtual game controllers, which reach the client through SDL as real ones do."""

from support import rooms
from support.window import DRAWER
from support.window_hands import WindowKeys, WindowMouse, WindowPad


def pulses_after_a_skip(client):
    """Which controllers rumble as the clock passes a rest, and then the start of what follows."""
    client.until(lambda: not client.rumbles or client.rumbles[-1][1] == 0, "the rumble to stop")
    client.rumbles.clear()
    for _ in range(2):
        client.skip(200)
    return [pad for pad, strength in client.rumbles if strength > 0]


def test_a_controller_opens_the_trunk_and_rumbles(launch):
    client = launch("--local", "one-window", "--puzzle", "trunk_lock",
                    has_gadgets=True)
    pad = WindowPad(client)
    client.skip(0)
    pad.plug_in()
    pad.see("A controller is connected")
    pad.choose("Lift the curtain")
    pad.turn(1, 4)
    pad.turn(3, 2)
    pad.do("pass")
    pad.see("Ben, take the screen")
    pad.choose("Lift the curtain")
    pad.turn(2, 7)
    pad.turn(4, 9)
    pad.choose("Pull the latch")
    pad.see("Solved in")
    # The solve is three pulses, of which the first has been felt.
    assert [pulses_after_a_skip(client) for _ in range(3)] == [[0], [0], []]


def test_a_controller_spells_a_name_and_a_message(launch):
    pad = WindowPad(launch(settings={"name": None}, has_gadgets=True))
    pad.plug_in()
    pad.choose("Your name")
    for key in ("A", "b", "Rub out", "l", "Done"):
        pad.choose(key)
    for step in ("Try it alone", "Begin"):
        pad.choose(step)
    pad.do("talk")
    pad.spell("hi")
    pad.see("Al: Hi")
    assert pad.focus()["label"] == "Talk" and pad.focus()["part"] == DRAWER
    pad.do("back")
    assert pad.focus()["label"].startswith("The photograph album")
    pad.do("menu")
    pad.see("Back to the game")


def test_a_lost_controller_pauses_the_game_and_can_come_back(launch):
    client = launch("--puzzle", "trunk_lock", has_gadgets=True)
    pad = WindowPad(client)
    client.skip(0)
    pad.plug_in()
    client.work_gadget(1, "button 0 dpup 1")
    pad.see_dial(1, 1)
    for value, wait in ((2, 400), (3, 130)):
        client.skip(wait)
        pad.see_dial(1, value)
    client.work_gadget(1, "button 0 dpup 0")

    pad.unplug()
    pad.see("The controller is gone", "The clock has stopped")
    pad.plug_in()
    pad.see("A controller is connected")
    pad.choose("Go on playing")
    pad.do("up")
    pad.see_dial(1, 4)

    pad.unplug()
    keys = WindowKeys(client)
    keys.choose("Go on playing")
    keys.do("up")
    keys.see_dial(1, 5)


def test_two_controllers_go_to_two_windows_and_keep_them(launch):
    client = launch(has_gadgets=True)
    client.skip(0)
    first = WindowPad(client)
    first.plug_in(0)
    first.choose("Play on this computer")
    rooms.pick(first, "trunk_lock")
    first.choose("Two windows")
    # It has passed to Ben with that press, and must not seem to be held down by Ada.
    client.skip(3000)
    assert "switch" not in first.pane()

    ada, ben = WindowPad(client), WindowPad(client, 1)
    ben.slot = 0
    ada.plug_in(1)
    for player in (ada, ben):
        player.choose("Close")
    ada.turn(1, 2)
    ben.turn(2, 9)
    ben.see_dial(1, 2)
    ada.see_dial(2, 9)

    ben.unplug()
    ada.choose("Go on playing")
    ada.turn(3, 1)
    ben.see_dial(3, 1)
    assert "controller is gone" not in ada.words()
    ben.plug_in(0)
    ben.turn(4, 1)
    ada.see_dial(4, 1)
    ben.do("point")
    while "Ben is pointing at: Dial 4" not in ada.words():
        before = ada.pane()["words"][-1]
        client.skip(10_000)
        assert ada.pane()["words"][-1] != before, "the news has run out"


def test_a_controller_does_not_let_go_of_what_the_mouse_drags(launch):
    client = launch("--puzzle", "music_box", has_gadgets=True)
    mouse, pad = WindowMouse(client), WindowPad(client)
    pad.plug_in()
    spindle = mouse.place_of("Left spindle", is_usable=False)
    with mouse.holding(mouse.place_of("Tiny brass")):
        mouse.move(mouse.place_of("Right spindle", is_usable=False))
        pad.do("left")
        mouse.move(spindle)
    mouse.see("Tiny brass gear: Left spindle")
