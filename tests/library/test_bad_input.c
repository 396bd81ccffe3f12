/* Every call that returns a result, with each of its pointers null, each object never created, each
 * struct of an older and a newer size, and each buffer short. Each must be refused, and leave every
 * byte that it was given as it was. tests/abi holds this list to the headers. */
#include "library/workshop.h"

#include <stdlib.h>

/* All that a call can reach. */
typedef struct World {
    Block story_memory, nook_memory, trials_memory, talk_memory, ladder_memory, spare;
    Bytes save, replay, record, ladder_save, written;
    escape_game *story, *nook, *trials, *game;
    escape_talk *talk, *new_talk;
    escape_ladder *ladder, *new_ladder;
    const escape_puzzle *puzzle, *new_puzzle;
    const escape_view *view;
    const escape_frame *frame;
    size_t length, offset;
    char text[ESCAPE_NOOK_CODE_SIZE];

    escape_setup setup;
    escape_puzzle_info info;
    escape_action action;
    escape_view_request request;
    escape_event event;
    escape_status status;
    escape_node node;
    escape_pose pose;
    escape_profile profile;
    escape_profile_entry entry;
    escape_couple couple;
    escape_evening evening;
    escape_master_report report;
    escape_nook_progress nook_progress;
    escape_piece piece;
    escape_frame_request frame_request;
    escape_outline outline;
    escape_ladder_kind kind;
    escape_ladder_setup ladder_setup;
    escape_trial_terms terms;
    escape_trial_result result;
    escape_ladder_progress progress;
    escape_kind_standing standing;
    escape_rules rules;
    escape_player player;
    escape_proof_request proof_request;
    escape_proof proof;
} World;

static World world;
static World start_of_world;
static World before;
static Block zeros;

/* ---- Spoiling one argument at a time ---------------------------------------------------- */

typedef enum Harm {
    HARM_NULL,
    HARM_NEVER_CREATED,
    HARM_MISALIGNED,
    HARM_OLDER,
    HARM_NEWER,
    HARM_SHORT
} Harm;

/* Each wrapper below offers some harms, and the one whose turn it is does it. */
static int turn;
static int offered;
static escape_result expected;
static uint32_t *resized;

static bool does(Harm harm) {
    if (offered++ != turn) {
        return false;
    }
    expected = harm == HARM_SHORT ? ESCAPE_NEEDS_MEMORY : ESCAPE_BAD_ARGUMENT;
    return true;
}

static void *needed(const void *pointer) {
    return does(HARM_NULL) ? NULL : (void *)pointer;
}

static void *object(const void *pointer) {
    return does(HARM_NEVER_CREATED) ? &zeros : needed(pointer);
}

static void *memory(Block *block) {
    return does(HARM_MISALIGNED) ? (char *)block + 1 : needed(block);
}

static size_t room(size_t size) {
    return does(HARM_SHORT) ? 1 : size;
}

/* For a struct that the call reaches through another. */
static void resize(void *pointer) {
    int change = does(HARM_OLDER) ? -4 : 0;
    change = does(HARM_NEWER) ? 8 : change;
    if (change != 0) {
        resized = pointer;
        *resized += (uint32_t)change;
        *(uint32_t *)((char *)&before + ((char *)pointer - (char *)&world)) = *resized;
    }
}

static void *sized(void *pointer) {
    resize(pointer);
    return needed(pointer);
}

static void begin_turn(void) {
    memcpy(&world, &start_of_world, sizeof world);
    memcpy(&before, &start_of_world, sizeof world);
    offered = 0;
}

/* On the last turn nothing is harmed, and the call must work: so each refusal was for its harm. */
static bool end_turn(escape_result result, const char *call) {
    bool is_last = turn++ == offered;
    if (result != (is_last ? ESCAPE_OK : expected)) {
        fail_msg("%s gave %s on turn %d", call, escape_result_name(result), turn);
    }
    /* A writer says how much it needs. */
    before.length = expected == ESCAPE_NEEDS_MEMORY ? world.length : before.length;
    if (!is_last && memcmp((const char *)&world, (const char *)&before, sizeof world) != 0) {
        fail_msg("%s changed something on turn %d", call, turn);
    }
    return is_last;
}

#define TRY(call)                                                                                  \
    turn = 0;                                                                                      \
    do {                                                                                           \
        begin_turn();                                                                              \
    } while (!end_turn((call), #call))

/* ---- A world in which every call can work ----------------------------------------------- */

#define SIZE(member) (world.member.size = sizeof world.member)

static void set_sizes(void) {
    SIZE(info), SIZE(action), SIZE(request), SIZE(event), SIZE(status), SIZE(entry), SIZE(report);
    SIZE(nook_progress), SIZE(piece), SIZE(frame_request), SIZE(outline), SIZE(kind);
    SIZE(ladder_setup), SIZE(terms), SIZE(result), SIZE(progress), SIZE(standing);
    SIZE(proof_request), SIZE(proof);
}

static void keep_world(void) {
    memcpy(&start_of_world, &world, sizeof world);
}

static escape_game *create(escape_setup setup, Block *block) {
    escape_game *game = NULL;
    assert_ok(escape_game_create(&setup, block, sizeof *block, &game));
    return game;
}

static void build_story(void) {
    world.profile = escape_new_profile();
    world.setup = escape_story_setup();
    world.setup.profile = &world.profile;
    world.setup.puzzle = escape_puzzle_find("trunk_lock");
    world.story = create(world.setup, &world.story_memory);
    assert_ok(escape_game_status(world.story, &world.status));
    world.action.scene = world.status.scene;
    world.action.node = "tools.hint";
    assert_ok(escape_game_save(world.story, world.save.bytes, 9000, &world.save.length));
    assert_ok(escape_replay_start(world.story, world.replay.bytes, 9000, &world.replay.length));
    assert_ok(escape_replay_record(0, &world.action, world.record.bytes, 99, &world.record.length));
    assert_ok(escape_game_apply(world.story, &world.action));
    assert_ok(escape_talk_create(&world.talk_memory, sizeof(Block), &world.talk));
}

static void build_ladder(void) {
    world.kind.id = "sums";
    world.ladder_setup.kinds = &world.kind;
    world.ladder_setup.kind_count = 1;
    assert_ok(escape_ladder_create(&world.ladder_setup, &world.ladder_memory, sizeof(Block),
                                   &world.ladder));
    assert_ok(
        escape_ladder_save(world.ladder, world.ladder_save.bytes, 9000, &world.ladder_save.length));
}

static int build_world(void **state) {
    (void)state;
    memset(&world, 0, sizeof world);
    set_sizes();
    build_story();
    build_ladder();
    world.nook = create(escape_nook_setup(1), &world.nook_memory);
    world.trials = create(escape_trials_setup(1), &world.trials_memory);
    open_workshop();
    world.rules = workshop.rules;
    world.rules.complain = NULL;
    world.puzzle = define();
    keep_world();
    return 0;
}

/* ---- The calls -------------------------------------------------------------------------- */

#define SPARE memory(&world.spare), room(sizeof(Block))
#define WRITTEN world.written.bytes, room(sizeof world.written.bytes), needed(&world.length)

TEST(setting_up) {
    TRY(escape_setup_begin(sized(&world.setup), ESCAPE_MODE_REMIX, 1));
    TRY(escape_puzzle_describe(object(world.puzzle), sized(&world.info)));
    TRY((resize(&world.profile),
         escape_game_create(sized(&world.setup), SPARE, needed(&world.game))));
    TRY(escape_game_resize(object(world.story), room(sizeof(Block))));
    assert_int_equal(escape_setup_begin(&world.setup, 4, 0), ESCAPE_BAD_ARGUMENT);
    world.setup.puzzle = (const escape_puzzle *)&zeros;
    assert_int_equal(escape_game_create(&world.setup, &world.spare, sizeof(Block), &world.game),
                     ESCAPE_BAD_ARGUMENT);
}

TEST(playing_and_looking) {
    TRY(escape_game_advance(object(world.story), 1));
    TRY(escape_game_apply(object(world.story), sized(&world.action)));
    TRY(escape_game_view(object(world.story), sized(&world.request), SPARE, needed(&world.view)));
    TRY(escape_game_next_event(object(world.story), 0, NULL, sized(&world.event)));
    TRY(escape_game_status(object(world.story), sized(&world.status)));
    TRY(escape_master_status(object(world.story), sized(&world.report)));
    TRY(escape_node_pose(needed(&world.node), 0, needed(&world.pose)));
}

static escape_result view_story(void) {
    return escape_game_view(world.story, &world.request, &world.spare, sizeof(Block), &world.view);
}

TEST(pointers_within_structs) {
    world.action.node = NULL;
    assert_int_equal(escape_game_apply(world.story, &world.action), ESCAPE_BAD_ARGUMENT);
    world.action.node = "tools.note";
    world.action.value.kind = ESCAPE_VALUE_TEXT;
    assert_int_equal(escape_game_apply(world.story, &world.action), ESCAPE_BAD_ARGUMENT);
    world.action.value = (escape_value){.kind = ESCAPE_VALUE_STROKE, .point_count = 1};
    assert_int_equal(escape_game_apply(world.story, &world.action), ESCAPE_BAD_ARGUMENT);

    world.request.talk = (const escape_talk *)world.ladder;
    assert_int_equal(view_story(), ESCAPE_BAD_ARGUMENT);
    world.request.talk = NULL;
    escape_language language = {NULL, 1};
    world.request.language = &language;
    assert_int_equal(view_story(), ESCAPE_BAD_ARGUMENT);
    assert_int_equal(escape_game_next_event(world.story, 0, &language, &world.event),
                     ESCAPE_BAD_ARGUMENT);

    /* A table may be long, so a phrase with a null in it is passed over when it is met. */
    language.phrases = &(escape_phrase){NULL, "x"};
    assert_ok(view_story());
    language.phrases = &(escape_phrase){"Explorer", NULL};
    assert_ok(view_story());
    assert_string_equal(escape_view_find(world.view, "role")->label, "Explorer");
}

TEST(saves_and_replays) {
    TRY(escape_game_save(object(world.story), WRITTEN));
    TRY(escape_game_load(needed(world.save.bytes), world.save.length, SPARE, needed(&world.game)));
    TRY(escape_replay_start(object(world.story), WRITTEN));
    TRY(escape_replay_record(0, sized(&world.action), WRITTEN));
    TRY(escape_replay_end(object(world.story), WRITTEN));
    TRY(escape_replay_open(needed(world.replay.bytes), world.replay.length, needed(&world.offset),
                           SPARE, needed(&world.game)));
    TRY(escape_replay_step(object(world.story), needed(world.record.bytes), world.record.length,
                           needed(&world.offset)));
}

TEST(talk) {
    escape_point place = {1, 1};
    TRY(escape_talk_create(SPARE, needed(&world.new_talk)));
    TRY(escape_talk_resize(object(world.talk), room(sizeof(Block))));
    TRY(escape_talk_say(object(world.talk), 0, needed("Hello")));
    TRY(escape_talk_point(object(world.talk), 0, ESCAPE_POINTER_PING, place, 0));
    TRY(escape_clean_text(needed("Hello"), needed(world.text), sizeof world.text));
    strcpy(world.text, "kept");
    assert_int_equal(escape_clean_text("Hello", world.text, 5), ESCAPE_TEXT_TOO_LONG);
    assert_int_equal(escape_clean_text("Hello", world.text, 0), ESCAPE_TEXT_TOO_LONG);
    assert_string_equal(world.text, "kept");
}

TEST(profiles) {
    TRY(escape_profile_begin(sized(&world.profile)));
    TRY(escape_profile_set(sized(&world.profile), needed("place"), needed("Lisbon")));
    TRY(escape_profile_get(sized(&world.profile), 0, sized(&world.entry)));

    start(world.setup);
    play_until(ESCAPE_PHASE_SOLVED, 1);
    memcpy(world.story, table->game, escape_game_size(NULL));
    world.couple = world.profile.couple;
    world.evening = (escape_evening){.date = 1, .played_seconds = 1, .tier = ESCAPE_USUAL_TIER};
    keep_world();
    TRY(escape_profile_learn(sized(&world.profile), object(world.story)));
    TRY(escape_profile_take_in(sized(&world.profile), needed(&world.couple),
                               needed(&world.evening)));
}

static void apply_to(escape_game *game, uint32_t seat, const char *node, const char *text) {
    assert_ok(escape_game_status(game, &world.status));
    escape_action action = {
        .size = sizeof action, .seat = seat, .scene = world.status.scene, .node = node};
    if (text != NULL) {
        action.verb = ESCAPE_VERB_SET;
        action.value = (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text};
    }
    assert_ok(escape_game_apply(game, &action));
}

TEST(nook) {
    TRY(escape_nook_code(12, 0, 1, needed(world.text)));
    apply_to(world.nook, ESCAPE_HOST, "challenge", world.text);
    apply_to(world.nook, 0, "begin", NULL);
    keep_world();
    TRY(escape_nook_status(object(world.nook), sized(&world.nook_progress)));
    TRY(escape_nook_piece(object(world.nook), 0, sized(&world.piece)));
    TRY(escape_table_outline(object(world.nook), 0, sized(&world.outline)));
    void *large = malloc(escape_frame_size());
    TRY(escape_table_frame(object(world.nook), sized(&world.frame_request), memory(large),
                           room(escape_frame_size()), needed(&world.frame)));
    free(large);
}

TEST(ladders) {
    TRY((resize(&world.kind),
         escape_ladder_create(sized(&world.ladder_setup), SPARE, needed(&world.new_ladder))));
    TRY(escape_ladder_save(object(world.ladder), WRITTEN));
    TRY(escape_ladder_load(sized(&world.ladder_setup), needed(world.ladder_save.bytes),
                           world.ladder_save.length, SPARE, needed(&world.new_ladder)));
    TRY(escape_ladder_status(object(world.ladder), sized(&world.progress)));
    TRY(escape_ladder_standing(object(world.ladder), 0, sized(&world.standing)));
    TRY(escape_ladder_begin(object(world.ladder), 0, 0, 0, sized(&world.terms)));
    keep_world();
    TRY(escape_ladder_report(object(world.ladder), ESCAPE_OUTCOME_FAILURE, 0,
                             sized(&world.result)));
    keep_world();
    TRY(escape_ladder_reflect(object(world.ladder), 0));
    TRY(escape_ladder_discard(object(world.ladder), ESCAPE_TOKEN_FOCUS));
}

TEST(trials) {
    apply_to(world.trials, 0, "case.6", NULL);
    apply_to(world.trials, 0, "begin", NULL);
    assert_ok(escape_game_advance(world.trials, MINUTES(10)));
    keep_world();
    TRY(escape_trials_result(object(world.trials), sized(&world.result)));
}

static void sit_idly(escape_chair *chair) {
    (void)chair;
}

TEST(own_puzzles_and_checks) {
    TRY(escape_puzzle_define(sized(&world.rules), SPARE, needed(&world.new_puzzle), NULL));
    TRY(escape_puzzle_load(object(world.puzzle), needed(world.save.bytes), world.save.length, SPARE,
                           needed(&world.game)));
    TRY(escape_puzzle_open_replay(object(world.puzzle), needed(world.replay.bytes),
                                  world.replay.length, needed(&world.offset), SPARE,
                                  needed(&world.game)));

    world.player = BOT_PLAYER;
    world.player.play = sit_idly;
    world.proof_request.deal_count = 1;
    world.proof_request.puzzle = world.puzzle;
    world.proof_request.player = &world.player;
    keep_world();
    void *large = malloc(escape_proof_size());
    TRY((resize(&world.player), escape_prove(sized(&world.proof_request), memory(large),
                                             room(escape_proof_size()), sized(&world.proof))));
    free(large);
}

#define assert_bad(call) assert_int_equal(call, ESCAPE_BAD_ARGUMENT)

/* Each is given null, and then a struct that the library did not make. */
TEST(calls_for_rules_and_players_outside_their_turn) {
    uint8_t drawn = 0;
    void *const strangers[] = {NULL, &zeros};
    for (int index = 0; index < LENGTH_OF(strangers); index++) {
        void *stranger = strangers[index];
        assert_bad(escape_dealer_draw(stranger, 0, &drawn, 1, 1));
        assert_bad(escape_look_add(stranger, &workshop.parts[0]));
        assert_bad(escape_turn_tell(stranger, ESCAPE_BOTH_ROLES, BELL));
        assert_bad(escape_turn_judge(stranger, ESCAPE_VERDICT_WRONG, BELL));
        assert_bad(escape_chair_act(stranger, &world.action));
        assert_bad(escape_chair_press(stranger, "go"));
        assert_bad(escape_chair_set(stranger, "go", 1));
        assert_bad(escape_chair_write(stranger, "go", "Hello"));
        assert_bad(escape_chair_place(stranger, "go", "go"));
        assert_bad(escape_chair_say(stranger, "Hello"));
        assert_bad(escape_chair_watch(stranger));
        assert_int_equal(escape_dealer_roll(stranger, 0, 9), 0);
        assert_int_equal(escape_chair_roll(stranger, 9), 0);
    }
}

TEST(calls_with_no_result_give_a_harmless_value) {
    void *const strangers[] = {NULL, &zeros};
    for (int index = 0; index < LENGTH_OF(strangers); index++) {
        void *stranger = strangers[index];
        assert_true(escape_game_deadline(stranger) == ESCAPE_NEVER);
        assert_true(escape_talk_deadline(stranger, 0) == ESCAPE_NEVER);
        assert_int_equal(escape_game_hash(stranger), 0);
        assert_int_equal(escape_view_size(stranger), escape_view_size(world.story));
        assert_int_equal(escape_load_size(stranger, 100), escape_game_size(NULL));
        assert_int_equal(escape_game_least_size(stranger), escape_game_least_size(&world.setup));
        assert_int_equal(escape_profile_tier(stranger), ESCAPE_USUAL_TIER);
        assert_null(escape_trials_ladder(stranger));
        assert_null(escape_view_node(stranger, 0));
        assert_null(escape_view_find(stranger, "title"));
    }
    assert_null(escape_puzzle_find(NULL));
    assert_int_equal(escape_chat_flags(NULL), 0);
    assert_null(escape_name(UINT32_MAX, 0));
    assert_string_equal(escape_result_name(-1), "UNKNOWN");
}

TEST(calls_out_of_order) {
    assert_ok(escape_game_advance(world.story, 10));
    assert_ok(escape_ladder_begin(world.ladder, 0, 0, 0, &world.terms));
    memcpy(&before, &world, sizeof world);
    assert_int_equal(escape_game_advance(world.story, 9), ESCAPE_TIME_WENT_BACK);
    assert_int_equal(escape_ladder_begin(world.ladder, 0, 0, 0, &world.terms),
                     ESCAPE_TRIAL_UNDER_WAY);
    assert_int_equal(escape_ladder_reflect(world.ladder, 0), ESCAPE_TRIAL_UNDER_WAY);
    assert_int_equal(escape_trials_result(world.trials, &world.result), ESCAPE_NO_TRIAL);
    assert_int_equal(escape_profile_learn(&world.profile, world.story), ESCAPE_NOT_NOW);
    assert_int_equal(escape_master_status(world.nook, &world.report), ESCAPE_NOT_NOW);
    assert_int_equal(escape_table_outline(world.story, 0, &world.outline), ESCAPE_NOT_NOW);
    assert_int_equal(escape_game_next_event(world.trials, 0, NULL, &world.event), ESCAPE_NO_EVENT);
    assert_int_equal(
        escape_replay_step(world.story, world.record.bytes, world.record.length, &world.offset),
        ESCAPE_DAMAGED);
    assert_memory_equal(&world, &before, sizeof world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(setting_up, build_world),
        cmocka_unit_test_setup(playing_and_looking, build_world),
        cmocka_unit_test_setup(pointers_within_structs, build_world),
        cmocka_unit_test_setup(saves_and_replays, build_world),
        cmocka_unit_test_setup(talk, build_world),
        cmocka_unit_test_setup(profiles, build_world),
        cmocka_unit_test_setup(nook, build_world),
        cmocka_unit_test_setup(ladders, build_world),
        cmocka_unit_test_setup(trials, build_world),
        cmocka_unit_test_setup(own_puzzles_and_checks, build_world),
        cmocka_unit_test_setup(calls_for_rules_and_players_outside_their_turn, build_world),
        cmocka_unit_test_setup(calls_with_no_result_give_a_harmless_value, build_world),
        cmocka_unit_test_setup(calls_out_of_order, build_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
