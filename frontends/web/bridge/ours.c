/* The couple's profile, the names of their files, and the anonymous counts. */
#include "web/bridge/bridge.h"

#include "json/write_profile.h"

static escape_profile offered;
static uint64_t hash;

void bridge_begin_profile(void) {
    offered = escape_new_profile();
}

bool bridge_offer_profile_field(const char *key, const char *text) {
    escape_result result = escape_profile_set(&offered, key, text);
    return result == ESCAPE_OK || result == ESCAPE_NO_SUCH_NODE;
}

void bridge_set_profile(bool is_offered) {
    app_set_profile(menus_app(), is_offered ? &offered : NULL);
}

bool bridge_take_learning(void) {
    return app_take_learning(menus_app(), &offered).kind == EFFECT_STORE_PROFILE;
}

bool bridge_has_more_to_learn(void) {
    return app_has_more_to_learn(menus_app());
}

static const char *answer_with_profile(const escape_profile *profile) {
    if (profile == NULL) {
        return NULL;
    }
    json_write_profile(answer_begin(), profile);
    return answer_finish();
}

const char *bridge_profile(void) {
    return answer_with_profile(app_profile(menus_app()));
}

const char *bridge_profile_for_plan(double seconds_since_1970) {
    return answer_with_profile(
        app_profile_for(menus_app(), play_plan(), (int64_t)seconds_since_1970));
}

/* ---- Their own files -------------------------------------------------------------------- */

void bridge_begin_name(void) {
    hash = media_hash_start();
}

const char *bridge_add_to_name(const uint8_t *bytes, size_t length) {
    static char name[ESCAPE_ID_SIZE];
    hash = media_hash_add(hash, bytes, length);
    media_hash_name(hash, name);
    return name;
}

MediaKind bridge_wanted_media(void) {
    return app_wanted_media(menus_app());
}

const char *bridge_give_media(MediaKind kind, const char *name) {
    return play_answer((kind == MEDIA_SONG ? app_give_song : app_give_picture)(menus_app(), name));
}

static const char *answer_with_list(MediaList list) {
    JsonWriter *writer = answer_begin();
    json_begin_array(writer);
    for (int index = 0; index < list.count; index++) {
        json_string(writer, list.names[index]);
    }
    json_end_array(writer);
    return answer_finish();
}

const char *bridge_list_media(const uint8_t *save, size_t length) {
    return answer_with_list(app_list_media(menus_app(), save, length));
}

const char *bridge_list_rooms_media(const uint8_t *save, size_t length) {
    return answer_with_list(app_list_rooms_media(menus_app(), save, length));
}

const char *bridge_open_monitor(void) {
    return play_answer(app_open_monitor(menus_app()));
}

/* ---- Counts ----------------------------------------------------------------------------- */

void bridge_count_failure(void) {
    app_count(menus_app(), COUNT_FAILURES);
}

const char *bridge_take_counts(void) {
    Counts counts;
    if (!app_take_counts(menus_app(), &counts)) {
        return NULL;
    }
    JsonWriter *writer = answer_begin();
    json_begin_object(writer);
    for (int kind = 0; kind < COUNT_KIND_COUNT; kind++) {
        json_integer_field(writer, COUNT_KEYS[kind], counts.numbers[kind]);
    }
    json_end_object(writer);
    return answer_finish();
}
