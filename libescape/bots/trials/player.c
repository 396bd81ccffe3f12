/* The simulated player's eyes, hands and luck, and its way round the parlour. */
#include "bots/trials/player.h"

#include "bots/skill.h"

const Ability WEAK_PLAYER = {"weak", 520, 75, 220, 110, 45, 3400};
const Ability MIDDLING_PLAYER = {"middling", 400, 45, 80, 50, 75, 2200};
const Ability STRONG_PLAYER = {"strong", 320, 30, 40, 25, 95, 1600};

enum {
    READING_MS = 2000,
    /* Twelve even draws from 0 to this add up to a bell curve with this standard deviation. */
    BELL_DRAWS = 12,
    BELL_UNIT = 1000
};

/* In the order of the cases. */
static const struct {
    const char *title;
    void (*play)(SoloPlayer *player);
} WAYS[] = {
    {"Memory", solo_play_memory},
    {"Association", solo_play_association},
    {"Timing", solo_play_timing},
    {"Risk", solo_play_risk},
    {"Resource Balance", solo_play_resource_balance},
    {"Signal Filter", solo_play_signal_filter},
};

static escape_status status_of(const SoloPlayer *player) {
    escape_status status = {.size = sizeof status};
    escape_game_status(player->game, &status);
    return status;
}

const escape_view *solo_look(SoloPlayer *player) {
    const escape_view *view = NULL;
    escape_view_request request = {.size = sizeof request};
    escape_game_view(player->game, &request, player->view_memory, escape_view_size(player->game),
                     &view);
    return view;
}

bool solo_is_playing(const SoloPlayer *player) {
    escape_status status = status_of(player);
    return status.phase == ESCAPE_PHASE_PUZZLE && !status.paused;
}

int64_t solo_now_ms(const SoloPlayer *player) {
    return status_of(player).time_ms;
}

void solo_wait(SoloPlayer *player, int64_t span_ms) {
    escape_game_advance(player->game, solo_now_ms(player) + greatest(span_ms, 0));
}

bool solo_wait_for_change(SoloPlayer *player) {
    return escape_game_advance(player->game, escape_game_deadline(player->game)) == ESCAPE_OK;
}

/* ---- Acting ----------------------------------------------------------------------------- */

static bool act(SoloPlayer *player, const char *id, uint32_t verb, escape_value value) {
    escape_action action = {.size = sizeof action,
                            .scene = status_of(player).scene,
                            .verb = verb,
                            .node = id,
                            .value = value};
    const escape_view *before = player->acted != NULL ? solo_look(player) : NULL;
    bool is_accepted = escape_game_apply(player->game, &action) == ESCAPE_OK;
    if (is_accepted && player->acted != NULL) {
        player->acted(player->context, before, &action);
    }
    return is_accepted;
}

static Sentence id_of(const char *kind, int index) {
    Sentence id = {.text = ""};
    sentence_add(&id, index == NOTHING ? "%s" : "%s.%d", kind, index + 1);
    return id;
}

bool solo_press(SoloPlayer *player, const char *kind, int index) {
    Sentence id = id_of(kind, index);
    return act(player, id.text, ESCAPE_VERB_PRESS, (escape_value){.kind = ESCAPE_VALUE_NONE});
}

bool solo_slide(SoloPlayer *player, const char *kind, int index, int value) {
    Sentence id = id_of(kind, index);
    return act(player, id.text, ESCAPE_VERB_SET,
               (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = value});
}

bool solo_place(SoloPlayer *player, const char *kind, int index, const char *target_kind,
                int target_index) {
    Sentence id = id_of(kind, index);
    Sentence target = id_of(target_kind, target_index);
    return act(player, id.text, ESCAPE_VERB_PLACE,
               (escape_value){.kind = ESCAPE_VALUE_NODE, .text = target.text});
}

/* ---- Being human ------------------------------------------------------------------------ */

bool solo_chance(SoloPlayer *player, int64_t permille) {
    return dice_below(&player->dice, 1000) < permille;
}

bool solo_is_careful(SoloPlayer *player) {
    return dice_below(&player->dice, 100) < player->ability.care_percent;
}

int solo_error(SoloPlayer *player, int standard_deviation) {
    int sum = -BELL_DRAWS * BELL_UNIT / 2;
    for (int draw = 0; draw < BELL_DRAWS; draw++) {
        sum += dice_below(&player->dice, BELL_UNIT + 1);
    }
    return sum * standard_deviation / BELL_UNIT;
}

bool solo_reads_tier(const escape_view *view, const char *tier) {
    return strcmp(see(view, "terms")->label, tier) == 0;
}

bool solo_reads_token(const escape_view *view, const char *token) {
    return strstr(see(view, "spent")->label, token) != NULL;
}

int solo_read_numbers(const char *text, int numbers[2]) {
    static const char DIGITS[] = "0123456789";
    int count = 0;
    for (const char *digit = text + strcspn(text, DIGITS); *digit != '\0' && count < 2;
         digit += strcspn(digit, DIGITS)) {
        int sign = digit > text && digit[-1] == '-' ? -1 : 1;
        numbers[count] = 0;
        for (; *digit >= '0' && *digit <= '9'; digit++) {
            numbers[count] = numbers[count] * 10 + sign * (*digit - '0');
        }
        count++;
    }
    return count;
}

/* ---- Going round ------------------------------------------------------------------------ */

void solo_open_case(SoloPlayer *player, int kind) {
    if (is_there(see(solo_look(player), "again"))) {
        solo_press(player, "again", NOTHING);
    }
    if (is_there(see(solo_look(player), "home"))) {
        solo_press(player, "home", NOTHING);
    }
    solo_press(player, "case", kind);
}

void solo_play_trial(SoloPlayer *player) {
    const char *title = see(solo_look(player), "title")->label;
    for (int kind = 0; kind < COUNT_OF(WAYS); kind++) {
        if (strcmp(title, WAYS[kind].title) == 0 && solo_is_playing(player)) {
            WAYS[kind].play(player);
            break;
        }
    }
    while (solo_wait_for_change(player)) {
    }
}

bool solo_play_round(SoloPlayer *player) {
    solo_open_case(player, dice_below(&player->dice, COUNT_OF(WAYS)));
    while (solo_press(player, "discard", 0)) {
    }
    solo_wait(player, READING_MS);
    if (!solo_press(player, "begin", NOTHING)) {
        return false;
    }
    solo_play_trial(player);
    return is_there(see(solo_look(player), "outcome"));
}
