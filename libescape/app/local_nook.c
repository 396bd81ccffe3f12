/* Nook on this device: what the host tells it, and its frames. */
#include "app/local_state.h"

#include "core/host_actions.h"
#include "core/words.h"

enum {
    ROW_TEXT_SIZE = 3 * ESCAPE_NOOK_SWATCH + 1,
    PHOTO_TEXT_SIZE = 2 * ESCAPE_ID_SIZE
};

static const struct {
    const char *node;
    Comfort comfort;
} FOLLOWED_COMFORTS[] = {
    {"less_motion", COMFORT_LESS_MOTION},
    {"high_contrast", COMFORT_CONTRAST},
    {"patterns", COMFORT_PATTERNS},
    {"single_switch", COMFORT_SINGLE_SWITCH},
};

bool local_is_nook(const LocalGame *local) {
    return local_status(local).mode == ESCAPE_MODE_NOOK;
}

static escape_result tell(LocalGame *local, const char *node, escape_value value) {
    escape_action action = {.size = sizeof action,
                            .seat = ESCAPE_HOST,
                            .verb = ESCAPE_VERB_SET,
                            .node = node,
                            .value = value};
    return local_is_nook(local) ? local_enact(local, &action) : ESCAPE_NOT_NOW;
}

static void tell_number(LocalGame *local, const char *node, uint32_t number) {
    tell(local, node,
         (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = (int32_t)(number & INT32_MAX)});
}

static escape_result tell_text(LocalGame *local, const char *node, const char *text) {
    return tell(local, node, (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text});
}

void nook_follow_comforts(LocalGame *local, const Settings *settings) {
    for (int index = 0; index < COUNT_OF(FOLLOWED_COMFORTS); index++) {
        tell_number(local, FOLLOWED_COMFORTS[index].node,
                    settings->comforts[FOLLOWED_COMFORTS[index].comfort] != 0);
    }
}

void local_set_present(LocalGame *local, bool is_present) {
    if (local_is_nook(local) && (local_status(local).present[0] != 0) != is_present) {
        escape_action change = host_sets_presence(0, is_present);
        local_enact(local, &change);
    }
}

void local_open_pictures(LocalGame *local, const uint8_t *trials, size_t length, uint32_t rooms) {
    escape_game *stored = NULL;
    escape_ladder_progress progress = {.size = sizeof progress};
    if (escape_game_load(trials, length, local->spare_game, local_game_size(), &stored) ==
            ESCAPE_OK &&
        escape_ladder_status(escape_trials_ladder(stored), &progress) == ESCAPE_OK) {
        tell_number(local, "keepsakes", progress.fragments / ESCAPE_KEEPSAKE_FRAGMENTS);
    }
    tell_number(local, "rooms", rooms);
}

escape_result local_give_challenge(LocalGame *local, const char *text) {
    return tell_text(local, "challenge", text);
}

escape_result local_give_photo(LocalGame *local, const char *name, int width, int height) {
    char text[PHOTO_TEXT_SIZE];
    Words words = {.memory = text, .capacity = sizeof text};
    words_append(&words, name);
    words_append_letter(&words, ' ');
    words_append_number(&words, width);
    words_append_letter(&words, ' ');
    words_append_number(&words, height);
    return tell_text(local, "photo", words_finish(&words));
}

void local_give_colours(LocalGame *local, const uint8_t *pixels) {
    for (uint32_t row = 0; row < ESCAPE_NOOK_SWATCH; row++) {
        char node[ESCAPE_ID_SIZE];
        char text[ROW_TEXT_SIZE] = "";
        Words words = {.memory = node, .capacity = sizeof node};
        for (int index = 0; index < ROW_TEXT_SIZE - 1; index++) {
            text[index] = "0123456789abcdef"[*pixels++ >> 4];
        }
        tell_text(local, words_numbered(&words, "colours", row + 1), text);
    }
}

const escape_frame *local_frame(LocalGame *local, uint32_t still_version) {
    const escape_frame *frame = NULL;
    escape_frame_request request = {
        .size = sizeof request, .still_version = still_version, .time_ms = local->time_ms};
    if (escape_table_frame(local->game, &request, local->frame_memory, escape_frame_size(),
                           &frame) != ESCAPE_OK) {
        return NULL;
    }
    local->frame = *frame;
    local->frame.next_ms -= frame->next_ms != ESCAPE_NEVER ? local->lead_ms : 0;
    return &local->frame;
}
