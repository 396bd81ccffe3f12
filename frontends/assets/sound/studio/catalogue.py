"""Every sound, its level, and the events that play it."""

from pathlib import Path
from typing import Callable, NamedTuple

from . import ambience, chimes, foley
from .audio import Audio, Random
from .music import perform
from .score import read_score

FOLDER = Path(__file__).parents[1]

Maker = Callable[[Random], Audio]


class Loop(NamedTuple):
    make: Maker
    channel: str
    level: float  # integrated LUFS
    caption: str


class Effect(NamedTuple):
    make: Maker
    level: float  # LUFS, over the loudest 400 ms
    also: tuple[str, ...] = ()  # the other events that share its file
    caption: str = ""  # the library's events bring their own


def scored(name: str) -> Maker:
    return lambda random: perform(read_score(FOLDER / "scores" / f"{name}.txt"), random)


LOOPS = {
    "waltz_of_memories": Loop(scored("waltz_of_memories"), "music", -24,
                              "A slow waltz on a piano."),
    "grandmothers_attic": Loop(scored("grandmothers_attic"), "music", -29,
                               "A quiet piano and a music box half remember the waltz."),
    "together_we_found_it": Loop(scored("together_we_found_it"), "music", -23,
                                 "The waltz swells, with strings and a harp."),
    "attic": Loop(ambience.attic, "ambience", -38,
                  "Wind, birds and chimes outside. A beam creaks, and a clock ticks."),
    "evening": Loop(ambience.evening, "ambience", -37, "A soft breeze, and crickets."),
}

EFFECTS = {
    # The front end's own.
    "highlight": Effect(chimes.highlight, -41, caption="A faint chime."),
    "press": Effect(foley.press, -40, caption="A soft tick."),
    "pick_up": Effect(foley.pick_up, -36, caption="A soft rustle."),
    "ping": Effect(chimes.ping, -29, caption="A soft ping."),
    "message": Effect(chimes.message, -29, caption="Two gentle notes."),
    "notice": Effect(chimes.notice, -31, caption="A harp is plucked."),
    "music_box_notes": Effect(chimes.music_box_notes, -28,
                              caption="The music box plays three notes of the waltz."),
    # Heard at every move.
    "dial_tick": Effect(foley.dial_tick, -38),
    "flame": Effect(foley.flame, -37),
    "gear_click": Effect(foley.gear_click, -37),
    "keepsake": Effect(foley.keepsake, -35),
    "lamp": Effect(foley.lamp, -38),
    "look": Effect(foley.floorboard, -35),
    "paper_slide": Effect(foley.paper_slide, -35),
    # Attempts, and their verdicts.
    "clasp": Effect(foley.clasp, -32),
    "latch": Effect(foley.latch, -30),
    "whirr": Effect(foley.whirr, -31),
    "pen": Effect(foley.pen, -33),
    "wrong": Effect(foley.wrong, -28),
    "ink": Effect(chimes.ink, -26),
    "piece_locked": Effect(chimes.piece_locked, -25),
    "puzzle_solved": Effect(chimes.puzzle_solved, -20),
    "room_complete": Effect(chimes.room_complete, -19),
    # Exploring, and help.
    "discovery": Effect(chimes.discovery, -26),
    "item_found": Effect(chimes.item_found, -25),
    "item_used": Effect(foley.item_used, -29),
    "items_combined": Effect(chimes.items_combined, -25),
    "hint_granted": Effect(chimes.hint, -29, ("assist", "answer_offered")),
    "answer_shown": Effect(chimes.answer, -29),
    # The partner.
    "marker": Effect(chimes.marker, -30),
    "photo_taken": Effect(foley.shutter, -33),
    "partner_ready": Effect(chimes.ready, -29),
    "roles_swapped": Effect(chimes.swapped, -28),
    "player_joined": Effect(chimes.arrived, -27, ("player_reconnected",)),
    "player_left": Effect(chimes.departed, -29),
    "paused": Effect(chimes.paused, -30),
    "resumed": Effect(chimes.resumed, -30),
    "visitor_admitted": Effect(foley.door_opens, -31),
    "visitor_refused": Effect(foley.door_stays_shut, -32),
    "save_and_leave": Effect(chimes.farewell, -28),
}
