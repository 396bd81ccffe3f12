-- A game's progress, for its host. game.h explains its fields.
local ffi = require("ffi")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local setup = require("escapetogether.setup")

local status = {}

---Each of its lists has seat 0's, and then seat 1's.
---@class escape.Status
---@field mode escape.Mode
---@field phase "lobby"|"exploring"|"puzzle"|"solved"|"moment"|"ended"|"unknown"
---@field scene integer
---@field time_ms integer
---@field played_ms integer
---@field paused boolean
---@field explorer escape.Seat
---@field solved_count integer
---@field puzzle_count integer
---@field hints_used integer
---@field attempts integer
---@field reveals integer
---@field stage integer
---@field extended_timing boolean
---@field present boolean[]
---@field ready boolean[] that seat has asked to go on, and waits for the other
---@field names string[]
---@field puzzle? escape.Puzzle
---@field room_title string

---@param game any
---@return any
function status.struct(game)
    local struct = library.sized("escape_status")
    library.must(library.C.escape_game_status(game, struct))
    return struct
end

---@param game any
---@return escape.Status
function status.of(game)
    local struct = library.hold("status", status.struct(game))
    return {
        mode = names.mode:name(struct.mode),
        phase = names.phase:name(struct.phase),
        scene = struct.scene,
        time_ms = library.number(struct.time_ms),
        played_ms = library.number(struct.played_ms),
        paused = struct.paused ~= 0,
        explorer = struct.explorer,
        solved_count = struct.solved_count,
        puzzle_count = struct.puzzle_count,
        hints_used = struct.hints_used,
        attempts = struct.attempts,
        reveals = struct.reveals,
        stage = struct.stage,
        extended_timing = struct.extended_timing ~= 0,
        present = { struct.present[0] ~= 0, struct.present[1] ~= 0 },
        ready = { struct.ready[0] ~= 0, struct.ready[1] ~= 0 },
        names = { ffi.string(struct.names[0]), ffi.string(struct.names[1]) },
        puzzle = struct.puzzle ~= nil and setup.describe(struct.puzzle) or nil,
        room_title = struct.room_title ~= nil and ffi.string(struct.room_title) or "",
    }
end

return status
