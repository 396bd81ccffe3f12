-- Loading libescape, and what every call into it needs: memory, results and errors.
local ffi = require("ffi")
local numbers = require("escapetogether.constants").numbers

local library = {}

---@return any
local function load()
    local major, minor = numbers.VERSION_MAJOR, numbers.VERSION_MINOR
    local usual = { Windows = "libescape.dll", OSX = "libescape." .. major .. ".dylib" }
    local path = os.getenv("ESCAPE_LIBRARY") or ""
    if path == "" then
        path = usual[ffi.os] or ("libescape.so." .. major)
    end
    -- A type can be declared only once, but a module may be loaded again.
    if not pcall(ffi.typeof, "escape_block") then
        ffi.cdef(require("escapetogether.declarations"))
    end
    local is_loaded, loaded = pcall(function()
        local found = ffi.load(path) --[[@as any]]
        return { calls = found, version = found.escape_version() }
    end)
    if not is_loaded then
        error(("Cannot load libescape (%s). Install it, or name its file in ESCAPE_LIBRARY.")
            :format(loaded), 0)
    end
    if math.floor(loaded.version / 10000) ~= major or loaded.version % 10000 < 100 * minor then
        error(("%s is libescape %s, and this binding needs %d.%d or a later %d.x.")
            :format(path, ffi.string(loaded.calls.escape_version_text()), major, minor, major), 0)
    end
    return loaded.calls
end

local C = load()
library.C = C

---What the binding raises.
---@class escape.Error
---@field name string for programs, such as "WRONG_SCENE"
---@field message string for people
---@field code integer
local Error = {}
Error.__index = Error
library.Error = Error

---@return string
function Error:__tostring()
    return self.name .. ": " .. self.message
end

---@param code integer
---@param message? string in place of the library's own
function library.raise(code, message)
    error(setmetatable({
        code = code,
        name = ffi.string(C.escape_result_name(code)),
        message = message or ffi.string(C.escape_result_message(code)),
    }, Error))
end

---@param result integer
function library.must(result)
    if result ~= numbers.OK then
        library.raise(result)
    end
end

---@type fun(ctype: string, ...): any
library.new = ffi.new

---@type fun(ctype: string, value: any): any
library.cast = ffi.cast

---A struct with its `size` set.
---@param ctype string
---@return any
function library.sized(ctype)
    local struct = library.new(ctype)
    struct.size = ffi.sizeof(struct)
    return struct
end

---A size or a time, which LuaJIT gives as a boxed integer. A time that never comes is math.huge.
---@param boxed any
---@return integer
function library.number(boxed)
    return (boxed == 0x7FFFFFFFFFFFFFFFLL and math.huge or tonumber(boxed)) --[[@as integer]]
end

---Aligned memory of at least this many bytes, which the collector frees.
---@param size any
---@return any
function library.memory(size)
    return library.new("escape_block[?]", math.ceil(library.number(size) / 16))
end

---@param memory any
---@param size? any by default, the same
---@return any
function library.copy(memory, size)
    local copy = library.memory(size or ffi.sizeof(memory))
    ffi.copy(copy, memory, ffi.sizeof(memory) --[[@as integer]])
    return copy
end

local scratch = library.memory(numbers.SAVE_BYTES)

---Makes a call in memory that is doubled until it is enough. Copy from it before the next call.
---@param call fun(memory: any, size: integer): integer
---@return any memory
function library.in_scratch(call)
    while true do
        local size = ffi.sizeof(scratch) --[[@as integer]]
        local result = call(scratch, size)
        if result ~= numbers.NEEDS_MEMORY then
            library.must(result)
            return scratch
        end
        scratch = library.memory(2 * size)
    end
end

---The bytes that one of the calls of save.h writes.
---@param write fun(subject: any, buffer: any, capacity: integer, length: any): integer
---@param subject any
---@return string
function library.bytes(write, subject)
    local length = library.new("size_t[1]")
    local memory = library.in_scratch(function(buffer, capacity)
        return write(subject, library.cast("uint8_t *", buffer), capacity, length)
    end)
    return ffi.string(memory, library.number(length[0]))
end

-- The collector does not follow a struct's pointers, and compiled code forgets a local after its
-- last use. So what a struct points to waits here until the next call that needs the same.
local held = {}

---@generic T
---@param purpose string
---@param value T
---@return T
function library.hold(purpose, value)
    held[purpose] = value
    return held[purpose]
end

return library
