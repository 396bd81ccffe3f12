/* Association.
 *
 * Each envelope has a word, and wants the card that goes with it in the way that the theme asks.
 * The spare cards are strangers at Easy, mean the same as an envelope at Medium, and are near
 * misses at Hard.
 */
#include "trials/things.h"
#include "trials/word_pairs.h"

enum {
    MOST_PAIRS = 5,
    MOST_DISTRACTORS = 3,
    MOST_CARDS = MOST_PAIRS + MOST_DISTRACTORS,
    POCKET_OFFSET = 260
};

/* Which of a pair's words a card bears. */
typedef enum Column {
    COLUMN_ANSWER,
    COLUMN_SYNONYM,
    COLUMN_CLOSE
} Column;

static const struct {
    int pair_count;
    int distractor_count;
    Column distractors;
} TIERS[ESCAPE_TIER_COUNT] = {{3, 1, COLUMN_ANSWER}, {4, 2, COLUMN_SYNONYM}, {5, 3, COLUMN_CLOSE}};

static const Cue LAID = {"card_laid", CUE_FELT, ESCAPE_TONE_PAPER, TEXT("A card slides in.")};

typedef struct Association {
    uint8_t theme;
    uint8_t prompts[MOST_PAIRS]; /* by envelope: one of the theme's pairs */
    uint8_t prompt_count;
    uint8_t card_pairs[MOST_CARDS];
    uint8_t card_columns[MOST_CARDS];
    uint8_t envelope_of[MOST_CARDS]; /* counting from 1, or 0 on the desk */
    uint8_t card_count;
    uint8_t struck; /* by the first hint: a card, counting from 1 */
    uint8_t locked; /* by the second */
} Association;
FITS_IN_A_TRIAL(Association);

static const Field FIELD_LIST[] = {
    FIELD(Association, theme, 0, UINT8_MAX),
    FIELDS(Association, prompts, 0, UINT8_MAX),
    FIELD(Association, prompt_count, 1, MOST_PAIRS),
    FIELDS(Association, card_pairs, 0, UINT8_MAX),
    FIELDS(Association, card_columns, COLUMN_ANSWER, COLUMN_CLOSE),
    FIELDS(Association, envelope_of, 0, MOST_PAIRS),
    FIELD(Association, card_count, 1, MOST_CARDS),
    FIELD(Association, struck, 0, MOST_CARDS),
    FIELD(Association, locked, 0, MOST_CARDS),
    END_OF_FIELDS,
};

static const Association *desk_in(const Trial *trial) {
    return (const Association *)trial->state;
}

static const WordPair *pair_at(const Association *desk, int pair) {
    return &theme_at(desk->theme)->pairs[pair];
}

static const char *word_on(const Association *desk, int card) {
    const WordPair *pair = pair_at(desk, desk->card_pairs[card]);
    if (desk->card_columns[card] == COLUMN_ANSWER) {
        return pair->answer;
    }
    return desk->card_columns[card] == COLUMN_SYNONYM ? pair->synonym : pair->close;
}

/* The envelope that a card belongs in, counting from 1; or 0 for a distractor. */
static int home_of(const Association *desk, int card) {
    return desk->card_columns[card] == COLUMN_ANSWER
               ? position_of(desk->card_pairs[card], desk->prompts, desk->prompt_count) + 1
               : 0;
}

static int card_in(const Association *desk, int envelope) {
    return position_of(envelope + 1, desk->envelope_of, desk->card_count);
}

/* The first envelope that does not hold its own card, or -1. */
static int first_mistake(const Association *desk) {
    for (int envelope = 0; envelope < desk->prompt_count; envelope++) {
        int card = card_in(desk, envelope);
        if (card < 0 || home_of(desk, card) != envelope + 1) {
            return envelope;
        }
    }
    return -1;
}

static bool is_full(const Association *desk) {
    for (int envelope = 0; envelope < desk->prompt_count; envelope++) {
        if (card_in(desk, envelope) < 0) {
            return false;
        }
    }
    return true;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

/* The theme's pairs in a random order, but that the first so many have a synonym. */
static void draw_pairs(const Theme *theme, int with_synonyms, uint8_t *pairs, Dice *dice) {
    dice_draw(dice, pairs, theme->pair_count, theme->pair_count);
    int placed = 0;
    for (int index = 0; index < theme->pair_count && placed < with_synonyms; index++) {
        uint8_t pair = pairs[index];
        if (theme->pairs[pair].synonym != NULL) {
            pairs[index] = pairs[placed];
            pairs[placed++] = pair;
        }
    }
}

static void deal(Trial *trial, Dice *dice) {
    Association *desk = (Association *)trial->state;
    int count = TIERS[trial->tier].pair_count;
    int spare_count = trial_decoy_count(trial, TIERS[trial->tier].distractor_count);
    Column column = TIERS[trial->tier].distractors;
    desk->theme = (uint8_t)dice_below(dice, theme_count());
    desk->prompt_count = (uint8_t)count;
    desk->card_count = (uint8_t)(count + spare_count);

    uint8_t pairs[UINT8_MAX];
    uint8_t envelopes[MOST_PAIRS];
    uint8_t cards[MOST_CARDS];
    draw_pairs(theme_at(desk->theme), column == COLUMN_SYNONYM ? spare_count : 0, pairs, dice);
    dice_draw(dice, envelopes, count, count);
    dice_draw(dice, cards, desk->card_count, desk->card_count);
    for (int index = 0; index < count; index++) {
        desk->prompts[envelopes[index]] = pairs[index];
        desk->card_pairs[cards[index]] = pairs[index];
    }
    for (int spare = 0; spare < spare_count; spare++) {
        int card = cards[count + spare];
        desk->card_pairs[card] = pairs[column == COLUMN_ANSWER ? count + spare : spare];
        desk->card_columns[card] = (uint8_t)column;
    }

    /* The first two pairs are the ones with distractors, so each hint takes a doubt away. */
    if (trial->hint_level >= 1 && spare_count > 0) {
        desk->struck = cards[count] + 1;
    }
    if (trial->hint_level >= 2) {
        desk->locked = cards[1] + 1;
        desk->envelope_of[desk->locked - 1] = envelopes[1] + 1;
    }
}

static bool is_sound(const Trial *trial) {
    const Association *desk = desk_in(trial);
    const Theme *theme = theme_at(desk->theme);
    for (int envelope = 0; envelope < desk->prompt_count; envelope++) {
        if (theme == NULL || desk->prompts[envelope] >= theme->pair_count) {
            return false;
        }
    }
    for (int card = 0; card < desk->card_count; card++) {
        int envelope = desk->envelope_of[card] - 1;
        if (desk->card_pairs[card] >= theme->pair_count || word_on(desk, card) == NULL ||
            envelope >= desk->prompt_count || (envelope >= 0 && card_in(desk, envelope) != card)) {
            return false;
        }
    }
    return trial->verdict != VERDICT_LOST || is_full(desk);
}

static escape_result act(Trial *trial, const Move *move, Events *events) {
    Association *desk = (Association *)trial->state;
    if (move_is(move, "check")) {
        trial_decide(trial, first_mistake(desk) < 0);
    } else {
        move_swap_into_slot(move, desk->envelope_of, desk->card_count);
        tell(events, &LAID, NO_DETAIL);
    }
    return ESCAPE_OK;
}

/* ---- Showing it ------------------------------------------------------------------------- */

static Box envelope_box(const Association *desk, int envelope) {
    Grid envelopes = {{0, desk->prompt_count > 4 ? 0 : 125, 500, 187}, 1, 0, 187};
    return grid_box(&envelopes, envelope);
}

static Box card_box(const Association *desk, int card) {
    Grid loose = {{520, desk->card_count > 6 ? 0 : 125, 240, 187}, 2, 240, 187};
    Box box = grid_box(&loose, card);
    if (desk->envelope_of[card] != 0) {
        Box envelope = envelope_box(desk, desk->envelope_of[card] - 1);
        box.x = (int16_t)(envelope.x + POCKET_OFFSET);
        box.y = envelope.y;
    }
    return box;
}

static void judge_card(const Association *desk, int card, Part *part, Words *words) {
    int home = home_of(desk, card);
    if (home != 0 && home == desk->envelope_of[card]) {
        part->states = ESCAPE_STATE_DONE;
    } else if (desk->envelope_of[card] != 0) {
        part->states = ESCAPE_STATE_SHAKING;
    }
    part->text = home == 0 ? TEXT("It goes with none of them")
                           : SAY(words, "It goes with {1}",
                                 PHRASE(pair_at(desk, desk->prompts[home - 1])->prompt));
}

static void show_card(const Trial *trial, int card, const char *envelope_id, ViewBuilder *view) {
    const Association *desk = desk_in(trial);
    int envelope = desk->envelope_of[card] - 1;
    Part part =
        picture_part("card", card + 1, "word_card", card_box(desk, card), word_on(desk, card));
    part.role = ESCAPE_ROLE_PIECE;
    part.tone = ESCAPE_TONE_PAPER;
    if (envelope >= 0) {
        part.text =
            SAY(&view->words, "With {1}", PHRASE(pair_at(desk, desk->prompts[envelope])->prompt));
    }
    if (card + 1 == desk->struck) {
        part.art = "struck_card";
        part.text = TEXT("Ruled out by your hint");
        part.tone = ESCAPE_TONE_MUTED;
    } else if (trial_is_over(trial)) {
        judge_card(desk, card, &part, &view->words);
    } else if (card + 1 == desk->locked) {
        part.tone = ESCAPE_TONE_GOLD;
        part.states = ESCAPE_STATE_DONE;
    } else {
        part.states = envelope < 0 && !is_full(desk) ? ESCAPE_STATE_PRIMARY : 0;
        part.verbs = CAN(PLACE);
    }
    view_add(view, &part);
    view_nest(view, envelope_id);
}

static void show(const Trial *trial, ViewBuilder *view) {
    const Association *desk = desk_in(trial);
    const char *ids[MOST_PAIRS + 1] = {""};
    for (int envelope = 0; envelope < desk->prompt_count; envelope++) {
        Part part =
            picture_part("envelope", envelope + 1, "prompt_envelope", envelope_box(desk, envelope),
                         pair_at(desk, desk->prompts[envelope])->prompt);
        bool is_sealed = desk->locked != 0 && desk->envelope_of[desk->locked - 1] == envelope + 1;
        part.role = ESCAPE_ROLE_SLOT;
        part.tone = ESCAPE_TONE_AMBER;
        part.states = is_sealed ? ESCAPE_STATE_DONE : ESCAPE_STATE_TARGET;
        ids[envelope + 1] = view_add(view, &part);
    }
    for (int card = 0; card < desk->card_count; card++) {
        show_card(trial, card, ids[desk->envelope_of[card]], view);
    }
    Part check = control_part("check", TEXT("Check"), CONTROL_AT(620));
    check.key = 'c';
    check.tone = ESCAPE_TONE_GOLD;
    if (is_full(desk)) {
        check.states = ESCAPE_STATE_PRIMARY;
    } else {
        check.text = TEXT("Put a card with every word first.");
        check.verbs = 0;
    }
    view_add(view, &check);
}

static const char *question(const Trial *trial, Words *words) {
    return words_translate(words, theme_at(desk_in(trial)->theme)->question);
}

static void review(const Trial *trial, Words *words) {
    const Association *desk = desk_in(trial);
    int envelope = first_mistake(desk);
    if (envelope < 0 || trial->verdict == VERDICT_WON) {
        WRITE(words, "All {1} pairs were right.", NUMBER(desk->prompt_count));
        return;
    }
    const WordPair *pair = pair_at(desk, desk->prompts[envelope]);
    WRITE(words, "{1} goes with {2}, and you gave it {3}.", PHRASE(pair->prompt),
          PHRASE(pair->answer), PHRASE(word_on(desk, card_in(desk, envelope))));
}

const Archetype ASSOCIATION = {
    .kind = {.size = sizeof(escape_ladder_kind),
             .id = "association",
             .tokens = {WITH(FORESIGHT) | WITH(FILTER_BOOST),
                        WITH(FORESIGHT) | WITH(FILTER_BOOST) | WITH(NULL_DEBT),
                        WITH(FORESIGHT) | WITH(FILTER_BOOST) | WITH(NULL_DEBT)},
             /* Easy's one distractor is ruled out by the first hint. */
             .idle_tokens = {[ESCAPE_TIER_EASY] = {0, WITH(FILTER_BOOST), WITH(FILTER_BOOST)}}},
    .title = TEXT("Association"),
    .case_art = "case_association",
    .backdrop = "leather_desk",
    .tone = ESCAPE_TONE_PAPER,
    .brief = TEXT("Then check."),
    .how_to_play = TEXT("Give each envelope the card that fits its word: its opposite, say. Some "
                        "cards fit none. There is no clock, but you can check only once."),
    .tiers = {TEXT("Three pairs, and one spare card."),
              TEXT("Four pairs. Two spare cards only repeat an envelope in another word."),
              TEXT("Five pairs, and three spare cards that are very nearly right.")},
    .hints = {TEXT("One spare card is ruled out."), TEXT("One pair is made for you.")},
    .token_effects = {[ESCAPE_TOKEN_FILTER_BOOST] = TEXT("One spare card fewer.")},
    .advice = TEXT("Think of your own answer to each envelope before you look at the cards."),
    .fields = FIELD_LIST,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .show = show,
    .question = question,
    .review = review,
};
