/* The Final Bloom: water. One tap follows the other, so that the shares come out even. The Analyst
 * says "Enough" early, and leaves the moment to the Explorer, who can see the glass. By the cupful,
 * the Analyst pours half and the Explorer the rest. */
#include "bots/garden/rose.h"

enum {
    TOPIC_TARGET,
    LEAST_MARGIN = 2,
    MOST_MARGIN = 4,
    CUPFUL = 10,
    LIKELIEST_TARGET = 60
};

typedef struct Pourer {
    int round;
    int target; /* 0 until it is known */
    int margin; /* each way, and inside the band */
    int cup_count;
    bool has_poured;
    bool was_soaking;
} Pourer;
FITS_A_MIND(Pourer);

static bool is_by_cupful(const escape_view *view) {
    return see(view, "tap")->role == ESCAPE_ROLE_BUTTON;
}

/* Notes the middle of "75 to 85", or one number by itself. Returns whether there was one. */
static bool note_target(Pourer *pourer, const Phrase *phrase) {
    int numbers[PHRASE_WORD_LIMIT];
    int count = numbers_named(phrase, numbers);
    int target = count == 0 ? 0 : (numbers[0] + numbers[count - 1]) / 2;
    if (target <= 2 * CUPFUL || target >= 10 * CUPFUL) {
        return false;
    }
    pourer->target = target;
    pourer->margin = target - numbers[0] > MOST_MARGIN ? MOST_MARGIN : LEAST_MARGIN;
    return true;
}

static Pourer *look(Mind *mind) {
    Pourer *pourer = mind_memory_for(mind, ROUND_WATER);
    Phrase tag;
    phrase_read(&tag, see(mind->view, "tag")->label);
    note_target(pourer, &tag);
    bool is_soaking = is_there(see(mind->view, "jar"));
    if (pourer->was_soaking && !is_soaking) {
        mind_confirm(mind, "It drained away. Once more.");
        *pourer =
            (Pourer){.round = ROUND_WATER, .target = pourer->target, .margin = pourer->margin};
    }
    pourer->was_soaking = is_soaking;
    return pourer;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    Pourer *pourer = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    mind_repeat(mind);
    /* The Analyst's own tag is read again at its next look. */
    bool has_target = note_target(pourer, &stated);
    if (is_explorer(mind->view) && has_target) {
        return true;
    }
    if (is_explorer(mind->view) && phrase_has(phrase, "wet moisture glass level looking much")) {
        escape_pose glass;
        escape_node_pose(see(mind->view, "meter"), mind->view->time_ms, &glass);
        mind_confirm(mind, "The glass reads %d.", glass.value);
        return true;
    }
    pourer->has_poured |= phrase_has(&stated, "enough");
    return phrase_has(phrase, "enough pour pouring ready tap stop moisture glass") || has_target;
}

/* Sets a tap or a switch, and returns whether that changed it. */
static bool switch_to(Mind *mind, const char *id, bool is_on) {
    const escape_node *node = see(mind->view, id);
    return (node->value != 0) != is_on && mind_set(mind, node, is_on);
}

static void pour_share(Mind *mind, Pourer *pourer, bool is_silent) {
    const escape_view *view = mind->view;
    bool is_following = see(view, "partners_tap")->value != 0;
    if (is_by_cupful(view) && pourer->cup_count < pourer->target / CUPFUL / 2) {
        pourer->cup_count += mind_press(mind, see(view, "tap"));
        pourer->has_poured = true;
        return;
    }
    pourer->has_poured |= is_following || !mind->follows;
    if ((!is_by_cupful(view) && switch_to(mind, "tap", is_following)) ||
        (pourer->has_poured && !is_following && switch_to(mind, "enough", true)) || is_silent) {
        return;
    }
    mind_prompt(mind, is_by_cupful(view)
                          ? "I have poured my half. Top it up, and say \"Enough\"."
                          : "I will pour whenever you do. Say \"Enough\" when the glass is right.");
}

static void talk_through(Mind *mind, const Pourer *pourer, int moisture) {
    bool is_running = see(mind->view, "partners_tap")->value != 0;
    if (is_by_cupful(mind->view)) {
        mind_prompt(mind, "Pour %d cupfuls and say \"Enough\", and I will top it up.",
                    pourer->target / CUPFUL / 2);
    } else if (moisture < pourer->target - pourer->margin ||
               (is_running && moisture < pourer->target)) {
        mind_prompt(mind, "Open your tap. I will pour with you, and say when to stop.");
    } else {
        mind_prompt(mind, "Stop! Say \"Enough\", and I will too as it sinks through the mark.");
    }
}

static void watch_glass(Mind *mind, const Pourer *pourer) {
    const escape_view *view = mind->view;
    escape_pose glass;
    escape_node_pose(see(view, "meter"), view->time_ms, &glass);
    bool is_partners_open = see(view, "partners_tap")->value != 0;
    bool partner_has_enough = is_there(see(view, "partners_enough"));
    bool is_dry = glass.value < pourer->target - pourer->margin;
    bool is_open = see(view, "tap")->value != 0;
    /* A person leads. Otherwise it pours to a little over, as the soil is drying all the while. */
    bool pours =
        mind->follows ? is_partners_open : is_dry || (is_open && glass.value < pourer->target);
    if (is_moving(see(view, "meter")) && (glass.value > 0 || is_open || is_partners_open)) {
        mind_keep_watching(mind);
    }
    if (is_by_cupful(view)) {
        if (partner_has_enough &&
            (is_dry ? mind_press(mind, see(view, "tap")) : switch_to(mind, "enough", true))) {
            return;
        }
    } else if (switch_to(mind, "tap", pours) || (partner_has_enough && !is_open && !is_dry &&
                                                 glass.value <= pourer->target + pourer->margin &&
                                                 switch_to(mind, "enough", true))) {
        return;
    }
    if (mind->follows) {
        talk_through(mind, pourer, glass.value);
    }
}

static void play(Mind *mind) {
    Pourer *pourer = look(mind);
    if (pourer->was_soaking) {
        return;
    }
    if (!is_explorer(mind->view)) {
        if (!mind_tell(mind, TOPIC_TARGET, "%s.", see(mind->view, "tag")->label)) {
            pour_share(mind, pourer, false);
        }
    } else if (pourer->target == 0) {
        mind_prompt(mind, "How much moisture does it want?");
    } else {
        watch_glass(mind, pourer);
    }
}

static void guess(Mind *mind) {
    Pourer *pourer = look(mind);
    if (is_explorer(mind->view)) {
        pourer->target = LIKELIEST_TARGET;
        pourer->margin = MOST_MARGIN;
        watch_glass(mind, pourer);
    } else {
        pour_share(mind, pourer, true);
    }
}

static void offer(Offer *offer) {
    offer_reply(offer, "%s.",
                is_explorer(offer->view) ? "That is enough" : see(offer->view, "tag")->label);
}

const Script ROSE_WATER_SCRIPT = {
    "Tell me the moisture that it wants, if you have its tag. My tap follows yours.", hear, play,
    guess, offer};
