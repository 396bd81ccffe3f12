/* What each comfort is called, and the values that it takes. */
#include "app/app.h"

#include "core/words.h"

enum {
    TERMINALS = 1 << DEVICE_TERMINAL,
    WINDOWS = 1 << DEVICE_WINDOW,
    GRAPHICAL = WINDOWS | 1 << DEVICE_BROWSER,
    EVERYWHERE = GRAPHICAL | TERMINALS
};

#define VOLUME .role = ESCAPE_ROLE_SLIDER, .maximum = 10, .usual = 8, .devices = GRAPHICAL
#define ON_OR_OFF(where) .role = ESCAPE_ROLE_TOGGLE, .maximum = 1, .devices = (where)

static const char *const TEXT_SIZES[] = {TEXT("Small"), TEXT("Medium"), TEXT("Large")};

const ComfortInfo COMFORTS[COMFORT_COUNT] = {
    [COMFORT_MUSIC] = {"music_volume", TEXT("Music volume"), VOLUME},
    [COMFORT_AMBIENCE] = {"ambience_volume", TEXT("Ambience"), VOLUME},
    [COMFORT_EFFECTS] = {"effects_volume", TEXT("Sound effects"), VOLUME},
    [COMFORT_MUTE] = {"mute", TEXT("Mute all"), ON_OR_OFF(GRAPHICAL)},
    [COMFORT_VIBRATION] = {"vibration", TEXT("Vibration"), ON_OR_OFF(GRAPHICAL), .usual = 1},
    [COMFORT_BELL] = {"bell", TEXT("Bell"),
                      TEXT("It rings when your partner comes, speaks or points."),
                      ON_OR_OFF(TERMINALS), .usual = 1},
    [COMFORT_FULL_SCREEN] = {"full_screen", TEXT("Full screen"), ON_OR_OFF(WINDOWS)},
    [COMFORT_TEXT_SIZE] = {"text_size", TEXT("Text size"), .options = TEXT_SIZES,
                           .role = ESCAPE_ROLE_CHOICE, .maximum = 2, .usual = 1,
                           .devices = GRAPHICAL},
    [COMFORT_CONTRAST] = {"high_contrast", TEXT("High contrast"), ON_OR_OFF(EVERYWHERE)},
    [COMFORT_PATTERNS] = {"colour_patterns", TEXT("Patterns for colours"),
                          TEXT("Things that differ by colour also get a mark and a name."),
                          ON_OR_OFF(GRAPHICAL)},
    [COMFORT_DYSLEXIC_FONT] = {"dyslexic_font", TEXT("OpenDyslexic font"), ON_OR_OFF(GRAPHICAL)},
    [COMFORT_CAPTIONS] = {"caption_sounds", TEXT("Caption every sound"), ON_OR_OFF(EVERYWHERE)},
    [COMFORT_LESS_MOTION] = {"reduce_motion", TEXT("Less motion"), ON_OR_OFF(EVERYWHERE)},
    [COMFORT_SINGLE_SWITCH] = {"single_switch", TEXT("One switch"),
                               TEXT("A frame moves by itself, and Space or Enter chooses."),
                               ON_OR_OFF(EVERYWHERE)},
    [COMFORT_EXTENDED_TIMING] = {"extended_timing", TEXT("Extended timing"),
                                 TEXT("More time for all that is timed. Your partner gets it too."),
                                 ON_OR_OFF(EVERYWHERE)},
};

bool app_has_comfort(DeviceKind kind, Comfort comfort) {
    return has_bit(COMFORTS[comfort].devices, (int)kind);
}
