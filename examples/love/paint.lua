-- The look of the game: its colours, its type, and the few shapes that everything is made of.
local boxes = require("boxes")
local graphics = love.graphics

local paint = {}

---@alias Colour number[]

---@param rgb integer
---@return Colour
function paint.hex(rgb)
    return { math.floor(rgb / 65536) / 255, math.floor(rgb / 256) % 256 / 255, rgb % 256 / 255 }
end

local hex = paint.hex
paint.NIGHT, paint.DUSK, paint.INK = hex(0x12111F), hex(0x26233F), hex(0x2F2236)
paint.CREAM, paint.PAPER, paint.GOLD = hex(0xFBF1D8), hex(0xEFE0BE), hex(0xF6D680)

local TONES = {
    plain = hex(0xD8CFE0), muted = hex(0x928BA6), paper = hex(0xEFE0BE), wood = hex(0xC8935C),
    gold = hex(0xEBC565), amber = hex(0xF4A460), rose = hex(0xE8AEB0), red = hex(0xEC8272),
    green = hex(0x9CC47E), teal = hex(0x7FC4B8), blue = hex(0x93ADEB), violet = hex(0xC3A0F5),
    silver = hex(0xC2C7D4),
}

---@param name string
---@return Colour
function paint.tone(name)
    return TONES[name] or TONES.plain
end

---@param from Colour
---@param to Colour
---@param share number
---@return Colour
function paint.mix(from, to, share)
    local mixed = {}
    for index = 1, 3 do
        mixed[index] = from[index] + (to[index] - from[index]) * share
    end
    return mixed
end

---@param colour Colour
---@param alpha? number
function paint.use(colour, alpha)
    graphics.setColor(colour[1], colour[2], colour[3], alpha or colour[4] or 1)
end

-- ---- Type ----

-- The first that is there is used, and the others fill its gaps. The last resort is LÖVE's own.
local FONT_FILES = {
    "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
}
local faces, fonts = {}, {}

for _, path in ipairs(FONT_FILES) do
    local file = io.open(path, "rb")
    if file then
        faces[#faces + 1] = love.filesystem.newFileData(file:read("*a"), path)
        file:close()
    end
end

---@param size number
---@return love.Font
function paint.font(size)
    size = math.max(8, math.floor(size))
    if not fonts[size] then
        local chain = {}
        for index, face in ipairs(faces) do
            chain[index] = graphics.newFont(face, size, "light")
        end
        chain[#chain + 1] = graphics.newFont(math.floor(0.82 * size))
        fonts[size] = chain[1]
        fonts[size]:setFallbacks(unpack(chain, 2))
    end
    return fonts[size]
end

---@param text string
---@param size number
---@param width number
---@return number
function paint.height_of(text, size, width)
    local font = paint.font(size)
    local _, lines = font:getWrap(text, width)
    return text == "" and 0 or #lines * font:getHeight()
end

---Writes from the top of the box, in the colour that is in use.
---@param text string
---@param size number
---@param box Box
---@param align? love.AlignMode
function paint.write(text, size, box, align)
    graphics.setFont(paint.font(size))
    graphics.printf(text, math.floor(box.x), math.floor(box.y), math.floor(box.width), align)
end

---The largest size, from `most` down to `least`, at which the text fits with no word broken.
---@param text string
---@param box Box
---@param most number
---@param least number
---@return number?
function paint.size_to_fit(text, box, most, least)
    for size = math.floor(most), least, -1 do
        local font, widest = paint.font(size), 0
        for word in text:gmatch("%S+") do
            widest = math.max(widest, font:getWidth(word))
        end
        if widest < box.width - 1 and paint.height_of(text, size, box.width - 1) <= box.height then
            return size
        end
    end
end

---Writes in the middle of the box, as large as fits. Given a `least` size, it may be left out.
---@param text string
---@param box Box
---@param most number
---@param least? number
function paint.write_to_fit(text, box, most, least)
    local size = paint.size_to_fit(text, box, most, least or 9) or not least and 9
    if size then
        local spare = box.height - paint.height_of(text, size, box.width - 1)
        paint.write(text, size, boxes.inset(box, 0, spare / 2), "center")
    end
end

-- ---- Shapes ----

---LÖVE smooths lines and not fills, so a fill has a line round it.
---@param mode love.DrawMode
---@param box Box
---@param corner number
---@param line_width? number
function paint.box(mode, box, corner, line_width)
    corner = math.max(0, math.min(corner, box.width / 2, box.height / 2))
    graphics.setLineWidth(line_width or 1)
    graphics.rectangle(mode, box.x, box.y, box.width, box.height, corner, corner)
    if mode == "fill" and select(4, graphics.getColor()) == 1 then
        graphics.rectangle("line", box.x, box.y, box.width, box.height, corner, corner)
    end
end

---@param x number
---@param y number
---@param radius number
function paint.disc(x, y, radius)
    paint.box("fill", boxes.new(x - radius, y - radius, 2 * radius, 2 * radius), radius)
end

---A tile with a thick lower edge: the shape of whatever can be used.
---@param box Box
---@param colour Colour
---@param corner number
function paint.tile(box, colour, corner)
    paint.use(paint.NIGHT, 0.4)
    paint.box("fill", boxes.new(box.x, box.y + 7, box.width + 1, box.height), corner)
    paint.use(paint.mix(colour, paint.INK, 0.45))
    paint.box("fill", boxes.new(box.x, box.y + 4, box.width, box.height), corner)
    paint.use(colour)
    paint.box("fill", box, corner)
    paint.use(paint.CREAM, 0.45)
    paint.box("line", boxes.inset(box, 3), corner - 3)
end

local soft = love.image.newImageData(128, 128)
soft:mapPixel(function(x, y)
    local near = math.max(0, 1 - math.sqrt((x - 63.5) ^ 2 + (y - 63.5) ^ 2) / 64)
    return 1, 1, 1, near * near * (3 - 2 * near)
end)
paint.SOFT = graphics.newImage(soft)

---Light that is brightest in the middle of the box, in the colour that is in use.
---@param box Box
function paint.glow(box)
    graphics.draw(paint.SOFT, box.x, box.y, 0, box.width / 128, box.height / 128)
end

---@return number from 0 to 1 and back
function paint.pulse()
    return 0.5 + 0.5 * math.sin(2.4 * love.timer.getTime())
end

return paint
