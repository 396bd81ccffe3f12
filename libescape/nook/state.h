/* All of a game of Nook.
 *
 * It has three parts. What is saved comes first. Then comes what is worked out from that, to be
 * looked up quickly. Last is what only drawing needs, on which no rule may depend.
 */
#ifndef NOOK_STATE_H
#define NOOK_STATE_H

#include "core/events.h"
#include "core/mode.h"
#include "nook/input/recogniser.h"
#include "nook/model/colour.h"
#include "nook/model/history.h"
#include "nook/model/piece_set.h"
#include "nook/model/profile.h"

/* ---- Saved ------------------------------------------------------------------------------ */

typedef enum Scene {
    SCENE_WELCOME,
    SCENE_SHELF,
    SCENE_OFFER, /* a picture and its cut, before it is begun */
    SCENE_TABLE,
    SCENE_FINALE,
    SCENE_REWARDS
} Scene;

typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_MORE,
    DIALOG_TRAY,
    DIALOG_PIECE,
    DIALOG_UNPLACE,
    DIALOG_COMMAND,
    DIALOG_HELP,
    DIALOG_OPTIONS,
    DIALOG_CODE,
    DIALOG_COUNT
} Dialog;

typedef struct Flow {
    uint64_t luck[1];
    uint32_t stamp;
    uint8_t scene;
    uint8_t dialog;
    uint8_t page; /* of the dialog */
    uint8_t shelf;
    bool is_unfinished; /* the jigsaw in hand has been begun, and can be gone on with */
    bool is_lesson;
    bool is_practice;
    bool offers_practice;
} Flow;

/* What the host has said. */
typedef struct Comforts {
    bool is_away;
    bool has_extended_timing;
    bool has_less_motion;
    bool has_high_contrast;
    bool has_patterns;
    bool has_single_switch;
} Comforts;

typedef struct Shot {
    Vector centre; /* the point of the board that is in the middle of the screen */
    int32_t zoom;
} Shot;

typedef struct Camera {
    Vector size;
    Shot from;
    Shot to;
    int64_t moved_ms;
    Shot before_precision;
    bool is_fitted; /* so a change of size fits it again */
} Camera;

typedef enum Sorting {
    SORTING_EDGES,
    SORTING_COLOURS,
    SORTING_NONE,
    SORTING_COUNT
} Sorting;

typedef struct Tray {
    int32_t from; /* how far it is scrolled */
    int32_t to;
    int64_t moved_ms;
    int16_t gap; /* the slot that a piece has just left, while TIMER_GAP runs */
    uint16_t shuffle_count;
    uint8_t sorting;
    bool is_awake;
} Tray;

typedef enum Grip {
    GRIP_POINTER,
    GRIP_TWIST, /* two fingers turn it where it lies */
    GRIP_GRID   /* it goes from cell to cell, by keys, commands or taps */
} Grip;

/* The layout still has a piece where it was taken from, until it is let go. */
typedef struct Hand {
    int16_t piece;
    uint8_t grip;
    bool is_precise;
    Pose aim;         /* where it would be with no magnet */
    Vector other_aim; /* that a tap changes to, in precision */
} Hand;

/* What a pointer went down on, or has since begun to move. */
typedef enum Zone {
    ZONE_NONE,
    ZONE_TABLE,
    ZONE_TRAY,
    ZONE_MAP
} Zone;

/* What has just happened, to be put in words. */
typedef enum Note {
    NOTE_NONE,
    NOTE_FITTED,
    NOTE_NEARLY,
    NOTE_NOT_THERE,
    NOTE_TURN_IT,
    NOTE_UPRIGHT,
    NOTE_COUNT
} Note;

/* The pieces that stand out for some reason. Each may be NO_PIECE. */
typedef struct Focus {
    int16_t chosen;
    int16_t hovered;
    int16_t pressed;
    int16_t hinted;
    int16_t missed;
    int16_t fitted;
    int16_t let_go;
    int16_t stray;
    Vector let_go_at;
    Vector pointed_at; /* on the board, where a pointer last was */
    bool has_pointed;
    int16_t column; /* of the grid's cursor, which may be off the board */
    int16_t row;
    uint8_t zone;
    uint8_t note;
    bool offers_return; /* of the stray */
    bool shows_picture;
    bool shows_map;
} Focus;

typedef enum ScanStage {
    SCAN_PIECES,
    SCAN_ROWS,
    SCAN_COLUMNS
} ScanStage;

typedef struct Scan {
    uint8_t stage;
    uint8_t rounds_left;
    int16_t item;
    int16_t first; /* of the loose pieces that are on offer */
} Scan;

typedef enum Feat {
    FEAT_CORNER,
    FEAT_QUICK,
    FEAT_MANY,
    FEAT_ROW,
    FEAT_COLUMN,
    FEAT_BORDER, /* the last edge piece */
    FEAT_COLOUR, /* the last piece of its hue */
    FEAT_COUNT
} Feat;

/* The feats of one fit, and the sections that they are for. */
typedef struct Feats {
    uint8_t bits;
    uint8_t row;
    uint8_t column;
    uint8_t hue;
} Feats;

/* The furthest that a piece has ever got. Each step is paid for once. */
typedef enum Scored {
    SCORED_NOT,
    SCORED_JOINED,
    SCORED_PLACED
} Scored;

/* A piece in a state that ends by itself: snapping, placed or returning. */
typedef struct Passage {
    int64_t until_ms; /* 0 where there is none */
    int32_t points;
    int16_t piece;
    uint8_t state;
    Feats feats;
} Passage;

typedef enum Timer {
    TIMER_IDLE, /* the jigsaw's clock runs while this does */
    TIMER_GRAB,
    TIMER_CAPTURE,
    TIMER_REGRAB,
    TIMER_GUIDE,
    TIMER_STRAY,
    TIMER_GAP,
    TIMER_QUICK,
    TIMER_RUMBLE,
    TIMER_PULSE,
    TIMER_PULSING,
    TIMER_SCAN,
    TIMER_FINALE,
    TIMER_COUNT
} Timer;

enum {
    DIALOG_PAGES = 4,
    SCAN_ROUNDS = 3,
    PASSAGE_COUNT = 8,
    IDLE_MS = 2 * MINUTE_MS,
    MOST_MISSES = 99
};

typedef struct Moments {
    int64_t timers[TIMER_COUNT];
} Moments;

/* ---- Worked out ------------------------------------------------------------------------- */

enum {
    SURVEY_SIDE = 64
};

/* Where each piece is. Those on the table are also listed by the square that they lie in. */
typedef struct Survey {
    Pose poses[MOST_PIECES];
    int16_t firsts[SURVEY_SIDE * SURVEY_SIDE];
    int16_t nexts[MOST_PIECES];
    uint32_t digest; /* the sum of each piece's */
} Survey;

typedef struct Order {
    int16_t tray_count;
    int16_t loose_count;
    int16_t all[MOST_PIECES];   /* as the tray would have them */
    int16_t loose[MOST_PIECES]; /* those in the tray, and then one of each group on the table */
    int16_t ranks[MOST_PIECES]; /* in that list, of each piece that is in it */
    uint16_t colours[MOST_PIECES];
} Order;

/* A pose in which the piece in hand would fit: at home, or beside a neighbour on the table. */
typedef struct Berth {
    Pose pose;
    int16_t partner; /* NO_PIECE for home */
} Berth;

typedef struct Magnet {
    Pose pose;         /* of the piece in hand */
    Berth berth;       /* the nearest */
    int32_t closeness; /* a share: 0 out of reach */
    bool is_turned_wrong;
    bool has_caught;
    int16_t berth_count;
    Berth berths[MOST_PIECES];
} Magnet;

/* ---- For drawing ------------------------------------------------------------------------ */

/* How a piece appears on the screen. */
typedef struct Look {
    Pose pose;
    int32_t scale;
    int32_t opacity;
    int32_t lift; /* its height above the table */
    int32_t glow;
} Look;

typedef enum Motion {
    MOTION_NONE,
    MOTION_HOVER,
    MOTION_LIFT,
    MOTION_SNAP,
    MOTION_SLOW_SNAP,
    MOTION_SETTLE,
    MOTION_RETURN,
    MOTION_BOUNCE,
    MOTION_GLIDE,
    MOTION_SHIFT,
    MOTION_COUNT
} Motion;

typedef struct Tween {
    Look from;
    int64_t start_ms;
    int16_t anchor; /* the piece of its group that it moves with, or itself */
    uint8_t motion;
} Tween;

typedef enum SparkKind {
    SPARK_NONE,
    SPARK_SNAP,
    SPARK_MISS,
    SPARK_CONNECTIONS
} SparkKind;

typedef struct Spark {
    int64_t start_ms;
    Pose pose; /* on the board */
    int32_t points;
    int16_t piece;
    uint8_t kind;
    Feats feats;
} Spark;

enum {
    SPARK_COUNT = 6,
    TRAIL_LENGTH = 24
};

typedef struct Stir {
    Tween tweens[MOST_PIECES];
    PieceSet stirred; /* all that are moving, and some that have lately stopped */
    Spark sparks[SPARK_COUNT];
    Sample trail[TRAIL_LENGTH];
    uint8_t next_spark;
    uint8_t next_sample;
    Spring lags[2]; /* of the piece in hand, behind the pointer */
    int64_t lagged_ms;
    int32_t speed; /* of the drag, a second */
    int64_t scene_ms;
    int64_t sounded_ms;
    int64_t scored_ms;
    int16_t placed_before;
} Stir;

/* ---- The game --------------------------------------------------------------------------- */

typedef struct Nook {
    escape_game head;
    Flow flow;
    Comforts comforts;
    Profile profile;
    Design offer;
    Design design; /* of the jigsaw in hand; there always is one */
    Tally tally;
    Rewards rewards;
    Camera camera;
    Tray tray;
    Hand hand;
    Focus focus;
    Scan scan;
    Recogniser recogniser;
    Moments moments;
    Passage passages[PASSAGE_COUNT];
    uint8_t misses[MOST_PIECES];
    uint8_t scored[MOST_PIECES];
    Swatch swatch;
    History history;

    Cut offered_cut;
    Cut cut;
    Layout layout;
    Survey survey;
    Order order;
    Magnet magnet;

    Stir stir;
    Events events;
} Nook;

/* Null for a game in another mode. */
static inline const Nook *nook_in(const escape_game *game) {
    return game != NULL && game->mode == &NOOK_MODE ? (const Nook *)game : NULL;
}

static inline int64_t now_in(const Nook *game) {
    return game->head.time_ms;
}

static inline void start_timer(Nook *game, Timer timer, int64_t span_ms) {
    game->moments.timers[timer] = now_in(game) + span_ms;
}

static inline void stop_timer(Nook *game, Timer timer) {
    game->moments.timers[timer] = 0;
}

static inline bool is_running(const Nook *game, Timer timer) {
    return game->moments.timers[timer] != 0;
}

static inline int option_of(const Nook *game, Option option) {
    return game->profile.options[option];
}

static inline bool has_option(const Nook *game, Option option) {
    return option_of(game, option) != 0;
}

static inline bool is_holding(const Nook *game) {
    return game->hand.piece != NO_PIECE;
}

/* Whether it is the piece in hand, or joined to that. */
static inline bool is_held(const Nook *game, int piece) {
    return is_holding(game) &&
           layout_leader(&game->layout, piece) == layout_leader(&game->layout, game->hand.piece);
}

/* The one that keys and commands act on, or NO_PIECE. */
static inline int current_piece(const Nook *game) {
    return is_holding(game) ? game->hand.piece : game->focus.chosen;
}

static inline Place place_of(const Nook *game, int piece) {
    return layout_place(&game->layout, piece);
}

static inline bool is_single(const Nook *game, int piece) {
    return layout_group_size(&game->layout, piece) == 1;
}

static inline bool is_complete(const Nook *game) {
    return game->layout.placed_count == game->cut.piece_count;
}

/* A challenge of a photo has none until the photo has come. */
static inline bool has_table(const Nook *game) {
    return game->flow.scene != SCENE_SHELF &&
           (game->flow.scene != SCENE_OFFER || design_art(&game->offer)[0] != '\0');
}

/* save.c */
void nook_write(ByteWriter *writer, const void *subject);
escape_result nook_load(ByteReader *body, const escape_puzzle *own, void *memory, size_t size);

/* host.c */
escape_result nook_act_for_host(escape_game *head, const escape_action *action);
/* Or empty. */
bool is_photo_name(const char *text);

#endif
