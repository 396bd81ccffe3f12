/* The full-screen client's loop: keys and signals in, frames out. */
#include "terminal/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    QUIET_FRAME_MS = 500 /* for the clock, and for toasts to fade */
};

static const int SIGNALS[] = {SIGWINCH, SIGINT, SIGTERM, SIGHUP, SIGTSTP};

typedef struct Client {
    Terminal terminal;
    uv_poll_t input;
    uv_timer_t frame_timer;
    uv_timer_t input_timer; /* for an Escape that may yet prove to be the start of an answer */
    uv_signal_t signals[sizeof SIGNALS / sizeof SIGNALS[0]];
    bool is_quitting;
} Client;

/* One cell on the stage is easy to miss, so a ping is put into words as well. */
static void announce_pings(Terminal *terminal) {
    const escape_view *view = view_of(terminal);
    const char *label = "";
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (node->role == ESCAPE_ROLE_POINTER && node_is(node, ESCAPE_STATE_GLOWING) &&
            (label[0] == '\0' || node_is(node, ESCAPE_STATE_PARTNERS))) {
            label = node->label;
        }
    }
    if (label[0] != '\0' &&
        strncmp(label, terminal->last_ping, sizeof terminal->last_ping - 1) != 0) {
        terminal_tell(terminal, label);
    }
    snprintf(terminal->last_ping, sizeof terminal->last_ping, "%s", label);
}

static void draw_frame(uv_timer_t *timer) {
    Terminal *terminal = &((Client *)timer->data)->terminal;
    terminal->now_ms = uv_now(terminal->loop);
    terminal->frame_number++;
    terminal->next_frame_ms = QUIET_FRAME_MS;
    trigger_follow_clock(terminal);
    long_press_follow_clock(terminal);
    scanner_follow_clock(terminal);
    announce_pings(terminal);
    keys_follow_view(terminal);
    if (bell_is_due(&terminal->bell, terminal->driver, terminal->now_ms)) {
        screen_ring();
    }
    screen_set_contrast(has_comfort(terminal, COMFORT_CONTRAST));
    screen_begin_frame();
    layout_draw(terminal);
    screen_follow_mouse(table_is_played(terminal));
    bool minds_lag = view_has_region(view_of(terminal), ESCAPE_REGION_STAGE) &&
                     !driver_is_in_nook(terminal->driver);
    screen_end_frame(minds_lag && input_begin_question(&terminal->input));
    uv_timer_start(timer, draw_frame, (uint64_t)terminal->next_frame_ms, 0);
}

static void ask_for_frame(void *context) {
    Client *client = context;
    uv_timer_start(&client->frame_timer, draw_frame, 0, 0);
}

void terminal_tell(Terminal *terminal, const char *news) {
    escape_event event = {.tone = ESCAPE_TONE_AMBER, .name = "notice"};
    snprintf(event.caption, sizeof event.caption, "%s", news);
    toasts_add(&terminal->toasts, &event, uv_now(terminal->loop));
}

static void take_event(void *context, const escape_event *event) {
    Terminal *terminal = &((Client *)context)->terminal;
    if (event->caption[0] != '\0' &&
        ((event->effects & ESCAPE_EFFECT_TOAST) != 0 || has_comfort(terminal, COMFORT_CAPTIONS))) {
        toasts_add(&terminal->toasts, event, uv_now(terminal->loop));
    }
    if (!has_comfort(terminal, COMFORT_LESS_MOTION) && !driver_is_in_nook(terminal->driver)) {
        flourish_take_event(&terminal->flourish, event, uv_now(terminal->loop));
    }
    bell_take_event(&terminal->bell, event);
    ask_for_frame(context);
}

static void choose_photo(void *context) {
    photo_prompt_open(&((Client *)context)->terminal, MEDIA_PICTURE);
}

static void choose_song(void *context) {
    photo_prompt_open(&((Client *)context)->terminal, MEDIA_SONG);
}

/* The driver would say for certain that it is copied. */
static bool copy_text(void *context, const char *text) {
    if (screen_copy(text)) {
        terminal_tell(&((Client *)context)->terminal, "Copied, if your terminal allows.");
    }
    return false;
}

static void quit(void *context) {
    Client *client = context;
    client->is_quitting = true;
    uv_stop(client->terminal.loop);
}

/* With a partner, even a bot, a look at another window is no reason to stop. */
static void look_away(Terminal *terminal) {
    if (driver_is_in_nook(terminal->driver)) {
        table_lose_mouse(terminal);
        driver_set_visible(terminal->driver, false);
    } else if (view_is_solo(view_of(terminal))) {
        driver_pause(terminal->driver);
    }
}

static void take_key(Client *client, int key) {
    Terminal *terminal = &client->terminal;
    driver_set_visible(terminal->driver, true);
    keys_follow_view(terminal);
    bool was_on_table = table_is_played(terminal);
    bool is_taken = long_press_take_key(terminal, key);
    driver_set_input_age(terminal->driver, input_lag_ms(&terminal->input));
    if (!is_taken && !scanner_take_key(terminal, key)) {
        keys_take(terminal, key);
    }
    driver_set_input_age(terminal->driver, 0);
    /* The next key may be a click, or depend on the layout. A table's does not change. */
    bool is_on_table = terminal->table.rect.width > 0 && was_on_table && table_is_played(terminal);
    if (!editor_is_open(&terminal->editor) && !editor_is_open(&terminal->photo_prompt.editor) &&
        !is_on_table) {
        draw_frame(&client->frame_timer);
    }
    ask_for_frame(client);
}

static void take_keys(uv_timer_t *timer) {
    Client *client = timer->data;
    Input *input = &client->terminal.input;
    for (int key = input_next_key(input); key != ERR && !client->is_quitting;
         key = input_next_key(input)) {
        if (key == LOOKED_AWAY_KEY) {
            look_away(&client->terminal);
        } else if (!mouse_read_report(key)) {
            take_key(client, key);
        }
    }
    if (input->state == INPUT_AFTER_ESCAPE) {
        uv_timer_start(timer, take_keys, FRAME_MS, 0);
    }
}

static void take_input(uv_poll_t *input, int status, int events) {
    Client *client = input->data;
    if (status < 0 || (events & UV_DISCONNECT) != 0) {
        quit(client);
    } else {
        take_keys(&client->input_timer);
    }
}

/* Gives the terminal back as it was found, and returns when the job is continued. */
static void suspend(uv_signal_t *handle, uv_signal_cb callback) {
    Client *client = handle->data;
    look_away(&client->terminal);
    input_settle(&client->terminal.input);
    screen_leave();
    uv_signal_stop(handle);
    raise(SIGTSTP);
    uv_signal_start(handle, callback, SIGTSTP);
    screen_enter();
    screen_resize();
    ask_for_frame(client);
}

static void take_signal(uv_signal_t *handle, int number) {
    if (number == SIGWINCH) {
        screen_resize();
        ask_for_frame(handle->data);
    } else if (number == SIGTSTP) {
        suspend(handle, take_signal);
    } else if (number == SIGINT) {
        driver_quit(((Client *)handle->data)->terminal.driver);
    } else {
        quit(handle->data);
    }
}

static void watch(Client *client, uv_loop_t *loop) {
    uv_timer_init(loop, &client->frame_timer);
    client->frame_timer.data = client;
    uv_timer_init(loop, &client->input_timer);
    client->input_timer.data = client;
    for (size_t index = 0; index < sizeof SIGNALS / sizeof SIGNALS[0]; index++) {
        uv_signal_init(loop, &client->signals[index]);
        client->signals[index].data = client;
        uv_signal_start(&client->signals[index], take_signal, SIGNALS[index]);
    }
    /* libuv makes the terminal non-blocking, for output too, which curses does not expect. */
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    uv_poll_init(loop, &client->input, STDIN_FILENO);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    client->input.data = client;
    uv_poll_start(&client->input, UV_READABLE | UV_DISCONNECT, take_input);
}

static void stop_watching(Client *client) {
    uv_close((uv_handle_t *)&client->input, NULL);
    uv_close((uv_handle_t *)&client->frame_timer, NULL);
    uv_close((uv_handle_t *)&client->input_timer, NULL);
    for (size_t index = 0; index < sizeof SIGNALS / sizeof SIGNALS[0]; index++) {
        uv_close((uv_handle_t *)&client->signals[index], NULL);
    }
}

static int play(Client *client, const Launch *launch) {
    uv_loop_t *loop = uv_default_loop();
    DriverListener listener = {.context = client,
                               .changed = ask_for_frame,
                               .event = take_event,
                               .quit = quit,
                               .choose_photo = choose_photo,
                               .choose_song = choose_song,
                               .copy_text = copy_text};
    Terminal *terminal = &client->terminal;
    terminal->loop = loop;
    terminal->focus = focus_start();
    terminal->driver = driver_create(loop, launch, &listener);
    if (terminal->driver == NULL) {
        return EXIT_FAILURE;
    }
    watch(client, loop);
    driver_begin(terminal->driver);
    uv_run(loop, UV_RUN_DEFAULT);

    driver_close(terminal->driver);
    table_close(&terminal->table);
    gallery_close(&terminal->gallery);
    stop_watching(client);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    return EXIT_SUCCESS;
}

int terminal_run(const Launch *launch, bool wants_colour, bool wants_mouse) {
    Client *client = calloc(1, sizeof *client);
    if (client == NULL || !screen_open(wants_colour, wants_mouse)) {
        fputs("escape-term: this terminal cannot be drawn on. Check $TERM, or use --plain.\n",
              stderr);
        free(client);
        return EXIT_FAILURE;
    }
    mouse_claim_reports();
    input_claim_reports();
    int status = play(client, launch);
    input_settle(&client->terminal.input);
    screen_close();
    free(client);
    return status;
}
