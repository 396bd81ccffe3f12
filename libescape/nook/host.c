/* What the host tells the game: see escape/nook.h. */
#include "nook/input/input.h"
#include "nook/play/stir.h"

enum {
    MOST_SIDE = 1000000,
    ROOM_COUNT = 3
};

static const char PHOTO_PREFIX[] = "photo_";
static const char COLOURS_PREFIX[] = "colours.";

/* Null unless it begins with a number from 1 to `most`. */
static const char *read_number(const char *text, int most, int *number) {
    *number = 0;
    for (; *text >= '0' && *text <= '9' && *number <= most; text++) {
        *number = *number * 10 + (*text - '0');
    }
    return *number >= 1 && *number <= most ? text : NULL;
}

static size_t length_of_photo_name(const char *text) {
    size_t length = sizeof PHOTO_PREFIX - 1;
    if (strncmp(text, PHOTO_PREFIX, length) != 0) {
        return 0;
    }
    while ((text[length] >= 'a' && text[length] <= 'z') ||
           (text[length] >= '0' && text[length] <= '9')) {
        length++;
    }
    return length >= sizeof PHOTO_PREFIX && length < ESCAPE_ID_SIZE ? length : 0;
}

bool is_photo_name(const char *text) {
    return text[length_of_photo_name(text)] == '\0';
}

/* A challenge that waits for its photo keeps its own cut, and the photo is cropped to fit. */
static escape_result take_photo(Nook *game, const char *text) {
    size_t length = length_of_photo_name(text);
    int width = 0;
    int height = 0;
    const char *rest = length > 0 && text[length] == ' ' ? text + length : NULL;
    rest = rest != NULL ? read_number(rest + 1, MOST_SIDE, &width) : NULL;
    rest = rest != NULL && *rest == ' ' ? read_number(rest + 1, MOST_SIDE, &height) : NULL;
    if (rest == NULL || *rest != '\0') {
        return ESCAPE_BAD_VALUE;
    }
    Design design = game->offer;
    if (game->flow.scene != SCENE_OFFER || design_art(&design)[0] != '\0') {
        int64_t aspect = (int64_t)width * SQUARE_ASPECT / height;
        design =
            flow_design_for(game, OWN_PHOTO, (int)clamp(aspect, NARROWEST_ASPECT, WIDEST_ASPECT));
    }
    memcpy(design.photo, text, length);
    flow_offer(game, design);
    flow_stamp(game);
    return ESCAPE_OK;
}

static escape_result take_colours(Nook *game, const char *number, const char *text) {
    int row = 0;
    const char *rest = read_number(number, SWATCH_SIDE, &row);
    if (rest == NULL || *rest != '\0') {
        return ESCAPE_NO_SUCH_NODE;
    }
    if (!swatch_read_row(&game->swatch, row - 1, text)) {
        return ESCAPE_BAD_VALUE;
    }
    if (swatch_is_whole(&game->swatch)) {
        stir_tray(game, MOTION_SHIFT);
        order_sort(game);
    }
    return ESCAPE_OK;
}

static escape_result take_text(Nook *game, const char *node, const char *text) {
    if (strcmp(node, "photo") == 0) {
        return take_photo(game, text);
    }
    if (strcmp(node, "challenge") == 0) {
        return flow_accept_challenge(game, text);
    }
    return take_colours(game, node + sizeof COLOURS_PREFIX - 1, text);
}

static const struct {
    const char *node;
    size_t offset;
} COMFORT_NODES[] = {
    {"extended_timing", offsetof(Comforts, has_extended_timing)},
    {"less_motion", offsetof(Comforts, has_less_motion)},
    {"high_contrast", offsetof(Comforts, has_high_contrast)},
    {"patterns", offsetof(Comforts, has_patterns)},
    {"single_switch", offsetof(Comforts, has_single_switch)},
    {"presence.0", offsetof(Comforts, is_away)},
};

static void set_comfort(Nook *game, bool *flag, bool is_set) {
    is_set = flag == &game->comforts.is_away ? !is_set : is_set;
    if (*flag == is_set) {
        return;
    }
    flow_rest(game);
    *flag = is_set;
    stop_timer(game, TIMER_IDLE);
    scan_restart(game);
}

/* A picture once opened stays open, whatever becomes of the progress that opened it. */
static void open_pictures(Nook *game, bool are_keepsakes, int32_t number) {
    Profile *profile = &game->profile;
    if (are_keepsakes) {
        profile->keepsake_count =
            (uint8_t)clamp(number, profile->keepsake_count, PICTURE_COUNT - FIRST_KEEPSAKE_PICTURE);
    } else {
        uint32_t rooms = (uint32_t)number >> 1 & ((1U << ROOM_COUNT) - 1);
        profile->opened_pictures |= rooms << FIRST_ROOM_PICTURE;
    }
}

escape_result nook_act_for_host(escape_game *head, const escape_action *action) {
    Nook *game = (Nook *)head;
    const char *node = action->node;
    bool is_set = action->verb == ESCAPE_VERB_SET;
    for (int index = 0; index < COUNT_OF(COMFORT_NODES); index++) {
        if (strcmp(node, COMFORT_NODES[index].node) != 0) {
            continue;
        }
        if (!action_sets_flag(action)) {
            return ESCAPE_BAD_VALUE;
        }
        set_comfort(game, (bool *)((char *)&game->comforts + COMFORT_NODES[index].offset),
                    action->value.integer == 1);
        return ESCAPE_OK;
    }
    if (strcmp(node, "keepsakes") == 0 || strcmp(node, "rooms") == 0) {
        if (!is_set || action->value.kind != ESCAPE_VALUE_INTEGER || action->value.integer < 0) {
            return ESCAPE_BAD_VALUE;
        }
        open_pictures(game, node[0] == 'k', action->value.integer);
        return ESCAPE_OK;
    }
    if (strcmp(node, "photo") != 0 && strcmp(node, "challenge") != 0 &&
        strncmp(node, COLOURS_PREFIX, sizeof COLOURS_PREFIX - 1) != 0) {
        return ESCAPE_NO_SUCH_NODE;
    }
    return is_set && action->value.kind == ESCAPE_VALUE_TEXT
               ? take_text(game, node, action->value.text)
               : ESCAPE_BAD_VALUE;
}
