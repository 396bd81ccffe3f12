/* The settings that change how the game looks, sounds and is handled. Only extended timing reaches
 * the rules, but for Nook, which draws its own table and scans it for a switch. */
#ifndef APP_COMFORTS_H
#define APP_COMFORTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Comfort {
    COMFORT_MUSIC,
    COMFORT_AMBIENCE,
    COMFORT_EFFECTS,
    COMFORT_MUTE,
    COMFORT_VIBRATION,
    COMFORT_BELL,
    COMFORT_FULL_SCREEN,
    COMFORT_TEXT_SIZE, /* the first of those for accessibility */
    COMFORT_CONTRAST,
    COMFORT_PATTERNS,
    COMFORT_DYSLEXIC_FONT,
    COMFORT_CAPTIONS,
    COMFORT_LESS_MOTION,
    COMFORT_SINGLE_SWITCH,
    COMFORT_EXTENDED_TIMING,
    COMFORT_COUNT
} Comfort;

typedef struct ComfortInfo {
    const char *key; /* what it is stored as */
    const char *label;
    const char *text;
    const char *const *options; /* for a choice */
    uint8_t role;
    uint8_t maximum;
    uint8_t usual;
    uint8_t devices; /* 1 << DeviceKind, for each that offers it */
} ComfortInfo;

extern const ComfortInfo COMFORTS[COMFORT_COUNT];

#endif
