/* Between puzzles a bot goes to the way on, and again whenever the pockets change. If
 * that does not begin the puzzle, it looks at everything and tries its items on each other. With
 * a person it leaves the finding to them, and looks only where it is asked to. */
#include "bots/exploring.h"

enum {
    THING_LIMIT = 32,
    ITEM_LIMIT = 12,
    FOUND_SIZE = 96,
    TOPIC_GREETING = 0
};

typedef struct Search {
    uint32_t looked; /* a bit for each thing, as is `asked` */
    uint32_t asked;
    uint32_t pockets; /* two bits for each item: whether it is there, and whose */
    int next_pair;
    int beyond_reach; /* a thing that only the partner can take from, counting from 1 */
    int last_looked;
    bool has_tried_door;
    bool was_awaited;
    bool is_helping;
    bool has_news; /* it has just looked where it was asked to */
    bool has_acted;
    char found[FOUND_SIZE]; /* the names of the items that it has seen, used up or not */
} Search;
FITS_A_MIND(Search);

/* A label such as "Kit has: Winding key", without its holder. */
static const char *without_holder(const char *label) {
    const char *colon = strrchr(label, ':');
    return colon != NULL && colon[1] == ' ' ? colon + 2 : label;
}

static int count_shared_words(const Phrase *phrase, const char *label) {
    Phrase name;
    phrase_read(&name, without_holder(label));
    int count = 0;
    for (int index = 0; index < name.count; index++) {
        count += !phrase_word_is(&name, index, "the a of small round") &&
                 phrase_has(phrase, name.words[index].text);
    }
    return count;
}

/* A bit for each "kind.N" whose label the phrase comes nearest to. */
static uint32_t best_named(const Mind *mind, const Phrase *phrase, const char *kind) {
    uint32_t best = 0;
    int best_count = 1;
    for (int index = 0; index < THING_LIMIT; index++) {
        int count = count_shared_words(phrase, see_nth(mind->view, kind, index)->label);
        if (count >= best_count) {
            best = (count > best_count ? 0 : best) | 1U << index;
            best_count = count;
        }
    }
    return best;
}

static Sentence name_of_thing(const Mind *mind, int thing) {
    const char *label = see_nth(mind->view, "thing", thing)->label;
    Sentence name = {""};
    sentence_add(&name, "%s", label);
    return strncmp(label, "The ", 4) == 0 ? sentence_uncapitalised(label) : name;
}

static Sentence name_of_door(const Mind *mind) {
    int thing = 0;
    while (thing < THING_LIMIT &&
           !has_state(see_nth(mind->view, "thing", thing), ESCAPE_STATE_PRIMARY)) {
        thing++;
    }
    return name_of_thing(mind, thing);
}

static void say_who_has(Mind *mind, uint32_t items) {
    for (int item = 0; item < ITEM_LIMIT; item++) {
        const escape_node *node = see_nth(mind->view, "item", item);
        if ((items >> item & 1U) != 0 && is_there(node)) {
            mind_answer(mind, "%s have the %s.",
                        has_state(node, ESCAPE_STATE_PARTNERS) ? "You" : "I",
                        sentence_uncapitalised(without_holder(node->label)).text);
        }
    }
}

static void say_where_to_look(Mind *mind, const Search *search) {
    mind_answer(mind, "Something in %s is out of my reach. You must look there.",
                name_of_thing(mind, search->beyond_reach - 1).text);
}

/* Things and items that are named, or an item that is missed. */
static bool hear_of_things(Mind *mind, Search *search, const Phrase *phrase) {
    uint32_t things = best_named(mind, phrase, "thing");
    uint32_t items = best_named(mind, phrase, "item");
    bool is_own_news = phrase_word_is(phrase, 0, "i ive im") &&
                       phrase_has(phrase, "found looked looking checked got");
    if (items != 0 && (things == 0 || is_own_news)) {
        say_who_has(mind, items);
    } else if (is_own_news) {
        mind_answer(mind, "Good. Say if you want me to look as well.");
    } else if (things != 0) {
        search->asked |= things;
    } else if (count_shared_words(phrase, search->found) > 0) {
        mind_answer(mind, "We found that, and it has been put to use.");
    } else if (!phrase_has(phrase, "where did found seen idea")) {
        return false;
    } else if (search->beyond_reach != 0) {
        say_where_to_look(mind, search);
    } else {
        mind_answer(mind, "I have not come across it.");
        mind_propose(mind, "look at everything");
    }
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Search *search = (Search *)mind->memory;
    if (!mind->follows) {
        return true;
    }
    Phrase heard = stance_only(phrase, STATED | OPEN);
    bool greets = phrase_has(&heard, "hi hello hey hiya morning evening");
    if (greets) {
        mind_answer(mind, "Hello!");
    }
    if (phrase_has(&heard, "start begin") || stance_says_go(phrase)) {
        search->has_tried_door = false;
        mind_answer(mind, "Gladly. Choose %s, once we have all that it needs.",
                    name_of_door(mind).text);
    } else if (hear_of_things(mind, search, &heard)) {
        return true;
    } else if (phrase_has(&heard, "look search find stuck help")) {
        search->is_helping = true;
        search->looked = 0;
        mind_answer(mind, "Of course. I will look at everything.");
    } else if (greets || phrase_has(&heard, "see next now should")) {
        mind_answer(mind,
                    "I see the same room as you, and %s is glowing. Name anything, and I "
                    "will look at it.",
                    name_of_door(mind).text);
    } else {
        return false;
    }
    return true;
}

static void remember_item(Search *search, const char *label) {
    Sentence found = {""};
    sentence_add(&found, "%s %s", search->found, without_holder(label));
    if (strlen(found.text) < sizeof search->found) {
        memcpy(search->found, found.text, sizeof search->found);
    }
}

/* Returns a bit for each item that has just come into its own pockets. */
static uint32_t notice_pockets(Mind *mind, Search *search) {
    uint32_t pockets = 0;
    uint32_t gained = 0;
    for (int item = 0; item < ITEM_LIMIT; item++) {
        const escape_node *node = see_nth(mind->view, "item", item);
        bool is_partners = has_state(node, ESCAPE_STATE_PARTNERS);
        bool is_new = is_there(node) && (search->pockets >> 2 * item & 3U) == 0;
        pockets |= (is_partners ? 2U : is_there(node)) << 2 * item;
        gained |= (uint32_t)(is_new && !is_partners) << item;
        search->beyond_reach = is_new && is_partners ? 0 : search->beyond_reach;
        if (is_new) {
            remember_item(search, node->label);
        }
    }
    if (pockets != search->pockets) {
        search->pockets = pockets;
        search->next_pair = 0;
        search->has_tried_door = false;
    }
    return gained;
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
        if (has_state(node, ESCAPE_STATE_PRIMARY)) {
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
                search->last_looked = thing;
                return true;
            }
        }
    }
    return false;
}

/* Tells a person what came of its last look. */
static void report(Mind *mind, Search *search, uint32_t gained) {
    bool is_beyond_reach = search->has_acted && is_there(see(mind->view, "out_of_reach"));
    if (is_beyond_reach) {
        search->beyond_reach = search->last_looked + 1;
    }
    if (search->has_acted && gained != 0) {
        if (search->has_news) {
            mind_answer(mind, "Got it!");
        }
        say_who_has(mind, gained);
    } else if (search->has_news && is_beyond_reach) {
        say_where_to_look(mind, search);
    } else if (search->has_news) {
        mind_answer(mind, "I have looked at %s, but found nothing to take.",
                    name_of_thing(mind, search->last_looked).text);
    }
    search->has_news = false;
    search->has_acted = false;
}

static void play(Mind *mind) {
    Search *search = (Search *)mind->memory;
    uint32_t gained = notice_pockets(mind, search);
    /* The partner may have found an item and used it between two of its own moves. */
    bool is_awaited = is_there(see(mind->view, "partner"));
    search->has_tried_door = search->has_tried_door && (search->was_awaited || !is_awaited);
    search->was_awaited = is_awaited;
    if (mind->follows) {
        report(mind, search, gained);
    }
    if (search->asked != 0) {
        search->has_news = look_at_one(mind, search, search->asked);
        search->has_acted = search->has_news;
        return;
    }
    bool searches = !mind->follows || search->is_helping;
    if ((searches && combine(mind, search)) || try_door(mind, search) ||
        (searches && look_at_one(mind, search, ~search->looked))) {
        search->has_acted = searches;
        return;
    }
    if (search->is_helping) {
        search->is_helping = false;
        mind_answer(mind, "I have looked at everything.");
        if (search->beyond_reach != 0) {
            say_where_to_look(mind, search);
        }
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
