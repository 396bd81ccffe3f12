/* A failure of the service holds back every room. A bad answer costs only the question. */
#include "adviser/adviser.h"

enum {
    MOST_WAITING = 8,
    HOUR_MS = 60 * 60 * 1000,
    FIRST_BACK_OFF_MS = 2 * 1000,
    LONGEST_BACK_OFF_MS = 5 * 60 * 1000,
    FALLBACK_MS = 10 * 60 * 1000
};

const char *adviser_hindrance(const Adviser *adviser, int64_t now_ms) {
    if (adviser->settings.models[FIRST_MODEL] == NULL) {
        return "This server has no model: it was given neither ZAI_API_KEY nor --llm-url.";
    }
    if (adviser->stopped != NULL) {
        return adviser->stopped;
    }
    if (now_ms < adviser->resume_ms) {
        return "The model has failed, and is being left alone for a while.";
    }
    if (now_ms < adviser->hour_ends_ms &&
        adviser->asked_this_hour >= adviser->settings.hourly_budget) {
        return "The server has spent this hour's budget.";
    }
    return adviser->waiting_count >= MOST_WAITING ? "Many questions are unanswered already." : NULL;
}

int adviser_begin(Adviser *adviser, int64_t now_ms) {
    if (now_ms >= adviser->hour_ends_ms) {
        adviser->hour_ends_ms = now_ms + HOUR_MS;
        adviser->asked_this_hour = 0;
    }
    int model = now_ms < adviser->fallback_ends_ms ? FALLBACK_MODEL : FIRST_MODEL;
    adviser->asked_this_hour++;
    adviser->waiting_count++;
    adviser->usage[model].questions++;
    return model;
}

static int64_t within_back_off(int64_t wait_ms, int64_t least_ms) {
    wait_ms = wait_ms > least_ms ? wait_ms : least_ms;
    return wait_ms < LONGEST_BACK_OFF_MS ? wait_ms : LONGEST_BACK_OFF_MS;
}

/* Questions that were out together, and fail together, count as one failure. */
static void back_off(Adviser *adviser, int model, const Reply *reply, int64_t now_ms) {
    if (now_ms < adviser->resume_ms) {
        return;
    }
    adviser->back_off_ms = within_back_off(2 * adviser->back_off_ms, FIRST_BACK_OFF_MS);
    adviser->resume_ms = now_ms + within_back_off(reply->retry_after_ms, adviser->back_off_ms);
    bool falls_back = model == FIRST_MODEL && adviser->settings.models[FALLBACK_MODEL] != NULL;
    adviser->fallback_ends_ms = falls_back ? adviser->resume_ms + FALLBACK_MS : 0;
}

bool adviser_finish(Adviser *adviser, int model, const Reply *reply, int64_t now_ms) {
    adviser->waiting_count--;
    usage_add_reply(&adviser->usage[model], reply);
    switch (reply->outcome) {
    case OUTCOME_TIMED_OUT:
    case OUTCOME_UNREACHABLE:
    case OUTCOME_BUSY:
    case OUTCOME_SERVICE_FAULT:
        back_off(adviser, model, reply, now_ms);
        return true;
    case OUTCOME_BAD_REQUEST:
        back_off(adviser, model, reply, now_ms);
        return false;
    case OUTCOME_KEY_REFUSED:
        adviser->stopped = "The key was refused. Mend ZAI_API_KEY, and start the server again.";
        return false;
    case OUTCOME_NO_BALANCE:
        adviser->stopped = "The account has no balance. Top it up, and start the server again.";
        return false;
    default:
        adviser->back_off_ms = 0;
        return false;
    }
}

void usage_add_reply(Usage *usage, const Reply *reply) {
    usage->failures += reply->outcome != OUTCOME_ADVICE;
    usage->prompt_tokens += reply->prompt_tokens;
    usage->completion_tokens += reply->completion_tokens;
}

Usage adviser_total_usage(const Adviser *adviser) {
    Usage total = {0};
    for (int model = 0; model < MODEL_COUNT; model++) {
        total.questions += adviser->usage[model].questions;
        total.failures += adviser->usage[model].failures;
        total.prompt_tokens += adviser->usage[model].prompt_tokens;
        total.completion_tokens += adviser->usage[model].completion_tokens;
    }
    return total;
}
