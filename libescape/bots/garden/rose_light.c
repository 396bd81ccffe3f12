/* The Final Bloom: light. Both roles read out their protractor, and set their slider to the middle
 * of what they are told. The Analyst lets the sun in when asked. */
#include "bots/garden/rose.h"

enum {
    TOPIC_PROTRACTOR,
    NOTCH_DEGREES = 15,
    LAST_NOTCH = 12,
    HALF_CIRCLE = LAST_NOTCH * NOTCH_DEGREES,
    FIRST_LIKELY_NOTCH = 3,
    LIKELY_NOTCH_COUNT = 7
};

typedef struct Aimer {
    int round;
    int notch;
    bool has_been_told;
    Attempt attempt;
} Aimer;
FITS_A_MIND(Aimer);

static bool hear(Mind *mind, const Phrase *phrase) {
    Aimer *aimer = mind_memory_for(mind, ROUND_LIGHT);
    Phrase stated = stance_only(phrase, STATED);
    int numbers[PHRASE_WORD_LIMIT];
    int count = numbers_named(&stated, numbers);
    int notch = count == 0 || phrase_has(&stated, "im mine")
                    ? NOTHING
                    : (numbers[0] + numbers[count - 1] + NOTCH_DEGREES) / (2 * NOTCH_DEGREES);
    bool has_angle = notch >= 0 && notch <= LAST_NOTCH;
    if (has_angle) {
        aimer->notch = notch;
        aimer->has_been_told = true;
    }
    mind_repeat(mind);
    return attempt_hear(&aimer->attempt, phrase, "sun") || has_angle;
}

/* The range on the protractor, put right if it is seen in a mirror. */
static Sentence read_protractor(const escape_view *view) {
    const char *range = see(view, "protractor")->text;
    int first = number_after(range, 0);
    int last = number_after(range, 1);
    bool is_mirrored = is_there(see(view, "mirror"));
    Sentence words = {""};
    sentence_add(&words, "Set yours from %d° to %d°.", is_mirrored ? HALF_CIRCLE - last : first,
                 is_mirrored ? HALF_CIRCLE - first : last);
    return words;
}

static void play(Mind *mind) {
    Aimer *aimer = mind_memory_for(mind, ROUND_LIGHT);
    const escape_node *slider = see(mind->view, "angle");
    const escape_node *sun = see(mind->view, "sun");
    if (attempt_has_ended(&aimer->attempt, sun)) {
        mind_remark(mind, "It slid off.");
    }
    if (aimer->attempt.is_running ||
        mind_tell(mind, TOPIC_PROTRACTOR, "%s", read_protractor(mind->view).text)) {
        return;
    }
    if (!aimer->has_been_told) {
        mind_prompt(mind, "What angle do I need?");
    } else if (slider->value != aimer->notch) {
        mind_set(mind, slider, aimer->notch);
    } else if (!attempt_make(mind, &aimer->attempt, sun, "Here it comes.")) {
        mind_prompt(mind, "Mine is at %s. %s", slider->text,
                    sun->verbs != 0 ? "Say when." : "Let the sun in!");
    }
}

static void guess(Mind *mind) {
    const escape_node *slider = see(mind->view, "angle");
    if (slider->value == 0) {
        mind_set(mind, slider, FIRST_LIKELY_NOTCH + mind_roll(mind, LIKELY_NOTCH_COUNT));
    } else {
        mind_press(mind, see(mind->view, "sun"));
    }
}

static void offer(Offer *offer) {
    offer_reply(offer, "%s", read_protractor(offer->view).text);
    if (has_state(see(offer->view, "sun"), ESCAPE_STATE_PARTNERS)) {
        offer_reply(offer, "Let the sun in!");
    }
}

const Script ROSE_LIGHT_SCRIPT = {"Give me the angle on your protractor.", hear, play, guess,
                                  offer};
