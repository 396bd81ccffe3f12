/* The limits on addresses and seats, by a clock that the test moves; and the table under them. */
#include "limits/gate.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum {
    START_MS = 5000,
    MINUTE_MS = 60 * 1000,
    SMALL_TABLE = 64
};

static const uint8_t SECRET[TALLY_SECRET_BYTES] = {1};

static Ip address(uint32_t number) {
    Ip ip = {{[10] = 0xFF, [11] = 0xFF}};
    memcpy(ip.bytes + 12, &number, sizeof number);
    return ip;
}

static Pass enter(Gate *gate, uint32_t number, int64_t now_ms) {
    Pass pass = {0};
    Ip ip = address(number);
    assert_int_equal(gate_enter(gate, &pass), LIMIT_NONE);
    assert_int_equal(gate_identify(gate, &pass, &ip, now_ms), LIMIT_NONE);
    return pass;
}

/* How many wrong codes the address may try now. It tries them. */
static int use_up(Gate *gate, uint32_t number, int64_t now_ms) {
    Pass pass = enter(gate, number, now_ms);
    int count = 0;
    for (; gate_wait_seconds(gate, &pass, LIMIT_WRONG_CODES, now_ms) == 0; count++) {
        gate_charge(gate, &pass, LIMIT_WRONG_CODES, now_ms);
    }
    gate_leave(gate, &pass);
    return count;
}

static void an_allowance_comes_back_steadily_and_is_not_hoarded(void **state) {
    (void)state;
    Gate gate;
    assert_true(gate_begin(&gate, &(GateSettings){.connections = 9, .wrong_codes = 60}, SECRET));
    assert_int_equal(use_up(&gate, 1, START_MS), 60);
    assert_int_equal(use_up(&gate, 2, START_MS), 60);

    Pass pass = enter(&gate, 1, START_MS);
    assert_int_equal(gate_wait_seconds(&gate, &pass, LIMIT_WRONG_CODES, START_MS + 1), 60);
    assert_int_equal(gate_wait_seconds(&gate, &pass, LIMIT_WRONG_TOKENS, START_MS), 0);
    assert_int_equal(use_up(&gate, 1, START_MS + MINUTE_MS - 1), 0);
    assert_int_equal(use_up(&gate, 1, START_MS + MINUTE_MS), 1);
    gate_refund(&gate, &pass, LIMIT_WRONG_CODES);
    assert_int_equal(use_up(&gate, 1, START_MS + MINUTE_MS), 1);
    assert_int_equal(use_up(&gate, 1, START_MS + 600 * MINUTE_MS), 60);
    gate_clear(&gate);
}

static void addresses_that_come_and_go_leave_nothing_behind(void **state) {
    (void)state;
    Gate gate;
    assert_true(gate_begin(&gate, &(GateSettings){.connections = 1, .wrong_codes = 1}, SECRET));
    assert_int_equal(use_up(&gate, 0, START_MS), 1);
    for (uint32_t number = 1; number < 5000; number++) {
        Pass pass = enter(&gate, number, START_MS);
        gate_leave(&gate, &pass);
    }
    assert_int_equal(gate.tallies.used, 2);
    assert_int_equal(use_up(&gate, 0, START_MS), 0);
    gate_clear(&gate);
}

static void a_full_table_keeps_the_connected_and_the_deepest_debtor(void **state) {
    (void)state;
    Tallies tallies;
    Tally *connected[SMALL_TABLE / 2];
    assert_true(tallies_begin(&tallies, SMALL_TABLE, SECRET));
    for (uint64_t key = 0; key < SMALL_TABLE / 2; key++) {
        connected[key] = tallies_take(&tallies, key, 0);
        connected[key]->connections = 1;
    }
    for (uint64_t key = 1000; key < 9000; key++) {
        Tally *tally = tallies_take(&tallies, key, 0);
        assert_int_equal(tally->paid_us[1], 0);
        tally->paid_us[1] = key == 1012 ? INT64_MAX : (int64_t)key;
        assert_ptr_equal(tallies_find(&tallies, key), tally);
    }
    assert_int_equal(tallies.used, SMALL_TABLE);
    assert_non_null(tallies_find(&tallies, 1012));
    assert_null(tallies_find(&tallies, 1013));
    for (uint64_t key = 0; key < SMALL_TABLE / 2; key++) {
        assert_ptr_equal(tallies_find(&tallies, key), connected[key]);
    }
    tallies_clear(&tallies);
}

static void a_seats_debt_is_its_own(void **state) {
    (void)state;
    Gate gate;
    assert_true(gate_begin(&gate, &(GateSettings){0}, SECRET));
    gate_keep_seat_debt(&gate, "XM4K", 1, 9000000, START_MS);
    gate_keep_seat_debt(&gate, "XM4K", 1, 8000000, START_MS);
    assert_int_equal(gate_seat_debt(&gate, "XM4K", 1), 9000000);
    assert_int_equal(gate_seat_debt(&gate, "XM4K", 0), 0);
    assert_int_equal(gate_seat_debt(&gate, "XM4L", 1), 0);
    gate_clear(&gate);
}

static void a_rooms_label_depends_on_the_secret(void **state) {
    (void)state;
    char labels[3][ROOM_LABEL_SIZE];
    Gate one = {.tallies.secret = {1}};
    Gate other = {.tallies.secret = {2}};
    gate_label_room(&one, "XM4K", labels[0]);
    gate_label_room(&one, "XM4L", labels[1]);
    gate_label_room(&other, "XM4K", labels[2]);
    assert_string_not_equal(labels[0], labels[1]);
    assert_string_not_equal(labels[0], labels[2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_allowance_comes_back_steadily_and_is_not_hoarded),
        cmocka_unit_test(addresses_that_come_and_go_leave_nothing_behind),
        cmocka_unit_test(a_full_table_keeps_the_connected_and_the_deepest_debtor),
        cmocka_unit_test(a_seats_debt_is_its_own),
        cmocka_unit_test(a_rooms_label_depends_on_the_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
