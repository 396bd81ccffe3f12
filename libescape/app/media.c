/* Naming the pair's own files, and listing those that a game needs. */
#include "app/state.h"

#include "core/bytes.h"

uint64_t media_hash_start(void) {
    return bytes_writer(NULL, 0).hash;
}

uint64_t media_hash_add(uint64_t hash, const uint8_t *bytes, size_t length) {
    ByteWriter writer = {.hash = hash};
    for (size_t index = 0; index < length; index++) {
        bytes_write(&writer, bytes[index], 1);
    }
    return writer.hash;
}

void media_hash_name(uint64_t hash, char name[ESCAPE_ID_SIZE]) {
    for (int place = 0; place < MEDIA_NAME_DIGITS; place++) {
        name[MEDIA_NAME_DIGITS - 1 - place] = "0123456789abcdef"[hash >> 4 * place & 0xF];
    }
    name[MEDIA_NAME_DIGITS] = '\0';
}

void app_name_media(const uint8_t *bytes, size_t length, char name[ESCAPE_ID_SIZE]) {
    media_hash_name(media_hash_add(media_hash_start(), bytes, length), name);
}

static MediaList list_for(const escape_couple *couple) {
    MediaList list = {.count = 0};
    for (int index = 0; index < MEDIA_LIMIT; index++) {
        const char *name =
            index < ESCAPE_PROFILE_PICTURES ? couple->pictures[index].name : couple->song;
        if (name[0] != '\0') {
            keep_text(list.names[list.count++], ESCAPE_ID_SIZE, name);
        }
    }
    return list;
}

MediaList app_list_media(App *app, const uint8_t *save, size_t length) {
    if (save == NULL) {
        return list_for(&app->ours.profile.couple);
    }
    escape_game *game = NULL;
    escape_master_report report = {.size = sizeof report};
    bool has_couple = slots_open(app, save, length, &game) == ESCAPE_OK &&
                      escape_master_status(game, &report) == ESCAPE_OK;
    return has_couple ? list_for(&report.couple) : (MediaList){.count = 0};
}

MediaList app_list_rooms_media(App *app, const uint8_t *save, size_t length) {
    bool has_none = save == NULL && !uses_profile(app);
    return has_none ? (MediaList){.count = 0} : app_list_media(app, save, length);
}
