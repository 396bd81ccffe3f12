-- The Story's puzzles, and the terms on which a game begins.
local bit = require("bit")
local ffi = require("ffi")
local Profile = require("escapetogether.profile")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

local setup = {}

---@alias escape.Mode "story"|"remix"|"trials"|"nook"
---@alias escape.Seat integer 0 or 1, as in the ids of nodes

---@class escape.Puzzle
---@field id string
---@field title string
---@field room integer counting from 1
---@field room_title string
---@field baseline_ms integer how long a pair is expected to take
---@field private_roles { explorer: boolean, analyst: boolean } who is dealt facts of their own

---@param puzzle any
---@return escape.Puzzle
function setup.describe(puzzle)
    local info = library.sized("escape_puzzle_info")
    must(C.escape_puzzle_describe(puzzle, info))
    return {
        id = ffi.string(info.id),
        title = ffi.string(info.title),
        room = info.room,
        room_title = ffi.string(info.room_title),
        baseline_ms = library.number(info.baseline_ms),
        private_roles = {
            explorer = bit.band(info.private_roles, 1) ~= 0,
            analyst = bit.band(info.private_roles, 2) ~= 0,
        },
    }
end

---The Story's puzzles, in order.
---@return escape.Puzzle[]
function setup.puzzles()
    local puzzles = {}
    while C.escape_puzzle_at(#puzzles) ~= nil do
        puzzles[#puzzles + 1] = setup.describe(C.escape_puzzle_at(#puzzles))
    end
    return puzzles
end

---@class escape.Setup
---@field mode? escape.Mode "story", unless it is given
---@field seed? escape.Seed Story has none
---@field shared_seed? escape.Seed in place of the one that `seed` deals
---@field role_seeds? escape.Seed[] likewise: the Explorer's, and the Analyst's
---@field names? string[] seat 0's, and seat 1's
---@field assists? "when_stuck"|"early"|"never"
---@field first_explorer? escape.Seat
---@field lobby? boolean wait for the host's "name.SEAT" and "presence.SEAT"
---@field extended_timing? boolean
---@field room? integer play only this one, counting from 1
---@field puzzle? string play only the one with this id
---@field tier? integer from 1 to 5
---@field profile? escape.Profile gives the game a game master

---Each puts one term into an escape_setup.
---@type table<string, fun(struct: any, value: any, key: string)>
local TERMS = {}

---@param convert fun(value: any, what: string): any
---@return fun(struct: any, value: any, key: string)
local function field(convert)
    return function(struct, value, key) struct[key] = convert(value, key) end
end

TERMS.shared_seed = field(check.seed)
TERMS.assists = field(function(value, key) return names.assists:number(value, key) end)
TERMS.first_explorer = field(check.seat)
TERMS.lobby = field(check.flag)
TERMS.extended_timing = field(check.flag)
TERMS.room = field(check.uint32)
TERMS.tier = field(check.uint32)
TERMS.profile = field(function(value) return check.object(value, Profile) end)

function TERMS.role_seeds(struct, seeds, key)
    for index, seed in ipairs(check.list(seeds, key, 2)) do
        struct.role_seeds[index - 1] = check.seed(seed, key)
    end
end

function TERMS.names(struct, list, key)
    for index, name in ipairs(check.list(list, key, 2)) do
        struct.names[index - 1] = check.text(name, key)
    end
end

function TERMS.puzzle(struct, id, key)
    struct.puzzle = C.escape_puzzle_find(check.text(id, key))
    if struct.puzzle == nil then
        library.raise(numbers.UNKNOWN_PUZZLE, ("There is no puzzle %q."):format(id))
    end
end

local check_setup = check.record([[mode seed shared_seed role_seeds names assists first_explorer
    lobby extended_timing room puzzle tier profile]])

---@param terms escape.Setup
---@return any
function setup.struct(terms)
    library.hold("setup", check_setup(terms, "setup"))
    local struct = library.sized("escape_setup")
    must(C.escape_setup_begin(struct, names.mode:number(check.default(terms.mode, "story"), "mode"),
        check.seed(check.default(terms.seed, 0), "seed")))
    for key, value in pairs(terms) do
        if TERMS[key] then
            TERMS[key](struct, value, key)
        end
    end
    return struct
end

return setup
