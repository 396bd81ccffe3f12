/* Signal Filter, as a person plays it. It looks at each insect after its reaction time, and may
 * mistake one that is like the card's, the more so in a hurry. At Hard, care means waiting. */
#include "bots/trials/player.h"

#include "bots/skill.h"

enum {
    LONGEST_STREAM = 24,
    UNHURRIED_MS = 1000,
    GLOW_DIVIDES_DOUBT = 4,
    PRESSING_MS = 120
};

static const escape_node *visitor_in(const escape_view *view, int first) {
    for (int visit = first; visit < LONGEST_STREAM; visit++) {
        if (is_there(see_nth(view, "insect", visit))) {
            return see_nth(view, "insect", visit);
        }
    }
    return NULL;
}

/* An art's name is a shape and then a colour. */
static bool is_alike(const char *art, const char *other) {
    size_t shape = strcspn(art, "_");
    return strncmp(art, other, shape) == 0 || strstr(other, art + shape) != NULL;
}

static bool decides_to_catch(SoloPlayer *player, const escape_view *view,
                             const escape_node *insect) {
    const char *wanted = see(view, "wanted")->art;
    bool has_glows = is_there(see_nth(view, "hint", 0));
    bool looks_right = has_glows ? strstr(insect->text, "glows") != NULL
                                 : strcmp(insect->art, wanted) == 0 && insect->text[0] == '\0';
    int doubt = is_alike(insect->art, wanted) ? player->ability.confusion_permille : 0;
    doubt = doubt * UNHURRIED_MS / (int)greatest(insect->motion.duration_ms, 1);
    return looks_right != solo_chance(player, has_glows ? doubt / GLOW_DIVIDES_DOUBT : doubt);
}

void solo_play_signal_filter(SoloPlayer *player) {
    const Ability *ability = &player->ability;
    const escape_view *view = solo_look(player);
    bool may_change = solo_reads_tier(view, "Hard") && !is_there(see_nth(view, "hint", 0));
    for (int next = 0; solo_is_playing(player);) {
        const escape_node *insect = visitor_in(solo_look(player), next);
        if (insect == NULL) {
            if (!solo_wait_for_change(player)) {
                return;
            }
            continue;
        }
        int visit = index_in(insect->id);
        int64_t look_ms = ability->reaction_ms + solo_error(player, ability->reaction_ms / 4);
        if (may_change && solo_is_careful(player)) {
            look_ms = greatest(look_ms, insect->motion.duration_ms / 2);
        }
        next = visit + 1;
        solo_wait(player, insect->motion.start_ms + look_ms - solo_now_ms(player));
        view = solo_look(player);
        insect = see_nth(view, "insect", visit);
        if (is_there(insect) && decides_to_catch(player, view, insect)) {
            solo_wait(player, PRESSING_MS);
            solo_press(player, "catch", NOTHING);
        }
    }
}
