"""The Story, from the lobby to the ending, for any two pairs of hands.

Those are in support/hands.py and support/window_hands.py. A puzzle comes in parts where a test
has something of its own to check between them.
"""

import re

from support.rooms import get_ready

PICTURES = {"Two wheels": "A bicycle", "Dry, if": "An umbrella", "Platform": "A train",
            "Three tiers": "A wedding cake", "Our own": "A house", "All 88": "A piano",
            "We rocked": "A cradle", "Purring": "A cat", "It tugged": "A kite"}
SHIMMERING = ["Dearest", "roses", "dull", "typing", "warm", "read", "candle", "yours"]
KEEPSAKES = ["Music box", "Photo", "Rosary", "Inkwell", "Jewel", "Journal", "Apron", "Mirror",
             "Doily", "Glasses"]


def look(screen, *players):
    for player in players:
        player.look(screen)


def those_who_agree(*players):
    """Where one window is passed back and forth, one says yes for both."""
    return players[:1] if hasattr(players[0], "take_screen") else players


def begin(first, second, door, title):
    first.choose(door)
    if second in those_who_agree(first, second):
        first.see("You are ready")
        second.choose(door)
    for player in (first, second):
        player.see_no("Grandmother's Attic")
        player.see(title)


def go_on(*players):
    players = those_who_agree(*players)
    for player in players:
        player.see("Solved in")
        player.choose("Continue")
    for player in players:
        player.see_no("Solved in")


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


def end(*players):
    players = those_who_agree(*players)
    for player in players:
        player.see("What Gran Never Said")
        player.look("moment")
    for player in players:
        player.see("Look after each other")
        player.choose("Continue")
    for player in players:
        player.see("Together We Found It", "Puzzles solved: 5")
        player.look("ending")


def play_the_attic(host, guest, interruption=lambda explorer, analyst: None):
    """The interruption comes in the middle of the music box."""
    for player in (host, guest):
        player.see("is here")
        player.look("lobby")
    get_ready(host, guest)
    play_after_the_lobby(host, guest, interruption)


def play_after_the_lobby(host, guest, interruption=lambda explorer, analyst: None):
    """Two at one computer have no lobby."""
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

    end(*players)
