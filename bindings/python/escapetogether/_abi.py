"""The constants, structs and functions of libescape, as include/escape/ declares them.

A constant here is the header's without its ESCAPE_, and the struct NookProgress is its
escape_nook_progress. A test compares each with the headers.
"""

from ctypes import (POINTER, Structure, c_char, c_char_p, c_int16, c_int32, c_int64, c_size_t,
                    c_uint8, c_uint16, c_uint32, c_uint64, c_void_p, sizeof)
from typing import Any

VERSION_MAJOR = 1
NEVER = 2**63 - 1
SEAT_COUNT = 2
HOST = 2
FINE = 256
LIFE_SIZE = 1 << 16
MOUSE = 0
KEY_TAB = 128
KEY_SHIFT = 256
EASIEST_TIER, USUAL_TIER, HARDEST_TIER = 1, 3, 5
ID_SIZE = 32
CAPTION_SIZE = 320
NAME_BYTES = 64
TEXT_BYTES = 500
PHRASE_BYTES = 64
MEMORY_BYTES = 200
PROFILE_KEY_SIZE = 64
PROFILE_PICTURES = 5
PROFILE_EVENINGS = 20
NOOK_CODE_SIZE = 48
OUTLINE_POINTS = 109
TIER_COUNT = 3
HINT_LEVELS = 2
TOKENS_HELD = 4
CHAT_FLAG_COUNT = 4

OK, NEEDS_MEMORY, NO_EVENT, NO_SUCH_NODE, NOT_NOW, TRUNCATED, NO_TRIAL = 0, 2, 4, 11, 12, 31, 41
VALUE_NONE, VALUE_INTEGER, VALUE_POINT, VALUE_NODE, VALUE_TEXT, VALUE_STROKE, VALUE_INPUT = range(7)
POINTER_CURSOR, POINTER_PING = range(2)
(NAMES_REGION, NAMES_ROLE, NAMES_VERB, NAMES_STATE, NAMES_TONE, NAMES_CURVE, NAMES_REPEAT,
 NAMES_EFFECT, NAMES_TIER, NAMES_TOKEN, NAMES_MOOD, NAMES_COACH, NAMES_DECISION) = range(13)

# The enumerations for which the library has no names: "story" stands for ESCAPE_MODE_STORY.
MODE = ("story", "remix", "trials", "nook")
ASSISTS = ("when_stuck", "early", "never")
PHASE = ("lobby", "exploring", "puzzle", "solved", "moment", "ended")
ROLE = ("explorer", "analyst")
INPUT = ("size", "down", "move", "up", "cancel", "second", "wheel", "motion", "key")
KEY = ("tab", "enter", "escape", "left", "right", "up", "down")  # from KEY_TAB
MARK = ("piece", "outline", "picture", "box", "disc", "glow", "line", "star", "text")
CURSOR = ("plain", "open_hand", "closed_hand")
PIECE = ("tray", "hovering", "dragging", "floating", "snapping", "placed", "returning", "locked")
OUTCOME = ("failure", "success", "abandoned")
STYLE = ("grey", "black_edges")  # by bit number
CHAT = ("harsh", "warm", "playful", "competitive")  # by bit number


def _each(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Sized(Structure):
    """A struct that tells the library which version it is of."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(size=sizeof(self), **fields)


# ---- view.h ----------------------------------------------------------------------------------

class Point(Structure):
    _fields_ = _each(c_int16, "x y")


class Pose(Structure):
    _fields_ = _each(c_int32, "x y rotation value")


class Motion(Structure):
    _fields_ = [("start_ms", c_int64), ("duration_ms", c_int32),
                *_each(c_uint16, "curve repeat"), ("to", Pose)]


class Node(Structure):
    _fields_ = [*_each(c_char_p, "id parent label text art glyph media"),
                ("points", POINTER(Point)), ("point_count", c_uint32),
                *_each(c_uint8, "region role tone"), ("key", c_char),
                *_each(c_uint32, "verbs states"),
                *_each(c_int32, "value minimum maximum x y width height rotation"),
                ("motion", Motion)]


class View(Structure):
    _fields_ = [("time_ms", c_int64), *_each(c_uint32, "scene seat node_count node_size"),
                ("nodes", c_void_p)]


class Event(Sized):
    _fields_ = [*_each(c_uint32, "size effects tone"), ("name", c_char * ID_SIZE),
                ("caption", c_char * CAPTION_SIZE),
                *_each(c_int16, "semitones pan extra_volume extra_force")]


class Phrase(Structure):
    _fields_ = _each(c_char_p, "english translated")


class Language(Structure):
    _fields_ = [("phrases", POINTER(Phrase)), ("phrase_count", c_uint32)]


# ---- game.h ----------------------------------------------------------------------------------

class PuzzleInfo(Sized):
    _fields_ = [*_each(c_uint32, "size private_roles"), ("baseline_ms", c_int64),
                *_each(c_char_p, "id title room_title"), ("room", c_uint32)]


class Setup(Sized):
    _fields_ = [*_each(c_uint32, "size mode assists first_explorer lobby extended_timing room"),
                ("tier", c_uint32), ("shared_seed", c_uint64), ("role_seeds", c_uint64 * 2),
                ("puzzle", c_void_p), ("names", c_char_p * SEAT_COUNT), ("profile", c_void_p)]


class Value(Structure):
    _fields_ = [("kind", c_uint32), ("integer", c_int32), ("point", Point),
                ("point_count", c_uint32), ("points", POINTER(Point)), ("text", c_char_p)]


class Action(Sized):
    _fields_ = [*_each(c_uint32, "size seat scene verb"), ("node", c_char_p), ("value", Value),
                *_each(c_int32, "held_ms gap_ms lag_ms")]


class ViewRequest(Sized):
    _fields_ = [*_each(c_uint32, "size seat"), *_each(c_void_p, "talk language")]


class Status(Sized):
    _fields_ = [*_each(c_uint32, "size mode phase scene"), *_each(c_int64, "time_ms played_ms"),
                *_each(c_uint32, "paused explorer solved_count puzzle_count hints_used attempts "
                                 "reveals stage extended_timing"),
                *_each(c_uint32 * SEAT_COUNT, "present ready"), ("puzzle", c_void_p),
                ("room_title", c_char_p), ("names", c_char * (NAME_BYTES + 1) * SEAT_COUNT)]


# ---- table.h and nook.h ----------------------------------------------------------------------

class Mark(Structure):
    _fields_ = [*_each(c_int32, "shape number"), ("colour", c_uint32),
                *_each(c_int32, "x y width height angle scale stroke detail"), ("text", c_char_p)]


class Frame(Structure):
    _fields_ = [("next_ms", c_int64),
                *_each(c_uint32, "still_version still_count mark_count mark_size cut_version style "
                                 "piece_count"),
                *_each(c_int32, "board_width board_height resting_scale"),
                *_each(c_uint32, "needs_colours cursor"),
                *_each(c_int32, "hum_volume hum_cents hum_pan slide_volume"),
                ("picture", c_char_p), ("marks", c_void_p)]


class FrameRequest(Sized):
    _fields_ = [*_each(c_uint32, "size still_version"), ("time_ms", c_int64),
                ("language", c_void_p)]


class FinePoint(Structure):
    _fields_ = _each(c_int32, "x y")


class Outline(Sized):
    _fields_ = [*_each(c_uint32, "size point_count"), ("centre", FinePoint),
                ("points", FinePoint * OUTLINE_POINTS)]


class NookProgress(Sized):
    _fields_ = [*_each(c_uint32, "size stamp piece_count placed_count score streak miss_count "
                                 "stars experience level acorns achievements"), ("zoom", c_int32)]


class Piece(Sized):
    _fields_ = [*_each(c_uint32, "size state group is_chosen miss_count"),
                *_each(c_int32, "x y angle home_x home_y")]


# ---- trials.h --------------------------------------------------------------------------------

class LadderKind(Sized):
    _fields_ = [("size", c_uint32), ("tokens", c_uint32 * TIER_COUNT),
                ("idle_tokens", c_uint32 * (HINT_LEVELS + 1) * TIER_COUNT), ("id", c_char_p)]


class LadderSetup(Sized):
    _fields_ = [*_each(c_uint32, "size kind_count"), ("kinds", POINTER(LadderKind)),
                ("seed", c_uint64)]


class TrialTerms(Sized):
    _fields_ = _each(c_uint32, "size tier hint_level token")


class TrialResult(Sized):
    _fields_ = [*_each(c_uint32, "size success"), ("puzzle_type", c_char * ID_SIZE),
                *_each(c_uint32, "growth_reward fragment token hint_used tier next_tier "
                                 "monotony_percent bonus penalty")]


class LadderProgress(Sized):
    _fields_ = [*_each(c_uint32, "size growth fragments trial_count"),
                ("tokens", c_uint32 * TOKENS_HELD),
                *_each(c_uint32, "waiting_token next_token kind_count is_under_way kind"),
                ("terms", TrialTerms)]


class KindStanding(Sized):
    _fields_ = [("size", c_uint32), ("id", c_char * ID_SIZE),
                *_each(c_uint32, "tier hint_level success_count failure_count successes_to_rise "
                                 "failures_to_fall monotony_percent growth_reward useful_tokens"),
                ("reflection", c_int32)]


# ---- profile.h and master.h ------------------------------------------------------------------

class Picture(Structure):
    _fields_ = [("name", c_char * ID_SIZE), ("caption", c_char * (PHRASE_BYTES + 1))]


class Couple(Structure):
    _fields_ = [("evening", c_int64), ("names", c_char * (NAME_BYTES + 1) * SEAT_COUNT),
                *_each(c_char * (PHRASE_BYTES + 1), "date place word"),
                *_each(c_char * (MEMORY_BYTES + 1), "memory joke"), ("song", c_char * ID_SIZE),
                ("pictures", Picture * PROFILE_PICTURES),
                *_each(c_uint8, "milestone collaboration challenge assists has_coach uses_model"),
                ("approaches", c_uint8 * SEAT_COUNT),
                *_each(c_uint8, "stress_tolerance pattern balance tier")]


class Evening(Structure):
    _fields_ = [*_each(c_int64, "date rooms_completed played_seconds hints_used"),
                ("tier", c_uint8)]


class Profile(Sized):
    _fields_ = [("size", c_uint32), ("couple", Couple), ("evenings", Evening * PROFILE_EVENINGS)]


class ProfileEntry(Sized):
    _fields_ = [*_each(c_uint32, "size is_bare is_empty"), ("key", c_char * PROFILE_KEY_SIZE),
                ("text", c_char * (MEMORY_BYTES + 1))]


class MasterReport(Sized):
    _fields_ = [*_each(c_uint32, "size mood frustration attempts rapid_failures hint_tier"),
                *_each(c_int64, "elapsed_ms baseline_ms idle_ms"),
                *_each(c_uint32, "balance message_count"),
                ("flag_counts", c_uint32 * CHAT_FLAG_COUNT),
                *_each(c_uint32, "free_hints rooms_completed tier next_tier is_eased is_unhurried "
                                 "patience_percent can_ease allowed_hint due_coaching "
                                 "decision_count decision was_advised"),
                *_each(c_char * CAPTION_SIZE, "hint coaching"), ("couple", Couple)]


# ---- Functions -------------------------------------------------------------------------------

_RESULT = c_int32
_AT = c_void_p  # any pointer but a text
_MEMORY = [_AT, c_size_t, _AT]  # a block, its size, and where to say what was made in it
_BUFFER = [_AT, c_size_t, _AT]  # a buffer, its capacity, and where to put the length

# Each function's result, and then its arguments.
FUNCTIONS: dict[str, list[Any]] = {
    "version": [c_uint32],
    "version_text": [c_char_p],
    "result_name": [c_char_p, _RESULT],
    "result_message": [c_char_p, _RESULT],
    "name": [c_char_p, c_uint32, c_uint32],
    "node_pose": [_RESULT, _AT, c_int64, _AT],

    "puzzle_at": [_AT, c_uint32],
    "puzzle_find": [_AT, c_char_p],
    "puzzle_describe": [_RESULT, _AT, _AT],
    "setup_begin": [_RESULT, _AT, c_uint32, c_uint64],
    "game_size": [c_size_t, _AT],
    "game_create": [_RESULT, _AT, *_MEMORY],
    "game_advance": [_RESULT, _AT, c_int64],
    "game_deadline": [c_int64, _AT],
    "game_apply": [_RESULT, _AT, _AT],
    "view_size": [c_size_t, _AT],
    "game_view": [_RESULT, _AT, _AT, *_MEMORY],
    "game_next_event": [_RESULT, _AT, c_uint32, _AT, _AT],
    "game_status": [_RESULT, _AT, _AT],

    "game_save": [_RESULT, _AT, *_BUFFER],
    "load_size": [c_size_t, _AT, c_size_t],
    "game_load": [_RESULT, _AT, c_size_t, *_MEMORY],
    "game_hash": [c_uint64, _AT],
    "replay_start": [_RESULT, _AT, *_BUFFER],
    "replay_record": [_RESULT, c_int64, _AT, *_BUFFER],
    "replay_end": [_RESULT, _AT, *_BUFFER],
    "replay_open": [_RESULT, _AT, c_size_t, _AT, *_MEMORY],
    "replay_step": [_RESULT, _AT, _AT, c_size_t, _AT],

    "talk_size": [c_size_t],
    "talk_create": [_RESULT, *_MEMORY],
    "talk_say": [_RESULT, _AT, c_uint32, c_char_p],
    "talk_point": [_RESULT, _AT, c_uint32, c_uint32, Point, c_int64],
    "talk_deadline": [c_int64, _AT, c_int64],
    "clean_text": [_RESULT, c_char_p, _AT, c_size_t],

    "frame_size": [c_size_t],
    "table_frame": [_RESULT, _AT, _AT, *_MEMORY],
    "table_outline": [_RESULT, _AT, c_uint32, _AT],
    "nook_code": [_RESULT, c_uint32, c_uint32, c_uint64, _AT],
    "nook_status": [_RESULT, _AT, _AT],
    "nook_piece": [_RESULT, _AT, c_uint32, _AT],

    "ladder_size": [c_size_t],
    "ladder_create": [_RESULT, _AT, *_MEMORY],
    "ladder_save": [_RESULT, _AT, *_BUFFER],
    "ladder_load": [_RESULT, _AT, _AT, c_size_t, *_MEMORY],
    "ladder_begin": [_RESULT, _AT, c_uint32, c_uint32, c_uint32, _AT],
    "ladder_report": [_RESULT, _AT, c_uint32, c_int32, _AT],
    "ladder_reflect": [_RESULT, _AT, c_uint32],
    "ladder_discard": [_RESULT, _AT, c_uint32],
    "ladder_status": [_RESULT, _AT, _AT],
    "ladder_standing": [_RESULT, _AT, c_uint32, _AT],
    "trials_ladder": [_AT, _AT],
    "trials_result": [_RESULT, _AT, _AT],

    "profile_begin": [_RESULT, _AT],
    "profile_set": [_RESULT, _AT, c_char_p, c_char_p],
    "profile_get": [_RESULT, _AT, c_uint32, _AT],
    "profile_learn": [_RESULT, _AT, _AT],
    "profile_tier": [c_uint32, _AT],
    "chat_flags": [c_uint32, c_char_p],
    "master_status": [_RESULT, _AT, _AT],
    "master_vocabulary": [c_char_p],
}
