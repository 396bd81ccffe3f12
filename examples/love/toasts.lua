-- Events, as toasts and sparks. The game is silent, so each sound is shown by its caption.
local boxes = require("boxes")
local paint = require("paint")

local toasts = {}

---@class Toast
---@field text string
---@field tone string
---@field seconds number that it has left
---@field is_sound boolean

local MOST = 4
local shown = {} ---@type Toast[]

local sparks = love.graphics.newParticleSystem(paint.SOFT, 200)
sparks:setParticleLifetime(0.6, 1.6)
sparks:setSpeed(80, 380)
sparks:setSpread(2 * math.pi)
sparks:setLinearAcceleration(0, 160, 0, 160)
sparks:setSizes(0.16, 0.1, 0)

---@param text string
---@param tone string
---@param is_sound? boolean then it is brief, and replaces the last sound
function toasts.say(text, tone, is_sound)
    if text == "" then
        return
    end
    for index = #shown, 1, -1 do
        if shown[index].text == text or shown[index].is_sound then
            table.remove(shown, index)
        end
    end
    local seconds = is_sound and 1.5 or 3 + #text / 18
    shown[#shown + 1] = { text = text, tone = tone, seconds = seconds, is_sound = is_sound == true }
end

---@param event escape.Event
function toasts.show(event)
    toasts.say(event.caption, event.tone, not event.effects.toast)
    if event.effects.particles then
        local colour = paint.tone(event.tone)
        sparks:setColors(colour[1], colour[2], colour[3], 1)
        sparks:emit(40)
    end
end

function toasts.clear()
    shown = {}
    sparks:reset()
end

---The latest are shown, and any before them wait for their turn.
---@param seconds number
function toasts.update(seconds)
    sparks:update(seconds)
    for index = #shown, math.max(1, #shown - MOST + 1), -1 do
        shown[index].seconds = shown[index].seconds - seconds
        if shown[index].seconds <= 0 then
            table.remove(shown, index)
        end
    end
end

---@param space Box they are stacked at its bottom
function toasts.draw(space)
    paint.use(paint.CREAM)
    love.graphics.draw(sparks, space.x / 2, space.height / 2)
    local y = space.y + space.height
    for index = #shown, math.max(1, #shown - MOST + 1), -1 do
        local toast = shown[index]
        local size, alpha = toast.is_sound and 15 or 18, math.min(1, 3 * toast.seconds)
        local height = paint.height_of(toast.text, size, space.width - 28) + 16
        y = y - height - 8
        local box = boxes.new(space.x, y, space.width, height)
        paint.use(paint.mix(paint.NIGHT, paint.tone(toast.tone), 0.14), alpha)
        paint.box("fill", box, 12)
        paint.use(paint.tone(toast.tone), toast.is_sound and 0.3 * alpha or alpha)
        paint.box("line", box, 12, 1.5)
        paint.use(paint.CREAM, alpha)
        paint.write(toast.text, size, boxes.inset(box, 14, 8), "center")
    end
end

return toasts
