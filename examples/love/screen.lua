-- Where each region goes in the window.
local app = require("app")
local boxes = require("boxes")
local column = require("column")
local faces = require("faces")
local figure = require("figure")
local hand = require("hand")
local jigsaw = require("jigsaw")
local mouse = require("mouse")
local paint = require("paint")
local stage = require("stage")
local toasts = require("toasts")

local screen = {}

local MARGIN, HEADER, TOOLBAR, CAPTION, LEAST_PANEL = 24, 62, 56, 46, 340

---@param ... escape.Region
---@return Node[]
local function nodes_in(...)
    local nodes = {}
    for _, region in ipairs({ ... }) do
        for _, node in ipairs(app.nodes) do
            if node.region == region then
                nodes[#nodes + 1] = node
            end
        end
    end
    return nodes
end

---@param window Box
local function draw_night(window)
    love.graphics.clear(paint.NIGHT)
    paint.use(paint.tone("violet"), 0.16)
    paint.glow(boxes.part(window, -0.2, -0.5, 1.4, 1.7))
    for mote = 1, 40 do
        local drift = love.timer.getTime() * (0.002 + mote % 5 / 1000)
        local x, y = (mote * 0.618 + drift) % 1, (mote * mote * 0.137 - drift) % 1
        paint.use(paint.GOLD, 0.35 * math.sin(math.pi * y))
        paint.glow(boxes.inset(boxes.part(window, x, y, 0, 0), -3 - mote % 4))
    end
end

---@param box Box
local function draw_header(box)
    local facts = {}
    for _, node in ipairs(nodes_in("header")) do
        local value = app.pose(node).value
        if node.role == "heading" then
            paint.use(paint.GOLD)
            paint.write(node.label, 30, box)
        elseif node.role == "clock" then
            facts[#facts + 1] = faces.time(value)
        elseif node.role == "gauge" then
            facts[#facts + 1] = ("%s: %d of %d"):format(node.label, value, node.maximum)
        else
            facts[#facts + 1] = node.label
        end
    end
    paint.use(paint.PAPER, 0.8)
    paint.write(table.concat(facts, "    ·    "), 18, boxes.part(box, 0, 0.25, 1, 1), "right")
end

---@param box Box
local function draw_toolbar(box)
    local tools, widths, total = nodes_in("toolbar"), {}, 0
    for index, node in ipairs(tools) do
        widths[index] = paint.font(18):getWidth(node.label .. node.glyph)
            + (node.role == "toggle" and 90 or node.role == "choice" and 130 or 46)
        total = total + widths[index]
    end
    local squeeze = math.min(1, box.width / total)
    local x = box.x + (box.width - squeeze * total) / 2
    for index, node in ipairs(tools) do
        figure.draw(node, boxes.new(x + 5, box.y, squeeze * widths[index] - 10, 38), 18)
        x = x + squeeze * widths[index]
    end
end

---All that the view says of the thing in hand, which may not have fitted on it.
---@param box Box
local function draw_caption(box)
    local node = hand.uses_keys and app.by_id[hand.focused] or mouse.over(love.mouse.getPosition())
    local table = hand.table()
    paint.use(paint.PAPER)
    if table and (not node or node == table) then
        local brief = nodes_in("brief")[1]
        paint.write_to_fit(brief and brief.label or table.text, box, 19)
    elseif node then
        paint.write_to_fit(node.label .. (node.text ~= "" and ":  " .. node.text or ""), box, 18)
    end
end

---A page or a dialog, in the middle of its space.
---@param nodes Node[]
---@param space Box
---@param width number
---@param is_on_top boolean
local function draw_card(nodes, space, width, is_on_top)
    local rows, height = column.rows(nodes, width - 2 * column.MARGIN, "center")
    local box = boxes.inset(space, (space.width - width) / 2,
        math.max(2 * MARGIN, (space.height - height) / 2))
    paint.use(paint.tone("amber"), 0.22)
    paint.glow(boxes.inset(box, -260))
    paint.use(paint.DUSK)
    paint.box("fill", boxes.inset(box, -22), 20)
    paint.use(paint.GOLD, 0.45)
    paint.box("line", boxes.inset(box, -14), 14, 1.2)
    column.draw(rows, height, box, is_on_top)
end

---@param body Box
---@param is_on_top boolean
local function draw_body(body, is_on_top)
    local things = nodes_in("stage")
    local papers = nodes_in("brief", "documents", "inventory", "album", "notes", "chat")
    local side = math.min(body.height, body.width - LEAST_PANEL)
    local place = boxes.new(body.x, body.y, side, side)
    if things[1] and things[1].role == "table" then
        papers = #papers > #nodes_in("brief") and papers or {} -- then the caption has the brief
        place.width, place.height = body.width - (#papers > 0 and LEAST_PANEL or 0), body.height
        jigsaw.draw(things[1], place)
    elseif things[1] then
        stage.draw(things, place)
    end
    local left = place.x + place.width + 16
    local panel = boxes.new(left, body.y - 20, body.x + body.width + 12 - left, body.height + 28)
    if #papers > 0 then
        local rows, height = column.rows(papers, panel.width - 2 * column.MARGIN, "left")
        column.draw(rows, height, panel, is_on_top)
    end
end

local function draw_carried()
    local node = app.by_id[hand.carried]
    if node and not hand.uses_keys and not hand.is_aiming() then
        local x, y = love.mouse.getPosition()
        local box = boxes.new(x + 12, y + 12, 120, 56)
        paint.tile(box, paint.tone(node.tone), 10)
        paint.use(paint.INK)
        paint.write_to_fit(node.label, boxes.inset(box, 6, 0), 18)
    end
end

function screen.draw()
    local window = boxes.new(0, 0, love.graphics.getDimensions())
    local width, floor = window.width - 2 * MARGIN, window.height - TOOLBAR
    local page, dialog = nodes_in("menu"), nodes_in("dialog")
    hand.targets = {}
    draw_night(window)
    if #page > 0 then
        draw_card(page, boxes.new(0, 0, window.width, floor + 8), 600, #dialog == 0)
    else
        draw_header(boxes.new(MARGIN, 8, width, HEADER - 20))
        draw_body(boxes.new(MARGIN, HEADER, width, floor - CAPTION - HEADER - 8), #dialog == 0)
    end
    draw_toolbar(boxes.new(MARGIN, floor, width, TOOLBAR))
    if #dialog > 0 then
        hand.targets = {}
        paint.use(paint.NIGHT, 0.8)
        paint.box("fill", window, 0)
        draw_card(dialog, window, 480, true)
    elseif #page == 0 then
        draw_caption(boxes.new(MARGIN, floor - CAPTION, width, CAPTION - 4))
    end
    draw_carried()
    toasts.draw(boxes.new(window.width - MARGIN - 400, 0, 400, floor - CAPTION))
end

return screen
