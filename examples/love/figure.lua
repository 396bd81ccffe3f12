-- One node in one box, drawn by its role, tone and states. Its art is not needed.
local app = require("app")
local boxes = require("boxes")
local hand = require("hand")
local paint = require("paint")
local graphics = love.graphics

local figure = {}

---@class Figure
---@field node Node
---@field pose escape.Pose
---@field box Box
---@field clear Box the part of it that nothing covers
---@field size number of its writing
---@field ink Colour
---@field clip? Box

---@param shown Figure
---@param box Box
---@param kind? { step: integer?, track: Box? }
local function add_target(shown, box, kind)
    local target = kind or {} --[[@as Target]]
    target.id, target.box, target.clip = shown.node.id, box, shown.clip
    hand.targets[#hand.targets + 1] = target
end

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
    if detail ~= "" and detail ~= main and main_size and detail_size then
        local height = paint.height_of(main, main_size, box.width - 1) + 2
        local spare = box.height - height - paint.height_of(detail, detail_size, box.width - 1)
        paint.use(shown.ink, 0.85)
        paint.write(detail, detail_size, boxes.inset(box, 0, spare / 2 + height), "center")
        box = boxes.new(box.x, box.y + spare / 2, box.width, height)
    end
    paint.use(shown.ink)
    paint.write_to_fit(main, box, size)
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
        add_target(shown, box, { step = step })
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
        count = count + (other.text == node.text and next(other.verbs) and 1 or 0)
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
    local is_brief = node.text ~= "" and node.region ~= "stage"
    return node.label .. ": " .. (node.glyph ~= "" and node.glyph or is_brief and node.text or value)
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
        write(shown, boxes.part(face, 0, 0.68, 1, 0.32),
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
    (node.states.momentary and words or FACES.toggle)(shown, node, face)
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

function FACES.clock(shown, _, face)
    write(shown, face, figure.time(shown.pose.value), "")
end

---@param seconds integer
---@return string
function figure.time(seconds)
    return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
end

---What can be used is a bright tile, and what is only there is a dim pane. Gives the ink.
---@param shown Figure
---@param corner number
---@return Colour
local function draw_body(shown, corner)
    local node, box, tone = shown.node, shown.box, paint.tone(shown.node.tone)
    local is_sunken = node.role == "slot" or node.role == "field"
    if next(node.verbs) and not is_sunken then
        local is_lit = not hand.uses_keys and boxes.has(box, love.mouse.getPosition())
        paint.tile(box, paint.mix(tone, paint.CREAM, is_lit and 0.3 or 0), corner)
        return paint.INK
    elseif node.role ~= "gauge" or not node.states.scenery then
        local is_ground = node.states.scenery and box.width > 3 * shown.size
        local depth = is_sunken and 0.05 or is_ground and 0.13 or node.states.done and 0.36 or 0.26
        paint.use(paint.mix(is_sunken and paint.NIGHT or paint.DUSK, tone, depth))
        paint.box("fill", box, corner)
        paint.use(tone, is_ground and 0.3 or 0.7)
        paint.box("line", box, corner, 1.2)
    end
    return paint.mix(tone, paint.CREAM, 0.55)
end

---@param shown Figure
---@param corner number
local function draw_badges(shown, corner)
    local node, box = shown.node, shown.box
    if node.key and next(node.verbs) then
        local cap = boxes.new(box.x - 3, box.y - 7, paint.font(13):getWidth(node.key) + 11, 18)
        paint.use(paint.INK)
        paint.box("fill", cap, 5)
        paint.use(paint.PAPER)
        paint.write_to_fit(node.key, boxes.inset(cap, 0, -4), 13)
    end
    if node.states.done and not node.states.scenery then
        local x, y = box.x + box.width - 5, box.y + 5
        paint.use(paint.tone("green"))
        paint.disc(x, y, 9)
        paint.use(paint.INK)
        graphics.setLineWidth(2)
        graphics.line(x - 4, y, x - 1, y + 4, x + 5, y - 4)
    end
    local is_chosen = node.states.selected or hand.carried == node.id or hand.typing == node.id
    if is_chosen or hand.carried and not hand.is_aiming() and node.states.target then
        paint.use(paint.GOLD, is_chosen and 1 or 0.3 + 0.4 * paint.pulse())
        paint.box("line", boxes.inset(box, -2), corner + 2, 2.5)
    end
    if hand.uses_keys and hand.focused == node.id then
        paint.use(paint.CREAM)
        paint.box("line", boxes.inset(box, -5), corner + 5, 2.5)
    end
end

---@param node Node
---@param box Box
---@param size number of its writing
---@param manner? { clear: Box?, clip: Box?, is_round: boolean? }
function figure.draw(node, box, size, manner)
    manner = manner or {}
    local corner = manner.is_round and box.width / 2 or size / 2
    ---@type Figure
    local shown = {
        node = node, pose = app.pose(node), box = box, clear = manner.clear or box, size = size,
        ink = paint.INK, clip = manner.clip,
    }
    add_target(shown, box)
    if node.states.glowing then
        paint.use(paint.GOLD, 0.55 + 0.4 * paint.pulse())
        paint.glow(boxes.inset(box, -0.3 * box.width - size, -0.3 * box.height - size))
    end
    shown.ink = draw_body(shown, corner)
    local face = boxes.inset(shown.clear, math.min(6, 0.04 * box.width), 0)
    if manner.is_round then
        face = boxes.inset(face, 0.08 * face.width)
    end
    if node.states.blurred then
        paint.use(shown.ink, 0.5)
        paint.glow(box)
    elseif node.states.scenery and shown.clear ~= box and node.glyph == "" then
        paint.use(shown.ink, 0.55)
        paint.write_to_fit(node.label, face, 0.72 * size, 13)
    else
        (FACES[node.role] or words)(shown, node, face)
    end
    if node.motion and node.motion.to.value ~= node.value and not FACES[node.role] then
        bar(shown, boxes.inset(boxes.part(box, 0.08, 0.92, 0.84, 0), 0, -2), false)
    end
    draw_badges(shown, corner)
end

return figure
