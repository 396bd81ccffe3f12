/* The oracle for "no seat is sent the other's facts".
 *
 * It writes each message again, taking its shape from the message and every value from what the
 * seat may know: the library's own view and events for that seat, the protocol's fixed words, and
 * numbers that the run has counted itself. The two must be the same, byte for byte.
 */
#include "simulation/parts.h"
#include "json/write_delta.h"
#include "json/write_view.h"

#include <string.h>

enum {
    LAST_RESULT = 99,
    QUOTED_BYTES = 120
};

typedef struct Copy {
    JsonWriter writer;
    Link *link;
    Player *player;
    const char *type;
} Copy;

/* Writes the value that a member may have, or nothing if there may be no such member. */
typedef void Rule(Copy *copy, const cJSON *member);

static const char *const TYPES[] = {"state_update",
                                    "ack",
                                    "heartbeat",
                                    "error",
                                    "chat_message",
                                    "event",
                                    "player_joined",
                                    "puzzle_solved",
                                    "player_reconnected",
                                    "room_complete",
                                    "hint_granted",
                                    "ping_active",
                                    NULL};

/* The server's own errors that a well-behaved client can meet. */
static const char *const ERROR_WORDS[] = {
    "OUT_OF_ORDER",
    "An earlier action is missing. Go on from \"last_seq\".",
    "OUT_OF_TURN",
    "The first message must be \"hello\", with the seat's \"token\".",
    "This connection has already said hello.",
    "Wait for the first \"state_update\".",
    "REPLACED",
    "This seat is now being played from somewhere else.",
    "TIMED_OUT",
    "Nothing was heard.",
    "UNAUTHORIZED",
    ("That room has expired, or the seat is no longer yours. "
     "To go on, one of you chooses Continue, and invites the other again."),
    "UNAVAILABLE",
    "The server cannot open the room just now. Try again in a moment.",
    NULL};

static bool is_key(const cJSON *member, const char *key) {
    return strcmp(member->string, key) == 0;
}

static const char *text_of(const cJSON *item) {
    return cJSON_IsString(item) ? item->valuestring : "";
}

static const char *find_among(const char *text, const char *const *words) {
    while (*words != NULL && strcmp(*words, text) != 0) {
        words++;
    }
    return *words;
}

static void copy_object(Copy *copy, const cJSON *object, Rule *rule) {
    json_begin_object(&copy->writer);
    const cJSON *members = cJSON_IsObject(object) ? object : NULL;
    const cJSON *member = NULL;
    cJSON_ArrayForEach(member, members) {
        json_key(&copy->writer, member->string);
        rule(copy, member);
    }
    json_end_object(&copy->writer);
}

static void copy_seq(Copy *copy, const cJSON *member) {
    const Player *player = copy->player;
    json_integer(&copy->writer, json_clamped(member, 0, player->pair->ledger.made[player->seat]));
}

/* ---- Views ------------------------------------------------------------------------------ */

static void copy_nodes(Copy *copy, const cJSON *nodes, const escape_view *view) {
    json_begin_array(&copy->writer);
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, nodes) {
        const escape_node *node = escape_view_find(view, json_text(item, "id", ""));
        if (node != NULL) {
            json_write_node(&copy->writer, node);
        }
    }
    json_end_array(&copy->writer);
}

static void view_rule(Copy *copy, const cJSON *member) {
    const escape_view *view = copy->player->own_view;
    if (is_key(member, "time_ms")) {
        json_integer(&copy->writer, view->time_ms);
    } else if (is_key(member, "scene")) {
        json_integer(&copy->writer, view->scene);
    } else if (is_key(member, "seat")) {
        json_integer(&copy->writer, copy->player->seat);
    } else if (is_key(member, "nodes")) {
        copy_nodes(copy, member, view);
    } else if (is_key(member, "order")) {
        json_begin_array(&copy->writer);
        for (uint32_t index = 0; index < view->node_count; index++) {
            json_string(&copy->writer, view->nodes[index].id);
        }
        json_end_array(&copy->writer);
    }
}

static void update_rule(Copy *copy, const cJSON *member) {
    if ((is_key(member, "view") || is_key(member, "delta")) && copy->player->own_view != NULL) {
        copy_object(copy, member, view_rule);
    } else if (is_key(member, "epoch")) {
        json_integer(&copy->writer, json_clamped(member, 1, copy->link->run->host.start_count));
    } else if (is_key(member, "last_seq")) {
        copy_seq(copy, member);
    }
}

static uint64_t fingerprint_view(const escape_view *view) {
    NodeDigest nodes[MIRROR_NODES];
    ViewDigest digest = {.nodes = nodes};
    json_digest_view(view, &digest);
    uint64_t hash = digest.scene;
    for (uint32_t index = 0; index < digest.node_count; index++) {
        hash = (hash * 31 + nodes[index].id) * 31 + nodes[index].content;
    }
    return hash;
}

static int64_t version_of(const Link *link) {
    return (int64_t)(link->shown.length / sizeof(uint64_t));
}

static void note_update(Link *link) {
    const Player *player = link->player;
    uint64_t shown = player->own_view != NULL ? fingerprint_view(player->own_view) : 0;
    need_memory(buffer_append(&link->shown, &shown, sizeof shown));
    ledger_show(&player->pair->ledger);
}

void censor_check_view(const Link *link, int64_t version, const escape_view *view) {
    const uint64_t *shown = (const uint64_t *)link->shown.bytes;
    if (version < 1 || version > version_of(link) || shown[version - 1] != fingerprint_view(view)) {
        run_fail(link->run, VERDICT_MISLED, "%s's client shows a view that is not version %d",
                 link->player->name, (int)version);
    }
}

/* ---- The other messages ----------------------------------------------------------------- */

static void ack_rule(Copy *copy, const cJSON *member) {
    if (is_key(member, "seq")) {
        copy_seq(copy, member);
    }
}

static const char *find_error_words(const char *text) {
    for (int result = 0; result <= LAST_RESULT; result++) {
        const char *words[] = {escape_result_name(result), escape_result_message(result), NULL};
        if (find_among(text, words) != NULL) {
            return text;
        }
    }
    return find_among(text, ERROR_WORDS);
}

static void error_rule(Copy *copy, const cJSON *member) {
    if (is_key(member, "code") || is_key(member, "message")) {
        json_string(&copy->writer, find_error_words(text_of(member)));
    } else {
        ack_rule(copy, member);
    }
}

static void copy_player_id(Copy *copy, const cJSON *member) {
    json_string(&copy->writer, strcmp(text_of(member), "A") == 0 ? "A" : "B");
}

static void ping_rule(Copy *copy, const cJSON *member) {
    if (is_key(member, "from_player")) {
        copy_player_id(copy, member);
    } else if (is_key(member, "x") || is_key(member, "y")) {
        json_integer(&copy->writer, POINTED_AT);
    }
}

static void chat_rule(Copy *copy, const cJSON *member) {
    if (is_key(member, "from_player")) {
        copy_player_id(copy, member);
    } else if (is_key(member, "text")) {
        json_string(&copy->writer, CHAT_LINE);
    }
}

/* The one event that is the server's own. */
static escape_event timing_event(const Player *player) {
    const Player *partner = partner_of(player);
    escape_event event = {
        .effects = ESCAPE_EFFECT_TOAST, .tone = ESCAPE_TONE_TEAL, .name = "timing_changed"};
    if (partner->wants_extended_timing) {
        snprintf(event.caption, sizeof event.caption,
                 "%s has extended timing on, so you both get more time.", partner->name);
    }
    return event;
}

static void copy_payload(Copy *copy, const cJSON *payload) {
    if (strcmp(copy->type, "state_update") == 0) {
        copy_object(copy, payload, update_rule);
    } else if (strcmp(copy->type, "ack") == 0) {
        copy_object(copy, payload, ack_rule);
    } else if (strcmp(copy->type, "error") == 0) {
        copy_object(copy, payload, error_rule);
    } else if (strcmp(copy->type, "chat_message") == 0) {
        copy_object(copy, payload, chat_rule);
    } else if (strcmp(copy->type, "ping_active") == 0) {
        copy_object(copy, payload, ping_rule);
    } else if (strcmp(copy->type, "heartbeat") == 0) {
        json_bare(&copy->writer, "{}");
    } else if (strcmp(json_text(payload, "name", ""), "timing_changed") == 0) {
        escape_event event = timing_event(copy->player);
        json_write_event(&copy->writer, &event);
    } else {
        json_write_event(&copy->writer, &copy->player->own_event);
    }
}

static void message_rule(Copy *copy, const cJSON *member) {
    if (is_key(member, "type")) {
        json_string(&copy->writer, find_among(copy->type, TYPES));
    } else if (is_key(member, "room")) {
        json_string(&copy->writer, copy->player->ticket.room);
    } else if (is_key(member, "version")) {
        json_integer(&copy->writer, version_of(copy->link));
    } else if (is_key(member, "timestamp")) {
        json_integer(&copy->writer, host_instant(copy->link->run).wall_ms);
    } else if (is_key(member, "payload")) {
        copy_payload(copy, member);
    }
}

static void report(const Link *link, const char *text, size_t length, const char *allowed) {
    size_t same = 0;
    while (same < length && text[same] == allowed[same]) {
        same++;
    }
    size_t start = same > QUOTED_BYTES / 2 ? same - QUOTED_BYTES / 2 : 0;
    run_fail(link->run, VERDICT_LEAKED, "%s was sent `%.*s`, and may only be sent `%.*s`",
             link->player->name, (int)least((int64_t)(length - start), QUOTED_BYTES), text + start,
             QUOTED_BYTES, allowed + start);
}

void censor_check(Link *link, const char *text, size_t length) {
    Buffer *memory = &link->run->censors_copy;
    need_memory(buffer_reserve(memory, length + QUOTED_BYTES));
    cJSON *message = json_parse_object(text, length);
    Copy copy = {.writer = json_writer((char *)memory->bytes, memory->capacity),
                 .link = link,
                 .player = link->player,
                 .type = json_text(message, "type", "")};
    if (strcmp(copy.type, "state_update") == 0) {
        note_update(link);
    }
    copy_object(&copy, message, message_rule);
    if (json_finish(&copy.writer) != length || memcmp(text, memory->bytes, length) != 0) {
        report(link, text, length, copy.writer.buffer);
    }
    link->run->tally->checked_bytes += (int64_t)length;
    cJSON_Delete(message);
}
