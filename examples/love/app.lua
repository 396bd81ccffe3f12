-- What is on show, and where an action goes: to the library, or to one of the game's own nodes.
local escape = require("escapetogether")
local Session = require("session")
local pages = require("pages")
local saves = require("saves")
local toasts = require("toasts")

local app = {
    session = nil, ---@type Session?
    question = nil, ---@type Node? a costly button, until it is confirmed
    nodes = {}, ---@type Node[] the seat's view, with the game's own nodes
    by_id = {}, ---@type table<string, Node>
    page = "", -- changes when nothing that was in hand should be kept
}

local AUTOSAVE_SECONDS = 5
local NEEDS_FILE_CHOOSER = { ["host.photo"] = true, ["host.export"] = true }

local names = { "Ada", "Ben" }
local scene = 0
local save_name ---@type string? none for a game that is only being tried out
local unsaved_seconds = 0

local function save()
    unsaved_seconds = 0
    if app.session and save_name and not saves.write(save_name, app.session.game) then
        toasts.say("The game cannot be saved in " .. love.filesystem.getSaveDirectory(), "red")
    end
end

---@param setup escape.Setup
function app.try_out(setup)
    setup.seed = setup.seed or love.math.random(2 ^ 31)
    setup.names = setup.mode ~= "trials" and setup.mode ~= "nook" and names or nil
    app.session, save_name = Session.new(escape.game(setup)), nil
end

---@param mode escape.Mode
---@param is_new boolean
local function play(mode, is_new)
    local name = mode == "remix" and "story" or mode
    if is_new or not saves.has(name) then
        app.try_out({ mode = mode })
    else
        local game, trouble = saves.read(name)
        app.session = game and Session.new(game)
        toasts.say(trouble or "", "red")
    end
    save_name = name
end

function app.leave()
    if app.session and not app.session.is_shared then
        app.session.game:host("presence.0", false)
    end
    save()
    app.session = nil
    toasts.clear()
end

---@param session Session
---@return Node[]
local function compose(session)
    local players = session.game:status().names
    if session.is_curtain_down then
        return pages.curtain(players[session.seat + 1], function()
            session.is_curtain_down = false
        end)
    end
    local view = session.game:view(session.seat, { talk = session.talk })
    local nodes = view.nodes
    scene = view.scene
    for _, node in ipairs(nodes) do
        if NEEDS_FILE_CHOOSER[node.id] then
            node.verbs, node.text = {}, "This needs a file chooser, which LÖVE lacks."
        end
    end
    if session.is_shared and nodes[1].region ~= "menu" then
        nodes[#nodes + 1] = pages.node("chat", "field", "say", "Leave a message", {
            maximum = escape.TEXT_BYTES,
            does = function(text) session.talk:say(session.seat, text) end,
        })
        nodes[#nodes + 1] = pages.node("toolbar", "button", "pass",
            "Pass to " .. players[2 - session.seat],
            { tone = "teal", key = "F2", does = function() session:pass() end })
    end
    nodes[#nodes + 1] = pages.node("toolbar", "button", "leave", "Leave", {
        text = save_name and "Save, and go to the title page." or "Leave? This game is not saved.",
        states = { costly = not save_name },
        key = "Esc",
        does = app.leave,
    })
    return nodes
end

---@param is_yes boolean
local function answer(is_yes)
    local costly = app.question
    app.question = nil
    if costly and is_yes then
        app.act(costly, "press")
    end
end

---Takes the view afresh. While the curtain is down, nothing of the game is in it.
function app.look()
    local session = app.session
    app.nodes = session and compose(session) or pages.title(names, saves.has("story"), play)
    local page = session and ("%d %d %s"):format(session.seat, scene, session.is_curtain_down)
    if app.page ~= (page or "title") then
        app.page, app.question = page or "title", nil
    end
    if app.question then
        app.nodes = pages.with_question(app.nodes, app.question, answer)
    end
    app.by_id = {}
    for _, node in ipairs(app.nodes) do
        app.by_id[node.id] = node
    end
    if session and session.is_curtain_down then
        toasts.clear()
    end
end

---A refusal's message is written for players, so it is shown as it is.
---@param node Node
---@param verb escape.Verb
---@param value? escape.Value
---@return boolean was_accepted
function app.act(node, verb, value)
    local session = app.session
    local was_accepted, refusal = pcall(function()
        if node.does then
            node.does(value)
        elseif node.id == "host.share" then
            love.system.setClipboardText(node.glyph)
            toasts.say("Copied: " .. node.glyph, "green")
        elseif session then
            session:apply({
                seat = session.seat, scene = scene, node = node.id, verb = verb, value = value,
            })
        end
    end)
    if escape.is_error(refusal) then
        toasts.say((refusal --[[@as escape.Error]]).message, "red")
    elseif not was_accepted then
        error(refusal, 0)
    end
    app.look()
    return was_accepted
end

---@param seconds number
function app.update(seconds)
    if app.session then
        app.session:update(seconds)
        for _, event in ipairs(app.session:take_news()) do
            toasts.show(event)
        end
        unsaved_seconds = unsaved_seconds + seconds
        if unsaved_seconds > AUTOSAVE_SECONDS then
            save()
        end
    end
    app.look()
end

---Where a node's motion has taken it by now.
---@param node Node
---@return escape.Pose
function app.pose(node)
    return node.motion and app.session and escape.pose(node, app.session.game:time()) or node
end

return app
