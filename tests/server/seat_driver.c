/* Lets the tests in tests/wire work escape_network: a JSON command on each line of its input, and
 * a line of JSON out for each call of a listener. It exits when its input ends. */
#include "common/connection.h"
#include "common/own_server.h"
#include "json/base64.h"
#include "json/read_action.h"
#include "json/write_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LINE_SIZE = 256 * 1024
};

typedef struct Driver {
    Connection *connection;
    char closes_in[32]; /* the listener from inside which to close */
    uv_poll_t input;
    char line[LINE_SIZE];
    size_t length;
    char text[LINE_SIZE];
    JsonWriter writer;
} Driver;

static JsonWriter *begin(Driver *driver, const char *call) {
    driver->writer = json_writer(driver->text, sizeof driver->text);
    json_begin_object(&driver->writer);
    json_string_field(&driver->writer, "call", call);
    return &driver->writer;
}

static void close_connection(Driver *driver) {
    connection_close(driver->connection);
    driver->connection = NULL;
}

static void finish(Driver *driver, const char *call) {
    json_end_object(&driver->writer);
    json_finish(&driver->writer);
    puts(driver->text);
    fflush(stdout);
    if (strcmp(call, driver->closes_in) == 0) {
        close_connection(driver);
    }
}

static void on_seated(void *driver, const Ticket *ticket) {
    JsonWriter *writer = begin(driver, "seated");
    json_string_field(writer, "server", ticket->server);
    json_string_field(writer, "room", ticket->room);
    json_string_field(writer, "token", ticket->token);
    json_integer_field(writer, "seat", ticket->seat);
    finish(driver, "seated");
}

static void on_link_changed(void *driver, LinkState state, int attempt) {
    static const char *const STATES[] = {"connecting", "knocking", "live", "retrying"};
    json_integer_field(begin(driver, STATES[state]), "attempt", attempt);
    finish(driver, STATES[state]);
}

static void on_view_changed(void *context) {
    Driver *driver = context;
    JsonWriter *writer = begin(driver, "view");
    json_integer_field(writer, "time_ms", connection_time_ms(driver->connection));
    json_key(writer, "view");
    json_write_view(writer, connection_view(driver->connection));
    finish(driver, "view");
}

static void on_event(void *driver, const escape_event *event) {
    JsonWriter *writer = begin(driver, "event");
    json_key(writer, "event");
    json_write_event(writer, event);
    finish(driver, "event");
}

static void on_saved(void *driver, const uint8_t *save, size_t length) {
    char text[BASE64_SIZE(ESCAPE_SAVE_BYTES)];
    base64_encode(save, length, text);
    json_string_field(begin(driver, "saved"), "save", text);
    finish(driver, "saved");
}

static void on_refused(void *driver, const char *message) {
    json_string_field(begin(driver, "refused"), "message", message);
    finish(driver, "refused");
}

static void on_ended(void *driver, const char *message, bool seat_is_gone) {
    JsonWriter *writer = begin(driver, "ended");
    json_string_field(writer, "message", message);
    json_integer_field(writer, "seat_is_gone", seat_is_gone);
    finish(driver, "ended");
}

static Connection *open_connection(Driver *driver, const char *verb, const cJSON *command) {
    ConnectionListener listener = {.context = driver,
                                   .seated = on_seated,
                                   .link_changed = on_link_changed,
                                   .view_changed = on_view_changed,
                                   .event = on_event,
                                   .saved = on_saved,
                                   .refused = on_refused,
                                   .ended = on_ended};
    const char *server = json_text(command, "server", "");
    const char *room = json_text(command, "room", "");
    const char *name = json_text(command, "name", "");
    snprintf(driver->closes_in, sizeof driver->closes_in, "%s", json_text(command, "close_in", ""));
    if (strcmp(verb, "join") == 0) {
        return connection_join_room(uv_default_loop(), server, room, name, &listener);
    }
    if (strcmp(verb, "resume") == 0) {
        Ticket ticket = {0};
        snprintf(ticket.server, sizeof ticket.server, "%s", server);
        snprintf(ticket.room, sizeof ticket.room, "%s", room);
        snprintf(ticket.token, sizeof ticket.token, "%s", json_text(command, "token", ""));
        return connection_resume(uv_default_loop(), &ticket, &listener);
    }
    uint8_t save[ESCAPE_SAVE_BYTES];
    RoomRequest request = {.name = name, .puzzle = json_text(command, "puzzle", NULL)};
    base64_decode(json_text(command, "save", ""), save, sizeof save, &request.save_length);
    request.save = request.save_length > 0 ? save : NULL;
    return connection_create_room(uv_default_loop(), server, &request, &listener);
}

static void ensure_own_server(Driver *driver, const char *folder) {
    OwnServer server;
    bool is_running = own_server_ensure(folder, REACH_THIS_COMPUTER, &server);
    JsonWriter *writer = begin(driver, is_running ? "hosting" : "not_hosting");
    json_string_field(writer, "url", server.url);
    json_string_field(writer, "problem", server.problem);
    finish(driver, "host");
}

static bool obey(Driver *driver, const cJSON *command) {
    const char *verb = json_text(command, "do", "");
    ReadAction read;
    escape_point place = {0};
    if (strcmp(verb, "act") == 0) {
        return json_read_action(command, &read) == NULL &&
               connection_act(driver->connection, &read.action);
    }
    if (strcmp(verb, "say") == 0) {
        return connection_say(driver->connection, json_text(command, "text", ""));
    }
    if (strcmp(verb, "ping") == 0) {
        return json_read_point(command, &place) &&
               connection_point(driver->connection, ESCAPE_POINTER_PING, place);
    }
    if (strcmp(verb, "save") == 0) {
        return connection_ask_for_save(driver->connection);
    }
    if (strcmp(verb, "host") == 0) {
        ensure_own_server(driver, json_text(command, "folder", ""));
        return true;
    }
    close_connection(driver);
    driver->connection = open_connection(driver, verb, command);
    return driver->connection != NULL;
}

static void on_input(uv_poll_t *input, int status, int events) {
    (void)status;
    (void)events;
    Driver *driver = input->data;
    ssize_t count = read(STDIN_FILENO, driver->line + driver->length, LINE_SIZE - driver->length);
    if (count <= 0) {
        close_connection(driver);
        uv_close((uv_handle_t *)input, NULL);
        return;
    }
    driver->length += count;
    const char *end = NULL;
    while ((end = memchr(driver->line, '\n', driver->length)) != NULL) {
        cJSON *command = json_parse_object(driver->line, end - driver->line);
        if (!obey(driver, command)) {
            begin(driver, "false");
            finish(driver, "false");
        }
        cJSON_Delete(command);
        driver->length -= end + 1 - driver->line;
        memmove(driver->line, end + 1, driver->length);
    }
}

int main(void) {
    static Driver driver;
    uv_poll_init(uv_default_loop(), &driver.input, STDIN_FILENO);
    driver.input.data = &driver;
    uv_poll_start(&driver.input, UV_READABLE, on_input);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return uv_loop_close(uv_default_loop()) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
