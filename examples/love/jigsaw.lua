-- A table, drawn mark by mark from the library's frames. docs/reference/table.md explains them.
local app = require("app")
local boxes = require("boxes")
local hand = require("hand")
local paint = require("paint")
local picture = require("picture")
local graphics = love.graphics

local jigsaw = {}

local CURVE_STEPS = 5

local game ---@type escape.Game
local frame ---@type escape.Frame
local painting ---@type love.Canvas
local still ---@type love.Canvas what the marks that seldom change have drawn
local painted_name, cut_version, still_version, sized_for
local cuttings = {} ---@type table<integer, Cutting>

local SILHOUETTE = graphics.newShader([[
    vec4 effect(vec4 colour, Image image, vec2 place, vec2 pixel) {
        return vec4(colour.rgb, colour.a * Texel(image, place).a);
    }
]])

---The size on the board of one of the picture's pixels. It covers the board, and is centred on it.
---@return number
local function grain()
    local width, height = painting:getDimensions()
    return math.max(frame.board_width / width, frame.board_height / height)
end

---A piece, as it is cut from the picture.
---@class Cutting
---@field edge number[] x and y of each corner, about its centre
---@field sprite love.Canvas

---@param outline escape.Outline
---@return number[] edge, number reach
local function flatten(outline)
    local edge, reach = {}, 0
    for first = 1, #outline.points - 3, 3 do
        local controls = {}
        for index = first, first + 3 do
            table.insert(controls, outline.points[index].x - outline.centre.x)
            table.insert(controls, outline.points[index].y - outline.centre.y)
        end
        local curve = love.math.newBezierCurve(controls)
        for step = 0, CURVE_STEPS - 1 do
            local x, y = curve:evaluate(step / CURVE_STEPS)
            edge[#edge + 1], edge[#edge + 2] = x, y
            reach = math.max(reach, math.abs(x), math.abs(y))
        end
    end
    return edge, reach
end

---LÖVE fills only convex shapes, but inverting a stencil under its triangles leaves any shape.
---@param number integer
---@return Cutting
local function cut(number)
    local outline = game:outline(number)
    local edge, reach = flatten(outline)
    local side = 2 * math.ceil(reach / grain()) + 2
    local sprite = graphics.newCanvas(side, side)
    graphics.push("all")
    graphics.reset()
    graphics.setCanvas({ sprite, stencil = true })
    graphics.translate(side / 2, side / 2)
    graphics.scale(1 / grain())
    graphics.stencil(function() graphics.polygon("fill", edge) end, "invert")
    graphics.setStencilTest("greater", 0)
    graphics.draw(painting, frame.board_width / 2 - outline.centre.x,
        frame.board_height / 2 - outline.centre.y, 0, grain(), grain(), painting:getWidth() / 2,
        painting:getHeight() / 2)
    graphics.pop()
    return { edge = edge, sprite = sprite }
end

---@param mark escape.Mark
---@param is_filled boolean
---@return number[] edge
local function draw_cutting(mark, is_filled)
    cuttings[mark.number] = cuttings[mark.number] or cut(mark.number)
    local sprite = cuttings[mark.number].sprite
    graphics.rotate(math.rad(mark.angle))
    graphics.scale(mark.scale)
    if is_filled then
        local middle = sprite:getWidth() / 2
        graphics.draw(sprite, 0, 0, 0, grain(), grain(), middle, middle)
    end
    return cuttings[mark.number].edge
end

-- Each draws about the origin, in the mark's colour. A shape that is not here is left out.
---@type table<string, fun(mark: escape.Mark, box: Box, mode: love.DrawMode)>
local SHAPES = {}

function SHAPES.piece(mark)
    graphics.setColor(1, 1, 1, mark.colour[4])
    local edge = draw_cutting(mark, true)
    paint.use(paint.INK, 0.7 * mark.detail * mark.colour[4])
    graphics.setLineWidth(1.2 / mark.scale)
    graphics.polygon("line", edge)
end

function SHAPES.outline(mark, _, mode)
    graphics.setShader(SILHOUETTE)
    local edge = draw_cutting(mark, mode == "fill")
    if mode == "line" then
        graphics.setLineWidth(mark.stroke / mark.scale)
        graphics.polygon("line", edge)
    end
end

function SHAPES.picture(mark, box)
    local width, height = painting:getDimensions()
    local shrink = grain() * mark.scale
    local across, down = frame.board_width / shrink, frame.board_height / shrink
    local part = graphics.newQuad((width - across) / 2, (height - down) / 2, across, down, painting)
    graphics.setColor(1, 1, 1, mark.colour[4])
    graphics.draw(painting, part, box.x, box.y, 0, box.width / across, box.height / down)
end

function SHAPES.box(mark, box, mode)
    paint.box(mode, box, mark.detail, math.max(1, mark.stroke))
end

function SHAPES.disc(mark, _, mode)
    if mode == "line" and mark.angle ~= 0 then
        graphics.arc(mode, "open", 0, 0, mark.width / 2, -math.pi / 2, math.rad(mark.angle - 90))
    else
        graphics.circle(mode, 0, 0, mark.width / 2, 40)
    end
end

function SHAPES.glow(mark)
    paint.glow(boxes.inset(boxes.new(0, 0, 0, 0), -mark.width / 2))
end

function SHAPES.line(mark)
    local x, y, bend = mark.width, mark.height, mark.angle
    local curve = love.math.newBezierCurve(0, 0, x / 2 + y * bend, y / 2 - x * bend, x, y)
    graphics.line(curve:render(bend == 0 and 0 or 3))
end

function SHAPES.star(mark, _, mode)
    local corners = {}
    for index = 0, 2 * mark.number do
        local reach = (index % 2 == 0 and mark.width or mark.height) / 2
        local angle = math.rad(mark.angle) + math.pi * index / mark.number
        corners[#corners + 1], corners[#corners + 2] = reach * math.sin(angle),
            -reach * math.cos(angle)
        if index > 0 and mode == "fill" then
            graphics.polygon("fill", 0, 0, unpack(corners, #corners - 3))
        end
    end
    if mode == "line" then
        graphics.line(corners)
    end
end

function SHAPES.text(mark)
    local font = paint.font(mark.height)
    local width = font:getWidth(mark.text)
    local scale = mark.width > 0 and math.min(1, mark.width / width) or 1
    graphics.setFont(font)
    graphics.print(mark.text, 0, 0, 0, scale, scale, width / 2, font:getHeight() / 2)
end

---@param first integer
---@param last integer
local function draw_marks(first, last)
    for index = first, last do
        local mark = frame.marks[index]
        if SHAPES[mark.shape] then
            graphics.push("all")
            graphics.translate(mark.x, mark.y)
            graphics.setLineJoin("bevel")
            graphics.setLineWidth(math.max(1, mark.stroke))
            paint.use(mark.colour)
            local box = boxes.new(-mark.width / 2, -mark.height / 2, mark.width, mark.height)
            SHAPES[mark.shape](mark, box, mark.stroke > 0 and "line" or "fill")
            graphics.pop()
        end
    end
end

---Tells the table its size, takes a frame, and makes again whatever that has outdated.
---@param node Node
---@param place Box
local function take_frame(node, place)
    local size = ("%s %s %d %d"):format(game, app.page, place.width, place.height)
    if size ~= sized_for then
        app.act(node, "input", { kind = "size", x = place.width, y = place.height })
        still = graphics.newCanvas(place.width, place.height)
        sized_for, still_version, cut_version = size, 0, nil
    end
    frame = game:frame({ still_version = still_version })
    if frame.picture ~= painted_name then
        painting, painted_name = picture.paint(frame.picture), frame.picture
    end
    if frame.cut_version ~= cut_version then
        cuttings, cut_version = {}, frame.cut_version
    end
    for row, colours in ipairs(frame.needs_colours and picture.swatch(painting) or {}) do
        game:host("colours." .. row, colours)
    end
    if frame.still_version ~= still_version then
        still:renderTo(function()
            graphics.clear(paint.DUSK)
            draw_marks(1, frame.still_count)
        end)
        still_version = frame.still_version
    end
end

---@param node Node
---@param place Box
function jigsaw.draw(node, place)
    game, hand.stage = app.session.game, place
    hand.targets[#hand.targets + 1] = { id = node.id, box = place }
    take_frame(node, place)
    graphics.push("all")
    graphics.setScissor(place.x, place.y, place.width, place.height)
    graphics.translate(place.x, place.y)
    graphics.setColor(1, 1, 1)
    graphics.draw(still)
    draw_marks(frame.still_count + 1, #frame.marks)
    graphics.pop()
    paint.use(paint.tone("wood"))
    paint.box("line", boxes.inset(place, -2), 5, 4)
end

return jigsaw
