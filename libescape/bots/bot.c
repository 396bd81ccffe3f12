/* A bot: it finds the script for what it is looking at, and handles what all scripts share. */
#include "bots/exploring.h"

enum {
    INBOX_LIMIT = 8,
    /* A page leaves room for the two replies below. */
    PAGE_REPLIES = BOT_REPLY_LIMIT - 2
};

static const char MORE_REPLY[] = "Something else...";
static const char AGAIN_REPLY[] = "Say that again, please.";

#define PLEASANTRIES                                                                               \
    "ok okay thanks thank you hi hello hey great good nice lovely hmm oh oops sorry please well "  \
    "cool yay there yes yeah yep sure fine maybe perhaps"
#define ASSENT "yes yeah yep yup ok okay sure please do go ahead"
#define PUZZLEMENT "again repeat pardon what help huh"

struct Bot {
    Mind mind;
    const Skill *taught;
    bool is_silent;
    bool has_scene;
    uint32_t scene;
    int page;
    int inbox_count;
    char inbox[INBOX_LIMIT][ESCAPE_TEXT_BYTES + 1];
};

_Static_assert(sizeof(Bot) <= ESCAPE_PLAYER_BYTES, "a bot must fit in a chair");

size_t bot_size(void) {
    return sizeof(Bot);
}

Bot *bot_start(void *memory, uint64_t seed, bool follows) {
    Bot *bot = memset(memory, 0, sizeof(Bot));
    bot->mind.dice = seed;
    bot->mind.follows = follows;
    /* Seeds that are close together would otherwise begin with the same rolls. */
    mind_roll(&bot->mind, 1);
    bot->mind.dice ^= bot->mind.dice >> 29;
    return bot;
}

void bot_teach(Bot *bot, const Skill *skill) {
    bot->taught = skill;
}

void bot_silence(Bot *bot) {
    bot->is_silent = true;
}

/* A sentence makes sense only beside a view, so it waits for the next move. */
void bot_hear(Bot *bot, const char *sentence) {
    Phrase phrase;
    phrase_read(&phrase, sentence);
    if (phrase_has(&phrase, "else") && phrase_has_only(&phrase, "something else")) {
        bot->page++;
        return;
    }
    bot->page = 0;
    if (bot->inbox_count == INBOX_LIMIT) {
        bot->inbox_count--;
        memmove(bot->inbox[0], bot->inbox[1], sizeof bot->inbox - sizeof bot->inbox[0]);
    }
    char *kept = bot->inbox[bot->inbox_count++];
    size_t length = strlen(sentence) < ESCAPE_TEXT_BYTES ? strlen(sentence) : ESCAPE_TEXT_BYTES;
    memcpy(kept, sentence, length);
    kept[length] = '\0';
}

/* The button that takes the pair on from a page, if this view is of one. */
static const escape_node *way_onward(const escape_view *view) {
    const escape_node *node = see(view, "continue");
    node = is_there(node) ? node : see(view, "lobby.ready");
    return is_there(node) ? node : see(view, "skip");
}

/* The script for a role in the scene that the view shows, or null on a page. */
static const Script *script_for(const Bot *bot, const escape_view *view, const char *puzzle_id,
                                int role) {
    if (is_there(see(view, "thing.1"))) {
        return &EXPLORING_SCRIPT;
    }
    const Skill *skill = bot->taught != NULL ? bot->taught : skill_find(puzzle_id);
    if (skill == NULL || !is_there(see(view, "role")) || is_there(way_onward(view))) {
        return NULL;
    }
    return &skill->scripts[role == ESCAPE_EXPLORER ? ESCAPE_EXPLORER : ESCAPE_ANALYST];
}

static bool has_dialog(const escape_view *view) {
    for (uint32_t index = 0; index < view->node_count; index++) {
        if (escape_view_node(view, index)->region == ESCAPE_REGION_DIALOG) {
            return true;
        }
    }
    return false;
}

static void start_over(Mind *mind) {
    mind->told = 0;
    mind->prompt.text[0] = '\0';
}

/* Whether the script should be given it. "I" may be a letter, and a greeting is welcome between
 * puzzles. */
static bool has_substance(const Script *script, const Phrase *phrase) {
    char letters[PHRASE_WORD_LIMIT + 1];
    return !phrase_has_only(phrase, PLEASANTRIES
                            " " PUZZLEMENT " say that could can do did i me see have should") ||
           answer_letters(phrase, letters) > 0 ||
           (script == &EXPLORING_SCRIPT && phrase_has(phrase, "hi hello hey see help"));
}

static void admit_defeat(Mind *mind, const Script *script, const Phrase *phrase) {
    const char *need = mind->need != NULL ? mind->need : script->need;
    if (phrase_word_is(phrase, 0, "what which where how read tell")) {
        /* The best answer to a question that it cannot place is all that it knows and needs. */
        start_over(mind);
        mind_remark(mind, "%s", need);
    } else if (stance_only(phrase, STATED | OPEN).count == 0 ||
               phrase_has_only(phrase, "no nope wait stop hang hold on")) {
        mind_answer(mind, "All right, I have changed nothing. %s", need);
    } else {
        mind_answer(mind, "Sorry, I did not follow. %s", need);
    }
}

static void understand(Mind *mind, const Script *script, const char *sentence) {
    Phrase phrase;
    phrase_read(&phrase, sentence);
    if (mind->proposal.text[0] != '\0' && phrase.count > 0 && phrase_has_only(&phrase, ASSENT)) {
        phrase_read(&phrase, mind->proposal.text);
    }
    mind->proposal.text[0] = '\0';
    if (!has_substance(script, &phrase)) {
        if (phrase.count == 0 || !phrase_has_only(&phrase, PLEASANTRIES)) {
            start_over(mind);
        }
    } else if (script->hear(mind, &phrase)) {
        return;
    } else if (phrase_has(&phrase, "again repeat pardon")) {
        start_over(mind);
    } else if (mind->follows) {
        admit_defeat(mind, script, &phrase);
    }
}

static void follow_script(Bot *bot, const Script *script) {
    Mind *mind = &bot->mind;
    if (bot->is_silent) {
        script->guess(mind);
        return;
    }
    for (int index = 0; index < bot->inbox_count; index++) {
        understand(mind, script, bot->inbox[index]);
    }
    script->play(mind);
    if (mind->action.node == NULL && mind->speech.text[0] == '\0') {
        mind->speech = mind->remark;
        mind->remark.text[0] = '\0';
    }
}

BotMove bot_move(Bot *bot, const escape_view *view, const char *puzzle_id) {
    Mind *mind = &bot->mind;
    if (!bot->has_scene || bot->scene != view->scene) {
        *mind = (Mind){.follows = mind->follows, .dice = mind->dice};
        bot->has_scene = true;
        bot->scene = view->scene;
        bot->page = 0;
    }
    mind->view = view;
    mind->action.node = NULL;
    mind->is_watching = false;
    mind->speech.text[0] = '\0';

    /* A loaded game may have left a photograph open in the bot's chair. */
    if (!has_dialog(view) && !mind_press(mind, see(view, "album.close"))) {
        const Script *script = script_for(bot, view, puzzle_id, role_in(view));
        if (script != NULL) {
            follow_script(bot, script);
        } else {
            /* Nothing moves on until both have pressed, so the person still sets the pace. */
            mind_press(mind, way_onward(view));
        }
        bot->inbox_count = 0;
    }
    mind->view = NULL;
    return (BotMove){mind->action.node != NULL ? &mind->action : NULL,
                     mind->speech.text[0] != '\0' ? mind->speech.text : NULL, mind->is_watching};
}

void bot_offer_replies(const Bot *bot, const escape_view *partners_view, const char *puzzle_id,
                       BotReplies *replies) {
    replies->count = 0;
    const Script *script = script_for(bot, partners_view, puzzle_id, 1 - role_in(partners_view));
    if (script == NULL || !bot->has_scene || bot->scene != partners_view->scene ||
        is_there(see(partners_view, "album.close"))) {
        return;
    }
    Offer offer = {.view = partners_view, .memory = bot->mind.memory, .replies = replies};
    script->offer(&offer);
    if (offer.total >= BOT_REPLY_LIMIT) {
        int page_count = (offer.total + PAGE_REPLIES - 1) / PAGE_REPLIES;
        offer.first = bot->page % page_count * PAGE_REPLIES;
        offer.total = 0;
        replies->count = 0;
        script->offer(&offer);
        replies->count = replies->count < PAGE_REPLIES ? replies->count : PAGE_REPLIES;
        offer_reply(&offer, "%s", MORE_REPLY);
    }
    offer_reply(&offer, "%s", AGAIN_REPLY);
}
