/* The calls of escape/table.h: a frame's marks in their order, and what else a front end needs. */
#include "nook/draw/draw.h"
#include "nook/play/cues.h"

enum {
    SLIDE_FADE_MS = 120,
    LOUDEST_SLIDE_SPEED = PIXELS(1200),
    HUM_RISE_CENTS = 700,
    WELCOME_HUM = 14
};

typedef struct FrameMemory {
    escape_frame frame;
    escape_mark marks[MOST_MARKS + 1];
    char text[FRAME_TEXT_BYTES];
} FrameMemory;

size_t escape_frame_size(void) {
    return sizeof(FrameMemory);
}

/* ---- Versions --------------------------------------------------------------------------- */

static uint32_t style_of(const Nook *game) {
    return (option_of(game, OPTION_VISION) == VISION_MONOCHROME ? ESCAPE_STYLE_GREY : 0U) |
           (game->comforts.has_high_contrast ? ESCAPE_STYLE_BLACK_EDGES : 0U);
}

static uint32_t version_of_cut(const Nook *game, const Design *design) {
    uint32_t hash = mixed(mixed(mixed(1, design->seed), design->piece_count), design->aspect);
    for (const char *letter = design_art(design); *letter != '\0'; letter++) {
        hash = mixed(hash, *letter);
    }
    return mixed(hash, style_of(game));
}

static bool shows_pieces(const Nook *game) {
    return game->flow.scene == SCENE_TABLE || game->flow.scene == SCENE_FINALE;
}

/* A hash of all that the still marks are made from. */
static uint32_t version_of_still(const Pen *pen, uint32_t hash) {
    const Nook *game = pen->game;
    const int64_t facts[] = {game->flow.scene,          game->camera.size.x, game->camera.size.y,
                             pen->shot.centre.x,        pen->shot.centre.y,  pen->shot.zoom,
                             game->focus.shows_picture, shows_hues(game)};
    for (int index = 0; index < COUNT_OF(facts); index++) {
        hash = mixed(hash, facts[index]);
    }
    for (int option = 0; option < OPTION_COUNT; option++) {
        hash = mixed(hash, option_of(game, (Option)option));
    }
    uint32_t digest = game->survey.digest;
    for (int piece = set_next(&pen->lively, NO_PIECE); piece != NO_PIECE;
         piece = set_next(&pen->lively, piece)) {
        digest -= survey_digest_of(game, piece);
    }
    if (shows_pieces(game)) {
        /* The board shows the numbers of the pieces that it still lacks. */
        hash =
            mixed(mixed(hash, digest), has_option(game, OPTION_NUMBERS) ? game->survey.digest : 0);
    }
    return hash != 0 ? hash : 1;
}

/* ---- Marks ------------------------------------------------------------------------------ */

static void draw_still(Pen *pen) {
    Scene scene = (Scene)pen->game->flow.scene;
    draw_cloth(pen);
    if (scene != SCENE_WELCOME) {
        draw_board(pen);
    }
    if (scene == SCENE_OFFER) {
        draw_offer(pen);
    } else if (shows_pieces(pen->game)) {
        draw_still_pieces(pen);
    }
}

static void draw_moving(Pen *pen) {
    const Camera *camera = &pen->game->camera;
    Scene scene = (Scene)pen->game->flow.scene;
    if (memcmp(&camera->from, &camera->to, sizeof camera->to) != 0) {
        pen_progress(pen, camera->moved_ms, CAMERA_MS);
    }
    if (scene == SCENE_WELCOME) {
        draw_welcome(pen);
    } else if (scene == SCENE_TABLE) {
        draw_field(pen);
        draw_lively_pieces(pen);
        draw_sparks(pen);
        draw_tray(pen);
        draw_airborne_pieces(pen);
        draw_coaching(pen);
        draw_aids(pen);
    } else if (scene == SCENE_FINALE) {
        draw_lively_pieces(pen);
        draw_airborne_pieces(pen);
        draw_finale(pen);
        draw_sparks(pen);
    } else if (scene == SCENE_REWARDS) {
        draw_rewards(pen);
    }
}

/* ---- Sound and the cursor --------------------------------------------------------------- */

/* The hum rises by a fifth as the piece nears its place, and comes from that side. */
static void describe_sound(Pen *pen, escape_frame *frame) {
    const Nook *game = pen->game;
    const Magnet *magnet = &game->magnet;
    if (has_option(game, OPTION_CALM_SOUNDS) || game->comforts.is_away) {
        return;
    }
    if (game->flow.scene == SCENE_WELCOME) {
        int32_t age = pen_progress(pen, game->stir.scene_ms, 2 * WELCOME_MS);
        frame->hum_volume =
            age >= 0 ? share_of(WELCOME_HUM, sine(share_of(WHOLE_TURN / 2, age))) : 0;
    }
    if (!is_holding(game) || !is_running(game, TIMER_PULSING)) {
        return;
    }
    int32_t closeness = magnet->has_caught ? WHOLE : magnet->closeness;
    frame->hum_volume = blend(12, 100, share_of(closeness, closeness) / 2 + closeness / 2);
    frame->hum_cents = share_of(HUM_RISE_CENTS, closeness);
    Vector from = pen_point(pen, magnet->pose.at);
    int64_t aside = closeness > 0 ? minus(magnet->berth.pose.at, magnet->pose.at).x / FINE : 0;
    frame->hum_pan = (int32_t)clamp(pan_at(game, from) / 2 + aside, -100, 100);
    int32_t age = pen_progress(pen, game->stir.lagged_ms, SLIDE_FADE_MS);
    int64_t pace = least(game->stir.speed, LOUDEST_SLIDE_SPEED) * 100 / LOUDEST_SLIDE_SPEED;
    frame->slide_volume = age >= 0 ? share_of(pace, WHOLE - age) : 0;
}

static uint32_t cursor_of(const Nook *game) {
    int hovered = game->focus.hovered;
    if (game->recogniser.contact == CONTACT_DRAG) {
        return ESCAPE_CURSOR_CLOSED_HAND;
    }
    return hovered != NO_PIECE && place_of(game, hovered) != PLACE_BOARD ? ESCAPE_CURSOR_OPEN_HAND
                                                                         : ESCAPE_CURSOR_PLAIN;
}

/* ---- The calls -------------------------------------------------------------------------- */

static escape_frame describe(const Pen *pen) {
    const Nook *game = pen->game;
    const Design *design = game->flow.scene == SCENE_OFFER ? &game->offer : &game->design;
    uint32_t cut_version = version_of_cut(game, design);
    return (escape_frame){.still_version = version_of_still(pen, cut_version),
                          .mark_size = sizeof(escape_mark),
                          .cut_version = cut_version,
                          .style = style_of(game),
                          .piece_count = (uint32_t)pen->cut->piece_count,
                          .board_width = pen->cut->board.x / FINE,
                          .board_height = pen->cut->board.y / FINE,
                          .resting_scale = game->camera.to.zoom,
                          .needs_colours =
                              game->flow.scene == SCENE_TABLE && !swatch_is_whole(&game->swatch),
                          .cursor = cursor_of(game),
                          .picture = design_art(design),
                          .marks = pen->marks};
}

escape_result escape_table_frame(const escape_game *head, const escape_frame_request *request,
                                 void *memory, size_t size, const escape_frame **frame) {
    if (!is_game(head) || request == NULL || request->size != sizeof *request ||
        !is_aligned(memory) || frame == NULL || request->time_ms > ESCAPE_TIME_LIMIT_MS ||
        !is_language(request->language)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Nook *game = nook_in(head);
    if (game == NULL || !has_table(game)) {
        return ESCAPE_NOT_NOW;
    }
    if (request->time_ms < now_in(game)) {
        return ESCAPE_TIME_WENT_BACK;
    }
    if (size < sizeof(FrameMemory)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    FrameMemory *made = memory;
    Pen pen = {.game = game,
               .cut = shown_cut(game),
               .time_ms = request->time_ms,
               .shot = camera_at(game, request->time_ms),
               .palette = palette_for(game),
               .is_calm = game->comforts.has_less_motion,
               .lively = lively_pieces(game, request->time_ms),
               .next_ms = ESCAPE_NEVER,
               .marks = made->marks,
               .words = {.memory = made->text,
                         .capacity = sizeof made->text,
                         .language = request->language}};
    made->frame = describe(&pen);
    made->frame.picture = words_copy(&pen.words, made->frame.picture);
    if (made->frame.still_version != request->still_version) {
        draw_still(&pen);
    }
    made->frame.still_count = pen.mark_count;
    draw_moving(&pen);
    describe_sound(&pen, &made->frame);
    made->frame.mark_count = pen.mark_count;
    made->frame.next_ms = pen.next_ms;
    *frame = &made->frame;
    return ESCAPE_OK;
}

escape_result escape_table_outline(const escape_game *head, uint32_t piece,
                                   escape_outline *outline) {
    if (!is_game(head) || outline == NULL || outline->size != sizeof *outline) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Nook *game = nook_in(head);
    if (game == NULL || !has_table(game)) {
        return ESCAPE_NOT_NOW;
    }
    if (piece >= (uint32_t)shown_cut(game)->piece_count) {
        return ESCAPE_NO_SUCH_PIECE;
    }
    cut_outline(shown_cut(game), (int)piece, outline);
    return ESCAPE_OK;
}
