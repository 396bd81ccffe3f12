/* Between puzzles a bot goes to the way on, and again whenever the pockets change. If
 * that does not begin the puzzle, it looks at everything and tries its items on each other. With
 * a person it leaves the finding to them, and the making: it looks where it is asked to, and
 * if asked for help it stops at its first find. */
#include "bots/exploring.h"

#include "bots/small_talk.h"

enum {
    THING_LIMIT = 32,
    ITEM_LIMIT = 12,
    FOUND_SIZE = 88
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
    bool is_making; /* it has been asked to put items together */
    bool has_greeted;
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

static int door_in(const escape_view *view) {
    int thing = 0;
    while (thing < THING_LIMIT && !has_state(see_nth(view, "thing", thing), ESCAPE_STATE_PRIMARY)) {
        thing++;
    }
    return thing;
}

static bool lacks_something(const escape_view *view) {
    return strncmp(see_nth(view, "thing", door_in(view))->text, "Begin", strlen("Begin")) != 0 &&
           strncmp(see(view, "brief")->label, "You are ready", strlen("You are ready")) != 0;
}

static bool can_make_something(const escape_view *view) {
    return strstr(see(view, "brief")->label, "go together") != NULL;
}

static void say_what_is_next(Mind *mind) {
    if (can_make_something(mind->view)) {
        mind_answer(mind, "Two things in our pockets go together. You do the honours: put one on "
                          "the other.");
    } else if (lacks_something(mind->view)) {
        mind_answer(mind, "%s", see(mind->view, "brief")->label);
    } else {
        mind_answer(mind, "We have all we need. Look at whatever you like, and then choose %s.",
                    name_of_thing(mind, door_in(mind->view)).text);
    }
}

static void speak_of_items(Mind *mind, uint32_t items, const char *opening) {
    for (int item = 0; item < ITEM_LIMIT; item++) {
        const escape_node *node = see_nth(mind->view, "item", item);
        if ((items >> item & 1U) != 0 && is_there(node)) {
            mind_answer(mind, "%s the %s. %s",
                        has_state(node, ESCAPE_STATE_PARTNERS) ? "You have" : opening,
                        sentence_uncapitalised(without_holder(node->label)).text, node->text);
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
        speak_of_items(mind, items, "We have");
        if (phrase_has(phrase, "do use for how")) {
            say_what_is_next(mind);
        }
    } else if (is_own_news) {
        mind_answer(mind, "Good. Say if you want me to look as well.");
    } else if (things != 0) {
        search->asked |= things;
    } else if (count_shared_words(phrase, search->found) > 0) {
        mind_answer(mind, "We found that, and it has been put to use.");
    } else if (!phrase_has(phrase, "where found seen idea") &&
               !(phrase_has(phrase, "did") && phrase_has(phrase, "find"))) {
        return false;
    } else if (search->beyond_reach != 0) {
        say_where_to_look(mind, search);
    } else {
        mind_answer(mind, "I have not come across it.");
        mind_propose(mind, "look for it");
    }
    return true;
}

static bool asks_to_make(const Mind *mind, const Phrase *phrase) {
    Phrase stated = stance_only(phrase, STATED);
    return !phrase_has(&stated, "i ill ive we") &&
           (phrase_has(&stated, "combine") ||
            (phrase_has(&stated, "put light use make") &&
             (phrase_has(&stated, "together") || (best_named(mind, &stated, "item") != 0 &&
                                                  best_named(mind, &stated, "thing") == 0))));
}

static void offer_help(Mind *mind, Search *search) {
    search->is_helping = lacks_something(mind->view) && !can_make_something(mind->view);
    if (search->is_helping) {
        search->looked = 0;
        mind_answer(mind, "Of course. I will find us one thing.");
    } else {
        say_what_is_next(mind);
    }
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
        say_what_is_next(mind);
    } else if (asks_to_make(mind, phrase)) {
        search->is_making = true;
        search->next_pair = 0;
    } else if (hear_of_things(mind, search, &heard)) {
        return true;
    } else if (phrase_has(&heard, "look search find stuck help") && !phrase_has(&heard, "looks")) {
        offer_help(mind, search);
    } else if (greets || phrase_has(&heard, "see next now should need looking") ||
               (phrase_has(&heard, "what") && phrase_has(&heard, "do") &&
                !phrase_has(&heard, "you"))) {
        say_what_is_next(mind);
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
        speak_of_items(mind, gained, search->is_making ? "I have made" : "I found");
        if (search->is_helping && lacks_something(mind->view) && !can_make_something(mind->view)) {
            mind_propose(mind, "look for more");
        }
        search->is_helping = false;
        search->is_making = false;
    } else if (is_beyond_reach && (search->has_news || search->is_helping)) {
        say_where_to_look(mind, search);
        search->is_helping = false;
    } else if (search->has_news) {
        mind_answer(mind, "I have looked at %s, but found nothing to take.",
                    name_of_thing(mind, search->last_looked).text);
    }
    search->has_news = false;
    search->has_acted = false;
}

/* Asked to say that again, it says something of more use. */
static void greet(Mind *mind, Search *search) {
    if (search->has_greeted) {
        say_what_is_next(mind);
    } else {
        mind_answer(mind, "%s", small_talk_invitation(mind).text);
    }
    search->has_greeted = true;
    mind->told = 1;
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
    if ((!mind->follows || search->is_making) && combine(mind, search)) {
        search->has_acted = true;
        return;
    }
    bool searches = !mind->follows || search->is_helping;
    /* To go first with an item would be to use it, which is the person's pleasure. */
    bool may_go = !mind->follows || search->pockets == 0 || is_awaited;
    if ((may_go && try_door(mind, search)) ||
        (searches && look_at_one(mind, search, ~search->looked))) {
        search->has_acted = searches;
        return;
    }
    if (search->is_helping || search->is_making) {
        mind_answer(mind, search->is_making ? "Nothing of ours goes together yet."
                                            : "I have looked everywhere, and found nothing more.");
        search->is_helping = false;
        search->is_making = false;
    }
    if (mind->follows && mind->told == 0) {
        greet(mind, search);
    }
}

static void offer(Offer *offer) {
    if (is_there(see(offer->view, "out_of_reach"))) {
        offer_reply(offer, "Could you look at %s?",
                    sentence_uncapitalised(see(offer->view, "story")->label).text);
    }
    offer_reply(offer, "What should we do next?");
    if (can_make_something(offer->view)) {
        offer_reply(offer, "Put them together for me.");
    } else if (lacks_something(offer->view)) {
        offer_reply(offer, "I am stuck. Help me look.");
    }
}

const Script EXPLORING_SCRIPT = {
    .need = "Name something for me to look at, or ask me to look around.",
    .hear = hear,
    .play = play,
    .guess = play,
    .offer = offer,
};
