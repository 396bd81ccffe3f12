/* A bot: it finds the script for what it is looking at, and handles what all scripts share. */
#include "bots/exploring.h"
#include "bots/small_talk.h"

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

/* The best answer to a question that it cannot place is all that it knows. */
static void recap(Mind *mind, const char *need, const Phrase *phrase) {
    bool has_facts = mind->told != 0 && !phrase_has(phrase, "supposed help");
    start_over(mind);
    mind_remark(mind, "%s", has_facts ? "That is all I have." : need);
}

static void admit_defeat(Mind *mind, const Script *script, const Phrase *phrase) {
    const char *need = mind->need != NULL ? mind->need : script->need;
    bool is_exploring = script == &EXPLORING_SCRIPT;
    if (is_exploring && stance_asks(phrase)) {
        small_talk_hear_on_page(mind, phrase);
    } else if (!is_exploring &&
               phrase_has(phrase, "what which where how read tell describe remind")) {
        recap(mind, need, phrase);
    } else if (small_talk_hear(mind, phrase, !is_exploring)) {
        /* In case it was an order after all, the person is shown what is still wanted. */
        mind_repeat(mind);
    } else if (stance_only(phrase, STATED | OPEN).count == 0 ||
               phrase_has_only(phrase, "no nope wait stop hang hold on")) {
        mind_answer(mind, "All right, I have changed nothing. %s", need);
    } else if (stance_asks(phrase) && stance_only(phrase, STATED).count == 0) {
        mind_answer(mind, "I cannot tell from here. %s", need);
    } else {
        mind_answer(mind, "Sorry, I did not follow. %s", need);
    }
}

/* A message is heard whole, as its sentences may lean on each other. Failing that, a person's is
 * heard a sentence at a time, so that chatter cannot drown an order; but not if any of it
 * says to wait. */
static bool hear_message(Mind *mind, const Script *script, const Phrase *message) {
    if (script->hear(mind, message)) {
        return true;
    }
    if (!mind->follows || stance_says_wait(message)) {
        return false;
    }
    bool is_heard = false;
    for (int first = 0; first < message->count;) {
        Phrase sentence = phrase_part(message, first, phrase_sentence_end(message, first));
        first += sentence.count;
        /* A word by itself is an exclamation here, and no answer. */
        if (sentence.count > 1 && sentence.count < message->count &&
            has_substance(script, &sentence)) {
            is_heard |= script->hear(mind, &sentence);
        }
    }
    return is_heard;
}

/* "You pick" and "I can't work it out" are heard as the plea that scripts know. */
static bool hear_plea(Mind *mind, const Script *script, const Phrase *phrase) {
    Phrase plea;
    phrase_read(&plea, "ideas");
    return mind->follows && script != &EXPLORING_SCRIPT &&
           phrase_has(phrase, phrase_has(phrase, "you") ? "think pick choose" : "work") &&
           phrase_has_only(phrase, "what do you think pick choose i cant work it this mine out") &&
           script->hear(mind, &plea);
}

/* As in "Mine is 60. What about yours?" */
static bool ends_by_asking_back(const Phrase *message) {
    int last = message->count - 1;
    Phrase clause = phrase_part(message, phrase_clause_start(message, last), last);
    return phrase_sentence_end(message, 0) < last && phrase_has(&clause, "yours mine") &&
           (stance_asks(&clause) || phrase_word_is(&clause, 0, "what"));
}

/* Returns whether the script made sense of it. */
static bool understand(Mind *mind, const Script *script, const char *sentence) {
    Phrase phrase;
    phrase_read(&phrase, sentence);
    if (mind->proposal.text[0] != '\0' && phrase.count > 0 && phrase_has_only(&phrase, ASSENT)) {
        phrase_read(&phrase, mind->proposal.text);
    }
    mind->proposal.text[0] = '\0';
    if (mind->follows && small_talk_hear_wondering(mind, &phrase)) {
        return false;
    }
    if (!has_substance(script, &phrase)) {
        if (phrase.count == 0 || !phrase_has_only(&phrase, PLEASANTRIES)) {
            start_over(mind);
        } else if (mind->follows) {
            small_talk_hear(mind, &phrase, false);
        }
    } else if (hear_plea(mind, script, &phrase) || hear_message(mind, script, &phrase)) {
        if (mind->follows && ends_by_asking_back(&phrase)) {
            start_over(mind);
        }
        return true;
    } else if (phrase_has(&phrase, "again repeat pardon")) {
        start_over(mind);
    } else if (mind->follows) {
        admit_defeat(mind, script, &phrase);
    }
    return false;
}

/* Returns whether the move has anything in it. News that no prompt has carried goes by itself. */
static bool finish_move(Mind *mind) {
    if (mind->action.node == NULL && mind->speech.text[0] == '\0') {
        mind->speech = mind->remark;
        mind->remark.text[0] = '\0';
    }
    return mind->action.node != NULL || mind->speech.text[0] != '\0';
}

static void follow_script(Bot *bot, const Script *script) {
    Mind *mind = &bot->mind;
    if (bot->is_silent) {
        script->guess(mind);
        return;
    }
    bool has_understood = false;
    for (int index = 0; index < bot->inbox_count; index++) {
        has_understood |= understand(mind, script, bot->inbox[index]);
    }
    script->play(mind);
    /* A person whose words changed nothing is told what the bot is waiting for. */
    if (!finish_move(mind) && has_understood && mind->follows) {
        mind_repeat(mind);
        script->play(mind);
        finish_move(mind);
    }
}

static void read_page(Bot *bot) {
    Mind *mind = &bot->mind;
    /* Nothing moves on until both have pressed, so the person still sets the pace. */
    mind_press(mind, way_onward(mind->view));
    if (!mind->follows) {
        return;
    }
    if (is_there(see(mind->view, "epilogue"))) {
        small_talk_cheer(mind);
    }
    if (bot->inbox_count > 0) {
        Phrase phrase;
        phrase_read(&phrase, bot->inbox[bot->inbox_count - 1]);
        small_talk_hear_on_page(mind, &phrase);
    }
    finish_move(mind);
}

BotMove bot_move(Bot *bot, const escape_view *view, const char *puzzle_id) {
    Mind *mind = &bot->mind;
    if (!bot->has_scene || bot->scene != view->scene) {
        Mind fresh = {.follows = mind->follows, .dice = mind->dice};
        memcpy(fresh.wordings, mind->wordings, sizeof fresh.wordings);
        *mind = fresh;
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
            read_page(bot);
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
