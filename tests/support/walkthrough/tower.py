"""The Clock Tower, with Story's answers."""

import functools
import re
import time

from support.rooms import TOWER
from support.walkthrough.steps import (Pace, begin_in, go_on, look, play_by_turns, see_alone,
                                       watch_moment)

CLANG = "Clang! A cog is in the way, and the ball falls back."
RUBY_IS_OFF = "The pin springs back. A ruby is off its mark."
WRONG_LETTER = "That was T, which is not next. It is dropped."
WRONG_BELL = "Swift jars. Try that note again."
WRONG_VERDICTS = [CLANG, RUBY_IS_OFF, WRONG_LETTER, WRONG_BELL]

# Each is the arc, the way, and the spoke where the ball comes to rest.
SWINGS = [(1, "right", "B"), (3, "right", "D"), (4, "right", "F"), (2, "left", "E")]
# In the order of their belts, each with its mark as the Analyst sees it.
MARKS = {"Iron": 8, "Brass": 10, "Copper": 3, "Silver": 7}
MORSE = {"L": ".-..", "O": "---", "V": "...-", "E": ".", "T": "-", "R": ".-.", "N": "-.", "A": ".-"}
BEATS_MS = {".": 90, "-": 560}
BETWEEN_BEATS_MS = 160
EXTENDED_LONG_BEAT_SECONDS = 1
SPRINGS = [("Anticlockwise", 60), ("Clockwise", 90), ("Anticlockwise", 40)]
CHIME = ["Lark", "Owl", "Wren", "Rook", "Lark", "Owl"]

begin = functools.partial(begin_in, TOWER)


def set_arc(explorer, arc):
    explorer.set_slider("Speed", arc, 1, 4)
    explorer.see(f"arc {arc} is set")


def pendulum(explorer, analyst, interruption):
    begin(explorer, analyst, "The pendulum", "The Pendulum")
    see_alone(explorer, analyst, "Arc 2: C, E, G", "The cradle: arc 2, at E")
    see_alone(analyst, explorer, "Arc 2: B-C, D-E")
    look("pendulum", explorer, analyst)
    set_arc(explorer, 3)
    assert "arc 3" not in analyst.words()
    analyst.choose("Swing right")
    for player in (analyst, explorer):
        player.see("Clang!")
    for arc, way, spoke in SWINGS:
        set_arc(explorer, arc)
        if arc == 4:
            interruption(explorer, analyst)
        analyst.choose(f"Swing {way}")
        if spoke != SWINGS[-1][2]:
            for player in (analyst, explorer):
                player.see(f"ball is at {spoke}.")


def oil_the_works(explorer, analyst):
    analyst.choose("The owl's ledge")
    analyst.see("holding the ladder")
    explorer.choose("The owl's ledge")
    analyst.choose("The keeper's shelf")
    explorer.see("Two things in your pockets")
    explorer.combine("Owl's feather", "Oil can")
    analyst.see("The feather will reach")


def gear_alignment(explorer, analyst, pace):
    oil_the_works(explorer, analyst)
    begin(explorer, analyst, "The clockwork", "Gear Alignment")
    see_alone(analyst, explorer, "Iron drags Brass.")
    look("gears", explorer, analyst)
    analyst.choose("Drop the pin")
    for player in (analyst, explorer):
        player.see("The pin springs back")
    for gear, mark in MARKS.items():
        analyst.see_thing(f"{gear}: the mark is at {mark} o'clock")
    assert "the mark is at" not in explorer.words()
    for gear, mark in MARKS.items():
        ruby = int(re.search(r"at (\d+) o'clock", explorer.label_of(gear))[1])
        hour = 12 - mark
        explorer.spin(gear, (hour - ruby + 6) % 12 - 6)
        explorer.see_thing(f"{gear}: Its ruby is at {hour} o'clock")
    analyst.choose("Drop the pin")


def hold_one_long_beat(explorer, pace):
    """The clock starts once the key is shown to be down, so a delay can only make it longer."""
    with explorer.holding_down("Tap, or hold"):
        time.sleep(EXTENDED_LONG_BEAT_SECONDS)
    if pace is Pace.EXTENDED:
        explorer.choose("End the letter")


def build_letter(explorer, analyst, letter, pace):
    for beat in MORSE[letter]:
        explorer.choose("• Short" if beat == "." else "– Long")
    if pace is Pace.EXTENDED:
        explorer.choose("End the letter")
    else:
        analyst.see_thing(f"Beats heard: {len(MORSE[letter])}")
        analyst.choose("Send the letter")


def bell_codes(explorer, analyst, pace):
    message = "LOVE ETERNAL"
    begin(explorer, analyst, "The telegraph", "Bell Codes")
    explorer.see("Line closed")
    see_alone(analyst, explorer, message, "Q – – • –")
    analyst.choose("Open the line")
    explorer.see("Tap, or hold")
    look("telegraph", explorer, analyst)
    hold_one_long_beat(explorer, pace)
    explorer.see("That was T")
    for index, letter in enumerate(message):
        if letter == " ":
            continue
        if pace is Pace.REAL_TIME and index < len("LOVE ETER"):
            lengths_ms = [BEATS_MS[beat] for beat in MORSE[letter]]
            explorer.hold_for("Tap, or hold", lengths_ms, BETWEEN_BEATS_MS)
        elif letter == "T":
            hold_one_long_beat(explorer, pace)
        else:
            build_letter(explorer, analyst, letter, pace)
        if index + 1 < len(message):
            explorer.see_thing(f"Sent so far: {message[:index + 1]}")


def clock_face(explorer, analyst, pace):
    begin(explorer, analyst, "The great dial", "The Clock Face")
    see_alone(explorer, analyst, "hand has passed 3", "Take all the time")
    see_alone(analyst, explorer, "hand has passed 8", "add to it all of yours")
    look("clock face", explorer, analyst)
    explorer.enter("Or write your watch's time", "12:00")
    explorer.see_thing("Hour: 12")
    analyst.see("has begun setting a watch")
    analyst.step("Hour", 6)
    analyst.see_thing("Hour: 12")
    analyst.step("Minutes", -2)
    analyst.see_thing("Minutes: :00")
    analyst.choose("Strike the hour")


def tap_in_rhythm(player, speed, count=5):
    """The key must then turn within a tenth of the speed."""
    tap = player.poise("Tap")
    start = time.monotonic()
    for beat in range(count):
        time.sleep(max(start + beat * 60 / speed - time.monotonic(), 0))
        tap()
    reading = int(re.search(r"(\d+) a minute", player.label_of("Your speed"))[1])
    assert abs(reading - speed) <= speed / 10


def set_key(player, way, speed, is_tapped):
    if way == "Anticlockwise":
        player.step("Direction", 1)
    player.see_thing(f"Direction: {way}")
    if is_tapped:
        tap_in_rhythm(player, speed)
    else:
        player.choose("Tap")
        player.see("20 a minute")
        player.set_slider("Your speed", speed // 5, 0, 26)
        player.see(f"{speed} a minute")


def windup_key(explorer, analyst, pace):
    explorer.see("it takes two keys")
    analyst.choose("The cot and the basket")
    explorer.see("You have a key each")
    begin(explorer, analyst, "The winding drum", "The Windup Key")
    sees_way, sees_speed = explorer, analyst
    for number, (way, speed) in enumerate(SPRINGS, start=1):
        for player in (explorer, analyst):
            player.see(f"Spring {number} of 3")
        sees_way.see_thing(f"The spring winds {way.lower()}")
        sees_speed.see_thing(f"The spring's speed: The metronome beats {speed} times")
        see_alone(sees_way, sees_speed, "which way it winds")
        assert f"beats {speed} times" not in sees_way.words()
        assert f" {way.lower()}" not in sees_speed.words()
        look(f"spring {number}", explorer, analyst)
        for player in (explorer, analyst):
            set_key(player, way, speed, is_tapped=pace is Pace.REAL_TIME and number == 1)
        analyst.choose("Wind the spring")
        sees_way, sees_speed = sees_speed, sees_way


def midnight_chime(explorer, analyst, pace):
    begin(explorer, analyst, "The bells", "The Midnight Chime")
    look("bells", explorer, analyst)
    analyst.choose("Play the chime")
    if pace is Pace.REAL_TIME:
        analyst.see_thing("Note 3: Wren")
        assert "Note 3: Wren" not in explorer.words()
    explorer.see("Note 1 is next, and yours")
    explorer.see_thing("Note 3: Yours to ring")
    explorer.choose("Swift")
    explorer.see("Swift jars")
    for index, bell in enumerate(CHIME):
        ringer = (explorer, analyst)[index % 2]
        ringer.see(f"Note {index + 1} is next, and yours")
        ringer.choose(bell)


LATER_PUZZLES = [gear_alignment, bell_codes, clock_face, windup_key, midnight_chime]


def play(first, second, pace, interruption=lambda explorer, analyst: None):
    """The interruption comes in the middle of the pendulum."""
    for player in (first, second):
        player.see("A clock begins with its beat")
        player.look("tower")
    second.choose("The carved beam")
    second.see("Forty notches")
    pendulum(first, second, interruption)
    go_on(first, second, screen="pendulum, solved")
    play_by_turns(LATER_PUZZLES, second, first, pace)
    watch_moment("The Fortieth Night", "a minute after midnight", first, second)
