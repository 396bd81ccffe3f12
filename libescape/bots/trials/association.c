/* Association, as a person plays it. It knows the words, as a speaker of the language would, but
 * each wrong card may tempt it: a little if it is a stranger, and most if it is very nearly right.
 */
#include "bots/trials/player.h"

#include "bots/skill.h"
#include "trials/word_pairs.h"

enum {
    MOST_CARDS = 8,
    THINKING_MS = 3000,
    /* How tempting a card is, as a percentage of the player's usual confusion. */
    STRANGER_PULL = 8,
    SYNONYM_PULL = 100,
    CLOSE_PULL = 200
};

static const WordPair *recall_pair(const escape_view *view, const char *prompt) {
    for (int index = 0; index < theme_count(); index++) {
        const Theme *theme = theme_at(index);
        bool is_asked = strstr(see(view, "brief")->label, theme->question) != NULL;
        for (int pair = 0; is_asked && pair < theme->pair_count; pair++) {
            if (strcmp(theme->pairs[pair].prompt, prompt) == 0) {
                return &theme->pairs[pair];
            }
        }
    }
    return NULL;
}

static int pull_of(const WordPair *pair, const char *word) {
    if (pair->synonym != NULL && strcmp(word, pair->synonym) == 0) {
        return SYNONYM_PULL;
    }
    return strcmp(word, pair->close) == 0 ? CLOSE_PULL : STRANGER_PULL;
}

/* Among the cards that it has not yet used. */
static int choose_card(SoloPlayer *player, const escape_view *view, const WordPair *pair,
                       uint32_t used) {
    int chosen = NOTHING;
    for (int card = 0; card < MOST_CARDS; card++) {
        const escape_node *node = see_nth(view, "card", card);
        if (node->verbs == 0 || has_bit(used, card)) {
            continue;
        }
        bool is_right = pair != NULL && strcmp(node->label, pair->answer) == 0;
        if (pair != NULL && !is_right &&
            solo_chance(player,
                        player->ability.confusion_permille * pull_of(pair, node->label) / 100)) {
            return card;
        }
        chosen = is_right || chosen == NOTHING ? card : chosen;
    }
    return chosen;
}

void solo_play_association(SoloPlayer *player) {
    uint32_t used = 0;
    for (int index = 0; is_there(see_nth(solo_look(player), "envelope", index)); index++) {
        solo_wait(player, THINKING_MS);
        const escape_view *view = solo_look(player);
        const escape_node *envelope = see_nth(view, "envelope", index);
        int card = choose_card(player, view, recall_pair(view, envelope->label), used);
        if (has_state(envelope, ESCAPE_STATE_TARGET) && card != NOTHING) {
            used |= 1U << card;
            solo_place(player, "card", card, "envelope", index);
        }
    }
    solo_press(player, "check", NOTHING);
}
