/* Anonymous counts of how games go, made from what the player is shown. */
#include "app/state.h"

const char *const COUNT_KEYS[COUNT_KIND_COUNT] = {
    [COUNT_ROOMS_STARTED] = "rooms_started", [COUNT_ROOMS_COMPLETED] = "rooms_completed",
    [COUNT_ROOM_SECONDS] = "room_seconds",   [COUNT_HINTS_USED] = "hints_used",
    [COUNT_DISCONNECTS] = "disconnects",     [COUNT_FAILURES] = "failures"};

static void add(App *app, CountKind kind, uint32_t number) {
    if (app->settings.shares_counts) {
        app->tally.counts.numbers[kind] += number;
    }
}

void app_count(App *app, CountKind kind) {
    add(app, kind, 1);
}

bool app_take_counts(App *app, Counts *counts) {
    static const Counts NONE;
    *counts = app->tally.counts;
    app->tally.counts = NONE;
    return memcmp(counts, &NONE, sizeof NONE) != 0;
}

/* Only a story's room has a gauge of progress: a practice has none. */
void counts_notice(App *app, const escape_view *game) {
    Tally *tally = &app->tally;
    const escape_node *clock = escape_view_find(game, "clock");
    if (app->session != SESSION_SOLO && clock != NULL &&
        escape_view_find(game, "progress") != NULL) {
        escape_pose now = {.value = 0};
        escape_node_pose(clock, game->time_ms, &now);
        tally->latest_seconds = now.value;
        if (!tally->is_in_room) {
            tally->is_in_room = true;
            tally->entered_seconds = now.value;
            app_count(app, COUNT_ROOMS_STARTED);
        }
    } else if (tally->is_in_room && escape_view_find(game, "room.finished") != NULL) {
        tally->is_in_room = false;
        app_count(app, COUNT_ROOMS_COMPLETED);
        add(app, COUNT_ROOM_SECONDS,
            (uint32_t)greatest((int64_t)tally->latest_seconds - tally->entered_seconds, 0));
    }
}

void counts_show_switch(const App *app, ViewBuilder *view) {
    Part part = toggle_part("app.analytics", TEXT("Share anonymous counts"),
                            TEXT("Of rooms, time, hints and faults, with the game's server."),
                            app->settings.shares_counts);
    /* It should not compete with the one question that a newcomer is asked. */
    part.tone = app->page == PAGE_NAME ? ESCAPE_TONE_MUTED : ESCAPE_TONE_PLAIN;
    view_add(view, &part);
}
