/* Finding and drawing sprites, straight from the sheet that the build embeds. */
#include "terminal/sprites.h"

#include "app/nodes.h"
#include "core/basics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPRITE_LIMIT = 2048
};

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

static bool has_option(const Sprite *sprite, const char *key, const char *value) {
    Run option = option_of(sprite, key);
    return option.length == strlen(value) && strncmp(option.start, value, option.length) == 0;
}

/* Up to four numbers with commas between them. Any that are left out are 1. */
static Spot spot_of(const Sprite *sprite, const char *key) {
    Run option = option_of(sprite, key);
    int numbers[] = {1, 1, 1, 1};
    const char *next = option.start;
    for (int index = 0; index < COUNT_OF(numbers) && next < option.start + option.length; index++) {
        char *end = NULL;
        numbers[index] = (int)strtol(next, &end, 10);
        next = end + 1;
    }
    return (Spot){option.length > 0, numbers[0], numbers[1], numbers[2], numbers[3]};
}

static void read_options(Sprite *sprite) {
    sprite->label_rows = (int)strtol(option_of(sprite, "label").start, NULL, 10);
    sprite->corner = spot_of(sprite, "at");
    sprite->words = spot_of(sprite, "words");
    sprite->glyph = spot_of(sprite, "glyph");
    sprite->key = spot_of(sprite, "key");
    sprite->number = spot_of(sprite, "number");
    sprite->hides_glyph = has_option(sprite, "glyph", "none");
    sprite->is_on_top = has_option(sprite, "layer", "top");
    sprite->fill = has_option(sprite, "fill", "box")    ? FILL_BOX
                   : has_option(sprite, "fill", "band") ? FILL_BAND
                                                        : FILL_NONE;
    sprite->indicator = option_of(sprite, "indicator");
    sprite->beneath = option_of(sprite, "on");
    sprite->colours = option_of(sprite, "colours");
    sprite->track = spot_of(sprite, "track");
    Spot span = spot_of(sprite, "span");
    sprite->span_start = span.column;
    sprite->span_end = span.row;
    for (uint32_t tone = 0; tone < ESCAPE_TONE_COUNT; tone++) {
        sprite->tinted[tone] = option_of(sprite, escape_name(ESCAPE_NAMES_TONE, tone));
    }
    Run hand = option_of(sprite, "hand");
    sprite->hand_line = take_character(&hand);
    sprite->hand_tip = take_character(&hand);
}

/* A name ends at a space, at the end of its line, or at the end of its text. */
static int compare_names(const void *first, const void *second) {
    const char *ours = *(const char *const *)first;
    const char *theirs = *(const char *const *)second;
    while (*ours > ' ' && *ours == *theirs) {
        ours++;
        theirs++;
    }
    return larger(*ours, ' ') - larger(*theirs, ' ');
}

/* Where the name is in the sheet, or null. A frame asks hundreds of times, so they are sorted. */
static const char *find_name(const char *name) {
    static const char *names[SPRITE_LIMIT];
    static size_t count;
    if (count == 0) {
        for (const char *heading = strstr(SPRITE_SHEET, HEADING);
             heading != NULL && count < SPRITE_LIMIT; heading = strstr(heading + 1, HEADING)) {
            names[count++] = heading + strlen(HEADING);
        }
        qsort(names, count, sizeof names[0], compare_names);
    }
    const char *const *found = bsearch(&name, names, count, sizeof names[0], compare_names);
    return found != NULL ? *found : NULL;
}

bool sprite_find(const char *name, Sprite *sprite) {
    const char *word = find_name(name);
    if (word == NULL) {
        return false;
    }
    *sprite = (Sprite){.options = line_at(word + strcspn(word, " \n")), .art = next_line(word)};
    measure(sprite);
    read_options(sprite);
    return true;
}

bool sprite_find_for(const escape_node *node, Sprite *sprite) {
    char name[2 * ESCAPE_ID_SIZE];
    const char *state = NULL;
    for (int index = 0; (state = node_variant(node, index)) != NULL; index++) {
        snprintf(name, sizeof name, "%s--%s", node->art, state);
        if (state[0] != '\0' && sprite_find(name, sprite)) {
            return true;
        }
    }
    snprintf(name, sizeof name, "%s--%d", node->art, node->value);
    return (node->value != 0 && sprite_find(name, sprite)) || sprite_find(node->art, sprite);
}

bool sprite_find_beneath(const Sprite *sprite, Sprite *beneath) {
    return sprite->beneath.length > 0 && sprite_find(sprite->beneath.start, beneath);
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

Run sprite_line(const Sprite *sprite, int line) {
    const char *start = sprite->art;
    for (int skipped = 0; skipped < line; skipped++) {
        start = next_line(start);
    }
    return line_at(start);
}

void sprite_fill_row(const Sprite *sprite, int line, Rect row, Style style) {
    Run rest = sprite_line(sprite, line);
    Run character = take_character(&rest);
    if (character.length > 0) {
        style.tone = sprite_tone_of(sprite, character, style.tone);
        screen_fill(row, character.start, style);
    }
}

void sprite_draw_row(const Sprite *sprite, int line, int column, int row, Style style) {
    for (Run rest = sprite_line(sprite, line); rest.length > 0; column++) {
        Style own = style;
        own.tone = sprite_tone_of(sprite, (Run){rest.start, text_character_length(*rest.start)},
                                  style.tone);
        wchar_t character = run_take(&rest);
        if (character != L' ') {
            screen_put_character(column, row, character, own);
        }
    }
}
