/* Nook in a native client: its table, the player's photos, and what they take away from it. */
#include "common/driver_state.h"

#include "common/exports.h"
#include "common/kept_photos.h"
#include "common/photo.h"
#include "common/pictures.h"
#include "core/basics.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

bool driver_is_in_nook(const Driver *driver) {
    return driver->local != NULL && local_is_nook(driver->local);
}

/* ---- The table -------------------------------------------------------------------------- */

void driver_give_input(Driver *driver, int kind, int number, escape_point point) {
    if (kind == ESCAPE_INPUT_SIZE) {
        driver->table_size = point;
    }
    if (driver_is_in_nook(driver)) {
        driver_take_effect(driver, app_give_input(driver->app, kind, number, point));
    }
}

/* What falls due is left to the timer, which tells the front end of it. */
const escape_frame *driver_frame(Driver *driver, uint32_t still_version) {
    if (!driver_is_in_nook(driver)) {
        return NULL;
    }
    local_advance(driver->local, least(here_clock_ms(driver), local_deadline(driver->local) - 1));
    return local_frame(driver->local, still_version);
}

int64_t driver_frame_wait_ms(const Driver *driver, const escape_frame *frame) {
    return frame->next_ms == ESCAPE_NEVER ? ESCAPE_NEVER
                                          : greatest(frame->next_ms - here_clock_ms(driver), 0);
}

bool driver_outline(const Driver *driver, uint32_t piece, escape_outline *outline) {
    outline->size = sizeof *outline;
    return driver_is_in_nook(driver) &&
           escape_table_outline(local_game(driver->local), piece, outline) == ESCAPE_OK;
}

void driver_set_visible(Driver *driver, bool is_visible) {
    bool is_change = driver->is_hidden == is_visible;
    driver->is_hidden = !is_visible;
    if (is_change && driver_is_in_nook(driver)) {
        driver_take_effect(driver, (Effect){.kind = EFFECT_NONE});
    }
}

/* ---- Pictures --------------------------------------------------------------------------- */

/* The picture as it is on the board, with its longer side this long. */
static Bitmap paint_board(const escape_frame *frame, int side,
                          Bitmap (*paint)(const char *, int, int)) {
    int64_t longer = greatest(frame->board_width, frame->board_height);
    return paint(frame->picture, (int)((int64_t)side * frame->board_width / longer),
                 (int)((int64_t)side * frame->board_height / longer));
}

static void give_colours(Driver *driver, const Bitmap *board) {
    uint8_t *channels = NULL;
    Bitmap swatch = bitmap_squeeze(board, ESCAPE_NOOK_SWATCH, ESCAPE_NOOK_SWATCH);
    if (swatch.pixels != NULL && (channels = bitmap_channels(&swatch)) != NULL) {
        local_give_colours(driver->local, channels);
    }
    free(channels);
    free(swatch.pixels);
}

static void meet_jigsaw(Driver *driver) {
    const int side = 8 * ESCAPE_NOOK_SWATCH;
    const escape_frame *frame = local_frame(driver->local, 0);
    Bitmap board = paint_board(frame, side, picture_find);
    if (board.pixels == NULL) {
        driver_tell(driver, ESCAPE_TONE_AMBER,
                    picture_is_photo(frame->picture)
                        ? "This jigsaw's photo is gone, so it goes on in plain colours."
                        : "This jigsaw's picture is missing, so it goes on in plain colours.");
        board = paint_board(frame, side, picture_paint);
    }
    if (board.pixels != NULL && frame->needs_colours) {
        give_colours(driver, &board);
    }
    free(board.pixels);
}

/* A save has the size of whichever client wrote it, and may have been opened unknown to this one.
 */
static void restore_size(Driver *driver) {
    driver_compose(driver);
    Effect sizing = app_give_input(driver->app, ESCAPE_INPUT_SIZE, 0, driver->table_size);
    if (sizing.kind == EFFECT_ACT) {
        driver->is_table_sized =
            driver->table_size.x == 0 || local_apply(driver->local, &sizing.action) == ESCAPE_OK;
    }
}

void nook_begin(Driver *driver) {
    driver->is_at_table = false;
    driver->is_table_sized = false;
    solo_open_pictures(driver);
}

void nook_follow_up(Driver *driver) {
    if (!driver_is_in_nook(driver)) {
        return;
    }
    if (!driver->is_table_sized) {
        restore_size(driver);
    }
    local_set_present(driver->local, !app_covers_game(driver->app) && !driver->is_hidden);
    escape_status status = {.size = sizeof status};
    escape_game_status(local_game(driver->local), &status);
    bool was_at_table = driver->is_at_table;
    driver->is_at_table = status.phase == ESCAPE_PHASE_PUZZLE;
    if (driver->is_at_table && !was_at_table) {
        meet_jigsaw(driver);
    }
}

/* ---- Photos ----------------------------------------------------------------------------- */

static void thin_photos(const Driver *driver) {
    size_t length = 0;
    uint8_t *save = solo_save(driver, &length);
    if (save != NULL) {
        kept_photos_thin(save, length);
    }
    free(save);
}

static bool take_photo(Driver *driver, const char *path) {
    char problem[PHOTO_PROBLEM_SIZE];
    char name[ESCAPE_ID_SIZE];
    Bitmap photo = photo_read(path, problem);
    bool is_kept = photo.pixels != NULL && kept_photos_add(&photo, name);
    if (is_kept) {
        here_catch_up(driver);
        solo_catch_up(driver);
    } else if (photo.pixels != NULL) {
        snprintf(problem, sizeof problem, "A copy could not be kept: %s.",
                 files_explain_write(errno));
    }
    if (!is_kept) {
        driver_refuse_file(driver, path, problem);
    } else if (driver_is_in_nook(driver)) {
        local_give_photo(driver->local, name, photo.width, photo.height);
        thin_photos(driver);
    }
    free(photo.pixels);
    return is_kept;
}

bool driver_give_photo(Driver *driver, const char *path) {
    if (!driver_is_in_nook(driver) || driver_wanted_media(driver) != MEDIA_PICTURE) {
        return ours_take_file(driver->first, MEDIA_PICTURE, path);
    }
    bool is_taken = take_photo(driver, path);
    driver_take_effect(driver, (Effect){.kind = EFFECT_NONE});
    return is_taken;
}

void nook_follow_flags(Driver *driver) {
    const Launch *launch = &driver->launch;
    if (launch->challenge != NULL && driver_is_in_nook(driver)) {
        escape_result result = local_give_challenge(driver->local, launch->challenge);
        if (result != ESCAPE_OK) {
            driver_tell(driver, ESCAPE_TONE_RED, escape_result_message(result));
        }
        driver_take_effect(driver, (Effect){.kind = EFFECT_NONE});
    }
    if (launch->photo != NULL) {
        driver_give_photo(driver, launch->photo);
    }
}

/* ---- To take away ----------------------------------------------------------------------- */

static Path choose_export_path(const char *picture) {
    const char *subject = picture_is_photo(picture)               ? "photo"
                          : g_str_has_prefix(picture, "picture_") ? strchr(picture, '_') + 1
                                                                  : "keepsake";
    char stem[2 * ESCAPE_ID_SIZE];
    snprintf(stem, sizeof stem, "nook-%s", subject);
    return exports_choose_path(G_USER_DIRECTORY_PICTURES, stem, ".png");
}

void nook_export_picture(Driver *driver) {
    const escape_frame *frame = local_frame(driver->local, 0);
    Bitmap board = paint_board(frame, PHOTO_SIDE, picture_find);
    if (board.pixels == NULL) {
        driver_tell(driver, ESCAPE_TONE_RED, "The picture is gone, so it cannot be saved.");
        return;
    }
    Path path = choose_export_path(frame->picture);
    bool is_written = bitmap_write_png(&board, path.text);
    const char *cause = files_explain_write(errno);
    char *place = exports_word_place(path.text);
    char *news = is_written ? g_strdup_printf("The picture is saved as %s", place)
                            : g_strdup_printf("The picture could not be saved: %s.", cause);
    driver_tell(driver, is_written ? ESCAPE_TONE_GREEN : ESCAPE_TONE_RED, news);
    g_free(news);
    g_free(place);
    free(board.pixels);
}

/* The code comes at the end of a message, which can be pasted whole to take the challenge up. */
void nook_share_code(Driver *driver, const char *code) {
    const DriverListener *listener = &driver->listener;
    bool is_copied = listener->copy_text != NULL && listener->copy_text(listener->context, code);
    const char *last_space = strrchr(code, ' ');
    char news[ESCAPE_CAPTION_SIZE];
    snprintf(news, sizeof news,
             is_copied ? "Copied. Send your friend this code: %s"
                       : "Send your friend this code: %s",
             last_space != NULL ? last_space + 1 : code);
    driver_tell(driver, ESCAPE_TONE_GREEN, news);
}
