/* Warm words and honest ones. Each kind has several wordings, which are taken in turn. */
#include "bots/small_talk.h"

typedef enum Subject {
    FEELING,
    STRUGGLE,
    PAUSE,
    JOY,
    LAUGHTER,
    /* These come up in orders too. */
    THANKS,
    APOLOGY,
    GREETING,
    PRAISE,
    /* These have no keys. */
    WONDERING,
    LISTENING,
    SOLVE,
    INVITATION,
    SUBJECT_COUNT
} Subject;

_Static_assert((int)SUBJECT_COUNT <= MIND_SUBJECT_LIMIT, "a mind must count every subject");

typedef struct Chat {
    const char *keys;
    const char *wordings; /* each ends in a bar */
} Chat;

static const Chat CHATS[SUBJECT_COUNT] = {
    [FEELING] = {"happy lovely beautiful sweet sad love aw aww cute romantic cry",
                 "It gets to me, too.|I am glad we are here for it.|That one will stay with me.|"},
    [STRUGGLE] = {"hard tricky tough stuck lost confused confusing ugh messed",
                  "It is a knotty one, but we will get there.|One small piece at a time.|"},
    [PAUSE] = {"sec hang moment brb thinking", "No hurry at all.|I am not going anywhere.|"},
    [JOY] = {"yay hooray woohoo brilliant awesome amazing team teamwork job fun phew",
             "We make a good pair.|I am enjoying this.|I would pick you again.|"},
    [LAUGHTER] = {"ha haha hahaha lol", "Ha!|You are good company.|"},
    [THANKS] = {"thank thx cheers", "Any time.|My pleasure.|And thank you.|"},
    [APOLOGY] = {"sorry oops", "No harm done.|Nobody saw.|"},
    [GREETING] = {"hi hello hey", "Hello! I am glad you came.|Hello again!|"},
    [PRAISE] = {"great good nice cool did done", "So far, so good.|We are getting good at this.|"},
    [WONDERING] = {NULL, "I do not know, truly. I am as new here as you are.|"
                         "I wish I knew. I have only what is in front of me.|"
                         "That I cannot answer. What do you think?|"},
    [LISTENING] = {NULL, "I am with you. Go on when you like.|Ready when you are.|"},
    [SOLVE] = {NULL, "We did it!|Oh, well done.|There! That took both of us.|Beautifully done.|"
                     "Look at that. Look what we did.|I knew you had it.|That was a good one.|"
                     "Yes! Just so.|You make this look easy.|Another one, and all ours.|"
                     "I could do this all evening.|Bravo, partner.|"},
    [INVITATION] = {NULL, "Have a look round. Name anything, and I will look at it too.|"
                          "After you.|I wonder what else is in here.|Lead on.|"
                          "What catches your eye?|I am right behind you.|Where to now?|"},
};

static Sentence next_wording(Mind *mind, Subject subject) {
    const char *wordings = CHATS[subject].wordings;
    uint16_t *place = &mind->wordings[subject];
    Sentence wording = {""};
    size_t length = (size_t)(strchr(wordings + *place, '|') - wordings) - *place;
    memcpy(wording.text, wordings + *place, length);
    *place = (uint16_t)((*place + length + 1) % strlen(wordings));
    return wording;
}

static void speak_of(Mind *mind, Subject subject) {
    mind_answer(mind, "%s", next_wording(mind, subject).text);
}

bool small_talk_hear_wondering(Mind *mind, const Phrase *phrase) {
    if (phrase_has(phrase, "you") && phrase_word_is(phrase, 0, "who what how are") &&
        phrase_has_only(phrase, "who what how are you a an real bot robot human person ai")) {
        mind_answer(mind, "I am only a small program, but very glad of your company.");
    } else if (phrase_sentence_end(phrase, 0) == phrase->count - 1 &&
               (phrase_word_is(phrase, 0, "who why") || phrase_has(phrase, "happened")) &&
               !phrase_has(phrase, "not dont cant wont you first turn")) {
        speak_of(mind, WONDERING);
    } else {
        return false;
    }
    return true;
}

bool small_talk_hear(Mind *mind, const Phrase *phrase, bool may_be_an_order) {
    for (Subject subject = FEELING; subject < (may_be_an_order ? THANKS : WONDERING); subject++) {
        if (phrase_has(phrase, CHATS[subject].keys)) {
            speak_of(mind, subject);
            return true;
        }
    }
    return false;
}

void small_talk_hear_on_page(Mind *mind, const Phrase *phrase) {
    if (small_talk_hear_wondering(mind, phrase)) {
        return;
    }
    bool asks = stance_asks(phrase);
    if (!small_talk_hear(mind, phrase, asks)) {
        speak_of(mind, asks && !phrase_has(phrase, "now next ready") ? WONDERING : LISTENING);
    }
}

void small_talk_cheer(Mind *mind) {
    if (mind->told == 0) {
        mind_tell(mind, 0, "%s", next_wording(mind, SOLVE).text);
    }
}

Sentence small_talk_invitation(Mind *mind) {
    return next_wording(mind, INVITATION);
}
