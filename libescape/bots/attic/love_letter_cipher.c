/* The Love Letter. The Analyst names a word that shimmers, reads the letter that appears, and
 * spells the whole at the end. The Explorer carries the candle, and writes what it is told. */
#include "bots/attic/attic.h"

enum {
    PLACE_COUNT = 20,
    SHORTEST_WORD = 5,
    LONGEST_WORD = 10,
    GUESS_LIMIT = 100,
    LONGEST_REPORT = 10
};

typedef struct Reading {
    uint32_t places;  /* a bit for each that the candle has yet to visit */
    uint32_t visited; /* and for each that it has, but has not yet spoken of */
    int guesses;
    int named;            /* the place that the Analyst last asked for, counting from 1 */
    char word[WORD_SIZE]; /* the Explorer's to write, or the Analyst's so far, with _ for a gap */
} Reading;
FITS_A_MIND(Reading);

/* "R O _ A" without its spaces. */
static void read_so_far(const escape_view *view, char word[WORD_SIZE]) {
    memset(word, 0, WORD_SIZE);
    size_t length = 0;
    for (const char *text = see(view, "so_far")->text; *text != '\0'; text++) {
        if (*text != ' ' && length + 1 < WORD_SIZE) {
            word[length++] = *text;
        }
    }
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int place_of(const escape_view *view, const Phrase *phrase, int index) {
    for (int place = 0; place < PLACE_COUNT; place++) {
        Phrase label;
        phrase_read(&label, see_nth(view, "word", place)->label);
        if (label.count == 1 && phrase_word_is(&label, 0, phrase->words[index].text)) {
            return place;
        }
    }
    return NOTHING;
}

/* Whether the clause around a word has nothing in it but the page's words and ways to point. */
static bool is_among_directions(const escape_view *view, const Phrase *phrase, int index) {
    int last = phrase_clause_end(phrase, index);
    for (int word = phrase_clause_start(phrase, index); word <= last; word++) {
        if (place_of(view, phrase, word) == NOTHING &&
            !phrase_word_is(phrase, word,
                            FILLERS " move hold bring go do behind under over at word see ink they "
                                    "both all shimmer shimmering glow glowing shining")) {
            return false;
        }
    }
    return true;
}

/* The page has words such as "the" and "candle", which any sentence may also use for itself. Those
 * count only where they stand alone or are pointed at. */
static bool is_meant(const escape_view *view, const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    bool stands_alone = word->ends_clause && word->stop != '?' &&
                        (phrase_starts_clause(phrase, index) ||
                         phrase_follows(phrase, index,
                                        "behind under to try next now then and "
                                        "also"));
    bool is_said_to_shimmer =
        phrase_word_is(phrase, index + 1, "shimmer glow") ||
        (phrase_starts_clause(phrase, index) && phrase_word_is(phrase, index + 1, "is") &&
         phrase_word_is(phrase, index + 2, "shimmering glowing"));
    bool is_called_a_word = phrase_follows(phrase, index, "word") && index == phrase->count - 1;
    if (stands_alone || is_said_to_shimmer || is_called_a_word) {
        return true;
    }
    return word->stance == STATED &&
           !phrase_word_is(phrase, index, "the is and this by just read candle") &&
           !(phrase_word_is(phrase, index, "light") && phrase_follows(phrase, index, "the")) &&
           !(phrase_word_is(phrase, index, "keep") &&
             phrase_word_is(phrase, index + 1, "it the")) &&
           is_among_directions(view, phrase, index);
}

/* Quoted words come first; then a bare list; then the words that stand out; then "word 2". */
static uint32_t places_named(const escape_view *view, const Phrase *phrase) {
    uint32_t quoted = 0;
    uint32_t listed = 0;
    uint32_t meant = 0;
    uint32_t numbered = 0;
    bool is_bare_list = true;
    for (int index = 0; index < phrase->count; index++) {
        int place = place_of(view, phrase, index);
        uint32_t bit = place != NOTHING ? 1U << place : 0;
        bool is_last_joint = index > 0 && index == phrase->count - 2 &&
                             !phrase->words[index].ends_clause &&
                             phrase_word_is(phrase, index, "and");
        is_bare_list = is_bare_list && bit != 0;
        quoted |= phrase->words[index].is_quoted ? bit : 0;
        listed |= is_last_joint ? 0 : bit;
        meant |= bit != 0 && is_meant(view, phrase, index) ? bit : 0;
        place = phrase_place_at(phrase, index, "word", PLACE_COUNT);
        if (place != NOTHING && phrase->words[index].stance == STATED &&
            (phrase_follows(phrase, index, "word") || phrase_word_is(phrase, index + 1, "word")) &&
            !phrase_has(phrase, "row line letter")) {
            numbered |= 1U << place;
        }
    }
    if (quoted != 0 || is_bare_list) {
        return quoted != 0 ? quoted : listed;
    }
    return meant != 0 ? meant : numbered;
}

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    Reading *reading = (Reading *)mind->memory;
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    uint32_t places = places_named(mind->view, &undenied);
    reading->places |= places;
    if (places != 0) {
        return true;
    }
    char word[WORD_SIZE];
    Certainty certainty = answer_word(phrase, SHORTEST_WORD, LONGEST_WORD, word);
    if (certainty == SURELY_AN_ANSWER) {
        memcpy(reading->word, word, sizeof word);
    } else if (certainty == PERHAPS_AN_ANSWER) {
        mind_propose(mind, "write %s", word);
    } else if (phrase_has(phrase, "write seal")) {
        mind_confirm(mind, "You spell it, I write it, and you seal it.");
    } else if (phrase_has(phrase, "lamp letter")) {
        mind_repeat(mind);
    } else {
        return false;
    }
    return true;
}

/* The candle goes in the page's order, so it rests behind the last of the words. */
static void report_visits(Mind *mind, uint32_t visited) {
    const char *labels[PLACE_COUNT];
    int count = 0;
    for (int place = 0; place < PLACE_COUNT; place++) {
        labels[count] = see_nth(mind->view, "word", place)->label;
        count += (int)(visited >> place & 1U);
    }
    if (count > LONGEST_REPORT) {
        mind_confirm(mind, "I have tried all %d.", count);
    } else if (count > 1) {
        Sentence list = {""};
        for (int index = 0; index < count; index++) {
            sentence_add(&list, "%s\"%s\"", list_joint(index, count), labels[index]);
        }
        mind_confirm(mind, "I have tried %s.", list.text);
    }
    if (count > 0) {
        mind_confirm(mind, "The candle is behind \"%s\".", labels[count - 1]);
    }
}

static void explorer_play(Mind *mind) {
    Reading *reading = (Reading *)mind->memory;
    for (int place = 0; place < PLACE_COUNT; place++) {
        if ((reading->places >> place & 1U) != 0) {
            reading->places &= ~(1U << place);
            reading->visited |= 1U << place;
            mind_press(mind, see_nth(mind->view, "word", place));
            return;
        }
    }
    report_visits(mind, reading->visited);
    reading->visited = 0;
    const escape_node *entry = see(mind->view, "entry");
    if (reading->word[0] != '\0') {
        mind_write(mind, entry, reading->word);
        mind_repeat(mind);
        reading->word[0] = '\0';
    } else if (entry->text[0] != '\0') {
        mind->need = "Seal what I have written, or say \"write\" and another word.";
        mind_prompt(mind, "I have written %s. Seal it, or tell me another.", entry->text);
    } else if (!is_there(see(mind->view, "flame"))) {
        mind_prompt(mind, "I have the candle, but I see no ink. With your lamp on, which words "
                          "shimmer?");
    } else {
        mind_prompt(mind, "Name another, or tell me the hidden word.");
    }
}

/* It can light every word, and write as often as it likes. It cannot know what to write. */
static void explorer_guess(Mind *mind) {
    Reading *reading = (Reading *)mind->memory;
    int step = reading->guesses;
    if (step == PLACE_COUNT + GUESS_LIMIT) {
        return;
    }
    reading->guesses++;
    if (step < PLACE_COUNT) {
        mind_press(mind, see_nth(mind->view, "word", step));
        return;
    }
    const char *label = see_nth(mind->view, "word", step - PLACE_COUNT)->label;
    char word[WORD_SIZE] = "";
    int length = SHORTEST_WORD + mind_roll(mind, LONGEST_WORD - SHORTEST_WORD + 1);
    for (int index = 0; index < length; index++) {
        const char *letters = index % 2 == 0 ? "BCDFGHLMNPRSTVW" : "AEIOU";
        word[index] = letters[mind_roll(mind, (int)strlen(letters))];
    }
    mind_write(mind, see(mind->view, "entry"), label[0] != '\0' ? label : word);
}

static void offer_to_explorer(Offer *offer) {
    char word[WORD_SIZE];
    read_so_far(offer->view, word);
    if (strchr(word, '_') == NULL) {
        offer_reply(offer, "The word is %s.", word);
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        const escape_node *node = see_nth(offer->view, "word", place);
        if (has_state(node, ESCAPE_STATE_GLOWING)) {
            offer_reply(offer, "Hold it behind \"%s\".", node->label);
        }
    }
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static int count_gaps(const char *word) {
    int count = 0;
    for (; *word != '\0'; word++) {
        count += *word == '_';
    }
    return count;
}

static bool fits(const char *guess, const char *so_far) {
    while (*so_far != '\0' && *guess != '\0' && (*so_far == '_' || *so_far == *guess)) {
        so_far++;
        guess++;
    }
    return *so_far == *guess;
}

/* It can only hold a guess against the letters that it has read. */
static bool hear_guess(Mind *mind, const Phrase *phrase, const char *so_far) {
    char word[WORD_SIZE];
    Certainty certainty = answer_word(phrase, SHORTEST_WORD, LONGEST_WORD, word);
    int last = phrase->count - 1;
    if (certainty == NO_ANSWER && stance_asks(phrase) && phrase_follows(phrase, last, "it") &&
        answer_at(phrase, last, word)) {
        certainty = PERHAPS_AN_ANSWER;
    }
    if (certainty != NO_ANSWER && fits(word, so_far)) {
        mind_remark(mind,
                    count_gaps(so_far) > 0 ? "%s fits so far! Let us read the rest."
                                           : "%s, yes. I know no more of it than you do.",
                    word);
    } else if (certainty == SURELY_AN_ANSWER && phrase->count > 1) {
        mind_remark(mind, "%s does not fit %s.", word, sentence_spelling(so_far).text);
    } else {
        return false;
    }
    return true;
}

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    const Reading *reading = (const Reading *)mind->memory;
    if (!mind->follows) {
        return true;
    }
    int gap_count = count_gaps(reading->word);
    bool is_guess = hear_guess(mind, phrase, reading->word);
    if (gap_count > 0 && phrase_has(phrase, "seal written wrote submit")) {
        mind_remark(mind, "The wax will not take until we have read every letter: %d to go.",
                    gap_count);
    } else if (gap_count > 0 && phrase_has(phrase, "far letter spell")) {
        mind_remark(mind, "So far I have %s.", sentence_spelling(reading->word).text);
    } else if (phrase_has(phrase, "lamp")) {
        mind_remark(mind, "My lamp is on.");
    } else {
        mind_repeat(mind);
        return is_guess ||
               phrase_has(phrase,
                          "where which next word shimmer spell letter seal done moved there");
    }
    return true;
}

static bool light_lamp(Mind *mind) {
    const escape_node *lamp = see(mind->view, "lamp");
    return lamp->value == 0 && mind_set(mind, lamp, 1);
}

/* A word that has been tried is shown, in capitals. */
static bool is_unfolded(const escape_view *view) {
    const char *text = see(view, "written")->text;
    return text[strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")] == '\0';
}

static void analyst_play(Mind *mind) {
    Reading *reading = (Reading *)mind->memory;
    char word[WORD_SIZE];
    read_so_far(mind->view, word);
    for (int index = 0; word[index] != '\0'; index++) {
        if (word[index] != '_' && reading->word[index] == '_') {
            mind_remark(mind, "Letter %d is %c.", index + 1, word[index]);
        }
    }
    if (see_nth(mind->view, "word", reading->named - 1)->tone == ESCAPE_TONE_MUTED) {
        mind_remark(mind, "That was only a blot.");
        reading->named = 0;
    }
    bool has_gaps = strchr(word, '_') != NULL;
    if (reading->word[0] == '\0' && has_gaps && word[strspn(word, "_")] != '\0') {
        mind_confirm(mind, "So far I have %s.", sentence_spelling(word).text);
    }
    mind->need = has_gaps ? NULL : "We have every letter, so only the writing is left.";
    memcpy(reading->word, word, sizeof word);
    if (light_lamp(mind) || mind_press(mind, see(mind->view, "seal"))) {
        return;
    }
    for (int place = 0; place < PLACE_COUNT && has_gaps; place++) {
        const escape_node *node = see_nth(mind->view, "word", place);
        if (has_state(node, ESCAPE_STATE_GLOWING)) {
            reading->named = place + 1;
            mind_prompt(mind, "Ink shimmers under \"%s\". Bring the candle there.", node->label);
            return;
        }
    }
    if (is_unfolded(mind->view)) {
        mind_prompt(mind, "You have written %s, but I read %s.", see(mind->view, "written")->text,
                    sentence_spelling(word).text);
    } else {
        mind_prompt(mind, "That spells %s. Write it down for me to seal.",
                    sentence_spelling(word).text);
    }
}

static void analyst_guess(Mind *mind) {
    if (!light_lamp(mind)) {
        mind_press(mind, see(mind->view, "seal"));
    }
}

static void offer_to_analyst(Offer *offer) {
    if (see(offer->view, "entry")->text[0] != '\0') {
        offer_reply(offer, "Please seal my word.");
    }
    offer_reply(offer, "Where next?");
    offer_reply(offer, "Which letters have we got so far?");
}

const Skill LOVE_LETTER_CIPHER_SKILL = {
    "love_letter_cipher",
    {{"Name a word on the page for the candle, or tell me the whole hidden word.", explorer_hear,
      explorer_play, explorer_guess, offer_to_explorer},
     {"Move the candle to the word that I name, and I will read its letter.", analyst_hear,
      analyst_play, analyst_guess, offer_to_analyst}},
};
