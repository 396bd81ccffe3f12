/* One game of Nook at a time, and short ways to play it. Points are in pixels on the screen. */
#ifndef TESTS_LIBRARY_JIGSAW_H
#define TESTS_LIBRARY_JIGSAW_H

#include "bots/nook/player.h"
#include "library/support.h"
#include "nook/draw/draw.h"

enum {
    /* The usual jigsaw here has 48 pieces, in 8 columns, and a magnet that reaches 60 pixels. */
    COLUMNS = 8,
    INNER = 2 * COLUMNS + 3, /* a piece with neighbours all round */
    FINGER = 1,
    OTHER_FINGER = 2
};

extern Nook nook;
extern JigsawPlayer player;

/* At the welcome. */
void open_nook(void);
/* On the table at life size, with the board in the middle. */
void lay_out(uint32_t piece_count, bool has_rotation);

escape_point xy(int x, int y);
escape_piece piece(int number);
/* It must be in sight, so the tray is scrolled to it. */
escape_point spot_of(int number);
escape_point beside_home(int number, int across, int down);

void pass_ms(int64_t span_ms);
void mouse(int kind, escape_point at);
void touch(int kind, int finger, escape_point at);
void tap_at(escape_point at);
void hit_key(int key);

/* Takes the piece by its centre, and rests with it a little higher. */
void grab(int number);
/* Brings the hand that holds a piece's centre to a point, and waits until it has no speed. */
void carry_to(escape_point at);
void let_go(void);
void put(int number, escape_point at);
/* At home, and waits until it is locked. */
void fit(int number);

escape_result push(const char *id);
escape_result choose(const char *id, int32_t value);
escape_result enter(const char *id, const char *text);
escape_result host_sets(const char *id, int32_t value);
escape_result host_says(const char *id, const char *text);
void set_option(Option option, int value);
/* The left half red, and the right half blue. */
void give_colours(void);

/* Null if it is not shown. It lasts until the next look. */
const escape_node *seen(const char *id);
const char *brief(void);
/* Takes all events, and counts those of this name. The last of them is kept in `last_event`. */
int count_events(const char *name);
extern escape_event last_event;

const escape_frame *frame_now(void);
/* The topmost mark of a piece, which must be there. */
escape_mark mark_of(int number);
/* Those of a shape and a colour, whatever their opacity. */
int count_marks(int shape, Colour colour);

typedef struct JigsawSave {
    size_t length;
    uint8_t bytes[ESCAPE_NOOK_SAVE_BYTES];
} JigsawSave;

JigsawSave *save_jigsaw(void);
escape_result load_jigsaw(const JigsawSave *saved);

/* What the pinned save holds: one jigsaw finished, and a photo's under way. */
void play_keepsake_jigsaws(void);

#endif
