#include "library/couple.h"

escape_profile profile;

void set_in_profile(const char *key, const char *text) {
    assert_ok(escape_profile_set(&profile, key, text));
}

void begin_profile(void) {
    profile = escape_new_profile();
    set_in_profile("names.player_a", "Ada");
    set_in_profile("names.player_b", "Ben");
    set_in_profile("evening", "1000");
}

static escape_setup setup_for(const char *puzzle_id) {
    escape_setup setup = escape_story_setup();
    setup.puzzle = puzzle_id != NULL ? escape_puzzle_find(puzzle_id) : NULL;
    setup.names[0] = "Ada";
    setup.names[1] = "Ben";
    return setup;
}

void start_with_master(const char *puzzle_id) {
    escape_setup setup = setup_for(puzzle_id);
    setup.profile = &profile;
    start(setup);
}

void start_at_tier(const char *puzzle_id, uint32_t tier) {
    escape_setup setup = setup_for(puzzle_id);
    setup.tier = tier;
    start(setup);
}

escape_master_report report(void) {
    escape_master_report made = {.size = sizeof made};
    assert_ok(escape_master_status(table->game, &made));
    return made;
}

static escape_result tell(const char *id, escape_value value) {
    escape_action action = {.size = sizeof action,
                            .seat = ESCAPE_HOST,
                            .scene = status().scene,
                            .verb = ESCAPE_VERB_SET,
                            .node = id,
                            .value = value};
    return escape_game_apply(table->game, &action);
}

escape_result tell_number(const char *id, int32_t number) {
    return tell(id, (escape_value){.kind = ESCAPE_VALUE_INTEGER, .integer = number});
}

escape_result tell_text(const char *id, const char *text) {
    return tell(id, (escape_value){.kind = ESCAPE_VALUE_TEXT, .text = text});
}

void chat(uint32_t seat, const char *text) {
    assert_ok(tell_number(seat == 0 ? "chat.0" : "chat.1", (int32_t)escape_chat_flags(text)));
}
