/* The Clock Face. Both roles read out their face and inscription, and set their watch to a time
 * that they are given. Two bots add the faces up; a person is left to think of that. If the faces
 * are off, each tells the other by how much. */
#include "bots/attempt.h"
#include "bots/tower/number_words.h"
#include "bots/tower/tower.h"

enum {
    TOPIC_FACE,
    TOPIC_INSCRIPTION,
    TOPIC_ERROR,
    TOPIC_CORRECTION,
    QUARTER_MINUTES = MINUTES_TO_AN_HOUR / 4,
    /* Faces run from 1:00 to 11:45, so that no sum is likelier than this one. */
    LIKELIEST_SUM = 45
};

typedef struct Reader {
    int partners_face;
    int own_error; /* minutes by which its face is fast; 0 until it is told */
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

/* As in "15 minutes fast" or "half an hour slow"; or 0. */
static int error_in(const Phrase *phrase) {
    int minutes = 0;
    for (int index = 0; index < phrase->count && minutes == 0; index++) {
        int number = number_read(phrase, &index);
        if (phrase_word_is(phrase, index, "quarter")) {
            minutes = (phrase_follows(phrase, index, "three 3") ? 3 : 1) * QUARTER_MINUTES;
        } else if (phrase_word_is(phrase, index, "half")) {
            minutes = 2 * QUARTER_MINUTES;
        } else if (number > DIAL_HOURS && number < MINUTES_TO_AN_HOUR &&
                   phrase_word_is(phrase, index + 1, "minute min fast slow ahead behind")) {
            minutes = number;
        }
    }
    return minutes * (phrase_has(phrase, "fast ahead") - phrase_has(phrase, "slow behind"));
}

static int partners_error(const escape_view *view) {
    Phrase log;
    phrase_read(&log, see(view, "log")->label);
    return error_in(&log);
}

static Sentence error_told(int error) {
    Sentence told = {""};
    sentence_add(&told, "%d minutes %s", error > 0 ? error : -error, error > 0 ? "fast" : "slow");
    return told;
}

static int put_right(int time, int error) {
    return (time - error + DIAL_MINUTES) % DIAL_MINUTES;
}

static bool lacks_own_error(const escape_view *view, const Reader *reader) {
    return is_there(see(view, "log")) && reader->own_error == 0;
}

/* ---- Hearing ---------------------------------------------------------------------------- */

static void want(Reader *reader, int time) {
    reader->wanted = time % DIAL_MINUTES;
    reader->has_orders = true;
    reader->is_adding = false;
}

static bool hear_error(Mind *mind, Reader *reader, const Phrase *stated) {
    if (!is_there(see(mind->view, "log")) || error_in(stated) == 0) {
        return false;
    }
    if (phrase_has(stated, "your yours far") || !phrase_has(stated, "my mine")) {
        reader->own_error = error_in(stated);
        mind->told &= ~(1U << TOPIC_CORRECTION);
    }
    return true;
}

static bool hear_times(Mind *mind, Reader *reader, const Phrase *stated) {
    int times[PHRASE_WORD_LIMIT];
    int count = times_read(stated, times);
    bool is_of_watch = phrase_has(stated, "watch watches set true sum total answer try make");
    if (count == 1 && !is_of_watch &&
        phrase_has(stated, "face clock mine my see show say hand have got")) {
        bool is_put_right = phrase_has(stated, "should really corrected right");
        reader->partners_face = put_right(times[0], is_put_right ? -partners_error(mind->view) : 0);
        reader->knows_partners_face = true;
        mind_confirm(mind, "So your face shows %s, and mine %s.",
                     time_written(reader->partners_face).text,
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

/* "Mine shows 1:45, and yours is 15 minutes fast" holds a time as well as an error. */
static bool hear_faces(Mind *mind, Reader *reader, const Phrase *stated) {
    Phrase parted = *stated;
    bool is_of_error = false;
    for (int index = stated->count - 1; index >= 0; index--) {
        is_of_error |= phrase_word_is(stated, index, "fast slow ahead behind");
        parted.words[index].stance = is_of_error ? OPEN : STATED;
        is_of_error &= !phrase_word_is(stated, index, "your yours far");
    }
    Phrase error = stance_only(&parted, OPEN);
    Phrase rest = stance_only(&parted, STATED);
    if (!hear_error(mind, reader, &error)) {
        return hear_error(mind, reader, stated) || hear_times(mind, reader, stated);
    }
    hear_times(mind, reader, &rest);
    return true;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Reader *reader = (Reader *)mind->memory;
    Phrase stated = times_stated(phrase);
    bool recites = phrase_has(phrase, "waited glass meet");
    bool is_go = !recites && attempt_hear(&reader->attempt, phrase, "strike");
    bool adds = phrase_has(phrase, PLEAS) || (!recites && phrase_has(&stated, "add sum plus"));
    reader->is_adding |= adds;
    if (hear_faces(mind, reader, &stated) || adds || is_go) {
        mind_repeat(mind);
    } else if (recites) {
        mind_confirm(mind, is_there(see(mind->view, "figures"))
                               ? "Mine says the same."
                               : "That and mine make one sentence.");
    } else if (mind->follows && phrase_has(phrase, "inscription writing chalk fast slow")) {
        mind->told &= ~(1U << TOPIC_INSCRIPTION | 1U << TOPIC_ERROR);
    } else if (mind->follows && phrase_has(phrase, "face clock yours")) {
        mind->told &= ~(1U << TOPIC_FACE);
    } else {
        return false;
    }
    return true;
}

/* ---- Playing ---------------------------------------------------------------------------- */

static bool set_watch(Mind *mind, Reader *reader) {
    int face = put_right(face_in(mind->view), reader->own_error);
    int partners_face = put_right(reader->partners_face, partners_error(mind->view));
    Sentence sum = time_written((face + partners_face) % DIAL_MINUTES);
    bool is_off = strcmp(watch_in(mind->view), sum.text) != 0;
    if (reader->knows_partners_face && !lacks_own_error(mind->view, reader) &&
        (reader->is_adding || (!mind->follows && is_off))) {
        bool is_news = mind->follows || !reader->has_orders;
        want(reader, face + partners_face);
        if (is_news) {
            mind_remark(mind, "Added up, %s and %s make %s.", time_written(face).text,
                        time_written(partners_face).text, time_written(reader->wanted).text);
        }
    }
    Sentence time = time_written(reader->wanted);
    bool sets = reader->has_orders && strcmp(time.text, watch_in(mind->view)) != 0;
    reader->has_orders = false;
    return sets && mind_write(mind, see(mind->view, "entry"), time.text);
}

/* Another bot has the same inscription, if that is whole. Returns whether it spoke. */
static bool read_out(Mind *mind, const Reader *reader) {
    const escape_view *view = mind->view;
    return mind_tell(mind, TOPIC_FACE, "My face of the clock shows %s.",
                     time_written(face_in(view)).text) ||
           ((mind->follows || !is_there(see(view, "figures"))) &&
            mind_tell(mind, TOPIC_INSCRIPTION, "Under it is written: %s",
                      see(view, "inscription")->label)) ||
           (partners_error(view) != 0 &&
            mind_tell(mind, TOPIC_ERROR, "It is chalked here that your face is %s.",
                      error_told(partners_error(view)).text)) ||
           (reader->own_error != 0 &&
            mind_tell(mind, TOPIC_CORRECTION, "Then my face should show %s.",
                      time_written(put_right(face_in(view), reader->own_error)).text));
}

static void play(Mind *mind) {
    Reader *reader = (Reader *)mind->memory;
    const escape_view *view = mind->view;
    if (attempt_has_ended(&reader->attempt, see(view, "strike"))) {
        mind_remark(mind, "The hammer stuck.");
    }
    if (reader->attempt.is_running || read_out(mind, reader) || set_watch(mind, reader)) {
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
    } else if (lacks_own_error(view, reader) && (reader->is_adding || watch_in(view)[0] == '\0')) {
        mind_prompt(mind, "What is chalked on your side?");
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
    if (partners_error(offer->view) != 0) {
        offer_reply(offer, "Your face is %s.", error_told(partners_error(offer->view)).text);
    }
    offer_reply(offer, "My inscription says %s", see(offer->view, "inscription")->label);
    offer_reply(offer, "My face shows %s. Any ideas?", face.text);
}

const Skill CLOCK_FACE_SKILL = {
    "clock_face",
    {{"Tell me what your face shows, or a time for my watch.", hear, play, guess, offer},
     {"Tell me what your face shows, or a time for my watch, or say \"strike\".", hear, play, guess,
      offer}},
};
