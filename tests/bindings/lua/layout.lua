-- Prints C that compiles only if the binding's declarations and constants are the headers'.
local ffi = require("ffi")
local constants = require("escapetogether.constants")
local declarations = require("escapetogether.declarations")
require("escapetogether")

local function insist(condition, ...)
    print(('_Static_assert(%s, "");'):format(condition:format(...)))
end

print("#include <escape/escape.h>")
for body, name in declarations:gmatch("typedef struct [%w_]+ (%b{}) ([%w_]+);") do
    print(("typedef struct %s lua_%s;"):format(body, name))
    insist("sizeof(%s) == %d", name, ffi.sizeof(name))
    local zeros = {}
    for member in body:gmatch("[^;{}]+;") do
        local field = member:gsub("%b[]", ""):match("([%w_]+);")
        insist("offsetof(%s, %s) == %d", name, field, ffi.offsetof(name, field))
        insist("__builtin_types_compatible_p(__typeof__(((%s *)0)->%s), "
            .. "__typeof__(((lua_%s *)0)->%s))", name, field, name, field)
        zeros[#zeros + 1] = "{0}"
    end
    -- A field that was put in the struct's padding is found as a missing initializer.
    print(("%s all_of_%s = {%s};"):format(name, name, table.concat(zeros, ", ")))
end
for prototype in declarations:gmatch("\n(%a[^\n;(]* %*?escape_[%w_]+%b();)") do
    print(prototype)
end
for name, number in pairs(constants.numbers) do
    insist("ESCAPE_%s == %d", name, number)
end
for prefix, list in pairs(constants.enumerations) do
    for index, name in ipairs(list) do
        insist("ESCAPE_%s_%s == %d", prefix, name:upper(), index - 1)
    end
end
for prefix, list in pairs(constants.bits) do
    for index, name in ipairs(list) do
        insist("ESCAPE_%s_%s == 1 << %d", prefix, name:upper(), index - 1)
    end
end
