/* A game that runs in the page: one with the bot, or Trials. */
#include "web/bridge/bridge.h"

#include "json/base64.h"
#include "json/write_view.h"

static void *local_memory;
static LocalGame *local;

LocalGame *alone_game(void) {
    return local;
}

const char *alone_start(const Plan *plan, const uint8_t *save, size_t length) {
    LocalSetup setup = {
        .plan = *plan, .settings = app_settings(menus_app()), .save = save, .save_length = length};
    if (local_memory == NULL) {
        local_memory = memory_keep(local_size());
    }
    local = NULL;
    escape_result result = local_start(local_memory, &setup, &local);
    return result == ESCAPE_OK ? NULL : escape_result_message(result);
}

const char *bridge_start_alone(const uint8_t *save, size_t length) {
    return alone_start(play_plan(), save, length);
}

void bridge_stop_alone(void) {
    local = NULL;
}

double bridge_advance(double clock_ms) {
    local_advance(local, (int64_t)clock_ms);
    int64_t deadline_ms = local_deadline(local);
    return deadline_ms == ESCAPE_NEVER ? -1 : (double)deadline_ms;
}

const char *bridge_take_events(void) {
    JsonWriter *writer = answer_begin();
    escape_event event;
    json_begin_array(writer);
    while (local_next_event(local, local_first_seat(local), &event)) {
        json_write_event(writer, &event);
    }
    json_end_array(writer);
    return answer_finish();
}

const char *bridge_save(void) {
    static uint8_t save[ESCAPE_SAVE_BYTES];
    static char text[BASE64_SIZE(ESCAPE_SAVE_BYTES)];
    size_t length = 0;
    escape_game_save(local_game(local), save, sizeof save, &length);
    base64_encode(save, length, text);
    return text;
}
