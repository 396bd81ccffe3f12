-- Reading a ladder, whether it stands alone or is in a game of Trials. trials.h has the fields.
local ffi = require("ffi")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

local standings = {}

---@alias escape.Tier "easy"|"medium"|"hard"
---@alias escape.Token "Focus"|"Foresight"|"Null Debt"|"Stabilizer"|"Filter Boost"|"WildSeed"

---@param number integer
---@return escape.Token?
local function token(number)
    return number ~= 0 and names.token:name(number) or nil
end

---@class escape.Terms
---@field tier escape.Tier
---@field hint_level integer
---@field token? escape.Token

---@param terms any
---@return escape.Terms
function standings.terms(terms)
    local tier = names.tier:name(terms.tier)
    return { tier = tier, hint_level = terms.hint_level, token = token(terms.token) }
end

---@class escape.TrialResult
---@field success boolean
---@field puzzle_type string
---@field growth_reward integer
---@field fragment integer
---@field token? escape.Token
---@field hint_used boolean
---@field tier escape.Tier
---@field next_tier escape.Tier
---@field monotony_percent integer
---@field bonus integer
---@field penalty integer

---@param result any
---@return escape.TrialResult
function standings.result(result)
    return {
        success = result.success ~= 0,
        puzzle_type = ffi.string(result.puzzle_type),
        growth_reward = result.growth_reward,
        fragment = result.fragment,
        token = token(result.token),
        hint_used = result.hint_used ~= 0,
        tier = names.tier:name(result.tier),
        next_tier = names.tier:name(result.next_tier),
        monotony_percent = result.monotony_percent,
        bonus = result.bonus,
        penalty = result.penalty,
    }
end

---@class escape.Standing
---@field id string
---@field tier escape.Tier
---@field hint_level integer
---@field success_count integer
---@field failure_count integer
---@field successes_to_rise integer
---@field failures_to_fall integer
---@field monotony_percent integer
---@field growth_reward integer
---@field useful_tokens table<escape.Token, true>
---@field reflection string "OK", or the name of the error that reflecting would raise

---@param ladder any
---@param kind integer
---@return escape.Standing
local function standing_in(ladder, kind)
    local standing = library.sized("escape_kind_standing")
    must(C.escape_ladder_standing(ladder, kind, standing))
    return {
        id = ffi.string(standing.id),
        tier = names.tier:name(standing.tier),
        hint_level = standing.hint_level,
        success_count = standing.success_count,
        failure_count = standing.failure_count,
        successes_to_rise = standing.successes_to_rise,
        failures_to_fall = standing.failures_to_fall,
        monotony_percent = standing.monotony_percent,
        growth_reward = standing.growth_reward,
        useful_tokens = names.token:set(standing.useful_tokens),
        reflection = ffi.string(C.escape_result_name(standing.reflection)),
    }
end

---@class escape.LadderStatus
---@field growth integer
---@field fragments integer
---@field trial_count integer
---@field tokens escape.Token[] oldest first
---@field waiting_token? escape.Token
---@field next_token? escape.Token
---@field kinds escape.Standing[] as they were declared
---@field kind? string this and `terms` are those of the trial that is under way
---@field terms? escape.Terms

---@param ladder any
---@return escape.LadderStatus
function standings.status(ladder)
    local progress = library.sized("escape_ladder_progress")
    must(C.escape_ladder_status(ladder, progress))
    local tokens, kinds = {}, {}
    for index = 1, numbers.TOKENS_HELD do
        tokens[index] = token(progress.tokens[index - 1])
    end
    for index = 1, progress.kind_count do
        kinds[index] = standing_in(ladder, index - 1)
    end
    local is_under_way = progress.is_under_way ~= 0
    return {
        growth = progress.growth,
        fragments = progress.fragments,
        trial_count = progress.trial_count,
        tokens = tokens,
        waiting_token = token(progress.waiting_token),
        next_token = token(progress.next_token),
        kinds = kinds,
        kind = is_under_way and kinds[progress.kind + 1].id or nil,
        terms = is_under_way and standings.terms(progress.terms) or nil,
    }
end

return standings
