/* Nook: a magnetic jigsaw for one, with its shelf of pictures and the player's record.
 *
 * It is a game like any other, in seat 0, and its save is all of the player's progress. Jigsaws
 * are played on a table: see table.h. docs/reference/nook.md has the rules.
 *
 * The host's actions are ESCAPE_VERB_SET, as in game.h:
 *   "presence.0"    0: the player has stepped away, so all is put down and the clock stops
 *   "challenge"     text: a code, or a link that ends in one. Its cut is shown, ready to begin.
 *   "photo"         text: "NAME WIDTH HEIGHT". The host keeps the photo under that name, which is
 *                   "photo_" and up to 25 small letters and digits. Its cut is shown.
 *   "colours.N"     text: row N, from 1, of the board's picture squeezed to 32 by 32, as three
 *                   hexadecimal digits for each colour. The tray sorts by them.
 *   "keepsakes"     how many are whole in Trials
 *   "rooms"         1 << number, for each room that has been finished in Story
 *   "extended_timing", "less_motion", "high_contrast", "patterns", "single_switch"     1 or 0
 *
 * Three buttons are the host's to carry out, and pressing them does nothing to the game:
 *   "host.photo"    ask the player for a photo, and then set "photo"
 *   "host.export"   give them the finished picture as a file
 *   "host.share"    give them the code of its cut, which is the button's `glyph`
 */
#ifndef ESCAPE_NOOK_H
#define ESCAPE_NOOK_H

#include <escape/table.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_NOOK_LEAST_PIECES = 2,
    ESCAPE_NOOK_MOST_PIECES = 1000,
    ESCAPE_NOOK_UNDO_MOVES = 4096,
    ESCAPE_NOOK_SWATCH = 32,
    ESCAPE_NOOK_CODE_SIZE = 48,
    ESCAPE_NOOK_SAVE_BYTES = 128 * 1024 /* no save is longer */
};

/* A new player, at the welcome. The seed deals their cuts. */
static inline escape_setup escape_nook_setup(uint64_t seed) {
    return escape_setup_for(ESCAPE_MODE_NOOK, seed);
}

/* The code of a cut of the first picture, for "challenge". Only 30 bits of the seed count. */
ESCAPE_API escape_result escape_nook_code(uint32_t piece_count, uint32_t has_rotation,
                                          uint64_t seed, char code[ESCAPE_NOOK_CODE_SIZE]);

typedef struct escape_nook_progress {
    uint32_t size; /* sizeof(escape_nook_progress) */
    /* Differs whenever there is something new to store, and between two copies that have parted. */
    uint32_t stamp;
    uint32_t piece_count; /* of the jigsaw in hand, or 0 */
    uint32_t placed_count;
    uint32_t score;
    uint32_t streak;
    uint32_t miss_count;
    uint32_t stars; /* 0 until it is finished */
    uint32_t experience;
    uint32_t level;
    uint32_t acorns;
    uint32_t achievements; /* a bit for each */
    int32_t zoom;          /* ESCAPE_LIFE_SIZE at 100 % */
} escape_nook_progress;

/* ESCAPE_BAD_ARGUMENT for a game in another mode. */
ESCAPE_API escape_result escape_nook_status(const escape_game *game,
                                            escape_nook_progress *progress);

enum {
    ESCAPE_PIECE_TRAY,
    ESCAPE_PIECE_HOVERING,
    ESCAPE_PIECE_DRAGGING,
    ESCAPE_PIECE_FLOATING,
    ESCAPE_PIECE_SNAPPING,
    ESCAPE_PIECE_PLACED,
    ESCAPE_PIECE_RETURNING,
    ESCAPE_PIECE_LOCKED,
    ESCAPE_PIECE_STATE_COUNT
};

/* Where a piece will be once all has come to rest, in whole pixels on the screen. */
typedef struct escape_piece {
    uint32_t size; /* sizeof(escape_piece) */
    uint32_t state;
    uint32_t group; /* the same for pieces that are joined on the table */
    uint32_t is_chosen;
    uint32_t miss_count;
    int32_t x; /* of its centre, which may be out of sight */
    int32_t y;
    int32_t angle;  /* in degrees, from 0 to 359 */
    int32_t home_x; /* where it belongs */
    int32_t home_y;
} escape_piece;

/* For bots, tests and engines that draw in their own way. `number` counts from 0. */
ESCAPE_API escape_result escape_nook_piece(const escape_game *game, uint32_t number,
                                           escape_piece *piece);

#ifdef __cplusplus
}
#endif

#endif
