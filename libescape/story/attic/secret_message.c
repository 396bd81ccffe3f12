/* The Secret Message.
 *
 * Each of fifteen keepsakes hides a letter, which only the Explorer can see. The Analyst's list
 * describes the ten that count, in order: they spell her name and then his. Each player enters
 * one name, and the Analyst tries the pair once eight of the ten have been looked at.
 *
 * In the easier form every third letter is pencilled in. In the harder, the list is padded with
 * lines that lead only to a star.
 *
 * A couple's own names are no secret, so then every letter must be found, and turning over a
 * keepsake that is not on the list is a wrong try.
 */
#include "story/attic/attic.h"
#include "story/attic/keepsake_list.h"

enum {
    UNFOUND_LIMIT = 2, /* of letters, when the names are tried */
    PENCILLED_EVERY = 3,
    ENTRY_BYTES = 40 /* leaves space for blanks between the letters */
};

typedef struct Message {
    KeepsakeList deal;
    bool is_seen[KEEPSAKE_COUNT];           /* by keepsake */
    char entries[2][MOST_NAME_LETTERS + 1]; /* by role: the first name, and the second */
    uint8_t form;
} Message;
FITS_A_BOARD(Message);

static const Field STATE_FIELDS[] = {
    FIELDS(Message, deal.shelf, 0, KEEPSAKE_COUNT - 1),
    FIELDS(Message, deal.order, 0, KEEPSAKE_COUNT - 1),
    FIELD(Message, deal.letter_count, FEWEST_NAME_LETTERS, MOST_NAME_LETTERS),
    FIELD(Message, deal.star_lines, 0, (1 << MOST_LINES) - 1),
    FIELD(Message, deal.first_length, SHORTEST_OWN_NAME, MOST_NAME_LETTERS),
    FIELD(Message, deal.is_ours, 0, 1),
    LETTERS_FIELD(Message, deal.letters),
    FIELDS(Message, deal.wordings, 0, WORDING_COUNT - 1),
    FIELDS(Message, is_seen, 0, 1),
    LETTERS_FIELDS(Message, entries),
    FORM_FIELD(Message),
    END_OF_FIELDS,
};

static int count_found(const Message *message) {
    int count = 0;
    for (int rank = 0; rank < message->deal.letter_count; rank++) {
        count += message->is_seen[message->deal.order[rank]];
    }
    return count;
}

static int rank_of(const Message *message, int keepsake) {
    return position_of(keepsake, message->deal.order, KEEPSAKE_COUNT);
}

/* Whether it is a decoy that shows itself to be one. */
static bool is_blank(const Message *message, int rank) {
    return message->deal.is_ours && rank >= keepsake_list_line_count(&message->deal);
}

static bool is_pencilled(const Message *message, int rank) {
    return message->form == FORM_EASIER && rank < message->deal.letter_count &&
           rank % PENCILLED_EVERY == 1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    keepsake_list_deal(&((Message *)state)->deal, dealer);
}

static void personalise(void *state, const escape_couple *couple, Dealer *dealer) {
    if (has_both_names(couple)) {
        keepsake_list_spell_ours(&((Message *)state)->deal, couple, dealer);
    }
}

static void shape(void *state, Form form, Dealer *dealer) {
    Message *message = state;
    message->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        keepsake_list_add_stars(&message->deal, dealer);
    }
    for (int rank = 0; rank < KEEPSAKE_COUNT; rank++) {
        message->is_seen[message->deal.order[rank]] = is_pencilled(message, rank);
    }
}

static bool is_sound(const void *state) {
    return keepsake_list_is_sound(&((const Message *)state)->deal);
}

/* ---- Actions ---------------------------------------------------------------------------- */

static const Cue TURNED_OVER = {"keepsake", CUE_FELT, ESCAPE_TONE_GOLD,
                                TEXT("{1} turns over: {2}.")};
static const Cue WRITTEN = {"pen", CUE_TOLD, ESCAPE_TONE_PAPER, TEXT("{1} writes a name.")};
static const Cue UNMOVED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                            TEXT("The false bottom stays shut. Those are not quite their names.")};
static const Cue UNLISTED = WRONG_CUE(TEXT("{2}: nothing under it, so it is not on the list."));

static void turn_over(Turn *turn, int keepsake) {
    Message *message = turn->state;
    Blank name = PHRASE(KEEPSAKES[keepsake].name);
    if (is_blank(message, rank_of(message, keepsake)) && !message->is_seen[keepsake]) {
        turn_judge_wrong(turn, &UNLISTED, name);
    } else {
        turn_tell(turn, &TURNED_OVER, name);
    }
    message->is_seen[keepsake] = true;
}

static void try_names(Turn *turn) {
    const Message *message = turn->state;
    Names names = keepsake_list_names(&message->deal);
    if (strcmp(message->entries[ESCAPE_EXPLORER], names.first) == 0 &&
        strcmp(message->entries[ESCAPE_ANALYST], names.second) == 0) {
        turn_solve(turn);
    } else {
        turn_judge_wrong(turn, &UNMOVED, NO_DETAIL);
    }
}

static escape_result act(Turn *turn, const Move *move) {
    Message *message = turn->state;
    if (move_is(move, "entry")) {
        escape_result result =
            our_words_read(move->text, message->deal.is_ours, message->entries[turn->role],
                           sizeof message->entries[0]);
        if (result == ESCAPE_OK) {
            turn_tell_only(turn, 1 - turn->role, &WRITTEN, NO_DETAIL);
        }
        return result;
    }
    if (move_is(move, "keepsake")) {
        turn_over(turn, message->deal.shelf[move->index]);
    } else {
        try_names(turn);
    }
    return ESCAPE_OK;
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_PULSE,
    ASSIST_GROUPS,
    ASSIST_ORDER,
    ASSIST_INITIALS,
    ASSIST_LENGTHS,
    ASSIST_NAMED
};

static bool has_found_none(const void *state) {
    return count_found(state) == 0;
}

static bool has_found_three(const void *state) {
    return count_found(state) >= 3;
}

static bool has_found_five_of_grans(const void *state) {
    return !((const Message *)state)->deal.is_ours && count_found(state) >= 5;
}

static const Assist ASSISTS[] = {
    [ASSIST_PULSE] = {TEXT("The first keepsake on the list has begun to glow."),
                      .after_ms = 60 * SECOND_MS, .is_due = has_found_none, .spoils = true},
    [ASSIST_GROUPS] = {TEXT("The letters that count have sorted themselves into two names."),
                       .is_due = has_found_three, .spoils = true},
    [ASSIST_ORDER] = {TEXT("Read down the list: her name comes first, and then his."),
                      .after_ms = 180 * SECOND_MS, .is_due = has_found_five_of_grans},
    [ASSIST_INITIALS] = {TEXT("Two initials show through the lining of the trunk."),
                         .after_attempts = 1, .spoils = true},
    [ASSIST_LENGTHS] = {TEXT("Faded stitches show how long each name is."),
                        .after_ms = 240 * SECOND_MS, .spoils = true},
    [ASSIST_NAMED] =
        {TEXT("Grandpa solved this list once. His answers are pencilled beside each line."),
         .needs_easing = true},
    {.notice = NULL},
};

static const Box SHELVES = {0, 0, 1000, 750};
static const Grid PLACES = {{0, 0, 200, 250}, .columns = 5, .step_x = 200, .step_y = 250};
static const Grid PLATES = {{0, 813, 320, 187}, .columns = 3, .step_x = 340};

static const char *const PLATE_NAMES[] = {TEXT("Gran's name"), TEXT("Grandpa's name")};
static const char *const OUR_PLATE_NAMES[] = {TEXT("Name one"), TEXT("Name two")};

static void show_underside(const Look *look, int rank, Part *part) {
    const Message *message = look->state;
    const KeepsakeList *dealt = &message->deal;
    part->is_clue = true;
    if (is_blank(message, rank)) {
        part->text = TEXT("There is nothing under it");
        part->glyph = "-";
    } else if (rank >= dealt->letter_count && rank < keepsake_list_line_count(dealt)) {
        part->text = TEXT("It hides only a star");
        part->glyph = "*";
    } else {
        part->text = SAY(look->words, "It hides the letter {1}", LETTER(dealt->letters[rank]));
        part->glyph = SAY(look->words, "{1}", LETTER(dealt->letters[rank]));
    }
}

static void show_keepsake(const Look *look, int place) {
    const Message *message = look->state;
    int keepsake = message->deal.shelf[place];
    bool is_seen = message->is_seen[keepsake];
    Part part = {.kind = "keepsake",
                 .number = place + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = KEEPSAKES[keepsake].name,
                 .text = is_seen ? TEXT("Your partner has seen its letter") : NULL,
                 .art = KEEPSAKES[keepsake].art,
                 .glyph = is_seen ? "?" : NULL,
                 .box = grid_box(&PLACES, place),
                 .tone = is_seen ? ESCAPE_TONE_GOLD : ESCAPE_TONE_PAPER};
    if (look->role == ESCAPE_EXPLORER && !look->board->solved) {
        part.role = ESCAPE_ROLE_BUTTON;
        part.text = TEXT("Turn it over");
        part.states = place == 0 ? ESCAPE_STATE_PRIMARY : 0;
        part.verbs = CAN(PRESS);
    }
    if (is_seen && (look->role == ESCAPE_EXPLORER || look->board->solved)) {
        show_underside(look, rank_of(message, keepsake), &part);
    } else if (!is_seen && look_has_assist(look, ASSIST_PULSE) &&
               keepsake == message->deal.order[0]) {
        part.text = TEXT("Glowing: it is first on the list");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
}

static void show_plate(const Look *look, int role) {
    const Message *message = look->state;
    bool is_own = role == look->role;
    view_add(look->view,
             &(Part){.kind = is_own ? "entry" : "partners_entry",
                     .role = ESCAPE_ROLE_FIELD,
                     .label = message->deal.is_ours ? OUR_PLATE_NAMES[role] : PLATE_NAMES[role],
                     .text = words_copy(look->words, message->entries[role]),
                     .art = "name_plate",
                     .maximum = ENTRY_BYTES,
                     .box = grid_box(&PLATES, role),
                     .tone = is_own ? ESCAPE_TONE_PAPER : ESCAPE_TONE_MUTED,
                     .states = is_own ? ESCAPE_STATE_PRIMARY : ESCAPE_STATE_PARTNERS,
                     .verbs = is_own ? CAN(SET) : 0});
}

static void show_try_button(const Look *look) {
    const Message *message = look->state;
    Part part = {.kind = "try",
                 .role = ESCAPE_ROLE_BUTTON,
                 .label = TEXT("Try the names"),
                 .art = "plaque",
                 .box = grid_box(&PLATES, 2),
                 .tone = ESCAPE_TONE_GOLD};
    const KeepsakeList *dealt = &message->deal;
    if (count_found(message) < dealt->letter_count - (dealt->is_ours ? 0 : UNFOUND_LIMIT)) {
        part.text = SAY(look->words,
                        dealt->is_ours ? TEXT("First {1} must find every letter on your list")
                        : dealt->star_lines != 0
                            ? TEXT("First {1} must find eight of the ten letters on your list")
                            : TEXT("First {1} must turn over eight of the ten on your list"),
                        VERBATIM(look->partner));
    } else if (message->entries[0][0] == '\0' || message->entries[1][0] == '\0') {
        part.text = TEXT("First both names must be filled in");
    } else {
        part.text = TEXT("Tries both names at once");
        part.verbs = CAN(PRESS);
    }
    view_add(look->view, &part);
}

static void show_stage(const Look *look) {
    view_add_scenery(look->view, "shelves", "shelves", SHELVES, TEXT("Three shelves"));
    for (int place = 0; place < KEEPSAKE_COUNT; place++) {
        show_keepsake(look, place);
    }
    show_plate(look, ESCAPE_EXPLORER);
    show_plate(look, ESCAPE_ANALYST);
    if (look->role == ESCAPE_ANALYST && !look->board->solved) {
        show_try_button(look);
    }
}

/* The names with blanks in them. The Explorer has those that are pencilled, and each assist that
 * has come fills in its share. */
static const char *outline_of(const Look *look, bool has_assists) {
    const Message *message = look->state;
    const KeepsakeList *dealt = &message->deal;
    bool has_initials = has_assists && look_has_assist(look, ASSIST_INITIALS);
    bool has_groups = has_assists && look_has_assist(look, ASSIST_GROUPS);
    for (int rank = 0; rank < dealt->letter_count; rank++) {
        bool is_shown = (has_initials && (rank == 0 || rank == dealt->first_length)) ||
                        (has_groups && message->is_seen[dealt->order[rank]]) ||
                        (look->role == ESCAPE_EXPLORER && is_pencilled(message, rank));
        words_append(look->words, rank == dealt->first_length ? " + " : rank > 0 ? " " : "");
        words_append_letter(look->words, (char)(is_shown ? dealt->letters[rank] : '_'));
    }
    return words_finish(look->words);
}

static void show_line(const Look *look, int line) {
    const Message *message = look->state;
    int rank = keepsake_list_rank_on(&message->deal, line);
    const Keepsake *keepsake = &KEEPSAKES[message->deal.order[rank]];
    bool is_done = is_pencilled(message, rank);
    const char *clue =
        is_done ? TEXT("Found already") : keepsake->clues[message->deal.wordings[rank]];
    WRITE(look->words, "{1}. {2}", NUMBER(line + 1), PHRASE(clue));
    if (look_has_assist(look, ASSIST_NAMED) && !is_done) {
        WRITE(look->words, " ({1})", PHRASE(keepsake->name));
    }
    view_add(look->view, &(Part){.kind = "line",
                                 .number = line + 1,
                                 .role = ESCAPE_ROLE_TEXT,
                                 .label = words_finish(look->words),
                                 .tone = is_done ? ESCAPE_TONE_MUTED : ESCAPE_TONE_PAPER,
                                 .states = is_done ? ESCAPE_STATE_DONE : 0,
                                 .is_clue = true});
}

static void show_list(const Look *look) {
    const KeepsakeList *dealt = &((const Message *)look->state)->deal;
    const char *title = dealt->is_ours           ? TEXT("Things that spell two names")
                        : dealt->star_lines != 0 ? TEXT("Things that spell us")
                                                 : TEXT("Ten things that spell us");
    const char *sheet = look_add_sheet(look, "list", title, "ruled_paper");
    for (int line = 0; line < keepsake_list_line_count(dealt); line++) {
        show_line(look, line);
        view_nest(look->view, sheet);
    }
}

static void show_about_the_shelves(const Look *look) {
    const Message *message = look->state;
    const KeepsakeList *dealt = &message->deal;
    Blank partner = VERBATIM(look->partner);
    view_add_document(look->view, "about", TEXT("Fifteen keepsakes"),
                      dealt->is_ours || dealt->star_lines != 0
                          ? SAY(look->words,
                                "Gran has listed {1} of them, and {2} has the list. In its order, "
                                "their letters spell two names.",
                                NUMBER(keepsake_list_line_count(dealt)), partner)
                          : SAY(look->words,
                                "Every one hides a letter, but only ten of them count. {1} has the "
                                "list. In its order, they spell two names.",
                                partner));
    if (dealt->is_ours || message->form == FORM_EASIER) {
        view_add(look->view, &(Part){.kind = "pencilled",
                                     .role = ESCAPE_ROLE_DOCUMENT,
                                     .label = TEXT("Pencilled on the shelf"),
                                     .text = outline_of(look, false),
                                     .tone = ESCAPE_TONE_PAPER,
                                     .is_clue = true});
    }
}

static void show_documents(const Look *look) {
    const Message *message = look->state;
    if (message->deal.is_ours) {
        view_add_text(look->view, "postscript", ESCAPE_TONE_ROSE,
                      TEXT("Gran adds: \"The names are not Grandpa's and mine. Turn over only what "
                           "is on my list.\""));
    }
    if (message->deal.star_lines != 0) {
        view_add_text(
            look->view, "stars", ESCAPE_TONE_TEAL,
            TEXT("Gran has padded her list. Some lines lead only to a star: skip those."));
    }
    if (look->role == ESCAPE_ANALYST) {
        show_list(look);
    } else {
        show_about_the_shelves(look);
    }
    if (look->role == ESCAPE_EXPLORER && message->entries[ESCAPE_EXPLORER][0] != '\0') {
        view_add_text(look->view, "next", ESCAPE_TONE_TEAL,
                      SAY(look->words,
                          message->deal.is_ours
                              ? TEXT("Now {1} types name two, and tries both.")
                              : TEXT("Now {1} types Grandpa's name, and tries both."),
                          VERBATIM(look->partner)));
    }
    if (look_has_assist(look, ASSIST_GROUPS) || look_has_assist(look, ASSIST_INITIALS) ||
        look_has_assist(look, ASSIST_LENGTHS)) {
        view_add_text(look->view, "outline", ESCAPE_TONE_AMBER, outline_of(look, true));
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const GRANS[] = {
        TEXT("Turn over the keepsakes on {1}'s list, in order, and say each letter. They spell "
             "Gran's name, then Grandpa's. You type Gran's."),
        TEXT("Read your list to {1}, who finds a letter under each keepsake. They spell Gran's "
             "name, then Grandpa's. You type Grandpa's.")};
    static const char *const OURS[] = {
        TEXT("Turn over the keepsakes on {1}'s list, and no others, and say each letter. In order, "
             "they spell two names. You type the first."),
        TEXT("Read your list to {1}, who finds a letter under each keepsake. In order, they spell "
             "two names. You type the second.")};
    return ((const Message *)state)->deal.is_ours ? OURS[role] : GRANS[role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_keepsakes(const Message *message, int count, Words *words) {
    for (int rank = 0; rank < count; rank++) {
        words_append(words, rank > 0 ? ", " : "");
        WRITE(words, "{1}", PHRASE(KEEPSAKES[message->deal.order[rank]].name));
    }
    words_append(words, ".");
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Message *message = state;
    Names names = keepsake_list_names(&message->deal);
    const KeepsakeList *dealt = &message->deal;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Go down the list together. Each line is one keepsake: turn that one over, "
                     "and note its letter before you read the next.");
        break;
    case EXPLAIN_PART:
        WRITE(words, dealt->is_ours ? TEXT("Name one is on these, in this order: ")
                                    : TEXT("Her name is on these, in this order: "));
        name_keepsakes(message, dealt->first_length, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, dealt->is_ours ? TEXT("Name one is {1}.") : TEXT("She is {1}."),
              VERBATIM(names.first));
        WRITE(words, dealt->star_lines != 0 ? TEXT(" Without its stars, the list runs: ")
                                            : TEXT(" The list runs: "));
        name_keepsakes(message, dealt->letter_count, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "They are {1} and {2}. First turn over: ", VERBATIM(names.first),
              VERBATIM(names.second));
        name_keepsakes(message, dealt->letter_count, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              dealt->is_ours
                  ? TEXT("{1} and {2}. It is the two of you. She set out these shelves years ago, "
                         "and she "
                         "never was wrong about people. Deep in the trunk, something clicks.")
                  : TEXT("{1} and {2}. You only ever called them Gran and Grandpa. Spoken aloud, "
                         "they sound "
                         "so young. Deep in the trunk, something clicks."),
              VERBATIM(names.first), VERBATIM(names.second));
        break;
    }
}

static Advice advise(const void *state) {
    const Message *message = state;
    Names names = keepsake_list_names(&message->deal);
    for (int place = 0; place < KEEPSAKE_COUNT; place++) {
        int keepsake = message->deal.shelf[place];
        if (!message->is_seen[keepsake] &&
            rank_of(message, keepsake) < message->deal.letter_count) {
            return ADVISE_PRESS(ESCAPE_EXPLORER, "keepsake", place + 1);
        }
    }
    if (strcmp(message->entries[ESCAPE_EXPLORER], names.first) != 0) {
        return advise_writing(ESCAPE_EXPLORER, "entry", names.first);
    }
    if (strcmp(message->entries[ESCAPE_ANALYST], names.second) != 0) {
        return advise_writing(ESCAPE_ANALYST, "entry", names.second);
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "try", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    return ((const Message *)state)->deal.is_ours
               ? SAY(words, "There is one clear space on the shelf, for {1} and {2} to fill.",
                     VERBATIM(couple->names[0]), VERBATIM(couple->names[1]))
               : NULL;
}

const escape_puzzle SECRET_MESSAGE = {
    .id = "secret_message",
    .title = TEXT("The Secret Message"),
    .backdrop = "shelf_wall",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_LIST,
    .deal_size = sizeof STORY_LIST,
    .brief_now = brief_now,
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
