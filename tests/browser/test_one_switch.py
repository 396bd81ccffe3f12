"""What one switch's frame stays on, names, and keeps clear of."""

import pytest
from selenium.webdriver import Keys

from support.hands import Keyboard, Switch
from support.page import DESKTOP, NARROWEST
from support.rooms import ATTIC, TOWER

FRAMED = "all('[data-scanned]').map(nameOf)"


def practise(player, room, puzzle):
    for step in ("Try it alone", "What to play", room, puzzle, "Begin"):
        player.choose(step)


def box_of(player, selector):
    return player.read("one(given[0]).getBoundingClientRect().toJSON()", selector)


@pytest.fixture
def switch(seat):
    ada = seat(Switch, DESKTOP, name="Ada")
    ada.turn_on_in_settings()
    return ada


def test_the_first_page_says_how_to_begin_and_the_letters_say_what_they_spell(seat):
    ada = seat(Switch, NARROWEST)
    ada.see("One switch? Hold Space for three seconds.")
    assert box_of(ada, "[data-node='app.way_to_scan']")["bottom"] <= NARROWEST[1]
    ada.turn_on()
    ada.see_no("Hold Space")
    ada.choose("Your name")
    ada.choose("A")
    assert ada.read("one('.letters header').textContent") == "Your nameA"
    assert "Done" in ada.read(FRAMED)
    frame, first = box_of(ada, ".scan-frame"), box_of(ada, "[data-scanned]")
    assert first["left"] - frame["left"] >= 5


def test_the_letters_keep_off_their_field(switch):
    practise(switch, ATTIC, "The Secret Message")
    switch.choose("Gran's name")
    assert box_of(switch, ".letters")["bottom"] <= box_of(switch, ".stage input")["top"]


def test_the_name_that_is_shown_is_of_what_is_framed(switch):
    practise(switch, ATTIC, "The Music Box")
    switch.until("control('Huge iron gear')")
    named = set()
    while len(named) < 2:
        framed = switch.read(FRAMED)
        tip = switch.read("one('.tip strong')?.textContent.trim()")
        if tip is not None:
            assert len(framed) == 1 and framed[0].startswith(tip)
            named.add(tip)
        assert switch.read("getComputedStyle(document.activeElement).outlineStyle") == "none"
        assert switch.read("scanner.paceMs * 200 > scanner.waitedMs")
        if len(framed) > 1 and "Huge iron gear" in framed:
            switch.press(" ")
        else:
            switch.read("scanner.step(), scanner.waitedMs += scanner.paceMs")


def test_the_frame_stays_on_a_key_that_is_tapped_and_then_goes_on(switch):
    practise(switch, TOWER, "The Windup Key")
    switch.choose("Tap")
    switch.see("20 a minute")
    for _ in range(3):
        switch.read("scanner.lastUsed = scanner.step()")
        switch.press(" ")
        assert switch.read("scanner.lastUsed === control('Tap')")
    switch.read("scanner.step(), scanner.step()")
    assert len(switch.read(FRAMED)) > 1


def test_digits_leave_a_long_slider_alone(seat):
    ada = seat(Keyboard, name="Ada")
    practise(ada, TOWER, "The Windup Key")
    ada.go_to("Your speed")
    ada.press(Keys.ARROW_RIGHT, "6", "0", Keys.ARROW_RIGHT)
    ada.see("10 a minute")
