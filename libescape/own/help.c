/* A host's hints and advice, in the forms that the Story takes them in. */
#include "own/own.h"

_Static_assert((int)ESCAPE_EXPLAIN_NUDGE == (int)EXPLAIN_NUDGE &&
                   (int)ESCAPE_EXPLAIN_SOLVED == (int)EXPLAIN_SOLVED,
               "they are passed as they are");

/* A text that was cut short may end in part of a character, which is left off. */
void own_explain(const void *state, Explanation explanation, Words *words) {
    const escape_rules *rules = &own_puzzle_of(state)->rules;
    char text[ESCAPE_CAPTION_SIZE] = "";
    rules->explain(rules->context, state, (uint32_t)explanation, text, sizeof text);
    text[sizeof text - 1] = '\0';
    text[own_prose_length(text, sizeof text)] = '\0';
    words_append(words, words_translate(words, text));
}

/* Advice that is malformed names no part, so following it is refused like any such action. */
Advice own_advise(const void *state) {
    const escape_rules *rules = &own_puzzle_of(state)->rules;
    escape_advice given = {.kind = NULL};
    rules->advise(rules->context, state, &given);
    bool is_placing = given.verb == ESCAPE_VERB_PLACE;
    if (!own_is_name(given.kind) || given.number > ESCAPE_OWN_NUMBERS ||
        given.role > ESCAPE_ANALYST || given.verb >= ESCAPE_VERB_COUNT ||
        (is_placing &&
         (!own_is_name(given.target_kind) || given.target_number > ESCAPE_OWN_NUMBERS))) {
        own_complain(own_puzzle_of(state), ESCAPE_BAD_RULES, "advise",
                     "the advice lacks a kind, or has a number, role or verb out of range.");
        return ADVISE_PRESS(ESCAPE_EXPLORER, "", 0);
    }
    Advice advice = {.role = (int)given.role,
                     .kind = given.kind,
                     .number = (int)given.number,
                     .verb = given.verb,
                     .value = is_placing ? (int32_t)given.target_number : given.value,
                     .target_kind = is_placing ? given.target_kind : NULL};
    memcpy(advice.text, given.text, sizeof advice.text - 1);
    return advice;
}
