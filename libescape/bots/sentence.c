/* A very small printf. */
#include "bots/sentence.h"

#include <string.h>

static void add_character(Sentence *sentence, size_t *length, char character) {
    if (*length + 1 < sizeof sentence->text) {
        sentence->text[(*length)++] = character;
    }
}

/* A sentence is one line, so a label's line breaks and indents become single spaces. */
static void add_text(Sentence *sentence, size_t *length, const char *text) {
    for (; *text != '\0'; text++) {
        bool is_blank = *text == ' ' || *text == '\n';
        if (!is_blank || *length == 0 || sentence->text[*length - 1] != ' ') {
            add_character(sentence, length, (char)(is_blank ? ' ' : *text));
        }
    }
}

static void add_number(Sentence *sentence, size_t *length, unsigned number) {
    unsigned unit = 1;
    while (number / unit >= 10) {
        unit *= 10;
    }
    for (; unit > 0; unit /= 10) {
        add_character(sentence, length, (char)('0' + number / unit % 10));
    }
}

void sentence_add_list(Sentence *sentence, const char *format, va_list arguments) {
    size_t length = strlen(sentence->text);
    for (; *format != '\0'; format++) {
        if (*format != '%') {
            add_character(sentence, &length, *format);
        } else if (*++format == 's') {
            add_text(sentence, &length, va_arg(arguments, const char *));
        } else if (*format == 'c') {
            add_character(sentence, &length, (char)va_arg(arguments, int));
        } else {
            add_number(sentence, &length, (unsigned)va_arg(arguments, int));
        }
    }
    sentence->text[length] = '\0';
}

void sentence_add(Sentence *sentence, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    sentence_add_list(sentence, format, arguments);
    va_end(arguments);
}

const char *list_joint(int index, int count) {
    if (index == 0) {
        return "";
    }
    return index == count - 1 ? " and " : ", ";
}

Sentence sentence_spelling(const char *letters) {
    Sentence spelling = {""};
    for (const char *letter = letters; *letter != '\0'; letter++) {
        sentence_add(&spelling, "%s%c", letter == letters ? "" : " ", *letter);
    }
    return spelling;
}

Sentence sentence_uncapitalised(const char *label) {
    Sentence sentence = {""};
    sentence_add(&sentence, "%s", label);
    if (label[0] >= 'A' && label[0] <= 'Z') {
        sentence.text[0] = (char)(label[0] - 'A' + 'a');
    }
    return sentence;
}
