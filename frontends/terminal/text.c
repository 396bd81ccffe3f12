/* The game's text is always UTF-8, whatever the locale; the locale decides what can be shown. */
#include "terminal/text.h"

#include <stdint.h>
#include <string.h>

/* What stands in for the characters of the game's own art, where they cannot be shown. */
static const struct {
    const wchar_t *characters;
    char plain;
} STAND_INS[] = {
    {L"─━", '-'},    {L"═", '='},     {L"│┃║", '|'},
    {L"╭╮┌┐", '.'},  {L"╰╯└┘", '\''}, {L"╔╗╚╝├┤┬┴┼╟╢╤╧", '+'},
    {L"▸", '>'},     {L"◂", '<'},     {L"▲↑", '^'},
    {L"▼↓", 'v'},    {L"←", '<'},     {L"→", '>'},
    {L"●", '*'},     {L"○", 'o'},     {L"░", ':'},
    {L"█▓▒▄▀", '#'}, {L"·…", '.'},    {L"✓", '+'},
    {L"♥", '*'},     {L"♪♫", 'd'},    {L"╱", '/'},
    {L"╲", '\\'},    {L"–", '-'},     {L"•", '.'},
    {L"°", 'o'},     {L"★", '*'},
};

Run run_of(const char *text) {
    return (Run){text, strlen(text)};
}

size_t text_character_length(char first_byte) {
    uint8_t byte = (uint8_t)first_byte;
    return byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
}

static wchar_t showable(wchar_t character) {
    /* This also stops a control character, wherever it came from, from driving the terminal. */
    if (character != 0 && wcwidth(character) >= 0) {
        return character;
    }
    for (size_t index = 0; character != 0 && index < sizeof STAND_INS / sizeof STAND_INS[0];
         index++) {
        if (wcschr(STAND_INS[index].characters, character) != NULL) {
            return (unsigned char)STAND_INS[index].plain;
        }
    }
    return L'?';
}

wchar_t run_take(Run *run) {
    size_t length = text_character_length(run->start[0]);
    length = length <= run->length ? length : run->length;
    uint32_t code = (uint8_t)run->start[0] & (length == 1 ? 0xFFU : 0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        code = code << 6 | ((uint8_t)run->start[index] & 0x3FU);
    }
    run->start += length;
    run->length -= length;
    return showable((wchar_t)code);
}

int run_width(Run run) {
    int width = 0;
    while (run.length > 0) {
        width += wcwidth(run_take(&run));
    }
    return width;
}

bool text_wrap(const char **rest, int width, Run *line) {
    const char *start = *rest;
    if (*start == '\0') {
        return false;
    }
    Run paragraph = {start, strcspn(start, "\n")};
    const char *last_space = NULL;
    for (int used = 0; paragraph.length > 0;) {
        const char *here = paragraph.start;
        last_space = *here == ' ' && here > start ? here : last_space;
        used += wcwidth(run_take(&paragraph));
        if (used > width && here > start) {
            const char *end = last_space != NULL ? last_space : here;
            *line = (Run){start, (size_t)(end - start)};
            *rest = end + strspn(end, " ");
            return true;
        }
    }
    *line = (Run){start, (size_t)(paragraph.start - start)};
    *rest = paragraph.start + (*paragraph.start == '\n');
    return true;
}

int text_count_lines(const char *text, int width) {
    int count = 0;
    Run line;
    while (text_wrap(&text, width, &line)) {
        count++;
    }
    return count;
}
