-- Nook's progress, and its table's frames and outlines. nook.h and table.h explain their fields.
-- What C gives in fixed point is here in pixels and degrees, and a scale of 1 is life size.
local bit = require("bit")
local ffi = require("ffi")
local check = require("escapetogether.check")
local language = require("escapetogether.language")
local library = require("escapetogether.library")
local names = require("escapetogether.names")
local numbers = require("escapetogether.constants").numbers
local C, must = library.C, library.must
local FINE, LIFE_SIZE = numbers.FINE, numbers.LIFE_SIZE

local nook = {}

---@class escape.Mark
---@field shape "piece"|"outline"|"picture"|"box"|"disc"|"glow"|"line"|"star"|"text"|"unknown"
---@field number integer
---@field colour number[] red, green, blue and alpha, from 0 to 1
---@field x number
---@field y number
---@field width number
---@field height number
---@field angle number for a line, how far aside its control point is, as a share of its length
---@field scale number for a line, how far into its dashes it begins
---@field stroke number
---@field detail number a length; for a piece, its bevel's strength, from 0 to nearly 1
---@field text string

---@class escape.Frame
---@field next_ms integer when it next differs by itself, or math.huge
---@field still_version integer
---@field still_count integer how many of the first marks seldom change; 0 if they are left out
---@field cut_version integer
---@field style table<"grey"|"black_edges", true>
---@field piece_count integer
---@field board_width integer
---@field board_height integer
---@field resting_scale number
---@field needs_colours boolean
---@field cursor "plain"|"open_hand"|"closed_hand"|"unknown"
---@field hum_volume integer
---@field hum_cents integer
---@field hum_pan integer
---@field slide_volume integer
---@field picture string
---@field marks escape.Mark[] back to front

---@param colour integer
---@param shift integer
---@return number
local function channel(colour, shift)
    return bit.band(bit.rshift(colour, shift), 0xFF) / 0xFF
end

---@param mark any
---@return escape.Mark
local function copy_mark(mark)
    local shape, rgba = names.mark:name(mark.shape), mark.colour
    return {
        shape = shape,
        number = mark.number,
        colour = { channel(rgba, 24), channel(rgba, 16), channel(rgba, 8), channel(rgba, 0) },
        x = mark.x / FINE,
        y = mark.y / FINE,
        width = mark.width / FINE,
        height = mark.height / FINE,
        angle = mark.angle / FINE,
        scale = mark.scale / (shape == "line" and FINE or LIFE_SIZE),
        stroke = mark.stroke / FINE,
        detail = mark.detail / FINE,
        text = ffi.string(mark.text),
    }
end

---@class escape.FrameOptions
---@field time_ms? integer from the game's time, which is the default, up to its deadline
---@field still_version? integer of the marks that you have kept, to have them left out
---@field language? escape.Language

local check_options = check.record("time_ms still_version language")

---@param game any
---@param options escape.FrameOptions
---@param present_ms integer
---@return escape.Frame
function nook.frame(game, options, present_ms)
    check_options(options, "options")
    local request = library.sized("escape_frame_request")
    request.time_ms = check.time(check.default(options.time_ms, present_ms), "time_ms")
    request.still_version = check.uint32(check.default(options.still_version, 0), "still_version")
    request.language = language.pointer(options.language)
    local built = library.new("const escape_frame *[1]")
    library.in_scratch(function(memory, size)
        return C.escape_table_frame(game, request, memory, size, built)
    end)
    local frame, marks = built[0], {}
    local first = library.cast("const char *", frame.marks)
    for index = 0, frame.mark_count - 1 do
        local mark = library.cast("const escape_mark *", first + index * frame.mark_size)
        marks[index + 1] = copy_mark(mark)
    end
    return {
        next_ms = library.number(frame.next_ms),
        still_version = frame.still_version,
        still_count = frame.still_count,
        cut_version = frame.cut_version,
        style = names.style:set(frame.style),
        piece_count = frame.piece_count,
        board_width = frame.board_width,
        board_height = frame.board_height,
        resting_scale = frame.resting_scale / LIFE_SIZE,
        needs_colours = frame.needs_colours ~= 0,
        cursor = names.cursor:name(frame.cursor),
        hum_volume = frame.hum_volume,
        hum_cents = frame.hum_cents,
        hum_pan = frame.hum_pan,
        slide_volume = frame.slide_volume,
        picture = ffi.string(frame.picture),
        marks = marks,
    }
end

---@class escape.Outline
---@field centre { x: number, y: number } from the board's top left corner
---@field points { x: number, y: number }[] a first, and then three for each cubic Bézier curve

---@param game any
---@param number integer
---@return escape.Outline
function nook.outline(game, number)
    local outline, points = library.sized("escape_outline"), {}
    must(C.escape_table_outline(game, check.uint32(number, "number"), outline))
    for index = 1, outline.point_count do
        local point = outline.points[index - 1]
        points[index] = { x = point.x / FINE, y = point.y / FINE }
    end
    local centre = { x = outline.centre.x / FINE, y = outline.centre.y / FINE }
    return { centre = centre, points = points }
end

---@class escape.Piece
---@field state "tray"|"hovering"|"dragging"|"floating"|"snapping"|"placed"|"returning"|"locked"
---@field group integer
---@field is_chosen boolean
---@field miss_count integer
---@field x integer
---@field y integer
---@field angle integer
---@field home_x integer
---@field home_y integer

---@param game any
---@param number integer
---@return escape.Piece
function nook.piece(game, number)
    local piece = library.sized("escape_piece")
    must(C.escape_nook_piece(game, check.uint32(number, "number"), piece))
    return {
        state = names.piece:name(piece.state),
        group = piece.group,
        is_chosen = piece.is_chosen ~= 0,
        miss_count = piece.miss_count,
        x = piece.x,
        y = piece.y,
        angle = piece.angle,
        home_x = piece.home_x,
        home_y = piece.home_y,
    }
end

---@class escape.NookStatus
---@field stamp integer differs whenever there is something new to store
---@field piece_count integer
---@field placed_count integer
---@field score integer
---@field streak integer
---@field miss_count integer
---@field stars integer
---@field experience integer
---@field level integer
---@field acorns integer
---@field achievements integer a bit for each
---@field zoom number

---@param game any
---@return escape.NookStatus
function nook.status(game)
    local progress = library.sized("escape_nook_progress")
    must(C.escape_nook_status(game, progress))
    return {
        stamp = progress.stamp,
        piece_count = progress.piece_count,
        placed_count = progress.placed_count,
        score = progress.score,
        streak = progress.streak,
        miss_count = progress.miss_count,
        stars = progress.stars,
        experience = progress.experience,
        level = progress.level,
        acorns = progress.acorns,
        achievements = progress.achievements,
        zoom = progress.zoom / LIFE_SIZE,
    }
end

---The code of a cut, for the host's action "challenge".
---@param piece_count integer
---@param has_rotation boolean
---@param seed escape.Seed
---@return string
function nook.code(piece_count, has_rotation, seed)
    local code = library.new("char[?]", numbers.NOOK_CODE_SIZE)
    must(C.escape_nook_code(check.uint32(piece_count, "piece_count"),
        check.flag(has_rotation, "has_rotation"), check.seed(seed, "seed"), code))
    return ffi.string(code)
end

return nook
