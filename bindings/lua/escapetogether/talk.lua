-- Chat, cursors and pings. They are no part of a game: give one to Game:view to have it shown.
local ffi = require("ffi")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

---@class escape.Talk
---@field package _memory any
local Talk = { __name = "Talk" }
Talk.__index = Talk

---@return escape.Talk
function Talk.new()
    local memory = library.memory(C.escape_talk_least_size())
    must(C.escape_talk_create(memory, ffi.sizeof(memory), library.new("escape_talk *[1]")))
    return setmetatable({ _memory = memory }, Talk)
end

---@param seat escape.Seat
---@param text string
function Talk:say(seat, text)
    check.seat(seat, "seat")
    local result = C.escape_talk_say(check.object(self, Talk), seat, check.text(text, "text"))
    if result == numbers.NEEDS_MEMORY then
        self._memory = library.copy(self._memory, C.escape_talk_size())
        must(C.escape_talk_resize(self._memory, ffi.sizeof(self._memory)))
        result = C.escape_talk_say(self._memory, seat, text)
    end
    must(result)
end

---@param seat escape.Seat
---@param pointer "cursor"|"ping"
---@param x integer on the stage
---@param y integer
---@param time_ms integer on the game's clock
function Talk:point(seat, pointer, x, y, time_ms)
    local place = library.new("escape_point", check.int16(x, "x"), check.int16(y, "y"))
    must(C.escape_talk_point(check.object(self, Talk), check.seat(seat, "seat"),
        names.pointer:number(pointer, "pointer"), place, check.time(time_ms, "time_ms")))
end

---When a pointer next fades from the view, or math.huge.
---@param time_ms integer
---@return integer
function Talk:deadline(time_ms)
    check.time(time_ms, "time_ms")
    return library.number(C.escape_talk_deadline(check.object(self, Talk), time_ms))
end

---@return escape.Talk
function Talk:clone()
    return setmetatable({ _memory = library.copy(check.object(self, Talk)) }, Talk)
end

function Talk:close()
    self._memory = nil
end

return Talk
