/* Telling what is stated from what is denied, asked or left open. */
#include "bots/stance.h"

#define DENIALS                                                                                    \
    "not isnt arent wasnt dont doesnt didnt cant cannot wont shouldnt couldnt never neither nor "  \
    "wrong doubt remove except without forget"
#define DOUBTS "or either if unless whether swap switch same than"
#define CORRECTIONS "no nope wait actually oops whoops sorry"
#define OPENERS CORRECTIONS " ok okay oh ah um hmm so and but well yes hi hey now then"
#define AUXILIARIES "is are was were do does did have has can could should shall will would"
#define ALL_CLEAR                                                                                  \
    FILLERS " ready done set go ahead all both three mine my dial gear they theyre them again "    \
            "am were when yours youre here give latch catch name alright just"

static bool is_unquoted(const Phrase *phrase, int index, const char *keys) {
    return phrase_word_is(phrase, index, keys) && !phrase->words[index].is_quoted;
}

static void mark(Phrase *phrase, int first, int last, Stance stance) {
    for (int index = first; index <= last; index++) {
        if (phrase->words[index].stance != DENIED) {
            phrase->words[index].stance = stance;
        }
    }
}

/* "Can you put it in?" and "how about the cat?" only look like questions. */
static bool is_question(const Phrase *phrase, int first, int last) {
    while (first < last && phrase_word_is(phrase, first, OPENERS)) {
        first++;
    }
    if (first == last || phrase->words[first].is_quoted ||
        phrase_word_is(phrase, first + 1, "about")) {
        return false;
    }
    if (phrase_word_is(phrase, first, "what which where who why how when got any")) {
        return phrase->words[last].stop == '?' || phrase_word_is(phrase, first + 1, AUXILIARIES) ||
               phrase_word_is(phrase, first, "which whats wheres why");
    }
    return phrase_word_is(phrase, first, "is are was were does did has") ||
           (phrase_word_is(phrase, first, "do have") &&
            phrase_word_is(phrase, first + 1, "i we you")) ||
           (phrase_word_is(phrase, first, AUXILIARIES) && phrase_word_is(phrase, first + 1, "i"));
}

/* "No rush", "not sure" and "sorry, I am slow" take back nothing that was said beside them. */
static bool is_aside(const Phrase *phrase, int index) {
    return phrase_word_is(phrase, index, "sorry")
               ? phrase_word_is(phrase, index + 1, "i im for about") &&
                     !phrase_has(phrase, "meant mean")
               : phrase_word_is(phrase, index, "no not dont") &&
                     !phrase->words[index].ends_clause &&
                     phrase_word_is(phrase, index + 1,
                                    "rush hurry worries worry problem idea clue sure know");
}

static bool denies(const Phrase *phrase, int index) {
    /* "No cat" might be either "no, the cat" or "not the cat". */
    bool is_bare_no = phrase->count == 2 && index == 0 && !phrase->words[0].ends_clause &&
                      phrase_word_is(phrase, 0, "no") && phrase_number_at(phrase, 1) == NOTHING;
    return is_bare_no || is_unquoted(phrase, index, DENIALS) ||
           (is_unquoted(phrase, index, "no") && is_aside(phrase, index) &&
            phrase_starts_clause(phrase, index)) ||
           (is_unquoted(phrase, index, "take") && !phrase_follows(phrase, index, "it")) ||
           (is_unquoted(phrase, index, "no") &&
            phrase_follows(phrase, index, "is theres have has"));
}

/* A denial reaches back to an "and" or "but", and on to a "but". */
static void mark_denial(Phrase *phrase, int index, bool reaches_back) {
    int first = index;
    while (reaches_back && !phrase_starts_clause(phrase, first) &&
           !phrase_word_is(phrase, first, "and but")) {
        first--;
    }
    int last = index;
    while (!phrase->words[last].ends_clause && !phrase_word_is(phrase, last + 1, "but")) {
        last++;
    }
    /* An opening quotation mark ends a clause, but not the denial. */
    while (last + 1 < phrase->count && phrase->words[last + 1].is_quoted &&
           (phrase->words[last].is_quoted || phrase->words[last].stop == '"')) {
        last++;
    }
    mark(phrase, first, last, DENIED);
}

static void mark_word(Phrase *phrase, int index) {
    int first = phrase_clause_start(phrase, index);
    int last = phrase_clause_end(phrase, index);
    if (denies(phrase, index)) {
        /* In "the teapot not the cat", the teapot stands. */
        bool contrasts = phrase_word_is(phrase, index, "not") &&
                         phrase_word_is(phrase, index + 1, "the") &&
                         !phrase_word_is(phrase, index - 1, AUXILIARIES " its thats");
        mark_denial(phrase, index, !contrasts);
    } else if ((is_unquoted(phrase, index, "instead rather") &&
                phrase_word_is(phrase, index + 1, "of than")) ||
               (is_unquoted(phrase, index, "but") &&
                phrase_follows(phrase, index, "anything all"))) {
        mark_denial(phrase, index, false);
    } else if (is_unquoted(phrase, index, DOUBTS) && phrase->words[index].stance != DENIED) {
        bool joins_clauses = index == first && index > 0 && phrase_word_is(phrase, index, "or");
        mark(phrase, joins_clauses ? phrase_clause_start(phrase, index - 1) : first, last, OPEN);
    } else if ((index == first && is_question(phrase, first, last)) ||
               (is_unquoted(phrase, index, "see have got") &&
                phrase_follows(phrase, index, "you"))) {
        mark(phrase, first, last, OPEN);
    }
}

static int count_openers(const Phrase *phrase) {
    int count = 0;
    while (phrase_word_is(phrase, count, OPENERS)) {
        count++;
    }
    return count;
}

void stance_mark(Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        mark_word(phrase, index);
    }
    /* After a change of mind in mid-sentence, there is no telling how much of it stands. */
    for (int index = count_openers(phrase) + 1; index < phrase->count - 1; index++) {
        if (is_unquoted(phrase, index, CORRECTIONS) && phrase->words[index].stance == STATED &&
            !is_aside(phrase, index) &&
            (phrase_starts_clause(phrase, index) || !phrase_word_is(phrase, index, "actually"))) {
            mark(phrase, 0, phrase->count - 1, OPEN);
        }
    }
}

Phrase stance_only(const Phrase *phrase, unsigned stances) {
    Phrase kept = {0};
    for (int index = 0; index < phrase->count; index++) {
        if ((phrase->words[index].stance & stances) != 0) {
            kept.words[kept.count++] = phrase->words[index];
        } else if (kept.count > 0) {
            kept.words[kept.count - 1].ends_clause = true;
        }
    }
    return kept;
}

bool stance_asks(const Phrase *phrase) {
    int last = phrase->count - 1;
    return last >= 0 && (phrase->words[last].stop == '?' ||
                         is_question(phrase, phrase_clause_start(phrase, last), last));
}

bool stance_corrects(const Phrase *phrase) {
    int opener_count = count_openers(phrase);
    for (int index = 0; index < phrase->count; index++) {
        bool opens_so = index < opener_count && phrase_word_is(phrase, index, CORRECTIONS);
        bool harks_back = phrase_word_is(phrase, index, "that") &&
                          (phrase_follows(phrase, index, "make change") ||
                           phrase_word_is(phrase, index + 1, "should"));
        if ((opens_so && !is_aside(phrase, index)) || harks_back) {
            return true;
        }
    }
    return phrase_has(phrase, "meant mean instead");
}

bool stance_says_wait(const Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        bool is_for_later = phrase_word_is(phrase, index, "when") &&
                            !phrase_word_is(phrase, index + 1, "you your youre");
        /* "Not sure I am ready" holds back, but not "Not sure. Pull it." */
        bool is_passing = is_aside(phrase, index) &&
                          (phrase_word_is(phrase, index, "no") ||
                           phrase_clause_has_only(
                               phrase, index, FILLERS " not dont sure know worry right though"));
        if (is_for_later ||
            (!is_passing && phrase_word_is(phrase, index,
                                           "not dont no wait stop hold hang almost nearly "
                                           "until before after once soon later yet"))) {
            return true;
        }
    }
    return false;
}

bool stance_says_go(const Phrase *phrase) {
    Phrase stated = stance_only(phrase, STATED);
    bool says_go =
        phrase_has(&stated, "pull release") || (stated.count == 1 && phrase_has(&stated, "now"));
    for (int index = 0; index < stated.count; index++) {
        bool is_signal = phrase_word_is(&stated, index, "ready done set go try") ||
                         (phrase_word_is(&stated, index, "on") && phrase_has(&stated, "all"));
        says_go = says_go || (is_signal && phrase_clause_has_only(&stated, index, ALL_CLEAR));
    }
    return says_go && !stance_says_wait(phrase);
}
