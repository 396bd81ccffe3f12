/* What an action says about its own timing. */
#include "common/driver_state.h"

#include "core/basics.h"

enum {
    NANOSECONDS_TO_A_MS = 1000 * 1000
};

void driver_set_input_age(Driver *driver, uint32_t age_ms) {
    driver->first->input_age_ms = age_ms;
}

int64_t driver_now_ms(void) {
    return (int64_t)(uv_hrtime() / NANOSECONDS_TO_A_MS);
}

escape_action driver_time_action(Driver *player, escape_action action) {
    const Driver *driver = player->first;
    stopwatch_time(&player->stopwatch, &action, driver_now_ms() - driver->input_age_ms);
    /* A server's screen is behind by the way here, and the action has the way back to go. */
    int64_t trip_ms = driver->connection != NULL ? connection_round_trip_ms(driver->connection) : 0;
    action.lag_ms = (int32_t)least(trip_ms + driver->input_age_ms, INT32_MAX);
    return action;
}
