/* A few couples, with as many kinds of name, word and album as there is room for. */
#include "proof/couples.h"

#include <string.h>

void proof_make_profile(escape_profile *profile, int number, uint32_t tier) {
    static const char *const COUPLES[][3] = {{"Sarah", "Michael", "Adventure"},
                                             {"Zo\xC3\xAB", "O'Brien", "sunflower"},
                                             {"\xE6\x9D\x8E\xE6\x98\x8E", "<b>Al</b>", "%s"},
                                             {"Jo", "Jo", ""},
                                             {"Anne-Marie", "Bartholomew", "little red boat"},
                                             {"Priya", "Tom", "aaaa"},
                                             {"", "", ""}};
    const char *const *texts = COUPLES[number % (int)(sizeof COUPLES / sizeof COUPLES[0])];
    *profile = escape_new_profile();
    escape_profile_set(profile, "names.player_a", texts[0]);
    escape_profile_set(profile, "names.player_b", texts[1]);
    escape_profile_set(profile, "word", texts[2]);
    escape_profile_set(profile, "place", "Barcelona");
    escape_profile_set(profile, "memory", "The night we missed the last train, and walked.");
    for (int index = 0; index < (number + 3) % (ESCAPE_PROFILE_PICTURES + 1); index++) {
        escape_picture *picture = &profile->couple.pictures[index];
        memcpy(picture->name, "photo_a", sizeof "photo_a");
        picture->name[sizeof "photo_" - 1] = (char)('a' + index);
        memcpy(picture->caption, "Our day", index % 2 == 0 ? sizeof "Our day" : 0);
    }
    profile->couple.milestone = (uint8_t)(number % ESCAPE_MILESTONE_COUNT);
    profile->couple.assists = ESCAPE_ASSISTS_NEVER;
    profile->couple.has_coach = 0;
    profile->couple.tier = (uint8_t)tier;
    if (tier == ESCAPE_EASIEST_TIER || tier == ESCAPE_HARDEST_TIER) {
        profile->couple.challenge =
            tier == ESCAPE_EASIEST_TIER ? ESCAPE_CHALLENGE_RELAXED : ESCAPE_CHALLENGE_SEEKING;
    }
}
