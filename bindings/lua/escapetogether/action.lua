-- An action, from a table to its struct.
local check = require("escapetogether.check")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers

---@alias escape.Verb "press"|"set"|"step"|"place"|"hold"|"release"|"draw"|"input"

---@class escape.Point
---@field x integer
---@field y integer
---@field angle? integer in degrees, for "place"

---Raw input, for a table. docs/reference/table.md says what to send.
---@class escape.Input
---@field kind "size"|"down"|"move"|"up"|"cancel"|"second"|"wheel"|"motion"|"key"
---@field number? integer a finger, a key, or hundredths of the wheel's notch
---@field x? integer
---@field y? integer

---A string is a target's id for "place", and otherwise a text. A list of points is a stroke.
---@alias escape.Value integer|boolean|string|escape.Point|escape.Point[]|escape.Input

---@class escape.Action
---@field seat escape.Seat or escape.HOST
---@field node string
---@field verb escape.Verb
---@field value? escape.Value
---@field scene? integer that of the view that the player saw; by default, the present one
---@field held_ms? integer
---@field gap_ms? integer
---@field lag_ms? integer

local check_action = check.record("seat node verb value scene held_ms gap_ms lag_ms")
local check_input = check.record("kind number x y")
local check_place = check.record("x y angle")
local check_point = check.record("x y")
local check_actor = check.range(0, numbers.HOST)
local check_input_number = check.range(-0x800000, 0x7FFFFF)
local default = check.default

---@param struct any
---@param x any
---@param y any
local function put_point(struct, x, y)
    struct.x, struct.y = check.int16(x, "x"), check.int16(y, "y")
end

---@param struct any
---@param points any[]
local function put_stroke(struct, points)
    local array = library.hold("stroke", library.new("escape_point[?]", #points))
    for index, point in ipairs(points) do
        check_point(point, "point")
        put_point(array[index - 1], point.x, point.y)
    end
    struct.points, struct.point_count = array, #points
end

---@param struct any
---@param verb escape.Verb
---@param value any
---@return string kind
local function put_value(struct, verb, value)
    if value == nil then
        return "none"
    elseif type(value) == "string" then
        struct.text = check.text(value, "value")
        return verb == "place" and "node" or "text"
    elseif type(value) == "boolean" then
        struct.integer = check.flag(value, "value")
        return "integer"
    elseif type(value) ~= "table" then
        struct.integer = check.int32(value, "value")
        return "integer"
    elseif verb == "draw" then
        put_stroke(struct, check.list(value, "stroke", numbers.STROKE_POINTS))
        return "stroke"
    elseif verb == "input" then
        check_input(value, "input")
        struct.integer = names.input:number(value.kind, "kind")
            + 256 * check_input_number(default(value.number, 0), "number")
        put_point(struct.point, default(value.x, 0), default(value.y, 0))
        return "input"
    end
    check_place(value, "point")
    struct.integer = check.int32(default(value.angle, 0), "angle")
    put_point(struct.point, value.x, value.y)
    return "point"
end

---@param action escape.Action
---@param present_scene integer
---@return any
return function(action, present_scene)
    library.hold("action", check_action(action, "action"))
    local struct = library.sized("escape_action")
    struct.seat = check_actor(action.seat, "seat")
    struct.scene = check.uint32(default(action.scene, present_scene), "scene")
    struct.verb = names.verb:number(action.verb, "verb")
    struct.node = check.text(action.node, "node")
    local kind = put_value(struct.value, action.verb, action.value)
    struct.value.kind = names.value:number(kind, "value")
    struct.held_ms = check.int32(default(action.held_ms, 0), "held_ms")
    struct.gap_ms = check.int32(default(action.gap_ms, 0), "gap_ms")
    struct.lag_ms = check.int32(default(action.lag_ms, 0), "lag_ms")
    return struct
end
