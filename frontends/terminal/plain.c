/* Reading lines. They are taken one at a time, so that a script's next command finds the view
 * that its last one caused. Standard input may be a file, which cannot be watched, so it is polled.
 */
#include "terminal/plain.h"

#include "terminal/bell.h"
#include "terminal/questions.h"
#include "terminal/typed_path.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    TURN_MS = 50,
    QUICK_TURN_MS = 5, /* while there is a button for which the moment matters */
    LONGEST_WAIT_MS = 30 * 1000,
    LONGEST_NAME_BYTES = 32 /* of an item or a puzzle; anything longer is a sentence */
};

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static const char HELP[] =
    "Name a thing by a few words of its label, or by the id in its brackets.\n"
    "THING                  press it\n"
    "put THING on PLACE     move it, or combine two things\n"
    "set THING to VALUE     turn a dial or make a choice, by its words or number; or fill a field\n"
    "raise THING            take a dial, a slider or a choice on by one; lower THING, back\n"
    "say TEXT               talk to your partner\n"
    "point THING            light it up for your partner; mark THING leaves a marker\n"
    "look                   hear everything again; otherwise you hear only changes\n"
    "look THING             hear one thing; or around, papers, pockets, notes, photos, chat, "
    "tools\n"
    "back                   go back, or open the menu\n"
    "wait TEXT              in a script: wait up to 30 seconds for these words to be in view\n"
    "quit";

static const char SOLO_HELP[] =
    "Name a thing by a few words of its label, or by the id in its brackets.\n"
    "THING                  press it\n"
    "Enter alone            press a button for which the moment matters\n"
    "put THING on PLACE     move it\n"
    "set THING to VALUE     move a slider; raise THING and lower THING go by one\n"
    "pause                  stop a trial, or give it up\n"
    "look                   hear everything again; otherwise you hear only changes\n"
    "back                   go back, or open the menu\n"
    "wait TEXT              in a script: wait up to 30 seconds for these words to be in view\n"
    "quit";

typedef struct Plain {
    uv_loop_t *loop;
    Driver *driver;
    Spoken spoken;
    Search search;
    Bell bell;
    uv_timer_t timer;
    uv_timer_t speech_timer;
    uv_signal_t signals[sizeof SIGNALS / sizeof *SIGNALS];
    char command[COMMAND_BYTES];
    size_t length; /* COMMAND_BYTES once a line has proved too long */
    char awaited[COMMAND_BYTES];
    uint64_t gives_up_ms;
    bool is_solo;
    bool has_been_solo;
    bool had_trigger;
    bool has_been_at_table;
    bool has_had_replies;
    int status;
} Plain;

/* Each piece of advice is given as the need for it begins. */
static void advise(Plain *plain) {
    const escape_view *view = driver_view(plain->driver);
    const escape_node *trigger = view_trigger(view);
    plain->is_solo = view_is_solo(view) && !driver_is_in_nook(plain->driver);
    if (view_played_table(view) != NULL && !plain->has_been_at_table) {
        plain_print("Type next to choose a piece, place COLUMN ROW to try it, or hint.");
        plain->has_been_at_table = true;
    }
    if (escape_view_find(view, "app.reply.1") != NULL && !plain->has_had_replies) {
        plain_print("Type replies at any time, for sentences that the bot is sure to follow.");
        plain->has_had_replies = true;
    }
    if (plain->is_solo && !plain->has_been_solo &&
        !driver_settings(plain->driver)->comforts[COMFORT_EXTENDED_TIMING]) {
        plain_print("To play by ear, turn on Extended timing in the menu's Settings.");
    }
    if (trigger != NULL && !plain->had_trigger) {
        printf("Enter alone presses %s.\n", trigger->label);
        fflush(stdout);
    }
    plain->has_been_solo |= plain->is_solo;
    plain->had_trigger = trigger != NULL;
    uv_timer_set_repeat(&plain->timer, trigger != NULL ? QUICK_TURN_MS : TURN_MS);
}

static void speak(uv_timer_t *timer) {
    Plain *plain = timer->data;
    if (plain->search.is_on) {
        return;
    }
    if (bell_is_due(&plain->bell, plain->driver, uv_now(plain->loop)) && isatty(STDOUT_FILENO)) {
        putchar('\a');
    }
    plain_speak(&plain->spoken, driver_view(plain->driver), driver_time_ms(plain->driver), false);
    advise(plain);
}

/* What arrives together is said together: its events first, and no state that it passed through. */
static void speak_soon(void *context) {
    uv_timer_start(&((Plain *)context)->speech_timer, speak, 0, 0);
}

static void catch_up(Plain *plain) {
    if (uv_is_active((uv_handle_t *)&plain->speech_timer)) {
        uv_timer_stop(&plain->speech_timer);
        speak(&plain->speech_timer);
    }
}

/* With no partner and no picture, nothing else would tell what a press has done. */
static void take_event(void *context, const escape_event *event) {
    Plain *plain = context;
    bell_take_event(&plain->bell, event);
    uint32_t told = ESCAPE_EFFECT_TOAST | (plain->is_solo ? ESCAPE_EFFECT_HAPTIC : 0);
    if (event->caption[0] != '\0' && ((event->effects & told) != 0 ||
                                      driver_settings(plain->driver)->comforts[COMFORT_CAPTIONS])) {
        /* The view may have come first, and said all that follows "Ada noticed:". */
        const char *colon = strstr(event->caption, ": ");
        const char *gist =
            colon != NULL && strlen(colon) > LONGEST_NAME_BYTES ? colon + 2 : event->caption;
        if (plain->is_solo || !echoes_hold(&plain->spoken.echoes, gist)) {
            plain_print(event->caption);
        }
        echoes_add(&plain->spoken.echoes, event->caption);
        snprintf(plain->spoken.news, sizeof plain->spoken.news, "%s", event->caption);
    }
}

static void choose_photo(void *context) {
    (void)context;
    plain_print("Say: photo FILE. It can be a JPEG, PNG or WebP, of up to 50 megapixels.");
}

static void choose_song(void *context) {
    (void)context;
    plain_print("Say: song FILE. It must be an MP3, of up to 8 MB.");
}

/* Elsewhere, a line such as "photo 2" names a thing. */
static bool take_file(Driver *driver, const char *command) {
    MediaKind wanted = driver_wanted_media(driver);
    const char *word = wanted == MEDIA_SONG ? "song " : "photo ";
    if (wanted == MEDIA_NONE || strncasecmp(command, word, strlen(word)) != 0) {
        return false;
    }
    Path path = typed_path_read(command + strlen(word));
    (wanted == MEDIA_SONG ? driver_give_song : driver_give_photo)(driver, path.text);
    return true;
}

static void quit(void *context) {
    uv_stop(((Plain *)context)->loop);
}

static void help(const Plain *plain) {
    if (driver_is_in_nook(plain->driver)) {
        plain_help_in_nook(plain->driver);
    } else {
        plain_print(plain->is_solo ? SOLO_HELP : HELP);
    }
}

static void obey(Plain *plain, char *command) {
    echoes_forget(&plain->spoken.echoes);
    if (strcasecmp(command, "quit") == 0) {
        quit(plain);
    } else if (strcasecmp(command, "help") == 0 || strcmp(command, "?") == 0) {
        help(plain);
    } else if (strcasecmp(command, "look") == 0) {
        plain_speak(&plain->spoken, driver_view(plain->driver), driver_time_ms(plain->driver),
                    true);
    } else if (strncasecmp(command, "wait ", strlen("wait ")) == 0) {
        snprintf(plain->awaited, sizeof plain->awaited, "%s", command + strlen("wait "));
        plain->gives_up_ms = uv_now(plain->loop) + LONGEST_WAIT_MS;
    } else if (!take_file(plain->driver, command) &&
               (!driver_is_in_nook(plain->driver) ||
                !plain_obey_in_nook(plain->driver, &plain->spoken, command))) {
        plain_obey(plain->driver, &plain->search, command);
    }
}

static void finish_line(Plain *plain) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    size_t length = plain->length;
    plain->length = 0;
    if (length == COMMAND_BYTES) {
        plain_print("That line is too long.");
        return;
    }
    char *command = plain->command;
    while (length > 0 && strchr(" \t\r", command[length - 1]) != NULL) {
        length--;
    }
    command[length] = '\0';
    if (strncmp(command, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        command += strlen(BYTE_ORDER_MARK);
    }
    obey(plain, command + strspn(command, " \t"));
}

static void read_line(Plain *plain) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int count = 0; count < 4 * COMMAND_BYTES && poll(&input, 1, 0) > 0; count++) {
        char byte = '\n';
        if (read(STDIN_FILENO, &byte, 1) <= 0 && plain->length == 0) {
            quit(plain);
            return;
        }
        if (byte == '\n') {
            finish_line(plain);
            return;
        }
        if (plain->length < COMMAND_BYTES) {
            plain->command[plain->length++] = byte;
        }
    }
}

static void take_turn(uv_timer_t *timer) {
    Plain *plain = timer->data;
    catch_up(plain);
    if (plain->search.is_on) {
        plain_search_on(&plain->search, plain->driver);
        speak_soon(plain);
        return;
    }
    if (plain->awaited[0] != '\0' && !plain_mentions(driver_view(plain->driver), plain->awaited)) {
        if (uv_now(plain->loop) >= plain->gives_up_ms) {
            plain_print("What was waited for did not come.");
            plain->status = EXIT_FAILURE;
            quit(plain);
        }
        return;
    }
    plain->awaited[0] = '\0';
    if (!driver_is_connecting(plain->driver)) {
        read_line(plain);
    }
}

static void take_signal(uv_signal_t *handle, int number) {
    if (number == SIGINT) {
        driver_quit(((Plain *)handle->data)->driver);
    } else {
        quit(handle->data);
    }
}

int plain_run(const Launch *launch) {
    Plain plain = {.loop = uv_default_loop()};
    DriverListener listener = {.context = &plain,
                               .changed = speak_soon,
                               .event = take_event,
                               .quit = quit,
                               .choose_photo = choose_photo,
                               .choose_song = choose_song};
    plain.driver = driver_create(plain.loop, launch, &listener);
    if (plain.driver == NULL) {
        return EXIT_FAILURE;
    }
    uv_timer_init(plain.loop, &plain.timer);
    plain.timer.data = &plain;
    uv_timer_init(plain.loop, &plain.speech_timer);
    plain.speech_timer.data = &plain;
    uv_timer_start(&plain.timer, take_turn, TURN_MS, TURN_MS);
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        uv_signal_init(plain.loop, &plain.signals[index]);
        plain.signals[index].data = &plain;
        uv_signal_start(&plain.signals[index], take_signal, SIGNALS[index]);
    }

    plain_print("EscapeTogether, line by line. Type help for the commands.");
    driver_begin(plain.driver);
    uv_run(plain.loop, UV_RUN_DEFAULT);
    catch_up(&plain);

    driver_close(plain.driver);
    uv_close((uv_handle_t *)&plain.speech_timer, NULL);
    uv_close((uv_handle_t *)&plain.timer, NULL);
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        uv_close((uv_handle_t *)&plain.signals[index], NULL);
    }
    uv_run(plain.loop, UV_RUN_DEFAULT);
    uv_loop_close(plain.loop);
    return plain.status;
}
