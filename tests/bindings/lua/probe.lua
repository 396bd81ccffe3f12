-- Added to a copy of the LÖVE game, to tell a test what is drawn. It sends no input of its own.
-- F12 comes after the test's other input, and is answered with a line once a frame has followed.
local app = require("app")
local hand = require("hand")

local function json(value)
    if type(value) == "string" then
        local escaped = value:gsub('[%c"\\]', function(character)
            return ("\\u%04x"):format(character:byte())
        end)
        return '"' .. escaped .. '"'
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local parts, is_list = {}, next(value) == nil or value[1] ~= nil
    for key, item in pairs(value) do
        parts[#parts + 1] = (is_list and "" or json(key) .. ":") .. json(item)
    end
    return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

local written, frames, is_asked = {}, {}, false
local printf, keypressed, draw = love.graphics.printf, love.keypressed, love.draw

function love.graphics.printf(text, ...)
    written[#written + 1] = text
    return printf(text, ...)
end

function love.keypressed(key, ...)
    if key == "f12" then
        is_asked = true
    else
        keypressed(key, ...)
    end
end

local function describe()
    local targets, game = {}, app.session and app.session.game
    for index, target in ipairs(hand.targets) do
        local node = app.by_id[target.id]
        targets[index] = {
            id = node.id, role = node.role, label = node.label, text = node.text,
            value = node.value, is_usable = next(node.verbs) ~= nil or node.states.target == true,
            box = target.box, clip = target.clip, step = target.step, track = target.track,
        }
    end
    local nodes = {}
    for index, node in ipairs(app.nodes) do
        nodes[index] = { role = node.role, x = node.x, y = node.y, points = node.points }
    end
    local status = game and game:status()
    local nook, pieces = status and status.mode == "nook" and game:nook_status() or nil, {}
    for number = 1, nook and hand.table() and nook.piece_count or 0 do
        pieces[number] = game:piece(number - 1)
    end
    return {
        frames = frames, targets = targets, status = status, nook = nook, pieces = pieces,
        nodes = nodes, focused = hand.focused, stage = hand.stage,
        result = status and status.mode == "trials" and game:trials_result() or nil,
    }
end

function love.draw()
    written = {}
    draw()
    local words = table.concat(written, " | ")
    frames[#frames + (frames[#frames] == words and 0 or 1)] = words
    if is_asked then
        io.stdout:write(json(describe()), "\n")
        io.stdout:flush()
        frames, is_asked = {}, false
    end
end

-- LÖVE would show an error, and wait.
function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end
