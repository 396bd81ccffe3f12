"""The Attic, with Story's answers.

A puzzle comes in parts where a test has something of its own to check between them.
"""

import functools
import re

from support.rooms import ATTIC
from support.walkthrough.steps import begin_in, go_on, look, watch_moment

WRONG_VERDICTS = ["Frame 1 springs open, and the picture slips out."]
PICTURES = {"Two wheels": "A bicycle", "Dry, if": "An umbrella", "Platform": "A train",
            "Three tiers": "A wedding cake", "Our own": "A house", "All 88": "A piano",
            "We rocked": "A cradle", "Purring": "A cat", "It tugged": "A kite"}
SHIMMERING = ["Dearest", "roses", "dull", "typing", "warm", "read", "candle", "yours"]
KEEPSAKES = ["Music box", "Photo", "Rosary", "Inkwell", "Jewel", "Journal", "Apron", "Mirror",
             "Doily", "Glasses"]

begin = functools.partial(begin_in, ATTIC)


def open_album(explorer, analyst):
    """Returns the frame that each picture belongs in."""
    begin(explorer, analyst, "The photograph album", "Torn Photographs")
    analyst.see(*PICTURES)
    captions = analyst.words()
    return {picture: re.search(rf"(\d)\. {caption}", captions)[1]
            for caption, picture in PICTURES.items()}


def place_photos(explorer, analyst, frames):
    explorer.put("A cat", "Frame 1")
    analyst.choose("Frame 1: A picture is in")
    explorer.see("Frame 1 springs open")
    for picture, frame in frames.items():
        shown = explorer.words()
        assert not any(caption in shown for caption in PICTURES)
        explorer.put(picture, f"Frame {frame}")
        if picture == "A house":
            look("photographs", explorer, analyst)


def torn_photos(explorer, analyst):
    frames = open_album(explorer, analyst)
    place_photos(explorer, analyst, frames)
    for frame in frames.values():
        analyst.choose(f"Frame {frame}: A picture is in")
    for player in (explorer, analyst):
        player.see("Solved in")
        player.look("solved")


def music_box(explorer, analyst, interruption):
    analyst.choose("The hat box")
    analyst.see("only the Explorer can reach")
    explorer.choose("The hat box")
    analyst.see("Winding key")
    begin(explorer, analyst, "The music box", "The Music Box")
    explorer.put("Small brass", "Left spindle")
    explorer.put("Large iron", "Middle spindle")
    look("music box", explorer, analyst)
    interruption(explorer, analyst)
    explorer.put("Medium copper", "Right spindle")
    analyst.see_thing("Right spindle: It has a gear")
    analyst.choose("Release the catch: Tries")


def light_candle(explorer, analyst):
    explorer.choose("The round window")
    analyst.choose("Grandpa's coat")
    explorer.see("Two things in your pockets")
    explorer.combine("Matches", "Candle stub")
    analyst.see("The candle is lit")


def turn_on_lamp(explorer, analyst):
    begin(analyst, explorer, "The bundle of letters", "The Love Letter")
    analyst.choose("Violet lamp")
    explorer.see("lamp is on")


def read_letter(explorer, analyst):
    for word in SHIMMERING:
        explorer.choose(word + ":")
    analyst.see("R O S A L I N D")
    assert "R O S A L I N D" not in explorer.words()
    look("letter", explorer, analyst)


def love_letter(explorer, analyst):
    light_candle(explorer, analyst)
    turn_on_lamp(explorer, analyst)
    read_letter(explorer, analyst)
    explorer.enter("Write the word", "rosalind")
    analyst.choose("Seal the answer: Tries")


def trunk_lock(explorer, analyst):
    begin(explorer, analyst, "The trunk", "The Trunk Lock")
    look("lock", explorer, analyst)
    for number, value in enumerate([4, 7, 2, 9], start=1):
        (explorer if number % 2 else analyst).turn(number, value)
        analyst.see_dial(number, value)
    analyst.choose("Pull the latch")


def secret_message(explorer, analyst):
    begin(explorer, analyst, "The keepsake shelf", "The Secret Message")
    for keepsake in KEEPSAKES:
        explorer.choose(keepsake)
    explorer.enter("Gran's name", "Marie")
    analyst.enter("Grandpa's name", "james")
    look("shelf", explorer, analyst)
    analyst.choose("Try the names: Tries")


def leave(*players):
    watch_moment("What Gran Never Said", "Look after each other", *players)


def play(host, guest, interruption=lambda explorer, analyst: None):
    """The interruption comes in the middle of the music box."""
    players = (host, guest)
    for player in players:
        player.see("Look around as long")
        player.look("attic")

    torn_photos(host, guest)
    go_on(*players)
    music_box(guest, host, interruption)
    go_on(*players)
    love_letter(host, guest)
    go_on(*players)
    trunk_lock(guest, host)
    go_on(*players)
    secret_message(host, guest)
    go_on(*players)
    leave(*players)
