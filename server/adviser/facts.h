/* All that a model is ever told of a room. What is not in this struct cannot reach a prompt. */
#ifndef SERVER_ADVISER_FACTS_H
#define SERVER_ADVISER_FACTS_H

#include "json/writer.h"

#include <escape/master.h>

enum {
    FACTS_CHOICES = 4, /* the milestone, and the three answers */
    CHOICE_SIZE = 24
};

typedef struct Facts {
    char first_names[ESCAPE_SEAT_COUNT][ESCAPE_NAME_BYTES + 1];
    char choices[FACTS_CHOICES][CHOICE_SIZE];

    /* As in escape_status and escape_master_report. */
    uint32_t phase;
    uint32_t solved_count;
    uint32_t hints_used;
    uint32_t mood;
    uint32_t frustration;
    uint32_t attempts;
    uint32_t rapid_failures;
    uint32_t hint_tier;
    int64_t elapsed_ms;
    int64_t baseline_ms;
    int64_t idle_ms;
    uint32_t balance;
    uint32_t message_count;
    uint32_t flag_counts[ESCAPE_CHAT_FLAG_COUNT];
    uint32_t tier;
    uint32_t next_tier;
    uint32_t patience_percent;
    uint32_t allowed_hint;
    uint32_t due_coaching;
    bool is_eased;
    bool can_ease;
} Facts;

/* The game must have a master. */
Facts facts_of(const escape_game *game);

/* As one object. */
void facts_write(JsonWriter *writer, const Facts *facts);

/* Two of its members, "progress" and "tuning", which say nothing of either player by themselves. */
void facts_write_shared(JsonWriter *writer, const Facts *facts);

#endif
