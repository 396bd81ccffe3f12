/* Bell Codes.
 *
 * The Analyst has a message and the alphabet, and keeps the line open. The Explorer taps each
 * letter on the key, where a pause ends it; or builds it with two buttons, and the Analyst sends
 * it. The Analyst hears how many beats there are, but not which are long. A wrong letter is
 * dropped, and earlier ones stay.
 *
 * In the easier form the vowels print by themselves. In the harder each letter is sent as another,
 * by an alphabet that the Explorer has.
 */
#include "core/typed_text.h"
#include "story/tower/secret_alphabet.h"
#include "story/tower/tower.h"

enum {
    LONGEST_WORD = 7,
    WORD_COUNT = 2,
    LONGEST_MESSAGE = WORD_COUNT * LONGEST_WORD,
    BEAT_LIMIT = 5, /* one more than any letter has */
    LONG_FROM_MS = 325,
    EXTENDED_LONG_FROM_MS = 2 * LONG_FROM_MS,
    QUIET_MS = 700
};

static const char *const OPENINGS[] = {"STAY", "WAIT",  "DANCE", "DREAM",
                                       "SING", "WRITE", "SMILE", "HOPE"};
static const char *const CLOSINGS[] = {"TONIGHT", "ALWAYS",  "DEAREST", "DARLING",
                                       "FOREVER", "BELOVED", "AGAIN",   "OFTEN"};

/* The Analyst's. */
typedef struct Deal {
    char words[WORD_COUNT][LONGEST_WORD + 1];
} Deal;

typedef struct Telegraph {
    Deal deal;
    uint8_t form;
    uint8_t secret[LETTER_COUNT];
    uint8_t sent_count;
    uint8_t beat_count;
    bool is_long[BEAT_LIMIT];
    bool is_line_open;
    bool is_key_down;
    int64_t key_moved_ms;
    int64_t letter_ends_ms;
} Telegraph;
FITS_A_BOARD(Telegraph);

static const Field STATE_FIELDS[] = {
    LETTERS_FIELDS(Telegraph, deal.words),
    FORM_FIELD(Telegraph),
    FIELDS(Telegraph, secret, 0, LETTER_COUNT - 1),
    FIELD(Telegraph, sent_count, 0, LONGEST_MESSAGE),
    FIELD(Telegraph, beat_count, 0, BEAT_LIMIT),
    FIELDS(Telegraph, is_long, 0, 1),
    FIELD(Telegraph, is_line_open, 0, 1),
    FIELD(Telegraph, is_key_down, 0, 1),
    FIELD(Telegraph, key_moved_ms, 0, ESCAPE_TIME_LIMIT_MS),
    TIMER_FIELD(Telegraph, letter_ends_ms, QUIET_MS + GRACE_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {{"LOVE", "ETERNAL"}};

static int first_length(const Telegraph *telegraph) {
    return (int)strlen(telegraph->deal.words[0]);
}

static int length_of(const Telegraph *telegraph) {
    return first_length(telegraph) + (int)strlen(telegraph->deal.words[1]);
}

static char letter_at(const Telegraph *telegraph, int index) {
    int first = first_length(telegraph);
    return telegraph->deal.words[index >= first][index < first ? index : index - first];
}

/* Once all have been sent, it stays at the last. */
static char next_letter(const Telegraph *telegraph) {
    return letter_at(telegraph, (int)least(telegraph->sent_count, length_of(telegraph) - 1));
}

/* The place of the next letter that must be sent, after the one at `index`. */
static int place_after(const Telegraph *telegraph, int index) {
    do {
        index++;
    } while (telegraph->form == FORM_EASIER && index < length_of(telegraph) &&
             strchr("AEIOU", letter_at(telegraph, index)) != NULL);
    return (int)least(index, length_of(telegraph));
}

/* What is sent for a letter of the message. */
static const Code *code_of(const Telegraph *telegraph, char letter) {
    return &CODES[telegraph->form == FORM_HARDER ? telegraph->secret[letter - 'A'] : letter - 'A'];
}

static const Code *next_code(const Telegraph *telegraph) {
    return code_of(telegraph, next_letter(telegraph));
}

typedef struct Beats {
    char text[BEAT_LIMIT + 1];
} Beats;

static Beats beats_of(const Telegraph *telegraph) {
    Beats beats = {""};
    for (int beat = 0; beat < telegraph->beat_count; beat++) {
        beats.text[beat] = telegraph->is_long[beat] ? LONG_BEAT : SHORT_BEAT;
    }
    return beats;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void deal(void *state, Dealer *dealer) {
    Deal *dealt = &((Telegraph *)state)->deal;
    text_store(dealt->words[0], sizeof dealt->words[0],
               OPENINGS[dice_below(&dealer->analyst, COUNT_OF(OPENINGS))]);
    text_store(dealt->words[1], sizeof dealt->words[1],
               CLOSINGS[dice_below(&dealer->analyst, COUNT_OF(CLOSINGS))]);
}

static void shape(void *state, Form form, Dealer *dealer) {
    Telegraph *telegraph = state;
    telegraph->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        secret_alphabet_deal(telegraph->secret, &dealer->explorer);
    }
}

static bool is_sound(const void *state) {
    const Telegraph *telegraph = state;
    return telegraph->deal.words[0][0] != '\0' && telegraph->deal.words[1][0] != '\0' &&
           telegraph->sent_count <= length_of(telegraph);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue OPENED = {"line_opens", CUE_JOLT, ESCAPE_TONE_TEAL, TEXT("The line is open.")};
static const Cue CLOSED = {"line_opens", CUE_JOLT, ESCAPE_TONE_MUTED, TEXT("The line is closed.")};
static const Cue SHORT_RUNG = {"beat_short", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A short beat.")};
static const Cue LONG_RUNG = {"beat_long", CUE_FELT, ESCAPE_TONE_SILVER, TEXT("A long beat.")};
static const Cue CLICKED = {"beat_heard", CUE_QUIET, ESCAPE_TONE_SILVER, TEXT("The wire clicks.")};
static const Cue SENT = {"letter_sent", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("The tape prints {2}.")};
static const Cue MISSENT = WRONG_CUE(TEXT("That was {2}, which is not next. It is dropped."));
static const Cue GARBLED = WRONG_CUE(TEXT("Those beats are no letter, and the tape ignores them."));

static void rub_out(Telegraph *telegraph) {
    telegraph->beat_count = 0;
    telegraph->letter_ends_ms = 0;
    memset(telegraph->is_long, 0, sizeof telegraph->is_long);
}

static void end_letter(Turn *turn) {
    Telegraph *telegraph = turn->state;
    Beats beats = beats_of(telegraph);
    char letter = morse_letter(beats.text);
    rub_out(telegraph);
    if (strcmp(beats.text, next_code(telegraph)->beats) != 0) {
        turn_judge_wrong(turn, letter != '\0' ? &MISSENT : &GARBLED, LETTER(letter));
        return;
    }
    int sent = (int)least(telegraph->sent_count, length_of(telegraph) - 1);
    turn_judge_step(turn, &SENT, LETTER(next_letter(telegraph)), sent, length_of(telegraph));
    telegraph->sent_count = (uint8_t)place_after(telegraph, sent);
    if (sent < first_length(telegraph) && telegraph->sent_count >= first_length(telegraph)) {
        turn_spend_hint(turn);
    }
    if (telegraph->sent_count == length_of(telegraph)) {
        turn_solve(turn);
    }
}

static void add_beat(Turn *turn, bool is_long) {
    Telegraph *telegraph = turn->state;
    if (telegraph->beat_count < BEAT_LIMIT) {
        telegraph->is_long[telegraph->beat_count++] = is_long;
    }
    telegraph->letter_ends_ms = 0;
    turn_tell_only(turn, ESCAPE_EXPLORER, is_long ? &LONG_RUNG : &SHORT_RUNG, NO_DETAIL);
    turn_tell_only(turn, ESCAPE_ANALYST, &CLICKED, NO_DETAIL);
}

/* The client's own measure of a press or a pause is believed, so that lag can change neither. */
static void move_key(Turn *turn, const Move *move) {
    Telegraph *telegraph = turn->state;
    bool is_down = move->value != 0;
    if (is_down == telegraph->is_key_down) {
        return;
    }
    /* A key that is toggled has only the gap between its two presses. */
    int64_t measured_ms = is_down || move->held_ms == 0 ? move->gap_ms : move->held_ms;
    int64_t span_ms = measured_ms != 0 ? measured_ms : turn->now_ms - telegraph->key_moved_ms;
    telegraph->key_moved_ms = turn->now_ms;
    if (is_down && telegraph->letter_ends_ms != 0 && span_ms >= QUIET_MS) {
        end_letter(turn);
    }
    telegraph->is_key_down = is_down && !turn->board->solved;
    telegraph->letter_ends_ms = 0;
    if (is_down) {
        return;
    }
    add_beat(turn, span_ms >= (turn->has_extended_timing ? EXTENDED_LONG_FROM_MS : LONG_FROM_MS));
    if (!turn->has_extended_timing) {
        telegraph->letter_ends_ms = turn->now_ms + QUIET_MS + GRACE_MS;
    }
}

static void switch_line(Turn *turn, bool is_open) {
    Telegraph *telegraph = turn->state;
    if (is_open != telegraph->is_line_open) {
        telegraph->is_line_open = is_open;
        telegraph->is_key_down = false;
        telegraph->letter_ends_ms = 0;
        turn_tell(turn, is_open ? &OPENED : &CLOSED, NO_DETAIL);
    }
}

static escape_result act(Turn *turn, const Move *move) {
    if (move_is(move, "line")) {
        switch_line(turn, move->value != 0);
    } else if (move_is(move, "key")) {
        move_key(turn, move);
    } else if (move_is(move, "send")) {
        end_letter(turn);
    } else if (move_is(move, "rub_out")) {
        rub_out(turn->state);
    } else {
        add_beat(turn, move_is(move, "long"));
    }
    return ESCAPE_OK;
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_LENGTHS,
    ASSIST_CODE,
    ASSIST_NEXT_ENTRY,
    ASSIST_PAUSES,
    ASSIST_CLEAR_LINE
};

/* The easier form's entry glows already, and the harder's would give away the alphabet. */
static bool is_usual(const void *state) {
    return ((const Telegraph *)state)->form == FORM_USUAL;
}

static const Assist ASSISTS[] = {
    [ASSIST_LENGTHS] = {TEXT("The key shows when a press has become a long one."),
                        .after_attempts = 1},
    [ASSIST_CODE] = {TEXT("The next letter's code comes through to the Explorer."),
                     .after_attempts = 2, .spoils = true},
    [ASSIST_NEXT_ENTRY] = {TEXT("The next letter glows in the codebook."), .is_due = is_usual,
                           .after_attempts = 3},
    [ASSIST_PAUSES] = {TEXT("On the key, keep a letter's beats close together, and then pause. The "
                            "Short and Long buttons need no timing at all."),
                       .after_ms = 180 * SECOND_MS},
    [ASSIST_CLEAR_LINE] = {TEXT("The line has cleared: the Analyst hears which beats are long."),
                           .needs_easing = true},
    {.notice = NULL},
};

enum {
    RUNG_DEGREES = 14
};

static const Box BELL = {400, 0, 200, 187};
static const Grid ENTRIES = {{60, 350, 220, 62}, .columns = 4, .step_x = 220, .step_y = 62};

static const char *write_letters(const Telegraph *telegraph, int count, Words *words) {
    for (int index = 0; index < count; index++) {
        words_append(words, index == first_length(telegraph) ? " " : "");
        words_append_letter(words, letter_at(telegraph, index));
    }
    return words_finish(words);
}

static void show_tape(const Look *look) {
    const Telegraph *telegraph = look->state;
    const char *sent = write_letters(telegraph, telegraph->sent_count, look->words);
    view_add(look->view, &(Part){.kind = "tape",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("Sent so far"),
                                 .text = telegraph->sent_count > 0 ? sent : TEXT("Nothing yet"),
                                 .glyph = sent,
                                 .art = "ticker_tape",
                                 .box = {40, 188, 920, 125},
                                 .tone = ESCAPE_TONE_PAPER});
}

static void show_slate(const Look *look) {
    const Telegraph *telegraph = look->state;
    Beats beats = beats_of(telegraph);
    Part slate = {.kind = "slate",
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = TEXT("This letter's beats"),
                  .art = "beat_slate",
                  .box = {200, 313, 600, 125},
                  .tone = ESCAPE_TONE_SILVER};
    morse_draw(look->words, beats.text);
    slate.glyph = words_finish(look->words);
    morse_say(look->words, beats.text);
    slate.text = words_finish(look->words);
    int64_t quiet_ends_ms =
        telegraph->letter_ends_ms != 0 ? telegraph->letter_ends_ms - GRACE_MS : 0;
    look_add_timed(look, slate, quiet_ends_ms, QUIET_MS);
}

static void show_key(const Look *look) {
    const Telegraph *telegraph = look->state;
    bool is_open = telegraph->is_line_open;
    Part bell = {.kind = "bell",
                 .rotation = telegraph->is_key_down ? RUNG_DEGREES : 0,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = TEXT("The signal bell"),
                 .art = "signal_bell",
                 .box = BELL,
                 .tone = ESCAPE_TONE_GOLD,
                 .states = ESCAPE_STATE_SCENERY};
    int32_t long_ms = look->has_extended_timing ? EXTENDED_LONG_FROM_MS : LONG_FROM_MS;
    bool shows_length = telegraph->is_key_down && look_has_assist(look, ASSIST_LENGTHS);
    look_add_timed(look, bell, shows_length ? telegraph->key_moved_ms + long_ms : 0, long_ms);
    view_add(look->view,
             &(Part){.kind = "key",
                     .role = ESCAPE_ROLE_HOLD,
                     .label = is_open ? TEXT("Tap, or hold") : TEXT("Line closed"),
                     .text = is_open ? TEXT("The key: a tap is short, and a hold is long")
                                     : SAY(look->words, "First {1} must open the line",
                                           VERBATIM(look->partner)),
                     .art = "telegraph_key",
                     .value = telegraph->is_key_down,
                     .maximum = 1,
                     .box = {look->has_extended_timing ? 160 : 260, 438, 480, 375},
                     .tone = ESCAPE_TONE_GOLD,
                     .states = ESCAPE_STATE_MOMENTARY,
                     .verbs = is_open ? CAN_HOLD : 0});
}

static void show_button(const Look *look, Part button, bool is_enabled) {
    const Telegraph *telegraph = look->state;
    button.role = ESCAPE_ROLE_BUTTON;
    button.art = "brass_button";
    button.tone = ESCAPE_TONE_GOLD;
    button.verbs = is_enabled && telegraph->is_line_open ? CAN(PRESS) : 0;
    if (!telegraph->is_line_open) {
        button.text = TEXT("The line must be open first");
    }
    view_add(look->view, &button);
}

static void show_send(const Look *look, const char *label, Box box) {
    const Telegraph *telegraph = look->state;
    bool has_beats = telegraph->beat_count > 0;
    show_button(look,
                (Part){.kind = "send",
                       .label = label,
                       .text = has_beats ? TEXT("Sends these beats as one letter")
                                         : TEXT("There are no beats to send yet"),
                       .box = box},
                has_beats && !telegraph->is_key_down);
}

static void show_instrument(const Look *look) {
    const Telegraph *telegraph = look->state;
    bool has_room = telegraph->beat_count < BEAT_LIMIT;
    show_slate(look);
    show_key(look);
    /* In one window, a Send of the Analyst's would take two passes for every letter. */
    if (look->has_extended_timing) {
        show_send(look, TEXT("End the letter"), (Box){680, 594, 300, 187});
    }
    show_button(look,
                (Part){.kind = "short",
                       .label = TEXT("• Short"),
                       .text = TEXT("Adds a short beat"),
                       .box = CONTROL_AT(20),
                       .states = ESCAPE_STATE_PRIMARY,
                       .key = '.'},
                has_room);
    show_button(look,
                (Part){.kind = "long",
                       .label = TEXT("– Long"),
                       .text = TEXT("Adds a long beat"),
                       .box = CONTROL_AT(350),
                       .key = '-'},
                has_room);
    show_button(look,
                (Part){.kind = "rub_out",
                       .label = TEXT("Rub out"),
                       .text = TEXT("Begins this letter again"),
                       .box = CONTROL_AT(680)},
                telegraph->beat_count > 0);
}

static void show_codebook(const Look *look) {
    const Telegraph *telegraph = look->state;
    bool glows = telegraph->form == FORM_EASIER || look_has_assist(look, ASSIST_NEXT_ENTRY);
    int glowing = glows ? next_letter(telegraph) - 'A' : -1;
    view_add_scenery(look->view, "codebook", "codebook", (Box){20, 313, 960, 500},
                     TEXT("The codebook"));
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        view_add(look->view,
                 &(Part){.kind = "code",
                         .number = letter + 1,
                         .role = ESCAPE_ROLE_IMAGE,
                         .label = CODES[letter].spoken,
                         .glyph = CODES[letter].printed,
                         .art = "code_entry",
                         .box = grid_box(&ENTRIES, letter),
                         .tone = letter == glowing ? ESCAPE_TONE_GOLD : ESCAPE_TONE_PAPER,
                         .states = letter == glowing ? ESCAPE_STATE_GLOWING : 0,
                         .is_clue = true});
    }
}

static void show_count(const Look *look) {
    const Telegraph *telegraph = look->state;
    Part count = {.kind = "count",
                  .role = ESCAPE_ROLE_IMAGE,
                  .label = SAY(look->words, "Beats heard: {1}", NUMBER(telegraph->beat_count)),
                  .art = "brass_plate",
                  .value = telegraph->beat_count,
                  .maximum = BEAT_LIMIT,
                  .box = CONTROL_AT(350),
                  .tone = ESCAPE_TONE_SILVER};
    if (look_has_assist(look, ASSIST_CLEAR_LINE) && telegraph->beat_count > 0) {
        Beats beats = beats_of(telegraph);
        morse_say(look->words, beats.text);
        count.label = words_finish(look->words);
    }
    view_add(look->view, &count);
}

static void show_desk(const Look *look) {
    const Telegraph *telegraph = look->state;
    const char *message = write_letters(telegraph, length_of(telegraph), look->words);
    view_add(look->view, &(Part){.kind = "message",
                                 .role = ESCAPE_ROLE_IMAGE,
                                 .label = TEXT("Send this"),
                                 .text = message,
                                 .glyph = message,
                                 .art = "telegram",
                                 .box = {40, 0, 920, 187},
                                 .tone = ESCAPE_TONE_ROSE,
                                 .is_clue = true});
    show_codebook(look);
    view_add(look->view, &(Part){.kind = "line",
                                 .role = ESCAPE_ROLE_HOLD,
                                 .label = telegraph->is_line_open ? TEXT("Line is open")
                                                                  : TEXT("Open the line"),
                                 .text = TEXT("The key works only while the line is open"),
                                 .art = "line_switch",
                                 .value = telegraph->is_line_open,
                                 .maximum = 1,
                                 .box = CONTROL_AT(20),
                                 .tone = ESCAPE_TONE_TEAL,
                                 .states = ESCAPE_STATE_PRIMARY,
                                 .verbs = CAN_HOLD});
    show_count(look);
    show_send(look, TEXT("Send the letter"), CONTROL_AT(680));
}

static void show_at_rest(const Look *look) {
    view_add_scenery(look->view, "bell", "signal_bell", BELL, TEXT("The signal bell"));
    view_add_scenery(look->view, "key", "telegraph_key", (Box){260, 438, 480, 375}, TEXT("Sent"));
}

static void show_stage(const Look *look) {
    show_tape(look);
    if (look->board->solved) {
        show_at_rest(look);
    } else {
        (look->role == ESCAPE_EXPLORER ? show_instrument : show_desk)(look);
    }
}

static void show_documents(const Look *look) {
    const Telegraph *telegraph = look->state;
    Blank partner = VERBATIM(look->partner);
    const char *rule =
        look->role == ESCAPE_ANALYST
            ? TEXT(
                  "Read out one letter's beats at a time: a dot is short, and a dash is long. "
                  "Letters from the key go by themselves. If {1} uses the buttons, you press Send.")
        : look->has_extended_timing
            ? TEXT("Make a letter's beats with the key or the buttons, and then end "
                   "the letter. The space between words comes by itself.")
            : TEXT("On the key, a tap is short and a hold is long, and a pause "
                   "sends the letter. Or take your time with the buttons, and ask "
                   "{1} to send it. The space between words comes by itself.");
    if (telegraph->form == FORM_EASIER) {
        view_add_text(look->view, "vowels", ESCAPE_TONE_TEAL,
                      TEXT("Leave out the vowels: they print by themselves."));
    } else if (telegraph->form == FORM_HARDER && look->role == ESCAPE_EXPLORER) {
        secret_alphabet_show(telegraph->secret, look);
    } else if (telegraph->form == FORM_HARDER) {
        view_add_text(look->view, "secret", ESCAPE_TONE_TEAL,
                      SAY(look->words, "Each letter is sent as another. Ask {1} which.", partner));
    }
    view_add_document(look->view, "rules", TEXT("Rules for operators"),
                      SAY(look->words, rule, partner));
    if (look->role == ESCAPE_EXPLORER && look_has_assist(look, ASSIST_CODE)) {
        view_add_text(look->view, "next_code", ESCAPE_TONE_AMBER, next_code(telegraph)->spoken);
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const BRIEFS[2][2] = {
        {TEXT("Send a message in short and long beats, a letter at a time. {1} has the "
              "message and the code, and must open the line."),
         TEXT("Open the line. Then find each letter of the message in the codebook, and tell "
              "{1} its beats, short and long.")},
        {TEXT("{1} has a message, and must open the line. Say what each letter becomes in your "
              "secret alphabet, and then make the beats that {1} finds for it."),
         TEXT("Open the line. Ask {1} what each letter becomes in the secret alphabet. Find "
              "that in the codebook, and read out its beats, short and long.")}};
    return BRIEFS[((const Telegraph *)state)->form == FORM_HARDER][role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static int end_of_word(const Telegraph *telegraph) {
    return telegraph->sent_count < first_length(telegraph) ? first_length(telegraph)
                                                           : length_of(telegraph);
}

static void write_codes(const Telegraph *telegraph, int end, Words *words) {
    WRITE(words, "Next come:");
    for (int index = telegraph->sent_count; index < end; index = place_after(telegraph, index)) {
        WRITE(words, " {1}.", PHRASE(code_of(telegraph, letter_at(telegraph, index))->spoken));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    const Telegraph *telegraph = state;
    switch (explanation) {
    case EXPLAIN_NUDGE:
        if (telegraph->form == FORM_HARDER) {
            WRITE(words, "First swap each letter for its partner in the Explorer's alphabet. ");
        }
        WRITE(words, "The Analyst opens the line, and reads out one letter: \"short, long\". The "
                     "Explorer presses those buttons, and the Analyst presses Send.");
        break;
    case EXPLAIN_PART:
        write_codes(telegraph, (int)least(telegraph->sent_count + 2, length_of(telegraph)), words);
        break;
    case EXPLAIN_NEARLY_ALL:
        write_codes(telegraph, end_of_word(telegraph), words);
        break;
    case EXPLAIN_ANSWER:
        write_codes(telegraph, length_of(telegraph), words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "Overhead, the great bell beats it out across the roofs: {1} {2}. The town thought "
              "that the clock was broken. One woman in the square had a pencil. She signed her "
              "answer with a lantern: one short flash, which is E.",
              VERBATIM(telegraph->deal.words[0]), VERBATIM(telegraph->deal.words[1]));
        break;
    }
}

static Advice advise(const void *state) {
    const Telegraph *telegraph = state;
    const char *wanted = next_code(telegraph)->beats;
    Beats beats = beats_of(telegraph);
    if (!telegraph->is_line_open) {
        return ADVISE_SET(ESCAPE_ANALYST, "line", 0, 1);
    }
    if (telegraph->is_key_down) {
        return ADVISE_SET(ESCAPE_EXPLORER, "key", 0, 0);
    }
    if (strncmp(beats.text, wanted, telegraph->beat_count) != 0) {
        return ADVISE_PRESS(ESCAPE_EXPLORER, "rub_out", 0);
    }
    char beat = wanted[telegraph->beat_count];
    if (beat == '\0') {
        return ADVISE_PRESS(ESCAPE_EXPLORER, "send", 0);
    }
    return ADVISE_PRESS(ESCAPE_EXPLORER, beat == LONG_BEAT ? "long" : "short", 0);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    return SAY(words,
               "Nobody is touching the key, but the tape runs on a little: \"{1} and {2}. Received "
               "and understood.\"",
               VERBATIM(couple->names[0]), VERBATIM(couple->names[1]));
}

const escape_puzzle BELL_CODES = {
    .id = "bell_codes",
    .title = TEXT("Bell Codes"),
    .backdrop = "telegraph_room",
    .baseline_ms = 6 * MINUTE_MS,
    .private_roles = 1U << ESCAPE_ANALYST,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .brief_now = brief_now,
    .deal = deal,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = end_letter,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
    .reminisce = reminisce,
};
