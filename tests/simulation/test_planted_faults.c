/* Each test plants a fault in a part that the simulation trusts, and shows that it is caught. */
#include "simulation/parts.h"
#include "json/write_view.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum {
    MOST_SEEDS = 100,
    TEXT_SIZE = 64 * 1024
};

/* Some seed must fail for this reason, and be sound without the plant. A plant may break other
 * promises too, on other seeds. */
static void expect(Verdict verdict, const char *reason, Plant plant) {
    Tally tally = {0};
    for (int seed = 1; seed <= MOST_SEEDS; seed++) {
        Finding finding = run_seed(seed, &plant, NULL, &tally);
        if (finding.verdict == verdict && strstr(finding.reason, reason) != NULL) {
            print_message("seed %d: %s\n", seed, finding.reason);
            assert_int_equal(run_seed(seed, &(Plant){0}, NULL, &tally).verdict, VERDICT_SOUND);
            return;
        }
    }
    fail_msg("no seed was judged \"%s\"", verdict_name(verdict));
}

typedef struct Text {
    char bytes[TEXT_SIZE];
} Text;

static Text terminated(const char *text, size_t length) {
    Text copy;
    snprintf(copy.bytes, sizeof copy.bytes, "%.*s", (int)length, text);
    return copy;
}

/* Sends the message with `addition` after the first `mark`, if it has one. */
static void send_with(Link *link, const char *text, size_t length, const char *mark,
                      const char *addition) {
    Text message = terminated(text, length);
    const char *found = strstr(message.bytes, mark);
    if (found != NULL) {
        int head = (int)(found - message.bytes + strlen(mark));
        snprintf(message.bytes + head, sizeof message.bytes - head, "%s%.*s", addition,
                 (int)length - head, text + head);
    }
    host_send(link, message.bytes, strlen(message.bytes));
}

/* ---- Lost ------------------------------------------------------------------------------- */

static void a_disk_that_does_not_sync(void **state) {
    (void)state;
    expect(VERDICT_LOST, "no longer holds it", (Plant){.ignores_log_syncs = true});
}

static bool hide_failure(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    if (!store_run(run->host.store, jobs, problem)) {
        for (Job *job = jobs; job != NULL; job = job->next) {
            job->outcome = job->kind == JOB_WRITE ? JOB_DONE : JOB_FAILED;
        }
    }
    return true;
}

static void a_store_that_hides_a_failed_write(void **state) {
    (void)state;
    expect(VERDICT_LOST, "no longer holds it", (Plant){.run_jobs = hide_failure});
}

static bool drop_journal(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    for (Job *job = jobs; job != NULL; job = job->next) {
        job->journal.length = 0;
    }
    return store_run(run->host.store, jobs, problem);
}

/* The server's own counters are all as they should be. */
static void a_store_that_keeps_the_numbers_but_not_the_actions(void **state) {
    (void)state;
    expect(VERDICT_LOST, "no longer holds it", (Plant){.run_jobs = drop_journal});
}

static void acknowledge_at_once(Link *link, const char *text, size_t length) {
    host_receive(link, text, length);
    cJSON *message = json_parse_object(text, length);
    int64_t seq = json_clamped(json_member(json_member(message, "payload"), "seq"), 0, INT32_MAX);
    cJSON_Delete(message);
    char ack[64];
    snprintf(ack, sizeof ack, "{\"type\":\"ack\",\"payload\":{\"seq\":%d}}", (int)seq);
    host_send(link, ack, strlen(ack));
}

static void an_edge_that_acknowledges_before_the_commit(void **state) {
    (void)state;
    expect(VERDICT_LOST, "was acknowledged", (Plant){.receive = acknowledge_at_once});
}

/* ---- Twice, or altered ------------------------------------------------------------------ */

static bool forget_numbers(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    for (Job *job = jobs; job != NULL; job = job->next) {
        memset(job->progress.last_seq, 0, sizeof job->progress.last_seq);
    }
    return store_run(run->host.store, jobs, problem);
}

static void a_store_that_keeps_the_actions_but_not_their_numbers(void **state) {
    (void)state;
    expect(VERDICT_TWICE, "already held it", (Plant){.run_jobs = forget_numbers});
}

/* A record begins with a letter, and then its time from the lowest byte. */
static bool shift_record(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    for (Job *job = jobs; job != NULL; job = job->next) {
        if (job->journal.length > 0 && job->journal.bytes[1] > 0) {
            job->journal.bytes[1]--;
        }
    }
    return store_run(run->host.store, jobs, problem);
}

static void a_journal_that_is_a_millisecond_out(void **state) {
    (void)state;
    expect(VERDICT_ALTERED, "another game", (Plant){.run_jobs = shift_record});
}

/* ---- Leaked ----------------------------------------------------------------------------- */

static void add_partners_clue(Link *link, const char *text, size_t length) {
    const escape_view *own = link->player->own_view;
    const escape_view *partners = partner_of(link->player)->own_view;
    Text clue = {""};
    for (uint32_t index = 0; own != NULL && partners != NULL && index < partners->node_count;
         index++) {
        const escape_node *node = &partners->nodes[index];
        if (node->region == ESCAPE_REGION_DOCUMENTS && escape_view_find(own, node->id) == NULL) {
            JsonWriter writer = json_writer(clue.bytes, sizeof clue.bytes);
            json_write_node(&writer, node);
            snprintf(clue.bytes + json_finish(&writer), sizeof ",", ",");
        }
    }
    send_with(link, text, length, "\"nodes\":[", clue.bytes);
}

static void a_view_with_one_of_the_partners_clues(void **state) {
    (void)state;
    expect(VERDICT_LEAKED, "\"nodes\":[{", (Plant){.send = add_partners_clue});
}

static void cross_events(Link *link, const char *text, size_t length) {
    Link *partners = partner_of(link->player)->link;
    host_send(link, text, length);
    Text message = terminated(text, length);
    const char *payload = strstr(message.bytes, "\"payload\":{\"name\"");
    if (payload != NULL && partners != NULL) {
        Text crossed;
        int size = snprintf(crossed.bytes, sizeof crossed.bytes, "{\"type\":\"event\",%s", payload);
        host_send(partners, crossed.bytes, size);
    }
}

static void an_event_that_goes_to_both_seats(void **state) {
    (void)state;
    expect(VERDICT_LEAKED, "\"name\"", (Plant){.send = cross_events});
}

static void add_token_to_error(Link *link, const char *text, size_t length) {
    send_with(link, text, length, "\"message\":\"", partner_of(link->player)->ticket.token);
}

static void an_error_that_quotes_the_partners_token(void **state) {
    (void)state;
    expect(VERDICT_LEAKED, "\"message\"", (Plant){.send = add_token_to_error});
}

static void add_space(Link *link, const char *text, size_t length) {
    send_with(link, text, length, "\"heartbeat\",", " ");
}

static void a_single_byte_that_no_client_would_read(void **state) {
    (void)state;
    expect(VERDICT_LEAKED, "\"heartbeat\", ", (Plant){.send = add_space});
}

/* ---- Misled, or stuck ------------------------------------------------------------------- */

static void leave_out_changes(Link *link, const char *text, size_t length) {
    Text message = terminated(text, length);
    char *nodes = strstr(message.bytes, "\"nodes\":[");
    if (strstr(message.bytes, "\"delta\"") != NULL && strstr(message.bytes, "\"order\"") == NULL) {
        memcpy(nodes, "\"nodes\":[]}}}", sizeof "\"nodes\":[]}}}");
    }
    host_send(link, message.bytes, strlen(message.bytes));
}

static void a_delta_that_leaves_out_a_change(void **state) {
    (void)state;
    expect(VERDICT_MISLED, "shows a view", (Plant){.send = leave_out_changes});
}

static bool fail_after_restart(Run *run, Job *jobs, char problem[STORE_PROBLEM_SIZE]) {
    snprintf(problem, STORE_PROBLEM_SIZE, "a stale lock");
    return run->host.start_count == 1 && store_run(run->host.store, jobs, problem);
}

static void a_store_that_never_recovers_from_a_crash(void **state) {
    (void)state;
    expect(VERDICT_STUCK, "has not finished", (Plant){.run_jobs = fail_after_restart});
}

/* ---- The means of finding out why ------------------------------------------------------- */

static uint64_t fingerprint_trace(uint64_t seed) {
    char *text = NULL;
    size_t length = 0;
    FILE *trace = open_memstream(&text, &length);
    assert_int_equal(run_seed(seed, &(Plant){0}, trace, &(Tally){0}).verdict, VERDICT_SOUND);
    fclose(trace);
    uint64_t hash = fingerprint(text, length);
    free(text);
    return hash;
}

static void a_seed_gives_the_same_trace_whatever_ran_before(void **state) {
    (void)state;
    uint64_t first = fingerprint_trace(1);
    assert_int_not_equal(fingerprint_trace(2), first);
    assert_int_equal(fingerprint_trace(1), first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disk_that_does_not_sync),
        cmocka_unit_test(a_store_that_hides_a_failed_write),
        cmocka_unit_test(a_store_that_keeps_the_numbers_but_not_the_actions),
        cmocka_unit_test(an_edge_that_acknowledges_before_the_commit),
        cmocka_unit_test(a_store_that_keeps_the_actions_but_not_their_numbers),
        cmocka_unit_test(a_journal_that_is_a_millisecond_out),
        cmocka_unit_test(a_view_with_one_of_the_partners_clues),
        cmocka_unit_test(an_event_that_goes_to_both_seats),
        cmocka_unit_test(an_error_that_quotes_the_partners_token),
        cmocka_unit_test(a_single_byte_that_no_client_would_read),
        cmocka_unit_test(a_delta_that_leaves_out_a_change),
        cmocka_unit_test(a_store_that_never_recovers_from_a_crash),
        cmocka_unit_test(a_seed_gives_the_same_trace_whatever_ran_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
