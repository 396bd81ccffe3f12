/* Curses passes on a sequence that it does not know byte by byte, and those would act as keys. So
 * they are followed here, from one read to the next. The answer to a question is one of them. */
#include "terminal/input.h"

#include "terminal/screen.h"

#include <curses.h>
#include <poll.h>
#include <uv.h>

enum {
    ASK_EVERY_MS = 2000,
    ASK_AGAIN_MS = 10 * 1000, /* when an answer has been lost */
    FIRST_ANSWER_WITHIN_MS = 1000,
    ANSWER_WITHIN_MS = 2000,
    LAST_MODIFIER = 16,
    SEQUENCE_BYTES = 16,
    NANOSECONDS_TO_A_MS = 1000 * 1000,
    /* The last bytes of sequences. */
    FIRST_ENDING = '@',
    POSITION_ENDING = 'R',
    FOCUS_LOST_ENDING = 'O'
};

static uint64_t now_ms(void) {
    return uv_hrtime() / NANOSECONDS_TO_A_MS;
}

void input_claim_reports(void) {
    /* A cursor in the top row is reported just as F3 is with Shift, Alt or Ctrl. */
    for (int modifier = 1; modifier <= LAST_MODIFIER; modifier++) {
        char sequence[SEQUENCE_BYTES];
        snprintf(sequence, sizeof sequence, "\033[1;%dR", modifier);
        define_key(sequence, 0);
    }
    /* Newer descriptions of terminals make keys of the focus reports. */
    static const char *const FOCUS_REPORTS[] = {"\033[I", "\033[O"};
    for (size_t index = 0; index < sizeof FOCUS_REPORTS / sizeof FOCUS_REPORTS[0]; index++) {
        if (key_defined(FOCUS_REPORTS[index]) > KEY_MAX) {
            define_key(FOCUS_REPORTS[index], 0);
        }
    }
}

/* ---- Questions -------------------------------------------------------------------------- */

/* One that never answers is asked only once. */
bool input_begin_question(Input *input) {
    RoundTrip *trip = &input->trip;
    uint64_t since_ms = now_ms() - input->asked_ms;
    bool is_due = trip->is_known ? since_ms >= (trip->is_awaited ? ASK_AGAIN_MS : ASK_EVERY_MS)
                                 : !trip->is_awaited;
    if (!is_due || !screen_takes_modes()) {
        return false;
    }
    input->asked_ms = now_ms();
    trip->is_awaited = false;
    round_trip_begin(trip, input->asked_ms);
    return true;
}

uint32_t input_lag_ms(const Input *input) {
    return (uint32_t)input->trip.estimate_ms;
}

/* How much longer an answer, or the rest of one, is worth waiting for. */
static int patience_ms(const Input *input) {
    bool has_begun = input->state != INPUT_BETWEEN_KEYS;
    uint64_t until_ms = input->asked_ms + FIRST_ANSWER_WITHIN_MS;
    if (input->trip.is_known || (input->state == INPUT_IN_SEQUENCE && input->has_numbers)) {
        until_ms = (has_begun ? input->last_byte_ms : input->asked_ms) + ANSWER_WITHIN_MS;
    }
    uint64_t time_ms = now_ms();
    return input->trip.is_awaited && until_ms > time_ms ? (int)(until_ms - time_ms) : 0;
}

void input_settle(Input *input) {
    struct pollfd terminal = {.fd = fileno(stdin), .events = POLLIN};
    while (patience_ms(input) > 0 && poll(&terminal, 1, patience_ms(input)) >= 0 &&
           (terminal.revents & ~POLLIN) == 0) {
        while (input->trip.is_awaited && input_next_key(input) != ERR) {
        }
    }
}

/* ---- Reading ---------------------------------------------------------------------------- */

/* Each of these takes one thing from curses, and gives the key that it completes, or ERR. */
static int take_between_keys(Input *input, int key) {
    input->state = key == KEY_ESCAPE ? INPUT_AFTER_ESCAPE : INPUT_BETWEEN_KEYS;
    return key == KEY_ESCAPE ? ERR : key;
}

static int take_after_escape(Input *input, int key) {
    if (key == '[' || key == 'O') {
        input->state = INPUT_IN_SEQUENCE;
        input->has_numbers = false;
        return ERR;
    }
    input->state = INPUT_BETWEEN_KEYS;
    ungetch(key);
    return KEY_ESCAPE;
}

static int take_in_sequence(Input *input, int key) {
    if (key < ' ' || key > '~') {
        return take_between_keys(input, key);
    }
    if (key < FIRST_ENDING) {
        input->has_numbers = true;
        return ERR;
    }
    input->state = INPUT_BETWEEN_KEYS;
    if (key == POSITION_ENDING && input->has_numbers) {
        round_trip_end(&input->trip, now_ms());
    }
    return key == FOCUS_LOST_ENDING && !input->has_numbers ? LOOKED_AWAY_KEY : ERR;
}

int input_next_key(Input *input) {
    static int (*const TAKERS[])(Input *, int) = {[INPUT_BETWEEN_KEYS] = take_between_keys,
                                                  [INPUT_AFTER_ESCAPE] = take_after_escape,
                                                  [INPUT_IN_SEQUENCE] = take_in_sequence};
    if (input->state == INPUT_IN_SEQUENCE && patience_ms(input) == 0) {
        input->state = INPUT_BETWEEN_KEYS;
    }
    for (int next = getch(); next != ERR; next = getch()) {
        input->last_byte_ms = now_ms();
        int key = TAKERS[input->state](input, next);
        if (key != ERR) {
            return key;
        }
    }
    if (input->state == INPUT_AFTER_ESCAPE && patience_ms(input) == 0) {
        input->state = INPUT_BETWEEN_KEYS;
        return KEY_ESCAPE;
    }
    return ERR;
}
