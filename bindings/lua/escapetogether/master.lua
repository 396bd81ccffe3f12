-- The game master's report. master.h explains its fields.
local ffi = require("ffi")
local Profile = require("escapetogether.profile")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")

local master = {}

---@class escape.Report
---@field mood "steady"|"flowing"|"stuck"|"frustrated"
---@field frustration integer
---@field attempts integer
---@field rapid_failures integer
---@field hint_tier integer
---@field elapsed_ms integer
---@field baseline_ms integer
---@field idle_ms integer
---@field balance integer
---@field message_count integer
---@field flag_counts table<"harsh"|"warm"|"playful"|"competitive", integer>
---@field free_hints integer
---@field rooms_completed integer
---@field tier integer
---@field next_tier integer
---@field is_eased boolean
---@field is_unhurried boolean
---@field patience_percent integer
---@field can_ease boolean
---@field allowed_hint integer
---@field due_coaching "none"|"imbalance"|"tension"|"silence"
---@field decision_count integer
---@field decision "none"|"ease"|"hint"|"coach"|"easier"|"harder"
---@field was_advised boolean
---@field hint string
---@field coaching string
---@field couple escape.Fields

---@param game any
---@return escape.Report
function master.report(game)
    local report = library.sized("escape_master_report")
    library.must(library.C.escape_master_status(game, report))
    local flag_counts = {}
    for index, flag in ipairs(names.chat.list) do
        flag_counts[flag] = report.flag_counts[index - 1]
    end
    local profile = Profile.new()
    check.object(profile, Profile).couple = report.couple
    return {
        mood = names.mood:name(report.mood),
        frustration = report.frustration,
        attempts = report.attempts,
        rapid_failures = report.rapid_failures,
        hint_tier = report.hint_tier,
        elapsed_ms = library.number(report.elapsed_ms),
        baseline_ms = library.number(report.baseline_ms),
        idle_ms = library.number(report.idle_ms),
        balance = report.balance,
        message_count = report.message_count,
        flag_counts = flag_counts,
        free_hints = report.free_hints,
        rooms_completed = report.rooms_completed,
        tier = report.tier,
        next_tier = report.next_tier,
        is_eased = report.is_eased ~= 0,
        is_unhurried = report.is_unhurried ~= 0,
        patience_percent = report.patience_percent,
        can_ease = report.can_ease ~= 0,
        allowed_hint = report.allowed_hint,
        due_coaching = names.coach:name(report.due_coaching),
        decision_count = report.decision_count,
        decision = names.decision:name(report.decision),
        was_advised = report.was_advised ~= 0,
        hint = ffi.string(report.hint),
        coaching = ffi.string(report.coaching),
        couple = profile:fields(),
    }
end

return master
