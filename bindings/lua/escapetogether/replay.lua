-- Playing a recording back.
local ffi = require("ffi")
local Game = require("escapetogether.game")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

local END_RECORD = ("E"):byte() -- see docs/reference/formats.md

---@class escape.Replay
---@field game escape.Game as far as it has been played
---@field package _memory string
---@field package _offset any
---@field package _has_ended boolean
local Replay = { __name = "Replay" }
Replay.__index = Replay

---@param bytes string
---@return escape.Replay
function Replay.open(bytes)
    local memory = library.memory(C.escape_load_size(check.bytes(bytes, "replay"), #bytes))
    local offset, made = library.new("size_t[1]"), library.new("escape_game *[1]")
    must(C.escape_replay_open(bytes, #bytes, offset, memory, ffi.sizeof(memory), made))
    local game = setmetatable({ _memory = memory }, Game)
    local replay = { game = game, _memory = bytes, _offset = offset, _has_ended = false }
    return setmetatable(replay, Replay)
end

---Plays one action, and gives true; or reaches the end, checks the hash, and gives false.
---@return boolean
function Replay:step()
    local bytes = check.object(self, Replay)
    if not self._has_ended then
        local is_end = bytes:byte(library.number(self._offset[0]) + 1) == END_RECORD
        must(C.escape_replay_step(check.object(self.game, Game), bytes, #bytes, self._offset))
        self._has_ended = is_end
    end
    if self._has_ended and self._offset[0] < #bytes then
        library.raise(numbers.DAMAGED)
    end
    return not self._has_ended
end

---Plays all that is left.
---@return escape.Game
function Replay:finish()
    repeat until not Replay.step(self)
    return self.game
end

return Replay
