"""The keyboard: whole, in halves, and as one switch."""

import json

import pytest

from support import rooms
from support.window import box_of, holds, middle_of, share_changed
from support.window_hands import LeftHalf, RightHalf, WindowKeys, WindowMouse

HOLD_MS = 3000
STEP_MS = 1200
WAITING = "Your partner is typing"


class Switch(WindowKeys):
    """Space, and nothing else. The client's clock must be stopped."""

    def choose(self, name):
        for _ in range(60):
            target = self.target(name)["whole"]
            frame = self.until(lambda pane: pane["settled"] and pane.get("switch"), "a frame")
            if not holds(frame, middle_of(target)):
                self.client.skip(STEP_MS)
                continue
            self.press("space")
            if box_of(frame) == box_of(target):
                return
        raise AssertionError(f"the switch does not get to {name!r}:\n{self.client.describe()}")


def focus(player):
    return player.focus()["label"]


def test_arrows_and_shortcuts(launch):
    ada = WindowKeys(launch())
    assert focus(ada).startswith("Host a game")
    ada.choose("Try it alone")
    ada.go_to("Who explores first: Me")
    ada.press("Right")
    ada.go_to("Who explores first: The bot")
    ada.press("Left")
    rooms.pick(ada, "torn_photos")
    ada.choose("Begin")

    frame = ada.target("Frame 5", is_usable=False)
    unringed = ada.pixels(frame)
    ada.choose("A cat")
    assert focus(ada).startswith("Frame 1")
    ada.press("Right", "Down")
    assert focus(ada).startswith("Frame 5")
    assert share_changed(unringed, ada.pixels(frame)) > 0.03
    ada.press("Escape")
    assert focus(ada).startswith("A cat")
    cat = ada.target("A cat")
    unmarked = ada.pixels(cat)
    ada.press("m")
    assert share_changed(unmarked, ada.pixels(cat)) > 0.05
    ada.press("space", "8")
    ada.see("A cat: Home in frame 8")

    ada.press("n")
    ada.type("go home")
    ada.press("Return")
    ada.see("go home")
    ada.press("Escape", "t")
    ada.type("hello")
    ada.press("Return")
    ada.see("Ada: hello")
    ada.press("Escape", "Escape")
    assert focus(ada) == "Back to the game"
    ada.press("Escape", "p")
    ada.see("The clock has stopped")
    ada.press("Return", "F1")
    ada.see("These keys")
    ada.press("Escape", "F11")
    assert "These keys" not in ada.words() and "The clock has stopped" not in ada.words()
    assert json.loads(ada.client.settings_file.read_text())["full_screen"] is True


def test_the_first_menu_shows_its_focus_to_one_who_has_only_typed(launch):
    ada = WindowKeys(launch(settings={"name": None}))
    ada.type("Ada")
    ada.press("Return")
    button = ada.target("Host a game")
    ringed = ada.pixels(button)
    ada.press("Down")
    assert share_changed(ringed, ada.pixels(button)) > 0.01


def test_one_who_types_has_the_whole_keyboard_and_then_gives_it_back(two_windows):
    ada, ben = two_windows("trunk_lock", (LeftHalf, RightHalf), has_gadgets=True)
    ada.client.skip(0)
    for writer, reader, text in ((ada, ben, "Ada: well, please"), (ben, ada, "Ben: was sad ")):
        resting = focus(reader)
        writer.choose("Chat")
        writer.type(text.partition(" ")[2])
        assert WAITING in reader.words() and WAITING not in writer.words()
        writer.press("Return")
        assert WAITING not in reader.words()
        writer.see(text.strip())
        assert focus(reader) == resting
        writer.do("back")
    ada.turn(1, 1)
    ben.turn(2, 1)
    ada.see_dial(2, 1)
    ben.see_dial(1, 1)
    with ada.client.holding("space"):
        ada.client.skip(HOLD_MS)
        assert "switch" not in ada.pane()


def test_two_windows_become_one_again_and_either_can_be_closed(launch):
    client = launch(has_gadgets=True)
    keys = WindowKeys(client)
    client.skip(0)
    usual = box_of(keys.pane())
    keys.choose("Play on this computer")
    keys.choose("Two windows")
    client.skip(HOLD_MS)
    assert "switch" not in keys.pane()

    for step in ("Close", "Menu", "Leave the game"):
        LeftHalf(client).choose(step)
    client.skip(HOLD_MS)
    assert "switch" not in keys.pane()
    client.until(lambda: len(client.frames[-1]["windows"]) == 1, "one window")
    keys.until(lambda pane: box_of(pane) == usual, "the window to go back to its place")
    client.display.focus("EscapeTogether")
    keys.choose("Play on this computer")
    WindowMouse(client).choose("Two windows")
    RightHalf(client, 1).see("Keys for Ben")
    client.display.close("Ben · EscapeTogether")
    client.await_end()


def test_holding_the_switch_turns_scanning_on(launch):
    switch = Switch(launch(settings={"name": None}, has_gadgets=True))
    switch.client.skip(0)
    with switch.client.holding("space"):
        switch.client.skip(HOLD_MS - 1)
        assert "switch" not in switch.pane()
        switch.client.skip(1)
        switch.see("One switch is on")
    frame = switch.pane()["switch"]
    framed = switch.pixels(frame)
    switch.client.skip(STEP_MS)
    assert share_changed(framed, switch.pixels(frame)) > 0.01
    for step in ("Your name", "A", "l", "Done"):
        switch.choose(step)
    switch.see("Host a game")
    stored = json.loads(switch.client.settings_file.read_text())
    assert (stored["name"], stored["single_switch"]) == ("Al", True)


@pytest.mark.slow
def test_one_switch_opens_the_trunk(launch):
    switch = Switch(launch("--local", "one-window", "--puzzle", "trunk_lock", has_gadgets=True,
                           settings={"single_switch": True}))
    switch.client.skip(0)
    for step in ("Lift the curtain", *["Dial 1"] * 4, "Next dial", "2", "Pass to Ben",
                 "Lift the curtain", "7", "Next dial", "9", "Pull the latch"):
        switch.choose(step)
    switch.see("Solved in")


def test_the_frame_stays_on_a_key_that_is_tapped_and_then_goes_on(launch):
    switch = Switch(launch("--name", "Ada", "--puzzle", "windup_key", has_gadgets=True,
                           settings={"single_switch": True}))
    switch.client.skip(0)
    switch.choose("Tap")
    for _ in range(3):
        switch.client.skip(STEP_MS + 300)
        assert holds(switch.pane()["switch"], middle_of(switch.target("Tap")))
        assert not holds(switch.pane()["switch"], middle_of(switch.target("Your speed")))
        switch.press("space")
    switch.client.skip(2 * STEP_MS)
    switch.choose("Direction")
    switch.see("Anticlockwise")


def test_digits_leave_a_long_slider_alone(launch):
    keys = WindowKeys(launch("--name", "Ada", "--puzzle", "windup_key", has_gadgets=True))
    keys.go_to("Your speed")
    keys.press("Right", "6", "0", "Right")
    keys.see("10 a minute")


def test_no_news_lingers_over_the_curtain(launch):
    keys = WindowKeys(launch("--local", "one-window", has_gadgets=True,
                             settings={"caption_sounds": True}))
    keys.client.skip(0)
    keys.choose("The hat box")
    lingering = set(keys.pane()["words"][-2:])
    assert any("Winding key" in text for text in lingering)
    keys.choose("The photograph album")
    keys.see("Ada, take the screen")
    assert not lingering & set(keys.pane()["words"])
