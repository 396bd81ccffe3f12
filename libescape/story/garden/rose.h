/* The Final Bloom's state, and its four stages, each of which is a small puzzle in its own file. */
#ifndef STORY_GARDEN_ROSE_H
#define STORY_GARDEN_ROSE_H

#include "story/garden/garden.h"

enum {
    STAGE_WATER,
    STAGE_LIGHT,
    STAGE_POLLEN,
    STAGE_BLOOM,
    STAGE_COUNT
};

/* The limits of the fields. */
enum {
    DRIEST_TARGET = 40,
    WETTEST_TARGET = 90,
    PERCENT_DROPS = 1000,
    FULL_DROPS = 100 * PERCENT_DROPS,
    POURED_LIMIT = 1000 * FULL_DROPS,
    LAST_NOTCH = 12,
    SWEET_MARGIN = 2, /* no sweet spot is at either end */
    POSY_COUNT = 5,
    MOST_VISITS = 8,
    PETAL_STEPS = 4,
    BLOOM_STEPS = PETAL_STEPS + 1, /* the last is the drawer's */
    LONGEST_HOLD_MS = 3 * SECOND_MS
};

enum {
    ASSIST_METER,
    ASSIST_TARGET,
    ASSIST_ARROWS,
    ASSIST_NEXT_FLOWER,
    ASSIST_PLAIN_GUIDE,
    ASSIST_FORGIVING
};

typedef struct RoseDeal {
    uint8_t target;              /* the Analyst's: per cent */
    uint8_t sweet_spots[2];      /* notches, by the role that turns; each is the other role's */
    uint8_t posy[POSY_COUNT];    /* the Explorer's: the flower at each place */
    uint8_t visits[MOST_VISITS]; /* the Analyst's: the flowers, in order, and a second round */
} RoseDeal;

/* As it stood at `since_ms`. What it is now follows from the taps. */
typedef struct Soil {
    int64_t since_ms;
    uint32_t drops;
    uint32_t poured[2];
    bool is_tap_open[2];
    bool has_enough[2];
    bool is_drying;
} Soil;

typedef struct Rose {
    RoseDeal deal;
    uint8_t form;
    uint8_t stage;
    uint16_t miss_count; /* in this stage */
    Soil soil;
    uint8_t notches[2];
    uint8_t visited_count;
    uint8_t tried_places; /* a bit for each that the bee has spurned on this visit */
    uint8_t bloom_step;
    bool has_ring[2];
    int64_t hold_ends_ms;
} Rose;
FITS_A_BOARD(Rose);

/* What a form asks of the three stages. */
typedef struct Demands {
    int moisture_tolerance; /* per cent, each way */
    int sweet_reach;        /* notches, each way */
    int visit_count;
} Demands;

/* Easing widens the first two. */
Demands rose_demands(const Rose *rose, bool is_eased);

/* These are as in escape_puzzle. The hold's timer has been cleared when `fall_due` is called. */
typedef struct Stage {
    const char *title;
    const char *briefs[2];
    void (*act)(Turn *turn, const Move *move);
    void (*fall_due)(Turn *turn);
    void (*show_stage)(const Look *look);
    void (*show_documents)(const Look *look);
    void (*explain)(const Rose *rose, Explanation explanation, Words *words);
    Advice (*advise)(const Rose *rose);
} Stage;

extern const Stage WATER_STAGE;
extern const Stage LIGHT_STAGE;
extern const Stage POLLEN_STAGE;
extern const Stage BLOOM_STAGE;

/* The rose in its pot, as `art` paints it. One with a new number fades in. */
void rose_show(const Look *look, int number, const char *art, const char *label);

/* A wrong verdict, and the right one that ends a stage. */
void rose_miss(Turn *turn, const Cue *cue, Blank detail);
void rose_go_on(Turn *turn, const Cue *cue);

/* Starts the petals opening. */
void rose_begin_bloom(Turn *turn);

#define ROSE_BOX ((Box){300, 188, 400, 562})

#endif
