/* When a room asks its model, and what it does with the reply. Play never waits for one: the rules
 * go on as they would, and advice is a host's action that the game may refuse. */
#include "adviser/prompt.h"
#include "rooms/state.h"

#include <stdio.h>
#include <string.h>

enum {
    COUNTED_ATTEMPTS = 6
};

/* Not in the lobby, where either player may still say no. */
static bool is_in_play(const escape_status *status) {
    return status->paused == 0 &&
           (status->phase == ESCAPE_PHASE_EXPLORING || status->phase == ESCAPE_PHASE_PUZZLE ||
            status->phase == ESCAPE_PHASE_SOLVED);
}

static bool has_consent(const Room *room) {
    escape_master_report report;
    return master_report(room->held.game, &report) && report.couple.uses_model != 0;
}

static Situation situation_of(const Room *room) {
    escape_master_report report;
    master_report(room->held.game, &report);
    bool is_in_trouble = report.mood == ESCAPE_MOOD_STUCK || report.mood == ESCAPE_MOOD_FRUSTRATED;
    return (Situation){.is_known = 1,
                       .scene = held_game_status(&room->held).scene,
                       .mood = is_in_trouble ? report.mood : ESCAPE_MOOD_STEADY,
                       .attempts =
                           report.attempts < COUNTED_ATTEMPTS ? report.attempts : COUNTED_ATTEMPTS,
                       .can_ease = report.can_ease,
                       .allowed_hint = report.allowed_hint,
                       .due_coaching = report.due_coaching};
}

const char *advising_hindrance(const Room *room) {
    const Hub *hub = room->hub;
    escape_status status = held_game_status(&room->held);
    const char *hindrance = adviser_hindrance(&hub->adviser, hub->now.steady_ms);
    if (hindrance != NULL) {
        return hindrance;
    }
    if (!has_consent(room)) {
        return "This couple have not asked for a model.";
    }
    if (!is_in_play(&status) || hub->is_stopping) {
        return "Nobody is playing just now.";
    }
    if (room->advising.usage.questions >= hub->adviser.settings.room_budget) {
        return "This room has spent its budget.";
    }
    return room->advising.awaited != 0 ? "The model has yet to answer." : NULL;
}

void advising_ask(Room *room) {
    Hub *hub = room->hub;
    Advising *advising = &room->advising;
    const AdviserSettings *settings = &hub->adviser.settings;
    advising->asked_about = situation_of(room);
    advising->usage.questions++;
    int model = adviser_begin(&hub->adviser, hub->now.steady_ms);
    Question question = {.model = model,
                         .number = adviser_total_usage(&hub->adviser).questions,
                         .scene = advising->asked_about.scene,
                         .asked_ms = hub->now.steady_ms};
    memcpy(question.code, room->entry.code, sizeof question.code);
    advising->awaited = question.number;

    Facts facts = facts_of(room->held.game);
    JsonWriter writer = json_writer((char *)hub->text.bytes, hub->text.capacity);
    prompt_write(&writer, &facts, settings->models[model], settings->omits_thinking);
    json_finish(&writer);
    if (hub->edge.ask(hub->edge.context, &question, writer.buffer)) {
        timeline_add(room, &(Entry){.kind = ENTRY_QUESTION, .model = settings->models[model]});
    } else {
        adviser_finish(&hub->adviser, model, &(Reply){.outcome = OUTCOME_UNREACHABLE},
                       hub->now.steady_ms);
        advising->awaited = 0;
    }
}

/* It looks at each new scene, and then as often as the tuner does; and asks only if there is news.
 * Between looks an action costs next to nothing. */
void advising_look(Room *room) {
    Advising *advising = &room->advising;
    int64_t now_ms = room->hub->now.steady_ms;
    escape_status status = held_game_status(&room->held);
    if (room->hub->adviser.settings.models[FIRST_MODEL] == NULL || !is_in_play(&status)) {
        advising->has_looked = false;
        advising->next_look_ms = ESCAPE_NEVER;
        return;
    }
    if (advising->has_looked && status.scene == advising->looked_scene &&
        now_ms < advising->next_look_ms) {
        return;
    }
    advising->has_looked = true;
    advising->looked_scene = status.scene;
    advising->next_look_ms = has_consent(room) ? now_ms + ESCAPE_MASTER_LOOKS_MS : ESCAPE_NEVER;
    if (advising_hindrance(room) == NULL) {
        Situation situation = situation_of(room);
        if (memcmp(&situation, &advising->asked_about, sizeof situation) != 0) {
            advising_ask(room);
        }
    }
}

/* ---- The reply -------------------------------------------------------------------------- */

static void offer(Room *room, const Question *question, escape_action action, Entry *entry) {
    action.scene = question->scene;
    entry->rulings[entry->ruling_count++] =
        (Ruling){action.node, action.value.integer, room_apply(room, &action)};
}

/* The words go first, so that a hint opens with them. */
static void take_advice(Room *room, const Question *question, Entry *entry) {
    const Advice *advice = &entry->reply.advice;
    const escape_game *game = room->held.game;
    Facts facts = facts_of(game);
    if (advice->words[0] != '\0') {
        offer(room, question, master_text_action(game, "advice.words", advice->words), entry);
    }
    if (advice->hint_tier > 0) {
        offer(room, question, master_number_action(game, "advice.hint", advice->hint_tier), entry);
    }
    if (advice->step < 0 && facts.phase == ESCAPE_PHASE_PUZZLE) {
        offer(room, question, master_number_action(game, "advice.ease", 1), entry);
    }
    if (advice->step != 0) {
        int32_t tier = (int32_t)facts.next_tier + advice->step;
        offer(room, question, master_number_action(game, "advice.tier", tier), entry);
    }
    if (advice->coaching != ESCAPE_COACH_NONE) {
        offer(room, question, master_number_action(game, "advice.coach", advice->coaching), entry);
    }
}

static void warn_of_failure(Hub *hub, const Question *question, const Reply *reply) {
    char problem[256];
    snprintf(problem, sizeof problem, "the model %s (status %d, code %d). %s",
             outcome_phrase(reply->outcome), reply->status, reply->error_code,
             hub->adviser.stopped != NULL ? hub->adviser.stopped : "The rules go on without it.");
    hub->edge.warn(hub->edge.context, question->code, problem);
}

void hub_hear_reply(Hub *hub, const Question *question, const Reply *reply) {
    int64_t now_ms = hub->now.steady_ms;
    bool asks_again = adviser_finish(&hub->adviser, question->model, reply, now_ms);
    if (reply->outcome != OUTCOME_ADVICE) {
        warn_of_failure(hub, question, reply);
    }
    Room *room = hub_find_room(hub, question->code);
    if (room == NULL || room->advising.awaited != question->number) {
        return;
    }
    Advising *advising = &room->advising;
    advising->awaited = 0;
    usage_add_reply(&advising->usage, reply);
    if (asks_again) {
        advising->asked_about = (Situation){0};
        advising->next_look_ms = hub->adviser.resume_ms;
    }
    room_catch_up(room);
    Entry entry = {.kind = ENTRY_REPLY,
                   .model = hub->adviser.settings.models[question->model],
                   .reply = *reply,
                   .latency_ms = now_ms - question->asked_ms};
    if (reply->outcome == OUTCOME_ADVICE &&
        reply->advice.confidence_percent >= LEAST_CONFIDENCE_PERCENT && has_consent(room)) {
        take_advice(room, question, &entry);
    }
    timeline_add(room, &entry);
    room_settle(room);
}
