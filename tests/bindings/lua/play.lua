-- luajit play.lua MODE SEED SCRIPT END_MS REPLAY SAVE FOLDER [NAME...]
-- Plays a recording in three ways, and prints each hash. Leaves its own save and replay in FOLDER.
local escape = require("escapetogether")
local mode, seed, script, end_ms, replay, save, folder = ...

local function read(path)
    return assert(io.open(path, "rb")):read("*a")
end

local function write(name, bytes)
    local file = assert(io.open(folder .. "/" .. name, "wb"))
    file:write(bytes)
    file:close()
end

local INPUTS = { "size", "down", "move", "up", "cancel", "second", "wheel", "motion", "key" }

local function play(game)
    for line in io.lines(script) do
        local fields = {}
        for field in (line .. "\t"):gmatch("(.-)\t") do
            fields[#fields + 1] = field
        end
        local function number(index) return tonumber(fields[index]) end
        local integer, x, y, text = number(10), number(11), number(12), fields[13]
        local values = {
            integer = integer, node = text, text = text, point = { x = x, y = y, angle = integer },
            input = {
                kind = INPUTS[integer % 256 + 1], number = math.floor(integer / 256), x = x, y = y,
            },
        }
        game:advance(number(1))
        game:apply({
            seat = number(2), scene = number(3), verb = fields[4], node = fields[5],
            held_ms = number(6), gap_ms = number(7), lag_ms = number(8), value = values[fields[9]],
        })
    end
    game:advance(tonumber(end_ms))
    return game:hash()
end

local game = escape.game({ mode = mode, seed = seed, names = { select(8, ...) } })
write("start.save", game:save())
game:record()
print(play(game))
write("again.replay", game:recording())
print(play(escape.load(read(save))))
print(escape.replay(read(replay)):finish():hash())
