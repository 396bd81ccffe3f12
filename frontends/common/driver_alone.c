/* Giving a solo game its memory, its clock and its recording. */
#include "common/driver_state.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int64_t clock_ms(const Driver *driver) {
    return (int64_t)(uv_now(driver->loop) - driver->solo_start_ms);
}

int64_t alone_time_ms(const Driver *driver) {
    return solo_game_time_ms(driver->solo, clock_ms(driver));
}

static void stop_recording(Driver *driver, bool has_failed) {
    char news[ESCAPE_CAPTION_SIZE];
    snprintf(news, sizeof news, "Cannot record to %.200s: %s.", driver->launch.record,
             strerror(errno));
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

static void record(void *context, const uint8_t *bytes, size_t length) {
    Driver *driver = context;
    if (driver->recording != NULL &&
        (fwrite(bytes, 1, length, driver->recording) != length || fflush(driver->recording) != 0)) {
        stop_recording(driver, true);
    }
}

void alone_start(Driver *driver, const Plan *plan) {
    SoloSetup setup = {.plan = *plan,
                       .settings = app_settings(driver->app),
                       .seed = driver->launch.seed,
                       .record = record,
                       .context = driver};
    uint8_t *save = NULL;
    if (!driver_read_save(driver, plan, &save, &setup.save_length)) {
        return;
    }
    setup.save = save;
    if (!driver->launch.has_seed) {
        uv_random(NULL, NULL, &setup.seed, sizeof setup.seed, 0, NULL);
    }
    if (driver->launch.record != NULL) {
        driver->recording = fopen(driver->launch.record, "wbe");
        if (driver->recording == NULL) {
            stop_recording(driver, true);
        }
    }
    void *memory = malloc(solo_size());
    escape_result result =
        memory != NULL ? solo_start(memory, &setup, &driver->solo) : ESCAPE_NEEDS_MEMORY;
    free(save);
    if (result != ESCAPE_OK) {
        free(memory);
        app_set_problem(driver->app, escape_result_message(result));
        return;
    }
    driver->solo_start_ms = uv_now(driver->loop);
    app_set_session(driver->app, SESSION_ALONE, 0);
}

void alone_catch_up(Driver *driver) {
    if (driver->solo != NULL) {
        solo_advance(driver->solo, clock_ms(driver));
    }
}

static void wake(uv_timer_t *timer) {
    Driver *driver = timer->data;
    alone_catch_up(driver);
    alone_follow_up(driver);
    driver_refresh(driver);
}

void alone_follow_up(Driver *driver) {
    escape_event event;
    while (driver->solo != NULL && solo_next_event(driver->solo, &event)) {
        driver_pass_event(driver, &event);
    }
    uv_timer_stop(&driver->solo_timer);
    if (driver->solo != NULL && solo_deadline(driver->solo) != ESCAPE_NEVER) {
        int64_t wait_ms = solo_deadline(driver->solo) - clock_ms(driver);
        uv_timer_start(&driver->solo_timer, wake, wait_ms > 0 ? (uint64_t)wait_ms : 0, 0);
    }
}

void alone_save(Driver *driver) {
    uint8_t save[ESCAPE_SAVE_BYTES];
    size_t length = 0;
    alone_catch_up(driver);
    if (escape_game_save(solo_game(driver->solo), save, sizeof save, &length) == ESCAPE_OK) {
        driver_take_save(driver, save, length);
    }
}

void alone_stop(Driver *driver) {
    solo_finish(driver->solo);
    if (driver->recording != NULL) {
        stop_recording(driver, false);
    }
    uv_timer_stop(&driver->solo_timer);
    free(driver->solo);
    driver->solo = NULL;
}
