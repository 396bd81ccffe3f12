"""What a screen reader is given to say, and where the focus is put for it."""

import pytest

from support import rooms
from support.hands import Keyboard

FOCUS = "nameOf(document.activeElement)"
LISTEN = """probe.heard = [], new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    probe.heard.push(...Array.from(addedNodes, (line) => line.textContent));
  }
}).observe(one('.narrator'), { childList: true })"""
OTHER_VOICES = """all('[aria-live=polite], [role=log]:not([aria-live=off]), [role=status]')
  .filter((region) => !region.closest('.narrator, [aria-hidden=true]')).length"""


@pytest.fixture
def ada(seat):
    player = seat(Keyboard, name="Ada")
    player.read(LISTEN)
    return player


def hear(player, words):
    """The paragraph that holds them."""
    return player.until("probe.heard.find((line) => line.includes(given[0]))", words)


def times_heard(player, words):
    return " ".join(player.read("probe.heard")).count(words)


def test_a_page_is_read_from_its_title_down_and_without_its_buttons(ada):
    ada.choose("Try it alone")
    said = hear(ada, "Try it alone. The bot sees only its own side")
    assert "Begin" not in said
    assert ada.read(OTHER_VOICES) == 0


def test_a_scene_is_read_once_and_a_dialog_by_its_title(ada):
    rooms.play_alone(ada, "trunk_lock")
    hear(ada, "The Trunk Lock. You are the Explorer. ")
    assert ada.read(OTHER_VOICES) == 0
    ada.use_tool("Menu")
    hear(ada, "Menu.")
    ada.choose("Back to the game")
    ada.say("hello")
    hear(ada, "Bot: Hello")
    assert times_heard(ada, "You are the Explorer") == 1
    assert ada.read(OTHER_VOICES) == 0


def test_a_change_in_what_has_the_focus_is_said(ada):
    rooms.play_alone(ada, "secret_message")
    ada.choose("Music box")
    hear(ada, "It hides the letter")


def test_what_is_picked_up_is_named(ada):
    rooms.play_alone(ada, "torn_photos")
    ada.choose("A bicycle")
    hear(ada, "Picked up: A bicycle.")


@pytest.mark.parametrize("tool, focus", [
    ("Chat", "Talk"), ("Pockets", "Your pockets are empty."), ("Point", "Point: Dial 1")])
def test_the_focus_goes_into_what_a_tool_opens(ada, tool, focus):
    rooms.play_alone(ada, "trunk_lock")
    ada.read("control(given[0]).focus()", tool)
    ada.choose(tool)
    assert ada.read(FOCUS) == focus
