/* Memory, as a person plays it. Each charm may be forgotten, the more likely the more were shown
 * and the shorter it was seen; and a shuffled tray takes away the memory of where it lay. */
#include "bots/trials/player.h"

#include "bots/skill.h"

enum {
    CHARM_COUNT = 12,
    PICKING_MS = 700,
    SHUFFLED_PERCENT = 130
};

typedef struct Watched {
    const char *tray[CHARM_COUNT]; /* the charms' art, as they lay at first */
    const char *charms[CHARM_COUNT];
    int64_t seen_ms[CHARM_COUNT];
    int count;
    int load; /* with the ghosts */
} Watched;

static const escape_node *charm_on_show(const escape_view *view) {
    for (int turn = 0; turn < CHARM_COUNT; turn++) {
        if (is_there(see_nth(view, "shown", turn))) {
            return see_nth(view, "shown", turn);
        }
    }
    return NULL;
}

static void watch_for(Watched *watched, const escape_view *view, int64_t span_ms) {
    const escape_node *shown = charm_on_show(view);
    if (shown == NULL) {
        /* Any time with the numbered tray is shared among them all. */
        for (int index = 0; index < watched->count; index++) {
            watched->seen_ms[index] += span_ms / watched->count;
        }
        return;
    }
    bool is_new = index_in(shown->id) >= watched->load;
    watched->load = index_in(shown->id) + 1;
    if (shown->text[0] == '\0') {
        watched->count += is_new || watched->count == 0;
        watched->charms[watched->count - 1] = shown->art;
        watched->seen_ms[watched->count - 1] += span_ms;
    }
}

static bool is_shuffled(const Watched *watched, const escape_view *view) {
    for (int place = 0; place < CHARM_COUNT; place++) {
        if (strcmp(watched->tray[place], see_nth(view, "charm", place)->art) != 0) {
            return true;
        }
    }
    return false;
}

static void pick_at_random(SoloPlayer *player) {
    while (solo_is_playing(player) &&
           !solo_press(player, "charm", dice_below(&player->dice, CHARM_COUNT))) {
    }
}

void solo_play_memory(SoloPlayer *player) {
    Watched watched = {.count = 0};
    const escape_view *view = solo_look(player);
    for (int place = 0; place < CHARM_COUNT; place++) {
        watched.tray[place] = see_nth(view, "charm", place)->art;
    }
    for (int64_t before_ms = view->time_ms; solo_wait_for_change(player);
         before_ms = view->time_ms) {
        watch_for(&watched, view, solo_now_ms(player) - before_ms);
        view = solo_look(player);
    }

    int64_t strain = (int64_t)player->ability.forgetfulness * watched.load * watched.load *
                     (is_shuffled(&watched, view) ? SHUFFLED_PERCENT : 100) / 10;
    for (int index = 0; solo_is_playing(player); index++) {
        solo_wait(player, PICKING_MS);
        bool is_recalled = index < watched.count &&
                           !solo_chance(player, strain / greatest(watched.seen_ms[index], 1));
        const char *art = is_recalled ? watched.charms[index] : "";
        if (!solo_press(player, "charm", index_in(see_art(solo_look(player), "charm", art)->id))) {
            pick_at_random(player);
        }
    }
}
