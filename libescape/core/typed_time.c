/* A time is sorted into its figures and its letters, and each must make sense. */
#include "core/typed_time.h"

#include <string.h>

enum {
    LETTER_LIMIT = 24,
    FIGURE_LIMIT = 4,
    DAY_HOURS = 2 * CLOCK_HOURS
};

static const char *const HOURS[CLOCK_HOURS] = {"one",  "two", "three",  "four",
                                               "five", "six", "seven",  "eight",
                                               "nine", "ten", "eleven", "twelve"};
static const char *const TWELVES[] = {"midnight", "noon", "midday"};
static const char *const ENDINGS[] = {"", "am", "pm", "h", "hrs", "oclock"};

typedef struct Sorted {
    char letters[LETTER_LIMIT + 1]; /* in lower case */
    int number;                     /* all the figures, run together */
    int figure_count;
    int hour_figure_count; /* how many came before a break, or 0 if there was none */
} Sorted;

static bool sort_character(Sorted *sorted, char character, bool follows_figure) {
    char lower = (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
    size_t length = strlen(sorted->letters);
    if (lower >= 'a' && lower <= 'z') {
        sorted->letters[length < LETTER_LIMIT ? length : 0] = lower;
        return length < LETTER_LIMIT;
    }
    if (character < '0' || character > '9') {
        /* The last three bytes are a phone's curly apostrophe. */
        return strchr(" :.,;'\xE2\x80\x99", character) != NULL;
    }
    if (sorted->figure_count > 0 && !follows_figure) {
        if (sorted->hour_figure_count != 0) {
            return false;
        }
        sorted->hour_figure_count = sorted->figure_count;
    }
    sorted->number = sorted->number * 10 + (character - '0');
    return ++sorted->figure_count <= FIGURE_LIMIT;
}

static bool sort(const char *text, Sorted *sorted) {
    for (const char *next = text; *next != '\0'; next++) {
        if (!sort_character(sorted, *next, next > text && next[-1] >= '0' && next[-1] <= '9')) {
            return false;
        }
    }
    return sorted->hour_figure_count == 0 || sorted->figure_count - sorted->hour_figure_count == 2;
}

static bool is_one_of(const char *letters, const char *const *words, int count) {
    for (int index = 0; index < count; index++) {
        if (strcmp(letters, words[index]) == 0) {
            return true;
        }
    }
    return false;
}

/* Takes an hour that is spelled out from the front of the letters. -1 if there is none. */
static int take_hour(const char **letters) {
    for (int hour = 0; hour < CLOCK_HOURS; hour++) {
        if (strncmp(*letters, HOURS[hour], strlen(HOURS[hour])) == 0) {
            *letters += strlen(HOURS[hour]);
            return hour + 1;
        }
    }
    return is_one_of(*letters, TWELVES, COUNT_OF(TWELVES)) ? CLOCK_HOURS : -1;
}

escape_result time_read(const char *text, uint16_t *minutes) {
    Sorted sorted = {.number = 0};
    if (!sort(text, &sorted)) {
        return ESCAPE_NOT_A_TIME;
    }
    const char *ending = sorted.letters;
    bool has_minutes = sorted.figure_count > 2;
    int hour = sorted.figure_count == 0 ? take_hour(&ending)
               : has_minutes            ? sorted.number / 100
                                        : sorted.number;
    int minute = has_minutes ? sorted.number % 100 : 0;
    bool ends_well = is_one_of(ending, ENDINGS, COUNT_OF(ENDINGS)) ||
                     (is_one_of(ending, TWELVES, COUNT_OF(TWELVES)) && hour % CLOCK_HOURS == 0);
    if (!ends_well || hour < 0 || minute >= HOUR_MINUTES ||
        hour * HOUR_MINUTES + minute > DAY_HOURS * HOUR_MINUTES) {
        return ESCAPE_NOT_A_TIME;
    }
    *minutes = (uint16_t)(hour % CLOCK_HOURS * HOUR_MINUTES + minute);
    return ESCAPE_OK;
}
