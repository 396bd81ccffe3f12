/* Opening clients, and working their views. */
#include "driver/client.h"

#include <ftw.h>

enum {
    CLIENT_LIMIT = 8,
    OPEN_FOLDER_LIMIT = 8
};

static Path home;
static Client clients[CLIENT_LIMIT];
static int client_count;

int make_home(void **state) {
    (void)state;
    snprintf(home.text, sizeof home.text, "%s/escape-home-XXXXXX", P_tmpdir);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    client_count = 0;
    return mkdtemp(home.text) == NULL || setenv("HOME", home.text, 1) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int remove_home(void **state) {
    (void)state;
    for (int index = 0; index < client_count; index++) {
        close_client(&clients[index]);
    }
    return nftw(home.text, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
}

/* It reads the view, so that a sanitizer would find one that points into a game that has gone. */
static void read_view(const Screen *screen) {
    const escape_view *view = screen->driver != NULL ? driver_view(screen->driver) : NULL;
    for (uint32_t index = 0; view != NULL && index < view->node_count; index++) {
        assert_true(strlen(view->nodes[index].id) < ESCAPE_ID_SIZE);
    }
}

static void take_change(void *context) {
    Screen *screen = context;
    screen->change_count++;
    for (int index = 0; index < client_count; index++) {
        Client *client = &clients[index];
        if (screen == &client->first && driver_companion(screen->driver) != NULL) {
            client->second.driver = driver_companion(screen->driver);
        }
    }
    read_view(screen);
}

static void take_event(void *context, const escape_event *event) {
    Screen *screen = context;
    size_t length = strlen(screen->news);
    snprintf(screen->news + length, sizeof screen->news - length, "%s\n", event->caption);
    read_view(screen);
}

static void take_quit(void *context) {
    ((Client *)context)->has_quit = true;
}

Client *open_client(Launch launch) {
    assert_true(client_count < CLIENT_LIMIT);
    Client *client = memset(&clients[client_count++], 0, sizeof *client);
    DriverListener listener = {.context = &client->first,
                               .changed = take_change,
                               .event = take_event,
                               .quit = take_quit,
                               .companion_context = &client->second};
    client->first.driver = driver_create(uv_default_loop(), &launch, &listener);
    assert_non_null(client->first.driver);
    driver_begin(client->first.driver);
    return client;
}

Client *open_shared(Sharing sharing, const char *puzzle_id) {
    return open_client(
        (Launch){.device = DEVICE_WINDOW,
                 .sharing = sharing,
                 .name = "Ada",
                 .partner = "Bo",
                 .puzzle = puzzle_id != NULL ? escape_puzzle_find(puzzle_id) : NULL});
}

void close_client(Client *client) {
    if (client->first.driver != NULL) {
        driver_close(client->first.driver);
        client->first.driver = NULL;
        client->second.driver = NULL;
        uv_run(uv_default_loop(), UV_RUN_NOWAIT);
    }
}

void run_for(uint64_t span_ms) {
    uv_sleep((unsigned)span_ms);
    uv_run(uv_default_loop(), UV_RUN_NOWAIT);
}

const escape_node *shown(const Screen *screen, const char *id) {
    return escape_view_find(driver_view(screen->driver), id);
}

void press(const Screen *screen, const char *id) {
    if (shown(screen, id) == NULL) {
        fail_msg("%s is not shown", id);
    }
    driver_activate(screen->driver, id);
}

void type(const Screen *screen, const char *id, const char *text) {
    assert_non_null(shown(screen, id));
    driver_apply(screen->driver,
                 (escape_action){.node = id,
                                 .verb = ESCAPE_VERB_SET,
                                 .value = {.kind = ESCAPE_VALUE_TEXT, .text = text}});
}

void choose(const Screen *screen, const char *id_start, const char *art) {
    const escape_view *view = driver_view(screen->driver);
    for (uint32_t index = 0; index < view->node_count; index++) {
        const escape_node *node = &view->nodes[index];
        if (strncmp(node->id, id_start, strlen(id_start)) == 0 && strcmp(node->art, art) == 0) {
            press(screen, node->id);
            return;
        }
    }
    fail_msg("there is no %s", art);
}

void write_settings(const char *text) {
    Path path = files_settings_path("settings.json");
    assert_true(files_write(path.text, text, strlen(text)));
}

const char *read_settings(void) {
    static char *text;
    size_t length = 0;
    Path path = files_settings_path("settings.json");
    free(text);
    text = files_read(path.text, BUFSIZ, &length);
    assert_non_null(text);
    return text;
}
