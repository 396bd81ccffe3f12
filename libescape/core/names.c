/* The names by which protocols and bindings know the library's enumerations. */
#include "core/basics.h"

#include <escape/master.h>
#include <escape/proof.h>
#include <escape/trials.h>

static const char *const REGIONS[ESCAPE_REGION_COUNT] = {"header",    "brief", "stage", "documents",
                                                         "inventory", "notes", "album", "chat",
                                                         "toolbar",   "menu",  "dialog"};

static const char *const ROLES[ESCAPE_ROLE_COUNT] = {
    "group", "heading", "text",   "document", "image",   "button", "toggle",
    "hold",  "dial",    "slider", "choice",   "field",   "piece",  "slot",
    "gauge", "clock",   "canvas", "path",     "pointer", "table"};

static const char *const VERBS[ESCAPE_VERB_COUNT] = {"press", "set",     "step", "place",
                                                     "hold",  "release", "draw", "input"};

static const char *const STATES[ESCAPE_STATE_BIT_COUNT] = {
    "scenery",  "primary", "selected", "done",   "glowing", "shaking",
    "partners", "target",  "free",     "costly", "blurred", "momentary"};

static const char *const TONES[ESCAPE_TONE_COUNT] = {"plain", "muted",  "paper", "wood",  "gold",
                                                     "amber", "rose",   "red",   "green", "teal",
                                                     "blue",  "violet", "silver"};

static const char *const CURVES[ESCAPE_CURVE_COUNT] = {"linear", "ease"};

static const char *const REPEATS[ESCAPE_REPEAT_COUNT] = {"never", "loop", "bounce"};

static const char *const EFFECTS[ESCAPE_EFFECT_BIT_COUNT] = {"sound", "haptic", "particles",
                                                             "toast"};

static const char *const TIERS[ESCAPE_TIER_COUNT] = {"easy", "medium", "hard"};

static const char *const TOKENS[ESCAPE_TOKEN_COUNT] = {
    "None", "Focus", "Foresight", "Null Debt", "Stabilizer", "Filter Boost", "WildSeed"};

static const char *const MOODS[ESCAPE_MOOD_COUNT] = {"steady", "flowing", "stuck", "frustrated"};

static const char *const COACHINGS[ESCAPE_COACH_COUNT] = {"none", "imbalance", "tension",
                                                          "silence"};

static const char *const DECISIONS[ESCAPE_DECISION_COUNT] = {"none",  "ease",   "hint",
                                                             "coach", "easier", "harder"};

static const char *const CHECKS[ESCAPE_CHECK_COUNT] = {"solvable by talking", "not alone",
                                                       "no leak", "not in silence", "no dead end"};

static const struct {
    const char *const *names;
    uint32_t count;
} VOCABULARIES[] = {
    [ESCAPE_NAMES_REGION] = {REGIONS, COUNT_OF(REGIONS)},
    [ESCAPE_NAMES_ROLE] = {ROLES, COUNT_OF(ROLES)},
    [ESCAPE_NAMES_VERB] = {VERBS, COUNT_OF(VERBS)},
    [ESCAPE_NAMES_STATE] = {STATES, COUNT_OF(STATES)},
    [ESCAPE_NAMES_TONE] = {TONES, COUNT_OF(TONES)},
    [ESCAPE_NAMES_CURVE] = {CURVES, COUNT_OF(CURVES)},
    [ESCAPE_NAMES_REPEAT] = {REPEATS, COUNT_OF(REPEATS)},
    [ESCAPE_NAMES_EFFECT] = {EFFECTS, COUNT_OF(EFFECTS)},
    [ESCAPE_NAMES_TIER] = {TIERS, COUNT_OF(TIERS)},
    [ESCAPE_NAMES_TOKEN] = {TOKENS, COUNT_OF(TOKENS)},
    [ESCAPE_NAMES_MOOD] = {MOODS, COUNT_OF(MOODS)},
    [ESCAPE_NAMES_COACH] = {COACHINGS, COUNT_OF(COACHINGS)},
    [ESCAPE_NAMES_DECISION] = {DECISIONS, COUNT_OF(DECISIONS)},
    [ESCAPE_NAMES_CHECK] = {CHECKS, COUNT_OF(CHECKS)},
};

const char *escape_name(uint32_t vocabulary, uint32_t number) {
    if (vocabulary >= COUNT_OF(VOCABULARIES) || number >= VOCABULARIES[vocabulary].count) {
        return NULL;
    }
    return VOCABULARIES[vocabulary].names[number];
}
