/* What each kind of belt does, and how it looks. */
#include "story/tower/belt.h"

static const char *const ARTS[BELT_COUNT] = {"belt_straight", "belt_crossed", "belt_doubling"};
static const char *const RULES[BELT_COUNT] = {
    TEXT("{1}'s belt is straight: that key turns just as the spring does."),
    TEXT("{1}'s belt is crossed: that key must turn the other way."),
    TEXT("{1}'s belt doubles: that key must turn at half the speed.")};

Setting belt_gives(Belt belt, Setting key) {
    return (Setting){key.is_anticlockwise != (belt == CROSSED),
                     belt == DOUBLING ? 2 * key.speed : key.speed};
}

Setting belt_needs(Belt belt, Setting spring) {
    return (Setting){spring.is_anticlockwise != (belt == CROSSED),
                     belt == DOUBLING ? spring.speed / 2 : spring.speed};
}

const char *belt_describe(const Look *look, Belt belt) {
    return SAY(look->words, RULES[belt], VERBATIM(look->partner));
}

void belt_show(const Look *look, Belt belt) {
    view_add(look->view, &(Part){.kind = "belt",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("Partner's belt"),
                                 .text = belt_describe(look, belt),
                                 .art = ARTS[belt],
                                 .box = CONTROL_AT(20),
                                 .tone = ESCAPE_TONE_TEAL,
                                 .is_clue = true});
}
