/* A game: create it, move its clock, apply actions, and ask what each seat sees.
 *
 * A game has a clock in milliseconds, which starts at 0 and moves only in escape_game_advance. One
 * long step gives the same game as many short ones. escape.h has the rules for memory, errors and
 * threads.
 */
#ifndef ESCAPE_GAME_H
#define ESCAPE_GAME_H

#include <escape/view.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct escape_game escape_game;
typedef struct escape_talk escape_talk;
typedef struct escape_puzzle escape_puzzle;
typedef struct escape_profile escape_profile;

#define ESCAPE_NEVER INT64_MAX
#define ESCAPE_TIME_LIMIT_MS ((int64_t)1 << 50)

enum {
    ESCAPE_SEAT_COUNT = 2,
    ESCAPE_HOST = 2,         /* the `seat` of an action that the host itself makes */
    ESCAPE_NAME_BYTES = 64,  /* the longest player's name */
    ESCAPE_TEXT_BYTES = 500, /* the longest text in an action or a chat message */
};

/* ---- Puzzles ---------------------------------------------------------------------------- */

enum {
    ESCAPE_EXPLORER,
    ESCAPE_ANALYST
};

typedef struct escape_puzzle_info {
    uint32_t size;          /* sizeof(escape_puzzle_info) */
    uint32_t private_roles; /* 1 << role, for each role that is dealt facts of its own */
    int64_t baseline_ms;    /* how long a pair is expected to take */
    const char *id;
    const char *title;
    const char *room_title;
    uint32_t room; /* counting from 1 */
} escape_puzzle_info;

/* The Story's puzzles in order, and null past the last. They last for ever. */
ESCAPE_API const escape_puzzle *escape_puzzle_at(uint32_t index);

/* The puzzle with this id, or null. */
ESCAPE_API const escape_puzzle *escape_puzzle_find(const char *id);

ESCAPE_API escape_result escape_puzzle_describe(const escape_puzzle *puzzle,
                                                escape_puzzle_info *info);

/* ---- Setting up ------------------------------------------------------------------------- */

enum {
    ESCAPE_MODE_STORY,  /* the same answers every time */
    ESCAPE_MODE_REMIX,  /* answers dealt from the seeds */
    ESCAPE_MODE_TRIALS, /* six puzzles for one player: see trials.h */
    ESCAPE_MODE_NOOK    /* a jigsaw for one: see nook.h */
};

/* When the free, automatic assists come. Hints that are asked for do not depend on it. */
enum {
    ESCAPE_ASSISTS_WHEN_STUCK,
    ESCAPE_ASSISTS_EARLY,
    ESCAPE_ASSISTS_NEVER
};

typedef struct escape_setup {
    uint32_t size; /* sizeof(escape_setup) */
    uint32_t mode;
    uint32_t assists;
    uint32_t first_explorer; /* the seat that explores first */
    /* 0: both players are here and play begins. 1: the game waits in a lobby, with both seats
     * empty, for the host's "name" and "presence" actions. */
    uint32_t lobby;
    uint32_t extended_timing;    /* 1: every demand on the players' speed is widened or removed */
    uint32_t room;               /* play only this one, counting from 1; 0 for the whole story */
    uint32_t tier;               /* from 1, the easiest, to 5; 0 for the usual, which is 3 */
    uint64_t shared_seed;        /* draws the facts on which both seats must agree */
    uint64_t role_seeds[2];      /* by role: draws what only that role sees */
    const escape_puzzle *puzzle; /* play only this one, which is not copied; or null for more */
    const char *names[2];        /* by seat, and copied; null for a stock name */
    /* Copied. It gives the game a game master, who sets `assists` and `tier`: see master.h. */
    const escape_profile *profile;
} escape_setup;

/* Fills in a mode's usual setup: from the start, with every player here. Story has no seed. */
ESCAPE_API escape_result escape_setup_begin(escape_setup *setup, uint32_t mode, uint64_t seed);

/* The same, as a value. It is inline so that its size is the one that the host was built with. */
static inline escape_setup escape_setup_for(uint32_t mode, uint64_t seed) {
    escape_setup setup;
    setup.size = sizeof setup;
    setup.mode = mode;
    escape_setup_begin(&setup, mode, seed);
    return setup;
}

static inline escape_setup escape_story_setup(void) {
    return escape_setup_for(ESCAPE_MODE_STORY, 0);
}

/* The Remix that this seed deals. */
static inline escape_setup escape_remix_setup(uint64_t seed) {
    return escape_setup_for(ESCAPE_MODE_REMIX, seed);
}

/* The memory with which a game never asks for more. A null setup stands for any game but
 * Nook, which takes several times as much. */
ESCAPE_API size_t escape_game_size(const escape_setup *setup);

/* The least that a game starts in. It answers a drawing with ESCAPE_NEEDS_MEMORY: move it to a
 * block of escape_game_size, call escape_game_resize, and apply the action again. */
ESCAPE_API size_t escape_game_least_size(const escape_setup *setup);

/* Starts a game at the beginning of `memory`. */
ESCAPE_API escape_result escape_game_create(const escape_setup *setup, void *memory, size_t size,
                                            escape_game **game);

/* Tells a game the size of the block that it now lies in. */
ESCAPE_API escape_result escape_game_resize(escape_game *game, size_t size);

/* ---- Playing ---------------------------------------------------------------------------- */

enum {
    ESCAPE_VALUE_NONE,
    ESCAPE_VALUE_INTEGER,
    ESCAPE_VALUE_POINT,
    ESCAPE_VALUE_NODE,
    ESCAPE_VALUE_TEXT,
    ESCAPE_VALUE_STROKE,
    ESCAPE_VALUE_INPUT,
    ESCAPE_VALUE_KIND_COUNT
};

/* Only the fields that `kind` names are read, and nothing is kept after the call. */
typedef struct escape_value {
    uint32_t kind;
    int32_t integer;            /* INTEGER, INPUT; for a POINT, its angle in degrees */
    escape_point point;         /* POINT, INPUT */
    uint32_t point_count;       /* STROKE */
    const escape_point *points; /* STROKE */
    const char *text;           /* TEXT, or the id for NODE */
} escape_value;

/* A seat may do exactly what its view offers.
 *
 * The host has actions of its own, here and in master.h, with `seat` ESCAPE_HOST, any scene, and
 * ESCAPE_VERB_SET:
 *
 *   "name.SEAT"         text: seats a player, or renames one
 *   "presence.SEAT"     1 or 0: that seat has connected, or has dropped
 *   "extended_timing"   1 or 0: turns that term of escape_setup on or off
 *   "visitor"           text: someone asks for the empty chair; "" withdraws the request. The
 *                       answer is an event, "visitor_admitted" or "visitor_refused".
 */
typedef struct escape_action {
    uint32_t size; /* sizeof(escape_action) */
    uint32_t seat;
    uint32_t scene;
    uint32_t verb;
    const char *node;
    escape_value value;
    /* What the client measured, for fairness over a network. Clamped, and otherwise just data. */
    int32_t held_ms;
    int32_t gap_ms;
    int32_t lag_ms;
} escape_action;

/* Moves the clock to `time_ms`, doing all that falls due on the way. */
ESCAPE_API escape_result escape_game_advance(escape_game *game, int64_t time_ms);

/* When the game next changes by itself, or ESCAPE_NEVER. Until then it need not be called. */
ESCAPE_API int64_t escape_game_deadline(const escape_game *game);

/* Applies an action at the clock's present time. */
ESCAPE_API escape_result escape_game_apply(escape_game *game, const escape_action *action);

/* ---- Looking ---------------------------------------------------------------------------- */

typedef struct escape_view_request {
    uint32_t size; /* sizeof(escape_view_request) */
    uint32_t seat;
    const escape_talk *talk;         /* adds chat, cursor and pings; may be null */
    const escape_language *language; /* null for English */
} escape_view_request;

/* Memory that holds any view of this game in English. A null game stands for any game. */
ESCAPE_API size_t escape_view_size(const escape_game *game);

/* Builds a view in `memory`. It lasts as long as that memory and the language do. */
ESCAPE_API escape_result escape_game_view(const escape_game *game,
                                          const escape_view_request *request, void *memory,
                                          size_t size, const escape_view **view);

/* Takes the seat's oldest event, or answers ESCAPE_NO_EVENT. A game keeps its last 16 events, and
 * no save or hash holds them. */
ESCAPE_API escape_result escape_game_next_event(escape_game *game, uint32_t seat,
                                                const escape_language *language,
                                                escape_event *event);

enum {
    ESCAPE_PHASE_LOBBY,
    ESCAPE_PHASE_EXPLORING,
    ESCAPE_PHASE_PUZZLE,
    ESCAPE_PHASE_SOLVED, /* the finished puzzle, until both go on */
    ESCAPE_PHASE_MOMENT, /* the story at the end of a room */
    ESCAPE_PHASE_ENDED
};

/* Progress, for the host. It holds no answer. */
typedef struct escape_status {
    uint32_t size; /* sizeof(escape_status) */
    uint32_t mode;
    uint32_t phase;
    uint32_t scene;
    int64_t time_ms;
    int64_t played_ms; /* leaves out the lobby and pauses */
    uint32_t paused;
    uint32_t explorer; /* a seat */
    uint32_t solved_count;
    uint32_t puzzle_count;
    uint32_t hints_used;
    uint32_t attempts; /* wrong verdicts in this puzzle */
    uint32_t reveals;  /* verdicts, and other moments when this puzzle shows a private fact */
    uint32_t stage;    /* a puzzle in parts, each with facts of its own, counts them from 0 */
    uint32_t extended_timing;
    uint32_t present[2];
    uint32_t ready[2]; /* that seat has asked to go on, and waits for the other to ask too */
    const escape_puzzle *puzzle; /* the one being played, just solved, or coming next */
    const char *room_title;
    char names[2][ESCAPE_NAME_BYTES + 1]; /* "" for a seat that nobody has taken */
} escape_status;

ESCAPE_API escape_result escape_game_status(const escape_game *game, escape_status *status);

#ifdef __cplusplus
}
#endif

#endif
