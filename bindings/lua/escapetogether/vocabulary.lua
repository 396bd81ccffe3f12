-- An enumeration or its bits, which are a string or a set of strings in Lua.
local bit = require("bit")
local check = require("escapetogether.check")

---@class escape.Vocabulary
---@field list string[]
---@field private numbers table<string, integer>
local Vocabulary = {}
Vocabulary.__index = Vocabulary

---@param list string[]
---@return escape.Vocabulary
function Vocabulary.of(list)
    local numbers = {}
    for index, name in ipairs(list) do
        numbers[name] = index - 1
    end
    return setmetatable({ list = list, numbers = numbers }, Vocabulary)
end

---A later library may give a number that has no name here.
---@param number integer
---@return any
function Vocabulary:name(number)
    return self.list[number + 1] or "unknown"
end

---@param name any
---@param what string
---@return integer
function Vocabulary:number(name, what)
    if self.numbers[name] == nil then
        check.refuse(what, "one of " .. table.concat(self.list, ", "), name)
    end
    return self.numbers[name]
end

---@param bits integer
---@return table<any, true>
function Vocabulary:set(bits)
    local set = {}
    for index, name in ipairs(self.list) do
        if bit.band(bits, bit.lshift(1, index - 1)) ~= 0 then
            set[name] = true
        end
    end
    return set
end

---@param list any
---@param what string
---@return integer
function Vocabulary:bits(list, what)
    local bits = 0
    for _, name in ipairs(check.list(list, what)) do
        bits = bit.bor(bits, bit.lshift(1, self:number(name, what)))
    end
    return bits
end

return Vocabulary
