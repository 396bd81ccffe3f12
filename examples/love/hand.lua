-- What the player is in the middle of, and the verb that each gesture means. The mouse and the
-- keyboard both come here.
local escape = require("escapetogether")
local app = require("app")

---A place on the screen that stands for a node. Drawing a frame leaves a list of them.
---@class Target
---@field id string
---@field box Box
---@field clip? Box the part of the screen in which it shows
---@field step? integer it is one of the node's arrows
---@field track? Box it is a slider

local hand = {
    targets = {}, ---@type Target[]
    stage = { x = 0, y = 0, width = 1, height = 1 }, ---@type Box
    scroll = 0,
    uses_keys = false,
    pen = { x = 500, y = 500 }, ---@type escape.Point where on the stage the hand is
    stroke = nil, ---@type escape.Point[]?
    typed = "",
    -- The ids of nodes.
    focused = nil, ---@type string?
    carried = nil, ---@type string?
    held = nil, ---@type string?
    sliding = nil, ---@type string?
    typing = nil, ---@type string?
}

local page, had_dialog

---The first node that passes the test, and that no dialog covers.
---@param test fun(node: Node): any
---@return Node?
function hand.find(test)
    for _, node in ipairs(app.nodes) do
        if (node.region == "dialog" or not had_dialog) and test(node) then
            return node
        end
    end
end

function hand.drop_everything()
    hand.carried, hand.sliding, hand.typing, hand.stroke = nil, nil, nil, nil
end

---Forgets what belonged to the last page, and keeps the focus on something that is there.
function hand.follow_view()
    local has_dialog = false
    for _, node in ipairs(app.nodes) do
        has_dialog = has_dialog or node.region == "dialog"
    end
    if page ~= app.page or has_dialog ~= had_dialog then
        hand.scroll = page == app.page and hand.scroll or 0
        page, had_dialog = app.page, has_dialog
        hand.targets, hand.focused, hand.held = {}, nil, nil
        hand.drop_everything()
    end
    if not app.by_id[hand.typing] then
        hand.typing = nil
    end
    if not app.by_id[hand.focused] then
        local first = hand.find(function(node) return node.states.primary end)
            or has_dialog and hand.find(function(node) return next(node.verbs) end) or nil
        hand.focused = first and first.id
    end
end

---@param node? Node
---@param verb escape.Verb
---@param value? escape.Value
---@return boolean was_accepted
function hand.send(node, verb, value)
    local was_accepted = node ~= nil and node.verbs[verb] == true and app.act(node, verb, value)
    hand.follow_view()
    return was_accepted
end

---The table, if the view has one and it is being played on.
---@return Node?
function hand.table()
    return hand.find(function(node) return node.verbs.input and not node.states.scenery end)
end

---Whether the hand is choosing a point on the stage, and not a node.
---@return boolean
function hand.is_aiming()
    local carried = app.by_id[hand.carried]
    return hand.stroke ~= nil or carried ~= nil and carried.states.free == true
end

---@param x number on the stage
---@param y number
function hand.aim(x, y)
    local function on_stage(place)
        return math.max(0, math.min(escape.STAGE_SIZE - 1, math.floor(place)))
    end
    hand.pen = { x = on_stage(x), y = on_stage(y) }
    local stroke = hand.stroke
    local last = stroke and stroke[#stroke]
    if stroke and last and #stroke < escape.STROKE_POINTS
        and math.abs(last.x - hand.pen.x) + math.abs(last.y - hand.pen.y) > 12 then
        stroke[#stroke + 1] = hand.pen
    end
end

---Ends a stroke, or puts down what is carried: at the pen, or on this node.
---@param node? Node
function hand.put_down(node)
    local carried, stroke = app.by_id[hand.carried], hand.stroke
    hand.drop_everything()
    if stroke then
        hand.send(hand.find(function(canvas) return canvas.verbs.draw end), "draw", stroke)
    elseif carried and carried.states.free then
        hand.send(carried, "place", hand.pen)
    elseif node and node ~= carried then
        local target = node.states.target and node or app.by_id[node.parent]
        if target and target.states.target then
            hand.send(carried, "place", target.id)
        end
    end
end

---A click, or Enter, going down. A shortcut cannot be kept down, and leaves the focus where it is.
---@param node Node
---@param is_shortcut? boolean
function hand.use(node, is_shortcut)
    hand.drop_everything()
    hand.focused = is_shortcut and hand.focused or node.id
    if node.states.momentary and node.verbs.hold and not is_shortcut then
        hand.held = node.id
        hand.send(node, "hold")
    elseif node.verbs.press and node.states.costly then
        app.question = node
        app.look()
        hand.follow_view()
    elseif node.verbs.press then
        hand.send(node, "press")
    elseif node.verbs.place then
        hand.carried, hand.focused = node.id, node.id
    elseif node.verbs.draw then
        hand.stroke = { hand.pen }
    elseif node.role == "field" and node.verbs.set then
        hand.typing, hand.typed = node.id, node.text
    elseif node.role == "slider" and node.value == node.maximum then
        hand.send(node, "set", node.minimum)
    else
        hand.send(node, "step", 1)
    end
end

---The same, coming up.
function hand.let_go()
    local held = app.by_id[hand.held]
    hand.held, hand.sliding = nil, nil
    hand.send(held, "release")
end

---What is refused stays in the field, to be put right.
function hand.finish_typing()
    local field = app.by_id[hand.typing]
    if not field or hand.typed == field.text or hand.send(field, "set", hand.typed) then
        hand.typing = nil
    end
end

return hand
