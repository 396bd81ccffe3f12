-- A jigsaw's picture: a landscape with balloons, which is painted afresh from the picture's name.
local escape = require("escapetogether")
local boxes = require("boxes")
local paint = require("paint")
local graphics, hex, mix = love.graphics, paint.hex, paint.mix

local picture = {}

local WIDTH, HEIGHT = 1500, 1000
local SKIES = { 0x4A63B0, 0x3F8FA8, 0x7B5BB0, 0x34406E }
local BRIGHTS = { "red", "gold", "teal", "violet", "rose", "amber", "blue", "paper" }

---@param dice love.RandomGenerator
---@return Colour
local function bright(dice)
    return paint.tone(BRIGHTS[dice:random(#BRIGHTS)])
end

---Brush marks and a drift of colour give each piece a hint of where it belongs.
---@param dice love.RandomGenerator
local function paint_sky(dice)
    local top, sun_x = hex(SKIES[dice:random(#SKIES)]), dice:random(300, 1200)
    for y = 0, HEIGHT, 4 do
        paint.use(mix(top, hex(0xFFC58F), math.min(1, y / 560)))
        graphics.rectangle("fill", 0, y, WIDTH, 4)
    end
    for _ = 1, 260 do
        local x = dice:random(WIDTH)
        paint.use(mix(hex(0xFF9FB0), hex(0xD6FFF4), x / WIDTH), 0.14)
        graphics.ellipse("fill", x, dice:random(600), dice:random(30, 130), dice:random(4, 13))
    end
    paint.use(hex(0xFFF0C0))
    paint.glow(boxes.new(sun_x - 340, 90, 680, 680))
    paint.disc(sun_x, 430, 80)
end

---@param dice love.RandomGenerator
---@param x number
local function paint_balloon(dice, x)
    local y, radius, stripes = dice:random(110, 300), dice:random(45, 85), { bright(dice) }
    paint.use(hex(0x573440))
    graphics.setLineWidth(2)
    graphics.polygon("line", x - 0.7 * radius, y + 0.7 * radius, x + 0.7 * radius,
        y + 0.7 * radius, x, y + 1.6 * radius)
    paint.box("fill", boxes.new(x - radius / 6, y + 1.4 * radius, radius / 3, radius / 4), 3)
    stripes[2] = mix(stripes[1], paint.CREAM, 0.8)
    for stripe = 0, 4 do
        paint.use(stripes[stripe % 2 + 1])
        graphics.ellipse("fill", x, y, radius * (1 - stripe / 5), 1.1 * radius, 48)
    end
end

---@param dice love.RandomGenerator
---@param near number from 0, on the horizon, to 1
local function paint_hill(dice, near)
    local phase, green = dice:random(100), mix(hex(0x8F8FC0), hex(0x2F7050), near)
    local function ridge(x)
        return 520 + 330 * near + 55 * math.sin(x / 260 + phase) + 16 * math.sin(x / 83 + 2 * phase)
    end
    for x = 0, WIDTH do
        paint.use(mix(green, hex(0xD9B85C), 0.5 * near * x / WIDTH))
        graphics.rectangle("fill", x, ridge(x), 1, HEIGHT)
    end
    for _ = 1, 9 do
        local x, size = dice:random(WIDTH), dice:random(10, 22) * (0.6 + 1.6 * near)
        paint.use(mix(green, paint.INK, 0.6))
        graphics.rectangle("fill", x - size / 8, ridge(x) - size, size / 4, 1.4 * size)
        paint.use(mix(mix(green, paint.INK, 0.3), bright(dice), 0.4 * near))
        graphics.ellipse("fill", x, ridge(x) - 1.4 * size, 0.8 * size, size, 32)
    end
    for _ = 1, 240 * near do
        local x = dice:random(WIDTH)
        paint.use(bright(dice))
        paint.disc(x, ridge(x) + dice:random(14, 220), 2 + 6 * near * dice:random())
    end
end

---@param name string
---@return love.Canvas
function picture.paint(name)
    local seed = 0
    for index = 1, #name do
        seed = (seed * 31 + name:byte(index)) % 1000003
    end
    local dice, canvas = love.math.newRandomGenerator(seed), graphics.newCanvas(WIDTH, HEIGHT)
    canvas:renderTo(function()
        paint_sky(dice)
        for place = 1, 5 do
            paint_balloon(dice, 300 * place - dice:random(90, 210))
        end
        for hill = 0, 4 do
            paint_hill(dice, hill / 4)
        end
    end)
    return canvas
end

---The rows of its colours, as the host's action "colours.N" takes them.
---@param canvas love.Canvas
---@return string[]
function picture.swatch(canvas)
    local pixels, rows, size = canvas:newImageData(), {}, escape.NOOK_SWATCH
    for row = 1, size do
        rows[row] = ""
        for place = 1, size do
            local red, green, blue = pixels:getPixel((place - 0.5) / size * pixels:getWidth(),
                (row - 0.5) / size * pixels:getHeight())
            rows[row] = rows[row] .. ("%x%x%x"):format(15.9 * red, 15.9 * green, 15.9 * blue)
        end
    end
    return rows
end

return picture
