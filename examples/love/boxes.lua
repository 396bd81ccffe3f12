-- Rectangles on the screen.
local boxes = {}

---@class Box
---@field x number
---@field y number
---@field width number
---@field height number

---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
function boxes.new(x, y, width, height)
    return { x = x, y = y, width = width, height = height }
end

---@param box Box
---@param across number
---@param down? number by default, the same
---@return Box
function boxes.inset(box, across, down)
    down = down or across
    return boxes.new(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down)
end

---A part of the box, in shares of its size.
---@param box Box
---@param x number
---@param y number
---@param width number
---@param height number
---@return Box
function boxes.part(box, x, y, width, height)
    return boxes.new(box.x + x * box.width, box.y + y * box.height, width * box.width,
        height * box.height)
end

---@param box Box
---@return number, number
function boxes.centre(box)
    return box.x + box.width / 2, box.y + box.height / 2
end

---@param box Box
---@param x number
---@param y number
---@return boolean
function boxes.has(box, x, y)
    return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

---The largest strip of the box that the cover leaves clear.
---@param box Box
---@param cover Box
---@return Box
function boxes.without(box, cover)
    local left, top = cover.x - box.x, cover.y - box.y
    local right, bottom = box.width - left - cover.width, box.height - top - cover.height
    if math.max(left, right) >= box.width - 1 or math.max(top, bottom) >= box.height - 1 then
        return box
    end
    local largest = boxes.new(box.x, box.y, 0, 0)
    for _, strip in ipairs({
        boxes.new(box.x, box.y, box.width, top),
        boxes.new(box.x, cover.y + cover.height, box.width, bottom),
        boxes.new(box.x, box.y, left, box.height),
        boxes.new(cover.x + cover.width, box.y, right, box.height),
    }) do
        if strip.width * strip.height > largest.width * largest.height then
            largest = strip
        end
    end
    return largest
end

return boxes
