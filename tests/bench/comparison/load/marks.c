#include "marks.h"

#include "basics.h"

#include <string.h>

#define PREFIX "ZQZ"

/* The letters stop short of Q and Z, so that no number looks like the prefix. */
enum {
    PREFIX_LENGTH = sizeof PREFIX - 1,
    NUMBER_LENGTH = 4,
    LETTER_COUNT = 16
};

static void spell(int number, char *letters) {
    for (int place = NUMBER_LENGTH - 1; place >= 0; place--) {
        letters[place] = (char)('A' + number % LETTER_COUNT);
        number /= LETTER_COUNT;
    }
}

/* Negative if these letters are not a number. */
static int read_spelling(const char *letters) {
    int number = 0;
    for (int place = 0; place < NUMBER_LENGTH; place++) {
        if (letters[place] < 'A' || letters[place] >= 'A' + LETTER_COUNT) {
            return -1;
        }
        number = number * LETTER_COUNT + letters[place] - 'A';
    }
    return number;
}

void marks_issue(Seat *seat, char mark[MARK_SIZE]) {
    if (seat->sent - seat->shown_to_partner == MOST_IN_FLIGHT) {
        fail("the last %d actions of seat %d have not reached its partner", MOST_IN_FLIGHT,
             seat->number);
    }
    seat->sent++;
    memcpy(mark, PREFIX, sizeof PREFIX);
    spell(seat->number, mark + PREFIX_LENGTH);
    spell(seat->sent, mark + PREFIX_LENGTH + NUMBER_LENGTH);
    mark[MARK_SIZE - 1] = '\0';
    seat->sent_ns[seat->sent % MOST_IN_FLIGHT] = now_ns();
}

/* A view may cover several actions, so a mark vouches for those before it. */
static void notice(Seat *seat, int author, int action, Histogram *latencies) {
    Seat *partner = seat->partner;
    if (author == seat->number && action <= seat->sent) {
        seat->shown_to_self = action;
    } else if (author == partner->number && action <= partner->sent) {
        while (partner->shown_to_partner < action) {
            int shown = ++partner->shown_to_partner;
            histogram_add(latencies, now_ns() - partner->sent_ns[shown % MOST_IN_FLIGHT]);
        }
    } else {
        fail("seat %d was shown action %d of seat %d, which its room has not made", seat->number,
             action, author);
    }
}

void marks_notice(Seat *seat, const char *message, size_t length, Histogram *latencies) {
    const char *end = message + length;
    const char *letters = find_after(message, end, PREFIX);
    while (letters != NULL && end - letters >= NUMBER_LENGTH + NUMBER_LENGTH) {
        int author = read_spelling(letters);
        int action = read_spelling(letters + NUMBER_LENGTH);
        if (author >= 0 && action >= 0) {
            notice(seat, author, action, latencies);
        }
        letters = find_after(letters, end, PREFIX);
    }
}
