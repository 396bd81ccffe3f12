/* Performing the app's effects, and keeping its view up to date. */
#include "common/driver_state.h"

#include "common/invitation.h"
#include "common/save_files.h"

#include <glib.h>
#include <string.h>

void driver_compose(Driver *player) {
    LocalGame *local = player->first->local;
    const escape_view *game = NULL;
    const BotReplies *replies = NULL;
    if (local != NULL) {
        uint32_t seat = here_seat_of(player);
        app_set_sharing(player->app, local_sharing(local), local_curtain(local, seat));
        game = local_view(local, seat, &replies);
    } else if (player->connection != NULL) {
        game = connection_view(player->connection);
    }
    player->view = app_compose(player->app, game, replies);
    player->in_force = *app_settings(player->app);
    if (driver_sharing(player) == SHARING_ONE_WINDOW) {
        player->in_force.comforts[COMFORT_EXTENDED_TIMING] = 1;
    }
}

/* Both views are made before either listener is called, as each may look at the other's. */
void driver_refresh(Driver *driver) {
    Driver *companion = driver_companion(driver);
    driver_compose(driver);
    if (companion != NULL) {
        driver_compose(companion);
    }
    driver->listener.changed(driver->listener.context);
    if (companion != NULL && driver_companion(driver) != NULL) {
        companion->listener.changed(companion->listener.context);
    }
    driver_store_progress(driver->first);
    ours_follow_up(driver->first);
    counting_follow_up(driver->first);
}

/* Between games, there is only the first. */
static bool is_playing(const Driver *player) {
    return player == player->first || driver_sharing(player) != SHARING_NONE;
}

void driver_tell(const Driver *player, uint32_t tone, const char *caption) {
    escape_event event = {
        .size = sizeof event, .effects = ESCAPE_EFFECT_TOAST, .tone = tone, .name = "notice"};
    snprintf(event.caption, sizeof event.caption, "%s", caption);
    /* One that was too long may have been cut within a character. */
    const char *end = NULL;
    g_utf8_validate(event.caption, -1, &end);
    event.caption[end - event.caption] = '\0';
    if (!is_playing(player) || !driver_has_screen(player)) {
        player = player == player->first ? player->companion : player->first;
    }
    player->listener.event(player->listener.context, &event);
}

void driver_pass_event(Driver *driver, const escape_event *event) {
    if (strcmp(event->name, "partner_has_music") == 0) {
        driver->seat.nearness = NEAR_AS_GUEST;
        driver_refresh(driver);
        return;
    }
    driver->listener.event(driver->listener.context, event);
    if (strcmp(event->name, "save_and_leave") == 0) {
        driver->leaves_once_saved = true;
        driver_save(driver, AUTOSAVE_SLOT);
    }
}

/* ---- Leaving ---------------------------------------------------------------------------- */

void driver_leave(Driver *driver) {
    online_stop(driver);
    driver->slots_to_save = 0;
    driver->leaves_once_saved = false;
    app_set_session(driver->app, SESSION_NONE, 0);
    online_list_seats(driver);
    driver_report_files(driver);
    ours_report(driver);
    if (driver->local != NULL) {
        here_stop(driver);
    }
}

/* A game on this device is nowhere else, so it is not given up without a warning. */
static bool try_to_leave(Driver *player) {
    static const char WARNING[] = "You are still in the game, as it is not saved. Make room and "
                                  "try again, or leave once more to go without it.";
    Driver *driver = player->first;
    if (driver->local != NULL && !driver_save(player, AUTOSAVE_SLOT) &&
        !driver->has_warned_of_loss) {
        driver->has_warned_of_loss = true;
        driver_tell(player, ESCAPE_TONE_RED, WARNING);
        app_set_problem(player->app, WARNING);
        return false;
    }
    Driver *companion = driver_companion(driver);
    driver_leave(driver);
    /* No refresh reaches it from here on. */
    if (companion != NULL) {
        companion->listener.changed(companion->listener.context);
    }
    return true;
}

/* ---- Effects ---------------------------------------------------------------------------- */

static void report(const Driver *player, escape_result result) {
    if (result != ESCAPE_OK) {
        driver_tell(player, ESCAPE_TONE_RED, escape_result_message(result));
    }
}

static void act(Driver *player, escape_action action) {
    Driver *driver = player->first;
    if (driver->local != NULL) {
        /* There is now more to lose than was warned of. */
        driver->has_warned_of_loss = false;
        report(player, local_apply(driver->local, &action));
    } else if (!connection_act(driver->connection, &action)) {
        driver_tell(driver, ESCAPE_TONE_RED, "The server has not caught up. Wait a moment.");
    }
}

static void say(Driver *player, const char *text) {
    Driver *driver = player->first;
    char clean[ESCAPE_TEXT_BYTES + 1];
    escape_result result = escape_clean_text(text, clean, sizeof clean);
    if (result != ESCAPE_OK) {
        report(player, result);
    } else if (driver->local != NULL) {
        report(player, local_say(driver->local, here_seat_of(player), clean));
    } else if (!connection_say(driver->connection, clean)) {
        driver_tell(driver, ESCAPE_TONE_RED, "That was not sent: the connection is down.");
    }
}

static void point(Driver *player, uint32_t pointer, escape_point place) {
    Driver *driver = player->first;
    if (driver->local != NULL) {
        local_point(driver->local, here_seat_of(player), pointer, place);
    } else if (driver->connection != NULL) {
        connection_point(driver->connection, pointer, place);
    }
}

static void store_from_page(Driver *player) {
    char problem[FILE_PROBLEM_SIZE];
    if (!driver_store_settings(player, problem)) {
        app_set_problem(player->app, problem);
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
    store_from_page(driver);
}

/* Pictures, songs and the profile. Exporting and importing a save are a browser's: here, the slots
 * are files already. */
static void perform_on_keepsakes(Driver *driver, const Effect *effect) {
    switch (effect->kind) {
    case EFFECT_CHOOSE_PHOTO:
    case EFFECT_CHOOSE_PICTURE:
        ours_choose_photo(driver);
        break;
    case EFFECT_EXPORT_PICTURE:
        nook_export_picture(driver);
        break;
    case EFFECT_SHARE_CODE:
        nook_share_code(driver, effect->text);
        break;
    case EFFECT_STORE_PROFILE:
        ours_store(driver);
        break;
    case EFFECT_EXPORT_PROFILE:
        ours_export(driver);
        break;
    case EFFECT_DELETE_PROFILE:
        ours_delete(driver);
        break;
    case EFFECT_CHOOSE_SONG:
        ours_choose_song(driver);
        break;
    case EFFECT_ADD_PICTURE:
        transfers_add_picture(driver, effect->picture);
        break;
    case EFFECT_OPEN_MONITOR:
        ours_open_monitor(driver, effect->text);
        break;
    default:
        break;
    }
}

/* The app offers a guest none of these. But a slip in a menu must not open this computer's files.
 */
static bool is_forbidden(const Driver *driver, EffectKind kind) {
    bool reaches_outside = kind == EFFECT_CHOOSE_PHOTO || kind == EFFECT_CHOOSE_PICTURE ||
                           kind == EFFECT_CHOOSE_SONG || kind == EFFECT_EXPORT_PICTURE ||
                           kind == EFFECT_EXPORT_PROFILE || kind == EFFECT_CHECK_SERVER ||
                           kind == EFFECT_OPEN_MONITOR;
    return reaches_outside && launch_is_guest(&driver->launch);
}

static void perform(Driver *player, const Effect *effect) {
    Driver *driver = player->first;
    switch (effect->kind) {
    case EFFECT_REFUSE:
        driver_tell(player, ESCAPE_TONE_AMBER, effect->text);
        break;
    case EFFECT_ACT:
        act(player, driver_time_action(player, effect->action));
        break;
    case EFFECT_SAY:
        say(player, effect->text);
        break;
    case EFFECT_PING:
        point(player, ESCAPE_POINTER_PING, effect->action.value.point);
        break;
    case EFFECT_HOST:
        online_host(driver, &effect->plan);
        break;
    case EFFECT_PLAY_LOCALLY:
        here_start(driver, &effect->plan);
        break;
    case EFFECT_PASS:
        local_pass(driver->local);
        break;
    case EFFECT_LIFT:
        local_lift(driver->local, here_clock_ms(driver));
        break;
    case EFFECT_JOIN:
        online_join(driver, effect->text, false);
        break;
    case EFFECT_RETURN:
        online_return(driver, &driver->kept.tickets[effect->number]);
        break;
    case EFFECT_READ_SLOTS:
        save_files_report(player->app);
        break;
    case EFFECT_SAVE:
        driver_save(player, effect->number);
        break;
    case EFFECT_CHECK_SERVER:
        check_server(driver, effect->text);
        break;
    case EFFECT_STORE_SETTINGS:
        store_from_page(player);
        break;
    case EFFECT_LEAVE:
        if (driver->local != NULL) {
            local_give_up(driver->local);
        }
        try_to_leave(player);
        break;
    case EFFECT_QUIT:
        if (try_to_leave(player)) {
            driver->listener.quit(driver->listener.context);
        }
        break;
    default:
        perform_on_keepsakes(driver, effect);
        break;
    }
}

static void follow_up(Driver *driver) {
    solo_store(driver, false);
    nook_follow_up(driver);
    here_follow_up(driver);
    driver_refresh(driver);
}

void driver_take_effect(Driver *player, Effect effect) {
    here_catch_up(player->first);
    if (!is_forbidden(player->first, effect.kind)) {
        perform(player, &effect);
    }
    follow_up(player->first);
}

/* ---- What a front end asks -------------------------------------------------------------- */

void driver_apply(Driver *driver, escape_action action) {
    if (is_playing(driver)) {
        driver_take_effect(driver, app_apply(driver->app, action));
    }
}

void driver_activate(Driver *driver, const char *id) {
    if (is_playing(driver)) {
        driver_take_effect(driver, app_activate(driver->app, id));
    }
}

void driver_back(Driver *driver) {
    if (is_playing(driver)) {
        driver_take_effect(driver, app_back(driver->app));
    }
}

void driver_quit(Driver *driver) {
    if (is_playing(driver)) {
        driver_take_effect(driver, (Effect){.kind = EFFECT_QUIT});
    }
}

void driver_set_comfort(Driver *driver, Comfort comfort, uint8_t value) {
    if (!is_playing(driver)) {
        return;
    }
    uint8_t maximum = COMFORTS[comfort].maximum;
    char problem[FILE_PROBLEM_SIZE];
    here_catch_up(driver->first);
    app_set_comfort(driver->app, comfort, value < maximum ? value : maximum);
    if (!driver_store_settings(driver, problem)) {
        driver_tell(driver, ESCAPE_TONE_RED, problem);
    }
    follow_up(driver->first);
}

void driver_pause(Driver *driver) {
    Driver *first = driver->first;
    if (is_playing(driver) && first->local != NULL) {
        here_catch_up(first);
        local_pause(first->local, here_seat_of(driver));
        follow_up(first);
    }
}

void driver_move_cursor(Driver *driver, escape_point place) {
    if (driver_sharing(driver) != SHARING_NONE) {
        here_move_cursor(driver, place);
    } else if (is_playing(driver)) {
        point(driver, ESCAPE_POINTER_CURSOR, place);
    }
}

const escape_view *driver_view(const Driver *driver) {
    return driver->view;
}

const Settings *driver_settings(const Driver *driver) {
    return &driver->in_force;
}

int64_t driver_time_ms(const Driver *driver) {
    if (is_playing(driver) && driver->first->local != NULL) {
        return local_game_time_ms(driver->first->local, here_clock_ms(driver->first));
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
