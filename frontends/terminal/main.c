/* escape-term: the game in a terminal. */
#include "terminal/plain.h"
#include "terminal/terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

typedef struct Options {
    Launch launch;
    bool is_plain;
    bool is_ascii;
    bool wants_colour;
    bool wants_mouse;
} Options;

static const struct option FLAGS[] = {
    LAUNCH_OPTIONS,
    {"plain", no_argument, NULL, 'P'},
    {"ascii", no_argument, NULL, 'A'},
    {"no-colour", no_argument, NULL, 'C'},
    {"no-color", no_argument, NULL, 'C'},
    {"no-mouse", no_argument, NULL, 'M'},
    {"guest", no_argument, NULL, 'G'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static const char HELP[] =
    "  --plain          line by line, for screen readers and scripts\n"
    "  --ascii          draw with ASCII alone\n"
    "  --no-colour      draw without colour, as $NO_COLOR also asks\n"
    "  --no-mouse       leave the mouse to the terminal, for selecting text\n"
    "  --guest          for escape-ssh: no files to name, and no server but --server\n";

static void take_guest(Guest *guest) {
    const char *problem = guest_read(guest);
    if (problem != NULL) {
        launch_refuse("escape-term", "guest", problem);
    }
}

static bool take_flag(void *context, int flag, const char *value) {
    Options *options = context;
    (void)value;
    switch (flag) {
    case 'P':
        options->is_plain = true;
        return true;
    case 'A':
        options->is_ascii = true;
        return true;
    case 'C':
        options->wants_colour = false;
        return true;
    case 'M':
        options->wants_mouse = false;
        return true;
    case 'G':
        take_guest(&options->launch.guest);
        return true;
    default:
        return false;
    }
}

static Options read_options(int count, char **arguments) {
    const char *no_colour = getenv("NO_COLOR");
    Options options = {.launch.device = DEVICE_TERMINAL,
                       .wants_colour = no_colour == NULL || no_colour[0] == '\0',
                       .wants_mouse = true};
    LaunchProgram program = {.name = "escape-term",
                             .about =
                                 "EscapeTogether in a terminal. With no flags, it opens the menu.",
                             .help = HELP,
                             .flags = FLAGS,
                             .context = &options,
                             .take_flag = take_flag};
    launch_read(&options.launch, count, arguments, &program);
    return options;
}

/* SSH often passes on the name of a UTF-8 locale that the far machine does not have. */
static void choose_characters(bool is_ascii) {
    if (!is_ascii && setlocale(LC_CTYPE, "") == NULL) {
        const char *const names[] = {getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")};
        for (size_t index = 0; index < sizeof names / sizeof names[0]; index++) {
            if (names[index] != NULL && strcasestr(names[index], "utf") != NULL) {
                setlocale(LC_CTYPE, "C.UTF-8");
            }
        }
    }
}

/* A guest cannot teach this computer a new terminal, and the new ones all follow xterm. */
static void stand_in_for_unknown_terminal(void) {
    int cause = 0;
    if (setupterm(NULL, STDOUT_FILENO, &cause) != OK) {
        setenv("TERM", "xterm-256color", 1);
    }
    del_curterm(set_curterm(NULL));
}

int main(int count, char **arguments) {
    Options options = read_options(count, arguments);
    choose_characters(options.is_ascii);
    signal(SIGPIPE, SIG_IGN);
    const char *kind = getenv("TERM");
    bool is_dumb = kind == NULL || strcmp(kind, "dumb") == 0;
    if (options.is_plain || is_dumb || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return plain_run(&options.launch);
    }
    if (launch_is_guest(&options.launch)) {
        stand_in_for_unknown_terminal();
    }
    return terminal_run(&options.launch, options.wants_colour, options.wants_mouse);
}
