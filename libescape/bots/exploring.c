/* Between puzzles a bot goes to the thing that glows, and again whenever the pockets change. If
 * that does not begin the puzzle, it looks at everything and tries its items on each other. With
 * a person it leaves the finding to them, and looks only where it is asked to. */
#include "bots/exploring.h"

enum {
    THING_LIMIT = 32,
    ITEM_LIMIT = 12,
    TOPIC_GREETING = 0
};

typedef struct Search {
    uint32_t looked; /* a bit for each thing, as is `asked` */
    uint32_t asked;
    uint32_t pockets; /* two bits for each item: whether it is there, and whose */
    int next_pair;
    bool has_tried_door;
    bool is_helping;
    bool has_news;
} Search;
FITS_A_MIND(Search);

static int count_shared_words(const Phrase *phrase, const char *label) {
    Phrase name;
    phrase_read(&name, label);
    int count = 0;
    for (int index = 0; index < name.count; index++) {
        count +=
            !phrase_word_is(&name, index, "the a of") && phrase_has(phrase, name.words[index].text);
    }
    return count;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Search *search = (Search *)mind->memory;
    if (!mind->follows) {
        return true;
    }
    int best = NOTHING;
    int best_count = 0;
    for (int thing = 0; thing < THING_LIMIT; thing++) {
        int count = count_shared_words(phrase, see_nth(mind->view, "thing", thing)->label);
        if (count > best_count) {
            best = thing;
            best_count = count;
        }
    }
    if (best != NOTHING) {
        search->asked |= 1U << best;
    } else if (phrase_has(phrase, "look search find stuck")) {
        search->is_helping = true;
        search->looked = 0;
        mind_remark(mind, "Of course. I will look at everything.");
    } else if (phrase_says_go(phrase)) {
        search->has_tried_door = false;
        mind_remark(mind, "So am I. Choose the thing that glows.");
    } else {
        return false;
    }
    return true;
}

static void notice_pockets(Mind *mind, Search *search) {
    uint32_t pockets = 0;
    for (int item = 0; item < ITEM_LIMIT; item++) {
        const escape_node *node = see_nth(mind->view, "item", item);
        uint32_t holder = has_state(node, ESCAPE_STATE_PARTNERS) ? 2 : is_there(node);
        pockets |= holder << 2 * item;
    }
    if (pockets != search->pockets) {
        search->pockets = pockets;
        search->next_pair = 0;
        search->has_tried_door = false;
    }
}

static bool combine(Mind *mind, Search *search) {
    while (search->next_pair < ITEM_LIMIT * ITEM_LIMIT) {
        int first = search->next_pair / ITEM_LIMIT;
        int second = search->next_pair++ % ITEM_LIMIT;
        if (first < second && (search->pockets >> 2 * first & 1U) != 0 &&
            mind_place(mind, see_nth(mind->view, "item", first),
                       see_nth(mind->view, "item", second))) {
            return true;
        }
    }
    return false;
}

static bool try_door(Mind *mind, Search *search) {
    for (int thing = 0; thing < THING_LIMIT && !search->has_tried_door; thing++) {
        const escape_node *node = see_nth(mind->view, "thing", thing);
        if (has_state(node, ESCAPE_STATE_GLOWING)) {
            search->has_tried_door = true;
            search->looked |= 1U << thing;
            return mind_press(mind, node);
        }
    }
    return false;
}

static bool look_at_one(Mind *mind, Search *search, uint32_t things) {
    for (int thing = 0; thing < THING_LIMIT; thing++) {
        if ((things >> thing & 1U) != 0) {
            search->looked |= 1U << thing;
            search->asked &= ~(1U << thing);
            if (mind_press(mind, see_nth(mind->view, "thing", thing))) {
                return true;
            }
        }
    }
    return false;
}

static void play(Mind *mind) {
    Search *search = (Search *)mind->memory;
    uint32_t pockets_before = search->pockets;
    notice_pockets(mind, search);
    if (search->has_news) {
        search->has_news = false;
        mind_remark(mind, "%s",
                    search->pockets != pockets_before
                        ? "Got it!"
                        : "I have looked, but found nothing to take.");
    }
    if (search->asked != 0) {
        search->has_news = look_at_one(mind, search, search->asked);
        return;
    }
    bool searches = !mind->follows || search->is_helping;
    if ((searches && combine(mind, search)) || try_door(mind, search) ||
        (searches && look_at_one(mind, search, ~search->looked))) {
        return;
    }
    if (mind->follows) {
        mind_tell(
            mind, TOPIC_GREETING,
            "Take your time, and have a look round. Say if you want me to look at something.");
    }
}

static void offer(Offer *offer) {
    if (is_there(see(offer->view, "out_of_reach"))) {
        offer_reply(offer, "Could you look at %s?",
                    sentence_uncapitalised(see(offer->view, "story")->label).text);
    }
    offer_reply(offer, "Help me look around.");
}

const Script EXPLORING_SCRIPT = {
    .need = "Name something for me to look at, or ask me to look around.",
    .hear = hear,
    .play = play,
    .guess = play,
    .offer = offer,
};
