"""Every sound, its level, and the events that play it."""

from pathlib import Path
from typing import Callable, NamedTuple

from . import ambience, bells, chimes, clockwork, foley, games, garden, hearth, nook, pieces, trials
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
    "midnight_mechanisms": Loop(scored("midnight_mechanisms"), "music", -29,
                                "A cor anglais plays the waltz to a pendulum's beat."),
    "garden_at_dawn": Loop(scored("garden_at_dawn"), "music", -29,
                           "A guitar plays the waltz, among a harp's raindrops."),
    "parlour_games": Loop(scored("parlour_games"), "music", -29,
                          "A bassoon and a clarinet take turns at the waltz."),
    "window_seat": Loop(scored("window_seat"), "music", -30,
                        "An electric piano takes its time over the waltz."),
    "together_we_found_it": Loop(scored("together_we_found_it"), "music", -23,
                                 "The waltz swells, with strings and a harp."),
    "attic": Loop(ambience.attic, "ambience", -38,
                  "Wind, birds and chimes outside. A beam creaks, and a clock ticks."),
    "tower": Loop(ambience.tower, "ambience", -38,
                  "Clocks tick and echo, each at its own pace. Wind, and far bells."),
    "tower_still": Loop(ambience.tower_still, "ambience", -40,
                        "Wind in the louvres, and far bells. Nothing ticks."),
    "conservatory": Loop(ambience.conservatory, "ambience", -38,
                         "Rain taps on the glass. Water trickles, leaves stir, and birds sing."),
    "conservatory_clear": Loop(ambience.conservatory_clear, "ambience", -38,
                               "Birds sing, and water trickles. The last of the rain drips."),
    "parlour": Loop(hearth.parlour, "ambience", -38,
                    "A low fire crackles. A log settles, and a cat purrs."),
    "evening": Loop(ambience.evening, "ambience", -37, "A soft breeze, and crickets."),
    "nook": Loop(hearth.nook, "ambience", -39, "Soft rain on the window, and a small fire."),
    # At their loudest: front ends turn these down as the piece slows or leaves its place.
    "magnet_hum": Loop(nook.magnet_hum, "effects", -32, "A warm hum."),
    "piece_slide": Loop(pieces.piece_slide, "effects", -37, "Card slides over baize."),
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
    "story_complete": Effect(bells.story_complete, -20),
    # The Clock Tower, at every move.
    "look_stone": Effect(clockwork.stone_steps, -36),
    "ball_slides": Effect(clockwork.ball_slides, -37),
    "ratchet": Effect(clockwork.ratchet, -37),
    "beat_short": Effect(clockwork.beat_short, -37),
    "beat_long": Effect(clockwork.beat_long, -35),
    "beat_heard": Effect(clockwork.beat_heard, -36),
    "watch_set": Effect(clockwork.watch_set, -39),
    "key_turns": Effect(clockwork.key_turns, -37),
    # Its attempts, and their verdicts.
    "swing": Effect(clockwork.swing, -30),
    "ball_caught": Effect(clockwork.ball_caught, -29),
    "pin_drops": Effect(clockwork.pin_drops, -30),
    "line_opens": Effect(clockwork.line_opens, -32),
    "letter_sent": Effect(clockwork.letter_sent, -31),
    "clutch": Effect(clockwork.clutch, -31),
    "spring_wound": Effect(clockwork.spring_wound, -25),
    # Its bells. The six are a puzzle's clue, so they stand well above the music.
    **{f"bell_{bird}": Effect(bells.rung(bird), -23) for bird in bells.PEAL},
    "bell_muffled": Effect(bells.muffled, -30),
    "hour_strikes": Effect(bells.hour_strikes, -26),
    "far_peal": Effect(bells.far_peal, -29),
    "midnight": Effect(bells.midnight, -22),
    # The Conservatory, at every move.
    "look_gravel": Effect(garden.gravel_steps, -36),
    "sow": Effect(garden.sow, -35),
    "valve": Effect(garden.valve, -37),
    "prism_turns": Effect(garden.prism_turns, -38),
    "pot_chosen": Effect(garden.pot_chosen, -36),
    "tie": Effect(garden.tie, -36),
    "tap_opens": Effect(garden.tap_opens, -35),
    "tap_closes": Effect(garden.tap_closes, -35),
    # Its attempts, and their verdicts.
    "pour": Effect(garden.pour, -30),
    "sprout": Effect(garden.sprout, -25),
    "shutter": Effect(garden.roof_shutter, -30),
    "locket": Effect(garden.locket, -30),
    "pollen": Effect(garden.pollen, -31),
    "vine_grows": Effect(garden.vine_grows, -28),
    "flower_opens": Effect(garden.flower_opens, -26),
    "flower_closes": Effect(garden.flower_closes, -29),
    "glass_rings": Effect(garden.glass_rings, -28),
    "bee": Effect(garden.bee, -32),
    "rose_blooms": Effect(garden.rose_blooms, -21),
    "ring_taken": Effect(garden.ring_taken, -25),
    # The parlour, at every move.
    "token_chosen": Effect(trials.token_chosen, -36),
    "token_discarded": Effect(trials.token_discarded, -36),
    "charm_shown": Effect(games.charm_shown, -36),
    "charm_chosen": Effect(games.charm_chosen, -36),
    "charm_returned": Effect(games.charm_returned, -37),
    "card_laid": Effect(games.card_laid, -36),
    "bead_turns": Effect(games.bead_turns, -41),
    "card_flips": Effect(games.card_flips, -37),
    "tuner_moves": Effect(games.tuner_moves, -41),
    "insect_arrives": Effect(games.insect_arrives, -41),
    "insect_caught": Effect(games.insect_caught, -35),
    # Its games' cues, and their verdicts.
    "case_opens": Effect(trials.case_opens, -31),
    "reflection": Effect(trials.reflection, -29),
    "trial_begins": Effect(trials.trial_begins, -28),
    "ghost_passes": Effect(games.ghost_passes, -32),
    "bead_near": Effect(games.bead_near, -26),
    "bead_stops": Effect(games.bead_stops, -30),
    "tuner_locks": Effect(games.tuner_locks, -27),
    "time_runs_low": Effect(games.time_runs_low, -29),
    "insect_slips": Effect(games.insect_slips, -32),
    "trial_won": Effect(trials.trial_won, -25),
    "trial_lost": Effect(trials.trial_lost, -29),
    # Its rewards, of which three may sound at once.
    "token_gained": Effect(trials.token_gained, -30),
    "tier_rises": Effect(trials.tier_rises, -27),
    "tier_falls": Effect(trials.tier_falls, -31),
    "fragment_found": Effect(trials.fragment_found, -25),
    "keepsake_whole": Effect(trials.keepsake_whole, -20),
    # Nook, at every move.
    "scan_step": Effect(pieces.scan_step, -44),
    "tray_wakes": Effect(pieces.tray_wakes, -42),
    "piece_hover": Effect(nook.piece_hover, -42),
    "piece_chosen": Effect(nook.piece_chosen, -35),
    "piece_lifted": Effect(nook.piece_lifted, -36),
    "piece_dropped": Effect(pieces.piece_dropped, -37),
    "piece_turned": Effect(pieces.piece_turned, -38),
    "piece_thrown": Effect(pieces.piece_thrown, -36),
    "piece_returns": Effect(pieces.piece_returns, -37),
    "long_press": Effect(pieces.long_press, -36),
    "move_undone": Effect(nook.move_undone, -35),
    # Its snap, which is three sounds at once.
    "piece_snaps": Effect(pieces.piece_snaps, -31),
    "snap_note": Effect(nook.snap_note, -31),
    "snap_chord": Effect(nook.snap_chord, -33),
    # Its other answers, and its rewards.
    "nook_welcome": Effect(nook.nook_welcome, -28),
    "nook_notice": Effect(nook.nook_notice, -32),
    "tray_sorted": Effect(pieces.tray_sorted, -33),
    "tray_shuffled": Effect(pieces.tray_shuffled, -33),
    "near_miss": Effect(pieces.near_miss, -32),
    "section_complete": Effect(nook.section_complete, -26),
    "stars_earned": Effect(nook.stars_earned, -27),
    "achievement": Effect(nook.achievement, -25),
    "jigsaw_complete": Effect(nook.jigsaw_complete, -20),
    # Things that are touched while exploring.
    "dust_poof": Effect(foley.dust_poof, -35),
    "pages_turn": Effect(foley.pages_turn, -35),
    "heavy_clunk": Effect(foley.heavy_clunk, -35),
    "leaves_stir": Effect(garden.leaves_stir, -36),
    "water_plips": Effect(garden.water_plips, -36),
    # Exploring, and help.
    "together": Effect(chimes.together, -30),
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
