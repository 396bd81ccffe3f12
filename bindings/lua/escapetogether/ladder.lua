-- The ladder by itself, for an engine with puzzles of its own. docs/reference/trials.md has its
-- rules.
local ffi = require("ffi")
local Vocabulary = require("escapetogether.vocabulary")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local standings = require("escapetogether.standings")
local C, must, default = library.C, library.must, check.default

---@class escape.Ladder
---@field package _memory any
---@field package _kinds escape.Vocabulary
local Ladder = { __name = "Ladder" }
Ladder.__index = Ladder

---@class escape.Kind
---@field id string
---@field tokens? table<escape.Tier, escape.Token[]> those that do something at each tier
---@field idle_tokens? table<escape.Tier, escape.Token[][]> those that do not, at hint level 0, 1, 2

---@class escape.LadderSetup
---@field kinds escape.Kind[]
---@field seed? escape.Seed
---@field save? string to go on from; the kinds may have changed since

local check_setup = check.record("kinds seed save")
local check_kind = check.record("id tokens idle_tokens")
local check_tiers = check.record(table.concat(names.tier.list, " "))

---@param struct any
---@param kind escape.Kind
local function put_kind(struct, kind)
    struct.size = ffi.sizeof("escape_ladder_kind")
    struct.id = check.text(check_kind(kind, "kind").id, "id")
    for tier, tokens in pairs(check_tiers(default(kind.tokens, {}), "tokens")) do
        struct.tokens[names.tier:number(tier, "tier")] = names.token:bits(tokens, "tokens")
    end
    for tier, levels in pairs(check_tiers(default(kind.idle_tokens, {}), "idle_tokens")) do
        local idle = struct.idle_tokens[names.tier:number(tier, "tier")]
        for index, tokens in ipairs(check.list(levels, "idle_tokens", numbers.HINT_LEVELS + 1)) do
            idle[index - 1] = names.token:bits(tokens, "idle_tokens")
        end
    end
end

---@param setup escape.LadderSetup
---@return escape.Ladder
function Ladder.new(setup)
    local kinds = library.hold("kinds", check.list(check_setup(setup, "setup").kinds, "kinds"))
    local array, ids = library.hold("ladder", library.new("escape_ladder_kind[?]", #kinds)), {}
    for index, kind in ipairs(kinds) do
        put_kind(array[index - 1], kind)
        ids[index] = kind.id
    end
    local struct = library.sized("escape_ladder_setup")
    struct.kinds, struct.kind_count = array, #kinds
    struct.seed = check.seed(default(setup.seed, 0), "seed")

    local memory, made = library.memory(C.escape_ladder_size()), library.new("escape_ladder *[1]")
    if setup.save == nil then
        must(C.escape_ladder_create(struct, memory, ffi.sizeof(memory), made))
    else
        local save = check.bytes(setup.save, "save")
        must(C.escape_ladder_load(struct, save, #save, memory, ffi.sizeof(memory), made))
    end
    return setmetatable({ _memory = memory, _kinds = Vocabulary.of(ids) }, Ladder)
end

---Starts a trial, and says how it is to be played.
---@param kind string
---@param token? escape.Token to spend on it
---@param wild_becomes? escape.Token
---@return escape.Terms
function Ladder:begin(kind, token, wild_becomes)
    local terms = library.sized("escape_trial_terms")
    must(C.escape_ladder_begin(check.object(self, Ladder), self._kinds:number(kind, "kind"),
        names.token:number(default(token, "None"), "token"),
        names.token:number(default(wild_becomes, "None"), "wild_becomes"), terms))
    return standings.terms(terms)
end

---Ends the trial.
---@param outcome "success"|"failure"|"abandoned"
---@param winnings? integer growth that the puzzle itself gave or took
---@return escape.TrialResult
function Ladder:report(outcome, winnings)
    local result = library.sized("escape_trial_result")
    must(C.escape_ladder_report(check.object(self, Ladder),
        names.outcome:number(outcome, "outcome"), check.int32(default(winnings, 0), "winnings"),
        result))
    return standings.result(result)
end

---Between trials: pays for the kind's next hint level.
---@param kind string
function Ladder:reflect(kind)
    must(C.escape_ladder_reflect(check.object(self, Ladder), self._kinds:number(kind, "kind")))
end

---Between trials: gives up a token that is held.
---@param token escape.Token
function Ladder:discard(token)
    must(C.escape_ladder_discard(check.object(self, Ladder), names.token:number(token, "token")))
end

---@return escape.LadderStatus
function Ladder:status()
    return standings.status(check.object(self, Ladder))
end

---@return string
function Ladder:save()
    return library.bytes(C.escape_ladder_save, check.object(self, Ladder))
end

---@return escape.Ladder
function Ladder:clone()
    local memory = library.copy(check.object(self, Ladder))
    return setmetatable({ _memory = memory, _kinds = self._kinds }, Ladder)
end

function Ladder:close()
    self._memory = nil
end

return Ladder
