/* The Secret Message.
 *
 * Each of fifteen keepsakes hides a letter, which only the Explorer can see. The Analyst's list
 * describes the ten that count, in order: they spell her name and then his. Each player enters
 * one name, and the Analyst tries the pair once eight of the ten have been looked at.
 */
#include "core/typed_text.h"
#include "story/attic/attic.h"

enum {
    KEEPSAKE_COUNT = 15,
    LISTED_COUNT = 10,
    FOUND_TO_TRY = LISTED_COUNT - 2,
    WORDING_COUNT = 2,
    SHORTEST_NAME = 4,
    LONGEST_NAME = LISTED_COUNT - SHORTEST_NAME,
    NAME_LENGTHS = LONGEST_NAME - SHORTEST_NAME + 1,
    NAMES_PER_LENGTH = 12,
    ENTRY_BYTES = 40 /* leaves space for blanks between the letters */
};

typedef struct Keepsake {
    const char *name;
    const char *art;
    const char *clues[WORDING_COUNT];
} Keepsake;

static const Keepsake KEEPSAKES[KEEPSAKE_COUNT] = {
    {TEXT("Music box"),
     "little_music_box",
     {TEXT("It knows our waltz"), TEXT("Wind it and it sings")}},
    {TEXT("Photo frame"),
     "photo_frame",
     {TEXT("Keeps us young, in glass"), TEXT("Four sides round a smile")}},
    {TEXT("Rosary"), "rosary", {TEXT("Beads for my prayers"), TEXT("Counted in church")}},
    {TEXT("Inkwell"), "inkwell", {TEXT("His pen drank here"), TEXT("A small blue-black pond")}},
    {TEXT("Jewel box"),
     "jewellery_box",
     {TEXT("Where my ring sleeps"), TEXT("A bed for my pearls")}},
    {TEXT("Journal"), "journal", {TEXT("I told it every day"), TEXT("Pages nobody may read")}},
    {TEXT("Apron"), "apron", {TEXT("Floury, with two strings"), TEXT("Worn for baking")}},
    {TEXT("Mirror"), "mirror", {TEXT("It smiles when I do"), TEXT("It has aged as I have")}},
    {TEXT("Doily"), "doily", {TEXT("Lace, under the vase"), TEXT("More holes than thread")}},
    {TEXT("Glasses"),
     "spectacles",
     {TEXT("They sit on my nose"), TEXT("They make small print big")}},
    {TEXT("Globe"), "globe", {TEXT("The world, in one spin"), TEXT("Every sea, and all dry")}},
    {TEXT("Fan"), "fan", {TEXT("A breeze that folds"), TEXT("It cooled me at the ball")}},
    {TEXT("Pipe"), "pipe", {TEXT("He puffed on it"), TEXT("It blew his smoke rings")}},
    {TEXT("Thimble"), "thimble", {TEXT("A finger's helmet"), TEXT("It pushed my needle")}},
    {TEXT("Clock"), "clock", {TEXT("Two hands, no fingers"), TEXT("It woke us at six")}},
};

static const char HER_NAMES[NAME_LENGTHS][NAMES_PER_LENGTH][LONGEST_NAME + 1] = {
    {"VERA", "IRIS", "NORA", "RUTH", "EDNA", "JOAN", "MAUD", "ELSA", "CORA", "LUCY", "OLGA",
     "JUNE"},
    {"MARIE", "CLARA", "EDITH", "HAZEL", "MABEL", "AGNES", "IRENE", "NANCY", "PEARL", "SYBIL",
     "FLORA", "ALICE"},
    {"AUDREY", "ESTHER", "VIOLET", "MURIEL", "SYLVIA", "HATTIE", "MIRIAM", "JUDITH", "MARTHA",
     "EILEEN", "DAPHNE", "BERTHA"},
};

static const char HIS_NAMES[NAME_LENGTHS][NAMES_PER_LENGTH][LONGEST_NAME + 1] = {
    {"JOHN", "HUGH", "ERIC", "PAUL", "OWEN", "JACK", "ALAN", "CARL", "NOEL", "IVOR", "FRED",
     "LEON"},
    {"JAMES", "HENRY", "FRANK", "PETER", "RALPH", "LOUIS", "OSCAR", "CECIL", "EDWIN", "FELIX",
     "HARRY", "PERCY"},
    {"ALBERT", "ARTHUR", "EDWARD", "GEORGE", "HAROLD", "WALTER", "THOMAS", "SAMUEL", "VICTOR",
     "ERNEST", "OLIVER", "SIDNEY"},
};

static const char DECOY_LETTERS[] = "AABCDEEFGHIILMNOOPRSTUVWY";

typedef struct Deal {
    uint8_t shelf[KEEPSAKE_COUNT];    /* shared: the keepsake at each place */
    uint8_t order[KEEPSAKE_COUNT];    /* shared: the ten that are listed, then the decoys */
    uint8_t her_length;               /* shared */
    char letters[KEEPSAKE_COUNT + 1]; /* the Explorer's, in the same order */
    uint8_t wordings[LISTED_COUNT];   /* the Analyst's */
} Deal;

typedef struct Message {
    Deal deal;
    bool is_seen[KEEPSAKE_COUNT];      /* by keepsake */
    char entries[2][LISTED_COUNT + 1]; /* by role: hers, and his */
} Message;
FITS_A_BOARD(Message);

static const Field STATE_FIELDS[] = {
    FIELDS(Message, deal.shelf, 0, KEEPSAKE_COUNT - 1),
    FIELDS(Message, deal.order, 0, KEEPSAKE_COUNT - 1),
    FIELD(Message, deal.her_length, SHORTEST_NAME, LONGEST_NAME),
    LETTERS_FIELD(Message, deal.letters),
    FIELDS(Message, deal.wordings, 0, WORDING_COUNT - 1),
    FIELDS(Message, is_seen, 0, 1),
    LETTERS_FIELDS(Message, entries),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {
    .shelf = {7, 10, 3, 6, 14, 12, 0, 9, 13, 2, 5, 11, 8, 1, 4},
    .order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14},
    .her_length = 5,
    .letters = "MARIEJAMESTOLNB",
};

typedef struct Names {
    char hers[LISTED_COUNT + 1];
    char his[LISTED_COUNT + 1];
} Names;

static Names names_of(const Message *message) {
    const Deal *dealt = &message->deal;
    Names names = {"", ""};
    memcpy(names.hers, dealt->letters, dealt->her_length);
    memcpy(names.his, dealt->letters + dealt->her_length, LISTED_COUNT - dealt->her_length);
    return names;
}

static int count_found(const Message *message) {
    int count = 0;
    for (int line = 0; line < LISTED_COUNT; line++) {
        count += message->is_seen[message->deal.order[line]];
    }
    return count;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Message *)state)->deal;
    dice_draw(&dealer->shared, dealt->shelf, KEEPSAKE_COUNT, KEEPSAKE_COUNT);
    dice_draw(&dealer->shared, dealt->order, KEEPSAKE_COUNT, KEEPSAKE_COUNT);
    int her_length = SHORTEST_NAME + dice_below(&dealer->shared, NAME_LENGTHS);
    int his_length = LISTED_COUNT - her_length;
    dealt->her_length = (uint8_t)her_length;

    Dice *dice = &dealer->explorer;
    memcpy(dealt->letters,
           HER_NAMES[her_length - SHORTEST_NAME][dice_below(dice, NAMES_PER_LENGTH)], her_length);
    memcpy(dealt->letters + her_length,
           HIS_NAMES[his_length - SHORTEST_NAME][dice_below(dice, NAMES_PER_LENGTH)], his_length);
    for (int decoy = LISTED_COUNT; decoy < KEEPSAKE_COUNT; decoy++) {
        dealt->letters[decoy] = DECOY_LETTERS[dice_below(dice, COUNT_OF(DECOY_LETTERS) - 1)];
    }
    for (int line = 0; line < LISTED_COUNT; line++) {
        dealt->wordings[line] = (uint8_t)dice_below(&dealer->analyst, WORDING_COUNT);
    }
}

static bool is_sound(const void *state) {
    const Deal *dealt = &((const Message *)state)->deal;
    return all_differ(dealt->shelf, KEEPSAKE_COUNT) && all_differ(dealt->order, KEEPSAKE_COUNT) &&
           strlen(dealt->letters) == KEEPSAKE_COUNT;
}

/* ---- Actions ---------------------------------------------------------------------------- */

static const Cue TURNED_OVER = {"keepsake", CUE_FELT, ESCAPE_TONE_GOLD,
                                TEXT("{1} turns over: {2}.")};
static const Cue WRITTEN = {"pen", CUE_TOLD, ESCAPE_TONE_PAPER, TEXT("{1} has entered a name.")};
static const Cue UNMOVED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                            TEXT("The false bottom stays shut. Those are not quite their names.")};

static void try_names(Turn *turn) {
    const Message *message = turn->state;
    Names names = names_of(message);
    if (strcmp(message->entries[ESCAPE_EXPLORER], names.hers) == 0 &&
        strcmp(message->entries[ESCAPE_ANALYST], names.his) == 0) {
        turn_solve(turn);
    } else {
        turn_judge_wrong(turn, &UNMOVED, NO_DETAIL);
    }
}

static escape_result act(Turn *turn, const Move *move) {
    Message *message = turn->state;
    if (move_is(move, "entry")) {
        escape_result result =
            text_read_letters(move->text, message->entries[turn->role], sizeof message->entries[0]);
        if (result == ESCAPE_OK) {
            turn_tell_only(turn, 1 - turn->role, &WRITTEN, NO_DETAIL);
        }
        return result;
    }
    if (move_is(move, "keepsake")) {
        int keepsake = message->deal.shelf[move->index];
        message->is_seen[keepsake] = true;
        turn_tell(turn, &TURNED_OVER, PHRASE(KEEPSAKES[keepsake].name));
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
    ASSIST_LENGTHS
};

static bool has_found_none(const void *state) {
    return count_found(state) == 0;
}

static bool has_found_three(const void *state) {
    return count_found(state) >= 3;
}

static bool has_found_five(const void *state) {
    return count_found(state) >= 5;
}

static const Assist ASSISTS[] = {
    [ASSIST_PULSE] = {TEXT("The first keepsake on the list has begun to glow."),
                      .after_ms = 60 * SECOND_MS, .is_due = has_found_none, .spoils = true},
    [ASSIST_GROUPS] = {TEXT("The letters that count have sorted themselves into two names."),
                       .is_due = has_found_three, .spoils = true},
    [ASSIST_ORDER] = {TEXT("Read down the list: her name comes first, and then his."),
                      .is_due = has_found_five},
    [ASSIST_INITIALS] = {TEXT("Two initials show through the lining of the trunk."),
                         .after_attempts = 1, .spoils = true},
    [ASSIST_LENGTHS] = {TEXT("You can make out now how long each name is."),
                        .after_ms = 240 * SECOND_MS, .spoils = true},
    {.notice = NULL},
};

static const Box SHELVES = {0, 0, 1000, 750};
static const Grid PLACES = {{0, 0, 200, 250}, .columns = 5, .step_x = 200, .step_y = 250};
static const Grid PLATES = {{0, 813, 320, 187}, .columns = 3, .step_x = 340};

static const char *const PLATE_NAMES[] = {TEXT("Gran's name"), TEXT("Grandpa's name")};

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
    if (look->role == ESCAPE_EXPLORER) {
        part.role = ESCAPE_ROLE_BUTTON;
        part.text = TEXT("Turn it over");
        part.states = place == 0 ? ESCAPE_STATE_PRIMARY : 0;
        part.verbs = CAN(PRESS);
    }
    if (look->role == ESCAPE_EXPLORER && is_seen) {
        int line = position_of(keepsake, message->deal.order, KEEPSAKE_COUNT);
        Blank letter = LETTER(message->deal.letters[line]);
        part.text = SAY(look->words, "It hides the letter {1}", letter);
        part.glyph = SAY(look->words, "{1}", letter);
        part.is_clue = true;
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
    view_add(look->view, &(Part){.kind = is_own ? "entry" : "partners_entry",
                                 .role = ESCAPE_ROLE_FIELD,
                                 .label = PLATE_NAMES[role],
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
    if (count_found(message) < FOUND_TO_TRY) {
        part.text = SAY(look->words, "First {1} must turn over eight of the ten on your list",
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
    if (look->role == ESCAPE_ANALYST) {
        show_try_button(look);
    }
}

/* The names with blanks in them: each assist that has come fills in its share. */
static void show_outline(const Look *look) {
    const Message *message = look->state;
    const Deal *dealt = &message->deal;
    for (int line = 0; line < LISTED_COUNT; line++) {
        bool is_initial = line == 0 || line == dealt->her_length;
        bool is_shown =
            (is_initial && look_has_assist(look, ASSIST_INITIALS)) ||
            (message->is_seen[dealt->order[line]] && look_has_assist(look, ASSIST_GROUPS));
        words_append(look->words, line == dealt->her_length ? " + " : line > 0 ? " " : "");
        words_append_letter(look->words, (char)(is_shown ? dealt->letters[line] : '_'));
    }
    view_add_text(look->view, "outline", ESCAPE_TONE_AMBER, words_finish(look->words));
}

static void show_list(const Look *look) {
    const Deal *dealt = &((const Message *)look->state)->deal;
    const char *sheet =
        look_add_sheet(look, "list", TEXT("Ten things that spell us"), "ruled_paper");
    for (int line = 0; line < LISTED_COUNT; line++) {
        const char *clue = KEEPSAKES[dealt->order[line]].clues[dealt->wordings[line]];
        view_add(look->view,
                 &(Part){.kind = "line",
                         .number = line + 1,
                         .role = ESCAPE_ROLE_TEXT,
                         .label = SAY(look->words, "{1}. {2}", NUMBER(line + 1), PHRASE(clue)),
                         .tone = ESCAPE_TONE_PAPER,
                         .is_clue = true});
        view_nest(look->view, sheet);
    }
}

static void show_documents(const Look *look) {
    if (look->role == ESCAPE_ANALYST) {
        show_list(look);
    } else {
        view_add_document(look->view, "about", TEXT("Fifteen keepsakes"),
                          SAY(look->words,
                              "Every one hides a letter, but only ten of them count. {1} has the "
                              "list. In its order, they spell two names.",
                              VERBATIM(look->partner)));
    }
    if (look->role == ESCAPE_EXPLORER &&
        ((const Message *)look->state)->entries[ESCAPE_EXPLORER][0] != '\0') {
        view_add_text(look->view, "next", ESCAPE_TONE_TEAL,
                      SAY(look->words, "Now {1} types Grandpa's name, and tries both.",
                          VERBATIM(look->partner)));
    }
    if (look_has_assist(look, ASSIST_GROUPS) || look_has_assist(look, ASSIST_INITIALS) ||
        look_has_assist(look, ASSIST_LENGTHS)) {
        show_outline(look);
    }
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_keepsakes(const Message *message, int count, Words *words) {
    for (int line = 0; line < count; line++) {
        words_append(words, line > 0 ? ", " : "");
        WRITE(words, "{1}", PHRASE(KEEPSAKES[message->deal.order[line]].name));
    }
    words_append(words, ".");
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Message *message = state;
    Names names = names_of(message);
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Go down the list together. Each line is one keepsake: turn that one over, "
                     "and note its letter before you read the next.");
        break;
    case EXPLAIN_PART:
        WRITE(words, "Her name is on these, in this order: ");
        name_keepsakes(message, message->deal.her_length, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, "She is {1}. The list runs: ", VERBATIM(names.hers));
        name_keepsakes(message, LISTED_COUNT, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "They are {1} and {2}. First turn over: ", VERBATIM(names.hers),
              VERBATIM(names.his));
        name_keepsakes(message, LISTED_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "{1} and {2}. You only ever called them Gran and Grandpa. Spoken aloud, they sound "
              "so young. Deep in the trunk, something clicks.",
              VERBATIM(names.hers), VERBATIM(names.his));
        break;
    }
}

static Advice advise(const void *state) {
    const Message *message = state;
    Names names = names_of(message);
    for (int place = 0; place < KEEPSAKE_COUNT; place++) {
        int keepsake = message->deal.shelf[place];
        if (!message->is_seen[keepsake] &&
            position_of(keepsake, message->deal.order, LISTED_COUNT) >= 0) {
            return ADVISE_PRESS(ESCAPE_EXPLORER, "keepsake", place + 1);
        }
    }
    if (strcmp(message->entries[ESCAPE_EXPLORER], names.hers) != 0) {
        return advise_writing(ESCAPE_EXPLORER, "entry", names.hers);
    }
    if (strcmp(message->entries[ESCAPE_ANALYST], names.his) != 0) {
        return advise_writing(ESCAPE_ANALYST, "entry", names.his);
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "try", 0);
}

const escape_puzzle SECRET_MESSAGE = {
    .id = "secret_message",
    .title = TEXT("The Secret Message"),
    .backdrop = "shelf_wall",
    .baseline_ms = 5 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .briefs = {TEXT("Turn over the keepsakes on {1}'s list, in order, and say each letter. They "
                    "spell Gran's name, then Grandpa's. You type Gran's."),
               TEXT("Read your list to {1}, who finds a letter under each keepsake. They spell "
                    "Gran's name, then Grandpa's. You type Grandpa's.")},
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .deal = deal,
    .is_sound = is_sound,
    .act = act,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
