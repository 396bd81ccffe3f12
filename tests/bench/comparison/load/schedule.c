#include "schedule.h"

#include "basics.h"

#include <stdlib.h>

Schedule schedule_make(int capacity, uint32_t seed) {
    return (Schedule){.tasks = resize(NULL, (size_t)capacity * sizeof(Task)),
                      .dice = {0, (unsigned short)seed, (unsigned short)(seed >> 16)}};
}

static int64_t draw_below(Schedule *schedule, int64_t limit) {
    return (int64_t)(erand48(schedule->dice) * (double)limit);
}

void schedule_add(Schedule *schedule, Task task, int64_t from_ns) {
    task.beat_ns = from_ns + draw_below(schedule, task.period_ns);
    task.due_ns = task.beat_ns + draw_below(schedule, task.jitter_ns);
    int place = schedule->count++;
    while (place > 0 && schedule->tasks[(place - 1) / 2].due_ns > task.due_ns) {
        schedule->tasks[place] = schedule->tasks[(place - 1) / 2];
        place = (place - 1) / 2;
    }
    schedule->tasks[place] = task;
}

int64_t schedule_next_ns(const Schedule *schedule) {
    return schedule->count > 0 ? schedule->tasks[0].due_ns : INT64_MAX;
}

Task schedule_take(Schedule *schedule) {
    Task *tasks = schedule->tasks;
    Task taken = tasks[0];
    Task next = taken;
    next.beat_ns += next.period_ns;
    next.due_ns = next.beat_ns + draw_below(schedule, next.jitter_ns);

    int place = 0;
    for (int child = 1; child < schedule->count; child = 2 * place + 1) {
        if (child + 1 < schedule->count && tasks[child + 1].due_ns < tasks[child].due_ns) {
            child++;
        }
        if (tasks[child].due_ns >= next.due_ns) {
            break;
        }
        tasks[place] = tasks[child];
        place = child;
    }
    tasks[place] = next;
    return taken;
}
