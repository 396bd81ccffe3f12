/* What a player keeps from one jigsaw to the next: ways of playing, and all that they have won. */
#ifndef NOOK_PROFILE_H
#define NOOK_PROFILE_H

#include "nook/model/design.h"

enum {
    BEST_COUNT = 3,
    MOST_STARS = 3,
    TALLY_LIMIT = 999999999,
    LONGEST_JIGSAW_MS = 500 * 60 * MINUTE_MS
};

typedef enum Option {
    OPTION_SIMPLIFIED,
    OPTION_SHOW_PLACE,
    OPTION_NUMBERS,
    OPTION_PLAIN_EDGES,
    OPTION_NO_SUGGESTIONS,
    OPTION_ASSISTIVE,
    OPTION_DWELL,
    OPTION_SCAN,
    OPTION_STRONG_MAGNET,
    OPTION_VISION,
    OPTION_WHITE_TABLE,
    OPTION_POINTER_RING,
    OPTION_FLASHES,
    OPTION_HAPTICS,
    OPTION_CALM_SOUNDS,
    OPTION_FANFARE,
    OPTION_COUNT
} Option;

enum {
    SCAN_USUAL,
    SCAN_SLOW,
    SCAN_FAST,
    SCAN_TWO_SWITCHES
};

enum {
    VISION_USUAL,
    VISION_PROTANOPIA,
    VISION_DEUTERANOPIA,
    VISION_TRITANOPIA,
    VISION_MONOCHROME,
    VISION_COUNT
};

enum {
    HAPTICS_USUAL,
    HAPTICS_STRONG,
    HAPTICS_OFF
};

enum {
    FANFARE_FULL,
    FANFARE_GENTLE,
    FANFARE_NONE
};

typedef struct OptionInfo {
    const char *label;
    const char *text;
    const char *const *choices; /* null for a toggle */
    uint8_t maximum;
} OptionInfo;

extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef enum Achievement {
    ACHIEVEMENT_FIRST,
    ACHIEVEMENT_PERFECT,
    ACHIEVEMENT_SPEEDY,
    ACHIEVEMENT_STREAK,
    ACHIEVEMENT_ROTATION,
    ACHIEVEMENT_PHOTO,
    ACHIEVEMENT_HUNDRED,
    ACHIEVEMENT_THOUSAND,
    ACHIEVEMENT_GALLERY,
    ACHIEVEMENT_COUNT
} Achievement;

typedef struct AchievementInfo {
    const char *title;
    const char *deed;
} AchievementInfo;

extern const AchievementInfo ACHIEVEMENTS[ACHIEVEMENT_COUNT];

/* How one jigsaw is going. */
typedef struct Tally {
    uint32_t played_ms;
    uint32_t score;
    uint32_t fit_count;
    uint32_t miss_count;
    uint32_t hint_count;
    uint32_t streak;
    uint32_t best_streak;
} Tally;

/* Of one size, with or without rotation. */
typedef struct Times {
    uint32_t count;
    uint32_t average_ms;
    uint32_t bests_ms[BEST_COUNT]; /* 0 where there is none yet */
} Times;

typedef struct Profile {
    uint32_t experience;
    uint32_t acorns;
    uint32_t opened_pictures; /* a bit for each, as in the next two */
    uint32_t finished_pictures;
    uint32_t achievements;
    uint32_t finished_count;
    uint32_t piece_count;
    uint32_t played_seconds;
    uint32_t best_streak;
    uint8_t keepsake_count;
    uint8_t struggles[SHAPE_COUNT]; /* how often lately such a piece has needed the magnet's help */
    uint8_t options[OPTION_COUNT];
    Times times[2][SIZE_COUNT];
} Profile;

/* What finishing a jigsaw has brought. */
typedef struct Rewards {
    uint32_t experience;
    uint32_t acorns;
    uint32_t achievements;
    uint32_t average_ms; /* of the earlier ones like it, or 0 */
    uint8_t stars;
    uint8_t rank;           /* among the bests, from 1; or 0 */
    uint8_t opened_picture; /* counting from 1; or 0 */
} Rewards;

static inline void add_to(uint32_t *tally, int64_t amount) {
    *tally = (uint32_t)least(*tally + amount, TALLY_LIMIT);
}

int level_at(uint32_t experience);
uint32_t experience_for(int level);
/* What it was before these rewards. */
uint32_t experience_before(const Profile *profile, const Rewards *rewards);
bool has_reached_level(const Profile *profile, const Rewards *rewards);

bool profile_has_picture(const Profile *profile, int picture);

int tally_accuracy(const Tally *tally);
/* Pieces a minute. */
int tally_pace(const Tally *tally, const Design *design);
bool tally_is_perfect(const Tally *tally);
bool tally_is_speedy(const Tally *tally, const Design *design);
int64_t par_ms(const Design *design);
bool design_is_hard(const Design *design);

/* A star is for finishing within `allowed_ms`. Practice earns stars, and changes nothing in the
 * profile. */
Rewards profile_reward(Profile *profile, const Design *design, const Tally *tally,
                       int64_t allowed_ms, bool is_practice);

#endif
