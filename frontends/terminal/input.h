/* Telling keys from the terminal's own reports, and timing its answers to measure its lag. */
#ifndef TERMINAL_INPUT_H
#define TERMINAL_INPUT_H

#include "common/round_trip.h"

enum {
    KEY_ESCAPE = 27,
    LOOKED_AWAY_KEY = -2 /* the terminal's window has lost the focus */
};

typedef enum InputState {
    INPUT_BETWEEN_KEYS,
    INPUT_AFTER_ESCAPE,
    INPUT_IN_SEQUENCE
} InputState;

/* All zero is one that has read and asked nothing yet. */
typedef struct Input {
    InputState state;
    bool has_numbers; /* of the sequence that is being read */
    uint64_t last_byte_ms;
    uint64_t asked_ms;
    RoundTrip trip;
} Input;

void input_claim_reports(void);

/* Curses' ERR if there is none. If the state is then INPUT_AFTER_ESCAPE, call again before long. */
int input_next_key(Input *input);

/* Whether it is time to ask where the cursor is. If so, the caller must ask at once. */
bool input_begin_question(Input *input);

/* From drawing a frame to hearing a key that was pressed at the sight of it; 0 if unknown. */
uint32_t input_lag_ms(const Input *input);

/* Waits for an answer that is on its way, which a shell would otherwise take for typing. */
void input_settle(Input *input);

#endif
