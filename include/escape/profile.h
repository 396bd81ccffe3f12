/* A couple's profile: who they are, how they like to play, and what earlier evenings have shown.
 *
 * Every field has a key, which is its path in the profile's JSON, and can be set and read as text.
 * So a file, a request and a form all fill one in the same way. docs/reference/game-master.md lists
 * the keys.
 */
#ifndef ESCAPE_PROFILE_H
#define ESCAPE_PROFILE_H

#include <escape/game.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ESCAPE_PROFILE_VERSION = 1,
    ESCAPE_PROFILE_PICTURES = 5,
    ESCAPE_PROFILE_EVENINGS = 20, /* the latest are kept */
    ESCAPE_PROFILE_KEY_SIZE = 64,
    ESCAPE_PHRASE_BYTES = 64,  /* the longest caption, place, date or word */
    ESCAPE_MEMORY_BYTES = 200, /* the longest memory or joke */

    ESCAPE_EASIEST_TIER = 1,
    ESCAPE_USUAL_TIER = 3,
    ESCAPE_HARDEST_TIER = 5
};

/* In each of these, the first is what a profile has until it says otherwise. */
enum {
    ESCAPE_MILESTONE_JUST_BECAUSE,
    ESCAPE_MILESTONE_FIRST_DATE,
    ESCAPE_MILESTONE_ENGAGED,
    ESCAPE_MILESTONE_MARRIED,
    ESCAPE_MILESTONE_ANNIVERSARY,
    ESCAPE_MILESTONE_OTHER,
    ESCAPE_MILESTONE_COUNT
};

enum {
    ESCAPE_TALK_THROUGH,
    ESCAPE_ONE_LEADS,
    ESCAPE_INDEPENDENT_EXPLORE,
    ESCAPE_COLLABORATION_COUNT
};

enum {
    ESCAPE_CHALLENGE_BALANCED,
    ESCAPE_CHALLENGE_RELAXED,
    ESCAPE_CHALLENGE_SEEKING,
    ESCAPE_CHALLENGE_COUNT
};

enum {
    ESCAPE_APPROACH_MIXED,
    ESCAPE_APPROACH_VISUAL,
    ESCAPE_APPROACH_LOGICAL,
    ESCAPE_APPROACH_INTUITIVE,
    ESCAPE_APPROACH_COUNT
};

enum {
    ESCAPE_TOLERANCE_MEDIUM,
    ESCAPE_TOLERANCE_LOW,
    ESCAPE_TOLERANCE_HIGH,
    ESCAPE_TOLERANCE_COUNT
};

enum {
    ESCAPE_PATTERN_COLLABORATIVE,
    ESCAPE_PATTERN_COMPETITIVE,
    ESCAPE_PATTERN_PLAYFUL,
    ESCAPE_PATTERN_COUNT
};

/* The host keeps the file. Its name is letters, digits, '_' and '-'; "" where there is none. */
typedef struct escape_picture {
    char name[ESCAPE_ID_SIZE];
    char caption[ESCAPE_PHRASE_BYTES + 1];
} escape_picture;

/* The part that a game holds. Any text may be "". A later version's fields will go at the end of
 * escape_profile, and not here. */
typedef struct escape_couple {
    int64_t evening; /* when this one began, in seconds since 1970. The host sets it. */
    char names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1]; /* A, who hosts, and then B */
    char date[ESCAPE_PHRASE_BYTES + 1];                   /* of the milestone, as they wrote it */
    char place[ESCAPE_PHRASE_BYTES + 1];
    char word[ESCAPE_PHRASE_BYTES + 1];
    char memory[ESCAPE_MEMORY_BYTES + 1];
    char joke[ESCAPE_MEMORY_BYTES + 1];
    char song[ESCAPE_ID_SIZE]; /* named as a picture is */
    escape_picture pictures[ESCAPE_PROFILE_PICTURES];
    uint8_t milestone;
    uint8_t collaboration;
    uint8_t challenge;
    uint8_t assists; /* ESCAPE_ASSISTS_ */
    uint8_t has_coach;
    uint8_t uses_model;

    /* Learnt. */
    uint8_t approaches[ESCAPE_SEAT_COUNT];
    uint8_t stress_tolerance;
    uint8_t pattern;
    uint8_t balance; /* B's percentage of all that is done and said */
    uint8_t tier;    /* on which the last evening ended, or 0 */
} escape_couple;

typedef struct escape_evening {
    int64_t date; /* 0 where there is none */
    int64_t rooms_completed;
    int64_t played_seconds;
    int64_t hints_used;
    uint8_t tier;
} escape_evening;

struct escape_profile {
    uint32_t size; /* sizeof(escape_profile) */
    escape_couple couple;
    escape_evening evenings[ESCAPE_PROFILE_EVENINGS]; /* the oldest first */
};

/* Fills in the profile of a couple of whom nothing is known. */
ESCAPE_API escape_result escape_profile_begin(escape_profile *profile);

/* The same, as a value. */
static inline escape_profile escape_new_profile(void) {
    escape_profile profile;
    profile.size = sizeof profile;
    escape_profile_begin(&profile);
    return profile;
}

/* Cleans the text as chat is cleaned; "" clears a text. A refusal changes nothing, and is
 * ESCAPE_NO_SUCH_NODE for a key that this version does not know. */
ESCAPE_API escape_result escape_profile_set(escape_profile *profile, const char *key,
                                            const char *text);

typedef struct escape_profile_entry {
    uint32_t size;     /* sizeof(escape_profile_entry) */
    uint32_t is_bare;  /* a number, true or false: it has no quotes in JSON */
    uint32_t is_empty; /* a text, picture or evening that is not there */
    char key[ESCAPE_PROFILE_KEY_SIZE];
    char text[ESCAPE_MEMORY_BYTES + 1];
} escape_profile_entry;

/* Each field in turn, from 0; and ESCAPE_NO_SUCH_NODE past the last. */
ESCAPE_API escape_result escape_profile_get(const escape_profile *profile, uint32_t index,
                                            escape_profile_entry *entry);

/* Takes in what a game has shown so far. The same evening may be given again as it goes on.
 * ESCAPE_NOT_NOW, with no change, for another couple's game, one with no puzzle solved, or an
 * earlier point of an evening that it has. */
ESCAPE_API escape_result escape_profile_learn(escape_profile *profile, const escape_game *game);

/* The same, for a game that is played elsewhere: from what its host's profile has learnt. */
ESCAPE_API escape_result escape_profile_take_in(escape_profile *profile,
                                                const escape_couple *learnt,
                                                const escape_evening *evening);

/* The tier on which their next evening will begin. */
ESCAPE_API uint32_t escape_profile_tier(const escape_profile *profile);

#ifdef __cplusplus
}
#endif

#endif
