/* One game at a time, and short ways to play it. Seat 0 explores first, so in a practice a role's
 * name also stands for its seat. */
#ifndef TESTS_LIBRARY_SUPPORT_H
#define TESTS_LIBRARY_SUPPORT_H

#include "bots/player.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define assert_ok(call) assert_int_equal(call, ESCAPE_OK)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool is_wanted, const char *file, int line);

enum {
    EXPLORER = ESCAPE_EXPLORER,
    ANALYST = ESCAPE_ANALYST,
    ATTIC_PUZZLES = 5,
    TOWER_PUZZLES = 6,
    GARDEN_PUZZLES = 7,
    STORY_PUZZLES = ATTIC_PUZZLES + TOWER_PUZZLES + GARDEN_PUZZLES,
    /* Memory for a game, a talk or a view, in words so that it is aligned. */
    BLOCK_WORDS = 32 * 1024
};

#define SECONDS(count) ((int64_t)(count)*1000)
#define MINUTES(count) (SECONDS(count) * 60)

typedef struct Block {
    int64_t words[BLOCK_WORDS];
} Block;

typedef struct Bytes {
    size_t length;
    uint8_t bytes[ESCAPE_SAVE_BYTES];
} Bytes;

extern Table *table;

/* ---- Starting --------------------------------------------------------------------------- */

void start(escape_setup setup);
void start_story(void);
void start_practice(const char *puzzle_id);
void start_practice_with(const char *puzzle_id, uint32_t assists);

void start_room(uint32_t room);

/* Has fresh bots play until the game is in this phase with so many puzzles solved. */
void play_until(uint32_t phase, uint32_t solved_count);

/* ---- Looking ---------------------------------------------------------------------------- */

escape_status status(void);
uint64_t hash(void);
int64_t baseline_ms(void);

/* A node, which must be there, and lasts until the next look at the game. */
const escape_node *node(uint32_t seat, const char *id);
bool shows(uint32_t seat, const char *id);
escape_pose pose_of(uint32_t seat, const char *id);
int count_nodes(const escape_view *view, const char *id_start);

/* The id of the node of a kind that has this art. It lasts for the next few calls. */
const char *id_by_art(uint32_t seat, const char *kind, const char *art);
const char *numbered(const char *kind, int number);

/* Takes all the seat's events, and gives the caption of the last with this name, or null. */
const char *heard(uint32_t seat, const char *name);

/* A view as JSON, which lasts for the next few calls. */
const char *json_of(const escape_view *view);

/* ---- Acting ----------------------------------------------------------------------------- */

escape_result act(uint32_t seat, const char *id, uint32_t verb, escape_value value);
escape_result press(uint32_t seat, const char *id);
escape_result set(uint32_t seat, const char *id, int32_t value);
escape_result type(uint32_t seat, const char *id, const char *text);
escape_result place(uint32_t seat, const char *id, const char *target);
escape_result mark(uint32_t seat, int16_t x, int16_t y);
escape_result draw(uint32_t seat, const escape_point *points, uint32_t count);
void both_press(const char *id);
void wait_ms(int64_t span_ms);

/* What a client measured. */
typedef struct Timing {
    int32_t held_ms;
    int32_t gap_ms;
    int32_t lag_ms;
} Timing;

escape_result act_timed(uint32_t seat, const char *id, uint32_t verb, Timing timing);

/* Waits for a verdict, which must come after exactly this long. */
void assert_verdict_after(int64_t span_ms);
void assert_solved_after_attempts(uint32_t attempts);

/* `count` copies of a character, which last until the next call. */
const char *repeated(char character, size_t count);

/* The checks, which must at least be possible to make. */
escape_proof prove(const escape_puzzle *puzzle, const escape_player *player, uint32_t deal_count);

/* ---- Storing ---------------------------------------------------------------------------- */

void save(Bytes *saved);

/* Loads over the table's game. */
escape_result load(const Bytes *saved);

/* Makes the checksum right for the envelope that the bytes start with. */
void repair_checksum(uint8_t *envelope);

#endif
