-- What each role shows on its face: words, arrows, a bar or a switch.
local app = require("app")
local boxes = require("boxes")
local hand = require("hand")
local paint = require("paint")
local graphics = love.graphics

local faces = {}

---@class Figure
---@field node Node
---@field pose escape.Pose
---@field box Box
---@field clear Box the part of it that nothing covers
---@field size number of its writing
---@field ink Colour
---@field clip? Box

---@param shown Figure
---@return number from 0 to 1
local function share_of(shown)
    local node = shown.node
    return (shown.pose.value - node.minimum) / math.max(1, node.maximum - node.minimum)
end

---Writes one thing large, and another smaller beneath it if there is room for both.
---@param shown Figure
---@param box Box
---@param main string
---@param detail string
local function write(shown, box, main, detail)
    local is_sign = shown.node.region == "stage" and main:find("^[%u%d%p]?[%d°]*$")
    local size = shown.size * (is_sign and 1.7 or 1)
    local upper, lower = boxes.part(box, 0, 0, 1, 0.5), boxes.part(box, 0, 0.5, 1, 0.46)
    local main_size = paint.size_to_fit(main, upper, size, 15)
    local detail_size = paint.size_to_fit(detail, lower, math.max(14, 0.7 * shown.size), 12)
    local has_room = box.height > 2 * shown.size
    if detail ~= "" and detail ~= main and has_room and main_size and detail_size then
        local height = paint.height_of(main, main_size, box.width - 1) + 2
        local spare = box.height - height - paint.height_of(detail, detail_size, box.width - 1)
        paint.use(shown.ink, 0.85)
        paint.write(detail, detail_size, boxes.inset(box, 0, spare / 2 + height), "center")
        box = boxes.new(box.x, box.y + spare / 2, box.width, height)
    end
    paint.use(shown.ink)
    paint.write_to_fit(main, box, size, shown.clear ~= shown.box and 13 or nil)
end

---@param shown Figure
---@param box Box
---@param step integer
---@param angle number clockwise from pointing up
local function arrow(shown, box, step, angle)
    if shown.node.verbs.step then
        local reach = shown.size * 0.36
        graphics.push()
        graphics.translate(boxes.centre(box))
        graphics.rotate(math.rad(angle))
        graphics.setLineWidth(2.5)
        paint.use(shown.ink, 0.8)
        graphics.line(-reach, reach / 2, 0, -reach / 2, reach, reach / 2)
        graphics.pop()
        local target = { id = shown.node.id, box = box, clip = shown.clip, step = step }
        hand.targets[#hand.targets + 1] = target
    end
end

---@param shown Figure
---@param track Box
---@param has_knob boolean
local function bar(shown, track, has_knob)
    local share = share_of(shown)
    local is_upright = track.height > track.width
    paint.use(shown.ink, 0.22)
    paint.box("fill", track, 4)
    paint.use(shown.ink, 0.8)
    paint.box("fill", is_upright and boxes.part(track, 0, 1 - share, 1, share)
        or boxes.part(track, 0, 0, share, 1), 4)
    if has_knob then
        paint.use(shown.ink)
        paint.disc(track.x + share * track.width, track.y + track.height / 2, shown.size * 0.5)
    end
end

-- What each role has on its face. One that is not here has its words alone.
---@type table<string, fun(shown: Figure, node: Node, face: Box)>
local FACES = {}

---Advice that would be on many tiles alike is left to the caption.
---@param node Node
---@return boolean
local function is_text_its_own(node)
    local count = 0
    for _, other in ipairs(app.nodes) do
        count = count + (other.text == node.text and other.role == "button" and 1 or 0)
    end
    return count <= 3 and node.region == "stage" and not node.states.costly
end

---@param shown Figure
---@param node Node
---@param face Box
local function words(shown, node, face)
    if node.glyph == "" or node.glyph:find(node.label, 1, true) then
        local main = node.glyph ~= "" and node.glyph or node.label
        write(shown, face, main, is_text_its_own(node) and node.text or "")
    elseif node.states.scenery or not next(node.verbs) or #node.glyph <= 3 or #node.label > 16 then
        write(shown, face, node.glyph, node.label)
    else
        write(shown, face, node.label, node.glyph)
    end
end

function FACES.dial(shown, node, face)
    local reading = node.glyph ~= "" and node.glyph or tostring(shown.pose.value)
    write(shown, boxes.part(face, 0, 0.22, 1, 0.56), reading, node.label)
    arrow(shown, boxes.part(shown.box, 0, 0, 1, 0.36), 1, 0)
    arrow(shown, boxes.part(shown.box, 0, 0.64, 1, 0.36), -1, 180)
end

function FACES.choice(shown, node, face)
    write(shown, boxes.inset(face, shown.size, 0), node.text, node.label)
    local width = math.min(2 * shown.size / shown.box.width, 0.22)
    arrow(shown, boxes.part(shown.box, 0, 0, width, 1), -1, -90)
    arrow(shown, boxes.part(shown.box, 1 - width, 0, width, 1), 1, 90)
end

---@param node Node
---@param value integer
---@return string
local function reading_of(node, value)
    local reading = node.glyph == "" and node.region ~= "stage" and node.text or node.glyph
    return node.label .. ": " .. (reading ~= "" and reading or value)
end

function FACES.slider(shown, node, face)
    local track = boxes.part(shown.box, 0.1, 0.72, 0.8, 0)
    write(shown, boxes.part(face, 0, 0, 1, 0.6), reading_of(node, shown.pose.value), "")
    bar(shown, boxes.inset(track, 0, -3), node.verbs.set == true)
    hand.targets[#hand.targets].track = track
end

function FACES.gauge(shown, node, face)
    local box = shown.box
    if node.states.scenery then
        bar(shown, boxes.inset(boxes.part(box, 0.05, 0.85, 0.9, 0), 0, -2), true)
    elseif box.height > box.width then
        bar(shown, boxes.part(box, 0.4, 0.08, 0.2, 0.56), false)
        write(shown, boxes.part(face, 0, 0.66, 1, 0.34),
            node.glyph ~= "" and node.glyph or tostring(shown.pose.value), node.label)
    else
        bar(shown, boxes.inset(boxes.part(box, 0.05, 0.76, 0.9, 0), 0, -3), false)
        write(shown, boxes.part(face, 0, 0, 1, 0.66), reading_of(node, shown.pose.value), "")
    end
end

function FACES.toggle(shown, node, face)
    local size = shown.size
    local _, y = boxes.centre(face)
    local switch = boxes.new(face.x + face.width - 2 * size, y - size / 2, 1.8 * size, size)
    paint.use(shown.ink, node.value == 1 and 0.9 or 0.25)
    paint.box("fill", switch, size)
    paint.use(node.value == 1 and paint.tone(node.tone) or shown.ink)
    paint.disc(switch.x + size * (0.5 + 0.8 * node.value), y, size * 0.36)
    words(shown, node, boxes.new(face.x, face.y, face.width - 2.2 * size, face.height))
end

function FACES.hold(shown, node, face)
    local draw = node.states.momentary and words or FACES.toggle
    draw(shown, node, face)
end

function FACES.field(shown, node, face)
    local is_typing = hand.typing == node.id
    local entry = is_typing and hand.typed or node.text
    if entry == "" and not is_typing then
        paint.use(shown.ink, 0.75)
        paint.write_to_fit(node.label .. "…", face, shown.size)
    else
        write(shown, face, is_typing and entry .. "|" or entry, node.label)
    end
end

function FACES.clock(shown, node, face)
    write(shown, face, faces.time(shown.pose.value), node.label)
end

---@param seconds integer
---@return string
function faces.time(seconds)
    return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
end

---@param shown Figure
---@param face Box
function faces.draw(shown, face)
    local node = shown.node
    local draw = FACES[node.role] or words
    draw(shown, node, face)
    if node.motion and node.motion.to.value ~= node.value and not FACES[node.role] then
        bar(shown, boxes.inset(boxes.part(shown.box, 0.08, 0.92, 0.84, 0), 0, -2), false)
    end
end

return faces
