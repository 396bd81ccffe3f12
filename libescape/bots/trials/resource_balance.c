/* Resource Balance, as a person plays it. In each round it sets the three sliders, a notch or two
 * out. With care it leaves room for the lifts to come; a glowing slider saves it that thought. */
#include "bots/trials/player.h"

#include "bots/skill.h"

enum {
    SLIDER_COUNT = 3,
    LIFT = 4,
    NOTCH_HUNDREDTHS = 100,
    SETTLING_MS = 1000
};

static void set_slider(SoloPlayer *player, int slider, int lifts_to_come) {
    const Ability *ability = &player->ability;
    solo_wait(player, ability->slide_ms + solo_error(player, ability->slide_ms / 4));
    const escape_node *node = see_nth(solo_look(player), "slider", slider);
    int top = node->maximum;
    int band[2] = {0};
    solo_read_numbers(node->text, band);
    /* A hand that is 50 ms out in time is a notch out in place; and twice that with no mark. */
    int spread = ability->timing_spread_ms * 2 * (lifts_to_come > 0 ? 2 : 1);
    int aim = (band[0] + band[1]) / 2 - LIFT * lifts_to_come +
              solo_error(player, spread) / NOTCH_HUNDREDTHS;
    /* Only a slider that moves is taken up. */
    if (aim == node->value) {
        solo_slide(player, "slider", slider, aim > node->minimum ? aim - 1 : aim + 1);
    }
    solo_slide(player, "slider", slider, (int)clamp(aim, 0, top));
}

static int find_glowing(const escape_view *view) {
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        if (has_state(see_nth(view, "slider", slider), ESCAPE_STATE_GLOWING)) {
            return slider;
        }
    }
    return NOTHING;
}

/* It slides until the glow moves on, and runs a notch or two past. */
static void follow_glow(SoloPlayer *player, int slider) {
    solo_wait(player, player->ability.slide_ms + solo_error(player, player->ability.slide_ms / 4));
    int way = 0;
    int notch = 0;
    for (const escape_view *view = solo_look(player); find_glowing(view) == slider;
         view = solo_look(player)) {
        const escape_node *node = see_nth(view, "slider", slider);
        way = strstr(node->glyph, "up") != NULL ? 1 : -1;
        notch = node->value + way;
        solo_wait(player, 1);
        if (!solo_slide(player, "slider", slider, notch)) {
            return;
        }
    }
    if (way != 0) {
        solo_slide(player, "slider", slider, notch + way * (1 + dice_below(&player->dice, 2)));
    }
}

static bool is_clear(const escape_view *view, int slider) {
    return has_state(see_nth(view, "slider", slider), ESCAPE_STATE_DONE);
}

static void play_round(SoloPlayer *player, bool is_linked) {
    bool plans = is_linked && solo_is_careful(player);
    for (int slider = 0; slider < SLIDER_COUNT; slider++) {
        if (plans || !is_clear(solo_look(player), slider)) {
            set_slider(player, slider, plans ? SLIDER_COUNT - 1 - slider : 0);
        }
    }
}

void solo_play_resource_balance(SoloPlayer *player) {
    bool is_linked = !solo_reads_tier(solo_look(player), "Easy");
    solo_wait_for_change(player);
    /* A game whose clock is at its limit never ends. */
    while (solo_is_playing(player) && solo_now_ms(player) < ESCAPE_TIME_LIMIT_MS - MINUTE_MS) {
        const escape_view *view = solo_look(player);
        if (is_clear(view, 0) && is_clear(view, 1) && is_clear(view, 2)) {
            solo_wait(player, SETTLING_MS);
        } else if (find_glowing(view) != NOTHING) {
            follow_glow(player, find_glowing(view));
        } else {
            play_round(player, is_linked);
        }
    }
}
