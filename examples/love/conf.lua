---@param settings table
function love.conf(settings)
    settings.identity = "escape-together-love"
    settings.window.title = "EscapeTogether in LÖVE"
    settings.window.width, settings.window.height = 1200, 800
    settings.window.minwidth, settings.window.minheight = 900, 640
    settings.window.resizable = true
    settings.window.highdpi = true
    for _, unused in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
        settings.modules[unused] = false
    end
end
