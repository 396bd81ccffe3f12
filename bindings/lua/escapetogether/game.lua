-- A game of any mode: move its clock, apply actions, and ask what each seat sees.
local bit = require("bit")
local ffi = require("ffi")
local action_struct = require("escapetogether.action")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local master = require("escapetogether.master")
local nook = require("escapetogether.nook")
local numbers = require("escapetogether.constants").numbers
local setup = require("escapetogether.setup")
local standings = require("escapetogether.standings")
local status = require("escapetogether.status")
local view = require("escapetogether.view")
local C, must, default = library.C, library.must, check.default

---@class escape.Game
---@field package _memory any
---@field package _full_size? integer while it may still ask for more memory
---@field package _records? string[] while it is being recorded
local Game = { __name = "Game" }
Game.__index = Game

-- ---- Beginning and ending ----

---@param terms? escape.Setup
---@return escape.Game
function Game.new(terms)
    local struct = setup.struct(default(terms, {}))
    local memory = library.memory(C.escape_game_least_size(struct))
    must(C.escape_game_create(struct, memory, ffi.sizeof(memory), library.new("escape_game *[1]")))
    local full_size = library.number(C.escape_game_size(struct))
    return setmetatable({ _memory = memory, _full_size = full_size }, Game)
end

---Opens a save, which need not be trusted. The clock goes on from Game:time.
---@param save string
---@return escape.Game
function Game.load(save)
    local memory = library.memory(C.escape_load_size(check.bytes(save, "save"), #save))
    local made = library.new("escape_game *[1]")
    must(C.escape_game_load(save, #save, memory, ffi.sizeof(memory), made))
    return setmetatable({ _memory = memory }, Game)
end

---An equal game that goes its own way. It is not being recorded.
---@return escape.Game
function Game:clone()
    local memory = library.copy(check.object(self, Game))
    return setmetatable({ _memory = memory, _full_size = self._full_size }, Game)
end

---Lets go of its memory early. A game that is never closed is collected as any table is.
function Game:close()
    self._memory, self._records = nil, nil
end

-- ---- Playing ----

---@return integer time_ms
function Game:time()
    return library.number(status.struct(check.object(self, Game)).time_ms)
end

---Moves the clock on to this time, doing all that falls due on the way.
---@param time_ms integer
function Game:advance(time_ms)
    must(C.escape_game_advance(check.object(self, Game), check.time(time_ms, "time_ms")))
end

---When the game next changes by itself, or math.huge.
---@return integer
function Game:deadline()
    return library.number(C.escape_game_deadline(check.object(self, Game)))
end

---Applies an action at the clock's present time. One that is refused raises, and changes nothing.
---@param action escape.Action
function Game:apply(action)
    local before = status.struct(check.object(self, Game))
    local struct = action_struct(action, before.scene)
    local result = C.escape_game_apply(self._memory, struct)
    if result == numbers.NEEDS_MEMORY and self._full_size then
        self._memory, self._full_size = library.copy(self._memory, self._full_size), nil
        must(C.escape_game_resize(self._memory, ffi.sizeof(self._memory)))
        result = C.escape_game_apply(self._memory, struct)
    end
    must(result)
    if self._records then
        table.insert(self._records, library.bytes(function(...)
            return C.escape_replay_record(before.time_ms, ...)
        end, struct))
    end
end

---One of the host's own actions, which game.h, master.h and nook.h list.
---@param node string such as "name.0"
---@param value string|integer|boolean
function Game:host(node, value)
    Game.apply(self, { seat = numbers.HOST, node = node, verb = "set", value = value })
end

-- ---- Looking ----

---@param seat escape.Seat
---@param options? escape.ViewOptions
---@return escape.View
function Game:view(seat, options)
    return view.of(check.object(self, Game), seat, default(options, {}))
end

---Takes the seat's events, oldest first. A game keeps only its last 16.
---@param seat escape.Seat
---@param language? escape.Language
---@return escape.Event[]
function Game:events(seat, language)
    return view.take_events(check.object(self, Game), seat, language)
end

---@return escape.Status
function Game:status()
    return status.of(check.object(self, Game))
end

---The game master's report. It raises NOT_NOW in a game that has none.
---@return escape.Report
function Game:report()
    return master.report(check.object(self, Game))
end

-- ---- Keeping ----

---The whole game, answers included: for players to keep, and never to read.
---@return string
function Game:save()
    return library.bytes(C.escape_game_save, check.object(self, Game))
end

---Sixteen hexadecimal digits, which are equal for equal games on every platform.
---@return string
function Game:hash()
    return bit.tohex(C.escape_game_hash(check.object(self, Game)), 16)
end

---Begins a replay, from the game as it stands.
function Game:record()
    self._records = { library.bytes(C.escape_replay_start, check.object(self, Game)) }
end

---The replay of all that has happened since Game:record.
---@return string
function Game:recording()
    local ending = library.bytes(C.escape_replay_end, check.object(self, Game))
    if not self._records then
        library.raise(numbers.BAD_ARGUMENT, "This game is not being recorded. Call record first.")
    end
    return table.concat(self._records) .. ending
end

-- ---- Trials ----

---@return escape.LadderStatus
function Game:trials_status()
    local memory = library.hold("trials", check.object(self, Game))
    return standings.status(C.escape_trials_ladder(memory))
end

---The last trial's result, once one has ended.
---@return escape.TrialResult?
function Game:trials_result()
    local struct = library.sized("escape_trial_result")
    local result = C.escape_trials_result(check.object(self, Game), struct)
    if result == numbers.NO_TRIAL then
        return nil
    end
    must(result)
    return standings.result(struct)
end

-- ---- Nook ----

---@return escape.NookStatus
function Game:nook_status()
    return nook.status(check.object(self, Game))
end

---What to draw for the view's table. It raises NOT_NOW if there is none.
---@param options? escape.FrameOptions
---@return escape.Frame
function Game:frame(options)
    return nook.frame(check.object(self, Game), default(options, {}), self:time())
end

---@param number integer as in a mark, counting from 0
---@return escape.Outline
function Game:outline(number)
    return nook.outline(check.object(self, Game), number)
end

---@param number integer as in a mark, counting from 0
---@return escape.Piece
function Game:piece(number)
    return nook.piece(check.object(self, Game), number)
end

return Game
