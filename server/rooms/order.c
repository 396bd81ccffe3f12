/* Checks each field of a request, and names the first that is wrong. */
#include "rooms/order.h"

#include "core/host_actions.h"
#include "rooms/master.h"
#include "json/base64.h"
#include "json/read_profile.h"
#include "json/terms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const MODES[] = {
    [ESCAPE_MODE_STORY] = "story", [ESCAPE_MODE_REMIX] = "remix", NULL};
static const char *const PLAYERS[] = {"A", "B", NULL};

static bool refuse(Refusal *refusal, const char *message) {
    *refusal = (Refusal){.status = 400, .code = "BAD_REQUEST"};
    snprintf(refusal->message, sizeof refusal->message, "%s", message);
    return false;
}

static bool accept_result(escape_result result, const char *subject, Refusal *refusal) {
    if (result == ESCAPE_OK) {
        return true;
    }
    *refusal = (Refusal){.status = result == ESCAPE_NEEDS_MEMORY ? 503 : 400,
                         .code = escape_result_name(result)};
    snprintf(refusal->message, sizeof refusal->message, "%s %s", subject,
             escape_result_message(result));
    return false;
}

bool order_read_name(const cJSON *body, char name[ESCAPE_NAME_BYTES + 1], Refusal *refusal) {
    if (body == NULL) {
        return refuse(refusal, "The body must be one JSON object, in UTF-8.");
    }
    const char *typed = json_text(body, "player_name", NULL);
    if (typed == NULL) {
        return refuse(refusal, "The request needs a \"player_name\", as a string.");
    }
    return accept_result(escape_clean_text(typed, name, ESCAPE_NAME_BYTES + 1),
                         "That name cannot be used.", refusal);
}

bool order_read_profile(const cJSON *object, escape_profile *profile, Refusal *refusal) {
    char problem[PROFILE_PROBLEM_SIZE];
    return object == NULL || json_read_profile(object, profile, problem) ||
           refuse(refusal, problem);
}

/* Leaves the number alone if there is no item. */
static bool read_choice(const cJSON *item, const char *const *choices, uint32_t *number) {
    const char *text = cJSON_GetStringValue(item);
    for (uint32_t index = 0; text != NULL && choices[index] != NULL; index++) {
        if (strcasecmp(text, choices[index]) == 0) {
            *number = index;
            return true;
        }
    }
    return item == NULL;
}

/* A JSON number is taken only while it is sure to be exact. */
static bool read_seed(const cJSON *item, uint64_t *seed) {
    int64_t number = 0;
    if (json_read_integer(item, 0, (INT64_C(1) << 53) - 1, &number)) {
        *seed = (uint64_t)number;
        return true;
    }
    const char *text = cJSON_GetStringValue(item);
    return text != NULL && terms_read_seed(text, seed) == NULL;
}

/* How much is played: the whole story, one room or one puzzle. */
static bool read_extent(const cJSON *body, escape_setup *setup, Refusal *refusal) {
    const cJSON *given_room = json_member(body, "story_room");
    int64_t room = 0;
    if (given_room != NULL && !json_read_integer(given_room, 0, terms_room_count(), &room)) {
        char message[sizeof refusal->message];
        snprintf(message, sizeof message,
                 "The \"story_room\" must be a number from 1 to %u, or 0 for the whole story.",
                 (unsigned)terms_room_count());
        return refuse(refusal, message);
    }
    setup->room = (uint32_t)room;
    if (json_member(body, "puzzle") == NULL) {
        return true;
    }
    if (room != 0) {
        return refuse(refusal, "Give a \"story_room\" or a \"puzzle\", not both.");
    }
    setup->puzzle = escape_puzzle_find(json_text(body, "puzzle", ""));
    return setup->puzzle != NULL ||
           refuse(refusal, "This server has no such puzzle. `escape list` names them.");
}

static bool read_setup(const cJSON *body, const Edge *edge, escape_setup *setup, Refusal *refusal) {
    const cJSON *given_seed = json_member(body, "seed");
    uint32_t mode = given_seed != NULL ? ESCAPE_MODE_REMIX : ESCAPE_MODE_STORY;
    if (!read_choice(json_member(body, "mode"), MODES, &mode)) {
        return refuse(refusal, "The \"mode\" must be \"story\" or \"remix\".");
    }
    uint64_t seed = 0;
    if (given_seed == NULL) {
        edge->draw(edge->context, &seed, sizeof seed);
    } else if (!read_seed(given_seed, &seed)) {
        return refuse(refusal, "The \"seed\" must be a string of digits, from 0 to "
                               "18446744073709551615.");
    }
    *setup = mode == ESCAPE_MODE_REMIX ? escape_remix_setup(seed) : escape_story_setup();
    setup->lobby = 1;

    if (!read_choice(json_member(body, "first_explorer"), PLAYERS, &setup->first_explorer)) {
        return refuse(refusal, "The \"first_explorer\" must be \"A\", who creates the room, or "
                               "\"B\", who joins it.");
    }
    return read_extent(body, setup, refusal);
}

static bool load_save(const char *text, bool allows_model, HeldGame *held, Refusal *refusal) {
    uint8_t save[BODY_LIMIT];
    size_t length = 0;
    if (text == NULL || !base64_decode(text, save, sizeof save, &length)) {
        return refuse(refusal, "The \"save\" must be a saved game, as a base64 string.");
    }
    escape_result result = held_game_load(held, save, length);
    /* The players who were there when it was saved have yet to arrive in this room. */
    for (uint32_t seat = 0; seat < ESCAPE_SEAT_COUNT && result == ESCAPE_OK; seat++) {
        escape_action absence = host_sets_presence(seat, false);
        result = held_game_apply(held, &absence);
    }
    /* They may have changed their minds since, or brought it to another server. */
    escape_master_report report;
    if (result == ESCAPE_OK && !allows_model && master_report(held->game, &report)) {
        escape_action refusing = master_text_action(held->game, "profile", "use_model=false");
        result = held_game_apply(held, &refusing);
    }
    return accept_result(result, "That save cannot be opened.", refusal);
}

bool order_read_game(const cJSON *body, const escape_profile *profile, const Edge *edge,
                     HeldGame *held, Refusal *refusal) {
    if (json_member(body, "save") != NULL) {
        return load_save(json_text(body, "save", NULL), profile->couple.uses_model != 0, held,
                         refusal);
    }
    escape_setup setup;
    if (!read_setup(body, edge, &setup, refusal)) {
        return false;
    }
    setup.assists = profile->couple.assists;
    setup.profile = json_member(body, "profile") != NULL ? profile : NULL;
    return accept_result(held_game_create(held, &setup), "The game cannot be started.", refusal);
}
