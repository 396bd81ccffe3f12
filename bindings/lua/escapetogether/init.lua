-- EscapeTogether for LuaJIT and LÖVE: Story, Trials and Nook, through libescape.
local ffi = require("ffi")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C = library.C

local escape = {
    game = require("escapetogether.game").new,
    load = require("escapetogether.game").load,
    replay = require("escapetogether.replay").open,
    talk = require("escapetogether.talk").new,
    language = require("escapetogether.language").new,
    profile = require("escapetogether.profile").new,
    ladder = require("escapetogether.ladder").new,
    puzzles = require("escapetogether.setup").puzzles,
    pose = require("escapetogether.view").pose,
    nook_code = require("escapetogether.nook").code,

    ---Of the library that is running.
    version = ffi.string(C.escape_version_text()),

    HOST = numbers.HOST,
    STAGE_SIZE = numbers.STAGE_SIZE,
    STROKE_POINTS = numbers.STROKE_POINTS,
    TEXT_BYTES = numbers.TEXT_BYTES,
    NOOK_SWATCH = numbers.NOOK_SWATCH,

    ---The `number` of a table's "key" input, where that is not a character's. `shift` is added.
    KEYS = {
        tab = numbers.KEY_TAB,
        enter = numbers.KEY_ENTER,
        escape = numbers.KEY_ESCAPE,
        left = numbers.KEY_LEFT,
        right = numbers.KEY_RIGHT,
        up = numbers.KEY_UP,
        down = numbers.KEY_DOWN,
        shift = numbers.KEY_SHIFT,
    },
}

---Whether what pcall caught is an escape.Error.
---@param value any
---@return boolean
function escape.is_error(value)
    return getmetatable(value) == library.Error
end

---A player's text as the game would keep it.
---@param text string
---@param most_bytes? integer by default, escape.TEXT_BYTES
---@return string
function escape.clean_text(text, most_bytes)
    local most = check.uint32(check.default(most_bytes, numbers.TEXT_BYTES), "most_bytes")
    local capacity = math.min(most, #check.text(text, "text")) + 1
    local clean = library.new("char[?]", capacity)
    library.must(C.escape_clean_text(text, clean, capacity))
    return ffi.string(clean)
end

---All that the game master learns of a message: the value for the host's "chat.SEAT", and as a set.
---@param text string
---@return integer
---@return table<"harsh"|"warm"|"playful"|"competitive", true>
function escape.chat_flags(text)
    local flags = C.escape_chat_flags(check.text(text, "text"))
    return flags, names.chat:set(flags)
end

---The words that an adviser may use.
---@return string[]
function escape.master_vocabulary()
    local words = {}
    for word in ffi.string(C.escape_master_vocabulary()):gmatch("%S+") do
        words[#words + 1] = word
    end
    return words
end

return escape
