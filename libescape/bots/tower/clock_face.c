/* The Clock Face. Both roles read out their face and inscription, and set their watch to a time
 * that they are given. Two bots add the faces up; a person is left to think of that. */
#include "bots/attempt.h"
#include "bots/tower/number_words.h"
#include "bots/tower/tower.h"

enum {
    TOPIC_FACE,
    TOPIC_INSCRIPTION,
    /* Faces run from 1:00 to 11:45, so that no sum is likelier than this one. */
    LIKELIEST_SUM = 45
};

typedef struct Reader {
    int partners_face;
    int wanted;
    bool knows_partners_face;
    bool has_orders;
    bool is_adding;
    Attempt attempt;
} Reader;
FITS_A_MIND(Reader);

static int face_in(const escape_view *view) {
    Phrase hands;
    int times[PHRASE_WORD_LIMIT];
    phrase_read(&hands, see(view, "face")->text);
    return times_read(&hands, times) == 1 ? times[0] : 0;
}

static const char *watch_in(const escape_view *view) {
    return see(view, "entry")->text;
}

static bool has_lever(const escape_view *view) {
    return !has_state(see(view, "strike"), ESCAPE_STATE_PARTNERS);
}

/* ---- Hearing ---------------------------------------------------------------------------- */

static void want(Reader *reader, int time) {
    reader->wanted = time % DIAL_MINUTES;
    reader->has_orders = true;
    reader->is_adding = false;
}

static bool hear_times(Mind *mind, Reader *reader, const Phrase *stated) {
    int times[PHRASE_WORD_LIMIT];
    int count = times_read(stated, times);
    bool is_of_watch = phrase_has(stated, "watch watches set true sum total answer try make");
    if (count == 1 && !is_of_watch &&
        phrase_has(stated, "face clock mine my see show say hand have got")) {
        reader->partners_face = times[0];
        reader->knows_partners_face = true;
        mind_confirm(mind, "So your face shows %s, and mine %s.", time_written(times[0]).text,
                     time_written(face_in(mind->view)).text);
    } else if (count == 2 && phrase_has(stated, "add plus")) {
        want(reader, times[0] + times[1]);
    } else if (count == 1 || count == 3 || (count == 2 && is_of_watch)) {
        want(reader, times[count - 1]);
    } else {
        return false;
    }
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Reader *reader = (Reader *)mind->memory;
    Phrase stated = times_stated(phrase);
    bool recites = phrase_has(phrase, "waited glass meet");
    bool is_go = !recites && attempt_hear(&reader->attempt, phrase, "strike");
    bool adds = phrase_has(phrase, PLEAS) || (!recites && phrase_has(&stated, "add sum plus"));
    reader->is_adding |= adds;
    if (hear_times(mind, reader, &stated) || adds || is_go) {
        mind_repeat(mind);
    } else if (recites) {
        mind_confirm(mind, "That and mine make one sentence.");
    } else if (mind->follows && phrase_has(phrase, "inscription writing")) {
        mind->told &= ~(1U << TOPIC_INSCRIPTION);
    } else if (mind->follows && phrase_has(phrase, "face clock yours")) {
        mind->told &= ~(1U << TOPIC_FACE);
    } else {
        return false;
    }
    return true;
}

/* ---- Playing ---------------------------------------------------------------------------- */

static bool set_watch(Mind *mind, Reader *reader) {
    int face = face_in(mind->view);
    Sentence sum = time_written((face + reader->partners_face) % DIAL_MINUTES);
    bool is_off = strcmp(watch_in(mind->view), sum.text) != 0;
    if (reader->knows_partners_face && (reader->is_adding || (!mind->follows && is_off))) {
        bool is_news = mind->follows || !reader->has_orders;
        want(reader, face + reader->partners_face);
        if (is_news) {
            mind_remark(mind, "Added up, %s and %s make %s.", time_written(face).text,
                        time_written(reader->partners_face).text,
                        time_written(reader->wanted).text);
        }
    }
    Sentence time = time_written(reader->wanted);
    bool sets = reader->has_orders && strcmp(time.text, watch_in(mind->view)) != 0;
    reader->has_orders = false;
    return sets && mind_write(mind, see(mind->view, "entry"), time.text);
}

static void play(Mind *mind) {
    Reader *reader = (Reader *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&reader->attempt, see(view, "strike"))) {
        mind_remark(mind, "The hammer stuck.");
    }
    if (reader->attempt.is_running ||
        mind_tell(mind, TOPIC_FACE, "My face of the clock shows %s.",
                  time_written(face_in(view)).text) ||
        mind_tell(mind, TOPIC_INSCRIPTION, "Under it is written: %s",
                  see(view, "inscription")->label) ||
        set_watch(mind, reader)) {
        return;
    }
    bool was_wanted = reader->attempt.is_wanted && has_lever(view);
    if (attempt_make(mind, &reader->attempt, see(view, "strike"), "I am striking the hour.")) {
        return;
    }
    if (was_wanted) {
        mind_remark(mind, "First both watches must be set.");
    }
    if (!reader->knows_partners_face && (reader->is_adding || watch_in(view)[0] == '\0')) {
        mind_prompt(mind, "What does your face show?");
    } else if (watch_in(view)[0] == '\0') {
        mind_prompt(mind, "What time shall I set my watch to?");
    } else {
        mind_prompt(mind, "My watch is at %s. %s", watch_in(view),
                    has_lever(view) ? "Say when to strike." : "Strike when you are ready.");
    }
}

static void guess(Mind *mind) {
    if (watch_in(mind->view)[0] == '\0') {
        mind_write(mind, see(mind->view, "entry"), time_written(LIKELIEST_SUM).text);
    } else {
        mind_press(mind, see(mind->view, "strike"));
    }
}

static void offer(Offer *offer) {
    Sentence face = time_written(face_in(offer->view));
    if (watch_in(offer->view)[0] != '\0') {
        offer_reply(offer, "Set your watch to %s, like mine.", watch_in(offer->view));
        if (!has_lever(offer->view)) {
            offer_reply(offer, "Strike the hour!");
        }
    }
    offer_reply(offer, "My face shows %s.", face.text);
    offer_reply(offer, "My inscription says %s", see(offer->view, "inscription")->label);
    offer_reply(offer, "My face shows %s. Any ideas?", face.text);
}

const Skill CLOCK_FACE_SKILL = {
    "clock_face",
    {{"Tell me what your face shows, or a time for my watch.", hear, play, guess, offer},
     {"Tell me what your face shows, or a time for my watch, or say \"strike\".", hear, play, guess,
      offer}},
};
