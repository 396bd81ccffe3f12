/* The eyes, hands and voice that scripts share. */
#include "bots/skill.h"

static const escape_node BLANK = {
    .id = "", .parent = "", .label = "", .text = "", .art = "", .glyph = ""};

const escape_node *see(const escape_view *view, const char *id) {
    const escape_node *node = escape_view_find(view, id);
    return node != NULL ? node : &BLANK;
}

const escape_node *see_nth(const escape_view *view, const char *kind, int index) {
    if (index < 0) {
        return &BLANK;
    }
    Sentence id;
    id.text[0] = '\0';
    sentence_add(&id, "%s.%d", kind, index + 1);
    return see(view, id.text);
}

const escape_node *see_art(const escape_view *view, const char *kind, const char *art) {
    size_t length = strlen(kind);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = escape_view_node(view, index);
        if (strncmp(node->id, kind, length) == 0 && node->id[length] == '.' &&
            strcmp(node->art, art) == 0) {
            return node;
        }
    }
    return &BLANK;
}

int index_in(const char *id) {
    const char *dot = strrchr(id, '.');
    int number = 0;
    for (const char *digit = dot != NULL ? dot + 1 : ""; *digit >= '0' && *digit <= '9'; digit++) {
        number = number * 10 + (*digit - '0');
    }
    return number - 1;
}

const char *without_number(const char *label) {
    const char *rest = label;
    while (*rest >= '0' && *rest <= '9') {
        rest++;
    }
    return rest > label && strncmp(rest, ". ", 2) == 0 ? rest + 2 : label;
}

/* The action must outlast the view that its strings came from. */
static const char *keep(char kept[ESCAPE_ID_SIZE], const char *text) {
    size_t length = strlen(text) < ESCAPE_ID_SIZE ? strlen(text) : ESCAPE_ID_SIZE - 1;
    memcpy(kept, text, length);
    kept[length] = '\0';
    return kept;
}

static bool act(Mind *mind, const escape_node *node, uint32_t verb, escape_value value) {
    if ((node->verbs & ESCAPE_VERB_BIT(verb)) == 0) {
        return false;
    }
    if (value.text != NULL) {
        value.text = keep(mind->value, value.text);
    }
    mind->action = (escape_action){.size = sizeof(escape_action),
                                   .seat = mind->view->seat,
                                   .scene = mind->view->scene,
                                   .verb = verb,
                                   .node = keep(mind->node, node->id),
                                   .value = value};
    return true;
}

bool mind_press(Mind *mind, const escape_node *node) {
    return act(mind, node, ESCAPE_VERB_PRESS, (escape_value){.kind = ESCAPE_VALUE_NONE});
}

bool mind_set(Mind *mind, const escape_node *node, int value) {
    return act(mind, node, ESCAPE_VERB_SET,
               (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = value});
}

bool mind_write(Mind *mind, const escape_node *node, const char *text) {
    return act(mind, node, ESCAPE_VERB_SET,
               (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text});
}

bool mind_place(Mind *mind, const escape_node *node, const escape_node *target) {
    return has_state(target, ESCAPE_STATE_TARGET) &&
           act(mind, node, ESCAPE_VERB_PLACE,
               (escape_value){.kind = ESCAPE_VALUE_NODE, .text = target->id});
}

/* A linear congruential generator with Knuth's constants; only its high bits are used. */
int mind_roll(Mind *mind, int count) {
    mind->dice = mind->dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((mind->dice >> 32) * (uint64_t)count >> 32);
}

/* A move has room for one sentence. Whatever else there is to say waits for the next. */
static bool is_speaking(const Mind *mind) {
    return mind->speech.text[0] != '\0';
}

bool mind_tell(Mind *mind, int topic, const char *format, ...) {
    if ((mind->told >> topic & 1U) != 0) {
        return false;
    }
    if (is_speaking(mind)) {
        return true;
    }
    mind->told |= 1U << topic;
    va_list arguments;
    va_start(arguments, format);
    sentence_add_list(&mind->speech, format, arguments);
    va_end(arguments);
    return true;
}

bool mind_prompt(Mind *mind, const char *format, ...) {
    Sentence prompt = {""};
    va_list arguments;
    va_start(arguments, format);
    sentence_add_list(&prompt, format, arguments);
    va_end(arguments);
    if (strcmp(prompt.text, mind->prompt.text) == 0) {
        return false;
    }
    if (is_speaking(mind)) {
        return true;
    }
    mind->speech = mind->remark;
    mind->remark.text[0] = '\0';
    /* If both will not fit, the prompt waits for the next move. */
    if (strlen(mind->speech.text) + 1 + strlen(prompt.text) < sizeof prompt.text ||
        mind->speech.text[0] == '\0') {
        sentence_add(&mind->speech, "%s%s", mind->speech.text[0] != '\0' ? " " : "", prompt.text);
        mind->prompt = prompt;
    }
    return true;
}

static void add_news(Mind *mind, const char *format, va_list arguments) {
    Sentence news = {""};
    sentence_add_list(&news, format, arguments);
    /* Older news goes out at once, rather than have a sentence cut short. */
    if (strlen(mind->remark.text) + 1 + strlen(news.text) >= sizeof news.text) {
        mind->speech = is_speaking(mind) ? mind->speech : mind->remark;
        mind->remark.text[0] = '\0';
    }
    sentence_add(&mind->remark, "%s%s", mind->remark.text[0] != '\0' ? " " : "", news.text);
}

void mind_remark(Mind *mind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_news(mind, format, arguments);
    va_end(arguments);
    mind->prompt.text[0] = '\0';
}

void mind_confirm(Mind *mind, const char *format, ...) {
    if (mind->follows) {
        va_list arguments;
        va_start(arguments, format);
        add_news(mind, format, arguments);
        va_end(arguments);
        mind_repeat(mind);
    }
}

void mind_regret(Mind *mind, const char *news) {
    mind_confirm(mind, "%s", news);
    mind->prompt.text[0] = '\0';
}

void mind_answer(Mind *mind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_news(mind, format, arguments);
    va_end(arguments);
}

void mind_propose(Mind *mind, const char *format, ...) {
    if (mind->follows) {
        mind->proposal.text[0] = '\0';
        va_list arguments;
        va_start(arguments, format);
        sentence_add_list(&mind->proposal, format, arguments);
        va_end(arguments);
        mind_answer(mind, "Shall I %s?", mind->proposal.text);
    }
}

bool mind_read_out(Mind *mind, const char *kind, const char *noun) {
    for (int index = 0; mind->unread != 0; index++) {
        if ((mind->unread >> index & 1U) == 0) {
            continue;
        }
        Sentence entry = {""};
        sentence_add(&entry, "%s%s %d says \"%s\".", is_speaking(mind) ? " " : "", noun, index + 1,
                     without_number(see_nth(mind->view, kind, index)->label));
        if (strlen(mind->speech.text) + strlen(entry.text) >= sizeof entry.text) {
            break;
        }
        sentence_add(&mind->speech, "%s", entry.text);
        mind->unread &= ~(1U << index);
    }
    return is_speaking(mind);
}

void mind_repeat(Mind *mind) {
    if (mind->follows) {
        mind->prompt.text[0] = '\0';
    }
}

int mind_place_meant(const Mind *mind, const Phrase *phrase, int asked) {
    return stance_corrects(phrase) && mind->last_place != 0 ? mind->last_place - 1 : asked;
}

void offer_reply(Offer *offer, const char *format, ...) {
    BotReplies *replies = offer->replies;
    if (offer->total++ < offer->first || replies->count == BOT_REPLY_LIMIT) {
        return;
    }
    Sentence reply = {""};
    va_list arguments;
    va_start(arguments, format);
    sentence_add_list(&reply, format, arguments);
    va_end(arguments);
    memcpy(replies->sentences[replies->count++], reply.text, sizeof reply.text);
}
