-- A save for each mode, in LÖVE's folder for this game.
local escape = require("escapetogether")

local saves = {}

---@param name string
---@return boolean
function saves.has(name)
    return love.filesystem.getInfo(name .. ".save") ~= nil
end

---@param from string
---@param to string
---@return boolean
local function rename(from, to)
    local folder = love.filesystem.getSaveDirectory() .. "/"
    if love.system.getOS() == "Windows" then
        love.filesystem.remove(to) -- it will not rename over a file
    end
    return os.rename(folder .. from, folder .. to) or false
end

---It is written beside the old one first, so that a full disk leaves that whole.
---@param name string
---@param game escape.Game
---@return boolean
function saves.write(name, game)
    local draft = name .. ".draft"
    return love.filesystem.write(draft, game:save()) and rename(draft, name .. ".save")
end

---One that cannot be opened is put aside, where the next save will not replace it.
---@param name string
---@return escape.Game?
---@return string? trouble
function saves.read(name)
    local bytes = love.filesystem.read(name .. ".save")
    local is_open, outcome = pcall(escape.load, bytes or "")
    if is_open then
        return outcome
    end
    local aside = ("%s.%d.unread"):format(name, os.time())
    rename(name .. ".save", aside)
    return nil, ("%s It is kept as %s."):format((outcome --[[@as escape.Error]]).message, aside)
end

return saves
