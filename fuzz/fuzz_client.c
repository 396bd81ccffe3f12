/* Runs the terminal client, as a guest, against a script of keys, typed commands and whatever a
 * server might answer. The first byte says how it is started. */
#include "client/network.h"
#include "harness.h"
#include "scratch.h"

#include "common/pictures.h"
#include "terminal/mosaic.h"
#include "terminal/plain.h"
#include "terminal/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

enum {
    STEP_LIMIT = 24, /* of lines and keys together */
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24
};

typedef struct Rig {
    Terminal terminal;
    Spoken spoken;
    int step_count;
} Rig;

/* In place of libuv's, so that an input is dealt the same game each time. */
int uv_random(uv_loop_t *loop, uv_random_t *req, void *buf, size_t buflen, unsigned flags,
              uv_random_cb cb) {
    REQUIRE(loop == NULL && req == NULL && flags == 0 && cb == NULL);
    memset(buf, 1, buflen);
    return 0;
}

/* Curses reads a file, so that the end of the keys is no reason to wait. It draws to nowhere. */
static void open_screen(void) {
    static Path no_assets;
    no_assets = scratch_path("assets");
    pictures_use_assets(no_assets.text);
    Path keys = scratch_write("keys", "", 0);
    REQUIRE(dup2(open(keys.text, O_RDWR), STDIN_FILENO) == STDIN_FILENO);
    stdout = fopen("/dev/null", "w");
    setenv("TERM", "xterm-256color", 1);
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8") != NULL && screen_open(true, true));
    meta(stdscr, TRUE); /* as a terminal with eight bits would have it */
    mouse_claim_reports();
    input_claim_reports();
}

static void resize(int columns, int rows) {
    resize_term(rows, columns);
    mosaic_forget();
}

/* Nook's table is slow to paint, and holds nothing that came from outside. */
static void draw(Terminal *terminal) {
    terminal->frame_number++;
    keys_follow_view(terminal);
    if (!driver_is_in_nook(terminal->driver)) {
        screen_begin_frame();
        layout_draw(terminal);
    }
}

static void press_keys(Rig *rig, const char *bytes, size_t length) {
    Terminal *terminal = &rig->terminal;
    REQUIRE(ftruncate(STDIN_FILENO, 0) == 0 && lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
    REQUIRE(pwrite(STDIN_FILENO, bytes, length, 0) == (ssize_t)length);
    draw(terminal);
    for (int key = 0; (key = input_next_key(&terminal->input)) != ERR;) {
        if (key != LOOKED_AWAY_KEY && !mouse_read_report(key) && rig->step_count++ < STEP_LIMIT) {
            keys_follow_view(terminal);
            keys_take(terminal, key);
            const Editor *editor = &terminal->editor;
            REQUIRE(editor->cursor <= strlen(editor->text));
            REQUIRE(g_utf8_validate(editor->text, -1, NULL));
        }
    }
    flushinp();
}

/* Nothing that is printed may drive the terminal. */
static void type_command(Rig *rig, const char *bytes, size_t length) {
    Driver *driver = rig->terminal.driver;
    char *command = g_strndup(bytes, length);
    Capture output;
    capture_begin(&output, &stdout);
    if (!driver_is_in_nook(driver) || !plain_obey_in_nook(driver, &rig->spoken, command)) {
        Search search = {.is_on = false};
        plain_obey(driver, &search, command);
        if (search.is_on) {
            plain_search_on(&search, driver);
        }
    }
    plain_speak(&rig->spoken, driver_view(driver), driver_time_ms(driver), false);
    char *printed = capture_end(&output);
    REQUIRE(is_showable(printed));
    free(printed);
    g_free(command);
}

static void play_line(void *context, const ScriptLine *line) {
    Rig *rig = context;
    if (rig->step_count++ >= STEP_LIMIT) {
        return;
    }
    uv_run(rig->terminal.loop, UV_RUN_NOWAIT);
    if (line->kind == 'K') {
        press_keys(rig, line->text, line->length);
    } else if (line->kind == 'P') {
        type_command(rig, line->text, line->length);
    } else if (line->kind == 'F') {
        network_send_frame(line->text, line->length);
    } else if (line->kind == 'R' || line->kind == 'W') {
        network_answer(line->kind == 'R' ? 200 : 202, line->text, line->length);
    } else if (line->kind == 'E') {
        network_answer(line->length > 0 ? 400 : 0, line->text, line->length);
    } else if (line->kind == 'L') {
        network_cut();
    } else if (line->kind == 'Z' && line->length == 2) {
        resize(1 + (uint8_t)line->text[0] % 128, 1 + (uint8_t)line->text[1] % 48);
    }
}

static void take_change(void *context) {
    const escape_view *view = view_of(&((Rig *)context)->terminal);
    for (uint32_t index = 0; index < view->node_count; index++) {
        REQUIRE(is_showable(view->nodes[index].label) && is_showable(view->nodes[index].text));
    }
}

static void take_event(void *context, const escape_event *event) {
    REQUIRE(is_showable(event->caption));
    toasts_add(&((Rig *)context)->terminal.toasts, event, 0);
}

static void quit(void *context) {
    ((Rig *)context)->step_count = STEP_LIMIT;
}

/* A small letter stands for a puzzle with a bot. Any other byte but these opens the menu. */
static Launch launch_for(char kind) {
    return (Launch){.guest = {.address = "192.0.2.1", .command = "ssh " SERVER_HOST},
                    .server = "http://" SERVER_HOST,
                    .name = "Ada",
                    .creates = kind == 'C',
                    .join = kind == 'J' ? "XM4K" : NULL,
                    .plays_trials = kind == 'T',
                    .plays_nook = kind == 'N',
                    .puzzle = kind >= 'a' ? escape_puzzle_at((uint32_t)(kind - 'a')) : NULL};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    if (stdscr == NULL) {
        open_screen();
    }
    resize(USUAL_COLUMNS, USUAL_ROWS);
    Rig *rig = g_new0(Rig, 1);
    Terminal *terminal = &rig->terminal;
    Launch launch = launch_for((char)data[0]);
    terminal->loop = uv_default_loop();
    terminal->focus = focus_start();
    terminal->driver = driver_create(terminal->loop, &launch,
                                     &(DriverListener){rig, take_change, take_event, .quit = quit});
    driver_begin(terminal->driver);
    play_script(data + 1, size - 1, play_line, rig);
    draw(terminal);

    driver_close(terminal->driver);
    table_close(&terminal->table);
    gallery_close(&terminal->gallery);
    uv_run(terminal->loop, UV_RUN_DEFAULT);
    network_require_idle();
    scratch_empty();
    g_free(rig);
    return 0;
}
