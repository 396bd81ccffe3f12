-- EscapeTogether in LÖVE. Each frame moves the game's clock, takes one seat's view and draws it;
-- the mouse and the keys send back that view's verbs. Nothing here knows a puzzle.

-- A copy of this game has the folder `escapetogether` beside this file, and needs no such line.
package.path = package.path .. (";@?.lua;@?/init.lua"):gsub("@", function()
    return love.filesystem.getSource() .. "/../../bindings/lua/"
end)

local app = require("app")
local hand = require("hand")
local keyboard = require("keyboard")
local mouse = require("mouse")
local screen = require("screen")
local toasts = require("toasts")

local USAGE = "Usage: love examples/love [--mode story|remix|trials|nook] [--seed N] [--puzzle ID]"
local LONGEST_FRAME_SECONDS = 0.25 -- so that a stalled window does not lose a trial

---@param arguments string[]
---@return escape.Setup
local function read_setup(arguments)
    local setup = {}
    for index = 1, #arguments, 2 do
        local term, value = arguments[index]:match("^%-%-(.+)"), arguments[index + 1]
        if not value or term ~= "mode" and term ~= "seed" and term ~= "puzzle" then
            error(("Cannot read %q."):format(arguments[index]), 0)
        end
        setup[term] = value
    end
    setup.mode = setup.mode or (setup.seed and "remix" or "story")
    return setup
end

---@param arguments string[]
function love.load(arguments)
    love.keyboard.setKeyRepeat(true)
    if #arguments > 0 then
        local has_begun, mistake = pcall(function() app.try_out(read_setup(arguments)) end)
        if not has_begun then
            io.stderr:write(tostring(mistake), "\n", USAGE, "\n")
            love.event.quit(2)
        end
    end
    app.look()
end

---@param seconds number
function love.update(seconds)
    app.update(math.min(seconds, LONGEST_FRAME_SECONDS))
    hand.follow_view()
    toasts.update(seconds)
end

---@param has_focus boolean
function love.focus(has_focus)
    if not has_focus then
        mouse.lose()
    end
end

love.draw = screen.draw
love.quit = app.leave
love.keypressed = keyboard.press
love.keyreleased = keyboard.release
love.textinput = keyboard.type
love.mousepressed = mouse.press
love.mousemoved = mouse.move
love.mousereleased = mouse.release
love.wheelmoved = mouse.wheel
