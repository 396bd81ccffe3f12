/* The terminal's text art. The input is the options and the lines of a sheet's one sprite. */
#include "media/readers.h"

#include "terminal/sprites.h"

#include <locale.h>

#define HEADING "\n:: sprite "

enum {
    SHEET_SIZE = 4096
};

/* These three stand in for the sheet that the build embeds, and for the screen. */
char SPRITE_SHEET[SHEET_SIZE] = HEADING;

void screen_fill(Rect rect, const char *pattern, Style style) {
    (void)rect;
    REQUIRE(pattern >= SPRITE_SHEET && *pattern != '\0' && style.tone < ESCAPE_TONE_COUNT);
}

void screen_put_character(int column, int row, wchar_t character, Style style) {
    (void)column;
    (void)row;
    REQUIRE(!g_unichar_iscntrl((gunichar)character) && style.tone < ESCAPE_TONE_COUNT);
}

static bool is_within(Run part, Run whole) {
    return part.length == 0 ||
           (part.start >= whole.start && part.start + part.length <= whole.start + whole.length);
}

void read_as_sprite(const uint8_t *bytes, size_t length) {
    /* The names are listed once, and this is before the input has added any. */
    Sprite sprite;
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8") != NULL && !sprite_find("other", &sprite));
    snprintf(SPRITE_SHEET, SHEET_SIZE, HEADING "%.*s", (int)length, (const char *)bytes);

    REQUIRE(sprite_find("sprite", &sprite) && sprite.width >= 0);
    REQUIRE(is_within(sprite.indicator, sprite.options));
    REQUIRE(is_within(sprite.hand_line, sprite.options) &&
            is_within(sprite.hand_tip, sprite.options));
    REQUIRE(is_within(sprite_first_character(&sprite), run_of(sprite.art)));
    for (int line = 0; line < sprite.height; line++) {
        sprite_draw_row(&sprite, line, 0, line, (Style){0});
        sprite_fill_row(&sprite, line, (Rect){0, line, sprite.width, 1}, (Style){0});
    }
}
