/* The Love Letter.
 *
 * The letters of one word hide in invisible ink under some of the page's twenty words. The
 * Analyst's lamp shows where they hide, and makes one legible while the Explorer's candle is
 * behind it. The Explorer never sees the ink, and writes the word down. It stays folded until the
 * Analyst seals it, or the Explorer could try word after word at no cost.
 *
 * In the easier form every other letter has come through already. In the harder, blots shimmer
 * just as letters do. A couple's own word needs no less reading, as the wax waits for every letter.
 */
#include "core/typed_text.h"
#include "story/attic/attic.h"
#include "story/attic/our_words.h"

enum {
    PLACE_COUNT = 20,
    PLACES_PER_LINE = 5,
    ALL_PLACES = (1 << PLACE_COUNT) - 1,
    /* Where a couple's names stand. */
    GREETED = 1,
    SIGNED = PLACE_COUNT - 1,
    BLOT_COUNT = 5,
    ENTRY_BYTES = 40, /* leaves space for blanks between the letters */
    IN_HOLDER = 0
};

static const char *const PAGE[PLACE_COUNT] = {
    TEXT("Dearest"), TEXT("the"),    TEXT("roses"), TEXT("came"), TEXT("early"),
    TEXT("Work"),    TEXT("is"),     TEXT("dull"),  TEXT("just"), TEXT("typing"),
    TEXT("Keep"),    TEXT("warm"),   TEXT("and"),   TEXT("read"), TEXT("this"),
    TEXT("by"),      TEXT("candle"), TEXT("light"), TEXT("Ever"), TEXT("yours"),
};

static const char CODE_NAMES[][LONGEST_WORD + 1] = {
    "BLUEBELL", "NIGHTJAR", "MARIGOLD", "SKYLARK",  "JUNIPER",    "PRIMROSE", "LAVENDER",
    "FOXGLOVE", "STARLING", "BRAMBLE",  "CORDELIA", "MIRANDA",    "PORTIA",   "VIOLA",
    "HERON",    "CLOVER",   "SNOWDROP", "WILLOW",   "KINGFISHER", "PERDITA",  "GOLDFINCH",
    "LARKSPUR", "THISTLE",  "ROBIN",    "TITANIA",  "BUTTERCUP",  "LINNET",   "MOONBEAM",
};

/* All of it is the Analyst's. */
typedef struct Deal {
    char word[LONGEST_WORD + 1];
    uint8_t places[LONGEST_WORD]; /* of each letter; those past the word's end hide nothing */
} Deal;

typedef struct Letter {
    Deal deal;
    bool is_read[LONGEST_WORD];
    char written[LONGEST_WORD + 1];
    uint8_t candle; /* a place, counting from 1, or IN_HOLDER */
    bool is_lamp_on;
    bool is_unfolded; /* what is written has been tried */
    bool is_ours;     /* the word is the couple's */
    bool has_names;
    uint32_t blots; /* a bit for each place, as in the next */
    uint32_t blots_found;
} Letter;
FITS_A_BOARD(Letter);

static const Field STATE_FIELDS[] = {
    LETTERS_FIELD(Letter, deal.word),
    FIELDS(Letter, deal.places, 0, PLACE_COUNT - 1),
    FIELDS(Letter, is_read, 0, 1),
    LETTERS_FIELD(Letter, written),
    FIELD(Letter, candle, IN_HOLDER, PLACE_COUNT),
    FIELD(Letter, is_lamp_on, 0, 1),
    FIELD(Letter, is_unfolded, 0, 1),
    FIELD(Letter, is_ours, 0, 1),
    FIELD(Letter, has_names, 0, 1),
    FIELD(Letter, blots, 0, ALL_PLACES),
    FIELD(Letter, blots_found, 0, ALL_PLACES),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {"ROSALIND", {2, 16, 9, 0, 13, 7, 19, 11, 4, 5}};

static int length_of(const Letter *letter) {
    return (int)strlen(letter->deal.word);
}

/* Which of the word's letters hides at a place, or -1. */
static int hidden_at(const Letter *letter, int place) {
    return position_of(place, letter->deal.places, length_of(letter));
}

static int count_read(const Letter *letter) {
    int count = 0;
    for (int index = length_of(letter) - 1; index >= 0; index--) {
        count += letter->is_read[index];
    }
    return count;
}

static bool is_name(const Letter *letter, int place) {
    return letter->has_names && (place == GREETED || place == SIGNED);
}

/* Gran's own word at a place that is no name. */
static const char *word_at(const Letter *letter, int place) {
    return letter->has_names && place == SIGNED - 1 ? TEXT("Yours") : PAGE[place];
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Letter *letter = state;
    text_store(letter->deal.word, sizeof letter->deal.word,
               CODE_NAMES[dice_below(&dealer->analyst, COUNT_OF(CODE_NAMES))]);
    dice_draw(&dealer->analyst, letter->deal.places, LONGEST_WORD, PLACE_COUNT);
}

/* No ink is under a name, so nobody has to type one, and hints can list every place. */
static int draw_clean_place(const Letter *letter, Dice *dice) {
    int place = dice_below(dice, PLACE_COUNT);
    while (is_name(letter, place) || has_bit(letter->blots, place) ||
           position_of(place, letter->deal.places, LONGEST_WORD) >= 0) {
        place = (place + 1) % PLACE_COUNT;
    }
    return place;
}

static void personalise(void *state, const escape_couple *couple, Dealer *dealer) {
    Letter *letter = state;
    letter->is_ours = our_word(couple, &dealer->analyst, letter->deal.word);
    letter->has_names = has_both_names(couple);
    for (int index = 0; index < LONGEST_WORD; index++) {
        if (is_name(letter, letter->deal.places[index])) {
            letter->deal.places[index] = (uint8_t)draw_clean_place(letter, &dealer->analyst);
        }
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    Letter *letter = state;
    for (int index = 1; form == FORM_EASIER && index < length_of(letter); index += 2) {
        letter->is_read[index] = true;
    }
    for (int count = 0; form == FORM_HARDER && count < BLOT_COUNT; count++) {
        letter->blots |= 1U << draw_clean_place(letter, &dealer->analyst);
    }
}

static bool is_sound(const void *state) {
    const Letter *letter = state;
    return length_of(letter) >= SHORTEST_WORD && all_differ(letter->deal.places, LONGEST_WORD);
}

/* ---- Actions ---------------------------------------------------------------------------- */

static const Cue MOVED = {"flame", CUE_QUIET, ESCAPE_TONE_AMBER, TEXT("The flame leans.")};
static const Cue SWITCHED = {"lamp", CUE_FELT, ESCAPE_TONE_VIOLET, TEXT("The lamp clicks.")};
static const Cue APPEARED = {"ink", CUE_JOY, ESCAPE_TONE_VIOLET,
                             TEXT("The ink darkens: the letter {2}.")};
static const Cue BLOTTED = {"flame", CUE_TOLD, ESCAPE_TONE_MUTED,
                            TEXT("Only a blot. There is no letter under \"{2}\".")};
static const Cue WRITTEN = {"pen", CUE_TOLD, ESCAPE_TONE_PAPER,
                            TEXT("{1} has written a word, and passed it over to be sealed.")};
static const Cue CRACKED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                            TEXT("The wax will not take. That is not the word.")};

static void read_place(Turn *turn, int place) {
    Letter *letter = turn->state;
    int index = hidden_at(letter, place);
    if (index >= 0 && !letter->is_read[index]) {
        letter->is_read[index] = true;
        turn_tell_only(turn, ESCAPE_ANALYST, &APPEARED, LETTER(letter->deal.word[index]));
    } else if (has_bit(letter->blots & ~letter->blots_found, place)) {
        letter->blots_found |= 1U << place;
        turn_tell_only(turn, ESCAPE_ANALYST, &BLOTTED, PHRASE(word_at(letter, place)));
    }
}

static void read_by_both_lights(Turn *turn) {
    const Letter *letter = turn->state;
    if (!letter->is_lamp_on || letter->candle == IN_HOLDER) {
        return;
    }
    int reach = turn->board->is_eased ? PLACES_PER_LINE : 1;
    for (int place = 0; place < PLACE_COUNT; place++) {
        if (place / reach == (letter->candle - 1) / reach) {
            read_place(turn, place);
        }
    }
}

static void seal_word(Turn *turn) {
    Letter *letter = turn->state;
    letter->is_unfolded = true;
    if (strcmp(letter->written, letter->deal.word) == 0) {
        turn_solve(turn);
    } else {
        turn_judge_wrong(turn, &CRACKED, NO_DETAIL);
    }
}

static escape_result act(Turn *turn, const Move *move) {
    Letter *letter = turn->state;
    if (move_is(move, "entry")) {
        escape_result result =
            our_words_read(move->text, letter->is_ours, letter->written, sizeof letter->written);
        if (result == ESCAPE_OK) {
            letter->is_unfolded = false;
            turn_tell_only(turn, ESCAPE_ANALYST, &WRITTEN, NO_DETAIL);
        }
        return result;
    }
    if (move_is(move, "seal")) {
        seal_word(turn);
    } else if (move_is(move, "lamp")) {
        letter->is_lamp_on = move->value != 0;
        turn_tell(turn, &SWITCHED, NO_DETAIL);
    } else {
        /* Lifted from its holder, the candle starts at the first word. */
        letter->candle = (uint8_t)(move_is(move, "holder") ? move->value : move->index + 1);
        turn_tell(turn, &MOVED, NO_DETAIL);
    }
    read_by_both_lights(turn);
    return ESCAPE_OK;
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_GLOW,
    ASSIST_COUNT,
    ASSIST_FIRST_LETTER,
    ASSIST_FLARE
};

static bool has_read_four(const void *state) {
    return count_read(state) >= 4;
}

static const Assist ASSISTS[] = {
    [ASSIST_GLOW] = {TEXT("Letters show only while the paper glows. That takes the lamp and the "
                          "candle together."),
                     .after_ms = 60 * SECOND_MS},
    [ASSIST_COUNT] = {TEXT("You can both count the letters that are still hiding."),
                      .after_ms = 120 * SECOND_MS, .spoils = true},
    [ASSIST_FIRST_LETTER] = {TEXT("The word's first letter has come through, for you both."),
                             .is_due = has_read_four, .spoils = true},
    [ASSIST_FLARE] = {TEXT("The candle flares. From now on it lights a whole line at once."),
                      .needs_easing = true},
    {.notice = NULL},
};

static const Box SHEET = {0, 0, 1000, 813};
static const Grid PLACES = {
    {0, 0, 200, 187}, .columns = PLACES_PER_LINE, .step_x = 200, .step_y = 188};
static const Grid FLAMES = {
    {60, 0, 80, 62}, .columns = PLACES_PER_LINE, .step_x = 200, .step_y = 188};
static const Box LEFT_TOOL = {60, 813, 400, 187};
static const Box RIGHT_TOOL = {540, 813, 400, 187};

static const char *written_at(const Look *look, int place) {
    return is_name(look->state, place)
               ? words_copy(look->words, look->couple->names[place == SIGNED])
               : word_at(look->state, place);
}

static Part place_part(const Look *look, int place) {
    const char *written = written_at(look, place);
    const char *label = written;
    /* A name may also be one of Gran's words. */
    if (is_name(look->state, place)) {
        label = place == GREETED ? SAY(look->words, "The greeting, to {1}", VERBATIM(written))
                                 : SAY(look->words, "The signature, {1}", VERBATIM(written));
    }
    return (Part){.kind = "word",
                  .number = place + 1,
                  .role = ESCAPE_ROLE_TEXT,
                  .label = label,
                  .glyph = written,
                  .art = "handwriting",
                  .box = grid_box(&PLACES, place),
                  .tone = ESCAPE_TONE_PAPER};
}

static void show_bare_word(const Look *look, int place) {
    const Letter *letter = look->state;
    Part part = place_part(look, place);
    part.role = ESCAPE_ROLE_BUTTON;
    part.text = letter->candle == place + 1 ? TEXT("The candle is here")
                                            : TEXT("Hold the candle behind this word");
    part.states = place == 0 ? ESCAPE_STATE_PRIMARY : 0;
    part.verbs = CAN(PRESS);
    view_add(look->view, &part);
}

static void show_inked_word(const Look *look, int place) {
    const Letter *letter = look->state;
    int index = hidden_at(letter, place);
    Part part = place_part(look, place);
    part.is_clue = true;
    if (index >= 0 && letter->is_read[index]) {
        Blank number = NUMBER(index + 1);
        Blank ink = LETTER(letter->deal.word[index]);
        part.text = SAY(look->words, "Letter {1} is {2}", number, ink);
        part.glyph = SAY(look->words, "{1}\n{2}: {3}", PHRASE(word_at(letter, place)), number, ink);
        part.tone = ESCAPE_TONE_GOLD;
        part.states = ESCAPE_STATE_DONE;
    } else if (has_bit(letter->blots_found, place)) {
        part.text = TEXT("Only a blot");
        part.glyph = SAY(look->words, "{1}\nblot", PHRASE(word_at(letter, place)));
        part.tone = ESCAPE_TONE_MUTED;
    } else if ((index >= 0 || has_bit(letter->blots, place)) && letter->is_lamp_on) {
        part.text = TEXT("This word shimmers. Ask for the light behind it");
        part.glyph = SAY(look->words, "{1}\n* * *", PHRASE(word_at(letter, place)));
        part.art = "shimmer";
        part.tone = ESCAPE_TONE_VIOLET;
        part.states = ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
}

static void show_page(const Look *look) {
    const Letter *letter = look->state;
    bool glows =
        look_has_assist(look, ASSIST_GLOW) && letter->is_lamp_on && letter->candle != IN_HOLDER;
    view_add(look->view,
             &(Part){.kind = "sheet",
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = glows ? TEXT("The letter, glowing in both lights")
                                    : TEXT("A letter in Gran's hand"),
                     .art = "sheet",
                     .box = SHEET,
                     .tone = glows ? ESCAPE_TONE_GOLD : ESCAPE_TONE_WOOD,
                     .states = ESCAPE_STATE_SCENERY | (glows ? ESCAPE_STATE_GLOWING : 0)});
    if (look->board->solved) {
        view_add_scenery(look->view, "garland", "ink_garland", SHEET, TEXT("Roses, in hidden ink"));
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        if (look->role == ESCAPE_EXPLORER && !look->board->solved) {
            show_bare_word(look, place);
        } else {
            show_inked_word(look, place);
        }
    }
    if (letter->candle != IN_HOLDER) {
        const char *lit = written_at(look, letter->candle - 1);
        view_add(look->view,
                 &(Part){.kind = "flame",
                         .role = ESCAPE_ROLE_IMAGE,
                         .label = SAY(look->words, "The candle, behind \"{1}\"", PHRASE(lit)),
                         .art = "flame",
                         .box = grid_box(&FLAMES, letter->candle - 1),
                         .tone = ESCAPE_TONE_AMBER,
                         .states = ESCAPE_STATE_SCENERY | ESCAPE_STATE_GLOWING});
    }
}

static void show_explorers_tools(const Look *look) {
    const Letter *letter = look->state;
    view_add(look->view, &(Part){.kind = "holder",
                                 .role = ESCAPE_ROLE_TOGGLE,
                                 .label = TEXT("Candle in hand"),
                                 .art = "candlestick",
                                 .value = letter->candle != IN_HOLDER,
                                 .maximum = 1,
                                 .box = LEFT_TOOL,
                                 .tone = ESCAPE_TONE_AMBER,
                                 .verbs = CAN_TOGGLE});
    view_add(look->view, &(Part){.kind = "entry",
                                 .role = ESCAPE_ROLE_FIELD,
                                 .label = TEXT("Write the word"),
                                 .text = words_copy(look->words, letter->written),
                                 .art = "slip",
                                 .maximum = ENTRY_BYTES,
                                 .box = RIGHT_TOOL,
                                 .tone = ESCAPE_TONE_PAPER,
                                 .verbs = CAN(SET)});
}

static void show_analysts_tools(const Look *look) {
    const Letter *letter = look->state;
    view_add(look->view, &(Part){.kind = "lamp",
                                 .role = ESCAPE_ROLE_HOLD,
                                 .label = TEXT("Violet lamp"),
                                 .text = TEXT("Shows where the ink hides"),
                                 .art = "lamp",
                                 .value = letter->is_lamp_on,
                                 .maximum = 1,
                                 .box = LEFT_TOOL,
                                 .tone = ESCAPE_TONE_VIOLET,
                                 .states = ESCAPE_STATE_PRIMARY,
                                 .verbs = CAN_HOLD});
    Part seal = {.kind = "seal",
                 .role = ESCAPE_ROLE_BUTTON,
                 .label = TEXT("Seal the answer"),
                 .art = "seal",
                 .box = RIGHT_TOOL,
                 .tone = ESCAPE_TONE_RED,
                 .is_clue = true};
    if (count_read(letter) < length_of(letter)) {
        seal.text = SAY(look->words, "First read every hidden letter: {1} to go",
                        NUMBER(length_of(letter) - count_read(letter)));
    } else if (letter->written[0] == '\0' || letter->is_unfolded) {
        seal.text = SAY(look->words, "First {1} must write the word", VERBATIM(look->partner));
    } else {
        seal.text = TEXT("Tries the word that is written");
        seal.verbs = CAN(PRESS);
    }
    view_add(look->view, &seal);
}

static void show_stage(const Look *look) {
    show_page(look);
    if (look->board->solved) {
        return;
    }
    if (look->role == ESCAPE_EXPLORER) {
        show_explorers_tools(look);
    } else {
        show_analysts_tools(look);
    }
}

static void show_letters_read(const Look *look) {
    const Letter *letter = look->state;
    for (int index = 0; index < length_of(letter); index++) {
        words_append(look->words, index > 0 ? " " : "");
        words_append_letter(look->words,
                            (char)(letter->is_read[index] ? letter->deal.word[index] : '_'));
    }
    view_add(look->view, &(Part){.kind = "so_far",
                                 .role = ESCAPE_ROLE_DOCUMENT,
                                 .label = TEXT("The hidden word"),
                                 .text = words_finish(look->words),
                                 .tone = ESCAPE_TONE_VIOLET,
                                 .is_clue = true});
    const char *title = SAY(look->words, "{1} has written", VERBATIM(look->partner));
    const char *hidden = letter->written[0] != '\0' ? TEXT("A word, folded until you seal it.")
                                                    : TEXT("Nothing yet.");
    view_add_document(look->view, "written", title,
                      letter->is_unfolded ? words_copy(look->words, letter->written) : hidden);
}

/* The Explorer is never told whether a word had ink in it, but can be told that it was lit. */
static const char *next_step(const Letter *letter) {
    if (letter->written[0] != '\0' && !letter->is_unfolded) {
        return TEXT("Once every letter is read, {1} can seal your word.");
    }
    return letter->is_lamp_on ? TEXT("{1}'s lamp is on. Ask what your candle brings out.")
                              : TEXT("{1}'s lamp is off. Ask for it to be turned on.");
}

static void show_documents(const Look *look) {
    const Letter *letter = look->state;
    if (look->role == ESCAPE_ANALYST) {
        show_letters_read(look);
    } else {
        view_add_document(look->view, "about", TEXT("A very dull letter"),
                          SAY(look->words,
                              "Too dull to be true. The real one is in invisible ink, on the side "
                              "where {1} has the lamp.",
                              VERBATIM(look->partner)));
    }
    if (letter->has_names) {
        view_add_text(look->view, "names", ESCAPE_TONE_ROSE,
                      TEXT("It is in Gran's hand, and yet those are your names."));
    }
    if (look->role == ESCAPE_ANALYST && letter->blots != 0) {
        view_add_text(look->view, "blots", ESCAPE_TONE_TEAL,
                      TEXT("Her pen spattered. Some of what shimmers is only a blot."));
    }
    if (look->role == ESCAPE_EXPLORER) {
        view_add_text(look->view, "next", ESCAPE_TONE_TEAL,
                      SAY(look->words, next_step(letter), VERBATIM(look->partner)));
    }
    if (look_has_assist(look, ASSIST_COUNT)) {
        view_add_text(look->view, "remaining", ESCAPE_TONE_AMBER,
                      SAY(look->words, "Letters still to read: {1}",
                          NUMBER(length_of(letter) - count_read(letter))));
    }
    if (look_has_assist(look, ASSIST_FIRST_LETTER)) {
        view_add_text(look->view, "first", ESCAPE_TONE_AMBER,
                      SAY(look->words, "It begins with {1}.", LETTER(letter->deal.word[0])));
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_places(const Letter *letter, Words *words) {
    WRITE(words, "With the lamp on, hold the candle behind: ");
    for (int index = 0; index < length_of(letter); index++) {
        words_append(words, index > 0 ? ", " : "");
        WRITE(words, "{1}", PHRASE(word_at(letter, letter->deal.places[index])));
    }
    words_append(words, ".");
}

static void write_epilogue(const Letter *letter, Words *words) {
    Blank word = VERBATIM(letter->deal.word);
    if (!letter->is_ours) {
        WRITE(words,
              "{1}. Nobody in the family was ever called that. Yet she has signed with it, and he "
              "has written underneath: \"Whoever you are this week, I love her too.\"",
              word);
    } else if (is_milestone_word(letter->deal.word)) {
        WRITE(words,
              "{1}. It was their word, and they told it to nobody. Underneath, she has added: "
              "\"Whoever reads this together may have it next.\"",
              word);
    } else {
        WRITE(words,
              "{1}. She hid it long before you two met, and yet it could not be meant for anyone "
              "else. Underneath, she has added: \"They will know what it means.\"",
              word);
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Letter *letter = state;
    const char *word = letter->deal.word;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "It takes both lights. Leave the lamp on, name a word that shimmers, and "
                     "bring the candle to that word.");
        break;
    case EXPLAIN_PART:
        name_places(letter, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "The word has {1} letters, and begins {2}{3}{4}. ", NUMBER(length_of(letter)),
              LETTER(word[0]), LETTER(word[1]), LETTER(word[2]));
        name_places(letter, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "The word is {1}. ", VERBATIM(word));
        name_places(letter, words);
        break;
    case EXPLAIN_SOLVED:
        write_epilogue(letter, words);
        break;
    }
}

static Advice advise(const void *state) {
    const Letter *letter = state;
    for (int index = 0; index < length_of(letter); index++) {
        if (!letter->is_read[index]) {
            return letter->is_lamp_on
                       ? ADVISE_PRESS(ESCAPE_EXPLORER, "word", letter->deal.places[index] + 1)
                       : ADVISE_SET(ESCAPE_ANALYST, "lamp", 0, 1);
        }
    }
    if (strcmp(letter->written, letter->deal.word) != 0) {
        return advise_writing(ESCAPE_EXPLORER, "entry", letter->deal.word);
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "seal", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    return couple->place[0] != '\0'
               ? SAY(words,
                     "As the paper cools, a postscript shows for a moment: \"Somewhere to go back "
                     "to, one day: {1}.\"",
                     VERBATIM(couple->place))
               : NULL;
}

const escape_puzzle LOVE_LETTER_CIPHER = {
    .id = "love_letter_cipher",
    .title = TEXT("The Love Letter"),
    .backdrop = "writing_table",
    .baseline_ms = 4 * MINUTE_MS,
    .private_roles = 1U << ESCAPE_ANALYST,
    .briefs = {TEXT("Ask {1} which words shimmer, and choose each, to put the candle behind it. "
                    "Write down the hidden word, for them to seal."),
               TEXT("Turn on your lamp, and say which words shimmer. {1}'s candle shows you each "
                    "letter. Spell the word for them to write, then seal it.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .deal = deal,
    .personalise = personalise,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
    .reminisce = reminisce,
};
