/* Dealing each pair a game, and asking for its seats as a client does over HTTP. */
#include "simulation/parts.h"
#include "json/writer.h"

#include <string.h>

enum {
    BODY_SIZE = 256,
    WHOLE_ROOM_ONE_IN = 100
};

static const char ORIGIN[] = "ws://simulated";

static const char *pick_puzzle(Pair *pair) {
    const char *picked = NULL;
    int count = 0;
    escape_puzzle_info info = {.size = sizeof info};
    for (uint32_t index = 0; escape_puzzle_describe(escape_puzzle_at(index), &info) == ESCAPE_OK;
         index++) {
        if (info.room == pair->room && roll(pair->run, ++count) == 0) {
            picked = info.id;
        }
    }
    return picked;
}

static size_t write_order(Pair *pair, char body[BODY_SIZE]) {
    Run *run = pair->run;
    JsonWriter writer = json_writer(body, BODY_SIZE);
    json_begin_object(&writer);
    json_string_field(&writer, "player_name", pair->players[0].name);
    json_string_field(&writer, "mode", roll(run, 4) == 0 ? "story" : "remix");
    json_string_field(&writer, "first_explorer", roll(run, 2) == 0 ? "A" : "B");
    if (roll(run, WHOLE_ROOM_ONE_IN) == 0) {
        json_integer_field(&writer, "story_room", pair->room);
    } else {
        json_string_field(&writer, "puzzle", pick_puzzle(pair));
    }
    /* Even an empty profile brings a game master. */
    if (roll(run, 4) == 0) {
        json_key(&writer, "profile");
        json_begin_object(&writer);
        json_end_object(&writer);
    }
    json_end_object(&writer);
    return json_finish(&writer);
}

/* An answer may hold the seat's ticket, and not a byte more. */
void admission_hear_answer(void *socket, int status, const char *type, const char *body,
                           size_t length) {
    (void)type;
    Player *player = socket;
    Ticket *ticket = &player->ticket;
    cJSON *answer = json_parse_object(body, length);
    json_copy_clean(json_text(answer, "room_code", ""), ticket->room, ROOM_CODE_SIZE);
    json_copy_clean(json_text(answer, "token", ""), ticket->token, TOKEN_SIZE);
    ticket->seat = player->seat;
    cJSON_Delete(answer);

    char allowed[BODY_SIZE];
    snprintf(allowed, sizeof allowed,
             "{\"room_code\":\"%s\",\"player_id\":\"%s\",\"token\":\"%s\","
             "\"ws_endpoint\":\"%s/ws?room=%s\",\"status\":\"seated\"}",
             ticket->room, player->seat == 0 ? "A" : "B", ticket->token, ORIGIN, ticket->room);
    if (length != strlen(allowed) || memcmp(body, allowed, length) != 0 ||
        strcmp(ticket->token, partner_of(player)->ticket.token) == 0) {
        run_fail(player->pair->run, status == 200 ? VERDICT_LEAKED : VERDICT_BROKEN,
                 "%s asked for a seat, and was sent `%.*s`", player->name, (int)length, body);
    }
}

static Caller caller_for(Player *player) {
    Caller caller = {.socket = player};
    memcpy(caller.origin, ORIGIN, sizeof ORIGIN);
    return caller;
}

void admit(Pair *pair) {
    Run *run = pair->run;
    char body[BODY_SIZE];
    size_t length = write_order(pair, body);
    run_trace(run, "a room is ordered: %s", body);
    Caller first = caller_for(&pair->players[0]);
    hub_create_room(host_hub(run), &first, body, length);
    host_commit_now(run);

    snprintf(body, sizeof body, "{\"player_name\":\"%s\"}", pair->players[1].name);
    Caller second = caller_for(&pair->players[1]);
    hub_join_room(host_hub(run), &second, pair->players[0].ticket.room, body, strlen(body));
    host_commit_now(run);
}
