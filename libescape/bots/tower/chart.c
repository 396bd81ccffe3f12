/* Reading the pendulum's chart, putting it into words, and finding a way through. */
#include "bots/tower/chart.h"

#include "bots/tower/number_words.h"

static bool holds(unsigned places, int place) {
    return (places >> place & 1U) != 0;
}

int chart_spoke_at(const Phrase *phrase, int index) {
    if (!phrase_word_is(phrase, index, "a b c d e f g")) {
        return NOTHING;
    }
    bool is_article = phrase_word_is(phrase, index, "a") && !phrase->words[index].ends_clause &&
                      !phrase_word_is(phrase, index + 1, "and on please");
    return is_article ? NOTHING : phrase->words[index].text[0] - 'a';
}

/* A label such as "The cradle: arc 2, at E", which ends with its spoke. */
static Spot read_spot(const char *label) {
    Phrase phrase;
    phrase_read(&phrase, label);
    return (Spot){number_in(label) - 1, chart_spoke_at(&phrase, phrase.count - 1)};
}

/* A label such as "Arc 1: B, D", or "Arc 1: B-C, F-G". */
static unsigned read_places(const char *label) {
    unsigned places = 0;
    for (const char *at = strchr(label, ':'); at != NULL && *at != '\0'; at++) {
        if (*at >= 'A' && *at < 'A' + CHART_SPOKES && at[-1] == ' ') {
            places |= 1U << (*at - 'A');
        }
    }
    return places;
}

Spot chart_see(Chart *chart, const escape_view *view) {
    unsigned *seen = is_there(see(view, "speed")) ? chart->catches : chart->cogs;
    for (int arc = 0; arc < CHART_ARCS; arc++) {
        seen[arc] = read_places(see_nth(view, "arc", arc)->label);
    }
    if (is_there(see(view, "goal"))) {
        chart->cradle = read_spot(see(view, "goal")->label);
        chart->has_cradle = true;
    }
    chart->has_key = is_there(see(view, "errand"));
    if (chart->has_key) {
        chart->key = read_spot(see(view, "errand")->label);
    }
    return read_spot(see(view, "whereabouts")->label);
}

bool chart_hear(Chart *chart, const Phrase *phrase) {
    if (!phrase_has(phrase, "catch catches cradle goal")) {
        return false;
    }
    Spot spot = {NOTHING, NOTHING};
    bool is_cradle = false;
    bool has_heard = false;
    for (int index = 0; index < phrase->count; index++) {
        int number = phrase_number_at(phrase, index);
        int spoke = chart_spoke_at(phrase, index);
        is_cradle |= phrase_word_is(phrase, index, "cradle goal");
        spot.arc = number >= 1 && number <= CHART_ARCS ? number - 1 : spot.arc;
        spot.spoke = spoke != NOTHING ? spoke : spot.spoke;
        if (spot.arc != NOTHING && spot.spoke != NOTHING) {
            chart->catches[spot.arc] |= 1U << spot.spoke;
            chart->cradle = is_cradle ? spot : chart->cradle;
            chart->has_cradle |= is_cradle;
            spot.spoke = NOTHING;
            is_cradle = false;
            has_heard = true;
        }
    }
    return has_heard;
}

static void add_places(Sentence *sentence, const unsigned arcs[CHART_ARCS], bool are_gaps) {
    const char *joint = "";
    for (int arc = 0; arc < CHART_ARCS; arc++) {
        int places[CHART_SPOKES];
        int count = 0;
        for (int place = 0; place < CHART_SPOKES; place++) {
            places[count] = place;
            count += holds(arcs[arc], place);
        }
        for (int index = 0; index < count; index++) {
            if (index == 0) {
                sentence_add(sentence, "%s arc %d at ", joint, arc + 1);
                joint = ";";
            }
            sentence_add(sentence, "%s%c", list_joint(index, count), 'A' + places[index]);
            if (are_gaps) {
                sentence_add(sentence, "-%c", 'B' + places[index]);
            }
        }
    }
    sentence_add(sentence, ".");
}

Sentence chart_say_catches(const Chart *chart) {
    Sentence sentence = {""};
    sentence_add(&sentence, "The cradle is on arc %d, at %c. Catches:", chart->cradle.arc + 1,
                 'A' + chart->cradle.spoke);
    add_places(&sentence, chart->catches, false);
    return sentence;
}

Sentence chart_say_cogs(const Chart *chart) {
    Sentence sentence = {"Cogs block"};
    add_places(&sentence, chart->cogs, true);
    return sentence;
}

int chart_clear_to(const Chart *chart, Spot from, int heading) {
    int spoke = from.spoke;
    while (spoke + heading >= 0 && spoke + heading < CHART_SPOKES &&
           !holds(chart->cogs[from.arc], heading < 0 ? spoke - 1 : spoke)) {
        spoke += heading;
    }
    return spoke;
}

int chart_landing(const Chart *chart, Spot from, int heading) {
    int farthest = chart_clear_to(chart, from, heading);
    for (int spoke = from.spoke; spoke != farthest;) {
        spoke += heading;
        bool is_key = chart->has_key && chart->key.arc == from.arc && chart->key.spoke == spoke;
        if (is_key || holds(chart->catches[from.arc], spoke)) {
            return spoke;
        }
    }
    return NOTHING;
}

/* Searches breadth first, carrying along each way's first swing. */
bool chart_plan(const Chart *chart, int spoke, Spot *landing) {
    Spot goal = chart->has_key ? chart->key : chart->cradle;
    int queue[CHART_SPOKES] = {spoke};
    Spot firsts[CHART_SPOKES] = {{0, 0}};
    unsigned reached = 1U << spoke;
    for (int next = 0, count = 1; chart->has_cradle && next < count; next++) {
        for (int swing = 0; swing < 2 * CHART_ARCS; swing++) {
            int arc = swing / 2;
            int end = chart_landing(chart, (Spot){arc, queue[next]}, swing % 2 == 0 ? 1 : -1);
            *landing = next == 0 ? (Spot){arc, end} : firsts[next];
            if (arc == goal.arc && end == goal.spoke) {
                return true;
            }
            if (end != NOTHING && !holds(reached, end)) {
                reached |= 1U << end;
                firsts[count] = *landing;
                queue[count++] = end;
            }
        }
    }
    return false;
}
