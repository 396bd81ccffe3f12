-- A couple's profile, which gives a Story its game master. docs/reference/game-master.md lists its
-- keys.
local ffi = require("ffi")
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

---@class escape.Profile
---@field package _memory any
local Profile = { __name = "Profile" }
Profile.__index = Profile

---@alias escape.Fields table<string, string|number|boolean>

---@param fields? escape.Fields
---@return escape.Profile
function Profile.new(fields)
    if fields ~= nil and type(fields) ~= "table" then
        check.refuse("fields", "a table", fields)
    end
    local profile = setmetatable({ _memory = library.sized("escape_profile") }, Profile)
    must(C.escape_profile_begin(profile._memory))
    for key, value in pairs(fields or {}) do
        profile:set(key, value)
    end
    return profile
end

---@param key string such as "names.player_a"
---@param value string|number|boolean
function Profile:set(key, value)
    check.text(key, "key")
    if type(value) == "number" and value % 1 == 0 then
        value = ("%.0f"):format(value)
    elseif type(value) == "number" then
        -- The library would drop the decimal places that a field does not keep.
        local text = ("%.15g"):format(value)
        if Profile.new({ [key] = text }):fields()[key] ~= value then
            check.refuse(key, "a number that it can hold", value)
        end
        value = text
    elseif type(value) == "boolean" then
        value = tostring(value)
    end
    local text = check.text(value, "value")
    local result = C.escape_profile_set(check.object(self, Profile), key, text)
    if result == numbers.NO_SUCH_NODE then
        library.raise(result, ("A profile has no field %q."):format(key))
    end
    must(result)
end

---Every field that holds something: what to store, and to give to escape.profile another day.
---@return escape.Fields
function Profile:fields()
    local fields, entry = {}, library.sized("escape_profile_entry")
    for index = 0, math.huge do
        local result = C.escape_profile_get(check.object(self, Profile), index, entry)
        if result == numbers.NO_SUCH_NODE then
            break
        end
        must(result)
        local key, text = ffi.string(entry.key), ffi.string(entry.text)
        if entry.is_empty == 0 and entry.is_bare == 0 then
            fields[key] = text
        elseif entry.is_empty == 0 then
            fields[key] = tonumber(text) or text == "true"
        end
    end
    return fields
end

---Takes in what a game has shown so far.
---@param game escape.Game
function Profile:learn(game)
    local Game = require("escapetogether.game") -- which requires this file
    must(C.escape_profile_learn(check.object(self, Profile), check.object(game, Game)))
end

---The same for a game that is played elsewhere: the latest evening of its host's profile.
---@param hosts escape.Profile
function Profile:take_in(hosts)
    local learnt = library.hold("profile", check.object(hosts, Profile))
    local latest = numbers.PROFILE_EVENINGS - 1
    while latest > 0 and learnt.evenings[latest].date == 0 do
        latest = latest - 1
    end
    local profile = check.object(self, Profile)
    must(C.escape_profile_take_in(profile, learnt.couple, learnt.evenings[latest]))
end

---The tier on which their next evening will begin, from 1 to 5.
---@return integer
function Profile:tier()
    return C.escape_profile_tier(check.object(self, Profile))
end

return Profile
