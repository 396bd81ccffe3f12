/* Tickets as files. They hold a seat's token, so only their owner can read them. */
#include "common/kept_seats.h"

#include "common/files.h"
#include "common/invitation.h"
#include "common/json_file.h"
#include "core/basics.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    TICKET_VERSION = 1,
    /* A room lasts a day from its last activity, and the partner may have stayed a while. */
    KEPT_SECONDS = 25 * 60 * 60
};

static Path path_of(const KeptTicket *kept) {
    char name[64];
    snprintf(name, sizeof name, "seats/%s-%u.json", kept->ticket.room, kept->ticket.seat);
    return files_data_path(name);
}

static const char *text_in(const JsonFile *file, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(file->object, key));
    return text != NULL ? text : "";
}

static int number_in(const JsonFile *file, const char *key) {
    const cJSON *number = cJSON_GetObjectItem(file->object, key);
    return cJSON_IsNumber(number) ? number->valueint : -1;
}

static bool read_fields(const JsonFile *file, KeptTicket *kept) {
    Ticket *ticket = &kept->ticket;
    Invitation invitation;
    int whereabouts = number_in(file, "hosted");
    ticket->seat = (uint32_t)number_in(file, "seat");
    if (number_in(file, "version") != TICKET_VERSION || ticket->seat >= ESCAPE_SEAT_COUNT ||
        whereabouts < 0 || whereabouts > PARTNER_BY_TUNNEL ||
        invitation_read(text_in(file, "room"), &invitation) != NULL) {
        return false;
    }
    kept->whereabouts = (Whereabouts)whereabouts;
    kept->nearness = (Nearness)clamp(number_in(file, "near"), NEAR_NOBODY, NEAR_AS_GUEST);
    if (escape_clean_text(text_in(file, "seed"), kept->seed, sizeof kept->seed) != ESCAPE_OK) {
        kept->seed[0] = '\0';
    }
    memcpy(ticket->room, invitation.room, sizeof ticket->room);
    return invitation_read_server(text_in(file, "server"), ticket->server) == NULL &&
           escape_clean_text(text_in(file, "token"), ticket->token, sizeof ticket->token) ==
               ESCAPE_OK &&
           escape_clean_text(text_in(file, "name"), kept->name, sizeof kept->name) == ESCAPE_OK;
}

static time_t last_used(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

static int newest_first(const void *first, const void *second) {
    time_t first_used = last_used(*(char *const *)first);
    time_t second_used = last_used(*(char *const *)second);
    return (first_used < second_used) - (first_used > second_used);
}

void kept_seats_load(KeptTickets *kept) {
    kept->count = 0;
    glob_t found;
    Path pattern = files_data_path("seats/*.json");
    if (glob(pattern.text, 0, NULL, &found) != 0) {
        return;
    }
    qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), newest_first);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const char *path = found.gl_pathv[index];
        JsonFile file;
        if (json_file_open(&file, path) && time(NULL) - last_used(path) > KEPT_SECONDS) {
            unlink(path);
        } else if (file.object != NULL && kept->count < TICKET_LIMIT) {
            kept->count += read_fields(&file, &kept->tickets[kept->count]);
        }
        json_file_close(&file);
    }
    globfree(&found);
}

bool kept_seats_store(const KeptTicket *kept) {
    Path path = path_of(kept);
    JsonFile file = {.object = cJSON_CreateObject(), .path = path.text};
    json_file_set(&file, "version", cJSON_CreateNumber(TICKET_VERSION));
    json_file_set(&file, "server", cJSON_CreateString(kept->ticket.server));
    json_file_set(&file, "room", cJSON_CreateString(kept->ticket.room));
    json_file_set(&file, "seat", cJSON_CreateNumber(kept->ticket.seat));
    json_file_set(&file, "token", cJSON_CreateString(kept->ticket.token));
    json_file_set(&file, "name", cJSON_CreateString(kept->name));
    json_file_set(&file, "hosted", cJSON_CreateNumber(kept->whereabouts));
    json_file_set(&file, "near", cJSON_CreateNumber(kept->nearness));
    json_file_set(&file, "seed", cJSON_CreateString(kept->seed));
    bool is_stored = json_file_store(&file);
    json_file_close(&file);
    return is_stored;
}

void kept_seats_forget(const KeptTicket *kept) {
    Path path = path_of(kept);
    unlink(path.text);
}
