-- Views and events, copied into plain tables. view.h and docs/reference/views.md explain their
-- fields.
local ffi = require("ffi")
local Talk = require("escapetogether.talk")
local check = require("escapetogether.check")
local language = require("escapetogether.language")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must

local view = {}

---@alias escape.PanelRegion "brief"|"documents"|"inventory"|"notes"|"album"|"chat"
---@alias escape.Region "header"|"stage"|escape.PanelRegion|"toolbar"|"menu"|"dialog"

---@alias escape.ReadingRole "group"|"heading"|"text"|"document"|"image"|"gauge"|"clock"
---@alias escape.ControlRole "button"|"toggle"|"hold"|"dial"|"slider"|"choice"|"field"
---@alias escape.PlaceRole "piece"|"slot"|"canvas"|"path"|"pointer"|"table"
---@alias escape.Role escape.ReadingRole|escape.ControlRole|escape.PlaceRole

---@alias escape.LookState "scenery"|"selected"|"done"|"glowing"|"shaking"|"partners"|"blurred"
---@alias escape.State escape.LookState|"primary"|"target"|"free"|"costly"|"momentary"

---@alias escape.Hue "gold"|"amber"|"rose"|"red"|"green"|"teal"|"blue"|"violet"
---@alias escape.Tone "plain"|"muted"|"paper"|"wood"|"silver"|escape.Hue

---@class escape.Pose
---@field x integer the top left corner
---@field y integer
---@field rotation integer degrees clockwise, about the centre
---@field value integer

---@class escape.Motion
---@field start_ms integer
---@field duration_ms integer
---@field curve "linear"|"ease"
---@field repeats "never"|"loop"|"bounce"
---@field to escape.Pose

---@class escape.Node: escape.Pose
---@field id string
---@field parent? string
---@field region escape.Region
---@field role escape.Role
---@field tone escape.Tone
---@field label string what a sighted player would see
---@field text string a body, an entry, or a word on how to use it
---@field glyph string a few characters written on it
---@field art string
---@field media string
---@field key? string a suggested shortcut
---@field verbs table<escape.Verb, true> those that it accepts now
---@field states table<escape.State, true>
---@field minimum integer
---@field maximum integer
---@field width integer
---@field height integer
---@field points escape.Point[]
---@field motion? escape.Motion

---@class escape.View
---@field time_ms integer
---@field scene integer
---@field seat escape.Seat
---@field nodes escape.Node[] in reading order, which on the stage is back to front
---@field by_id table<string, escape.Node>

---@param pose any
---@return escape.Pose
local function copy_pose(pose)
    return { x = pose.x, y = pose.y, rotation = pose.rotation, value = pose.value }
end

---@param motion any
---@return escape.Motion
local function copy_motion(motion)
    return {
        start_ms = library.number(motion.start_ms),
        duration_ms = motion.duration_ms,
        curve = names.curve:name(motion.curve),
        repeats = names["repeat"]:name(motion["repeat"]),
        to = copy_pose(motion.to),
    }
end

---@param node any
---@return escape.Node
local function copy_node(node)
    local points = {}
    for index = 0, node.point_count - 1 do
        points[index + 1] = { x = node.points[index].x, y = node.points[index].y }
    end
    return {
        id = ffi.string(node.id),
        parent = node.parent[0] ~= 0 and ffi.string(node.parent) or nil,
        region = names.region:name(node.region),
        role = names.role:name(node.role),
        tone = names.tone:name(node.tone),
        label = ffi.string(node.label),
        text = ffi.string(node.text),
        glyph = ffi.string(node.glyph),
        art = ffi.string(node.art),
        media = ffi.string(node.media),
        key = node.key ~= 0 and string.char(node.key % 256) or nil,
        verbs = names.verb:set(node.verbs),
        states = names.state:set(node.states),
        value = node.value,
        minimum = node.minimum,
        maximum = node.maximum,
        x = node.x,
        y = node.y,
        width = node.width,
        height = node.height,
        rotation = node.rotation,
        points = points,
        motion = node.motion.duration_ms > 0 and copy_motion(node.motion) or nil,
    }
end

---@class escape.ViewOptions
---@field talk? escape.Talk adds chat, cursors and pings
---@field language? escape.Language

local check_options = check.record("talk language")

---@param game any
---@param seat escape.Seat
---@param options escape.ViewOptions
---@return escape.View
function view.of(game, seat, options)
    library.hold("view", check_options(options, "options"))
    local request = library.sized("escape_view_request")
    request.seat = check.seat(seat, "seat")
    request.language = language.pointer(options.language)
    if options.talk ~= nil then
        request.talk = check.object(options.talk, Talk)
    end
    local built = library.new("const escape_view *[1]")
    library.in_scratch(function(memory, size)
        return C.escape_game_view(game, request, memory, size, built)
    end)
    local nodes, by_id = {}, {}
    for index = 1, built[0].node_count do
        local node = copy_node(C.escape_view_node(built[0], index - 1))
        nodes[index], by_id[node.id] = node, node
    end
    local time_ms = library.number(built[0].time_ms)
    return { time_ms = time_ms, scene = built[0].scene, seat = seat, nodes = nodes, by_id = by_id }
end

---@param struct any
---@param pose escape.Pose
local function put_pose(struct, pose)
    struct.x, struct.y = check.int32(pose.x, "x"), check.int32(pose.y, "y")
    struct.rotation = check.int32(pose.rotation, "rotation")
    struct.value = check.int32(pose.value, "value")
end

local check_motion = check.record("start_ms duration_ms curve repeats to")
local check_pose = check.record("x y rotation value")
local check_start = check.range(-0x1FFFFFFFFFFFFF, 0x1FFFFFFFFFFFFF)

---Where a node's motion has taken it, at a time on the game's clock.
---@param node escape.Node
---@param time_ms integer
---@return escape.Pose
function view.pose(node, time_ms)
    if type(node) ~= "table" then
        check.refuse("node", "a node of a view", node)
    end
    local struct, pose = library.new("escape_node"), library.new("escape_pose")
    put_pose(struct, node)
    if node.motion ~= nil then
        local motion = check_motion(node.motion, "motion")
        struct.motion.start_ms = check_start(motion.start_ms, "start_ms")
        struct.motion.duration_ms = check.int32(motion.duration_ms, "duration_ms")
        struct.motion.curve = names.curve:number(motion.curve, "curve")
        struct.motion["repeat"] = names["repeat"]:number(motion.repeats, "repeats")
        put_pose(struct.motion.to, check_pose(motion.to, "to"))
    end
    must(C.escape_node_pose(struct, check.time(time_ms, "time_ms"), pose))
    return copy_pose(pose)
end

---@class escape.Event
---@field name string picks its sound, haptic pattern and particles
---@field caption string
---@field tone escape.Tone
---@field effects table<"sound"|"haptic"|"particles"|"toast", true>
---@field semitones integer
---@field pan integer
---@field extra_volume integer
---@field extra_force integer

---@param game any
---@param seat escape.Seat
---@param translation? escape.Language
---@return escape.Event[]
function view.take_events(game, seat, translation)
    check.seat(seat, "seat")
    local events, event = {}, library.sized("escape_event")
    while true do
        local result = C.escape_game_next_event(game, seat, language.pointer(translation), event)
        if result == numbers.NO_EVENT then
            return events
        end
        must(result)
        events[#events + 1] = {
            name = ffi.string(event.name),
            caption = ffi.string(event.caption),
            tone = names.tone:name(event.tone),
            effects = names.effect:set(event.effects),
            semitones = event.semitones,
            pan = event.pan,
            extra_volume = event.extra_volume,
            extra_force = event.extra_force,
        }
    end
end

return view
