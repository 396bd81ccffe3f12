-- A table, drawn mark by mark from the library's frames. docs/table.md explains them.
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
local pieces = {} ---@type table<integer, { edge: number[], mesh: love.Mesh }>

---The picture covers the board, and is centred on it. This is a point of the board, in the picture.
---@param x number
---@param y number
---@return number, number
local function in_picture(x, y)
    local width, height = painting:getDimensions()
    local scale = math.max(frame.board_width / width, frame.board_height / height)
    return 0.5 + (x - frame.board_width / 2) / (scale * width),
        0.5 + (y - frame.board_height / 2) / (scale * height)
end

---A piece's edge and its textured mesh, about its centre.
---@param number integer
---@return { edge: number[], mesh: love.Mesh }
local function piece_of(number)
    if pieces[number] then
        return pieces[number]
    end
    local outline, edge, vertices = game:outline(number), {}, {}
    local points, centre = outline.points, outline.centre
    for first = 1, #points - 3, 3 do
        local curve = love.math.newBezierCurve({})
        for index = first, first + 3 do
            curve:insertControlPoint(points[index].x - centre.x, points[index].y - centre.y)
        end
        for step = 0, CURVE_STEPS - 1 do
            edge[#edge + 1], edge[#edge + 2] = curve:evaluate(step / CURVE_STEPS)
        end
    end
    for _, triangle in ipairs(love.math.triangulate(edge)) do
        for index = 1, 5, 2 do
            local x, y = triangle[index], triangle[index + 1]
            vertices[#vertices + 1] = { x, y, in_picture(x + centre.x, y + centre.y) }
        end
    end
    pieces[number] = { edge = edge, mesh = graphics.newMesh(vertices, "triangles", "static") }
    pieces[number].mesh:setTexture(painting)
    return pieces[number]
end

-- Each draws about the origin, in the mark's colour. A shape that is not here is left out.
---@type table<string, fun(mark: escape.Mark, box: Box, mode: love.DrawMode)>
local SHAPES = {}

function SHAPES.piece(mark)
    local piece = piece_of(mark.number)
    graphics.rotate(math.rad(mark.angle))
    graphics.scale(mark.scale)
    graphics.setColor(1, 1, 1, mark.colour[4])
    graphics.draw(piece.mesh)
    paint.use(paint.INK, 0.7 * mark.detail * mark.colour[4])
    graphics.setLineWidth(1.2 / mark.scale)
    graphics.polygon("line", piece.edge)
end

function SHAPES.outline(mark, _, mode)
    graphics.rotate(math.rad(mark.angle))
    graphics.scale(mark.scale)
    if mode == "line" then
        graphics.setLineWidth(mark.stroke / mark.scale)
        graphics.polygon("line", piece_of(mark.number).edge)
    else
        local mesh = piece_of(mark.number).mesh
        mesh:setTexture()
        graphics.draw(mesh)
        mesh:setTexture(painting)
    end
end

function SHAPES.picture(mark, box)
    local width, height = painting:getDimensions()
    local left, top = in_picture(0, 0)
    local across, down = (1 - 2 * left) * width / mark.scale, (1 - 2 * top) * height / mark.scale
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
        if SHAPES[mark.shape] and (mark.scale > 0 or mark.shape ~= "piece") then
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
        pieces, cut_version = {}, frame.cut_version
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
