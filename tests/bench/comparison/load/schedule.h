/* When each seat acts, and when it sends a keep-alive. No answer from the server moves these. */
#ifndef LOAD_SCHEDULE_H
#define LOAD_SCHEDULE_H

#include "seat.h"

typedef enum Duty {
    DUTY_ACT,
    DUTY_KEEP_ALIVE
} Duty;

typedef struct Task {
    int64_t due_ns;
    int64_t beat_ns; /* when it would be due with no jitter */
    int64_t period_ns;
    int64_t jitter_ns;
    Seat *seat;
    Duty duty;
} Task;

/* A heap, with the soonest task first. */
typedef struct Schedule {
    Task *tasks;
    int count;
    unsigned short dice[3];
} Schedule;

Schedule schedule_make(int capacity, uint32_t seed);

/* The task repeats for ever, from a random point in the period that begins now. Each time it is
 * put off by a random part of its jitter. */
void schedule_add(Schedule *schedule, Task task, int64_t from_ns);

/* INT64_MAX if there is nothing to do. */
int64_t schedule_next_ns(const Schedule *schedule);

/* Gives the soonest task, and schedules its next turn. */
Task schedule_take(Schedule *schedule);

#endif
