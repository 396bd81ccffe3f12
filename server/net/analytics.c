/* Reading a report of counts. */
#include "net/analytics.h"

#include "json/reader.h"

#include <inttypes.h>
#include <stdio.h>

const AnalyticsCount ANALYTICS[ANALYTICS_COUNTS] = {
    {"rooms_started", 10000, "Rooms of the story begun, as players report."},
    {"rooms_completed", 10000, "Rooms of the story completed, as players report."},
    {"room_seconds", 10000000, "Time spent in rooms, as players report."},
    {"hints_used", 10000, "Hints used, as players report."},
    {"disconnects", 10000, "Connections lost, as players report."},
    {"failures", 10000, "Failures, as players report."},
};

static bool read_counts(const cJSON *report, int64_t counts[ANALYTICS_COUNTS],
                        char problem[ANALYTICS_PROBLEM_SIZE]) {
    if (report == NULL) {
        snprintf(problem, ANALYTICS_PROBLEM_SIZE, "The body must be one JSON object of counts.");
        return false;
    }
    for (int index = 0; index < ANALYTICS_COUNTS; index++) {
        const AnalyticsCount *kind = &ANALYTICS[index];
        const cJSON *count = json_member(report, kind->key);
        if (count != NULL && !json_read_integer(count, 0, kind->most, &counts[index])) {
            snprintf(problem, ANALYTICS_PROBLEM_SIZE,
                     "\"%s\" must be a whole number from 0 to %" PRId64 ".", kind->key, kind->most);
            return false;
        }
    }
    return true;
}

bool analytics_add(const char *body, size_t length, int64_t sums[ANALYTICS_COUNTS],
                   char problem[ANALYTICS_PROBLEM_SIZE]) {
    cJSON *report = json_parse_object(body, length);
    int64_t counts[ANALYTICS_COUNTS] = {0};
    bool is_read = read_counts(report, counts, problem);
    cJSON_Delete(report);
    for (int index = 0; index < ANALYTICS_COUNTS && is_read; index++) {
        sums[index] += counts[index];
    }
    return is_read;
}
