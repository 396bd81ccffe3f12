/* What Xvfb cannot give the window client: controllers, fingers, an input method, a dropped file
 * and a clock that can be stopped. Each line on the standard input is a command.
 *
 *   plug PAD, unplug PAD          PAD is 0 or 1. Rumbles are told on the standard output.
 *   button PAD NAME 0|1           by SDL's names, such as "dpup" and "leftx"
 *   axis PAD NAME VALUE
 *   down|move|up FINGER X Y       in the first window, from 0 to 1
 *   compose TEXT, commit TEXT
 *   drop PATH
 *   skip MS                       stops the clock of presses, toasts and scanning, and moves it on
 *   lag MS                        from now on, a stopped clock moves by this much at each event
 *
 * The client's calls to SDL_PollEvent and SDL_GetTicks64 come here, as a program's own definitions
 * go before a library's. So all happens on its own thread, and at a moment when it expects input.
 */
#include <SDL.h>
#include <glib.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum {
    PAD_COUNT = 2,
    /* The pair that pid.codes keeps for tests. The harness has SDL ignore any other. */
    VENDOR = 0x1209,
    PRODUCT = 0x0001,
    WORD_LIMIT = 4
};

static SDL_Joystick *pads[PAD_COUNT];
static uint64_t stopped_ms;
static uint64_t lag_ms;

static int tell_rumble(void *pad, uint16_t low, uint16_t high) {
    dprintf(STDOUT_FILENO, "{\"rumble\": %td, \"strength\": %d}\n", (SDL_Joystick **)pad - pads,
            MAX(low, high));
    return 0;
}

static void plug_in(SDL_Joystick **pad) {
    SDL_VirtualJoystickDesc design = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .naxes = SDL_CONTROLLER_AXIS_MAX,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                      .vendor_id = VENDOR,
                                      .product_id = PRODUCT,
                                      .userdata = pad,
                                      .Rumble = tell_rumble};
    *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&design));
}

static void unplug(SDL_Joystick **pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(*pad)) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    g_clear_pointer(pad, SDL_JoystickClose);
}

static void work_pad(char **words) {
    SDL_Joystick **pad = &pads[SDL_atoi(words[1]) % PAD_COUNT];
    if (g_str_equal(words[0], "plug")) {
        plug_in(pad);
    } else if (g_str_equal(words[0], "unplug")) {
        unplug(pad);
    } else if (g_str_equal(words[0], "button")) {
        SDL_JoystickSetVirtualButton(*pad, SDL_GameControllerGetButtonFromString(words[2]),
                                     (uint8_t)SDL_atoi(words[3]));
    } else {
        SDL_JoystickSetVirtualAxis(*pad, SDL_GameControllerGetAxisFromString(words[2]),
                                   (int16_t)SDL_atoi(words[3]));
    }
    SDL_JoystickUpdate();
}

static void touch(uint32_t type, char **words) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type,
                                           .fingerId = SDL_atoi(words[1]),
                                           .x = (float)g_ascii_strtod(words[2], NULL),
                                           .y = (float)g_ascii_strtod(words[3], NULL)}});
}

/* For what the client does not count as an input, it counts this. */
static void release_no_key(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_KEYUP});
}

static void write_text(bool is_finished, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    if (is_finished) {
        g_strlcpy(event.text.text, text, sizeof event.text.text);
    } else if (strlen(text) < sizeof event.edit.text) {
        event.type = SDL_TEXTEDITING;
        g_strlcpy(event.edit.text, text, sizeof event.edit.text);
    } else {
        event.type = SDL_TEXTEDITING_EXT;
        event.editExt.text = SDL_strdup(text);
    }
    SDL_PushEvent(&event);
    release_no_key();
}

static void obey(const char *line) {
    char **words = g_strsplit(line, " ", WORD_LIMIT);
    const char *verb = words[0];
    const char *rest = line + strlen(verb) + 1;
    if (g_str_equal(verb, "down") || g_str_equal(verb, "up")) {
        touch(g_str_equal(verb, "up") ? SDL_FINGERUP : SDL_FINGERDOWN, words);
    } else if (g_str_equal(verb, "move")) {
        touch(SDL_FINGERMOTION, words);
    } else if (g_str_equal(verb, "compose") || g_str_equal(verb, "commit")) {
        write_text(g_str_equal(verb, "commit"), rest);
    } else if (g_str_equal(verb, "drop")) {
        SDL_Event event = {.type = SDL_DROPFILE};
        event.drop.file = SDL_strdup(rest);
        SDL_PushEvent(&event);
    } else if (g_str_equal(verb, "skip")) {
        stopped_ms = SDL_GetTicks64() + (uint64_t)SDL_atoi(rest);
        release_no_key();
    } else if (g_str_equal(verb, "lag")) {
        lag_ms = (uint64_t)SDL_atoi(rest);
        release_no_key();
    } else {
        work_pad(words);
    }
    g_strfreev(words);
}

/* The harness writes whole lines, and no more at once than a pipe keeps together. */
static void obey_waiting_commands(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    char text[PIPE_BUF + 1];
    ssize_t length = poll(&input, 1, 0) > 0 ? read(STDIN_FILENO, text, PIPE_BUF) : 0;
    text[MAX(length, 0)] = '\0';
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        obey(line);
    }
}

int SDL_PollEvent(SDL_Event *event) {
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0) {
        obey_waiting_commands();
    }
    int has_event = SDL_WaitEventTimeout(event, 0);
    stopped_ms += has_event ? lag_ms : 0;
    return has_event;
}

Uint64 SDL_GetTicks64(void) {
    return stopped_ms != 0 ? stopped_ms : SDL_GetTicks();
}
