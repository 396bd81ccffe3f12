/* Finding and drawing sprites, straight from the sheet that the build embeds. */
#include "terminal/sprites.h"

#include "app/nodes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char SPRITE_SHEET[];

static const char HEADING[] = "\n:: ";

static Run line_at(const char *start) {
    return (Run){start, strcspn(start, "\n")};
}

static const char *next_line(const char *start) {
    const char *end = start + strcspn(start, "\n");
    return *end == '\n' ? end + 1 : end;
}

/* The value of " key=value" in a sprite's heading, or an empty run. */
static Run option_of(const Sprite *sprite, const char *key) {
    char wanted[ESCAPE_ID_SIZE];
    size_t length = (size_t)snprintf(wanted, sizeof wanted, " %s=", key);
    const char *found = memmem(sprite->options.start, sprite->options.length, wanted, length);
    return found != NULL ? (Run){found + length, strcspn(found + length, " \n")} : run_of("");
}

static void measure(Sprite *sprite) {
    int count = 0;
    for (const char *line = sprite->art;
         *line != '\0' && strncmp(line - 1, HEADING, strlen(HEADING)) != 0;
         line = next_line(line)) {
        count++;
        sprite->width = larger(sprite->width, run_width(line_at(line)));
        sprite->height = *line != '\n' ? count : sprite->height;
    }
}

static Run take_character(Run *rest) {
    size_t length = rest->length > 0 ? text_character_length(*rest->start) : 0;
    Run character = {rest->start, length < rest->length ? length : rest->length};
    *rest = (Run){rest->start + character.length, rest->length - character.length};
    return character;
}

bool sprite_find(const char *name, Sprite *sprite) {
    size_t length = strlen(name);
    for (const char *heading = strstr(SPRITE_SHEET, HEADING); heading != NULL && length > 0;
         heading = strstr(heading + 1, HEADING)) {
        const char *word = heading + strlen(HEADING);
        if (strcspn(word, " \n") != length || strncmp(word, name, length) != 0) {
            continue;
        }
        *sprite = (Sprite){.options = line_at(word + length), .art = next_line(word)};
        measure(sprite);
        sprite->label_rows = (int)strtol(option_of(sprite, "label").start, NULL, 10);
        Run glyph = option_of(sprite, "glyph");
        char *comma = NULL;
        sprite->places_glyph = glyph.length > 0;
        sprite->glyph_column = (int)strtol(glyph.start, &comma, 10);
        sprite->glyph_row = *comma == ',' ? (int)strtol(comma + 1, NULL, 10) : 0;
        for (uint32_t tone = 0; tone < ESCAPE_TONE_COUNT; tone++) {
            sprite->tinted[tone] = option_of(sprite, escape_name(ESCAPE_NAMES_TONE, tone));
        }
        Run hand = option_of(sprite, "hand");
        sprite->hand_line = take_character(&hand);
        sprite->hand_tip = take_character(&hand);
        return true;
    }
    return false;
}

bool sprite_find_for(const escape_node *node, Sprite *sprite) {
    const char *state = NULL;
    for (int index = 0; (state = node_variant(node, index)) != NULL; index++) {
        char name[2 * ESCAPE_ID_SIZE];
        snprintf(name, sizeof name, "%s--%s", node->art, state);
        if (state[0] != '\0' && sprite_find(name, sprite)) {
            return true;
        }
    }
    return sprite_find(node->art, sprite);
}

Run sprite_first_character(const Sprite *sprite) {
    Run line = line_at(sprite->art + strspn(sprite->art, " \n"));
    return take_character(&line);
}

uint8_t sprite_tone_of(const Sprite *sprite, Run character, uint8_t usual) {
    for (int tone = 0; tone < ESCAPE_TONE_COUNT; tone++) {
        Run tinted = sprite->tinted[tone];
        if (memmem(tinted.start, tinted.length, character.start, character.length) != NULL) {
            return (uint8_t)tone;
        }
    }
    return usual;
}

void sprite_draw_row(const Sprite *sprite, int line, int column, int row, Style style) {
    const char *start = sprite->art;
    for (int skipped = 0; skipped < line; skipped++) {
        start = next_line(start);
    }
    for (Run rest = line_at(start); rest.length > 0; column++) {
        Style own = style;
        own.tone = sprite_tone_of(sprite, (Run){rest.start, text_character_length(*rest.start)},
                                  style.tone);
        wchar_t character = run_take(&rest);
        if (character != L' ') {
            screen_put_character(column, row, character, own);
        }
    }
}
