/* Torn Photographs.
 *
 * The Explorer sees nine pictures and nine plain frames. The Analyst sees the back of the page:
 * each frame's caption, and whether something is in it. The Analyst closes a frame's clasp, and
 * three seconds later the picture either stays for good or falls out.
 *
 * In the easier form some pictures bring another home with them. In the harder, the captions are
 * riddles, and only two pictures lie face up at a time. The pair's own photos go by place in the
 * tray, which says nothing of any frame.
 */
#include "story/attic/attic.h"
#include "story/attic/our_words.h"
#include "story/attic/subjects.h"

enum {
    PIECE_COUNT = 9,
    CLASP_MS = 3 * SECOND_MS,
    IN_TRAY = 0,
    ENLARGEMENT_COUNT = 3,
    FACE_UP_COUNT = 2, /* in the harder form */
    SINGLE_COUNT = 3   /* in the easier, so many pictures at the end come singly */
};

typedef struct Deal {
    uint8_t pieces[PIECE_COUNT]; /* the Explorer's: a subject for each place in the tray */
    uint8_t frames[PIECE_COUNT]; /* the Analyst's: the same subjects, by frame */
} Deal;

typedef struct Photos {
    Deal deal;
    uint8_t frame_of[PIECE_COUNT]; /* by piece, counting from 1, or IN_TRAY */
    bool is_locked[PIECE_COUNT];   /* by frame, as are the clasps */
    int64_t clasp_ends_ms[PIECE_COUNT];
    uint8_t form;
    uint8_t face_up[FACE_UP_COUNT]; /* pieces, in the order that they were turned */
    uint8_t own_count;              /* of the pair's photos */
    uint8_t last_mended;            /* one of those, counting from 1 */
} Photos;
FITS_A_BOARD(Photos);

static const Field STATE_FIELDS[] = {
    FIELDS(Photos, deal.pieces, 0, SUBJECT_COUNT - 1),
    FIELDS(Photos, deal.frames, 0, SUBJECT_COUNT - 1),
    FIELDS(Photos, frame_of, IN_TRAY, PIECE_COUNT),
    FIELDS(Photos, is_locked, 0, 1),
    TIMER_FIELDS(Photos, clasp_ends_ms, CLASP_MS),
    FORM_FIELD(Photos),
    FIELDS(Photos, face_up, 0, PIECE_COUNT - 1),
    FIELD(Photos, own_count, 0, ESCAPE_PROFILE_PICTURES),
    FIELD(Photos, last_mended, 0, ESCAPE_PROFILE_PICTURES),
    END_OF_FIELDS,
};

static const Deal STORY_DEAL = {
    .pieces = {5, 0, 8, 3, 6, 10, 2, 13, 7},
    .frames = {2, 7, 6, 3, 10, 8, 13, 5, 0},
};

/* The piece in a frame, or -1. */
static int piece_in(const Photos *photos, int frame) {
    return position_of(frame + 1, photos->frame_of, PIECE_COUNT);
}

static int home_of(const Photos *photos, int piece) {
    return position_of(photos->deal.pieces[piece], photos->deal.frames, PIECE_COUNT);
}

static bool is_shut(const Photos *photos, int frame) {
    return photos->is_locked[frame] || photos->clasp_ends_ms[frame] != 0;
}

/* The frame that is `skipped` places along among those still to do, or -1. */
static int unlocked_frame(const Photos *photos, int skipped) {
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        if (!photos->is_locked[frame] && skipped-- == 0) {
            return frame;
        }
    }
    return -1;
}

static bool is_face_down(const Photos *photos, int piece) {
    return photos->form == FORM_HARDER && photos->frame_of[piece] == IN_TRAY &&
           position_of(piece, photos->face_up, FACE_UP_COUNT) < 0;
}

static bool brings_another(const Photos *photos, const Board *board) {
    return board->is_eased ||
           (photos->form == FORM_EASIER && unlocked_frame(photos, SINGLE_COUNT) >= 0);
}

/* Which of the pair's photos a piece is, or -1. They lie among Gran's, at every other place. */
static int own_photo_of(const Photos *photos, int piece) {
    return piece % 2 == 0 && piece / 2 < photos->own_count ? piece / 2 : -1;
}

/* ---- Dealing ---------------------------------------------------------------------------- */

static void arrange(Dice *dice, const uint8_t *subjects, uint8_t *arranged) {
    dice_draw(dice, arranged, PIECE_COUNT, PIECE_COUNT);
    for (int place = 0; place < PIECE_COUNT; place++) {
        arranged[place] = subjects[arranged[place]];
    }
}

static void deal(void *state, Dealer *dealer) {
    Photos *photos = state;
    uint8_t subjects[PIECE_COUNT];
    dice_draw(&dealer->shared, subjects, PIECE_COUNT, SUBJECT_COUNT);
    arrange(&dealer->explorer, subjects, photos->deal.pieces);
    arrange(&dealer->analyst, subjects, photos->deal.frames);
}

static void personalise(void *state, const escape_couple *couple, Dealer *dealer) {
    (void)dealer;
    ((Photos *)state)->own_count = (uint8_t)couple_picture_count(couple);
}

static void shape(void *state, Form form, Dealer *dealer) {
    (void)dealer;
    Photos *photos = state;
    photos->form = (uint8_t)form;
    photos->face_up[1] = 1;
}

static bool is_sound(const void *state) {
    const Photos *photos = state;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        int frame = photos->frame_of[piece] - 1;
        if (home_of(photos, piece) < 0 || (frame >= 0 && piece_in(photos, frame) != piece) ||
            (frame >= 0 && photos->is_locked[frame] && home_of(photos, piece) != frame)) {
            return false;
        }
    }
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        if (is_shut(photos, frame) && piece_in(photos, frame) < 0) {
            return false;
        }
    }
    return all_differ(photos->deal.pieces, PIECE_COUNT);
}

/* ---- Actions and time ------------------------------------------------------------------- */

static const Cue PLACED = {"paper_slide", CUE_FELT, ESCAPE_TONE_PAPER, TEXT("Paper slides.")};
static const Cue CLASPED = {"clasp", CUE_FELT, ESCAPE_TONE_GOLD,
                            TEXT("The clasp of frame {2} creaks shut.")};
static const Cue HELD = {"piece_locked", CUE_JOY, ESCAPE_TONE_GREEN,
                         TEXT("Frame {2} holds. That one is home.")};
static const Cue FOLLOWED = {"piece_locked", CUE_TOLD, ESCAPE_TONE_GREEN,
                             TEXT("Another was stuck to its back, and slips into frame {2}.")};
static const Cue DROPPED = {"wrong", CUE_JOLT, ESCAPE_TONE_RED,
                            TEXT("Frame {2} springs open, and the picture slips out.")};

static escape_result act(Turn *turn, const Move *move) {
    Photos *photos = turn->state;
    if (turn->role == ESCAPE_ANALYST) {
        photos->clasp_ends_ms[move->index] = turn->now_ms + CLASP_MS;
        turn_tell(turn, &CLASPED, NUMBER(move->index + 1));
        return ESCAPE_OK;
    }
    if (move->verb == ESCAPE_VERB_PRESS) {
        photos->face_up[0] = photos->face_up[1];
        photos->face_up[1] = (uint8_t)move->index;
    } else {
        move_swap_into_slot(move, photos->frame_of, PIECE_COUNT);
    }
    turn_tell(turn, &PLACED, NO_DETAIL);
    return ESCAPE_OK;
}

static void lock_frame(Turn *turn, int frame, const Cue *cue) {
    Photos *photos = turn->state;
    int own_photo = own_photo_of(photos, piece_in(photos, frame));
    int home_count = 0;
    for (int other = 0; other < PIECE_COUNT; other++) {
        home_count += other != frame && photos->is_locked[other];
    }
    photos->is_locked[frame] = true;
    if (own_photo >= 0) {
        photos->last_mended = (uint8_t)(own_photo + 1);
    }
    turn_judge_step(turn, cue, NUMBER(frame + 1), home_count, PIECE_COUNT);
}

/* It fills the last frame that it can, as a pair tend to work from the first. */
static void bring_another_home(Turn *turn) {
    Photos *photos = turn->state;
    for (int frame = PIECE_COUNT - 1; frame >= 0; frame--) {
        int piece = position_of(photos->deal.frames[frame], photos->deal.pieces, PIECE_COUNT);
        if (piece_in(photos, frame) < 0 && photos->frame_of[piece] == IN_TRAY) {
            photos->frame_of[piece] = (uint8_t)(frame + 1);
            lock_frame(turn, frame, &FOLLOWED);
            return;
        }
    }
}

static void fall_due(Turn *turn) {
    Photos *photos = turn->state;
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        if (photos->clasp_ends_ms[frame] != turn->now_ms) {
            continue;
        }
        photos->clasp_ends_ms[frame] = 0;
        int piece = piece_in(photos, frame);
        if (home_of(photos, piece) == frame) {
            lock_frame(turn, frame, &HELD);
            if (brings_another(photos, turn->board)) {
                bring_another_home(turn);
            }
        } else {
            photos->frame_of[piece] = IN_TRAY;
            turn_judge_wrong(turn, &DROPPED, NUMBER(frame + 1));
        }
    }
    if (unlocked_frame(photos, 0) < 0) {
        turn_solve(turn);
    }
}

/* ---- The two views ---------------------------------------------------------------------- */

enum {
    ASSIST_GLOW,
    ASSIST_OUTLINES,
    ASSIST_SHAKE,
    ASSIST_STUCK
};

static const Assist ASSISTS[] = {
    [ASSIST_GLOW] = {TEXT("The picture for the first open frame has begun to glow."),
                     .after_ms = 120 * SECOND_MS, .spoils = true},
    [ASSIST_OUTLINES] = {TEXT("Faint outlines show the Explorer what belongs in two frames."),
                         .after_ms = 240 * SECOND_MS, .spoils = true},
    [ASSIST_SHAKE] = {TEXT("A picture trembles when it is in the wrong frame."),
                      .after_attempts = 6, .spoils = true},
    [ASSIST_STUCK] = {TEXT("The old glue has softened: each picture that goes home will bring "
                           "another with it."),
                      .needs_easing = true},
    {.notice = NULL},
};

static const Grid FRAMES = {{20, 0, 320, 187}, .columns = 3, .step_x = 320, .step_y = 188};
static const Grid FRAMED = {{80, 0, 200, 187}, .columns = 3, .step_x = 320, .step_y = 188};
static const Grid TRAY = {{0, 625, 200, 187}, .columns = 5, .step_x = 200, .step_y = 188};
static const Box SPARE_PLACE = {800, 813, 200, 187};
static const Grid ENLARGEMENTS = {{20, 625, 300, 360}, .columns = ENLARGEMENT_COUNT, .step_x = 330};

static const char *const NUMERALS[PIECE_COUNT] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const FRAME_NAMES[PIECE_COUNT] = {
    TEXT("Frame 1"), TEXT("Frame 2"), TEXT("Frame 3"), TEXT("Frame 4"), TEXT("Frame 5"),
    TEXT("Frame 6"), TEXT("Frame 7"), TEXT("Frame 8"), TEXT("Frame 9")};

/* Null for one of Gran's. */
static const escape_picture *own_picture(const Look *look, int piece) {
    int own_photo = own_photo_of(look->state, piece);
    return own_photo >= 0 ? couple_picture(look->couple, own_photo) : NULL;
}

static const char *mended_words(const Look *look, const escape_picture *picture) {
    return picture->caption[0] != '\0'
               ? SAY(look->words, "Whole again: \"{1}\"", VERBATIM(picture->caption))
               : TEXT("Whole again: a photo of yours");
}

static Part frame_part(const Photos *photos, int frame) {
    bool is_locked = photos->is_locked[frame];
    return (Part){.kind = "frame",
                  .number = frame + 1,
                  .role = ESCAPE_ROLE_SLOT,
                  .label = FRAME_NAMES[frame],
                  .art = "frame",
                  .glyph = NUMERALS[frame],
                  .box = grid_box(&FRAMES, frame),
                  .tone = is_locked ? ESCAPE_TONE_GOLD : ESCAPE_TONE_WOOD,
                  .states = is_locked ? ESCAPE_STATE_DONE : 0};
}

static const char *show_plain_frame(const Look *look, int frame) {
    const Photos *photos = look->state;
    Part part = frame_part(photos, frame);
    part.states |= is_shut(photos, frame) ? 0 : ESCAPE_STATE_TARGET;
    if (look_has_assist(look, ASSIST_OUTLINES) &&
        (frame == unlocked_frame(photos, 0) || frame == unlocked_frame(photos, 1))) {
        part.text = SAY(look->words, "A faint outline: {1}",
                        PHRASE(SUBJECTS[photos->deal.frames[frame]].name));
        part.states |= ESCAPE_STATE_GLOWING;
    }
    return look_add_timed(look, part, photos->clasp_ends_ms[frame], CLASP_MS);
}

static void show_piece(const Look *look, int piece, const char *const frame_ids[PIECE_COUNT]) {
    const Photos *photos = look->state;
    const Subject *subject = &SUBJECTS[photos->deal.pieces[piece]];
    const escape_picture *own = own_picture(look, piece);
    int frame = photos->frame_of[piece] - 1;
    Part part = {.kind = "piece",
                 .number = piece + 1,
                 .role = ESCAPE_ROLE_PIECE,
                 .label = subject->name,
                 .text = own != NULL ? TEXT("Clipped to a torn photo of yours") : NULL,
                 .art = subject->art,
                 .media = own != NULL ? own->name : NULL,
                 .box = frame < 0 ? grid_box(&TRAY, piece) : grid_box(&FRAMED, frame),
                 .tone = ESCAPE_TONE_PAPER,
                 .states = frame < 0 ? ESCAPE_STATE_PRIMARY : 0,
                 .verbs = frame >= 0 && is_shut(photos, frame) ? 0 : CAN(PLACE),
                 .is_clue = true};
    if (is_face_down(photos, piece)) {
        part.role = ESCAPE_ROLE_BUTTON;
        part.label = SAY(look->words, "Face-down picture {1}", NUMBER(piece + 1));
        part.text = TEXT("Turn it over");
        part.art = "photo_back";
        part.media = NULL;
        part.verbs = CAN(PRESS);
    }
    if (frame >= 0 && photos->is_locked[frame]) {
        part.text = SAY(look->words, "Home in frame {1}", NUMBER(frame + 1));
        part.tone = ESCAPE_TONE_GOLD;
        part.states = ESCAPE_STATE_DONE;
    } else if (frame >= 0 && look_has_assist(look, ASSIST_SHAKE) &&
               home_of(photos, piece) != frame) {
        part.text = SAY(look->words, "Trembling in frame {1}", NUMBER(frame + 1));
        part.states = ESCAPE_STATE_SHAKING;
    } else if (frame >= 0) {
        part.text = SAY(look->words, "In frame {1}, until {2} closes the clasp", NUMBER(frame + 1),
                        VERBATIM(look->partner));
    } else if (look_has_assist(look, ASSIST_GLOW) &&
               home_of(photos, piece) == unlocked_frame(photos, 0)) {
        part.text = TEXT("Glowing: it belongs in the first open frame");
        part.states |= ESCAPE_STATE_GLOWING;
    }
    view_add(look->view, &part);
    view_nest(look->view, frame < 0 ? "" : frame_ids[frame]);
}

static void show_front(const Look *look) {
    const char *frame_ids[PIECE_COUNT];
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        frame_ids[frame] = show_plain_frame(look, frame);
    }
    view_add(look->view, &(Part){.kind = "tray",
                                 .role = ESCAPE_ROLE_SLOT,
                                 .label = TEXT("Back on the table"),
                                 .box = SPARE_PLACE,
                                 .states = ESCAPE_STATE_TARGET | ESCAPE_STATE_SCENERY});
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        show_piece(look, piece, frame_ids);
    }
}

static void show_print(const Look *look, int frame) {
    const Photos *photos = look->state;
    const Subject *subject = &SUBJECTS[photos->deal.frames[frame]];
    bool is_home = photos->is_locked[frame];
    const escape_picture *own = is_home ? own_picture(look, piece_in(photos, frame)) : NULL;
    view_add(look->view,
             &(Part){.kind = "print",
                     .number = frame + 1,
                     .role = ESCAPE_ROLE_IMAGE,
                     .label = is_home ? subject->name : TEXT("A picture's back"),
                     .art = is_home ? subject->art : "photo_back",
                     .media = own != NULL ? own->name : NULL,
                     .box = grid_box(&FRAMED, frame),
                     .tone = is_home ? ESCAPE_TONE_GOLD : ESCAPE_TONE_PAPER,
                     .states = ESCAPE_STATE_SCENERY | (own != NULL ? ESCAPE_STATE_DONE : 0)});
}

static void show_clasp(const Look *look, int frame) {
    const Photos *photos = look->state;
    bool is_filled = piece_in(photos, frame) >= 0;
    Part part = frame_part(photos, frame);
    part.role = ESCAPE_ROLE_BUTTON;
    if (photos->is_locked[frame]) {
        part.text = TEXT("Done");
    } else if (is_shut(photos, frame)) {
        part.text = TEXT("The clasp is closing");
    } else if (is_filled) {
        part.text = TEXT("A picture is in. Close the clasp");
        part.verbs = CAN(PRESS);
        part.states = ESCAPE_STATE_GLOWING | ESCAPE_STATE_PRIMARY;
    } else {
        part.text = TEXT("Empty, until a picture is put in from the front");
    }
    look_add_timed(look, part, photos->clasp_ends_ms[frame], CLASP_MS);
    if (is_filled) {
        show_print(look, frame);
    }
}

/* Some of the pair's photos, side by side in the middle of the table. */
static void show_enlargements(const Look *look, int first, int count) {
    for (int index = 0; index < count; index++) {
        const escape_picture *picture = couple_picture(look->couple, first + index);
        if (picture == NULL) {
            return;
        }
        Box box = grid_box(&ENLARGEMENTS, index);
        box.x = (int16_t)(box.x + (ENLARGEMENT_COUNT - count) * ENLARGEMENTS.step_x / 2);
        view_add(look->view, &(Part){.kind = "enlargement",
                                     .number = index + 1,
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = mended_words(look, picture),
                                     .art = "snapshot",
                                     .glyph = words_copy(look->words, picture->caption),
                                     .media = picture->name,
                                     .box = box,
                                     .tone = ESCAPE_TONE_ROSE,
                                     .states = ESCAPE_STATE_SCENERY});
    }
}

static void show_stage(const Look *look) {
    const Photos *photos = look->state;
    bool is_explorer = look->role == ESCAPE_EXPLORER;
    if (is_explorer) {
        show_front(look);
    } else {
        view_add_scenery(look->view, "desk", "writing_desk", (Box){0, 625, 1000, 375},
                         TEXT("Gran's writing desk"));
        for (int frame = 0; frame < PIECE_COUNT; frame++) {
            show_clasp(look, frame);
        }
    }
    /* At the end one has the first few and the other the last, so between them they have all. */
    int count = (int)least(photos->own_count, ENLARGEMENT_COUNT);
    if (look->board->solved && count == 0) {
        view_add(look->view, &(Part){.kind = "portrait",
                                     .role = ESCAPE_ROLE_IMAGE,
                                     .label = TEXT("Gran at eighteen, laughing into the wind"),
                                     .art = "young_gran",
                                     .box = grid_box(&ENLARGEMENTS, 1),
                                     .tone = ESCAPE_TONE_ROSE});
    } else if (look->board->solved) {
        show_enlargements(look, is_explorer ? 0 : photos->own_count - count, count);
    } else if (!is_explorer && photos->last_mended != 0) {
        show_enlargements(look, photos->last_mended - 1, 1);
    }
}

static void show_about_the_front(const Look *look) {
    const Photos *photos = look->state;
    WRITE(look->words,
          "Nine frames, and not a word. Gran wrote on the back, where {1} can read it.",
          VERBATIM(look->partner));
    if (photos->own_count > 0) {
        WRITE(look->words, " Somehow there are photos of yours here too, torn up. For those, the "
                           "caption is about the little picture that is clipped on.");
    }
    view_add_document(look->view, "page", TEXT("The front of the page"), words_finish(look->words));
}

static void show_captions(const Look *look) {
    const Photos *photos = look->state;
    const char *sheet = look_add_sheet(look, "captions", TEXT("Gran's captions"), "letter_paper");
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        const Subject *subject = &SUBJECTS[photos->deal.frames[frame]];
        const char *caption = photos->form == FORM_HARDER ? subject->riddle : subject->caption;
        bool is_done = photos->is_locked[frame];
        view_add(look->view,
                 &(Part){.kind = "caption",
                         .number = frame + 1,
                         .role = ESCAPE_ROLE_TEXT,
                         .label = SAY(look->words, "{1}. {2}", NUMBER(frame + 1), PHRASE(caption)),
                         .tone = is_done ? ESCAPE_TONE_MUTED : ESCAPE_TONE_PAPER,
                         .states = is_done ? ESCAPE_STATE_DONE : 0,
                         .is_clue = true});
        view_nest(look->view, sheet);
    }
}

static void show_documents(const Look *look) {
    const Photos *photos = look->state;
    if (look->role == ESCAPE_EXPLORER) {
        show_about_the_front(look);
    } else {
        show_captions(look);
    }
    if (brings_another(photos, look->board) && !look->board->solved) {
        view_add_text(look->view, "glue", ESCAPE_TONE_TEAL,
                      TEXT("The old glue is tacky. A picture that goes home may bring another."));
    }
    for (int frame = 0; frame < PIECE_COUNT; frame++) {
        const escape_picture *own =
            photos->is_locked[frame] ? own_picture(look, piece_in(photos, frame)) : NULL;
        if (own != NULL) {
            view_add(look->view, &(Part){.kind = "mended",
                                         .number = frame + 1,
                                         .role = ESCAPE_ROLE_TEXT,
                                         .label = mended_words(look, own),
                                         .tone = ESCAPE_TONE_ROSE});
        }
    }
}

static const char *brief_now(const void *state, int role) {
    if (role == ESCAPE_ANALYST) {
        return TEXT("Read the captions to {1}, who has the pictures. When one is in its frame, "
                    "choose that frame to close the clasp.");
    }
    return ((const Photos *)state)->form == FORM_HARDER
               ? TEXT("Only two pictures stay face up, so remember the rest. Ask {1} for the "
                      "captions, and put each picture in the frame that fits.")
               : TEXT("Tell {1} what your pictures show, and ask for the captions. Put each "
                      "picture in the frame that fits, and {1} will close its clasp.");
}

/* ---- Hints ------------------------------------------------------------------------------ */

static void name_homes(const Photos *photos, int count, Words *words) {
    for (int index = 0; index < count && unlocked_frame(photos, index) >= 0; index++) {
        int frame = unlocked_frame(photos, index);
        words_append(words, index > 0 ? " " : "");
        WRITE(words, "Frame {1}: {2}.", NUMBER(frame + 1),
              PHRASE(SUBJECTS[photos->deal.frames[frame]].name));
    }
}

static void explain(const void *state, Explanation explanation, Words *words) {
    switch (explanation) {
    case EXPLAIN_NUDGE:
        /* A pair with a picture home have understood the idea already. */
        if (unlocked_frame(state, PIECE_COUNT - 1) < 0) {
            name_homes(state, 1, words);
            break;
        }
        WRITE(words, "Each caption is about one picture, and never names it. Read one aloud, and "
                     "ask which picture it could be.");
        break;
    case EXPLAIN_PART:
        name_homes(state, 3, words);
        break;
    case EXPLAIN_NEARLY_ALL:
        name_homes(state, 6, words);
        break;
    case EXPLAIN_ANSWER:
        name_homes(state, PIECE_COUNT, words);
        break;
    case EXPLAIN_SOLVED:
        WRITE(words, "A whole life, on one page. ");
        if (((const Photos *)state)->own_count == 0) {
            WRITE(words, "One more print slides from behind it: Gran at eighteen, laughing at "
                         "whoever has the camera. ");
        }
        WRITE(words, "The dates jump from 1941 to 1946, and in the gap she has pencilled a line of "
                     "music and two words: \"Wind me.\"");
        break;
    }
}

static Advice advise(const void *state) {
    const Photos *photos = state;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        int home = home_of(photos, piece) + 1;
        if (is_face_down(photos, piece)) {
            return ADVISE_PRESS(ESCAPE_EXPLORER, "piece", piece + 1);
        }
        if (photos->frame_of[piece] != home) {
            return ADVISE_PLACE(ESCAPE_EXPLORER, "piece", piece + 1, "frame", home);
        }
    }
    return ADVISE_PRESS(ESCAPE_ANALYST, "frame", unlocked_frame(photos, 0) + 1);
}

static const char *reminisce(const void *state, const escape_couple *couple, Words *words) {
    (void)state;
    if (!has_both_names(couple)) {
        return NULL;
    }
    Blank first = VERBATIM(couple->names[0]);
    Blank second = VERBATIM(couple->names[1]);
    return couple->date[0] != '\0'
               ? SAY(words,
                     "The next page has only a heading: \"{1} and {2}, from {3}.\" She has "
                     "left you the rest of the album.",
                     first, second, VERBATIM(couple->date))
               : SAY(words,
                     "The next page has only a heading: \"{1} and {2}.\" She has left you "
                     "the rest of the album.",
                     first, second);
}

const escape_puzzle TORN_PHOTOS = {
    .id = "torn_photos",
    .title = TEXT("Torn Photographs"),
    .backdrop = "album_page",
    .baseline_ms = 4 * MINUTE_MS,
    .private_roles = BOTH_ROLES,
    .fields = STATE_FIELDS,
    .assists = ASSISTS,
    .story_deal = &STORY_DEAL,
    .deal_size = sizeof STORY_DEAL,
    .brief_now = brief_now,
    .deal = deal,
    .personalise = personalise,
    .shape = shape,
    .is_sound = is_sound,
    .act = act,
    .fall_due = fall_due,
    .show_stage = show_stage,
    .show_documents = show_documents,
    .explain = explain,
    .advise = advise,
    .reminisce = reminisce,
};
