/* A visit has three parts: waiting for the request, the game, and the farewell. */
#include "ssh/visit.h"

#include "daemon/listening.h"
#include "daemon/log.h"
#include "ssh/command.h"
#include "ssh/game.h"
#include "ssh/waiting.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    TURN_MS = 500,
    GAME_STOPS_WITHIN_MS = 10 * SECOND_MS,
    FAREWELL_MS = 3 * SECOND_MS,
    LINE_SIZE = 1024,
    EXIT_WITH_NO_GAME = 64 /* to which its ending is added */
};

typedef enum Ending {
    ENDING_NONE,
    ENDING_QUIT,
    ENDING_LEFT,
    ENDING_LATE,
    ENDING_COMMAND,
    ENDING_NO_TERMINAL,
    ENDING_IDLE,
    ENDING_STALLED,
    ENDING_STOPPING,
    ENDING_FAILURE,
    ENDING_COUNT
} Ending;

static const struct {
    const char *kind; /* for the log */
    const char *sentence;
} ENDINGS[] = {
    [ENDING_QUIT] = {"quit", "Thank you for playing."},
    [ENDING_LEFT] = {"left", ""},
    [ENDING_LATE] = {"login_time", "No game was begun in time. Connect again."},
    [ENDING_COMMAND] = {"command", "This is a game, and it runs no commands."},
    [ENDING_NO_TERMINAL] = {"no_terminal", "The game needs a terminal. Add -t, as in:"},
    [ENDING_IDLE] = {"idle_time", "No key was pressed for a long time, so the game has closed."},
    [ENDING_STALLED] = {"stall_time", "Your connection could not keep up, so the game has closed."},
    [ENDING_STOPPING] = {"stopping", "The house is closing for now. Try again in a little while."},
    [ENDING_FAILURE] = {"failure", "The game has met a fault on this server. Try again."},
};

/* For a game that could not do so itself: no mouse or focus reports, and the usual screen. */
static const char RESTORE_TERMINAL[] = "\033[?2026l\033[?1000l\033[?1002l\033[?1003l\033[?1004l"
                                       "\033[?1006l\033[0m\033[?25h\033[?1049l";

typedef struct Visit {
    const Gateway *gateway;
    int64_t number;
    int signals;
    int lifeline;
    bool must_stop;
    Ip guest;
    Address address; /* the gateway's, as a partner should name it */
    Link link;
    Folder folder;
    Game game;
    bool has_left_screen_set;
} Visit;

static void log_errno(const char *event, int64_t number) {
    log_write(
        &(LogLine){LOG_LEVEL_ERROR, event,
                   .fields = {{"visit", .number = number}, {"problem", .text = strerror(errno)}}});
}

static void log_bad_exit(const char *event, int64_t number, int status) {
    LogField cause = WIFSIGNALED(status) ? (LogField){"signal", .number = WTERMSIG(status)}
                                         : (LogField){"status", .number = WEXITSTATUS(status)};
    log_write(&(LogLine){LOG_LEVEL_ERROR, event, .fields = {{"visit", .number = number}, cause}});
}

static void take_turn(Visit *visit) {
    struct pollfd watched[] = {
        {.fd = visit->must_stop ? -1 : visit->lifeline, .events = POLLIN},
        {.fd = visit->signals, .events = POLLIN},
        link_watch(&visit->link),
        game_watch(&visit->game, &visit->link),
    };
    poll(watched, sizeof watched / sizeof *watched, TURN_MS);
    visit->must_stop |= waiting_take_signals() || watched[0].revents != 0;
    game_turn(&visit->game, &visit->link);
    link_turn(&visit->link);
}

/* What can end a visit at any point. */
static Ending find_interruption(const Visit *visit) {
    if (visit->link.is_gone) {
        return ENDING_LEFT;
    }
    if (link_is_stalled(&visit->link, visit->gateway->options->stall_seconds * SECOND_MS)) {
        return ENDING_STALLED;
    }
    return visit->must_stop ? ENDING_STOPPING : ENDING_NONE;
}

static Ending await_request(Visit *visit) {
    const Requests *requests = &visit->link.requests;
    int64_t deadline_ms = waiting_now_ms() + visit->gateway->options->login_seconds * SECOND_MS;
    while (!requests->is_complete) {
        if (find_interruption(visit) != ENDING_NONE) {
            return find_interruption(visit);
        }
        if (waiting_now_ms() > deadline_ms) {
            return ENDING_LATE;
        }
        take_turn(visit);
    }
    if (requests->code_problem != NULL) {
        return ENDING_COMMAND;
    }
    return requests->terminal[0] == '\0' ? ENDING_NO_TERMINAL : ENDING_NONE;
}

/* ---- The game --------------------------------------------------------------------------- */

static Ending relay(Visit *visit) {
    Link *link = &visit->link;
    link->pressed_ms = waiting_now_ms();
    while (!visit->game.has_ended) {
        if (find_interruption(visit) != ENDING_NONE) {
            return find_interruption(visit);
        }
        if (waiting_now_ms() - link->pressed_ms >
            visit->gateway->options->idle_seconds * SECOND_MS) {
            return ENDING_IDLE;
        }
        take_turn(visit);
    }
    return ENDING_QUIT;
}

/* A game that is waiting to draw cannot save, so what a slow reader has not taken is dropped. */
static int stop_game(Visit *visit, Ending ending) {
    Link *link = &visit->link;
    int64_t deadline_ms = waiting_now_ms() + GAME_STOPS_WITHIN_MS;
    if (!visit->game.has_ended) {
        game_ask_to_stop(&visit->game);
    }
    while (!visit->game.has_ended && waiting_now_ms() < deadline_ms) {
        if (ending == ENDING_STALLED || link_is_stalled(link, FAREWELL_MS)) {
            link_give_up(link);
        }
        take_turn(visit);
    }
    return game_finish(&visit->game);
}

static Ending play(Visit *visit) {
    const Requests *requests = &visit->link.requests;
    GameOrder order = {.program = visit->gateway->game.text,
                       .options = visit->gateway->options,
                       .requests = requests,
                       .folder = &visit->folder,
                       .guest = visit->guest,
                       .gateway = visit->address};
    if (!game_start(&visit->game, &order)) {
        log_errno("game_not_started", visit->number);
        return ENDING_FAILURE;
    }
    bool has_no_place = requests->key_name[0] != '\0' && !visit->folder.is_kept;
    log_write(&(LogLine){has_no_place ? LOG_LEVEL_WARNING : LOG_LEVEL_INFO, "game_started",
                         .fields = {{"visit", .number = visit->number},
                                    {"remembered", .number = visit->folder.is_kept}},
                         .kind = has_no_place ? "max_guests" : NULL});
    Ending ending = relay(visit);
    int status = stop_game(visit, ending);
    if (status == 0) {
        return ending;
    }
    log_bad_exit("game_failed", visit->number, status);
    visit->has_left_screen_set = true;
    return ending == ENDING_QUIT ? ENDING_FAILURE : ending;
}

static Ending play_in_folder(Visit *visit) {
    if (!folders_enter(visit->gateway->options, visit->link.requests.key_name, visit->number,
                       &visit->folder)) {
        log_errno("folder_not_made", visit->number);
        return ENDING_FAILURE;
    }
    Ending ending = play(visit);
    folders_leave(&visit->folder);
    return ending;
}

/* ---- The farewell ----------------------------------------------------------------------- */

static void word_farewell(const Visit *visit, Ending ending, char line[LINE_SIZE]) {
    const Requests *requests = &visit->link.requests;
    const char *sentence = ENDINGS[ending].sentence;
    if (ending == ENDING_COMMAND) {
        snprintf(line, LINE_SIZE, "%s %s", sentence, requests->code_problem);
    } else if (ending == ENDING_NO_TERMINAL) {
        char command[COMMAND_SIZE];
        command_write(&visit->address, true, command);
        snprintf(line, LINE_SIZE, "%s %s%s%s", sentence, command,
                 requests->room[0] != '\0' ? " " : "", requests->room);
    } else {
        bool is_kept = visit->folder.is_kept && ending != ENDING_QUIT;
        snprintf(line, LINE_SIZE, "%s%s%s", visit->has_left_screen_set ? RESTORE_TERMINAL : "",
                 sentence, is_kept ? "\r\nYour saves and your seat are kept." : "");
    }
}

static void say_farewell(Visit *visit, Ending ending) {
    Link *link = &visit->link;
    int64_t deadline_ms = waiting_now_ms() + FAREWELL_MS;
    while (!link->is_gone && !link_is_clear(link) && waiting_now_ms() < deadline_ms) {
        take_turn(visit);
    }
    if (!link->is_gone) {
        char line[LINE_SIZE];
        word_farewell(visit, ending, line);
        link_finish(link, line, ending == ENDING_QUIT ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    while (!link->is_gone && waiting_now_ms() < deadline_ms) {
        take_turn(visit);
    }
}

int visit_run(const Gateway *gateway, int socket, const Ip *guest, int lifeline, int64_t number) {
    int64_t began_ms = waiting_now_ms();
    Visit visit = {.gateway = gateway,
                   .number = number,
                   .signals = waiting_catch_signals(),
                   .lifeline = lifeline,
                   .guest = *guest,
                   .address =
                       options_address_for_partner(gateway->options, listening_address(socket)),
                   .game.terminal = -1};
    Ending ending = link_open(&visit.link, gateway->bind, socket) && visit.signals >= 0
                        ? await_request(&visit)
                        : ENDING_LEFT;
    bool has_game = ending == ENDING_NONE;
    if (has_game) {
        ending = play_in_folder(&visit);
    }
    if (visit.link.requests.is_complete) {
        say_farewell(&visit, ending);
    }
    link_close(&visit.link, ENDINGS[ending].sentence);
    if (!has_game) {
        return EXIT_WITH_NO_GAME + (int)ending;
    }
    int64_t seconds = (waiting_now_ms() - began_ms) / SECOND_MS;
    log_write(&(LogLine){LOG_LEVEL_INFO, "visit_ended",
                         .fields = {{"visit", .number = number}, {"seconds", .number = seconds}},
                         .kind = ENDINGS[ending].kind});
    return EXIT_SUCCESS;
}

void visit_log_exit(int64_t number, int status) {
    int ending = WIFEXITED(status) ? WEXITSTATUS(status) - EXIT_WITH_NO_GAME : ENDING_NONE;
    if (ending > ENDING_NONE && ending < ENDING_COUNT) {
        log_write(&(LogLine){LOG_LEVEL_INFO, "visit_ended", .fields = {{"visit", .number = number}},
                             .kind = ENDINGS[ending].kind});
    } else if (status != 0) {
        log_bad_exit("visit_failed", number, status);
    }
}
