/* What an action says about its own timing. */
#include "common/driver_state.h"

#include "core/basics.h"

enum {
    NANOSECONDS_TO_A_MS = 1000 * 1000
};

void driver_set_input_age(Driver *driver, uint32_t age_ms) {
    driver->first->input_age_ms = age_ms;
}

escape_action driver_time_action(Driver *player, escape_action action) {
    const Driver *driver = player->first;
    /* The loop's own clock stands still while a frame is drawn. */
    int64_t input_ms = (int64_t)(uv_hrtime() / NANOSECONDS_TO_A_MS) - driver->input_age_ms;
    stopwatch_time(&player->stopwatch, &action, input_ms);
    if (driver->connection != NULL) {
        /* The screen is behind the server by the way here, and the action has the way back to go.
         */
        int64_t lag_ms = connection_round_trip_ms(driver->connection) + driver->input_age_ms;
        action.lag_ms = (int32_t)least(lag_ms, INT32_MAX);
    }
    return action;
}
