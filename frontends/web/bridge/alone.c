/* A game with the bot, which runs in the page. */
#include "web/bridge/bridge.h"

#include "json/base64.h"
#include "json/write_view.h"

static void *solo_memory;
static Solo *solo;

Solo *alone_game(void) {
    return solo;
}

const char *bridge_start_alone(uint32_t seed_high, uint32_t seed_low, const uint8_t *save,
                               size_t length) {
    SoloSetup setup = {.plan = *play_plan(),
                       .settings = app_settings(menus_app()),
                       .seed = (uint64_t)seed_high << 32 | seed_low,
                       .save = save,
                       .save_length = length};
    if (solo_memory == NULL) {
        solo_memory = memory_keep(solo_size());
    }
    solo = NULL;
    escape_result result = solo_start(solo_memory, &setup, &solo);
    return result == ESCAPE_OK ? NULL : escape_result_message(result);
}

void bridge_stop_alone(void) {
    solo = NULL;
}

double bridge_advance(double clock_ms) {
    solo_advance(solo, (int64_t)clock_ms);
    int64_t deadline_ms = solo_deadline(solo);
    return deadline_ms == ESCAPE_NEVER ? -1 : (double)deadline_ms;
}

const char *bridge_take_events(void) {
    JsonWriter *writer = answer_begin();
    escape_event event;
    json_begin_array(writer);
    while (solo_next_event(solo, &event)) {
        json_write_event(writer, &event);
    }
    json_end_array(writer);
    return answer_finish();
}

const char *bridge_save(void) {
    static uint8_t save[ESCAPE_SAVE_BYTES];
    static char text[BASE64_SIZE(ESCAPE_SAVE_BYTES)];
    size_t length = 0;
    escape_game_save(solo_game(solo), save, sizeof save, &length);
    base64_encode(save, length, text);
    return text;
}
