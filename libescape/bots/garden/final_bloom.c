/* The Final Bloom. Each stage has its own script, and at the end a bot takes its ring. */
#include "bots/garden/garden.h"
#include "bots/garden/rose.h"

static bool hear_nothing(Mind *mind, const Phrase *phrase) {
    (void)mind;
    (void)phrase;
    return true;
}

static void take_ring(Mind *mind) {
    if (mind_press(mind, see_nth(mind->view, "ring", role_in(mind->view)))) {
        mind_answer(mind, "Oh, look at it.");
    }
}

static void offer_wonder(Offer *offer) {
    offer_reply(offer, "It is beautiful.");
}

static const Script BLOOM_SCRIPT = {"", hear_nothing, take_ring, take_ring, offer_wonder};

static const Script *script_for(const escape_view *view) {
    return is_there(see(view, "tap"))        ? &ROSE_WATER_SCRIPT
           : is_there(see(view, "angle"))    ? &ROSE_LIGHT_SCRIPT
           : is_there(see(view, "flower.1")) ? &ROSE_POLLEN_SCRIPT
                                             : &BLOOM_SCRIPT;
}

static bool hear(Mind *mind, const Phrase *phrase) {
    mind->need = script_for(mind->view)->need;
    return script_for(mind->view)->hear(mind, phrase);
}

static void play(Mind *mind) {
    script_for(mind->view)->play(mind);
}

static void guess(Mind *mind) {
    script_for(mind->view)->guess(mind);
}

static void offer(Offer *offer) {
    script_for(offer->view)->offer(offer);
}

const Skill FINAL_BLOOM_SKILL = {
    "final_bloom",
    {{"", hear, play, guess, offer}, {"", hear, play, guess, offer}},
};
