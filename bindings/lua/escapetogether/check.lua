-- The FFI wraps, rounds or cuts whatever does not fit. These give a value back, or raise.
local ffi = require("ffi")
local library = require("escapetogether.library")
local numbers = require("escapetogether.constants").numbers

local check = {}

local LARGEST_EXACT = 2 ^ 53 - 1
local LARGEST_SEED = "18446744073709551615"

---@param what string
---@param wanted string
---@param value any
function check.refuse(what, wanted, value)
    local shown = type(value) == "table" and "a table" or tostring(value)
    if type(value) == "string" then
        shown = #value > 40 and "a long string" or ("%q"):format(value)
    end
    library.raise(numbers.BAD_ARGUMENT, ("`%s` must be %s, not %s."):format(what, wanted, shown))
end

---Unlike `value or usual`, this leaves false to be refused.
---@param value any
---@param usual any
---@return any
function check.default(value, usual)
    if value == nil then
        return usual
    end
    return value
end

---@param least integer
---@param most number
---@return fun(value: any, what: string): integer
function check.range(least, most)
    return function(value, what)
        if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
            check.refuse(what, ("a whole number from %.0f to %.0f"):format(least, most), value)
        end
        return value
    end
end

check.int16 = check.range(-0x8000, 0x7FFF)
check.int32 = check.range(-0x80000000, 0x7FFFFFFF)
check.uint32 = check.range(0, 0xFFFFFFFF)
check.time = check.range(0, LARGEST_EXACT)
check.seat = check.range(0, 1)

---@param value any
---@param what string
---@return integer
function check.flag(value, what)
    if value ~= nil and type(value) ~= "boolean" then
        check.refuse(what, "true or false", value)
    end
    return value and 1 or 0
end

---@param value any
---@param what string
---@return string
function check.bytes(value, what)
    if type(value) ~= "string" then
        check.refuse(what, "a string", value)
    end
    return value
end

---@param value any
---@param what string
---@return string
function check.text(value, what)
    if check.bytes(value, what):find("\0", 1, true) then
        check.refuse(what, "a string with no NUL", value)
    end
    return value
end

---A number below 2^53, which a Lua number holds exactly; 123ULL; or decimal digits.
---@alias escape.Seed integer|ffi.cdata*|string

---@param value any
---@param what string
---@return ffi.cdata*
function check.seed(value, what)
    local seed = library.new("uint64_t")
    if type(value) == "string" then
        local digits = value:match("^0*(%d%d*)$") or ""
        if digits ~= "" and (#digits < 20 or #digits == 20 and digits <= LARGEST_SEED) then
            for digit in digits:gmatch(".") do
                seed = seed * 10 + tonumber(digit)
            end
            return seed
        end
    elseif type(value) == "number" then
        if value % 1 == 0 and value >= 0 and value <= LARGEST_EXACT then
            return seed + value
        end
    elseif ffi.istype("uint64_t", value) or ffi.istype("int64_t", value) and value >= 0 then
        return seed + value
    end
    check.refuse(what, "a whole number below 2^53, or a uint64_t or digits below 2^64", value)
    return seed
end

---A check that a table has no other keys than these, so that a misspelt one is not passed over.
---@param keys string between spaces
---@return fun(value: any, what: string): table
function check.record(keys)
    local is_known = {}
    for key in keys:gmatch("%S+") do
        is_known[key] = true
    end
    return function(value, what)
        if type(value) ~= "table" then
            check.refuse(what, "a table", value)
        end
        for key in pairs(value) do
            if not is_known[key] then
                check.refuse("each key of " .. what, "one of " .. keys:gsub("%s+", ", "), key)
            end
        end
        return value
    end
end

---@param value any
---@param what string
---@param most? integer
---@return any[]
function check.list(value, what, most)
    local count = 0
    if type(value) == "table" then
        for _ in pairs(value) do
            count = count + 1
        end
    end
    local is_list = type(value) == "table" and count <= (most or count)
    for index = 1, count do
        is_list = is_list and value[index] ~= nil
    end
    if not is_list then
        check.refuse(what, most and "a list of at most " .. most or "a list", value)
    end
    return value
end

---The C side of one of the binding's objects.
---@param value any
---@param class table its metatable
---@return any
function check.object(value, class)
    if getmetatable(value) ~= class then
        check.refuse(class.__name:lower(), "a " .. class.__name, value)
    end
    if value._memory == nil then
        library.raise(numbers.BAD_ARGUMENT, ("This %s is closed."):format(class.__name))
    end
    return value._memory
end

return check
