/* Giving a game on this device its memory, its clock, its recording and its second driver. */
#include "common/driver_state.h"

#include "common/files.h"
#include "common/save_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    CURSOR_DELAY_MS = 30 /* a mouse reports far more often than views need to be made */
};

int64_t here_clock_ms(const Driver *driver) {
    return driver_now_ms() - driver->local_start_ms;
}

/* ---- The recording ---------------------------------------------------------------------- */

static void stop_recording(Driver *driver, bool has_failed) {
    char news[ESCAPE_CAPTION_SIZE];
    snprintf(news, sizeof news, "Cannot record to %.200s: %s.", driver->launch.record,
             files_explain_write(errno));
    if (has_failed) {
        driver_tell(driver, ESCAPE_TONE_RED, news);
    }
    if (driver->recording != NULL) {
        fclose(driver->recording);
    }
    driver->recording = NULL;
    /* A second game would overwrite the first. */
    driver->launch.record = NULL;
}

/* The file is opened by its first bytes, so a game that fails to start leaves it alone. */
static void record(void *context, const uint8_t *bytes, size_t length) {
    Driver *driver = context;
    if (driver->launch.record == NULL) {
        return;
    }
    if (driver->recording == NULL) {
        driver->recording = fopen(driver->launch.record, "wbe");
    }
    if (driver->recording == NULL || fwrite(bytes, 1, length, driver->recording) != length ||
        fflush(driver->recording) != 0) {
        stop_recording(driver, true);
    }
}

/* ---- The second player ------------------------------------------------------------------ */

Sharing driver_sharing(const Driver *driver) {
    const LocalGame *local = driver->first->local;
    return local != NULL ? local_sharing(local) : SHARING_NONE;
}

Driver *driver_companion(Driver *driver) {
    return driver_sharing(driver) != SHARING_NONE ? driver->first->companion : NULL;
}

uint32_t here_seat_of(const Driver *player) {
    uint32_t first_seat = local_first_seat(player->first->local);
    return player == player->first ? first_seat : 1 - first_seat;
}

bool driver_has_screen(const Driver *driver) {
    const LocalGame *local = driver->first->local;
    return local == NULL || local_curtain(local, here_seat_of(driver)) != CURTAIN_AWAY;
}

static bool make_companion(Driver *driver) {
    if (driver->companion != NULL) {
        return true;
    }
    Driver *companion = calloc(1, sizeof *companion);
    void *app_memory = malloc(app_size());
    if (companion == NULL || app_memory == NULL) {
        free(companion);
        free(app_memory);
        return false;
    }
    companion->first = driver;
    companion->listener = driver->listener;
    companion->listener.context = driver->listener.companion_context;
    companion->app = app_memory;
    driver->companion = companion;
    return true;
}

static bool is_for_one(const Plan *plan) {
    return plan->mode == ESCAPE_MODE_TRIALS || plan->mode == ESCAPE_MODE_NOOK;
}

static void begin_session(App *app, const Plan *plan) {
    char seed[SEED_TEXT_SIZE];
    plan_write_seed(plan, seed);
    app_set_seed(app, seed);
    app_set_session(app, is_for_one(plan) ? SESSION_SOLO : SESSION_LOCAL, 0);
}

static void seat_companion(Driver *driver, const Plan *plan) {
    const Settings *firsts = app_settings(driver->app);
    Settings settings = *firsts;
    memcpy(settings.name, firsts->partner, sizeof settings.name);
    memcpy(settings.partner, firsts->name, sizeof settings.partner);
    App *app = app_start(driver->companion->app, &settings);
    app_set_device(app, &(Device){.kind = driver->launch.device});
    app_set_plan(app, plan);
    app_set_profile(app, app_profile(driver->app));
    save_files_report(app);
    begin_session(app, plan);
    driver_compose(driver->companion);
}

/* ---- The game --------------------------------------------------------------------------- */

void here_start(Driver *driver, const Plan *plan) {
    LocalSetup setup = {
        .plan = *plan, .settings = app_settings(driver->app), .record = record, .context = driver};
    uint8_t *save = NULL;
    bool is_solo = is_for_one(plan);
    if (is_solo ? !solo_read(driver, plan, &save, &setup.save_length)
                : !driver_read_save(driver, plan, &save, &setup.save_length)) {
        return;
    }
    setup.save = save;
    setup.profile = ours_for(driver, plan);
    void *memory = malloc(local_size());
    bool has_memory = memory != NULL && (plan->sharing == SHARING_NONE || make_companion(driver));
    escape_result result =
        has_memory ? local_start(memory, &setup, &driver->local) : ESCAPE_NEEDS_MEMORY;
    free(save);
    if (result != ESCAPE_OK) {
        free(memory);
        if (is_solo && has_memory) {
            solo_report_unreadable(driver, plan, escape_result_message(result));
        } else {
            app_set_problem(driver->app, escape_result_message(result));
        }
        return;
    }
    driver->local_start_ms = driver_now_ms();
    driver->has_warned_of_loss = false;
    begin_session(driver->app, plan);
    if (plan->sharing != SHARING_NONE) {
        seat_companion(driver, plan);
    }
    if (driver_is_in_nook(driver)) {
        nook_begin(driver);
    }
}

void here_catch_up(Driver *driver) {
    if (driver->local != NULL) {
        local_advance(driver->local, here_clock_ms(driver));
    }
}

static void wake(uv_timer_t *timer) {
    driver_take_effect(timer->data, (Effect){.kind = EFFECT_NONE});
}

static void deliver_events(Driver *player) {
    escape_event event;
    while (player != NULL && player->first->local != NULL &&
           local_next_event(player->first->local, here_seat_of(player), &event)) {
        player->listener.event(player->listener.context, &event);
    }
}

void here_follow_up(Driver *driver) {
    deliver_events(driver);
    deliver_events(driver_companion(driver));
    uv_timer_stop(&driver->local_timer);
    if (driver->local != NULL && local_deadline(driver->local) != ESCAPE_NEVER) {
        int64_t wait_ms = local_deadline(driver->local) - here_clock_ms(driver);
        uv_update_time(driver->loop);
        uv_timer_start(&driver->local_timer, wake, wait_ms > 0 ? (uint64_t)wait_ms : 0, 0);
    }
}

/* No view changes before this returns: the partner's follows from the timer. */
void here_move_cursor(Driver *player, escape_point place) {
    Driver *driver = player->first;
    uv_timer_t *timer = &driver->local_timer;
    here_catch_up(driver);
    local_point(driver->local, here_seat_of(player), ESCAPE_POINTER_CURSOR, place);
    bool is_due_soon =
        uv_is_active((uv_handle_t *)timer) && uv_timer_get_due_in(timer) <= CURSOR_DELAY_MS;
    if (local_sharing(driver->local) == SHARING_TWO_WINDOWS && !is_due_soon) {
        uv_timer_start(timer, wake, CURSOR_DELAY_MS, 0);
    }
}

void here_stop(Driver *driver) {
    Driver *companion = driver_companion(driver);
    local_finish(driver->local);
    if (driver->recording != NULL) {
        stop_recording(driver, false);
    }
    uv_timer_stop(&driver->local_timer);
    free(driver->local);
    driver->local = NULL;

    /* The views pointed into the game. */
    driver_compose(driver);
    if (companion != NULL) {
        app_set_session(companion->app, SESSION_NONE, 0);
        driver_compose(companion);
    }
}
