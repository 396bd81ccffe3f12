/* Starting the app, and passing on what the page reports. */
#include "web/bridge/bridge.h"

#include "json/room_code.h"
#include "json/terms.h"

#include <string.h>

static App *app;
static Settings offered;
static bool has_offered;

App *menus_app(void) {
    return app;
}

static Settings *starting_settings(void) {
    if (!has_offered) {
        offered = app_usual_settings();
        has_offered = true;
    }
    return &offered;
}

void bridge_offer_setting(const char *key, int32_t value) {
    for (int index = 0; index < COMFORT_COUNT; index++) {
        if (strcmp(key, COMFORTS[index].key) == 0 && value >= 0 &&
            value <= COMFORTS[index].maximum) {
            starting_settings()->comforts[index] = (uint8_t)value;
        }
    }
}

void bridge_start(const char *name, const char *hint_preference, bool shares_counts) {
    Settings *settings = starting_settings();
    settings->shares_counts = shares_counts;
    escape_clean_text(name, settings->name, sizeof settings->name);
    for (uint32_t index = 0; HINT_PREFERENCES[index] != NULL; index++) {
        if (strcmp(hint_preference, HINT_PREFERENCES[index]) == 0) {
            settings->assists = index;
        }
    }
    app = app_start(memory_keep(app_size()), settings);
    bridge_set_device(REACH_THIS_COMPUTER, 0);
}

const char *bridge_settings(void) {
    const Settings *settings = app_settings(app);
    JsonWriter *writer = answer_begin();
    json_begin_object(writer);
    json_string_field(writer, "name", settings->name);
    json_string_field(writer, "hint_preference", HINT_PREFERENCES[settings->assists]);
    json_boolean_field(writer, "analytics", settings->shares_counts);
    for (int index = 0; index < COMFORT_COUNT; index++) {
        if (app_has_comfort(DEVICE_BROWSER, (Comfort)index)) {
            json_integer_field(writer, COMFORTS[index].key, settings->comforts[index]);
        }
    }
    json_end_object(writer);
    return answer_finish();
}

uint32_t bridge_finished_rooms(void) {
    return app_finished_rooms(app);
}

void bridge_add_finished_rooms(uint32_t rooms) {
    app_add_finished_rooms(app, rooms);
}

void bridge_set_luck(uint32_t high, uint32_t low) {
    app_set_luck(app, (uint64_t)high << 32 | low);
}

void bridge_set_seed(const char *seed) {
    app_set_seed(app, seed);
}

void bridge_set_device(Reach reach, int32_t zone_seconds) {
    app_set_device(app,
                   &(Device){.kind = DEVICE_BROWSER, .reach = reach, .zone_seconds = zone_seconds});
}

bool bridge_set_session(Session session, int attempt) {
    return app_set_session(app, session, attempt);
}

void bridge_set_room(const char *code, const char *link, Reach reach) {
    app_set_room(app, code, link, reach);
}

void bridge_set_kept_seat(int index, const char *room, const char *name) {
    app_set_kept_seat(app, index, room, name);
}

void bridge_set_slot(int slot, const char *file, const uint8_t *save, size_t length,
                     const char *problem) {
    app_set_slot(app, slot, file, save, length, problem);
}

void bridge_set_problem(const char *problem) {
    app_set_problem(app, problem);
}

void bridge_offer_room(const char *code) {
    app_offer_room(app, code);
}

void bridge_use_switch(void) {
    app_set_comfort(app, COMFORT_SINGLE_SWITCH, 1);
    alone_follow_settings();
}

bool bridge_can_open(const uint8_t *save, size_t length) {
    return app_can_open(app, save, length);
}

bool bridge_is_worth_keeping(const uint8_t *save, size_t length) {
    return app_is_worth_keeping(app, save, length);
}

bool bridge_sets_autosave_aside(const uint8_t *save, size_t length) {
    return app_sets_autosave_aside(app, save, length);
}

const char *bridge_read_room_code(const char *typed) {
    char code[ROOM_CODE_SIZE];
    JsonWriter *writer = answer_begin();
    json_begin_object(writer);
    if (room_code_read(typed, strlen(typed), code)) {
        json_string_field(writer, "code", code);
    } else {
        json_string_field(writer, "problem", room_code_advice(typed, strlen(typed)));
    }
    json_end_object(writer);
    return answer_finish();
}
