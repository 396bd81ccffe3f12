-- The stage: the one region whose nodes have places of their own, on a square of 1000 units.
local escape = require("escapetogether")
local app = require("app")
local boxes = require("boxes")
local figure = require("figure")
local hand = require("hand")
local paint = require("paint")
local graphics = love.graphics

local stage = {}

local GAP_UNITS = 7
local WRITING_UNITS = 38
local unit = 1 -- in pixels

---@param point { x: number, y: number }
---@return number, number
local function on_screen(point)
    return hand.stage.x + unit * point.x, hand.stage.y + unit * point.y
end

-- Where each still node was last drawn, so that one that is put elsewhere glides there.
local places, places_page = {}, ""

---@param node Node
---@return { x: number, y: number, rotation: number, has_turned: boolean? }
local function place_of(node)
    local pose = app.pose(node)
    local place = places[node.id] or { x = pose.x, y = pose.y, rotation = pose.rotation }
    local share = node.motion and 1 or 1 - math.exp(-16 * love.timer.getDelta())
    local travel = node.role == "piece" and share or 1
    place.x, place.y = place.x + (pose.x - place.x) * travel, place.y + (pose.y - place.y) * travel
    place.rotation = place.rotation + ((pose.rotation - place.rotation + 180) % 360 - 180) * share
    place.has_turned = place.has_turned or pose.rotation ~= 0
    places[node.id] = place
    return place
end

---@param node Node
---@param place { x: number, y: number }
---@return Box
local function box_of(node, place)
    local x, y = on_screen(place)
    local gap = math.min(GAP_UNITS, node.width / 20, node.height / 20)
    return boxes.inset(boxes.new(x, y, unit * node.width, unit * node.height), unit * gap)
end

---@param node Node
---@return boolean
local function is_needle(node)
    return node.states.scenery == true and node.height >= 3 * node.width and node.width <= 100
end

---Scenery in the very place of a thing behind it is a frame or a veil, and must not hide that.
---@param nodes Node[]
---@param index integer
---@return boolean
local function is_see_through(nodes, index)
    local node = nodes[index]
    for earlier = 2, node.states.scenery and index - 1 or 0 do
        local behind = nodes[earlier]
        if not behind.states.scenery and behind.x == node.x and behind.y == node.y
            and behind.width == node.width and behind.height == node.height then
            return true
        end
    end
    return false
end

---The part of a node's box that those in front of it leave clear, for its words.
---@param nodes Node[]
---@param index integer
---@param box Box
---@return Box
local function clear_part(nodes, index, box)
    for later = index + 1, #nodes do
        local node = nodes[later]
        local cover = box_of(node, node)
        if is_needle(node) then
            local sweep = boxes.inset(cover, (cover.width - cover.height) / 2, 0)
            local below = boxes.without(box, boxes.part(sweep, -1, -0.5, 3, 1.1))
            local is_pivot = boxes.has(box, boxes.centre(cover)) and below.height > box.height / 5
            box = is_pivot and below or box
        elseif node.width > 0 and node.role ~= "canvas" and not is_see_through(nodes, later)
            and not (node.role == "gauge" and node.states.scenery) then
            box = boxes.without(box, cover)
        end
    end
    return box
end

---@param points escape.Point[]
---@param width number in units
local function draw_line(points, width)
    graphics.setLineWidth(unit * width)
    for index, point in ipairs(points) do
        local x, y = on_screen(point)
        graphics.circle("fill", x, y, unit * width / 2)
        if index > 1 then
            graphics.line(x, y, on_screen(points[index - 1]))
        end
    end
end

---A thing that turns points up from its centre, at a rotation of 0.
---@param node Node
---@param box Box
---@param rotation number
local function draw_turn(node, box, rotation)
    local reach, thickness = box.height / 2, math.max(3, math.min(box.width / 6, 12 * unit))
    graphics.push()
    graphics.translate(boxes.centre(box))
    graphics.rotate(math.rad(rotation))
    paint.use(paint.tone(node.tone))
    if is_needle(node) then
        paint.box("fill", boxes.new(-thickness / 2, -reach, thickness, reach), thickness)
        paint.disc(0, 0, thickness)
        paint.disc(0, box.width / 3 - reach, box.width / 3)
    else
        paint.use(paint.INK)
        paint.disc(0, thickness / 2 - reach, thickness + 2)
        paint.use(paint.tone("red"))
        paint.disc(0, thickness / 2 - reach, thickness)
    end
    graphics.pop()
end

---@param point { x: number, y: number }
---@param colour Colour
local function draw_pointer(point, colour)
    local x, y = on_screen(point)
    paint.use(paint.NIGHT, 0.7)
    paint.disc(x, y, 20 * unit)
    paint.use(colour)
    paint.disc(x, y, 12 * unit)
    graphics.setLineWidth(2.5)
    graphics.circle("line", x, y, unit * (28 + 10 * paint.pulse()), 40)
end

---@param nodes Node[]
---@param index integer
local function draw_thing(nodes, index)
    local node = nodes[index]
    local place = place_of(node)
    local box = box_of(node, place)
    if node.states.shaking then
        box.x = box.x + 3 * math.sin(40 * love.timer.getTime())
    end
    local is_square = node.width == node.height
    local is_round = is_square and (place.has_turned or node.role == "dial" or node.width < 100)
    if node.role ~= "gauge" and node.glyph == "" and is_see_through(nodes, index) then
        paint.use(paint.tone(node.tone), 0.8)
        paint.box("line", box, WRITING_UNITS * unit / 2, 3)
    elseif not is_needle(node) then
        local clear = clear_part(nodes, index, box)
        figure.draw(node, box, WRITING_UNITS * unit, { clear = clear, is_round = is_round })
    end
    if is_needle(node) or place.has_turned then
        draw_turn(node, box, place.rotation)
    end
end

---@param nodes Node[] back to front, from the backdrop
---@param square Box
function stage.draw(nodes, square)
    hand.stage, unit = square, square.width / escape.STAGE_SIZE
    if places_page ~= app.page then
        places, places_page = {}, app.page
    end
    local frame = boxes.inset(square, -8)
    paint.use(paint.DUSK)
    paint.box("fill", frame, 18)
    paint.use(paint.tone(nodes[1].tone), 0.3)
    paint.glow(square)
    paint.box("line", frame, 18, 1.5)

    graphics.setScissor(frame.x, frame.y, frame.width, frame.height)
    for index = 2, #nodes do
        local node = nodes[index]
        if node.role == "path" then
            local is_broad = node.art == "highlighter"
            paint.use(paint.tone(node.tone), is_broad and 0.35 or 1)
            draw_line(node.points, is_broad and 44 or 8)
        elseif node.role == "pointer" then
            draw_pointer(node, paint.tone(node.tone))
        elseif node.role == "canvas" then
            hand.targets[#hand.targets + 1] = { id = node.id, box = square }
        elseif node.width > 0 then
            draw_thing(nodes, index)
        end
    end
    paint.use(paint.CREAM)
    draw_line(hand.stroke or {}, 8)
    if hand.is_aiming() or hand.uses_keys and hand.focused == "canvas" then
        draw_pointer(hand.pen, paint.CREAM)
    end
    graphics.setScissor()
end

return stage
