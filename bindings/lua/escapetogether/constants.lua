-- The headers' numbers, each under its C name without ESCAPE_. A test holds them to the headers.
local constants = {}

constants.numbers = {
    VERSION_MAJOR = 1,
    VERSION_MINOR = 0,
    OK = 0,
    BAD_ARGUMENT = 1,
    NEEDS_MEMORY = 2,
    NO_EVENT = 4,
    NO_SUCH_NODE = 11,
    DAMAGED = 32,
    UNKNOWN_PUZZLE = 36,
    NO_TRIAL = 41,
    HOST = 2,
    STAGE_SIZE = 1000,
    STROKE_POINTS = 256,
    TEXT_BYTES = 500,
    SAVE_BYTES = 32768,
    FINE = 256,
    LIFE_SIZE = 65536,
    KEY_TAB = 128,
    KEY_ENTER = 129,
    KEY_ESCAPE = 130,
    KEY_LEFT = 131,
    KEY_RIGHT = 132,
    KEY_UP = 133,
    KEY_DOWN = 134,
    KEY_SHIFT = 256,
    NOOK_SWATCH = 32,
    NOOK_CODE_SIZE = 48,
    HINT_LEVELS = 2,
    TOKENS_HELD = 4,
    PROFILE_EVENINGS = 20,
}

-- Enumerations that count from 0, by their prefix: "story" is ESCAPE_MODE_STORY.
---@type table<string, string[]>
constants.enumerations = {
    MODE = { "story", "remix", "trials", "nook" },
    ASSISTS = { "when_stuck", "early", "never" },
    VALUE = { "none", "integer", "point", "node", "text", "stroke", "input" },
    PHASE = { "lobby", "exploring", "puzzle", "solved", "moment", "ended" },
    POINTER = { "cursor", "ping" },
    INPUT = { "size", "down", "move", "up", "cancel", "second", "wheel", "motion", "key" },
    MARK = { "piece", "outline", "picture", "box", "disc", "glow", "line", "star", "text" },
    CURSOR = { "plain", "open_hand", "closed_hand" },
    PIECE = {
        "tray", "hovering", "dragging", "floating", "snapping", "placed", "returning", "locked",
    },
    OUTCOME = { "failure", "success", "abandoned" },
    -- Those that the library names itself.
    NAMES = {
        "region", "role", "verb", "state", "tone", "curve", "repeat", "effect", "tier", "token",
        "mood", "coach", "decision",
    },
}

-- Sets of bits, from the lowest.
---@type table<string, string[]>
constants.bits = {
    STYLE = { "grey", "black_edges" },
    CHAT = { "harsh", "warm", "playful", "competitive" },
}

return constants
