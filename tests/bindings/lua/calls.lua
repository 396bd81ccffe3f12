-- luajit calls.lua RECORDINGS: each of the binding's calls, used well and badly.
local escape = require("escapetogether")
local recordings = ...

local function same(got, wanted)
    if type(got) == "table" and type(wanted) == "table" then
        for key in pairs(got) do
            same(got[key], wanted[key])
        end
        for key in pairs(wanted) do
            same(got[key], wanted[key])
        end
    else
        assert(got == wanted, ("got %s, and wanted %s"):format(got, wanted))
    end
end

local function refused(name, call, ...)
    local was_accepted, refusal = pcall(call, ...)
    assert(not was_accepted, "it was accepted")
    assert(escape.is_error(refusal), tostring(refusal))
    same(tostring(refusal), name .. ": " .. refusal.message)
    return refusal.message
end

local function recording(mode)
    return assert(io.open(("%s/%s.replay"):format(recordings, mode), "rb")):read("*a")
end

local function find(view, field, value)
    for _, node in ipairs(view.nodes) do
        if node[field] == value then
            return node
        end
    end
end

local function press(game, seat, node)
    game:apply({ seat = seat, node = node, verb = "press" })
end

local function trunk(profile)
    return escape.game({ puzzle = "trunk_lock", names = { "Zoë", "李明" }, profile = profile })
end

local function open(game)
    for dial, digit in ipairs({ 4, 7, 2, 9 }) do
        game:apply({ seat = (dial - 1) % 2, node = "dial." .. dial, verb = "set", value = digit })
    end
    press(game, 1, "latch")
end

local tests = {}

function tests.seeds_keep_all_their_bits()
    local function hash(seed) return escape.game({ mode = "trials", seed = seed }):hash() end
    same(hash("18446744073709551615"), hash(0xFFFFFFFFFFFFFFFFULL))
    same(hash("009007199254740993"), hash(9007199254740993LL))
    same(hash(2 ^ 53 - 1), hash(9007199254740991ULL))
    assert(hash(0xFFFFFFFFFFFFFFFFULL) ~= hash(0xFFFFFFFFFFFFFFFEULL))
    same(escape.game({ mode = "trials", shared_seed = 5 }):hash(), hash(5))
    for _, seed in ipairs({
        2 ^ 53, -1, -1LL, 0.5, 0 / 0, math.huge, false, {},
        "18446744073709551616", "", "1e3", "7\0",
    }) do
        refused("BAD_ARGUMENT", hash, seed)
    end
end

function tests.a_setup_has_every_term()
    local status = escape.game({ room = 2, first_explorer = 1, extended_timing = true }):status()
    same({ status.room_title, status.explorer, status.extended_timing, status.puzzle.id },
        { "The Clock Tower", 1, true, "pendulum" })
    local hashes = {}
    for _, setup in ipairs({
        {}, { tier = 5 }, { assists = "never" },
        { role_seeds = { 1, 2 } }, { role_seeds = { 1, 3 } },
    }) do
        setup.mode, setup.puzzle = "remix", "trunk_lock"
        local hash = escape.game(setup):hash()
        assert(not hashes[hash])
        hashes[hash] = true
    end
    same(#escape.puzzles(), 18)
    same(escape.puzzles()[4], trunk():status().puzzle)
    same(escape.puzzles()[4].baseline_ms, 240000)
    refused("UNKNOWN_PUZZLE", escape.game, { puzzle = "crossword" })
    for _, setup in ipairs({
        "story", { mod = "nook" }, { mode = "chess" }, { lobby = 1 }, { tier = 2 ^ 32 + 1 },
        { names = { "A\0da" } }, { names = { "A", "B", "C" } }, { names = { [2] = "Ben" } },
        { names = "Ada" }, { profile = {} },
    }) do
        refused("BAD_ARGUMENT", escape.game, setup)
    end
end

function tests.a_lobby_waits_for_the_host()
    local game = escape.game({ lobby = true })
    game:host("name.1", "<b>Al</b> %s")
    game:host("presence.1", true)
    local status = game:status()
    same({ status.phase, status.names, status.present },
        { "lobby", { "", "<b>Al</b> %s" }, { false, true } })
end

function tests.views_are_copies_and_carry_motion()
    local game = trunk()
    local before = game:view(0)
    open(game)
    local dial, latch = before.by_id["dial.1"], game:view(1).by_id.latch
    game:close()
    collectgarbage()
    same({ dial.role, dial.region, dial.tone, dial.label, dial.value, dial.maximum, dial.x },
        { "dial", "stage", "gold", "Dial 1", 0, 9, 140 })
    same({ dial.verbs, dial.states }, { { set = true, step = true }, { primary = true } })
    same(before.by_id["tools.hint"].key, "h")
    same(latch.motion.duration_ms, 3000)
    same(escape.pose(latch, 1500).value, latch.motion.to.value / 2)
    same(escape.pose(dial, 1500), { x = 140, y = 250, rotation = 0, value = 0 })
end

function tests.a_clone_goes_its_own_way_and_events_are_taken_once()
    local game = trunk()
    local clone, hash = game:clone(), game:hash()
    open(game)
    game:advance(game:deadline())
    same({ game:status().phase, game:time(), clone:hash() }, { "solved", 3000, hash })
    local events = game:events(0)
    assert(events[#events].effects.sound and events[#events].caption ~= "")
    same({ game:events(0), clone:events(0) }, { {}, {} })
    same(escape.game({ mode = "trials" }):deadline(), math.huge)
end

function tests.memory_grows_for_a_drawing()
    local game = trunk()
    game:record()
    game:apply({ seat = 0, node = "tools.marker", verb = "place", value = { x = 12, y = 34 } })
    local marker = find(game:view(1), "role", "pointer")
    same({ marker.x, marker.y }, { 12, 34 })
    press(game, 0, "tools.photo")
    press(game, 0, "photo.1")
    local stroke = {}
    for index = 1, escape.STROKE_POINTS do
        stroke[index] = { x = index, y = 2 * index }
    end
    for _, drawn in ipairs({ game:clone(), escape.load(game:save()), game }) do
        drawn:apply({ seat = 0, node = "canvas", verb = "draw", value = stroke })
        same(find(drawn:view(0), "role", "path").points, stroke)
    end
    same(escape.replay(game:recording()):finish():hash(), game:hash())
end

function tests.what_is_refused_changes_nothing()
    local game = trunk()
    game:advance(10)
    local hash = game:hash()
    local function turn(changes)
        local action = { seat = 0, node = "dial.1", verb = "set", value = 1 }
        for key, value in pairs(changes) do
            action[key] = value
        end
        game:apply(action)
    end
    refused("BAD_VALUE", turn, { value = 10 })
    refused("WRONG_SCENE", turn, { scene = 99 })
    refused("NOT_NOW", turn, { seat = 1 })
    refused("TEXT_NOT_UTF8", turn, { node = "tools.note", value = "\255" })
    refused("TIME_WENT_BACK", game.advance, game, 9)
    same(refused("BAD_ARGUMENT", turn, { value = 1.5 }),
        "`value` must be a whole number from -2147483648 to 2147483647, not 1.5.")
    for _, changes in ipairs({
        { value = 2 ^ 32 + 1 }, { value = 0 / 0 }, { value = print }, { node = "dial.1\0" },
        { node = 1 }, { seat = 3 }, { seat = "0" }, { verb = "twist" }, { valeu = 1 },
        { scene = false }, { lag_ms = 2 ^ 31 }, { node = "tools.note", value = "a\0b" },
        { verb = "place", value = { x = 65536, y = 0 } }, { verb = "place", value = { 1, 2 } },
        { verb = "draw", value = { { x = 1 } } }, { verb = "draw", value = { x = 1, y = 1 } },
        { verb = "input", value = { kind = "key", number = 2 ^ 24 } },
    }) do
        refused("BAD_ARGUMENT", turn, changes)
    end
    refused("BAD_ARGUMENT", game.advance, game, 10.5)
    refused("BAD_ARGUMENT", game.advance, game, math.huge)
    refused("BAD_ARGUMENT", game.view, game, 2)
    refused("BAD_ARGUMENT", game.view, game, 0, { talk = game })
    refused("BAD_ARGUMENT", game.recording, game)
    refused("BAD_ARGUMENT", game.trials_status, game)
    refused("NOT_NOW", game.report, game)
    refused("NOT_NOW", game.frame, game)
    same(game:hash(), hash)
end

function tests.every_method_refuses_a_closed_object_or_none()
    local needs_none = { new = true, load = true, close = true }
    local ladder = escape.ladder({ kinds = { { id = "sums" } } })
    for _, object in ipairs({ trunk(), escape.talk(), ladder }) do
        object:close()
        object:close()
        for name, method in pairs(getmetatable(object)) do
            if type(method) == "function" and not needs_none[name] then
                local message = refused("BAD_ARGUMENT", method, object, 0, "ping", 0, 0, 0)
                assert(message:find("closed"), name)
                refused("BAD_ARGUMENT", method, 0)
            end
        end
    end
end

function tests.a_bad_file_names_its_cause()
    local save, replay = trunk():save(), recording("trials")
    refused("UNKNOWN_FORMAT", escape.load, ("a shopping list "):rep(4))
    refused("TRUNCATED", escape.load, save:sub(1, -2))
    refused("DAMAGED", escape.load, save:sub(1, 40) .. "?" .. save:sub(42))
    refused("BAD_ARGUMENT", escape.load, nil)
    local function finish(bytes) escape.replay(bytes):finish() end
    refused("TRUNCATED", finish, replay:sub(1, -18)) -- all but its end
    refused("DIVERGED", finish, replay:sub(1, -2) .. "?")
    refused("DAMAGED", finish, replay .. "?")
end

function tests.talk_grows_and_is_shown()
    local game, talk = trunk(), escape.talk()
    local silent = talk:clone()
    for number = 1, 60 do
        talk:say(1, ("é"):rep(200) .. number)
    end
    talk:point(1, "ping", 300, 400, 0)
    local view = game:view(0, { talk = talk })
    assert(find(view, "text", ("é"):rep(200) .. 60))
    same({ find(view, "role", "pointer").y, talk:deadline(0), silent:deadline(0) },
        { 400, 5000, math.huge })
    refused("TEXT_TOO_LONG", talk.say, talk, 0, ("a"):rep(escape.TEXT_BYTES + 1))
    same(escape.clean_text("  one\ttwo "), "one two")
    refused("TEXT_TOO_LONG", escape.clean_text, "three", 4)
    same({ escape.chat_flags("I love you") }, { 2, { warm = true } })
end

function tests.a_translation_outlives_its_table()
    local language = escape.language({
        ["Dial 3"] = "Molette " .. 3, Camera = ("Appareil "):rep(2), ["Élan"] = "", zeal = "",
    })
    collectgarbage()
    local nodes = trunk():view(0, { language = language }).by_id
    same({ nodes["dial.3"].label, nodes["tools.photo"].label, nodes["tools.pause"].label },
        { "Molette 3", "Appareil Appareil ", "Pause" })
    local game = trunk()
    open(game)
    local english = game:clone():events(0)[1].caption
    same(game:events(0, escape.language({ [english] = "Clic" }))[1].caption, "Clic")
    refused("BAD_ARGUMENT", escape.language, { Camera = 1 })
end

function tests.a_profile_gives_a_master_and_learns()
    local profile = escape.profile({
        ["names.player_a"] = "Zoë", ["names.player_b"] = "李明", coach = false, evening = 4102444800,
        word = "1234",
    })
    local elsewhere, game = escape.profile(profile:fields()), trunk(profile)
    game:host("chat.0", (escape.chat_flags("I love you")))
    local report = game:report()
    same({ report.mood, report.tier, report.flag_counts.warm, report.baseline_ms, profile:tier() },
        { "flowing", 3, 1, 240000, 3 })
    same({ report.couple.coach, report.couple.evening, report.couple.word },
        { false, 4102444800, "1234" })
    refused("NOT_NOW", profile.learn, profile, game)
    open(game)
    game:advance(3000)
    profile:learn(game)
    elsewhere:take_in(profile)
    same(profile:fields()["session_history.0.total_time"], 3)
    same(elsewhere:fields(), profile:fields())
    same(escape.profile(profile:fields()):fields(), profile:fields())
    refused("NO_SUCH_NODE", profile.set, profile, "shoe_size", 9)
    refused("BAD_VALUE", profile.set, profile, "milestone", "tuesday")
    refused("BAD_ARGUMENT", profile.set, profile, "evening", 0.5)
    refused("BAD_VALUE", profile.set, profile, "evening", 2 ^ 70)
    assert(#escape.master_vocabulary() > 50)
end

function tests.a_ladder_is_climbed_and_kept()
    local kinds = {
        { id = "sums", tokens = { medium = { "Focus" } } },
        { id = "words", tokens = { easy = { "Focus" } }, idle_tokens = { easy = { { "Focus" } } } },
    }
    local ladder = escape.ladder({ kinds = kinds, seed = 1 })
    same(ladder:begin("sums"), { tier = "easy", hint_level = 0 })
    same(ladder:status().kind, "sums")
    local result = ladder:report("success", 5)
    same({ result.success, result.growth_reward, result.bonus, result.token, result.next_tier },
        { true, 100, 5, "Focus", "medium" })
    refused("TOKEN_USELESS", ladder.begin, ladder, "words", "Focus")
    refused("TOO_FEW_FAILURES", ladder.reflect, ladder, "sums")
    refused("BAD_ARGUMENT", ladder.begin, ladder, "chess")
    local kept = escape.ladder({ kinds = { kinds[2], kinds[1] }, save = ladder:clone():save() })
    same(kept:status().kinds[2], ladder:status().kinds[1])
    same(kept:begin("sums", "Focus"), { tier = "medium", hint_level = 0, token = "Focus" })
    kept:report("failure")
    kept:reflect("sums")
    same(kept:status().kinds[2].hint_level, 1)
    same({ ladder:status().growth, ladder:status().tokens }, { 105, { "Focus" } })
    ladder:discard("Focus")
    same(ladder:status().tokens, {})
end

function tests.trials_shows_its_ladder()
    same(escape.game({ mode = "trials" }):trials_result(), nil)
    local game = escape.replay(recording("trials")):finish()
    local status, played = game:trials_status(), 0
    for _, kind in ipairs(status.kinds) do
        played = played + kind.success_count + kind.failure_count
    end
    assert(played > 0 and game:trials_result().growth_reward > 0)
    same({ #status.kinds, status.kinds[1].id, status.trial_count }, { 6, "memory", played })
end

function tests.nook_gives_frames_and_outlines()
    local game = escape.game({ mode = "nook" })
    game:host("challenge", escape.nook_code(1000, false, 7))
    press(game, 0, "begin")
    local size = { kind = "size", x = 900, y = 700 }
    game:apply({ seat = 0, node = "table", verb = "input", value = size })
    game:advance(5000)
    local frame, seen = game:frame(), 0
    same({ frame.piece_count, game:nook_status().piece_count }, { 1000, 1000 })
    for _, mark in ipairs(frame.marks) do
        if mark.shape == "piece" then
            local piece = game:piece(mark.number)
            assert(math.abs(mark.x - piece.x) <= 1 and mark.colour[4] == 1 and mark.scale < 2)
            seen = seen + 1
        end
    end
    assert(seen > 0 and frame.still_count > 0)
    local moving = game:frame({ still_version = frame.still_version }).marks
    same(#moving, #frame.marks - frame.still_count)
    local outline = game:outline(999)
    same(#outline.points % 3, 1)
    assert(outline.centre.x < frame.board_width and outline.centre.x > 0.9 * frame.board_width)
    refused("NO_SUCH_PIECE", game.outline, game, 1000)
end

function tests.pointers_hold_while_the_collector_runs()
    local pause = collectgarbage("setpause", 0)
    local game = trunk()
    for number = 1, 400 do
        game:host("name." .. number % 2, "Player " .. number)
        same(game:status().names[number % 2 + 1], "Player " .. number)
    end
    collectgarbage("setpause", pause)
end

local failures = 0
for name, test in pairs(tests) do
    local has_passed, trace = xpcall(test, function(why) return debug.traceback(tostring(why)) end)
    print(has_passed and "passed" or "FAILED", name, trace or "")
    failures = failures + (has_passed and 0 or 1)
end
os.exit(failures)
