/* Chat, cursors and pings. */
#include "core/talk.h"

#include "core/move.h"

enum {
    TALK_MARK = 0x54616C6B,
    POINTER_KINDS = 2,
    /* A message is kept as its seat, its text and a terminator. */
    MESSAGE_OVERHEAD = 2,
    CHAT_BYTES = ESCAPE_CHAT_MESSAGES * (ESCAPE_TEXT_BYTES + MESSAGE_OVERHEAD),
    /* Ids come round again long after the messages that had them are gone. */
    MESSAGE_NUMBERS = 1000000
};

static const int32_t POINTER_LIFE_MS[POINTER_KINDS] = {
    [ESCAPE_POINTER_CURSOR] = 2 * SECOND_MS,
    [ESCAPE_POINTER_PING] = 5 * SECOND_MS,
};

typedef struct Pointer {
    int64_t fades_ms;
    escape_point place;
} Pointer;

struct escape_talk {
    uint32_t mark; /* TALK_MARK, which tells it from any other memory */
    Pointer pointers[ESCAPE_SEAT_COUNT][POINTER_KINDS];
    size_t chat_capacity;
    size_t chat_length;
    int32_t message_count;
    int32_t first_number;
    char chat[];
};

bool is_talk(const escape_talk *talk) {
    return is_aligned(talk) && talk->mark == TALK_MARK;
}

size_t escape_talk_size(void) {
    return sizeof(escape_talk) + CHAT_BYTES;
}

size_t escape_talk_least_size(void) {
    return sizeof(escape_talk);
}

escape_result escape_talk_create(void *memory, size_t size, escape_talk **talk) {
    if (!is_aligned(memory) || talk == NULL) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < sizeof(escape_talk)) {
        return ESCAPE_NEEDS_MEMORY;
    }
    *talk = memset(memory, 0, sizeof(escape_talk));
    (*talk)->mark = TALK_MARK;
    return escape_talk_resize(*talk, size);
}

escape_result escape_talk_resize(escape_talk *talk, size_t size) {
    if (!is_talk(talk)) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (size < sizeof *talk + talk->chat_length) {
        return ESCAPE_NEEDS_MEMORY;
    }
    talk->chat_capacity = size - sizeof *talk;
    return ESCAPE_OK;
}

static size_t message_size(const char *message) {
    return strlen(message + 1) + MESSAGE_OVERHEAD;
}

escape_result escape_talk_say(escape_talk *talk, uint32_t seat, const char *text) {
    if (!is_talk(talk) || seat >= ESCAPE_SEAT_COUNT) {
        return ESCAPE_BAD_ARGUMENT;
    }
    char message[ESCAPE_TEXT_BYTES + MESSAGE_OVERHEAD] = {(char)seat};
    escape_result result = escape_clean_text(text, message + 1, sizeof message - 1);
    if (result != ESCAPE_OK) {
        return result;
    }
    size_t size = message_size(message);
    size_t forgotten = talk->message_count == ESCAPE_CHAT_MESSAGES ? message_size(talk->chat) : 0;
    size_t kept = talk->chat_length - forgotten;
    if (kept + size > talk->chat_capacity) {
        return ESCAPE_NEEDS_MEMORY;
    }
    if (forgotten > 0) {
        memmove(talk->chat, talk->chat + forgotten, kept);
        talk->first_number = (talk->first_number + 1) % MESSAGE_NUMBERS;
    } else {
        talk->message_count++;
    }
    memcpy(talk->chat + kept, message, size);
    talk->chat_length = kept + size;
    return ESCAPE_OK;
}

escape_result escape_talk_point(escape_talk *talk, uint32_t seat, uint32_t pointer,
                                escape_point place, int64_t time_ms) {
    if (!is_talk(talk) || seat >= ESCAPE_SEAT_COUNT || pointer >= POINTER_KINDS || time_ms < 0 ||
        time_ms > ESCAPE_TIME_LIMIT_MS) {
        return ESCAPE_BAD_ARGUMENT;
    }
    if (!is_on_stage(place)) {
        return ESCAPE_BAD_VALUE;
    }
    talk->pointers[seat][pointer] = (Pointer){time_ms + POINTER_LIFE_MS[pointer], place};
    return ESCAPE_OK;
}

int64_t escape_talk_deadline(const escape_talk *talk, int64_t time_ms) {
    int64_t deadline_ms = ESCAPE_NEVER;
    for (int seat = 0; is_talk(talk) && seat < ESCAPE_SEAT_COUNT; seat++) {
        for (int pointer = 0; pointer < POINTER_KINDS; pointer++) {
            int64_t fades_ms = talk->pointers[seat][pointer].fades_ms;
            if (fades_ms > time_ms) {
                deadline_ms = least(deadline_ms, fades_ms);
            }
        }
    }
    return deadline_ms;
}

escape_point place_from_partner(const ViewBuilder *builder, escape_point place) {
    if (escape_view_find(builder->view, "mirrored") != NULL) {
        place.x = (int16_t)(ESCAPE_STAGE_SIZE - place.x);
    }
    return place;
}

static escape_node *node_beneath(const ViewBuilder *builder, escape_point place) {
    uint32_t index = builder->view != NULL ? builder->view->node_count : 0;
    while (index-- > 0) {
        escape_node *node = &builder->nodes[index];
        bool covers = place.x >= node->x && place.x < node->x + node->width && place.y >= node->y &&
                      place.y < node->y + node->height;
        if (covers && (node->states & ESCAPE_STATE_SCENERY) == 0) {
            return node;
        }
    }
    return NULL;
}

const char *label_beneath(const ViewBuilder *builder, escape_point place) {
    const escape_node *node = node_beneath(builder, place);
    return node != NULL ? node->label : TEXT("a spot where you see nothing");
}

/* Anything that glows may be a clue, unless it is only where to begin. */
static bool has_telling_glow(const ViewBuilder *builder) {
    for (uint32_t index = 0; index < builder->view->node_count; index++) {
        const escape_node *node = &builder->nodes[index];
        if (node->region == ESCAPE_REGION_STAGE &&
            (node->states & (ESCAPE_STATE_GLOWING | ESCAPE_STATE_PRIMARY | ESCAPE_STATE_SCENERY)) ==
                ESCAPE_STATE_GLOWING) {
            return true;
        }
    }
    return false;
}

/* What the partner points at glows, where that could not be taken for a clue. */
static void light_beneath(const Pointer *ping, ViewBuilder *builder) {
    escape_node *node = node_beneath(builder, ping->place);
    if (ping->fades_ms > builder->view->time_ms && node != NULL &&
        node->role != ESCAPE_ROLE_CANVAS && !has_telling_glow(builder)) {
        node->states |= ESCAPE_STATE_GLOWING;
    }
}

static void show_pointer(const Pointer *pointer, const Part *look, const char *name,
                         ViewBuilder *builder) {
    if (pointer->fades_ms <= builder->view->time_ms) {
        return;
    }
    Part part = *look;
    part.role = ESCAPE_ROLE_POINTER;
    part.art = part.kind;
    part.text = words_copy(&builder->words, name);
    part.label = SAY(&builder->words, look->label, VERBATIM(name),
                     PHRASE(label_beneath(builder, pointer->place)));
    part.box = (Box){pointer->place.x, pointer->place.y, 0, 0};
    part.states |= ESCAPE_STATE_SCENERY;
    view_add(builder, &part);
}

static void show_pointers(const escape_talk *talk, int seat,
                          const char *const names[ESCAPE_SEAT_COUNT], ViewBuilder *builder) {
    int partner = 1 - seat;
    Pointer pointers[ESCAPE_SEAT_COUNT][POINTER_KINDS];
    memcpy(pointers, talk->pointers, sizeof pointers);
    for (int kind = 0; kind < POINTER_KINDS; kind++) {
        pointers[partner][kind].place = place_from_partner(builder, pointers[partner][kind].place);
    }
    /* A place on another picture would mean nothing on this one. */
    bool shares_stage = escape_view_find(builder->view, "elsewhere") == NULL;
    for (int owner = 0; owner < ESCAPE_SEAT_COUNT; owner++) {
        Part look = {.kind = "ping",
                     .number = owner + 1,
                     .label = TEXT("{1} is pointing at: {2}"),
                     .glyph = "!",
                     .tone = owner == seat ? ESCAPE_TONE_GOLD : ESCAPE_TONE_TEAL,
                     .states = ESCAPE_STATE_GLOWING};
        look.states |= owner == seat ? 0 : ESCAPE_STATE_PARTNERS;
        if (owner == seat || shares_stage) {
            show_pointer(&pointers[owner][ESCAPE_POINTER_PING], &look, names[owner], builder);
        }
    }
    static const Part CURSOR = {.kind = "cursor",
                                .label = TEXT("{1} is looking at: {2}"),
                                .glyph = "\xE2\x99\xA5", /* a heart */
                                .tone = ESCAPE_TONE_TEAL,
                                .states = ESCAPE_STATE_PARTNERS};
    if (shares_stage) {
        light_beneath(&pointers[partner][ESCAPE_POINTER_PING], builder);
        show_pointer(&pointers[partner][ESCAPE_POINTER_CURSOR], &CURSOR, names[partner], builder);
    }
}

void talk_show(const escape_talk *talk, int seat, const char *const names[ESCAPE_SEAT_COUNT],
               ViewBuilder *builder) {
    builder->region = ESCAPE_REGION_STAGE;
    show_pointers(talk, seat, names, builder);

    builder->region = ESCAPE_REGION_CHAT;
    const char *message = talk->chat;
    for (int32_t index = 0; index < talk->message_count; index++) {
        bool is_own = message[0] == seat;
        Part part = {.kind = "chat",
                     .number = (talk->first_number + index) % MESSAGE_NUMBERS + 1,
                     .role = ESCAPE_ROLE_TEXT,
                     .tone = is_own ? ESCAPE_TONE_ROSE : ESCAPE_TONE_TEAL,
                     .states = is_own ? 0 : ESCAPE_STATE_PARTNERS};
        part.label = words_copy(&builder->words, names[is_own ? seat : 1 - seat]);
        part.text = words_copy(&builder->words, message + 1);
        view_add(builder, &part);
        message += message_size(message);
    }
}
