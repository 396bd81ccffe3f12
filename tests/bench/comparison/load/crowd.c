#include "crowd.h"

#include "basics.h"
#include "marks.h"

#include <errno.h>
#include <string.h>
#include <sys/epoll.h>

enum {
    ACTION_PERIOD_MS = 500,
    ACTION_JITTER_MS = 200,
    ROOMS_ENTERING_AT_ONCE = 16,
    /* Sending and reading take turns, so that a backlog of one does not starve the other. */
    TASKS_AT_ONCE = 32,
    EVENTS_AT_ONCE = 128,
    LONGEST_WAIT_MS = 100
};

void crowd_make(Crowd *crowd, const Dialect *dialect, int port, int room_count, uint32_t seed) {
    int seat_count = 2 * room_count;
    *crowd = (Crowd){.network = {.dialect = dialect, .port = port, .poller = epoll_create1(0)},
                     .schedule = schedule_make(2 * seat_count, seed),
                     .seats = resize(NULL, (size_t)seat_count * sizeof(Seat)),
                     .room_count = room_count};
    for (int number = 0; number < seat_count; number++) {
        crowd->seats[number] = (Seat){.number = number, .partner = &crowd->seats[number ^ 1]};
    }
}

static void on_seated(Crowd *crowd, Seat *seat) {
    const Dialect *dialect = crowd->network.dialect;
    if (dialect->keep_alive != NULL) {
        Task task = {.seat = seat,
                     .duty = DUTY_KEEP_ALIVE,
                     .period_ns = dialect->keep_alive_ms * MILLISECOND_NS};
        schedule_add(&crowd->schedule, task, now_ns());
    }
    if (seat->partner->stage == STAGE_WAITING) {
        link_open(&crowd->network, seat->partner);
    } else if (dialect->begin != NULL) {
        dialect->begin(seat->partner);
        dialect->begin(seat);
    } else {
        seat->stage = seat->partner->stage = STAGE_READY;
    }
}

static void read_seat(Crowd *crowd, Seat *seat) {
    Stage before = seat->stage;
    link_read(&crowd->network, seat);
    if (before < STAGE_SEATED && seat->stage == STAGE_SEATED) {
        on_seated(crowd, seat);
    }
    if (before < STAGE_READY && seat->stage == STAGE_READY && seat->partner->stage == STAGE_READY) {
        crowd->ready_rooms++;
    }
}

static void do_due_tasks(Crowd *crowd) {
    const Dialect *dialect = crowd->network.dialect;
    for (int count = 0; count < TASKS_AT_ONCE; count++) {
        int64_t time_ns = now_ns();
        if (schedule_next_ns(&crowd->schedule) > time_ns) {
            return;
        }
        Task task = schedule_take(&crowd->schedule);
        if (task.duty == DUTY_KEEP_ALIVE) {
            dialect->keep_alive(task.seat);
        } else if (crowd->is_acting) {
            char mark[MARK_SIZE];
            marks_issue(task.seat, mark);
            dialect->act(task.seat, mark);
            histogram_add(&crowd->lateness, time_ns - task.due_ns);
        }
    }
}

/* One turn of the loop. True if a descriptor that is no seat's can be read. */
static bool turn(Crowd *crowd) {
    do_due_tasks(crowd);
    int64_t wait_ns = schedule_next_ns(&crowd->schedule) - now_ns();
    if (wait_ns > LONGEST_WAIT_MS * MILLISECOND_NS) {
        wait_ns = LONGEST_WAIT_MS * MILLISECOND_NS;
    }
    /* To the nanosecond: whole milliseconds would bunch the actions, and flatter a server. */
    struct timespec wait = {.tv_nsec = wait_ns > 0 ? wait_ns : 0};
    struct epoll_event events[EVENTS_AT_ONCE];
    int count = epoll_pwait2(crowd->network.poller, events, EVENTS_AT_ONCE, &wait, NULL);
    if (count < 0 && errno != EINTR) {
        fail("epoll_pwait2, which needs Linux 5.11, says: %s", strerror(errno));
    }
    bool is_called = false;
    for (int index = 0; index < count; index++) {
        if (events[index].data.ptr != NULL) {
            read_seat(crowd, events[index].data.ptr);
        } else {
            is_called = true;
        }
    }
    return is_called;
}

void crowd_enter(Crowd *crowd, int64_t patience_ns) {
    int64_t progress_ns = now_ns();
    while (crowd->ready_rooms < crowd->room_count) {
        while (crowd->opened_rooms < crowd->room_count &&
               crowd->opened_rooms < crowd->ready_rooms + ROOMS_ENTERING_AT_ONCE) {
            link_open(&crowd->network, &crowd->seats[(size_t)crowd->opened_rooms++ * 2]);
            progress_ns = now_ns();
        }
        turn(crowd);
        if (now_ns() - progress_ns > patience_ns) {
            fail("only %d of %d rooms became ready", crowd->ready_rooms, crowd->room_count);
        }
    }
    int64_t start_ns = now_ns();
    for (int number = 0; number < 2 * crowd->room_count; number++) {
        Task task = {.seat = &crowd->seats[number],
                     .duty = DUTY_ACT,
                     .period_ns = ACTION_PERIOD_MS * MILLISECOND_NS,
                     .jitter_ns = ACTION_JITTER_MS * MILLISECOND_NS};
        schedule_add(&crowd->schedule, task, start_ns);
    }
}

void crowd_play(Crowd *crowd, int descriptor) {
    struct epoll_event event = {.events = EPOLLIN};
    if (epoll_ctl(crowd->network.poller, EPOLL_CTL_ADD, descriptor, &event) != 0) {
        fail("its input must be a pipe or a terminal");
    }
    crowd->is_acting = true;
    while (!turn(crowd)) {
    }
    crowd->is_acting = false;
    epoll_ctl(crowd->network.poller, EPOLL_CTL_DEL, descriptor, NULL);
}

/* What has yet to happen to a seat's actions, or null. */
static const char *find_debt(const Dialect *dialect, const Seat *seat) {
    if (seat->shown_to_partner != seat->sent) {
        return "shown to its partner";
    }
    if (seat->shown_to_self != seat->sent) {
        return "shown in its own view";
    }
    return dialect->acknowledges && seat->acknowledged != seat->sent ? "acknowledged" : NULL;
}

void crowd_settle(Crowd *crowd, int64_t patience_ns) {
    int64_t deadline_ns = now_ns() + patience_ns;
    for (int number = 0; number < 2 * crowd->room_count; number++) {
        const Seat *seat = &crowd->seats[number];
        const char *debt = NULL;
        while ((debt = find_debt(crowd->network.dialect, seat)) != NULL) {
            if (now_ns() > deadline_ns) {
                fail("action %d of seat %d was never %s", seat->sent, number, debt);
            }
            turn(crowd);
        }
    }
}
