/* Stars, experience, acorns, bests and achievements. */
#include "nook/model/profile.h"

#include "core/words.h"

enum {
    STAR_ACCURACY_PERCENT = 80,
    LEVEL_STEP = 100,
    EXPERIENCE_PER_PIECE = 2,
    EXPERIENCE_PER_STAR = 10,
    PIECES_PER_ACORN = 24,
    WORTHY_PIECES = 9, /* fewer make no feat of speed or care */
    HARD_PIECES = 100,
    LONG_STREAK = 25
};

static const char *const SCAN_NAMES[] = {TEXT("Medium"), TEXT("Slow"), TEXT("Fast"),
                                         TEXT("Two switches")};
static const char *const VISION_NAMES[] = {TEXT("Usual"), TEXT("Protanopia"), TEXT("Deuteranopia"),
                                           TEXT("Tritanopia"), TEXT("Monochrome")};
static const char *const HAPTICS_NAMES[] = {TEXT("Usual"), TEXT("Strong"), TEXT("Off")};
static const char *const FANFARE_NAMES[] = {TEXT("Full"), TEXT("Gentle"), TEXT("None")};

#define ONE_OF(names) names, COUNT_OF(names) - 1
#define ON_OR_OFF NULL, 1

const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_SIMPLIFIED] = {TEXT("Simplified"), TEXT("A few large pieces that turn by themselves."),
                           ON_OR_OFF},
    [OPTION_SHOW_PLACE] = {TEXT("Always show the place"), NULL, ON_OR_OFF},
    [OPTION_NUMBERS] = {TEXT("Numbers on pieces"), NULL, ON_OR_OFF},
    [OPTION_PLAIN_EDGES] = {TEXT("No line under edge pieces"), NULL, ON_OR_OFF},
    [OPTION_NO_SUGGESTIONS] = {TEXT("No suggestions"), TEXT("Likely pieces do not glow."),
                               ON_OR_OFF},
    [OPTION_ASSISTIVE] = {TEXT("Assistive touch"),
                          TEXT("Tap a piece, and then its place. Nothing is dragged."), ON_OR_OFF},
    [OPTION_DWELL] = {TEXT("Dwell"), TEXT("Resting the pointer on the table counts as a tap."),
                      ON_OR_OFF},
    [OPTION_SCAN] = {TEXT("Switch scanning"), NULL, ONE_OF(SCAN_NAMES)},
    [OPTION_STRONG_MAGNET] = {TEXT("Strong magnet"), NULL, ON_OR_OFF},
    [OPTION_VISION] = {TEXT("Colour vision"), NULL, ONE_OF(VISION_NAMES)},
    [OPTION_WHITE_TABLE] = {TEXT("White table"), NULL, ON_OR_OFF},
    [OPTION_POINTER_RING] = {TEXT("A ring round the pointer"), NULL, ON_OR_OFF},
    [OPTION_FLASHES] = {TEXT("Show sounds"), TEXT("The table's rim glows with each sound."),
                        ON_OR_OFF},
    [OPTION_HAPTICS] = {TEXT("Vibration"), NULL, ONE_OF(HAPTICS_NAMES)},
    [OPTION_CALM_SOUNDS] = {TEXT("Calm sounds"), TEXT("Softer, with no hum, pings or chords."),
                            ON_OR_OFF},
    [OPTION_FANFARE] = {TEXT("Fanfare"), NULL, ONE_OF(FANFARE_NAMES)},
};

const AchievementInfo ACHIEVEMENTS[ACHIEVEMENT_COUNT] = {
    [ACHIEVEMENT_FIRST] = {TEXT("The first of many"), TEXT("Finish a jigsaw.")},
    [ACHIEVEMENT_PERFECT] = {TEXT("Steady hands"),
                             TEXT("Finish 9 pieces or more with no miss and no hint.")},
    [ACHIEVEMENT_SPEEDY] = {TEXT("Before the kettle boils"),
                            TEXT("Finish 9 pieces or more in half the par time.")},
    [ACHIEVEMENT_STREAK] = {TEXT("On a roll"), TEXT("Fit 25 pieces in a row.")},
    [ACHIEVEMENT_ROTATION] = {TEXT("Topsy-turvy"), TEXT("Finish a jigsaw with turned pieces.")},
    [ACHIEVEMENT_PHOTO] = {TEXT("One for the album"), TEXT("Finish a photo of your own.")},
    [ACHIEVEMENT_HUNDRED] = {TEXT("A rainy afternoon"), TEXT("Finish 100 pieces or more.")},
    [ACHIEVEMENT_THOUSAND] = {TEXT("A long winter"), TEXT("Finish 1,000 pieces.")},
    [ACHIEVEMENT_GALLERY] = {TEXT("A full wall"),
                             TEXT("Finish every picture on the first three shelves.")},
};

uint32_t experience_for(int level) {
    return (uint32_t)(LEVEL_STEP * level * (level - 1) / 2);
}

int level_at(uint32_t experience) {
    int level = 1;
    while (experience_for(level + 1) <= experience) {
        level++;
    }
    return level;
}

uint32_t experience_before(const Profile *profile, const Rewards *rewards) {
    return (uint32_t)greatest((int64_t)profile->experience - rewards->experience, 0);
}

bool has_reached_level(const Profile *profile, const Rewards *rewards) {
    return level_at(profile->experience) > level_at(experience_before(profile, rewards));
}

bool profile_has_picture(const Profile *profile, int picture) {
    if (picture >= FIRST_KEEPSAKE_PICTURE) {
        return picture - FIRST_KEEPSAKE_PICTURE < profile->keepsake_count;
    }
    return PICTURES[picture].price == 0 || has_bit(profile->opened_pictures, picture);
}

int tally_accuracy(const Tally *tally) {
    int64_t tries = (int64_t)tally->fit_count + tally->miss_count;
    return tries > 0 ? (int)(100 * (int64_t)tally->fit_count / tries) : 100;
}

int tally_pace(const Tally *tally, const Design *design) {
    int64_t played_ms = greatest(tally->played_ms, SECOND_MS);
    return (int)(((int64_t)design->piece_count * MINUTE_MS + played_ms / 2) / played_ms);
}

bool tally_is_perfect(const Tally *tally) {
    return tally->miss_count == 0 && tally->hint_count == 0;
}

/* Each piece takes longer to find among more. */
int64_t par_ms(const Design *design) {
    int64_t each_ms =
        4 * (int64_t)SECOND_MS + square_root(design->piece_count) * (int64_t)SECOND_MS * 2 / 3;
    return design->piece_count * each_ms * (design->has_rotation ? 3 : 2) / 2;
}

bool tally_is_speedy(const Tally *tally, const Design *design) {
    return design->piece_count >= WORTHY_PIECES && tally->played_ms <= par_ms(design) / 2;
}

bool design_is_hard(const Design *design) {
    return design->piece_count >= HARD_PIECES && design->has_rotation;
}

/* ---- Finishing -------------------------------------------------------------------------- */

static uint8_t enter_time(Times *times, uint32_t played_ms) {
    add_to(&times->count, 1);
    int64_t gap_ms = (int64_t)played_ms - times->average_ms;
    times->average_ms = (uint32_t)(times->average_ms + gap_ms / times->count);
    int place = BEST_COUNT;
    while (place > 0 &&
           (times->bests_ms[place - 1] == 0 || played_ms < times->bests_ms[place - 1])) {
        place--;
    }
    if (place == BEST_COUNT) {
        return 0;
    }
    for (int later = BEST_COUNT - 1; later > place; later--) {
        times->bests_ms[later] = times->bests_ms[later - 1];
    }
    times->bests_ms[place] = played_ms;
    return (uint8_t)(place + 1);
}

static uint32_t deeds_done(const Profile *profile, const Design *design, const Tally *tally) {
    uint32_t gallery = (1U << FIRST_ROOM_PICTURE) - 1;
    const bool done[ACHIEVEMENT_COUNT] = {
        [ACHIEVEMENT_FIRST] = true,
        [ACHIEVEMENT_PERFECT] = design->piece_count >= WORTHY_PIECES && tally_is_perfect(tally),
        [ACHIEVEMENT_SPEEDY] = tally_is_speedy(tally, design),
        [ACHIEVEMENT_STREAK] = tally->best_streak >= LONG_STREAK,
        [ACHIEVEMENT_ROTATION] = design->has_rotation,
        [ACHIEVEMENT_PHOTO] = design->picture == OWN_PHOTO,
        [ACHIEVEMENT_HUNDRED] = design->piece_count >= HARD_PIECES,
        [ACHIEVEMENT_THOUSAND] = design->piece_count == MOST_PIECES,
        [ACHIEVEMENT_GALLERY] = (profile->finished_pictures & gallery) == gallery,
    };
    uint32_t bits = 0;
    for (int achievement = 0; achievement < ACHIEVEMENT_COUNT; achievement++) {
        bits |= (uint32_t)done[achievement] << achievement;
    }
    return bits;
}

static uint8_t open_next_picture(Profile *profile) {
    for (int picture = 0; picture < FIRST_KEEPSAKE_PICTURE; picture++) {
        if (!profile_has_picture(profile, picture)) {
            profile->opened_pictures |= 1U << picture;
            return (uint8_t)(picture + 1);
        }
    }
    return 0;
}

static void enter_totals(Profile *profile, const Design *design, const Tally *tally) {
    add_to(&profile->finished_count, 1);
    add_to(&profile->piece_count, design->piece_count);
    add_to(&profile->played_seconds, tally->played_ms / SECOND_MS);
    profile->best_streak = (uint32_t)greatest(profile->best_streak, tally->best_streak);
    profile->finished_pictures |= 1U << design->picture;
}

Rewards profile_reward(Profile *profile, const Design *design, const Tally *tally,
                       int64_t allowed_ms, bool is_practice) {
    bool is_in_time = is_practice || tally->played_ms <= allowed_ms;
    Rewards rewards = {
        .stars = (uint8_t)(1 + (tally_accuracy(tally) >= STAR_ACCURACY_PERCENT) + is_in_time)};
    if (is_practice) {
        return rewards;
    }
    enter_totals(profile, design, tally);
    int size = size_for(design->piece_count);
    if (SIZES[size] == design->piece_count) {
        Times *times = &profile->times[design->has_rotation][size];
        rewards.average_ms = times->average_ms;
        rewards.rank = enter_time(times, (uint32_t)greatest(tally->played_ms, 1));
    }
    rewards.achievements = deeds_done(profile, design, tally) & ~profile->achievements;
    profile->achievements |= rewards.achievements;

    rewards.experience =
        (uint32_t)(design->piece_count * EXPERIENCE_PER_PIECE * (design->has_rotation ? 2 : 1) +
                   rewards.stars * EXPERIENCE_PER_STAR);
    rewards.acorns = (uint32_t)(rewards.stars + design->piece_count / PIECES_PER_ACORN);
    add_to(&profile->experience, rewards.experience);
    add_to(&profile->acorns, rewards.acorns);
    if (has_reached_level(profile, &rewards)) {
        rewards.opened_picture = open_next_picture(profile);
    }
    return rewards;
}
