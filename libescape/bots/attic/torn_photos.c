/* Torn Photographs. The Analyst reads a caption at a time, and closes every clasp that it can.
 * The Explorer lists its pictures, and places whichever is named or described. */
#include "bots/attic/attic.h"

enum {
    FRAME_COUNT = 9,
    TOPIC_PICTURES = 0
};

static const Lore PICTURES[] = {
    {"kite", "kite", "kite", "tugged string wind fly"},
    {"sailing boat", "boat", "boat sailing sailboat ship yacht", "becalmed sail"},
    {"bicycle", "bicycle", "bicycle bike", "wheel ditch pedal"},
    {"wedding cake", "cake", "cake wedding", "tier iced icing"},
    {"windmill", "windmill", "windmill mill", "ground flour"},
    {"cat", "cat", "cat kitten", "purring purr"},
    {"train", "train", "train", "platform station"},
    {"umbrella", "umbrella", "umbrella brolly", "dry rain"},
    {"piano", "piano", "piano", "key tune"},
    {"teapot", "teapot", "teapot tea pot", "brew warm"},
    {"house", "house", "house cottage", "door roof"},
    {"tree", "tree", "tree", "planted climb"},
    {"snowman", "snowman", "snowman snow", "thaw melt"},
    {"cradle", "cradle", "cradle cot crib", "rocked baby"},
    {.spoken = NULL},
};

static const Matching FRAMING = {PICTURES, "frame", FRAME_COUNT};

typedef struct Page {
    unsigned char wanted[FRAME_COUNT]; /* a picture, counting from 1 */
    bool was_closing[FRAME_COUNT];
    uint32_t loose; /* a bit for each picture that is not yet home */
    int chosen;     /* the frame that the partner would like to do, counting from 1 */
    int asked;
} Page;
FITS_A_MIND(Page);

static bool hear_choice(Mind *mind, const Phrase *phrase) {
    int frames[PHRASE_WORD_LIMIT];
    int count = phrase_places(phrase, "frame", FRAME_COUNT, frames);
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

static bool explorer_hear(Mind *mind, const Phrase *phrase) {
    Page *page = (Page *)mind->memory;
    int frame = mind_place_meant(mind, phrase, page->asked);
    return lore_match(&FRAMING, phrase, frame, page->wanted) || hear_choice(mind, phrase);
}

static void look_at_pieces(Mind *mind, bool is_filled[FRAME_COUNT]) {
    Page *page = (Page *)mind->memory;
    page->loose = 0;
    for (int index = 0; index < FRAME_COUNT; index++) {
        const escape_node *piece = see_nth(mind->view, "piece", index);
        int picture = lore_of_art(PICTURES, piece->art);
        int frame = index_in(piece->parent);
        if (frame >= 0 && frame < FRAME_COUNT) {
            is_filled[frame] = true;
        }
        if (picture != NOTHING && !has_state(piece, ESCAPE_STATE_DONE)) {
            page->loose |= 1U << picture;
        }
    }
}

static bool place_wanted(Mind *mind, int frame) {
    Page *page = (Page *)mind->memory;
    const Lore *picture = &PICTURES[page->wanted[frame] - 1];
    const escape_node *piece = see_art(mind->view, "piece", picture->art);
    const escape_node *slot = see_nth(mind->view, "frame", frame);
    bool is_placed = mind_place(mind, piece, slot);
    if (is_placed) {
        mind->last_place = frame + 1;
        mind_remark(mind, "The %s is in, ready for its clasp.", picture->spoken);
    } else if (!is_there(piece)) {
        mind_remark(mind, "I have no %s here.", picture->spoken);
    } else if (has_state(piece, ESCAPE_STATE_DONE)) {
        mind_remark(mind, "The %s is home already.", picture->spoken);
    } else if (has_state(slot, ESCAPE_STATE_DONE)) {
        mind_remark(mind, "That frame is done already.");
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
        mind_prompt(mind, "That is all of them placed.");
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
    if (count > 0) {
        mind_place(mind, loose[mind_roll(mind, count)], see_nth(mind->view, "frame", page->asked));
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

static bool analyst_hear(Mind *mind, const Phrase *phrase) {
    int pictures[PHRASE_WORD_LIMIT];
    if (hear_choice(mind, phrase)) {
        return true;
    }
    if (phrase_has(phrase, "next skip another")) {
        Page *page = (Page *)mind->memory;
        for (int step = FRAME_COUNT - 1; step > 0; step--) {
            int frame = (page->asked + step) % FRAME_COUNT;
            page->chosen = is_there(see_nth(mind->view, "print", frame)) ? page->chosen : frame + 1;
        }
        return true;
    }
    if (mind->follows && lore_named(PICTURES, phrase, pictures) > 0) {
        mind_remark(mind, "Put in the one that you think fits, and I will close the clasp.");
        return true;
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

static void analyst_play(Mind *mind) {
    const Page *page = (const Page *)mind->memory;
    bool is_filled[FRAME_COUNT];
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        is_filled[frame] = is_there(see_nth(mind->view, "print", frame));
    }
    review_frames(mind, is_filled);
    if (!close_a_clasp(mind) && page->asked != NOTHING) {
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
