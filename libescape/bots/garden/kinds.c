/* What the conservatory's bots share. */
#include "bots/garden/kinds.h"

enum {
    LINGERING_MOVES = 8
};

int kind_at(const char *const *kinds, const Phrase *phrase, int index) {
    for (int kind = 0; kinds[kind] != NULL; kind++) {
        if (phrase_word_is(phrase, index, kinds[kind])) {
            return kind;
        }
    }
    return NOTHING;
}

int kinds_named(const char *const *kinds, const Phrase *phrase, int named[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        int kind = kind_at(kinds, phrase, index);
        if (kind != NOTHING) {
            named[count++] = kind;
        }
    }
    return count;
}

int kind_named(const char *const *kinds, const Phrase *phrase) {
    int named[PHRASE_WORD_LIMIT];
    int count = kinds_named(kinds, phrase, named);
    return count > 0 ? named[count - 1] : NOTHING;
}

int kind_in(const char *const *kinds, const char *text) {
    Phrase phrase;
    phrase_read(&phrase, text);
    return kind_named(kinds, &phrase);
}

Sentence kind_name(const char *const *kinds, int kind) {
    Sentence name = {""};
    for (const char *letter = kind >= 0 ? kinds[kind] : ""; *letter != '\0' && *letter != ' ';
         letter++) {
        sentence_add(&name, "%c", *letter);
    }
    return name;
}

int numbers_named(const Phrase *phrase, int numbers[PHRASE_WORD_LIMIT]) {
    int count = 0;
    for (int index = 0; index < phrase->count; index++) {
        numbers[count] = phrase_number_at(phrase, index);
        count += numbers[count] != NOTHING && !phrase_is_ordinal(phrase, index);
    }
    return count;
}

int number_after(const char *text, int skipped) {
    Phrase phrase;
    int numbers[PHRASE_WORD_LIMIT];
    phrase_read(&phrase, text);
    return numbers_named(&phrase, numbers) > skipped ? numbers[skipped] : NOTHING;
}

void *mind_memory_for(Mind *mind, int round) {
    if (memcmp(mind->memory, &round, sizeof round) != 0) {
        memset(mind->memory, 0, sizeof mind->memory);
        memcpy(mind->memory, &round, sizeof round);
        mind->told = 0;
        mind->prompt.text[0] = '\0';
    }
    return mind->memory;
}

bool has_lingered(Mind *mind, int *move_count) {
    mind_keep_watching(mind);
    return ++*move_count > LINGERING_MOVES;
}
