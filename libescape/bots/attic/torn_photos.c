/* Torn Photographs. The Analyst reads a caption at a time, and closes every clasp that it can.
 * The Explorer lists its pictures, and places whichever is named or described. It
 * remembers those that it has seen, as they may lie face down again. */
#include "bots/attic/attic.h"

enum {
    FRAME_COUNT = 9,
    TOPIC_PICTURES = 0
};

static const Lore PICTURES[] = {
    {"kite", "kite", "kite", "tugged string wind fly cloud"},
    {"sailing boat", "boat", "boat sailing sailboat ship yacht", "becalmed sail starboard"},
    {"bicycle", "bicycle", "bicycle bike", "wheel ditch pedal crossbar"},
    {"wedding cake", "cake", "cake wedding", "tier iced icing knife"},
    {"windmill", "windmill", "windmill mill", "ground flour waved"},
    {"cat", "cat", "cat kitten kitty puss pussycat moggy", "purring purr lives"},
    {"train", "train", "train locomotive", "platform station whistled"},
    {"umbrella", "umbrella", "umbrella brolly", "dry stood rain heavens"},
    {"piano", "piano", "piano", "key tune upright"},
    {"teapot", "teapot", "teapot tea pot", "brew warm stout"},
    {"house", "house", "house cottage", "front door roof brick payment"},
    {"tree", "tree", "tree", "planted climb autumn"},
    {"snowman", "snowman", "snowman snow", "thaw melt carrot"},
    {"cradle", "cradle", "cradle cot crib", "rocked baby slept"},
    {.spoken = NULL},
};

static const Matching FRAMING = {PICTURES, "frame caption slot", "wheel ditch tier platform lives",
                                 FRAME_COUNT};

typedef struct Page {
    unsigned char wanted[FRAME_COUNT]; /* a picture, counting from 1 */
    unsigned char held[FRAME_COUNT];
    unsigned char seen[FRAME_COUNT]; /* the same, but by piece */
    bool was_closing[FRAME_COUNT];
    uint32_t loose; /* a bit for each picture that is not yet home */
    int chosen;     /* the frame that the partner would like to do, counting from 1 */
    int asked;
    int unplaced; /* the picture whose frame it has just asked for, counting from 1 */
} Page;
FITS_A_MIND(Page);

static int frames_named(const Phrase *phrase, int frames[PHRASE_WORD_LIMIT]) {
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    return phrase_places(&undenied, FRAMING.noun, FRAME_COUNT, frames);
}

static bool hear_choice(Mind *mind, const Phrase *phrase) {
    int frames[PHRASE_WORD_LIMIT];
    int count = frames_named(phrase, frames);
    if (count > 0) {
        ((Page *)mind->memory)->chosen = frames[count - 1] + 1;
        mind_repeat(mind);
    }
    return count > 0;
}

/* Notices pictures that have fallen out, and picks the empty frame to talk about. */
static void review_frames(Mind *mind, const bool is_filled[FRAME_COUNT]) {
    Page *page = (Page *)mind->memory;
    page->asked = NOTHING;
    for (int frame = FRAME_COUNT - 1; frame >= 0; frame--) {
        if (page->was_closing[frame] && !is_filled[frame]) {
            mind_remark(mind, "That one slipped out. No harm done.");
            page->chosen = frame + 1;
        }
        page->was_closing[frame] = is_moving(see_nth(mind->view, "frame", frame));
        page->asked = is_filled[frame] ? page->asked : frame;
    }
    if (page->chosen != 0 && !is_filled[page->chosen - 1]) {
        page->asked = page->chosen - 1;
    }
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static const escape_node *piece_with(const Mind *mind, int picture) {
    const Page *page = (const Page *)mind->memory;
    const unsigned char *found = memchr(page->seen, picture + 1, FRAME_COUNT);
    return found != NULL ? see_nth(mind->view, "piece", (int)(found - page->seen))
                         : see_art(mind->view, "piece", PICTURES[picture].art);
}

static bool is_face_down(const escape_node *piece) {
    return piece->role == ESCAPE_ROLE_BUTTON;
}

static void say_where(Mind *mind, int index) {
    const Lore *picture = &PICTURES[index];
    const escape_node *piece = piece_with(mind, index);
    if (!is_there(piece)) {
        mind_answer(mind, "I have no %s here.", picture->spoken);
    } else if (index_in(piece->parent) == NOTHING) {
        ((Page *)mind->memory)->unplaced = index + 1;
        mind_answer(mind, "I have the %s on the table. Which frame is it for?", picture->spoken);
    } else {
        mind_answer(mind, "The %s is in frame %d.", picture->spoken, index_in(piece->parent) + 1);
    }
}

/* A frame alone is for the picture that was asked about; "move it to 5" is for the last placed. */
static bool hear_frame_for_it(Mind *mind, const Phrase *phrase, int picture) {
    Page *page = (Page *)mind->memory;
    if (picture == 0 && mind->last_place != 0 && phrase_has(phrase, "it that") &&
        phrase_has(phrase, "move goes")) {
        picture = page->held[mind->last_place - 1];
    }
    int frames[PHRASE_WORD_LIMIT];
    if (picture == 0 || frames_named(phrase, frames) != 1 ||
        stance_only(phrase, STATED).count != phrase->count || phrase_has(phrase, "what about")) {
        return false;
    }
    for (int index = 0; index < phrase->count; index++) {
        if (phrase_number_at(phrase, index) == NOTHING &&
            !phrase_word_is(phrase, index, FILLERS " frame move goes last")) {
            return false;
        }
    }
    page->wanted[frames[0]] = (unsigned char)picture;
    return true;
}

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    Page *page = (Page *)mind->memory;
    int frame = mind_place_meant(mind, phrase, page->asked);
    int unplaced = page->unplaced;
    page->unplaced = 0;
    if (matching_hear(&FRAMING, phrase, frame, page->held, page->wanted) ||
        hear_frame_for_it(mind, phrase, unplaced)) {
        return true;
    }
    int pictures[PHRASE_WORD_LIMIT];
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    int count = lore_named(PICTURES, &undenied, pictures);
    if (count == 1) {
        say_where(mind, pictures[0]);
        return true;
    }
    return count == 0 && hear_choice(mind, phrase);
}

static void look_at_pieces(Mind *mind, bool is_filled[FRAME_COUNT]) {
    Page *page = (Page *)mind->memory;
    page->loose = 0;
    memset(page->held, 0, sizeof page->held);
    for (int index = 0; index < FRAME_COUNT; index++) {
        const escape_node *piece = see_nth(mind->view, "piece", index);
        if (!is_face_down(piece)) {
            page->seen[index] = (unsigned char)(lore_of_art(PICTURES, piece->art) + 1);
        }
        int picture = page->seen[index] - 1;
        int frame = index_in(piece->parent);
        if (frame >= 0 && frame < FRAME_COUNT) {
            is_filled[frame] = true;
            page->held[frame] = (unsigned char)(picture + 1);
        }
        if (picture != NOTHING && !has_state(piece, ESCAPE_STATE_DONE)) {
            page->loose |= 1U << picture;
        }
    }
}

static bool place_wanted(Mind *mind, int frame) {
    Page *page = (Page *)mind->memory;
    const Lore *picture = &PICTURES[page->wanted[frame] - 1];
    const escape_node *piece = piece_with(mind, page->wanted[frame] - 1);
    const escape_node *slot = see_nth(mind->view, "frame", frame);
    if (is_face_down(piece)) {
        return mind_press(mind, piece);
    }
    bool is_there_now = index_in(piece->parent) == frame;
    bool is_placed = !is_there_now && mind_place(mind, piece, slot);
    if (is_placed || is_there_now) {
        mind->last_place = frame + 1;
        mind_remark(mind, "The %s is in frame %d.", picture->spoken, frame + 1);
    } else if (!is_there(piece)) {
        mind_remark(mind, "I have no %s here.", picture->spoken);
    } else if (has_state(piece, ESCAPE_STATE_DONE)) {
        mind_remark(mind, "The %s is home already.", picture->spoken);
    } else if (has_state(slot, ESCAPE_STATE_DONE)) {
        mind_remark(mind, "Frame %d is done already.", frame + 1);
    } else {
        return false; /* a clasp is closing: wait for its verdict */
    }
    page->wanted[frame] = 0;
    return is_placed;
}

static Sentence list_pictures(uint32_t loose) {
    Sentence list = {""};
    for (int picture = 0; loose >> picture != 0; picture++) {
        const char *name = PICTURES[picture].spoken;
        if ((loose >> picture & 1U) != 0) {
            const char *joint = loose >> picture == 1 ? " and " : ", ";
            sentence_add(&list, "%s%s %s", list.text[0] != '\0' ? joint : "",
                         strchr("aeiou", name[0]) != NULL ? "an" : "a", name);
        }
    }
    return list;
}

static void explorer_play(Mind *mind) {
    Page *page = (Page *)mind->memory;
    bool is_filled[FRAME_COUNT] = {false};
    look_at_pieces(mind, is_filled);
    review_frames(mind, is_filled);
    for (int index = 0; index < FRAME_COUNT; index++) {
        if (page->seen[index] == 0 && mind_press(mind, see_nth(mind->view, "piece", index))) {
            return;
        }
    }
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (page->wanted[frame] != 0 && place_wanted(mind, frame)) {
            return;
        }
    }
    if (mind_tell(mind, TOPIC_PICTURES, "I have %s.", list_pictures(page->loose).text)) {
        return;
    }
    if (page->asked != NOTHING) {
        mind_prompt(mind, "What goes in frame %d?", page->asked + 1);
    } else {
        mind_prompt(mind, "That is all of them placed. Close their clasps.");
    }
}

static void explorer_guess(Mind *mind) {
    Page *page = (Page *)mind->memory;
    bool is_filled[FRAME_COUNT] = {false};
    look_at_pieces(mind, is_filled);
    review_frames(mind, is_filled);
    const escape_node *loose[FRAME_COUNT];
    int count = 0;
    for (int index = 0; index < FRAME_COUNT; index++) {
        loose[count] = see_nth(mind->view, "piece", index);
        count += loose[count]->parent[0] == '\0';
    }
    if (count == 0) {
        return;
    }
    const escape_node *piece = loose[mind_roll(mind, count)];
    if (!mind_press(mind, piece)) {
        mind_place(mind, piece, see_nth(mind->view, "frame", page->asked));
    }
}

static void offer_to_explorer(Offer *offer) {
    const Page *page = offer->memory;
    if (page->asked == NOTHING) {
        return;
    }
    for (int picture = 0; PICTURES[picture].spoken != NULL; picture++) {
        if ((page->loose >> picture & 1U) != 0) {
            offer_reply(offer, "Frame %d is the %s.", page->asked + 1, PICTURES[picture].spoken);
        }
    }
    offer_reply(offer, "Frame %d says \"%s\". Any ideas?", page->asked + 1,
                without_number(see_nth(offer->view, "caption", page->asked)->label));
}

/* ---- The Analyst ------------------------------------------------------------------------ */

static bool is_empty(const Mind *mind, int frame) {
    return !is_there(see_nth(mind->view, "print", frame));
}

/* A person who names one picture has an answer, and one who names more is listing them. */
static bool hear_request(Mind *mind, const Phrase *phrase) {
    const Page *page = (const Page *)mind->memory;
    Phrase undenied = stance_only(phrase, STATED | OPEN);
    int pictures[PHRASE_WORD_LIMIT];
    int frames[PHRASE_WORD_LIMIT];
    int picture_count = lore_named(PICTURES, &undenied, pictures);
    int frame_count = frames_named(phrase, frames);
    int frame = frame_count > 0 ? frames[0] : page->asked;
    if (picture_count == 1 && frame_count <= 1 && frame != NOTHING &&
        (frame_count == 1 || !phrase_has(phrase, "which where wheres any"))) {
        if (is_empty(mind, frame)) {
            mind_answer(mind, "Then put the %s in frame %d, and I will close the clasp.",
                        PICTURES[pictures[0]].spoken, frame + 1);
        } else {
            mind_answer(mind, "There is a picture in frame %d. Its clasp will tell.", frame + 1);
        }
        return true;
    }
    if (frame_count > 1 || (frame_count == 1 && frame != NOTHING && !is_empty(mind, frame))) {
        for (int index = 0; index < frame_count; index++) {
            mind->unread |= 1U << frames[index];
        }
    } else if (frame_count == 0 && !phrase_has(phrase, "done") &&
               (picture_count > 0 || phrase_has(&undenied, "all every everything captions rest "
                                                           "others list else"))) {
        for (frame = 0; frame < FRAME_COUNT; frame++) {
            mind->unread |= (uint32_t)is_empty(mind, frame) << frame;
        }
    }
    return mind->unread != 0;
}

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    if ((mind->follows && hear_request(mind, phrase)) || hear_choice(mind, phrase)) {
        return true;
    }
    if (phrase_has(phrase, "next skip another")) {
        Page *page = (Page *)mind->memory;
        for (int step = FRAME_COUNT - 1; step > 0; step--) {
            int frame = (page->asked + step) % FRAME_COUNT;
            page->chosen = is_empty(mind, frame) ? frame + 1 : page->chosen;
        }
        return true;
    }
    if (phrase_has(phrase, "clasp close")) {
        mind_confirm(mind, "I close each clasp as soon as its picture is in.");
    }
    return phrase_has(phrase, "clasp close done in");
}

static bool close_a_clasp(Mind *mind) {
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (mind_press(mind, see_nth(mind->view, "frame", frame))) {
            ((Page *)mind->memory)->was_closing[frame] = true;
            return true;
        }
    }
    return false;
}

/* A closing clasp may bring another picture home, and save reading its caption. */
static bool is_worth_waiting(const Mind *mind) {
    const Page *page = (const Page *)mind->memory;
    return !mind->follows && is_there(see(mind->view, "glue")) &&
           memchr(page->was_closing, true, FRAME_COUNT) != NULL;
}

static void analyst_play(Mind *mind) {
    const Page *page = (const Page *)mind->memory;
    bool is_filled[FRAME_COUNT];
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        is_filled[frame] = !is_empty(mind, frame);
    }
    review_frames(mind, is_filled);
    if (!close_a_clasp(mind) && !mind_read_out(mind, "caption", "Frame") &&
        page->asked != NOTHING && !is_worth_waiting(mind)) {
        mind_prompt(mind, "Frame %d says \"%s\". Which picture is that?", page->asked + 1,
                    without_number(see_nth(mind->view, "caption", page->asked)->label));
    }
}

static void analyst_guess(Mind *mind) {
    close_a_clasp(mind);
}

static void offer_to_analyst(Offer *offer) {
    const Page *page = offer->memory;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (frame != page->asked &&
            has_state(see_nth(offer->view, "frame", frame), ESCAPE_STATE_TARGET)) {
            offer_reply(offer, "What does frame %d say?", frame + 1);
        }
    }
}

const Skill TORN_PHOTOS_SKILL = {
    "torn_photos",
    {{"Name a picture and its frame, or read me a caption.", explorer_hear, explorer_play,
      explorer_guess, offer_to_explorer},
     {"Ask for a frame by its number, and I will read its caption.", analyst_hear, analyst_play,
      analyst_guess, offer_to_analyst}},
};
