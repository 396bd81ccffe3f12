/* The Midnight Chime.
 *
 * Six notes, from the Explorer's high bells and the Analyst's low ones by turns, end as they began.
 * The Analyst sets the barrel playing, as often as they like. Each player sees and hears only the
 * partner's notes, and rings only their own. After a wrong bell the same note is tried again.
 * Once it has been heard through, a bell may cut the barrel short.
 *
 * The easier form is the first four notes, played slowly. The harder is played quickly, and is
 * followed by a coda of four more.
 */
#include "story/tower/tower.h"

enum {
    NOTE_COUNT = 6,
    DRAWN_COUNT = 4, /* the rest repeat the first two */
    BELL_COUNT = 3,  /* for each role */
    SLOWEST_NOTE_MS = 2 * SECOND_MS
};

static const int32_t NOTE_SPANS_MS[] = {
    [FORM_USUAL] = 1500, [FORM_EASIER] = SLOWEST_NOTE_MS, [FORM_HARDER] = 1100};

typedef struct Bell {
    const char *name;
    const char *art;
    Cue cue;
} Bell;

#define BELL(name, art)                                                                            \
    {                                                                                              \
        name, art, {                                                                               \
            art, CUE_FELT, ESCAPE_TONE_GOLD, TEXT("{2} rings.")                                    \
        }                                                                                          \
    }

static const Bell BELLS[2][BELL_COUNT] = {
    {BELL(TEXT("Lark"), "bell_lark"), BELL(TEXT("Wren"), "bell_wren"),
     BELL(TEXT("Swift"), "bell_swift")},
    {BELL(TEXT("Owl"), "bell_owl"), BELL(TEXT("Rook"), "bell_rook"),
     BELL(TEXT("Heron"), "bell_heron")},
};

/* Each note belongs to the role that does not ring it. */
typedef struct Deal {
    uint8_t notes[DRAWN_COUNT];
} Deal;

typedef struct Chime {
    Deal deal;
    uint8_t form;
    uint8_t coda[DRAWN_COUNT];
    bool is_in_coda;
    uint8_t rung_count;
    uint8_t step;          /* of the barrel, counting from 1, or 0 while it is still */
    uint8_t last_bells[2]; /* by role, counting from 1 */
    uint8_t tried_bells;   /* a bit for each that has jarred on this note */
    bool has_played;
    int64_t rung_ms[2];
    int64_t step_ends_ms;
} Chime;
FITS_A_BOARD(Chime);

static const Field STATE_FIELDS[] = {
    FIELDS(Chime, deal.notes, 0, BELL_COUNT - 1),
    FORM_FIELD(Chime),
    FIELDS(Chime, coda, 0, BELL_COUNT - 1),
    FIELD(Chime, is_in_coda, 0, 1),
    FIELD(Chime, rung_count, 0, NOTE_COUNT),
    FIELD(Chime, step, 0, NOTE_COUNT + 1),
    FIELDS(Chime, last_bells, 0, BELL_COUNT),
    FIELD(Chime, tried_bells, 0, (1 << BELL_COUNT) - 1),
    FIELD(Chime, has_played, 0, 1),
    FIELDS(Chime, rung_ms, 0, ESCAPE_TIME_LIMIT_MS),
    TIMER_FIELD(Chime, step_ends_ms, SLOWEST_NOTE_MS),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {{0, 0, 1, 1}};

static bool is_short(const Chime *chime) {
    return chime->form == FORM_EASIER || chime->is_in_coda;
}

static int note_count(const Chime *chime) {
    return is_short(chime) ? DRAWN_COUNT : NOTE_COUNT;
}

/* The barrel's first step is silent, so that both have time to look up. */
static int step_count(const Chime *chime) {
    return note_count(chime) + 1;
}

static int32_t note_ms(const Chime *chime) {
    return NOTE_SPANS_MS[chime->form];
}

static int ringer_of(int note) {
    return note % 2 == 0 ? ESCAPE_EXPLORER : ESCAPE_ANALYST;
}

static int bell_for(const Chime *chime, int note) {
    return (chime->is_in_coda ? chime->coda : chime->deal.notes)[note % DRAWN_COUNT];
}

static const Bell *bell_of(const Chime *chime, int note) {
    return &BELLS[ringer_of(note)][bell_for(chime, note)];
}

/* The note that the barrel is playing, or a negative number. */
static int sounding_note(const Chime *chime) {
    return chime->step - 2;
}

static int next_note(const Chime *chime) {
    return (int)least(chime->rung_count, note_count(chime) - 1);
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void draw_notes(uint8_t notes[DRAWN_COUNT], Dealer *dealer) {
    for (int note = 0; note < DRAWN_COUNT; note++) {
        Dice *dice = ringer_of(note) == ESCAPE_EXPLORER ? &dealer->analyst : &dealer->explorer;
        /* A player's second note differs from their first, or there would be no tune. */
        int bell = note < 2 ? dice_below(dice, BELL_COUNT)
                            : notes[note - 2] + 1 + dice_below(dice, BELL_COUNT - 1);
        notes[note] = (uint8_t)(bell % BELL_COUNT);
    }
}

static void deal(void *state, Dealer *dealer) {
    draw_notes(((Chime *)state)->deal.notes, dealer);
}

static void shape(void *state, Form form, Dealer *dealer) {
    Chime *chime = state;
    chime->form = (uint8_t)form;
    if (form == FORM_HARDER) {
        draw_notes(chime->coda, dealer);
    }
}

static bool is_sound(const void *state) {
    const Chime *chime = state;
    return (chime->step == 0) == (chime->step_ends_ms == 0) && chime->step <= step_count(chime) &&
           chime->rung_count <= note_count(chime);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue STARTED = {"ratchet", CUE_JOLT, ESCAPE_TONE_SILVER,
                            TEXT("The barrel turns. Watch your partner's bells.")};
static const Cue MUFFLED = {"bell_muffled", CUE_QUIET, ESCAPE_TONE_MUTED,
                            TEXT("One of your own bells, too close to tell which.")};
static const Cue JARRED = WRONG_CUE(TEXT("{2} jars. Try that note again."));
static const Cue MIDNIGHT = {"midnight", CUE_FELT, ESCAPE_TONE_GOLD, TEXT("Midnight tolls.")};
static const Cue SHIFTED = {"ratchet", CUE_JOY, ESCAPE_TONE_GOLD,
                            TEXT("The barrel slides along, to a second row of pins: a coda.")};

static void begin_coda(Turn *turn) {
    Chime *chime = turn->state;
    chime->is_in_coda = true;
    chime->has_played = false;
    chime->rung_count = 0;
    memset(chime->last_bells, 0, sizeof chime->last_bells);
    turn_tell(turn, &SHIFTED, NO_DETAIL);
    turn_begin_stage(turn);
}

static void stop_barrel(Chime *chime) {
    chime->step = 0;
    chime->step_ends_ms = 0;
}

static void ring(Turn *turn, int index) {
    Chime *chime = turn->state;
    const Bell *bell = &BELLS[turn->role][index];
    chime->last_bells[turn->role] = (uint8_t)(index + 1);
    chime->rung_ms[turn->role] = turn->now_ms;
    stop_barrel(chime);
    if (index != bell_for(chime, next_note(chime))) {
        chime->tried_bells |= (uint8_t)(1U << index);
        turn_judge_wrong(turn, &JARRED, PHRASE(bell->name));
        return;
    }
    chime->tried_bells = 0;
    chime->rung_count = (uint8_t)(next_note(chime) + 1);
    turn_judge_right(turn, &bell->cue, PHRASE(bell->name));
    if (chime->rung_count < note_count(chime)) {
        return;
    }
    if (chime->form == FORM_HARDER && !chime->is_in_coda) {
        begin_coda(turn);
    } else {
        turn_tell(turn, &MIDNIGHT, NO_DETAIL);
        turn_solve(turn);
    }
}

static escape_result act(Turn *turn, const Move *move) {
    Chime *chime = turn->state;
    if (move_is(move, "bell")) {
        ring(turn, move->index);
        return ESCAPE_OK;
    }
    chime->step = 1;
    chime->step_ends_ms = turn->now_ms + note_ms(chime);
    turn_tell(turn, &STARTED, NO_DETAIL);
    return ESCAPE_OK;
}

static void fall_due(Turn *turn) {
    Chime *chime = turn->state;
    if (chime->step == step_count(chime)) {
        stop_barrel(chime);
        chime->has_played = true;
        return;
    }
    chime->step++;
    chime->step_ends_ms = turn->now_ms + note_ms(chime);
    int note = sounding_note(chime);
    const Bell *bell = bell_of(chime, note);
    turn_tell_only(turn, 1 - ringer_of(note), &bell->cue, PHRASE(bell->name));
    turn_tell_only(turn, ringer_of(note), &MUFFLED, NO_DETAIL);
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_REPEATS,
    ASSIST_NOTES_STAY,
    ASSIST_OPENING,
    ASSIST_TIED
};

static bool has_repeat(const void *state) {
    return !is_short(state);
}

static const Assist ASSISTS[] = {
    [ASSIST_REPEATS] = {TEXT("The last two notes repeat the first two."), .is_due = has_repeat,
                        .after_attempts = 2},
    [ASSIST_NOTES_STAY] = {TEXT("The notes that you hear linger on the stave."),
                           .after_attempts = 2},
    [ASSIST_OPENING] = {TEXT("The first three notes are written up, for you both."),
                        .after_attempts = 3, .spoils = true},
    [ASSIST_TIED] = {TEXT("For each note, one wrong bell is tied up, and cannot ring."),
                     .needs_easing = true},
    {.notice = NULL},
};

enum {
    OPENING_NOTES = 3,
    ROCK_DEGREES = 20,
    ROCK_MS = 700
};

/* The high bells hang above the low ones for both players, so that pointing at one makes sense. */
static const Grid BELFRY = {
    {100, 31, 240, 250}, .columns = BELL_COUNT, .step_x = 280, .step_y = 469};
static const Grid STAVE = {{55, 328, 140, 125}, .columns = NOTE_COUNT, .step_x = 150};

/* A bell that has been struck swings back to rest. */
static void add_bell(const Look *look, Part bell, bool is_struck, int64_t struck_ms) {
    bool rocks = is_struck && !look->board->solved;
    bell.rotation = rocks ? ROCK_DEGREES : 0;
    view_add(look->view, &bell);
    if (rocks) {
        escape_motion rock = {
            .start_ms = struck_ms, .duration_ms = ROCK_MS, .curve = ESCAPE_CURVE_EASE};
        view_turn(look->view, rock, 0);
    }
}

static void show_far_bell(const Look *look, int index) {
    const Chime *chime = look->state;
    int partner = 1 - look->role;
    int note = sounding_note(chime);
    bool is_sounding = note >= 0 && ringer_of(note) == partner && bell_for(chime, note) == index;
    Part bell = {.kind = "far_bell",
                 .number = index + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = BELLS[partner][index].name,
                 .text = is_sounding ? TEXT("It is ringing") : TEXT("One of your partner's bells"),
                 .art = BELLS[partner][index].art,
                 .box = grid_box(&BELFRY, partner * BELL_COUNT + index),
                 .tone = is_sounding ? ESCAPE_TONE_GOLD : ESCAPE_TONE_MUTED,
                 .states = ESCAPE_STATE_PARTNERS | (is_sounding ? ESCAPE_STATE_GLOWING : 0),
                 .is_clue = true};
    if (chime->step != 0) {
        add_bell(look, bell, is_sounding, chime->step_ends_ms - note_ms(chime));
    } else {
        add_bell(look, bell, chime->last_bells[partner] == index + 1, chime->rung_ms[partner]);
    }
}

static bool is_tied(const Look *look, int index) {
    const Chime *chime = look->state;
    int note = next_note(chime);
    return look_has_assist(look, ASSIST_TIED) &&
           index == (bell_for(chime, note) + 1 + note / 2 % 2) % BELL_COUNT;
}

static void show_near_bell(const Look *look, int index) {
    const Chime *chime = look->state;
    bool is_turn = ringer_of(next_note(chime)) == look->role;
    Part bell = {.kind = "bell",
                 .number = index + 1,
                 .role = ESCAPE_ROLE_BUTTON,
                 .label = BELLS[look->role][index].name,
                 .art = BELLS[look->role][index].art,
                 .box = grid_box(&BELFRY, look->role * BELL_COUNT + index),
                 .tone = ESCAPE_TONE_GOLD,
                 .states = index == 0 && look->role == ESCAPE_EXPLORER ? ESCAPE_STATE_PRIMARY : 0};
    if (!chime->has_played) {
        bell.text = TEXT("Listen to the chime first");
    } else if (!is_turn) {
        bell.text = TEXT("The next note is your partner's");
    } else if (is_tied(look, index)) {
        bell.label = TEXT("Tied");
        bell.text = SAY(look->words, "{1} is not this note", PHRASE(BELLS[look->role][index].name));
        bell.tone = ESCAPE_TONE_MUTED;
    } else {
        bell.text = has_bit(chime->tried_bells, index) ? TEXT("Tried: it jarred on this note")
                    : chime->step != 0                 ? TEXT("Ring it, and stop the barrel")
                                                       : TEXT("Ring it");
        bell.verbs = CAN(PRESS);
    }
    add_bell(look, bell, chime->last_bells[look->role] == index + 1, chime->rung_ms[look->role]);
}

static bool can_read_note(const Look *look, int note) {
    const Chime *chime = look->state;
    bool stays = chime->form == FORM_EASIER || look->has_extended_timing ||
                 look_has_assist(look, ASSIST_NOTES_STAY);
    bool is_heard = chime->has_played || note <= sounding_note(chime);
    return note < chime->rung_count ||
           (note < OPENING_NOTES && look_has_assist(look, ASSIST_OPENING)) ||
           (ringer_of(note) != look->role && (note == sounding_note(chime) || (stays && is_heard)));
}

static void show_note(const Look *look, int note) {
    static const char *const NAMES[NOTE_COUNT] = {TEXT("Note 1"), TEXT("Note 2"), TEXT("Note 3"),
                                                  TEXT("Note 4"), TEXT("Note 5"), TEXT("Note 6")};
    static const char *const NUMBERS[NOTE_COUNT] = {"1", "2", "3", "4", "5", "6"};
    const Chime *chime = look->state;
    bool is_own = ringer_of(note) == look->role;
    int present = chime->step != 0 || !chime->has_played ? sounding_note(chime) : chime->rung_count;
    Part part = {.kind = "stave",
                 .number = note + 1,
                 .role = ESCAPE_ROLE_IMAGE,
                 .label = NAMES[note],
                 .text = is_own ? TEXT("Yours to ring") : TEXT("Your partner's to ring"),
                 .glyph = NUMBERS[note],
                 .art = "chime_note",
                 .box = grid_box(&STAVE, note + (NOTE_COUNT - note_count(chime)) / 2),
                 .tone = is_own ? ESCAPE_TONE_GOLD : ESCAPE_TONE_TEAL,
                 .states = (note < chime->rung_count ? ESCAPE_STATE_DONE : 0) |
                           (note == present ? ESCAPE_STATE_GLOWING : 0),
                 .is_clue = true};
    if (can_read_note(look, note)) {
        part.text = bell_of(chime, note)->name;
        part.glyph = part.text;
    }
    view_add(look->view, &part);
}

static void show_stage(const Look *look) {
    const Chime *chime = look->state;
    for (int index = 0; index < BELL_COUNT; index++) {
        show_far_bell(look, index);
    }
    for (int note = 0; note < note_count(chime); note++) {
        show_note(look, note);
    }
    for (int index = 0; index < BELL_COUNT; index++) {
        show_near_bell(look, index);
    }
    for (int index = 0; index < BELL_COUNT; index++) {
        if (has_bit(chime->tried_bells, index)) {
            look_add_cross(look, index + 1,
                           grid_box(&BELFRY, ringer_of(next_note(chime)) * BELL_COUNT + index));
        }
    }
    int64_t steps_left = step_count(chime) - chime->step;
    int64_t ends_ms = chime->step == 0 ? 0 : chime->step_ends_ms + steps_left * note_ms(chime);
    look_add_trial(
        look,
        (Part){.kind = "barrel",
               .label = chime->has_played ? TEXT("Play it again") : TEXT("Play the chime"),
               .text = is_short(chime) ? TEXT("Plays all four notes, as often as you like")
                                       : TEXT("Plays all six notes, as often as you like"),
               .art = "chime_barrel",
               .box = CONTROL_AT(350),
               .states = ESCAPE_STATE_PRIMARY,
               .verbs = CAN(PRESS)},
        ends_ms, step_count(chime) * note_ms(chime));
}

static void show_documents(const Look *look) {
    const Chime *chime = look->state;
    Blank partner = VERBATIM(look->partner);
    Blank high = PHRASE(is_short(chime) ? TEXT("1 and 3") : TEXT("1, 3 and 5"));
    Blank low = PHRASE(is_short(chime) ? TEXT("2 and 4") : TEXT("2, 4 and 6"));
    view_add_document(
        look->view, "rules", TEXT("Rules for ringers"),
        SAY(look->words,
            look->role == ESCAPE_EXPLORER
                ? TEXT("Watch the bronze bells, below: they are {1}'s, for notes {3}. The "
                       "silver ones are yours to ring, for notes {2}.")
                : TEXT("Watch the silver bells, above: they are {1}'s, for notes {2}. The "
                       "bronze ones are yours to ring, for notes {3}."),
            partner, high, low));
    if (chime->has_played && chime->step == 0) {
        view_add_text(look->view, "turn", ESCAPE_TONE_AMBER,
                      SAY(look->words,
                          ringer_of(next_note(chime)) == look->role
                              ? TEXT("Note {1} is next, and yours. Ask {2} which bell.")
                              : TEXT("Note {1} is next. Tell {2} which bell."),
                          NUMBER(next_note(chime) + 1), partner));
    }
}

static const char *brief_now(const void *state, int role) {
    static const char *const WHOLE[2] = {
        TEXT("When the chime plays, you hear only {1}'s three notes, and {1} only yours. "
             "Tell each other, and then ring all six in order."),
        TEXT("Play the chime. You will hear only {1}'s three notes, and {1} only yours. "
             "Tell each other, and then ring all six in order.")};
    static const char *const SHORT[2] = {
        TEXT("When the chime plays, you hear only {1}'s two notes, and {1} only yours. "
             "Tell each other, and then ring all four in order."),
        TEXT("Play the chime. You will hear only {1}'s two notes, and {1} only yours. "
             "Tell each other, and then ring all four in order.")};
    static const char *const CODA[2] = {
        TEXT("There is a coda, of four new notes. When it plays, you hear {1}'s two. Tell each "
             "other, and ring it as before."),
        TEXT("There is a coda, of four new notes. Play it, and listen for {1}'s two. Tell each "
             "other, and ring it as before.")};
    const Chime *chime = state;
    return (chime->is_in_coda ? CODA : is_short(chime) ? SHORT : WHOLE)[role];
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void write_notes(const Chime *chime, int count, Words *words) {
    for (int note = 0; note < count; note++) {
        WRITE(words, note == 0 ? "{1}" : ", {1}", PHRASE(bell_of(chime, note)->name));
    }
    words_append(words, ".");
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        WRITE(words, "Nobody hears their own notes. Play the chime, and each say the names of the "
                     "bells that you see ringing. Those are your partner's, in order.");
        break;
    case EXPLAIN_PART:
        WRITE(words,
              is_short(state) ? TEXT("It begins with ") : TEXT("It begins, and ends too, with "));
        write_notes(state, 2, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        WRITE(words, is_short(state)
                         ? TEXT("It begins with ")
                         : TEXT("Its last two notes repeat the first two, and it begins "));
        write_notes(state, OPENING_NOTES, words);
        break;
    case EXPLAIN_ANSWER:
        WRITE(words, "Play the chime once. Then ring, by turns: ");
        write_notes(state, note_count(state), words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words,
              "High and low, question and answer. The last note has hardly faded when the great "
              "bell begins on twelve, and something behind the dial starts to unfold.");
        break;
    }
}

static Advice advise(const void *state) {
    const Chime *chime = state;
    if (!chime->has_played) {
        return ADVISE_PRESS(ESCAPE_ANALYST, "barrel", 0);
    }
    int note = next_note(chime);
    return ADVISE_PRESS(ringer_of(note), "bell", bell_for(chime, note) + 1);
}

const escape_puzzle MIDNIGHT_CHIME = {
    .id = "midnight_chime",
    .title = TEXT("The Midnight Chime"),
    .backdrop = "belfry",
    .baseline_ms = 6 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .brief_now = brief_now,
    .deal = deal,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
};
