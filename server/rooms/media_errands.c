/* The pair's pictures and song. A new picture enters the game only once its file is stored. */
#include "media/media.h"
#include "rooms/errands.h"
#include "rooms/outbox.h"

#include <stdio.h>
#include <string.h>

static const struct {
    int status;
    const char *code;
    const char *message;
} FAULTS[] = {
    [MEDIA_UNKNOWN] = {415, "UNKNOWN_FORMAT", "A picture must be a JPEG, and a song an MP3."},
    [MEDIA_DAMAGED] = {400, "DAMAGED",
                       "That JPEG is cut short, damaged, or neither baseline nor progressive."},
    [MEDIA_TOO_HEAVY] = {413, "TOO_LARGE", "A picture may have at most 512 KB."},
    [MEDIA_TOO_WIDE] = {413, "TOO_LARGE", "A picture may have at most 1,600 pixels a side."},
    [MEDIA_NO_MEMORY] = {503, "UNAVAILABLE", "The server is short of memory."},
};

typedef enum Use {
    USE_NONE,
    USE_PICTURE,
    USE_SONG
} Use;

static Use use_of(const Room *room, const char *name) {
    escape_master_report report;
    if (!master_report(room->held.game, &report)) {
        return USE_NONE;
    }
    for (int index = 0; index < ESCAPE_PROFILE_PICTURES; index++) {
        if (strcmp(report.couple.pictures[index].name, name) == 0) {
            return USE_PICTURE;
        }
    }
    return strcmp(report.couple.song, name) == 0 ? USE_SONG : USE_NONE;
}

static const char *why_no_picture(escape_result result) {
    if (result == ESCAPE_DOES_NOT_FIT) {
        return "The game has its five pictures already.";
    }
    return result == ESCAPE_NOT_NOW
               ? "A new picture can be added only in the lobby, of a game that has a profile."
               : "A caption is UTF-8 text of at most 64 bytes.";
}

/* To the game itself, or only to a copy. False if the caller has been told why not. */
static bool add_picture(Room *room, Caller *caller, bool is_rehearsal) {
    char text[MEDIA_NAME_SIZE + CAPTION_SIZE];
    snprintf(text, sizeof text, "%s %s", caller->errand.media_name, caller->errand.caption);
    escape_action action = master_text_action(room->held.game, "picture", text);
    escape_result result =
        is_rehearsal ? escape_game_apply(room_copy_game(room), &action) : room_apply(room, &action);
    if (result != ESCAPE_OK) {
        bool is_conflict = result == ESCAPE_DOES_NOT_FIT || result == ESCAPE_NOT_NOW;
        respond_with_error(room->hub, caller, is_conflict ? 409 : 400, escape_result_name(result),
                           why_no_picture(result));
    }
    return result == ESCAPE_OK;
}

void media_take_upload(const Visit *visit) {
    Room *room = visit->room;
    Caller *caller = visit->caller;
    const Errand *errand = &caller->errand;
    Use use = use_of(room, errand->media_name);
    Buffer clean = {0};
    MediaFault fault =
        (use == USE_SONG ? mp3_strip : jpeg_strip)(errand->body, errand->length, &clean);
    Job *job = NULL;
    if (fault == MEDIA_UNKNOWN && use == USE_NONE) {
        respond_with_error(room->hub, caller, FAULTS[fault].status, FAULTS[fault].code,
                           "A picture must be a JPEG. A song must first be named in the profile.");
    } else if (fault != MEDIA_FAULTLESS) {
        respond_with_error(room->hub, caller, FAULTS[fault].status, FAULTS[fault].code,
                           FAULTS[fault].message);
    } else if (use != USE_NONE || add_picture(room, caller, true)) {
        job = errand_ask_store(room->hub, caller, JOB_KEEP_MEDIA, room->entry.code);
    }
    if (job == NULL) {
        buffer_clear(&clean);
        return;
    }
    job->epoch = room->epoch;
    job->media = clean;
    job->media_limit = room->hub->settings.media_limit;
}

static void tell_of_file(Room *room, const char *name) {
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT; seat++) {
        if (room->seats[seat].client != NULL && room->seats[seat].is_welcomed) {
            send_media_ready(room->hub, room->seats[seat].client, name);
        }
    }
}

static void respond_with_name(Hub *hub, Caller *caller, const Job *job) {
    JsonWriter writer = begin_answer(hub);
    json_string_field(&writer, "name", job->media_name);
    json_integer_field(&writer, "bytes", (int64_t)job->media.length);
    finish_answer(hub, caller, &writer);
}

void media_finish_keeping(Hub *hub, const Job *job) {
    Room *room = hub_find_room(hub, job->code);
    Caller *caller = errand_take_caller(hub, job);
    bool is_live = room != NULL && room->epoch == job->epoch && !hub->is_stopping;
    if (caller != NULL && job->outcome == JOB_TAKEN) {
        respond_with_error(hub, caller, 413, "TOO_LARGE",
                           "A room may keep at most 16 files, and 12 MB in all.");
    } else if (caller != NULL && job->outcome == JOB_NO_SPACE) {
        respond_full(hub, caller, SHORT_OF_MEDIA_SPACE);
    } else if (caller != NULL && !is_live) {
        respond_unavailable(hub, caller);
    } else if (caller != NULL &&
               (use_of(room, job->media_name) != USE_NONE || add_picture(room, caller, false))) {
        respond_with_name(hub, caller, job);
    }
    if (is_live && job->outcome == JOB_DONE) {
        tell_of_file(room, job->media_name);
        room_settle(room);
    }
}

void media_finish_fetching(Hub *hub, const Job *job) {
    Caller *caller = errand_take_caller(hub, job);
    const Buffer *file = &job->media;
    if (caller != NULL && file->length == 0) {
        respond_with_error(hub, caller, 404, "NOT_FOUND", "This room has no file of that name.");
    } else if (caller != NULL) {
        hub->edge.respond(caller->socket, 200,
                          is_jpeg(file->bytes, file->length) ? "image/jpeg" : "audio/mpeg",
                          (const char *)file->bytes, file->length);
    }
}
