-- The game's own pages and tools. They are nodes too, so that they are drawn and used as any other.
local escape = require("escapetogether")

local pages = {}

---@class Node: escape.Node
---@field does? fun(value: any) what the game does itself, in place of sending an action

local BLANK = {
    label = "", text = "", glyph = "", art = "", tone = "plain", verbs = {}, states = {},
    value = 0, minimum = 0, maximum = 0, x = 0, y = 0, rotation = 0,
}

---@param region escape.Region
---@param role escape.Role
---@param id string
---@param label string
---@param rest? table any other fields
---@return Node
function pages.node(region, role, id, label, rest)
    local node = setmetatable(rest or {}, { __index = BLANK })
    node.region, node.role, node.id, node.label = region, role, "app." .. id, label
    if node.does then
        node.verbs = { [role == "field" and "set" or "press"] = true }
    end
    return node
end

local node = pages.node

---@param name string
---@param lift fun()
---@return Node[]
function pages.curtain(name, lift)
    return {
        node("menu", "heading", "curtain", "Over to " .. name),
        node("menu", "text", "away", "The clock has stopped. Is your partner looking away?"),
        node("menu", "button", "lift", "Lift the curtain",
            { tone = "gold", states = { primary = true }, does = lift }),
    }
end

---Asks before a costly press, in place of any dialog that was open.
---@param nodes Node[]
---@param costly Node
---@param answer fun(is_yes: boolean)
---@return Node[]
function pages.with_question(nodes, costly, answer)
    local asking = {
        node("dialog", "heading", "question", costly.label),
        node("dialog", "text", "cost", costly.text),
        node("dialog", "button", "yes", "Yes",
            { tone = "gold", key = "y", does = function() answer(true) end }),
        node("dialog", "button", "no", "No",
            { key = "n", states = { primary = true }, does = function() answer(false) end }),
    }
    for _, behind in ipairs(nodes) do
        if behind.region ~= "dialog" then
            asking[#asking + 1] = behind
        end
    end
    return asking
end

---@param names string[] which its fields change
---@param has_story boolean
---@param play fun(mode: escape.Mode, is_new: boolean)
---@return Node[]
function pages.title(names, has_story, play)
    local nodes = {
        node("menu", "heading", "title", "EscapeTogether"),
        node("menu", "text", "motto", "Each of you sees half. Talk.", { tone = "rose" }),
    }
    for index, label in ipairs({ "Your name", "Your partner's name" }) do
        nodes[#nodes + 1] = node("menu", "field", "name." .. index, label, {
            text = names[index],
            maximum = 64,
            does = function(text) names[index] = escape.clean_text(text) end,
        })
    end
    local function offer(id, label, tone, mode, is_new)
        local is_first = id == (has_story and "continue" or "story")
        nodes[#nodes + 1] = node("menu", "button", id, label, {
            tone = tone,
            text = is_new and has_story and "Begin again? This replaces your saved story." or "",
            states = { primary = is_first, costly = is_new and has_story },
            does = function() play(mode, is_new) end,
        })
    end
    if has_story then
        offer("continue", "Continue your story", "gold", "story", false)
    end
    offer("story", "Story: three rooms, for two", "amber", "story", true)
    offer("remix", "Remix: the same rooms, with new answers", "rose", "remix", true)
    offer("trials", "Trials: six quick games, for one", "teal", "trials", false)
    offer("nook", "Nook: a jigsaw, for one", "green", "nook", false)
    return nodes
end

return pages
