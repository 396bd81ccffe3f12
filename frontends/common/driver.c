/* Performing the app's effects, and keeping its view up to date. */
#include "common/driver_state.h"

#include "common/files.h"
#include "common/invitation.h"
#include "common/save_files.h"
#include "common/settings_file.h"
#include "common/tunnel_program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    AUTOSAVE_MS = 30 * 1000
};

static const char SETTINGS_FILE[] = "settings.json";

void driver_refresh(Driver *driver) {
    const escape_view *game = NULL;
    const BotReplies *replies = NULL;
    if (driver->solo != NULL) {
        game = solo_view(driver->solo, &replies);
    } else if (driver->connection != NULL) {
        game = connection_view(driver->connection);
    }
    driver->view = app_compose(driver->app, game, replies);
    driver->listener.changed(driver->listener.context);
}

void driver_tell(const Driver *driver, uint32_t tone, const char *caption) {
    escape_event event = {
        .size = sizeof event, .effects = ESCAPE_EFFECT_TOAST, .tone = tone, .name = "notice"};
    snprintf(event.caption, sizeof event.caption, "%s", caption);
    driver->listener.event(driver->listener.context, &event);
}

/* ---- Saves and settings ----------------------------------------------------------------- */

void driver_take_save(Driver *driver, const uint8_t *save, size_t length) {
    bool leaves = driver->leaves_once_saved;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bool is_automatic = slot == AUTOSAVE_SLOT;
        if ((driver->slots_to_save >> slot & 1) == 0 ||
            (is_automatic && !leaves && !app_is_worth_keeping(driver->app, save, length))) {
            continue;
        }
        char news[ESCAPE_CAPTION_SIZE];
        if (!save_files_write(driver->app, slot, save, length)) {
            snprintf(news, sizeof news, "The game could not be saved: %s.", strerror(errno));
            driver_tell(driver, ESCAPE_TONE_RED, news);
            leaves = false;
        } else if (!is_automatic) {
            snprintf(news, sizeof news, "Saved in slot %d.", slot);
            driver_tell(driver, ESCAPE_TONE_GREEN, news);
        }
    }
    driver->slots_to_save = 0;
    driver->leaves_once_saved = false;
    if (leaves) {
        driver_leave(driver);
        driver_tell(driver, ESCAPE_TONE_GREEN, "The game is in the autosave.");
        driver_refresh(driver);
    }
}

static void save_to(Driver *driver, int slot) {
    driver->slots_to_save |= 1U << slot;
    if (driver->solo != NULL) {
        alone_save(driver);
    } else if (driver->connection == NULL || !connection_ask_for_save(driver->connection)) {
        driver->slots_to_save = 0;
        if (slot != AUTOSAVE_SLOT) {
            driver_tell(driver, ESCAPE_TONE_RED, "The game can be saved once it is connected.");
        }
    }
}

static void autosave(uv_timer_t *timer) {
    Driver *driver = timer->data;
    save_to(driver, AUTOSAVE_SLOT);
    if (driver->is_seated) {
        kept_seats_store(&driver->seat);
    }
}

bool driver_read_save(Driver *driver, const Plan *plan, uint8_t **save, size_t *length) {
    *save = plan->slot != NO_SLOT ? save_files_read(plan->slot, length) : NULL;
    if (plan->slot != NO_SLOT && *save == NULL) {
        app_set_problem(driver->app, "That save can no longer be read.");
        return false;
    }
    return true;
}

/* What a flag gave is for this run only, and is stored only if the player changes it. */
static void store_settings(Driver *driver) {
    Settings settings = *app_settings(driver->app);
    if (driver->launch.name[0] != '\0' && strcmp(settings.name, driver->launch.name) == 0) {
        memcpy(settings.name, driver->stored.name, sizeof settings.name);
    }
    if (driver->launch.server[0] != '\0' && strcmp(settings.server, driver->launch.server) == 0) {
        memcpy(settings.server, driver->stored.server, sizeof settings.server);
    }
    driver->stored = settings;
    char problem[FILE_PROBLEM_SIZE];
    Path path = files_settings_path(SETTINGS_FILE);
    if (!settings_store(path.text, &settings, problem)) {
        app_set_problem(driver->app, problem);
    }
}

static void check_server(Driver *driver, const char *typed) {
    char address[SERVER_URL_SIZE];
    const char *problem = invitation_read_server(typed, address);
    if (problem != NULL) {
        app_set_problem(driver->app, problem);
        return;
    }
    app_set_server(driver->app, address);
    store_settings(driver);
}

/* ---- Playing ---------------------------------------------------------------------------- */

void driver_pass_event(Driver *driver, const escape_event *event) {
    driver->listener.event(driver->listener.context, event);
    if (strcmp(event->name, "save_and_leave") == 0) {
        driver->leaves_once_saved = true;
        save_to(driver, AUTOSAVE_SLOT);
    }
}

void driver_leave(Driver *driver) {
    if (driver->solo != NULL) {
        save_to(driver, AUTOSAVE_SLOT);
        alone_stop(driver);
    }
    online_stop(driver);
    driver->slots_to_save = 0;
    driver->leaves_once_saved = false;
    app_set_session(driver->app, SESSION_NONE, 0);
    online_list_seats(driver);
}

static void report(const Driver *driver, escape_result result) {
    if (result != ESCAPE_OK) {
        driver_tell(driver, ESCAPE_TONE_RED, escape_result_message(result));
    }
}

static void act(Driver *driver, const escape_action *action) {
    if (driver->solo != NULL) {
        report(driver, solo_apply(driver->solo, action));
    } else if (!connection_act(driver->connection, action)) {
        driver_tell(driver, ESCAPE_TONE_RED, "The server has not caught up. Wait a moment.");
    }
}

static void say(Driver *driver, const char *text) {
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result != ESCAPE_OK) {
        report(driver, result);
    } else if (driver->solo != NULL) {
        report(driver, solo_say(driver->solo, clean));
    } else if (!connection_say(driver->connection, clean)) {
        driver_tell(driver, ESCAPE_TONE_RED, "That was not sent: the connection is down.");
    }
}

static void point(Driver *driver, uint32_t pointer, escape_point place) {
    if (driver->solo != NULL) {
        solo_point(driver->solo, pointer, place);
    } else if (driver->connection != NULL) {
        connection_point(driver->connection, pointer, place);
    }
}

static void perform(Driver *driver, const Effect *effect) {
    switch (effect->kind) {
    case EFFECT_REFUSE:
        driver_tell(driver, ESCAPE_TONE_AMBER, effect->text);
        break;
    case EFFECT_ACT:
        act(driver, &effect->action);
        break;
    case EFFECT_SAY:
        say(driver, effect->text);
        break;
    case EFFECT_PING:
        point(driver, ESCAPE_POINTER_PING, effect->action.value.point);
        break;
    case EFFECT_HOST:
        online_host(driver, &effect->plan);
        break;
    case EFFECT_PLAY_ALONE:
        alone_start(driver, &effect->plan);
        break;
    case EFFECT_JOIN:
        online_join(driver, effect->text, false);
        break;
    case EFFECT_RETURN:
        online_return(driver, &driver->kept.tickets[effect->number]);
        break;
    case EFFECT_READ_SLOTS:
        save_files_report(driver->app);
        break;
    case EFFECT_SAVE:
        save_to(driver, effect->number);
        break;
    case EFFECT_CHECK_SERVER:
        check_server(driver, effect->text);
        break;
    case EFFECT_STORE_SETTINGS:
        store_settings(driver);
        break;
    case EFFECT_LEAVE:
        driver_leave(driver);
        break;
    case EFFECT_QUIT:
        driver->listener.quit(driver->listener.context);
        break;
    case EFFECT_EXPORT: /* these two are a browser's: here, the slots are files already */
    case EFFECT_IMPORT:
    case EFFECT_NONE:
        break;
    }
}

static void take_effect(Driver *driver, Effect effect) {
    alone_catch_up(driver);
    perform(driver, &effect);
    alone_follow_up(driver);
    driver_refresh(driver);
}

void driver_apply(Driver *driver, escape_action action) {
    take_effect(driver, app_apply(driver->app, action));
}

void driver_activate(Driver *driver, const char *id) {
    take_effect(driver, app_activate(driver->app, id));
}

void driver_back(Driver *driver) {
    take_effect(driver, app_back(driver->app));
}

void driver_set_comfort(Driver *driver, Comfort comfort, uint8_t value) {
    app_set_comfort(driver->app, comfort, value);
    take_effect(driver, (Effect){.kind = EFFECT_STORE_SETTINGS});
}

void driver_quit(Driver *driver) {
    take_effect(driver, (Effect){.kind = EFFECT_QUIT});
}

void driver_open_file(Driver *driver, const char *path) {
    (void)path;
    driver_tell(driver, ESCAPE_TONE_AMBER, "Only the slots can be opened.");
}

void driver_pause(Driver *driver) {
    if (driver->solo != NULL && escape_view_find(driver->view, "pause.title") == NULL) {
        driver_activate(driver, "tools.pause");
    }
}

Sharing driver_sharing(const Driver *driver) {
    (void)driver;
    return SHARING_NONE;
}

Driver *driver_companion(Driver *driver) {
    (void)driver;
    return NULL;
}

bool driver_has_screen(const Driver *driver) {
    (void)driver;
    return true;
}

void driver_move_cursor(Driver *driver, escape_point place) {
    point(driver, ESCAPE_POINTER_CURSOR, place);
}

/* ---- Starting and stopping -------------------------------------------------------------- */

Driver *driver_create(uv_loop_t *loop, const Launch *launch, const DriverListener *listener) {
    Driver *driver = calloc(1, sizeof *driver);
    void *app_memory = malloc(app_size());
    if (driver == NULL || app_memory == NULL) {
        free(driver);
        free(app_memory);
        return NULL;
    }
    driver->loop = loop;
    driver->listener = *listener;
    driver->launch = *launch;

    char problem[FILE_PROBLEM_SIZE];
    Path path = files_settings_path(SETTINGS_FILE);
    settings_load(path.text, &driver->stored, problem);
    Settings settings = driver->stored;
    if (launch->name[0] != '\0') {
        memcpy(settings.name, launch->name, sizeof settings.name);
    }
    if (launch->server[0] != '\0') {
        memcpy(settings.server, launch->server, sizeof settings.server);
    }
    driver->app = app_start(app_memory, &settings);
    TunnelProgram tunnel;
    tunnel_program_find(&tunnel);
    app_set_device(driver->app, &(Device){.kind = launch->device, .tunnel = tunnel.name});
    app_set_problem(driver->app, problem);
    online_list_seats(driver);
    driver->view = app_compose(driver->app, NULL, NULL);

    uv_timer_init(loop, &driver->solo_timer);
    uv_timer_init(loop, &driver->autosave_timer);
    driver->solo_timer.data = driver;
    driver->autosave_timer.data = driver;
    uv_timer_init(loop, &driver->inviting.timer);
    driver->inviting.timer.data = driver;
    driver->open_timer_count = 3;
    uv_timer_start(&driver->autosave_timer, autosave, AUTOSAVE_MS, AUTOSAVE_MS);
    return driver;
}

void driver_begin(Driver *driver) {
    const Launch *launch = &driver->launch;
    const Settings *settings = app_settings(driver->app);
    Effect effect = {
        .plan = {.mode = launch->has_seed ? ESCAPE_MODE_REMIX : ESCAPE_MODE_STORY,
                 .puzzle = launch->puzzle,
                 .slot = NO_SLOT,
                 .role = launch->role,
                 .whereabouts =
                     settings->server[0] != '\0' ? PARTNER_BY_SERVER : PARTNER_AT_THIS_COMPUTER},
    };
    if (launch->join != NULL) {
        /* The stored name may be the host's, if this is their computer too. */
        app_offer_room(driver->app, launch->join);
        if (launch->name[0] != '\0') {
            online_join(driver, launch->join, true);
        }
    } else if (launch->creates) {
        app_offer_hosting(driver->app, &effect.plan);
        effect.kind = settings->name[0] != '\0' ? EFFECT_HOST : EFFECT_NONE;
    } else if (launch->is_alone || launch->puzzle != NULL || launch->has_seed) {
        effect.kind = EFFECT_PLAY_ALONE;
    }
    take_effect(driver, effect);
}

static void timer_closed(uv_handle_t *timer) {
    Driver *driver = timer->data;
    if (--driver->open_timer_count == 0) {
        free(driver->app);
        free(driver);
    }
}

void driver_close(Driver *driver) {
    driver_leave(driver);
    uv_close((uv_handle_t *)&driver->solo_timer, timer_closed);
    uv_close((uv_handle_t *)&driver->autosave_timer, timer_closed);
    uv_close((uv_handle_t *)&driver->inviting.timer, timer_closed);
}

const escape_view *driver_view(const Driver *driver) {
    return driver->view;
}

const Settings *driver_settings(const Driver *driver) {
    return app_settings(driver->app);
}

int64_t driver_time_ms(const Driver *driver) {
    if (driver->solo != NULL) {
        return alone_time_ms(driver);
    }
    bool is_live = driver->connection != NULL && driver->link == LINK_LIVE;
    return is_live ? connection_time_ms(driver->connection) : driver->view->time_ms;
}

bool driver_is_connecting(const Driver *driver) {
    const Inviting *inviting = &driver->inviting;
    bool awaits_address = inviting->request != NULL && inviting->url[0] == '\0';
    return inviting->awaits_tunnel || awaits_address ||
           (driver->connection != NULL && !driver->has_been_live);
}
