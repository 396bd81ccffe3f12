-- Nodes that flow down a column: the side panel, a page, or a dialog.
local boxes = require("boxes")
local figure = require("figure")
local hand = require("hand")
local paint = require("paint")

local column = {}

local SIZE, GAP, PADDING = 19, 12, 14
local TITLES = { inventory = "Pockets", album = "Album", notes = "Notes", chat = "Messages" }
local PROSE = { group = true, heading = true, text = true, document = true, image = true }

---@class Row
---@field height number
---@field draw fun(box: Box, clip: Box)

---@param text string
---@param size number
---@param colour Colour
---@param width number
---@param align love.AlignMode
---@return Row
local function line_row(text, size, colour, width, align)
    return {
        height = paint.height_of(text, size, width),
        draw = function(box)
            paint.use(colour)
            paint.write(text, size, box, align)
        end,
    }
end

---@param title string
---@param body string
---@param tone string
---@param width number
---@return Row
local function sheet_row(title, body, tone, width)
    local title_height = paint.height_of(title, SIZE + 3, width - 2 * PADDING) + 4
    return {
        height = title_height + paint.height_of(body, SIZE, width - 2 * PADDING) + 2 * PADDING,
        draw = function(box)
            paint.use(paint.mix(paint.PAPER, paint.tone(tone), 0.25))
            paint.box("fill", box, 6)
            local inside = boxes.inset(box, PADDING)
            paint.use(paint.hex(0x8E2F36))
            paint.write(title, SIZE + 3, inside)
            inside.y = inside.y + title_height
            paint.use(paint.INK)
            paint.write(body, SIZE, inside)
        end,
    }
end

---@param node Node
---@return string
local function prose_of(node)
    local has_both = node.text ~= "" and node.label ~= ""
    return (node.states.done and "✓ " or "") .. node.label .. (has_both and ": " or "") .. node.text
end

---@param node Node
---@param lines string[] those that are nested in it
---@param width number
---@param align love.AlignMode
---@return Row
local function row_of(node, lines, width, align)
    if not PROSE[node.role] or next(node.verbs) then
        local is_tall = node.role ~= "button" and node.role ~= "piece" and node.role ~= "toggle"
            and (node.role ~= "field" or node.text ~= "" or hand.typing == node.id)
        return {
            height = is_tall and 60 or 42,
            draw = function(box, clip) figure.draw(node, box, SIZE + 1, { clip = clip }) end,
        }
    elseif node.role == "document" or #lines > 0 then
        return sheet_row(node.label, node.text .. table.concat(lines, "\n"), node.tone, width)
    elseif node.role == "heading" then
        local size = node.region == "menu" and 46 or SIZE + 7
        return line_row(prose_of(node), size, paint.GOLD, width, align)
    end
    local size = node.region == "menu" and SIZE + 3 or SIZE
    return line_row(prose_of(node), size, paint.tone(node.tone), width, align)
end

---Lays the nodes out. A heading with lines nested in it is one sheet of paper.
---@param nodes Node[]
---@param width number
---@param align love.AlignMode
---@return Row[], number height
function column.rows(nodes, width, align)
    local nested, kept = {}, {}
    for _, node in ipairs(nodes) do
        if node.role == "text" and nested[node.parent] then
            table.insert(nested[node.parent], prose_of(node))
        elseif not (node.role == "image" and node.states.scenery) then
            nested[node.id] = node.role == "heading" and {} or nil
            kept[#kept + 1] = node
        end
    end
    local rows, height, region = {}, GAP, nil
    for _, node in ipairs(kept) do
        if node.region ~= region and TITLES[node.region] then
            rows[#rows + 1] = line_row(TITLES[node.region], 16, paint.tone("muted"), width, align)
        end
        rows[#rows + 1], region = row_of(node, nested[node.id] or {}, width, align), node.region
    end
    for _, row in ipairs(rows) do
        height = height + row.height + GAP
    end
    return rows, height
end

column.MARGIN = 12

---@param rows Row[]
---@param height number
---@param box Box two margins wider than the rows
---@param has_scroll boolean the wheel moves this one
function column.draw(rows, height, box, has_scroll)
    local scroll = has_scroll and math.max(0, math.min(hand.scroll, height - box.height)) or 0
    hand.scroll = has_scroll and scroll or hand.scroll
    love.graphics.setScissor(box.x, box.y, box.width, box.height)
    local inside, y = boxes.inset(box, column.MARGIN), box.y + GAP - scroll
    for _, row in ipairs(rows) do
        row.draw(boxes.new(inside.x, y, inside.width, row.height), box)
        y = y + row.height + GAP
    end
    if height > box.height then
        local gutter = boxes.new(box.x + box.width - 5, box.y, 4, box.height)
        paint.use(paint.GOLD, 0.6)
        paint.box("fill", boxes.part(gutter, 0, scroll / height, 1, box.height / height), 2)
    end
    love.graphics.setScissor()
end

return column
