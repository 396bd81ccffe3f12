-- A game in this window: its clock, whose turn it is to look, and the news that waits for each.
local escape = require("escapetogether")

---@class Session
---@field game escape.Game
---@field talk? escape.Talk
---@field seat escape.Seat who has the window
---@field is_shared boolean
---@field is_curtain_down boolean
---@field clock_ms number
---@field private scene? integer
---@field private news escape.Event[][] for each seat
---@field private used_ms table<string, integer> when each node was last acted on
local Session = {}
Session.__index = Session

---@param game escape.Game
---@return Session
function Session.new(game)
    local mode = game:status().mode
    local is_shared = mode == "story" or mode == "remix"
    local session = setmetatable({
        game = game,
        talk = is_shared and escape.talk() or nil,
        seat = 0,
        is_shared = is_shared,
        is_curtain_down = false,
        clock_ms = game:time(),
        news = { {}, {} },
        used_ms = {},
    }, Session)
    if is_shared then
        game:host("extended_timing", true) -- nobody can be quick and pass a window too
    else
        game:host("presence.0", true)
    end
    session:follow_up()
    return session
end

---Where both must ask to go on, one says yes for both. The way to ask is where the focus starts.
---@private
function Session:agree()
    local partner = 1 - self.seat
    if self.game:view(partner).by_id["album.close"] then
        self.game:apply({ seat = partner, node = "album.close", verb = "press" })
    end
    for _, node in ipairs(self.game:view(partner).nodes) do
        if node.states.primary and node.verbs.press then
            self.game:apply({ seat = partner, node = node.id, verb = "press" })
            return
        end
    end
end

---@private
function Session:follow_up()
    if self.is_shared and self.game:status().ready[self.seat + 1] then
        self:agree()
    end
    local status = self.game:status()
    if status.scene ~= self.scene then
        self.scene, self.used_ms = status.scene, {}
        self.news[2 - self.seat] = {} -- the last scene's would only mislead
        if self.is_shared and status.phase == "puzzle" then
            self.seat, self.is_curtain_down = status.explorer, true
        end
    end
    -- The game keeps too few events to last a whole turn, so they are taken at once.
    for seat = 0, self.is_shared and 1 or 0 do
        local is_looking = seat == self.seat and not self.is_curtain_down
        for _, event in ipairs(self.game:events(seat)) do
            if event.name ~= "partner_ready" and (is_looking or event.effects.toast) then
                table.insert(self.news[seat + 1], event)
            end
        end
    end
end

---@param seconds number
function Session:update(seconds)
    if not self.is_curtain_down then
        self.clock_ms = self.clock_ms + 1000 * seconds
        self.game:advance(math.floor(self.clock_ms))
        self:follow_up()
    end
end

---The clock is that of the frame that the player saw, so an action has no lag to declare.
---@param action escape.Action
function Session:apply(action)
    local now_ms, key = self.game:time(), action.seat .. action.node
    action.gap_ms = math.min(now_ms - (self.used_ms[key] or now_ms), 60000)
    action.held_ms = action.verb == "release" and action.gap_ms or 0
    self.game:apply(action)
    self.used_ms[key] = now_ms
    self:follow_up()
end

function Session:pass()
    self.seat, self.is_curtain_down = 1 - self.seat, true
end

---@return escape.Event[]
function Session:take_news()
    if self.is_curtain_down then
        return {}
    end
    local news = self.news[self.seat + 1]
    self.news[self.seat + 1] = {}
    return news
end

return Session
