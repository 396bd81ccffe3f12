-- The keyboard: the focus, shortcuts and typing. A table that has the focus is given keys raw.
local escape = require("escapetogether")
local utf8 = require("utf8")
local app = require("app")
local boxes = require("boxes")
local hand = require("hand")

local keyboard = {}

local ARROWS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
local PEN_UNITS = 40

---@return boolean
local function has_shift()
    return love.keyboard.isDown("lshift", "rshift")
end

---One target for each node that can be used or read; or, with a piece in hand, that can take it.
---@return Target[], integer? focused
local function stops()
    local list, focused = {}, nil
    for _, target in ipairs(hand.targets) do
        local node = app.by_id[target.id]
        if node and not target.step and (node.id == hand.focused
                or hand.carried and node.states.target
                or not hand.carried and not node.states.scenery) then
            list[#list + 1] = target
            focused = node.id == hand.focused and #list or focused
        end
    end
    return list, focused
end

---@param target? Target
local function focus_on(target)
    hand.focused = target and target.id or hand.focused
    if target and target.clip then
        local box, clip = target.box, target.clip --[[@as Box]]
        hand.scroll = hand.scroll + math.min(0, box.y - clip.y - 8)
            + math.max(0, box.y + box.height + 8 - clip.y - clip.height)
    end
end

---@param step integer
local function move_in_order(step)
    local list, focused = stops()
    focus_on(list[((focused or 0) + step - 1) % math.max(#list, 1) + 1])
end

---@param arrow integer[]
local function move_towards(arrow)
    local list, focused = stops()
    local nearest, least = list[focused or 1], math.huge
    for _, target in ipairs(focused and list or {}) do
        local from_x, from_y = boxes.centre(list[focused].box)
        local to_x, to_y = boxes.centre(target.box)
        local along = (to_x - from_x) * arrow[1] + (to_y - from_y) * arrow[2]
        local aside = math.abs((to_x - from_x) * arrow[2] - (to_y - from_y) * arrow[1])
        if along > 1 and along + 2 * aside < least then
            nearest, least = target, along + 2 * aside
        end
    end
    focus_on(nearest)
end

---@param arrow integer[]
local function press_arrow(arrow)
    local node = app.by_id[hand.focused]
    local step = node and node.verbs.step and (node.role == "dial" and -arrow[2] or arrow[1]) or 0
    if hand.is_aiming() or node and node.verbs.draw and has_shift() then
        hand.aim(hand.pen.x + PEN_UNITS * arrow[1], hand.pen.y + PEN_UNITS * arrow[2])
    elseif step ~= 0 then
        hand.send(node, "step", step)
    else
        move_towards(arrow)
    end
end

---@param name string
---@return boolean was_one
local function press_shortcut(name)
    local node = hand.find(function(node) return node.key == name and next(node.verbs) end)
    if node then
        hand.use(node, true)
    end
    return node ~= nil
end

local function press_escape()
    local way_back = hand.find(function(node)
        return node.id == "app.no" or node.id == "dialog.close" or node.id == "album.close"
    end)
    if hand.carried or hand.stroke then
        hand.drop_everything()
    elseif way_back then
        hand.use(way_back)
    else
        press_shortcut("Esc")
    end
end

---@param number integer
---@return boolean was_taken
local function give_table(number)
    local table = hand.table()
    if not table or hand.focused ~= table.id then
        return false
    end
    local is_a_way_out = number == escape.KEYS.escape
        or number == escape.KEYS.tab + escape.KEYS.shift
    if is_a_way_out and not table.states.selected then
        return false
    end
    hand.send(table, "input", { kind = "key", number = number })
    return true
end

---@param text string
local function insert(text)
    local field = app.by_id[hand.typing]
    if field and utf8.len(text) and #hand.typed + #text <= field.maximum then
        hand.typed = hand.typed .. text:gsub("%c", " ")
    end
end

---@param key string
local function edit(key)
    if key == "enter" or key == "tab" or key == "f2" then
        hand.finish_typing()
    elseif key == "escape" then
        hand.typing = nil
    elseif key == "backspace" and hand.typed ~= "" then
        hand.typed = hand.typed:sub(1, utf8.offset(hand.typed, -1) - 1)
    elseif key == "v" and love.keyboard.isDown("lctrl", "rctrl", "lgui", "rgui") then
        insert(love.system.getClipboardText())
    end
end

---@param key string
---@param _ string
---@param is_repeat boolean
function keyboard.press(key, _, is_repeat)
    key = (key == "return" or key == "kpenter") and "enter" or key
    if is_repeat and not (ARROWS[key] or key == "tab" or key == "backspace") then
        return
    end
    hand.uses_keys = true
    if hand.typing then
        edit(key)
        if hand.typing or key ~= "tab" and key ~= "f2" then
            return
        end
    end
    local node = app.by_id[hand.focused]
    local number = escape.KEYS[key]
    if number and give_table(number + (has_shift() and escape.KEYS.shift or 0)) then
        return
    elseif ARROWS[key] then
        press_arrow(ARROWS[key])
    elseif key == "tab" then
        move_in_order(has_shift() and -1 or 1)
    elseif key == "escape" then
        press_escape()
    elseif key == "f2" then
        hand.let_go()
        press_shortcut("F2")
    elseif key == "pageup" or key == "pagedown" then
        hand.scroll = hand.scroll + (key == "pageup" and -240 or 240)
    elseif key == "enter" or key == "space" and node and node.role ~= "field" then
        if hand.carried or hand.stroke then
            hand.put_down(node)
        elseif node then
            hand.use(node)
        end
    end
end

---@param key string
function keyboard.release(key)
    if key == "return" or key == "kpenter" or key == "space" then
        hand.let_go()
    end
end

---@param text string
function keyboard.type(text)
    local node, digit = app.by_id[hand.focused], tonumber(text:match("^%d$") or "")
    if hand.typing then
        insert(text)
    elseif press_shortcut(text) or #text > 1 or give_table(text:byte()) then
        return
    elseif node and node.verbs.step and digit then
        hand.send(node, "set", math.floor(digit))
    end
end

return keyboard
