/* Drawing room codes, and the table that finds rooms by them. */
#include "rooms/secrets.h"
#include "rooms/table.h"
#include "server/world.h"

#include <stdlib.h>
#include <string.h>

/* Spells out each code of a list in turn. */
static void draw_from_script(void *context, void *bytes, size_t count) {
    const char *const **script = context;
    const char *code = *(*script)++;
    memset(bytes, 0, count);
    for (size_t index = 0; code[index] != '\0'; index++) {
        ((uint8_t *)bytes)[index] = (uint8_t)strcspn(ROOM_CODE_ALPHABET, (char[]){code[index], 0});
    }
}

static void offensive_codes_are_skipped(void **state) {
    (void)state;
    static const char *const CODES[] = {"DAMN", "H4T3", "XKKK", "XM4K"};
    const char *const *script = CODES;
    char code[ROOM_CODE_SIZE];
    room_code_draw(&(Edge){.context = &script, .draw = draw_from_script}, 0, code);
    assert_string_equal(code, "XM4K");
}

static void codes_grow_when_over_a_hundredth_are_in_use(void **state) {
    static const int64_t CASES[][2] = {{0, 4},      {10485, 4},  {10486, 5},
                                       {335544, 5}, {335545, 6}, {INT64_MAX, ROOM_CODE_LONGEST}};
    Edge edge = world_edge(*state);
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        char code[ROOM_CODE_SIZE];
        room_code_draw(&edge, CASES[index][0], code);
        assert_int_equal(strspn(code, ROOM_CODE_ALPHABET), CASES[index][1]);
    }
}

static void the_table_finds_every_room_and_gives_them_in_order(void **state) {
    enum {
        COUNT = 20000
    };
    static Table table;
    static TableEntry entries[COUNT];
    Edge edge = world_edge(*state);
    for (int index = 0; index < COUNT; index++) {
        room_code_draw(&edge, INT64_MAX, entries[index].code);
        entries[index].deadline_ms = world_roll(*state, 1000);
        assert_true(table_add(&table, &entries[index]));
    }
    for (int index = 0; index < COUNT; index += 2) {
        table_remove(&table, &entries[index]);
        table_set_deadline(&table, &entries[index + 1], world_roll(*state, 1000));
    }
    for (int index = 0; index < COUNT; index++) {
        assert_ptr_equal(table_find(&table, entries[index].code),
                         index % 2 == 1 ? &entries[index] : NULL);
    }
    int64_t last_ms = 0;
    for (int left = COUNT / 2; left > 0; left--) {
        TableEntry *entry = table_earliest(&table);
        assert_true(entry->deadline_ms >= last_ms);
        last_ms = entry->deadline_ms;
        table_remove(&table, entry);
    }
    assert_null(table_earliest(&table));
    table_clear(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offensive_codes_are_skipped),
        cmocka_unit_test(codes_grow_when_over_a_hundredth_are_in_use),
        cmocka_unit_test(the_table_finds_every_room_and_gives_them_in_order),
    };
    return cmocka_run_group_tests(tests, world_set_up, world_tear_down);
}
