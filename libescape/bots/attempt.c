/* Hearing when to try an answer, and noticing when the try is over. */
#include "bots/attempt.h"

bool attempt_is_asked_for(const Phrase *phrase, const char *keys) {
    bool is_asked = stance_says_go(phrase);
    for (int index = 0; index < phrase->count; index++) {
        const Word *word = &phrase->words[index];
        bool is_all_set = word->ends_clause && phrase_word_is(phrase, index, "ready set done") &&
                          phrase_follows(phrase, index, "is are all");
        /* "It winds clockwise" gives no order. */
        bool is_order = phrase_word_is(phrase, index, keys) && strstr(keys, word->text) != NULL;
        is_asked |= word->stance == STATED && !word->is_quoted && (is_all_set || is_order);
    }
    return is_asked && !stance_says_wait(phrase);
}

bool attempt_hear(Attempt *attempt, const Phrase *phrase, const char *keys) {
    bool is_asked = attempt_is_asked_for(phrase, keys);
    attempt->is_wanted = is_asked || (attempt->is_wanted && !stance_says_wait(phrase));
    return is_asked;
}

bool attempt_has_ended(Attempt *attempt, const escape_node *button) {
    bool was_running = attempt->is_running;
    attempt->is_running = is_moving(button);
    attempt->is_wanted = attempt->is_wanted && !attempt->is_running;
    return was_running && !attempt->is_running;
}

void attempt_decline(Mind *mind, const escape_node *button) {
    bool is_own = is_there(button) && !has_state(button, ESCAPE_STATE_PARTNERS);
    mind_confirm(mind, is_own ? "I cannot try it yet." : "The last step is on your side.");
}

bool attempt_make(Mind *mind, Attempt *attempt, const escape_node *button, const char *news) {
    attempt->is_running = attempt->is_wanted && mind_press(mind, button);
    if (attempt->is_wanted && !attempt->is_running) {
        attempt_decline(mind, button);
    }
    attempt->is_wanted = false;
    if (attempt->is_running) {
        mind_answer(mind, "%s", news);
        mind->speech = mind->remark;
        mind->remark.text[0] = '\0';
    }
    return attempt->is_running;
}
