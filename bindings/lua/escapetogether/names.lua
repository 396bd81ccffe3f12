-- Each vocabulary by its subject, such as `names.role`. The library gives those that it can.
local ffi = require("ffi")
local Vocabulary = require("escapetogether.vocabulary")
local constants = require("escapetogether.constants")
local C = require("escapetogether.library").C

---@type table<string, escape.Vocabulary>
local names = {}

for _, group in ipairs({ constants.enumerations, constants.bits }) do
    for prefix, list in pairs(group) do
        names[prefix:lower()] = Vocabulary.of(list)
    end
end

for index, subject in ipairs(constants.enumerations.NAMES) do
    local list = {}
    while C.escape_name(index - 1, #list) ~= nil do
        list[#list + 1] = ffi.string(C.escape_name(index - 1, #list))
    end
    names[subject] = Vocabulary.of(list)
end

return names
