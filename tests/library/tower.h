/* Moves that the Clock Tower's tests share. */
#ifndef TESTS_LIBRARY_TOWER_H
#define TESTS_LIBRARY_TOWER_H

#include "library/company.h"

/* With the Short and Long buttons, from dots and dashes. */
static inline void press_beats(const char *beats) {
    for (; *beats != '\0'; beats++) {
        assert_ok(press(EXPLORER, *beats == '.' ? "short" : "long"));
    }
}

static inline void strike(const char *explorers, const char *analysts) {
    assert_ok(type(EXPLORER, "entry", explorers));
    assert_ok(type(ANALYST, "entry", analysts));
    assert_ok(press(ANALYST, "strike"));
    assert_verdict_after(SECONDS(2));
}

/* What the bot says once the mechanism has finished. */
static inline const char *after_the_verdict(void) {
    listen_to_bot();
    wait_ms(SECONDS(5));
    return listen_to_bot();
}

#endif
