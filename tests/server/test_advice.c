/* A room and its model, on a clock that the test moves. */
#include "rooms/secrets.h"
#include "rooms/state.h"
#include "server/world.h"

#include <string.h>

#define TEST(name) static void name(void **state)

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS
};

static const AdviserSettings USUAL = {{"newer", "older"}, false, 1000, 150};
static const Advice NO_CHANGE = {.confidence_percent = 90};

static void play_with(World *world, AdviserSettings settings) {
    world->adviser = settings;
    world_crash(world);
    world_gather(world, "{\"use_model\":true}");
    world_wait(world, MINUTE_MS);
    assert_int_equal(world->question_count, 0);
    world_begin(world);
    assert_int_equal(world->question_count, 1);
}

static void answer(World *world, Reply reply) {
    Question question = world->question;
    hub_hear_reply(world->hub, &question, &reply);
    world_commit(world);
}

static void advise(World *world, Advice advice) {
    answer(world, (Reply){.outcome = OUTCOME_ADVICE, .advice = advice});
}

/* From deadline to deadline, as a server does. Gives how long that took, or `most_ms`. */
static int64_t wait_for_question(World *world, int64_t most_ms) {
    int count = world->question_count;
    int64_t waited_ms = 0;
    while (world->question_count == count && waited_ms < most_ms) {
        int64_t step_ms = hub_deadline(world->hub) - world->now.steady_ms;
        step_ms = step_ms < most_ms - waited_ms ? step_ms : most_ms - waited_ms;
        world_wait(world, step_ms);
        world_commit(world);
        waited_ms += step_ms;
    }
    return waited_ms;
}

static Room *room_of(World *world) {
    return hub_find_room(world->hub, world->code);
}

static Facts facts_in(World *world) {
    return facts_of(room_of(world)->held.game);
}

/* What the store has, played back by the library alone. */
static uint64_t stored_hash(World *world, bool plays_journal) {
    Job claim = {
        .kind = JOB_CLAIM, .wall_ms = world->now.wall_ms, .owner = world->hub->lease.owner};
    memcpy(claim.code, world->code, sizeof claim.code);
    claim.holder.hash = token_hash(world->guests[0].token);
    char problem[STORE_PROBLEM_SIZE];
    assert_true(store_run(world->store, &claim, problem));
    HeldGame held = {0};
    assert_int_equal(held_game_load(&held, claim.snapshot.bytes, claim.snapshot.length), ESCAPE_OK);
    if (plays_journal) {
        assert_int_equal(held_game_replay(&held, &claim.journal), ESCAPE_OK);
    }
    escape_game_advance(held.game, held_game_status(&room_of(world)->held).time_ms);
    uint64_t hash = escape_game_hash(held.game);
    held_game_clear(&held);
    buffer_clear(&claim.snapshot);
    buffer_clear(&claim.journal);
    return hash;
}

TEST(a_game_that_took_advice_replays_to_the_same_hash_with_no_model) {
    World *world = *state;
    play_with(world, USUAL);
    advise(world, (Advice){.step = 1, .confidence_percent = 80, .words = "Take a breath, Ada."});
    assert_int_equal(facts_in(world).next_tier, 4);
    guest_act(world, &world->guests[0], "dial.1", "set", "4");

    /* Half of the baseline earns a first hint, however much the model asks for. */
    assert_true(wait_for_question(world, facts_in(world).baseline_ms) <
                facts_in(world).baseline_ms);
    assert_int_equal(facts_in(world).hint_tier, 0);
    advise(world, (Advice){.hint_tier = 3, .confidence_percent = 80});
    assert_int_equal(facts_in(world).hint_tier, 1);
    const char *hint = guest_node(&world->guests[1], "latest_hint")->text;
    assert_ptr_equal(strstr(hint, "Take a breath, Ada. "), hint);

    uint64_t hash = escape_game_hash(room_of(world)->held.game);
    assert_int_equal(stored_hash(world, true), hash);
    assert_int_not_equal(stored_hash(world, false), hash);

    world->adviser = (AdviserSettings){0};
    world_crash(world);
    guest_say_hello(world, &world->guests[0]);
    world_commit(world);
    assert_int_equal(facts_in(world).next_tier, 4);
    assert_int_equal(facts_in(world).hint_tier, 1);
}

TEST(advice_to_go_easier_eases_only_once_the_rules_allow) {
    World *world = *state;
    const Advice easier = {.step = -1, .confidence_percent = 80};
    play_with(world, USUAL);
    advise(world, easier);
    assert_false(facts_in(world).is_eased);
    while (!facts_in(world).can_ease) {
        guest_act(world, &world->guests[0], "dial.1", "step", "1");
        wait_for_question(world, ESCAPE_MASTER_LOOKS_MS);
    }
    advise(world, easier);
    assert_true(facts_in(world).is_eased);
    assert_int_equal(facts_in(world).next_tier, 2);
}

TEST(with_no_news_nothing_is_asked) {
    World *world = *state;
    play_with(world, USUAL);
    advise(world, NO_CHANGE);
    for (int count = 0; count < 30; count++) {
        guest_act(world, &world->guests[0], "dial.1", "step", "1");
        world_wait(world, SECOND_MS);
    }
    assert_int_equal(world->question_count, 1);
}

TEST(waits_double_and_the_models_take_turns_until_one_answers) {
    static const int64_t SECONDS[] = {2, 4, 8, 16, 32, 64, 128, 256, 300, 300};
    World *world = *state;
    play_with(world, USUAL);
    for (size_t index = 0; index < sizeof SECONDS / sizeof *SECONDS; index++) {
        assert_int_equal(world->question.model, index % 2);
        answer(world, (Reply){.outcome = OUTCOME_BUSY});
        assert_int_equal(wait_for_question(world, INT32_MAX), SECONDS[index] * SECOND_MS);
    }
    assert_int_equal(world->warnings, 10);
    world->warnings = 0;
}

TEST(the_first_model_is_tried_again_after_ten_minutes) {
    (void)state;
    Adviser adviser = {.settings = USUAL};
    int64_t now_ms = 0;
    adviser_finish(&adviser, adviser_begin(&adviser, now_ms),
                   &(Reply){.outcome = OUTCOME_TIMED_OUT}, now_ms);
    for (now_ms = adviser.resume_ms; adviser_begin(&adviser, now_ms) == FALLBACK_MODEL;
         now_ms += MINUTE_MS) {
        adviser_finish(&adviser, FALLBACK_MODEL, &(Reply){.outcome = OUTCOME_ADVICE}, now_ms);
    }
    assert_int_equal(adviser.usage[FALLBACK_MODEL].questions, 10);
    adviser_finish(&adviser, FIRST_MODEL, &(Reply){.outcome = OUTCOME_TIMED_OUT}, now_ms);
    assert_int_equal(adviser.resume_ms - now_ms, 2 * SECOND_MS);
}

TEST(a_refused_request_is_not_sent_again_and_a_refused_key_ends_it) {
    World *world = *state;
    play_with(world, USUAL);
    answer(world, (Reply){.outcome = OUTCOME_BAD_REQUEST});
    assert_int_equal(wait_for_question(world, MINUTE_MS / 2), MINUTE_MS / 2);
    wait_for_question(world, INT32_MAX);
    answer(world, (Reply){.outcome = OUTCOME_KEY_REFUSED});
    wait_for_question(world, (int64_t)30 * MINUTE_MS);
    assert_int_equal(world->question_count, 2);
    assert_true(facts_in(world).is_eased);
    assert_int_equal(world->warnings, 2);
    world->warnings = 0;
}

TEST(a_room_has_a_budget) {
    World *world = *state;
    play_with(world, (AdviserSettings){{"only"}, false, 1000, 2});
    for (int count = 0; count < 2; count++) {
        advise(world, NO_CHANGE);
        wait_for_question(world, (int64_t)120 * MINUTE_MS);
    }
    assert_int_equal(world->question_count, 2);
    assert_string_equal(advising_hindrance(room_of(world)), "This room has spent its budget.");
}

TEST(a_server_has_a_budget_for_each_hour) {
    World *world = *state;
    play_with(world, (AdviserSettings){{"only"}, false, 1, 150});
    advise(world, NO_CHANGE);
    assert_int_equal(wait_for_question(world, INT32_MAX), 60 * MINUTE_MS);
}

TEST(a_reply_that_outlives_its_scene_or_its_room_changes_nothing) {
    World *world = *state;
    const Advice harder = {.step = 1, .confidence_percent = 99};
    play_with(world, USUAL);
    world->question.scene--;
    advise(world, harder);
    assert_int_equal(facts_in(world).next_tier, 3);

    wait_for_question(world, INT32_MAX);
    Question old = world->question;
    room_close(room_of(world));
    guest_say_hello(world, &world->guests[0]);
    world_commit(world);
    world->question = old;
    advise(world, harder);
    assert_int_equal(facts_in(world).next_tier, 3);
}

TEST(a_timeline_has_the_rules_decisions_and_forgets_its_oldest) {
    World *world = *state;
    world_gather(world, "{}");
    world_begin(world);
    wait_for_question(world, 2 * facts_in(world).baseline_ms);
    Room *room = room_of(world);
    static char text[128 * 1024];
    JsonWriter writer = json_writer(text, sizeof text);
    timeline_write(&writer, &room->timeline, 0);
    json_finish(&writer);
    assert_non_null(strstr(text, "\"decision\":\"ease\",\"by\":\"rules\""));

    while (room->timeline.count < 250) {
        timeline_add(room, &(Entry){.kind = ENTRY_SCENE});
    }
    writer = json_writer(text, sizeof text);
    timeline_write(&writer, &room->timeline, 0);
    json_finish(&writer);
    assert_ptr_equal(strstr(text, "[{\"number\":51,"), text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(a_game_that_took_advice_replays_to_the_same_hash_with_no_model),
        IN_WORLD(advice_to_go_easier_eases_only_once_the_rules_allow),
        IN_WORLD(with_no_news_nothing_is_asked),
        IN_WORLD(waits_double_and_the_models_take_turns_until_one_answers),
        cmocka_unit_test(the_first_model_is_tried_again_after_ten_minutes),
        IN_WORLD(a_refused_request_is_not_sent_again_and_a_refused_key_ends_it),
        IN_WORLD(a_room_has_a_budget),
        IN_WORLD(a_server_has_a_budget_for_each_hour),
        IN_WORLD(a_reply_that_outlives_its_scene_or_its_room_changes_nothing),
        IN_WORLD(a_timeline_has_the_rules_decisions_and_forgets_its_oldest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
