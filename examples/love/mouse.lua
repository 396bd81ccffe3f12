-- The mouse: clicks, drags and the wheel. Over a table it is passed on raw.
local escape = require("escapetogether")
local app = require("app")
local boxes = require("boxes")
local hand = require("hand")

local mouse = {}

local DRAG_PIXELS = 8
local pressed_x, pressed_y = 0, 0
local is_captured = false -- by the table, from a press until its release

---@param x number
---@param y number
---@param test fun(node: Node): any
---@return Node?, Target?
local function topmost(x, y, test)
    for index = #hand.targets, 1, -1 do
        local target = hand.targets[index]
        local node = app.by_id[target.id]
        if node and boxes.has(target.box, x, y) and boxes.has(target.clip or target.box, x, y)
            and test(node) then
            return node, target
        end
    end
end

---What is at a point. A thing that can be used shows through one that is only there to be seen.
---@param x number
---@param y number
---@return Node?, Target?
function mouse.over(x, y)
    local node, target = topmost(x, y, function(node) return next(node.verbs) end)
    if node then
        return node, target
    end
    return topmost(x, y, function() return true end)
end

---@param kind string
---@param x number
---@param y number
---@param number? integer
---@return boolean was_taken
local function give_table(kind, x, y, number)
    local table = (is_captured or boxes.has(hand.stage, x, y)) and hand.table()
    if table then
        x, y = math.floor(x - hand.stage.x), math.floor(y - hand.stage.y)
        hand.send(table, "input", { kind = kind, number = number, x = x, y = y })
    end
    return table and true or false
end

---@param x number
local function slide(x)
    local node = app.by_id[hand.sliding]
    for _, target in ipairs(hand.targets) do
        if node and target.id == node.id and target.track then
            local share = math.max(0, math.min(1, (x - target.track.x) / target.track.width))
            local value = node.minimum + math.floor(share * (node.maximum - node.minimum) + 0.5)
            if value ~= node.value then
                hand.send(node, "set", value)
            end
        end
    end
end

---@param x number
---@param y number
local function put_down(x, y)
    if hand.is_aiming() and not hand.stroke and not boxes.has(hand.stage, x, y) then
        hand.drop_everything()
    else
        hand.put_down((topmost(x, y, function(node) return node.states.target end)))
    end
end

---@param x number
---@param y number
function mouse.move(x, y)
    local unit = hand.stage.width / escape.STAGE_SIZE
    hand.uses_keys = false
    hand.aim((x - hand.stage.x) / unit, (y - hand.stage.y) / unit)
    slide(x)
    give_table("move", x, y)
end

---@param x number
---@param y number
---@param button integer
function mouse.press(x, y, button)
    mouse.move(x, y)
    pressed_x, pressed_y = x, y
    local node, target = mouse.over(x, y)
    if hand.typing and hand.typing == (node and node.id) then
        return
    end
    hand.finish_typing()
    node = node and app.by_id[node.id]
    if button ~= 1 then
        hand.drop_everything()
        give_table("second", x, y)
    elseif hand.carried or hand.stroke then
        put_down(x, y)
    elseif node and node.role == "table" then
        hand.focused, is_captured = node.id, give_table("down", x, y)
    elseif node and target and target.step then
        hand.focused = node.id
        hand.send(node, "step", target.step)
    elseif node and target and target.track then
        hand.focused, hand.sliding = node.id, node.id
        slide(x)
    elseif node then
        hand.use(node)
    end
end

---A piece that was clicked, and not dragged, stays in the hand until the next click.
---@param x number
---@param y number
---@param button integer
function mouse.release(x, y, button)
    if button ~= 1 then
        return
    end
    if is_captured then
        give_table("up", x, y)
    elseif hand.stroke or math.abs(x - pressed_x) + math.abs(y - pressed_y) > DRAG_PIXELS then
        if hand.stroke or hand.carried then
            put_down(x, y)
        end
    end
    is_captured = false
    hand.let_go()
end

---@param _ number
---@param notches number
function mouse.wheel(_, notches)
    local x, y = love.mouse.getPosition()
    local node = mouse.over(x, y)
    if notches == 0 or give_table("wheel", x, y, math.floor(100 * notches)) then
        return
    elseif node and node.region == "stage" then
        hand.send(node, "step", notches > 0 and 1 or -1)
    else
        hand.scroll = hand.scroll - 48 * notches
    end
end

---The window has lost the focus, and will not hear of a release.
function mouse.lose()
    is_captured = false
    hand.send(hand.table(), "input", { kind = "cancel" })
    hand.let_go()
end

return mouse
