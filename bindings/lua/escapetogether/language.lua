-- A translation, for views, events and frames.
local check = require("escapetogether.check")
local library = require("escapetogether.library")

---@class escape.Language
---@field package _memory any
---@field package _kept table what that points to
local Language = { __name = "Language" }

local language = {}

---@param phrases table<string, string> by their English. One that is missing stays in English.
---@return escape.Language
function language.new(phrases)
    if type(phrases) ~= "table" then
        check.refuse("phrases", "a table", phrases)
    end
    local sorted = {}
    for english, translated in pairs(phrases) do
        sorted[#sorted + 1] = { check.text(english, "phrase"), check.text(translated, "phrase") }
    end
    -- LuaJIT compares bytes, as strcmp does, whatever the locale.
    table.sort(sorted, function(first, second) return first[1] < second[1] end)
    local array = library.new("escape_phrase[?]", #sorted)
    for index, phrase in ipairs(sorted) do
        array[index - 1].english, array[index - 1].translated = phrase[1], phrase[2]
    end
    local struct = library.new("escape_language", array, #sorted)
    return setmetatable({ _memory = struct, _kept = { sorted, array } }, Language)
end

---@param value? escape.Language
---@return any
function language.pointer(value)
    if value == nil then
        return nil
    end
    return check.object(library.hold("language", value), Language)
end

return language
