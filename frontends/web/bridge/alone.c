/* A game that runs in the page: one with the bot, Trials or Nook. */
#include "web/bridge/bridge.h"

#include "json/base64.h"
#include "json/write_view.h"

static void *local_memory;
static LocalGame *local;
static bool is_hidden;
static bool is_asked_to_be_still;

LocalGame *alone_game(void) {
    return local;
}

/* The player's own, and what they have asked of their whole system. */
static Settings settings_in_force(void) {
    Settings settings = *app_settings(menus_app());
    settings.comforts[COMFORT_LESS_MOTION] |= is_asked_to_be_still;
    return settings;
}

void alone_follow_settings(void) {
    Settings settings = settings_in_force();
    if (local != NULL) {
        local_follow_settings(local, &settings);
    }
}

void bridge_set_surroundings(bool is_page_hidden, bool prefers_less_motion) {
    is_hidden = is_page_hidden;
    is_asked_to_be_still = prefers_less_motion;
    alone_follow_settings();
}

const char *alone_start(const Plan *plan, const escape_profile *profile, const uint8_t *save,
                        size_t length) {
    Settings settings = settings_in_force();
    LocalSetup setup = {.plan = *plan,
                        .settings = &settings,
                        .profile = profile,
                        .save = save,
                        .save_length = length};
    if (local_memory == NULL) {
        local_memory = memory_keep(local_size());
    }
    local = NULL;
    escape_result result = local_start(local_memory, &setup, &local);
    return result == ESCAPE_OK ? NULL : escape_result_message(result);
}

const char *bridge_start_alone(const uint8_t *save, size_t length, double seconds_since_1970) {
    const escape_profile *profile =
        save == NULL ? app_profile_for(menus_app(), play_plan(), (int64_t)seconds_since_1970)
                     : NULL;
    return alone_start(play_plan(), profile, save, length);
}

void bridge_stop_alone(void) {
    local = NULL;
}

double bridge_advance(double clock_ms) {
    local_advance(local, (int64_t)clock_ms);
    local_set_present(local, !is_hidden && !app_covers_game(menus_app()));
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
    _Static_assert((int)ESCAPE_NOOK_SAVE_BYTES >= (int)ESCAPE_SAVE_BYTES, "Nook's is the longest");
    static uint8_t save[ESCAPE_NOOK_SAVE_BYTES];
    static char text[BASE64_SIZE(ESCAPE_NOOK_SAVE_BYTES)];
    size_t length = 0;
    escape_game_save(local_game(local), save, sizeof save, &length);
    base64_encode(save, length, text);
    return text;
}
