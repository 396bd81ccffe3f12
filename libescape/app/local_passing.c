/* One window for two: who has it, when the curtain falls, and what waits for whoever is away. */
#include "app/local_state.h"

#include "app/nodes.h"

#include <string.h>

/* ---- News ------------------------------------------------------------------------------- */

static void remove_news(News *news, int index) {
    news->count--;
    memmove(&news->events[index], &news->events[index + 1],
            (size_t)(news->count - index) * sizeof news->events[0]);
}

/* The oldest that is only a sound, or failing that the oldest. */
static int least_missed(const News *news) {
    for (int index = 0; index < news->count; index++) {
        if ((news->events[index].effects & ESCAPE_EFFECT_TOAST) == 0) {
            return index;
        }
    }
    return 0;
}

/* What waited all comes at once, so a dial's ticks would be a din. */
static bool is_repeat(const News *news, const escape_event *event) {
    for (int index = 0; index < news->count; index++) {
        if (strcmp(news->events[index].name, event->name) == 0 &&
            strcmp(news->events[index].caption, event->caption) == 0) {
            return (event->effects & ESCAPE_EFFECT_TOAST) == 0;
        }
    }
    return false;
}

/* The game keeps too few events to last a whole turn, so they are taken from it at once. */
static void gather_news(LocalGame *local, uint32_t seat) {
    News *news = &local->passing.news[seat];
    escape_event event = {.size = sizeof event};
    while (escape_game_next_event(local->game, seat, NULL, &event) == ESCAPE_OK) {
        /* Nobody is left waiting here, so nobody is told that the other is ready. */
        if (strcmp(event.name, "partner_ready") == 0 ||
            (local_curtain(local, seat) != CURTAIN_UP && is_repeat(news, &event))) {
            continue;
        }
        if (news->count == NEWS_LIMIT) {
            remove_news(news, least_missed(news));
        }
        news->events[news->count++] = event;
    }
}

bool passing_next_event(LocalGame *local, uint32_t seat, escape_event *event) {
    News *news = &local->passing.news[seat];
    if (local_curtain(local, seat) != CURTAIN_UP || news->count == 0) {
        return false;
    }
    *event = news->events[0];
    remove_news(news, 0);
    return true;
}

/* ---- Going on together ------------------------------------------------------------------ */

/* Wherever the pair must both ask to go on, the way to ask is where the focus starts. */
static void agree(LocalGame *local, uint32_t seat) {
    local_press(local, seat, "album.close");
    const escape_view *view = local_look(local, seat, NULL);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node_is(node, ESCAPE_STATE_PRIMARY) && node_can(node, ESCAPE_VERB_PRESS)) {
            local_press(local, seat, node->id);
            return;
        }
    }
}

void passing_follow_up(LocalGame *local) {
    Passing *passing = &local->passing;
    if (local->sharing != SHARING_ONE_WINDOW) {
        return;
    }
    escape_status status = local_status(local);
    if (status.ready[passing->holder] != 0) {
        agree(local, 1 - passing->holder);
        status = local_status(local);
    }
    /* A puzzle's news would only mislead in the next one. */
    if (passing->was_solved && status.phase != ESCAPE_PHASE_SOLVED) {
        passing->news[1 - passing->holder].count = 0;
    }
    passing->was_solved = status.phase == ESCAPE_PHASE_SOLVED;
    if (status.scene != passing->scene) {
        passing->scene = status.scene;
        passing->has_pinged = false;
        /* Between puzzles nothing is secret, so both may have been looking. */
        if (status.phase == ESCAPE_PHASE_PUZZLE) {
            passing->holder = status.explorer;
            passing->is_curtain_down = true;
        }
    }
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        gather_news(local, seat);
    }
}

/* The first scene counts as a new one, so a game that opens in a puzzle opens on the curtain. */
void passing_begin(LocalGame *local) {
    local->passing.holder = local->first_seat;
    local->passing.scene = local_status(local).scene - 1;
    passing_follow_up(local);
}

/* ---- The curtain ------------------------------------------------------------------------ */

Curtain local_curtain(const LocalGame *local, uint32_t seat) {
    if (local->sharing != SHARING_ONE_WINDOW) {
        return CURTAIN_UP;
    }
    if (seat != local->passing.holder) {
        return CURTAIN_AWAY;
    }
    return local->passing.is_curtain_down ? CURTAIN_TO_LIFT : CURTAIN_UP;
}

void local_pass(LocalGame *local) {
    Passing *passing = &local->passing;
    /* A ping is for the partner, whose time to see it has not begun. */
    if (passing->has_pinged) {
        local_point(local, passing->holder, ESCAPE_POINTER_PING, passing->ping);
    }
    passing->has_pinged = false;
    passing->holder = 1 - passing->holder;
    passing->is_curtain_down = true;
}

void local_lift(LocalGame *local, int64_t clock_ms) {
    local->passing.is_curtain_down = false;
    local->lead_ms = local->time_ms - clock_ms;
    passing_follow_up(local);
}
