/* The log's lines, and how it holds back repeats. */
#include "daemon/log.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cmocka.h>

enum {
    TEXT_SIZE = 16384
};

/* What is logged while `write_lines` runs. */
static void capture(void (*write_lines)(void), char text[TEXT_SIZE]) {
    FILE *file = tmpfile();
    assert_non_null(file);
    int first = dup(STDERR_FILENO);
    dup2(fileno(file), STDERR_FILENO);
    write_lines();
    log_end_period();
    dup2(first, STDERR_FILENO);
    close(first);
    rewind(file);
    text[fread(text, 1, TEXT_SIZE - 1, file)] = '\0';
    fclose(file);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static void write_a_flood(void) {
    for (int count = 0; count < 1000; count++) {
        log_write(&(LogLine){LOG_LEVEL_WARNING, "refused", .kind = "many"});
        log_write(&(LogLine){LOG_LEVEL_INFO, .event = "unwanted"});
    }
    log_write(&(LogLine){LOG_LEVEL_WARNING, "refused", .kind = "few"});
    log_end_period();
    log_write(&(LogLine){LOG_LEVEL_WARNING, "refused", .kind = "many"});
}

static void a_flood_is_counted_and_hides_nothing_else(void **state) {
    (void)state;
    char text[TEXT_SIZE];
    capture(write_a_flood, text);
    assert_int_equal(count_of(text, "\"refused\",\"kind\":\"many\"}\n"), LOG_REPEATS + 1);
    assert_int_equal(count_of(text, "\"kind\":\"few\"}\n"), 1);
    assert_int_equal(count_of(text, "\"kind\":\"many\",\"of\":\"refused\",\"count\":995}\n"), 1);
    assert_int_equal(count_of(text, "\n"), LOG_REPEATS + 3);
}

static void write_odd_text(void) {
    char breaks[2000] = "";
    memset(breaks, '\x01', sizeof breaks - 1);
    LogField long_field = {"long", .text = breaks};
    log_write(&(LogLine){LOG_LEVEL_ERROR, "odd", .fields = {{"said", .text = "a\"\n\xff"}}});
    log_write(&(LogLine){LOG_LEVEL_ERROR, "odd",
                         .fields = {long_field, long_field, long_field, long_field}});
}

static void no_text_can_break_a_line(void **state) {
    (void)state;
    char text[TEXT_SIZE];
    capture(write_odd_text, text);
    assert_int_equal(count_of(text, "\n"), 2);
    assert_int_equal(count_of(text, "?\"}\n"), 1);
    assert_int_equal(count_of(text, "\\u0001\"}\n"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_is_counted_and_hides_nothing_else),
        cmocka_unit_test(no_text_can_break_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
