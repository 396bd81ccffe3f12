"""Fields: any script, an input method, the caret and the clipboard."""

import pytest

from support.walkthrough.attic import KEEPSAKES
from support.window import DIRECTION_MARKS, share_changed
from support.window_hands import WindowKeys, WindowMouse


@pytest.fixture
def writer(launch):
    """In the field for a room's code, which takes any line."""
    keys = WindowKeys(launch(has_gadgets=True))
    keys.choose("Join a game")
    keys.go_to("Code or link")
    return keys


def typed(writer):
    words = writer.pane()["words"]
    return "".join(words[words.index("Code or link") + 1:words.index("Join")])


def test_a_run_of_messages_does_not_push_out_the_toast_that_is_being_read(two_windows):
    ada, ben = two_windows("trunk_lock", has_gadgets=True)
    ada.client.skip(60_000)
    for word in ("one", "two", "three", "four", "five", "six"):
        ada.say(word)
    ada.see("Ada: six")
    assert "Ada: one" in ben.words() and "Ada: two" not in ben.words()


def test_names_and_messages_stay_text_in_any_script(two_windows):
    ada, ben = two_windows("trunk_lock", settings={"name": "<b>Al</b>", "partner": "%s مريم"})
    ben.choose("Chat")
    for message in ("Zoë & 李明", "مرحبا", "<i>%n</i> &amp; {1}", "💙💙"):
        ada.say(message)
        ben.see(f"<b>Al</b>: {message}")
    ben.say("%d")
    ada.see("%s مريم: %d")
    # The name is isolated, so that its direction does not reorder the message.
    assert any(DIRECTION_MARKS.sub("", text) == "%s مريم: %d" != text
               for text in ada.pane()["words"])

    field = ada.target("Talk")
    ada.write("Talk", "💙")
    red, _, blue = ada.pixels(field).astype(int).transpose(2, 0, 1)
    assert (blue - red > 120).sum() > 40


def test_an_input_method_composes_at_the_caret(writer):
    field = writer.target("Code or link")
    writer.type("ab")
    writer.press("Left")
    writer.client.work_gadget(1, "compose li")
    assert typed(writer) == "alib"
    unfinished = writer.pixels(field)
    writer.press("Return", "BackSpace", "Escape")
    assert typed(writer) == "alib"
    writer.client.work_gadget(1, "commit li")
    assert share_changed(unfinished, writer.pixels(field)) > 0

    writer.client.work_gadget(1, f"compose {'に' * 20}")
    assert typed(writer) == f"ali{'に' * 20}b"
    writer.client.work_gadget(1, "compose ")
    writer.client.work_gadget(1, "commit 李明")
    assert typed(writer) == "ali李明b"


def test_the_caret_the_selection_and_the_clipboard(writer):
    display, field = writer.client.display, writer.target("Code or link")
    writer.type("one two Zoë")
    unselected = writer.pixels(field)
    writer.press("ctrl+shift+Left", "ctrl+c")
    assert share_changed(unselected, writer.pixels(field)) > 0.01
    assert display.clipboard() == "Zoë"
    writer.press("Home", "Delete", "shift+Right", "shift+Right", "ctrl+x", "End", "ctrl+v")
    assert (typed(writer), display.clipboard()) == (" two Zoëne", "ne")

    # A family is five code points, and one character to whoever rubs it out.
    with display.offering("\ufeffe\u0301\t👩‍👩‍👧\r\n".encode()):
        writer.press("ctrl+a", "shift+Insert")
    assert typed(writer) == "e\u0301 👩‍👩‍👧"
    writer.press("BackSpace", "BackSpace")
    assert typed(writer) == "e\u0301"
    writer.press("BackSpace")
    assert typed(writer) == ""

    mouse = WindowMouse(writer.client)
    writer.type("middle")
    row = field["y"] + field["height"] / 2
    mouse.tap((field["x"] + 3, row))
    writer.type("<")
    assert typed(writer) == "<middle"
    mouse.slide((field["x"] + 3, row), (field["x"] + field["width"] - 3, row))
    writer.type("over")
    assert typed(writer) == "over"


def test_what_cannot_be_pasted_or_sent_is_refused_and_nothing_is_lost(writer):
    writer.type("kept")
    for data, reason in ((b"long " * 20000, "too long"), (b"Zo\xeb", "not UTF-8")):
        with writer.client.display.offering(data):
            writer.press("ctrl+v")
        writer.see(reason)
        assert typed(writer) == "kept"
    writer.press("ctrl+v")
    assert typed(writer) == "kept"

    # The field takes 255 bytes, and each of these is three.
    with writer.client.display.offering("明".encode() * 90):
        writer.press("ctrl+a", "ctrl+v", "Return")
    writer.see("That is too long, by about 5 letters.")
    assert typed(writer) == "明" * 90


def test_a_click_on_a_button_that_waits_for_an_answer_hands_it_in_first(two_windows):
    ada, ben = two_windows("secret_message")
    for keepsake in KEEPSAKES:
        ada.choose(keepsake)
    ada.enter("Gran's name", "Marie")
    ben.write("Grandpa's name", "James")
    assert not ben.target("Try the names", is_usable=False)["usable"]
    ben.tap(ben.place_of("Try the names", is_usable=False))
    ben.see("Solved in")
