/* Reads the input as how a program is started. The first byte names the program, and each line
 * after it is a variable if it begins as one of the game's does, or else an argument. Only the
 * flags are read: nothing is served, opened or joined. */
#include "flags/programs.h"
#include "scratch.h"

#include <getopt.h>
#include <setjmp.h>
#include <unistd.h>

enum {
    WORD_LIMIT = 24
};

static const struct {
    char kind;
    Program *start;
} PROGRAMS[] = {{'S', start_server},
                {'G', start_gateway},
                {'C', start_client},
                {'T', start_tool},
                {'R', send_requests}};

static jmp_buf exited;
static int exit_status;

void leave_program(int status) {
    exit_status = status;
    longjmp(exited, 1);
}

static int run(Program *start, int count, char **arguments) {
    optind = 0;
    if (setjmp(exited) != 0) {
        return exit_status;
    }
    return start(count, arguments);
}

/* A refusal must say why, and nothing else may complain. */
static void listen_to(Program *start, int count, char **arguments) {
    Capture output;
    Capture errors;
    capture_begin(&output, &stdout);
    capture_begin(&errors, &stderr);
    int status = run(start, count, arguments);
    char *complaint = capture_end(&errors);
    char *answer = capture_end(&output);
    REQUIRE(status == EXIT_SUCCESS || status == STATUS_OF_MISTAKE);
    REQUIRE(status == EXIT_SUCCESS ? complaint[0] == '\0' : g_str_has_suffix(complaint, "\n"));
    REQUIRE(status == EXIT_SUCCESS || answer[0] == '\0');
    free(complaint);
    free(answer);
}

static bool is_variable(const char *line) {
    return g_str_has_prefix(line, "ESCAPE_") || g_str_has_prefix(line, "ZAI_API_KEY=");
}

static void launch(Program *start, char **lines) {
    Path home = scratch_path("");
    char *home_variable = g_strconcat("HOME=", home.text, NULL);
    char *variables[WORD_LIMIT + 2] = {home_variable};
    char *arguments[WORD_LIMIT + 1] = {lines[0]};
    int variable_count = 1;
    int argument_count = 1;
    for (char **line = lines + 1; *line != NULL; line++) {
        if (is_variable(*line)) {
            variables[variable_count++] = *line;
        } else {
            arguments[argument_count++] = *line;
        }
    }
    char **real_variables = environ;
    environ = variables;
    listen_to(start, argument_count, arguments);
    environ = real_variables;
    g_free(home_variable);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t index = 0; size > 0 && index < G_N_ELEMENTS(PROGRAMS); index++) {
        if (PROGRAMS[index].kind == (char)data[0]) {
            char *text = g_strndup((const char *)data, size - (data[size - 1] == '\n'));
            char **lines = g_strsplit(text, "\n", WORD_LIMIT);
            launch(PROGRAMS[index].start, lines);
            g_strfreev(lines);
            g_free(text);
        }
    }
    return 0;
}
