/* escape-sdl: the game in a window. */
#include "programs/installed.h"
#include "sdl/client.h"

#include <limits.h>
#include <locale.h>
#include <signal.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    LARGE_BLOCK_BYTES = 1024 * 1024,
    LEAST_SIDE = 480,
    LONGEST_SIDE = 8192
};

static const char PROGRAM[] = "escape-sdl";

static const struct option FLAGS[] = {
    LAUNCH_OPTIONS,
    LAUNCH_LOCAL_OPTIONS,
    {"size", required_argument, NULL, 'S'},
    {"assets", required_argument, NULL, 'A'},
    {"describe", required_argument, NULL, 'D'},
    {"frame-times", required_argument, NULL, 'F'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static const char HELP[] = LAUNCH_LOCAL_HELP
    "  --size WxH       the window's size, such as 1280x720\n"
    "  --assets FOLDER  the art and sound, in place of those that were installed\n"
    "  --describe FILE  keep what is on the screen in this file, as JSON, for scripts\n"
    "  --frame-times FILE\n"
    "                   list how long each frame takes\n";

static Size read_size(const char *text) {
    char *rest = NULL;
    long width = strtol(text, &rest, 10);
    size_t cross = g_ascii_tolower(*rest) == 'x' ? 1 : strlen("×") * g_str_has_prefix(rest, "×");
    long height = cross > 0 ? strtol(rest + cross, &rest, 10) : 0;
    if (*rest != '\0' || MIN(width, height) < LEAST_SIDE || MAX(width, height) > LONGEST_SIDE) {
        launch_refuse(PROGRAM, "size", "A size is like 1280x720, with sides from 480 to 8192.");
    }
    return (Size){(float)width, (float)height};
}

static bool take_flag(void *context, int flag, const char *value) {
    Options *options = context;
    switch (flag) {
    case 'S':
        options->size = read_size(value);
        return true;
    case 'A':
        options->assets = value;
        return true;
    case 'D':
        options->description = value;
        return true;
    case 'F':
        options->frame_times = value;
        return true;
    default:
        return false;
    }
}

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, "EscapeTogether");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    /* With two windows, one of them never has the keyboard's focus. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

int main(int count, char **arguments) {
    Options options = {.launch.device = DEVICE_WINDOW};
    LaunchProgram program = {
        PROGRAM,  "EscapeTogether in a window. With no flags, it opens the menu.",
        HELP,     FLAGS,
        &options, take_flag};
    launch_read(&options.launch, count, arguments, &program);
    /* An input method, and the choice among fonts for Chinese and Japanese, follow this. */
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
#ifdef __GLIBC__
    /* Left to itself, glibc keeps the megabytes that each picture is painted in, for every thread.
     */
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
#endif
    set_hints();

    const char *problem = window_find_display();
    int status = EXIT_FAILURE;
    if (problem != NULL) {
        fprintf(stderr,
                "%s: there is no display to open a window on. %s.\n"
                "To play in this terminal, run ./play terminal, or escape-term.\n",
                PROGRAM, problem);
    } else {
        char assets[PATH_MAX];
        installed_folder("assets", assets, sizeof assets);
        options.assets = options.assets != NULL ? options.assets : assets;
        status = client_run(&options);
    }
    SDL_Quit();
    return status;
}
