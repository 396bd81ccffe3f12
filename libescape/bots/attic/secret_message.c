/* The Secret Message. The Analyst reads a line at a time and notes its letter; his name is what is
 * left once hers is entered. The Explorer turns over what is named or described, and says the
 * letter. Neither knows any names, so where hers ends is a person's call, or a matter of trying,
 * unless it is pencilled on the shelf. */
#include "bots/attic/attic.h"
#include "bots/attic/keepsakes.h"
#include "bots/attic/name_words.h"

enum {
    USUAL_LETTER_COUNT = 10,
    SHORTEST_NAME = 4,
    SPLIT_COUNT = 3
};

#define LINE_WORDS "line clue"

/* How to speak of the two names, which may be Gran's and Grandpa's or the players' own. */
typedef struct Owners {
    const char *enter_first;
    const char *enter_firsts;
    const char *for_first;
    const char *for_second;
    const char *rest_are;
    const char *rest_for;
} Owners;

static const Owners GRANDPARENTS = {"her name", "hers", "her", "him", "his", "his"};
static const Owners PLAYERS = {"the opening name", "yours",     "my plate",
                               "my plate",         "for yours", "mine"};

typedef struct List {
    unsigned char wanted[MOST_LINES];    /* a keepsake to turn over, counting from 1 */
    unsigned char keepsakes[MOST_LINES]; /* those that have been settled on */
    char letters[MOST_LINES + 1];        /* by line, or 0 */
    char name[WORD_SIZE];                /* what the bot has been told to enter */
    char tried[2][WORD_SIZE];            /* the names that the Analyst last tried */
    int chosen;                          /* the line to go back to, counting from 1 */
    int asked;
    int splits_tried;
    int line_count;
    int first_length; /* as pencilled, or 0 */
    bool is_ours;     /* the names are the players' own */
    bool should_split;
    bool has_just_tried;
} List;
FITS_A_MIND(List);

static bool is_complete(const List *list) {
    return (int)strlen(list->letters) == list->line_count;
}

static const Owners *owners_of(const List *list) {
    return list->is_ours ? &PLAYERS : &GRANDPARENTS;
}

/* The letters without the stars. A line that has not been found yet counts as a letter. */
static Spelling spelling_of(const List *list) {
    Spelling spelling = {.shortest_name = list->is_ours ? SHORTEST_OWN_NAME : SHORTEST_NAME};
    for (int line = 0; line < list->line_count; line++) {
        if (list->letters[line] != STAR) {
            spelling.letters[spelling.count++] = list->letters[line];
        }
    }
    return spelling;
}

static List *look_at_list(Mind *mind) {
    List *list = (List *)mind->memory;
    list->line_count = keepsakes_count_lines(mind->view);
    list->first_length = keepsakes_read_pencilled(mind->view, list->letters);
    list->is_ours = is_there(see(mind->view, "postscript"));
    return list;
}

static bool is_ticked(const escape_view *view, int line) {
    return has_state(see_nth(view, "line", line), ESCAPE_STATE_DONE);
}

/* Lines that are ticked off come last, as the Explorer may give their letters with the rest. */
static void pick_line(Mind *mind) {
    List *list = (List *)mind->memory;
    list->asked = list->chosen - 1;
    for (int pass = 0; pass < 2; pass++) {
        for (int line = 0; line < list->line_count && list->asked == NOTHING; line++) {
            if (list->letters[line] == 0 && is_ticked(mind->view, line) == (pass == 1)) {
                list->asked = line;
            }
        }
    }
}

static bool hear_choice(Mind *mind, const Phrase *phrase) {
    List *list = (List *)mind->memory;
    int lines[PHRASE_WORD_LIMIT];
    Phrase heard = phrase_has(phrase, "wrong") ? *phrase : stance_only(phrase, STATED | OPEN);
    if (phrase_places(&heard, LINE_WORDS, list->line_count, lines) > 0) {
        list->chosen = lines[0] + 1;
    } else if (phrase_has(phrase, "next skip") && list->asked != NOTHING) {
        list->chosen = (list->asked + 1) % list->line_count + 1;
    } else {
        return false;
    }
    mind_repeat(mind);
    return true;
}

static bool hear_recap(Mind *mind, const Phrase *phrase) {
    const List *list = (const List *)mind->memory;
    if (!phrase_has(phrase, "far letters")) {
        return false;
    }
    char known[MOST_LINES + 1] = "";
    for (int line = 0; line < list->line_count; line++) {
        known[line] = (char)(list->letters[line] != 0 ? list->letters[line] : '_');
    }
    mind_remark(mind, "So far we have %s.", sentence_spelling(known).text);
    return true;
}

/* Takes the name for the plate of the bot's own role. */
static bool hear_name(Mind *mind, const Phrase *phrase, int role) {
    List *list = (List *)mind->memory;
    char name[WORD_SIZE];
    Spelling spelling = spelling_of(list);
    Certainty certainty =
        mind->follows ? name_words_read(phrase, &spelling, role, name) : NO_ANSWER;
    if (certainty == SURELY_AN_ANSWER) {
        memcpy(list->name, name, sizeof name);
        list->chosen = 0;
        mind_repeat(mind);
    } else if (certainty == PERHAPS_AN_ANSWER) {
        mind_propose(mind, "enter %s", name);
    }
    return certainty != NO_ANSWER;
}

static bool enter(Mind *mind, const char *name) {
    const escape_node *entry = see(mind->view, "entry");
    return name[0] != '\0' && strcmp(entry->text, name) != 0 && mind_write(mind, entry, name);
}

static void offer_going_back(Offer *offer) {
    const List *list = offer->memory;
    if (list->letters[0] != 0 && list->asked != NOTHING) {
        offer_reply(offer, "What have we got so far?");
    }
    for (int line = 0; line < list->line_count; line++) {
        if (list->letters[line] != 0 && line != list->asked) {
            offer_reply(offer, "Let's go back to line %d.", line + 1);
        }
    }
}

/* Keepsakes that no line has claimed come first. */
static void offer_keepsakes(Offer *offer, void (*offer_one)(Offer *offer, int keepsake)) {
    const List *list = offer->memory;
    for (int pass = 0; pass < 2 && list->asked != NOTHING; pass++) {
        for (int place = 0; place < KEEPSAKE_COUNT; place++) {
            int keepsake = lore_of_art(KEEPSAKE_LORE, see_nth(offer->view, "keepsake", place)->art);
            bool is_claimed = memchr(list->keepsakes, keepsake + 1, MOST_LINES) != NULL;
            if (keepsake != NOTHING && is_claimed == (pass == 1)) {
                offer_one(offer, keepsake);
            }
        }
    }
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    List *list = look_at_list(mind);
    Matching listing = {KEEPSAKE_LORE, LINE_WORDS, "side hand string spin at", list->line_count};
    int line = mind_place_meant(mind, phrase, list->asked);
    if (matching_hear(&listing, phrase, line, list->keepsakes, list->wanted)) {
        return true;
    }
    if (lore_has_name(KEEPSAKE_LORE, phrase)) {
        return false;
    }
    if (hear_name(mind, phrase, ESCAPE_EXPLORER)) {
        return true;
    }
    if (phrase_has(phrase, "elsewhere differently")) {
        list->should_split = true;
        return true;
    }
    return hear_recap(mind, phrase) || hear_choice(mind, phrase);
}

static bool is_vowel(char letter) {
    return strchr("AEIOUY", letter) != NULL;
}

/* Whether the two halves could be said aloud as names. */
static bool sounds_right(const char *letters, int split) {
    const char *his = letters + split;
    bool starts_well = is_vowel(his[0]) != is_vowel(his[1]) || his[1] == 'R' || his[1] == 'H';
    return starts_well && strchr("AEYHLNSTMD", his[-1]) != NULL;
}

/* Takes the next split in turn: those that sound right first, and the even one first of all. */
static void split_names(List *list) {
    static const int SPLITS[SPLIT_COUNT] = {5, 4, 6};
    Spelling spelling = spelling_of(list);
    int skipped = list->splits_tried++ % SPLIT_COUNT;
    int length = list->first_length;
    for (int rank = 0; rank < 2 * SPLIT_COUNT && length == 0; rank++) {
        int split = SPLITS[rank % SPLIT_COUNT];
        if (sounds_right(spelling.letters, split) == (rank < SPLIT_COUNT) && skipped-- == 0) {
            length = split;
        }
    }
    memset(list->name, 0, sizeof list->name);
    memcpy(list->name, spelling.letters, (size_t)length);
    list->should_split = false;
}

/* Turns over one wanted keepsake, or reports its letter. Returns whether it acted. */
static bool turn_wanted(Mind *mind) {
    List *list = (List *)mind->memory;
    for (int line = 0; line < list->line_count; line++) {
        if (list->wanted[line] == 0) {
            continue;
        }
        const Lore *keepsake = &KEEPSAKE_LORE[list->wanted[line] - 1];
        const escape_node *node = see_art(mind->view, "keepsake", keepsake->art);
        if (node->glyph[0] == '\0') {
            return mind_press(mind, node);
        }
        if (node->glyph[0] == BLANK) {
            mind_remark(mind, "There is nothing under the %s.", keepsake->spoken);
            list->wanted[line] = 0;
            continue;
        }
        mind_remark(mind, "%s",
                    keepsakes_finding(line, list->wanted[line] - 1, node->glyph[0]).text);
        mind->last_place = line + 1;
        list->letters[line] = node->glyph[0];
        list->keepsakes[line] = list->wanted[line];
        list->wanted[line] = 0;
        list->chosen = 0;
    }
    return false;
}

static void explorer_play(Mind *mind) {
    List *list = look_at_list(mind);
    if (turn_wanted(mind)) {
        return;
    }
    pick_line(mind);
    bool may_split = !mind->follows || list->first_length != 0;
    if (is_complete(list) && (list->should_split || (may_split && list->name[0] == '\0'))) {
        split_names(list);
    }
    const Owners *owners = owners_of(list);
    Sentence letters = sentence_spelling(spelling_of(list).letters);
    mind->need = list->is_ours       ? "Name a keepsake or read me a line, or tell me a name."
                 : is_complete(list) ? "Tell me her name, or which letter it ends on."
                                     : NULL;
    if (enter(mind, list->name)) {
        return;
    }
    if (list->asked != NOTHING && (list->name[0] == '\0' || list->chosen != 0)) {
        mind_prompt(mind, "Which keepsake is line %d?", list->asked + 1);
    } else if (list->name[0] == '\0') {
        mind_prompt(mind, "Together that is %s. Where does her name end?", letters.text);
    } else if (is_complete(list)) {
        mind_prompt(mind, "From %s, I have entered %s for %s. The rest are %s.", letters.text,
                    list->name, owners->for_first, owners->rest_are);
    } else {
        mind_prompt(mind, "I have entered %s for %s. Which keepsake is line %d?", list->name,
                    owners->for_first, list->asked + 1);
    }
}

/* It turns everything over, and makes a name of letters that it has seen. */
static void explorer_guess(Mind *mind) {
    char seen[KEEPSAKE_COUNT];
    for (int place = 0; place < KEEPSAKE_COUNT; place++) {
        const escape_node *node = see_nth(mind->view, "keepsake", place);
        seen[place] = node->glyph[0];
        if (seen[place] == '\0') {
            mind_press(mind, node);
            return;
        }
    }
    List *list = (List *)mind->memory;
    int length = list->name[0] == '\0' ? SHORTEST_NAME + mind_roll(mind, SPLIT_COUNT) : 0;
    for (int index = 0; index < length; index++) {
        int drawn = index + mind_roll(mind, KEEPSAKE_COUNT - index);
        list->name[index] = seen[drawn];
        seen[drawn] = seen[index];
    }
    enter(mind, list->name);
}

static void offer_keepsake(Offer *offer, int keepsake) {
    const List *list = offer->memory;
    offer_reply(offer, "Line %d is the %s.", list->asked + 1, KEEPSAKE_LORE[keepsake].spoken);
}

static void offer_to_explorer(Offer *offer) {
    const List *list = offer->memory;
    offer_keepsakes(offer, offer_keepsake);
    if (list->asked != NOTHING) {
        offer_reply(offer, "Line %d says \"%s\". Any ideas?", list->asked + 1,
                    without_number(see_nth(offer->view, "line", list->asked)->label));
    }
    bool is_unsplit = list->asked == NOTHING && list->first_length == 0;
    Spelling spelling = spelling_of(list);
    for (int split = 0; split < SPLIT_COUNT && is_unsplit; split++) {
        char name[WORD_SIZE] = "";
        memcpy(name, spelling.letters, (size_t)SHORTEST_NAME + (size_t)split);
        offer_reply(offer, "Her name is %s.", name);
    }
    offer_going_back(offer);
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static void note_letter(Mind *mind, int line, char letter) {
    List *list = (List *)mind->memory;
    if (letter == STAR) {
        mind_confirm(mind, "Line %d is a star.", line + 1);
    } else {
        mind_confirm(mind, "Line %d is %c.", line + 1, letter);
    }
    mind->last_place = line + 1;
    list->letters[line] = letter;
    list->keepsakes[line] = 0;
    list->name[0] = '\0';
    list->chosen = 0;
    pick_line(mind);
}

static bool has_number(const Phrase *phrase) {
    for (int index = 0; index < phrase->count; index++) {
        if (phrase_number_at(phrase, index) != NOTHING && !phrase_word_is(phrase, index, "one")) {
            return true;
        }
    }
    return false;
}

/* Letters with no lines run on from the one asked about, unless they go back over the start. */
static bool hear_letters(Mind *mind, const Phrase *phrase) {
    List *list = (List *)mind->memory;
    Phrase stated = stance_only(phrase, STATED);
    char letters[PHRASE_WORD_LIMIT + 1];
    int lines[PHRASE_WORD_LIMIT];
    int count = answer_letters(phrase, letters);
    if (count == 0 && phrase_has(&stated, "star asterisk") && is_there(see(mind->view, "stars"))) {
        letters[count++] = STAR;
    }
    int line_count = phrase_places(&stated, LINE_WORDS, list->line_count, lines);
    if (line_count == 0 && has_number(phrase)) {
        return false;
    }
    int first = mind_place_meant(mind, phrase, list->asked);
    first = count > 2 && strncmp(letters, list->letters, 2) == 0 ? 0 : first;
    if (line_count == 0 && first != NOTHING && first + count <= list->line_count) {
        for (; line_count < count; line_count++) {
            lines[line_count] = first + line_count;
        }
    }
    if (count == 0 || count != line_count) {
        return false;
    }
    int named[PHRASE_WORD_LIMIT];
    bool are_named = lore_named(KEEPSAKE_LORE, &stated, named) == count;
    for (int index = 0; index < count; index++) {
        note_letter(mind, lines[index], letters[index]);
        list->keepsakes[lines[index]] = (unsigned char)(are_named ? named[index] + 1 : 0);
    }
    return true;
}

static bool hear_request(Mind *mind, const Phrase *phrase) {
    const List *list = (const List *)mind->memory;
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    int lines[PHRASE_WORD_LIMIT];
    int count = phrase_places(&undenied, LINE_WORDS, list->line_count, lines);
    if (count == 0 && phrase_has(&undenied, "list all whole every everything rest lines clues")) {
        mind->unread = (1U << list->line_count) - 1;
    }
    for (int index = 0; index < count && count > 1; index++) {
        mind->unread |= 1U << lines[index];
    }
    return mind->unread != 0;
}

static bool hear_all_letters(Mind *mind, const Phrase *phrase) {
    List *list = (List *)mind->memory;
    int count = spelling_of(list).count;
    char all[WORD_SIZE];
    if (answer_word(phrase, (size_t)count, (size_t)count, all) != SURELY_AN_ANSWER ||
        (phrase->count < count && all[0] != list->letters[0])) {
        return false;
    }
    const char *letter = all;
    for (int line = 0; line < list->line_count; line++) {
        if (list->letters[line] != STAR) {
            list->letters[line] = *letter++;
        }
    }
    list->chosen = 0;
    mind_repeat(mind);
    return true;
}

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    List *list = look_at_list(mind);
    if (hear_all_letters(mind, phrase)) {
        return true;
    }
    bool is_about_names = phrase_has(phrase, "name his her hers gran grandpa after before end");
    if (!is_about_names && hear_letters(mind, phrase)) {
        return true;
    }
    int named[PHRASE_WORD_LIMIT];
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    if (mind->follows && lore_named(KEEPSAKE_LORE, &undenied, named) == 1) {
        mind_answer(mind, "Turn over the %s, and tell me its letter.",
                    KEEPSAKE_LORE[named[0]].spoken);
        return true;
    }
    if (hear_name(mind, phrase, ESCAPE_ANALYST) || hear_recap(mind, phrase) ||
        (mind->follows && hear_request(mind, phrase)) || hear_choice(mind, phrase)) {
        return true;
    }
    mind_repeat(mind);
    Phrase stated = stance_only(phrase, STATED);
    if (stance_says_go(phrase) || phrase_has(&stated, "type enter try")) {
        if (see(mind->view, "entry")->text[0] == '\0' && !is_complete(list)) {
            mind_confirm(mind,
                         "I have no name to type yet. Tell me it, or let us find more letters.");
        }
        memset(list->tried, 0, sizeof list->tried);
        return true;
    }
    return phrase_has(phrase, "her hers she gran");
}

/* Tries each pair of names once. */
static bool try_names(Mind *mind) {
    List *list = (List *)mind->memory;
    const char *names[2] = {see(mind->view, "partners_entry")->text,
                            see(mind->view, "entry")->text};
    if ((strcmp(names[0], list->tried[0]) == 0 && strcmp(names[1], list->tried[1]) == 0) ||
        !mind_press(mind, see(mind->view, "try"))) {
        return false;
    }
    for (int role = 0; role < 2; role++) {
        strncpy(list->tried[role], names[role], WORD_SIZE - 1);
    }
    list->has_just_tried = true;
    return true;
}

static void ask_for_letter(Mind *mind, int line) {
    if (is_ticked(mind->view, line)) {
        mind_prompt(mind, "Line %d is ticked off. Which letter is pencilled in for it?", line + 1);
    } else {
        mind_prompt(mind, "Line %d says \"%s\". Which letter is under that?", line + 1,
                    without_number(see_nth(mind->view, "line", line)->label));
    }
}

static void analyst_play(Mind *mind) {
    List *list = look_at_list(mind);
    const Owners *owners = owners_of(list);
    Spelling spelling = spelling_of(list);
    int her_length = (int)strlen(see(mind->view, "partners_entry")->text);
    const char *his = list->name;
    if (his[0] == '\0' && is_complete(list) && her_length > 0 && her_length < spelling.count) {
        his = spelling.letters + her_length;
    }
    if (list->has_just_tried) {
        list->has_just_tried = false;
        mind_remark(mind, "It stays shut.");
    }
    pick_line(mind);
    mind->need = list->is_ours       ? "Tell me the letter for a line, or ask for a line by number."
                 : is_complete(list) ? "Enter her name, or tell me his, or a letter to change."
                                     : NULL;
    if (enter(mind, his)) {
        mind_confirm(mind, "I have entered %s for %s.", his, owners->for_second);
        return;
    }
    if ((his[0] != '\0' && try_names(mind)) || mind_read_out(mind, "line", "Line")) {
        return;
    }
    if (list->asked != NOTHING && (his[0] == '\0' || list->chosen != 0)) {
        ask_for_letter(mind, list->asked);
    } else if (his[0] == '\0') {
        mind_prompt(mind, "That makes %s. Enter %s, and I will take the rest for %s.",
                    sentence_spelling(spelling.letters).text, owners->enter_first,
                    owners->rest_for);
    } else if (her_length == 0) {
        mind_prompt(mind, "Enter %s, and I will try them.", owners->enter_firsts);
    } else if (see(mind->view, "try")->verbs == 0) {
        mind_prompt(mind, "Too few things on my list have been turned over. Ask me for any line.");
    } else {
        mind_prompt(mind, "Is a letter wrong, or do the names split elsewhere?");
    }
}

/* It sees no letter at all, but her name tells it how long his is. */
static void analyst_guess(Mind *mind) {
    List *list = (List *)mind->memory;
    int her_length = (int)strlen(see(mind->view, "partners_entry")->text);
    int length = list->name[0] == '\0' && her_length > 0 ? USUAL_LETTER_COUNT - her_length : 0;
    for (int index = 0; index < length; index++) {
        const char *letters = index % 2 == 0 ? "CDFHJLMNPRST" : "AEIO";
        list->name[index] = letters[mind_roll(mind, (int)strlen(letters))];
    }
    if (!enter(mind, list->name)) {
        try_names(mind);
    }
}

static void offer_letter(Offer *offer, int keepsake) {
    const List *list = offer->memory;
    const escape_node *node = see_art(offer->view, "keepsake", KEEPSAKE_LORE[keepsake].art);
    if (node->glyph[0] != '\0' && node->glyph[0] != BLANK) {
        offer_reply(offer, "%s", keepsakes_finding(list->asked, keepsake, node->glyph[0]).text);
    }
}

static void offer_to_analyst(Offer *offer) {
    const List *list = offer->memory;
    char pencilled[MOST_LINES + 1] = "";
    keepsakes_read_pencilled(offer->view, pencilled);
    if (list->asked != NOTHING && pencilled[list->asked] != 0) {
        offer_reply(offer, "Line %d is %c.", list->asked + 1, pencilled[list->asked]);
    }
    offer_keepsakes(offer, offer_letter);
    if (see(offer->view, "entry")->text[0] != '\0') {
        offer_reply(offer, "Type the other name, and try both.");
    }
    if (list->asked != NOTHING) {
        offer_reply(offer, "Skip that one for now.");
    }
    offer_going_back(offer);
}

const Skill SECRET_MESSAGE_SKILL = {
    "secret_message",
    {{"Name a keepsake or read me a line. At the end, tell me her name.", explorer_hear,
      explorer_play, explorer_guess, offer_to_explorer},
     {"Tell me the letter for a line, ask for a line by number, or tell me his name.", analyst_hear,
      analyst_play, analyst_guess, offer_to_analyst}},
};
