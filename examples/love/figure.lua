-- One node in one box, drawn by its role, tone and states. Its art is not needed.
local app = require("app")
local boxes = require("boxes")
local faces = require("faces")
local hand = require("hand")
local paint = require("paint")
local graphics = love.graphics

local figure = {}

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
        local cap = boxes.new(box.x - 4, box.y - 10, paint.font(13):getWidth(node.key) + 11, 18)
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
    hand.targets[#hand.targets + 1] = { id = node.id, box = box, clip = manner.clip }
    if node.states.glowing then
        paint.use(paint.GOLD, 0.55 + 0.4 * paint.pulse())
        paint.glow(boxes.inset(box, -0.3 * box.width - size, -0.3 * box.height - size))
    end
    shown.ink = draw_body(shown, corner)
    local face = boxes.inset(shown.clear, math.min(6, 0.04 * box.width), 0)
    if manner.is_round then
        face = boxes.inset(face, 0.08 * face.width)
    end
    local is_speck = box.width < 2.5 * size
    if node.states.blurred then
        paint.use(shown.ink, 0.5)
        paint.glow(box)
    elseif node.states.scenery and node.glyph == "" and (shown.clear ~= box or is_speck) then
        paint.use(shown.ink, is_speck and 1 or 0.6)
        paint.write_to_fit(node.label, face, 0.72 * size, 12)
    else
        faces.draw(shown, face)
    end
    draw_badges(shown, corner)
end

return figure
