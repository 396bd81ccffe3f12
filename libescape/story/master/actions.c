/* What the host and an adviser may tell the game master, and what it reports: see escape/master.h.
 */
#include "core/typed_text.h"
#include "story/master/keys.h"
#include "story/master/master.h"

/* The text up to a mark, and the rest. False if the first does not fit. */
static bool split(const char *text, char mark, char *first, size_t capacity, const char **rest) {
    size_t length = 0;
    while (text[length] != '\0' && text[length] != mark) {
        length++;
    }
    if (length >= capacity) {
        return false;
    }
    memcpy(first, text, length);
    first[length] = '\0';
    *rest = text + length + (text[length] == mark);
    return true;
}

/* A puzzle that nobody has seen yet is dealt again, with the profile and the tier as they now are.
 */
static void deal_again(Story *game) {
    if (game->phase == ESCAPE_PHASE_LOBBY || game->phase == ESCAPE_PHASE_EXPLORING) {
        board_deal(&game->board, game->board.puzzle, &game->terms, game->board.explorer);
    }
}

static escape_result set_profile(Story *game, const char *text) {
    char key[ESCAPE_PROFILE_KEY_SIZE];
    const char *value = NULL;
    if (!split(text, '=', key, sizeof key, &value)) {
        return ESCAPE_BAD_VALUE;
    }
    escape_couple couple = game->terms.couple;
    if (!game->master.is_on) {
        couple = (escape_couple){.assists = game->terms.assists, .has_coach = 1, .balance = 50};
    }
    escape_result result = couple_set(&couple, key, value);
    if (result != ESCAPE_OK) {
        return result == ESCAPE_NO_SUCH_NODE ? ESCAPE_BAD_VALUE : result;
    }
    game->terms.couple = couple;
    game->terms.assists = couple.assists;
    if (!game->master.is_on || game->phase == ESCAPE_PHASE_LOBBY) {
        master_begin(game);
    }
    deal_again(game);
    return ESCAPE_OK;
}

static escape_result add_picture(Story *game, const char *text) {
    escape_picture picture = {.name = ""};
    const char *caption = NULL;
    if (!split(text, ' ', picture.name, sizeof picture.name, &caption) || picture.name[0] == '\0' ||
        !is_media_name(picture.name)) {
        return ESCAPE_BAD_VALUE;
    }
    char clean[sizeof picture.caption] = "";
    escape_result result = escape_clean_text(caption, clean, sizeof clean);
    if (result != ESCAPE_OK && result != ESCAPE_TEXT_EMPTY) {
        return result;
    }
    text_store(picture.caption, sizeof picture.caption, result == ESCAPE_OK ? clean : "");
    if (!game->master.is_on || game->phase != ESCAPE_PHASE_LOBBY) {
        return ESCAPE_NOT_NOW;
    }
    /* The same picture again takes its own place. */
    escape_picture *place = NULL;
    for (int index = ESCAPE_PROFILE_PICTURES - 1; index >= 0; index--) {
        escape_picture *held = &game->terms.couple.pictures[index];
        if (strcmp(held->name, picture.name) == 0) {
            place = held;
            break;
        }
        place = held->name[0] == '\0' ? held : place;
    }
    if (place == NULL) {
        return ESCAPE_DOES_NOT_FIT;
    }
    *place = picture;
    deal_again(game);
    return ESCAPE_OK;
}

/* ---- Advice ----------------------------------------------------------------------------- */

static escape_result take_words(Story *game, const char *text) {
    char clean[ESCAPE_OPENING_BYTES + 1];
    if (escape_clean_text(text, clean, sizeof clean) != ESCAPE_OK || !voice_allows(game, clean)) {
        return ESCAPE_BAD_VALUE;
    }
    if (game->phase != ESCAPE_PHASE_PUZZLE) {
        return ESCAPE_NOT_NOW;
    }
    text_store(game->master.watch.opening, sizeof clean, clean);
    return ESCAPE_OK;
}

static void take_tier(Story *game, int32_t tier, bool is_override) {
    Master *master = &game->master;
    if (is_override) {
        master->own_tier = (uint8_t)clamp(tier, ESCAPE_EASIEST_TIER, ESCAPE_HARDEST_TIER);
        tuner_set_tier(game, master->own_tier, true);
    } else {
        int64_t near = clamp(tier, master->own_tier - 1, master->own_tier + 1);
        tuner_set_tier(game, tuner_kept_in_range(&game->terms.couple, near), true);
    }
    deal_again(game);
}

static escape_result take_advice(Story *game, const char *subject, int32_t number,
                                 bool is_override) {
    bool can_override = is_override && game->phase == ESCAPE_PHASE_PUZZLE;
    bool is_allowed = true;
    if (strcmp(subject, "tier") == 0) {
        take_tier(game, number, is_override);
    } else if (strcmp(subject, "ease") == 0) {
        is_allowed =
            number == 1 && (tuner_can_ease(game) || (can_override && !game->board.is_eased));
        if (is_allowed) {
            tuner_ease(game, true);
        }
    } else if (strcmp(subject, "hint") == 0) {
        int tier = (int)least(number, can_override ? EXPLAIN_NEARLY_ALL : tuner_allowed_hint(game));
        is_allowed = tier > board_hint_had(&game->board, &game->latest_hint);
        if (is_allowed) {
            tuner_hint(game, tier, true);
        }
    } else if (strcmp(subject, "coach") == 0) {
        is_allowed = number > ESCAPE_COACH_NONE && number < ESCAPE_COACH_COUNT &&
                     (coach_may_speak(game) || (can_override && game->terms.couple.has_coach));
        if (is_allowed) {
            coach_speak(game, (uint32_t)number, true);
        }
    } else {
        return ESCAPE_NO_SUCH_NODE;
    }
    return is_allowed ? ESCAPE_OK : ESCAPE_NOT_NOW;
}

/* Null unless the text begins so. */
static const char *after(const char *text, const char *beginning) {
    return strncmp(text, beginning, strlen(beginning)) == 0 ? text + strlen(beginning) : NULL;
}

static escape_result hear_adviser(Story *game, const escape_action *action) {
    bool is_override = after(action->node, "override.") != NULL;
    const char *subject = after(action->node, is_override ? "override." : "advice.");
    if (subject == NULL) {
        return ESCAPE_NO_SUCH_NODE;
    }
    bool is_words = strcmp(subject, "words") == 0;
    if (action->verb != ESCAPE_VERB_SET ||
        action->value.kind != (is_words ? ESCAPE_VALUE_TEXT : ESCAPE_VALUE_INTEGER)) {
        return ESCAPE_BAD_VALUE;
    }
    if (!game->master.is_on || action->scene != game->head.scene) {
        return game->master.is_on ? ESCAPE_WRONG_SCENE : ESCAPE_NOT_NOW;
    }
    return is_words ? take_words(game, action->value.text)
                    : take_advice(game, subject, action->value.integer, is_override);
}

/* The seat in an id such as "chat.1", or -1. */
static int seat_in(const char *node, const char *beginning) {
    const char *rest = after(node, beginning);
    return rest != NULL && (rest[0] == '0' || rest[0] == '1') && rest[1] == '\0' ? rest[0] - '0'
                                                                                 : -1;
}

escape_result master_act_for_host(Story *game, const escape_action *action) {
    const escape_value *value = &action->value;
    bool is_set = action->verb == ESCAPE_VERB_SET;
    bool is_profile = strcmp(action->node, "profile") == 0;
    if (is_profile || strcmp(action->node, "picture") == 0) {
        if (!is_set || value->kind != ESCAPE_VALUE_TEXT) {
            return ESCAPE_BAD_VALUE;
        }
        return (is_profile ? set_profile : add_picture)(game, value->text);
    }
    if (seat_in(action->node, "hint.") >= 0) {
        return action_sets_flag(action) && value->integer == 1
                   ? hints_ask(game, seat_in(action->node, "hint."))
                   : ESCAPE_BAD_VALUE;
    }
    if (seat_in(action->node, "chat.") < 0) {
        return hear_adviser(game, action);
    }
    if (!is_set || value->kind != ESCAPE_VALUE_INTEGER || value->integer < 0 ||
        value->integer >= 1 << ESCAPE_CHAT_FLAG_COUNT) {
        return ESCAPE_BAD_VALUE;
    }
    if (!game->master.is_on) {
        return ESCAPE_NOT_NOW;
    }
    watch_chat(game, seat_in(action->node, "chat."), (uint32_t)value->integer);
    return ESCAPE_OK;
}

/* "host.picture" is the host's to carry out. */
escape_result master_act(Story *game, const Move *move) {
    escape_couple *couple = &game->terms.couple;
    if (move_is(move, "model.off")) {
        couple->uses_model = 0;
    } else if (move_is(move, "coach") || move_is(move, "coach.off")) {
        couple->has_coach = move_is(move, "coach") && move->value == 1;
    }
    return ESCAPE_OK;
}

/* ---- The report ------------------------------------------------------------------------- */

static void report_words(const Story *game, escape_master_report *report) {
    Words words = {.memory = report->hint, .capacity = sizeof report->hint};
    if (game->phase == ESCAPE_PHASE_PUZZLE && game->board.hint_tier > 0 &&
        !game->board.is_hint_spent) {
        hints_word_latest(game, &words);
    }
    words = (Words){.memory = report->coaching, .capacity = sizeof report->coaching};
    const char *coaching = coach_words(game, game->master.watch.coached_seat, &words);
    words_copy(&words, coaching != NULL ? coaching : "");
}

escape_result escape_master_status(const escape_game *head, escape_master_report *report) {
    if (!is_game(head) || report == NULL || report->size != sizeof *report) {
        return ESCAPE_BAD_ARGUMENT;
    }
    const Story *game = (const Story *)head;
    if (head->mode != &STORY_MODE || !game->master.is_on) {
        return ESCAPE_NOT_NOW;
    }
    const Master *master = &game->master;
    const Board *board = &game->board;
    *report = (escape_master_report){.size = sizeof *report,
                                     .mood = watch_mood(game),
                                     .frustration = (uint32_t)watch_frustration(game),
                                     .attempts = board->attempts,
                                     .rapid_failures = master->watch.rapid_failures,
                                     .hint_tier = board->hint_tier,
                                     .elapsed_ms = board->elapsed_ms,
                                     .baseline_ms = board->puzzle->baseline_ms,
                                     .idle_ms = watch_idle_ms(game),
                                     .balance = (uint32_t)watch_balance(game),
                                     .message_count = master->message_count,
                                     .free_hints = master->free_hints,
                                     .rooms_completed = master->rooms_completed,
                                     .tier = board->tier,
                                     .next_tier = game->terms.tier,
                                     .is_eased = board->is_eased,
                                     .is_unhurried = board_is_unhurried(board, &game->terms),
                                     .patience_percent = (uint32_t)tuner_patience_percent(game),
                                     .can_ease = tuner_can_ease(game),
                                     .allowed_hint = (uint32_t)tuner_allowed_hint(game),
                                     .due_coaching = coach_due(game),
                                     .decision_count = master->decision_count,
                                     .decision = master->decision,
                                     .was_advised = master->was_advised,
                                     .couple = learning_so_far(game)};
    for (int flag = 0; flag < ESCAPE_CHAT_FLAG_COUNT; flag++) {
        report->flag_counts[flag] = master->flag_counts[flag];
    }
    report_words(game, report);
    return ESCAPE_OK;
}
