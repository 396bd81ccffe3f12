/* The Pendulum. The Explorer reads out the catches, and sets the speed that it is asked for. The
 * Analyst finds the way round the cogs; with a person it reads them out, and swings as it is told.
 */
#include "bots/attempt.h"
#include "bots/tower/chart.h"
#include "bots/tower/tower.h"

enum {
    TOPIC_CHART,
    TOPIC_KEY,
    /* A guesser does not hope that the cradle is fewer swings away than this. */
    LIKELY_SWINGS = 4
};

typedef struct Swinger {
    Chart chart;
    Spot ball;
    int told_speed; /* the Analyst cannot see it; 0 until it is said */
    int wanted_speed;
    int wanted_heading;
    bool is_restart_wanted;
    bool is_advising;
    bool has_swung;
    unsigned visited; /* a bit for each spoke */
    int swing_count;
} Swinger;
FITS_A_MIND(Swinger);

static const char *heading_name(int heading) {
    return heading < 0 ? "left" : "right";
}

static Swinger *look(Mind *mind) {
    Swinger *swinger = (Swinger *)mind->memory;
    int before = swinger->ball.spoke;
    swinger->ball = chart_see(&swinger->chart, mind->view);
    if (swinger->ball.spoke != before) {
        swinger->has_swung = false;
        swinger->swing_count++;
    }
    if (!is_there(see(mind->view, "speed"))) {
        swinger->ball.arc = swinger->told_speed - 1;
    }
    swinger->visited |= 1U << swinger->ball.spoke;
    return swinger;
}

/* Whether the ball is at rest. It also says so if a swing has come to nothing. */
static bool is_at_rest(Mind *mind, Swinger *swinger) {
    if ((see(mind->view, "speed")->verbs | see(mind->view, "left")->verbs) == 0) {
        swinger->has_swung = true;
        return false;
    }
    if (swinger->has_swung) {
        mind_regret(mind, "It fell back. No harm done.");
    }
    swinger->has_swung = false;
    return true;
}

static bool hear_of_chart(Mind *mind, const Phrase *phrase) {
    if (!mind->follows || !phrase_has(phrase, "catch catches cradle goal cog blocked clear key")) {
        return false;
    }
    mind->told = 0;
    return true;
}

/* ---- The Explorer ----------------------------------------------------------------------- */

static int speed_asked(const Swinger *swinger, const Phrase *stated) {
    int speed = 0;
    for (int index = 0; index < stated->count; index++) {
        int number = phrase_word_is(stated, index, "top highest fastest")     ? CHART_ARCS
                     : phrase_word_is(stated, index, "bottom lowest slowest") ? 1
                                                                              : NOTHING;
        number = phrase_follows(stated, index, "up down top bottom that")
                     ? NOTHING
                     : (number != NOTHING ? number : phrase_number_at(stated, index));
        speed = speed == 0 && number > 0 && !phrase_follows(stated, index, "from") ? number : speed;
    }
    int step = phrase_has(stated, "faster higher up") - phrase_has(stated, "slower lower down");
    return speed != 0 || step == 0 ? speed : swinger->ball.arc + 1 + step;
}

static bool hear_speed(Mind *mind, const Phrase *phrase) {
    Swinger *swinger = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool restarts = phrase_has(&stated, "restart reset beginning") ||
                    (phrase_has(&stated, "start") && phrase_has(&stated, "again over back"));
    bool only_describes = phrase_has(&stated, "cog blocked key") && !phrase_has(&stated, "speed");
    int speed = only_describes ? 0 : speed_asked(swinger, &stated);
    swinger->is_restart_wanted |= restarts;
    swinger->wanted_speed = speed >= 1 && speed <= CHART_ARCS ? speed : 0;
    if (only_describes) {
        mind_confirm(mind, "You know the cogs, so you choose.");
    }
    return restarts || only_describes || swinger->wanted_speed != 0 || hear_of_chart(mind, phrase);
}

static void set_speed(Mind *mind) {
    Swinger *swinger = look(mind);
    if (!is_at_rest(mind, swinger) ||
        mind_tell(mind, TOPIC_CHART, "%s", chart_say_catches(&swinger->chart).text)) {
        return;
    }
    if (swinger->is_restart_wanted) {
        swinger->is_restart_wanted = false;
        mind_confirm(mind, "Back to the start.");
        if (mind_press(mind, see(mind->view, "restart"))) {
            return;
        }
    }
    if (swinger->wanted_speed != 0) {
        mind_set(mind, see(mind->view, "speed"), swinger->wanted_speed);
        if (!mind->follows) {
            mind_answer(mind, "Speed %d it is.", swinger->wanted_speed);
        }
        swinger->wanted_speed = 0;
        mind_repeat(mind);
    } else if (mind->follows) {
        mind_prompt(mind, "The ball is on arc %d, at %c. Swing it, or name another speed.",
                    swinger->ball.arc + 1, 'A' + swinger->ball.spoke);
    }
}

/* It favours arcs with a fresh catch close by. */
static void guess_speed(Mind *mind) {
    const Swinger *swinger = look(mind);
    const Chart *chart = &swinger->chart;
    int best_arc = 0;
    int best_score = 0;
    for (int swing = 0; swing < 2 * CHART_ARCS; swing++) {
        int heading = swing % 2 == 0 ? 1 : -1;
        int end = chart_landing(chart, (Spot){swing / 2, swinger->ball.spoke}, heading);
        bool is_cradle = swing / 2 == chart->cradle.arc && end == chart->cradle.spoke;
        if (end == NOTHING || (swinger->visited >> end & 1U) != 0 ||
            (is_cradle && swinger->swing_count + 1 < LIKELY_SWINGS)) {
            continue;
        }
        int nearness = CHART_SPOKES - (end - swinger->ball.spoke) * heading;
        int score = nearness + mind_roll(mind, CHART_ARCS) + (is_cradle ? CHART_ARCS : 0);
        best_arc = score > best_score ? swing / 2 : best_arc;
        best_score = score > best_score ? score : best_score;
    }
    mind_set(mind, see(mind->view, "speed"),
             1 + (best_score > 0 ? best_arc : mind_roll(mind, CHART_ARCS)));
}

static void offer_speeds(Offer *offer) {
    for (int speed = 1; speed <= CHART_ARCS; speed++) {
        offer_reply(offer, "Speed %d, please.", speed);
    }
    offer_reply(offer, "Back to the beginning, please.");
}

/* ---- The Analyst ------------------------------------------------------------------------ */

/* "Right" is also a way to agree, as in "right, let me think" and "that's right". */
static int heading_at(const Phrase *stated, int index) {
    bool agrees = phrase_follows(stated, index, "all thats youre are is") ||
                  (index == 0 && stated->words[0].ends_clause &&
                   !phrase_has_only(stated, "right please now again to a b c d e f g"));
    return (phrase_word_is(stated, index, "right") && !agrees) -
           phrase_word_is(stated, index, "left");
}

static bool hear_swing(Mind *mind, Swinger *swinger, const Phrase *stated) {
    int heading = 0;
    int aim = NOTHING;
    for (int index = 0; index < stated->count; index++) {
        heading = heading == 0 ? heading_at(stated, index) : heading;
        if (aim == NOTHING && phrase_follows(stated, index, "to toward")) {
            aim = chart_spoke_at(stated, index);
        }
    }
    Spot ball = swinger->ball;
    heading = heading == 0 && aim != NOTHING ? (aim > ball.spoke) - (aim < ball.spoke) : heading;
    if (heading == 0) {
        return false;
    }
    if (swinger->told_speed == 0) {
        swinger->wanted_heading = heading;
        return true;
    }
    int farthest = chart_clear_to(&swinger->chart, ball, heading);
    bool is_stopped = farthest == ball.spoke || (aim != NOTHING && (aim - farthest) * heading > 0);
    if (is_stopped && !phrase_has(stated, "anyway")) {
        mind_answer(mind, "On arc %d it cannot go %s past %c.", ball.arc + 1, heading_name(heading),
                    'A' + farthest);
        mind_propose(mind, "swing %s anyway", heading_name(heading));
    } else {
        swinger->wanted_heading = heading;
    }
    return true;
}

static bool hear_heading(Mind *mind, const Phrase *phrase) {
    Swinger *swinger = look(mind);
    Phrase stated = stance_only(phrase, STATED);
    bool has_places = !phrase_has(&stated, "swing go send") && chart_hear(&swinger->chart, &stated);
    bool pleads = phrase_has(phrase, PLEAS);
    int speed = has_places || phrase_has(&stated, "faster slower higher lower up down")
                    ? 0
                    : speed_asked(swinger, &stated);
    bool has_speed = speed >= 1 && speed <= CHART_ARCS;
    if (has_speed) {
        swinger->told_speed = speed;
        swinger->ball.arc = speed - 1;
        mind_repeat(mind);
    }
    swinger->is_advising |= pleads;
    swinger->wanted_heading = 0;
    if (has_places || pleads) {
        mind_confirm(mind, swinger->chart.has_cradle ? "Noted." : "Where is the cradle?");
        return true;
    }
    return (mind->follows && !stance_says_wait(&stated) && hear_swing(mind, swinger, &stated)) ||
           has_speed || hear_of_chart(mind, phrase) || phrase_has(&stated, "swing");
}

/* How a sentence about a swing to this spot ends. */
static const char *ending_for(const Chart *chart, Spot landing) {
    if (chart->has_key) {
        return landing.arc == chart->key.arc && landing.spoke == chart->key.spoke ? ": the key!"
                                                                                  : ".";
    }
    return landing.spoke == chart->cradle.spoke ? ": the cradle!" : ".";
}

static void lead_the_way(Mind *mind, const Swinger *swinger) {
    Spot landing;
    if (chart_plan(&swinger->chart, swinger->ball.spoke, &landing)) {
        const char *heading = heading_name(landing.spoke - swinger->ball.spoke);
        bool has_spoken =
            mind_prompt(mind, "%s speed %d, and I will swing %s to %c%s",
                        swinger->ball.spoke == 0 ? "I see a way. Give me" : "Now", landing.arc + 1,
                        heading, 'A' + landing.spoke,
                        mind->follows ? " when you say." : ending_for(&swinger->chart, landing));
        if (!has_spoken && !mind->follows && landing.arc == swinger->ball.arc) {
            mind_press(mind, see(mind->view, heading));
        }
    } else if (chart_plan(&swinger->chart, 0, &landing)) {
        mind_prompt(mind, "This is a dead end. Start again from A.");
    } else {
        mind_prompt(mind, "Tell me where the cradle is, and all the catches.");
    }
}

/* Another bot leaves it the planning, so needs no cogs. */
static bool tell_own_half(Mind *mind, const Chart *chart) {
    return (mind->follows && mind_tell(mind, TOPIC_CHART, "%s", chart_say_cogs(chart).text)) ||
           (chart->has_key &&
            mind_tell(mind, TOPIC_KEY, "First we need the key, which hangs on arc %d, at %c.",
                      chart->key.arc + 1, 'A' + chart->key.spoke));
}

static void swing(Mind *mind) {
    Swinger *swinger = look(mind);
    const Chart *chart = &swinger->chart;
    int heading = swinger->wanted_heading;
    swinger->wanted_heading = 0;
    if (!is_at_rest(mind, swinger)) {
        return;
    }
    if (heading != 0) {
        swinger->has_swung = mind_press(mind, see(mind->view, heading_name(heading)));
        mind_repeat(mind);
        mind_prompt(mind, "Swinging %s.", heading_name(heading));
        swinger->told_speed = 0;
    } else if (tell_own_half(mind, chart)) {
        return;
    } else if (!mind->follows || swinger->is_advising) {
        lead_the_way(mind, swinger);
    } else if (swinger->told_speed == 0) {
        mind_prompt(mind, "The ball is at %c. Which speed have you set, and which way?",
                    'A' + swinger->ball.spoke);
    } else {
        int left = chart_clear_to(chart, swinger->ball, -1);
        int right = chart_clear_to(chart, swinger->ball, 1);
        if (left == right) {
            mind_prompt(mind, "On arc %d it is shut in at %c. Try another speed.",
                        swinger->ball.arc + 1, 'A' + left);
        } else {
            mind_prompt(mind, "Arc %d is clear from %c to %c. Which way?", swinger->ball.arc + 1,
                        'A' + left, 'A' + right);
        }
    }
}

/* It takes the side with more fresh spokes in reach, over all the arcs. */
static void guess_heading(Mind *mind) {
    Swinger *swinger = look(mind);
    int fresh[2] = {0, 0};
    for (Spot ball = {0, swinger->ball.spoke}; ball.arc < CHART_ARCS; ball.arc++) {
        for (int spoke = chart_clear_to(&swinger->chart, ball, -1);
             spoke <= chart_clear_to(&swinger->chart, ball, 1); spoke++) {
            fresh[spoke > ball.spoke] += (swinger->visited >> spoke & 1U) == 0;
        }
    }
    bool goes_right = mind_roll(mind, fresh[0] + fresh[1]) >= fresh[0];
    mind_press(mind, see(mind->view, goes_right ? "right" : "left"));
}

static void offer_headings(Offer *offer) {
    Chart chart = {.has_cradle = false};
    chart_see(&chart, offer->view);
    int speed = see(offer->view, "speed")->value;
    offer_reply(offer, "Speed %d. Swing left.", speed);
    offer_reply(offer, "Speed %d. Swing right.", speed);
    offer_reply(offer, "I have speed %d. What do you see?", speed);
    offer_reply(offer, "%s Any ideas?", chart_say_catches(&chart).text);
}

const Skill PENDULUM_SKILL = {
    "pendulum",
    {{"Give me a speed from 1 to 4, or say \"start again\".", hear_speed, set_speed, guess_speed,
      offer_speeds},
     {"Tell me your speed, and then say \"left\" or \"right\".", hear_heading, swing, guess_heading,
      offer_headings}},
};
