/* Making a driver, doing what the flags ask, and closing it. */
#include "common/driver_state.h"

#include "addresses/address_scope.h"
#include "core/basics.h"
#include "programs/tunnel_program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    AUTOSAVE_MS = 30 * 1000,
    LULL_MS = 3000
};

static void autosave(uv_timer_t *timer) {
    Driver *driver = timer->data;
    driver->autosaved_ms = uv_now(driver->loop);
    /* Trials and Nook are stored as they go, and a wait for the disk could spoil a gesture. */
    if (driver->local == NULL || !local_is_solo(driver->local)) {
        driver_save(driver, AUTOSAVE_SLOT);
    }
    if (driver->is_seated) {
        kept_seats_store(&driver->seat);
    }
}

/* A save must be asked of the server, and there is no time for that as a window closes. */
void driver_save_at_lull(Driver *driver) {
    int64_t left_ms = (int64_t)(driver->autosaved_ms + AUTOSAVE_MS - uv_now(driver->loop));
    uv_timer_start(&driver->autosave_timer, autosave, (uint64_t)clamp(left_ms, 0, LULL_MS),
                   AUTOSAVE_MS);
}

/* A guest can name no other server. Its certificate is for its public name, which this computer may
 * be unable to reach, and over loopback there is nobody to listen in. */
static bool is_guest_beside_server(const Launch *launch) {
    Address server;
    return launch->guest.address != NULL && address_read(launch->server, &server) != NULL &&
           address_scope(&server) == SCOPE_THIS_COMPUTER;
}

static void open_timer(Driver *driver, uv_timer_t *timer) {
    uv_timer_init(driver->loop, timer);
    timer->data = driver;
    driver->open_timer_count++;
}

static Device describe_device(const Launch *launch) {
    const Guest *guest = &launch->guest;
    TunnelProgram tunnel;
    tunnel_program_find(&tunnel);
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (Device){.kind = launch->device,
                    .tunnel = tunnel.name,
                    .zone_seconds = (int32_t)local.tm_gmtoff,
                    .ssh_command = guest->command,
                    .keeping = guest->has_no_key     ? KEEPING_NONE_WITHOUT_KEY
                               : guest->has_no_place ? KEEPING_NONE_WITHOUT_PLACE
                                                     : KEEPING_ALL};
}

Driver *driver_create(uv_loop_t *loop, const Launch *launch, const DriverListener *listener) {
    Driver *driver = calloc(1, sizeof *driver);
    void *app_memory = malloc(app_size());
    if (driver == NULL || app_memory == NULL) {
        free(driver);
        free(app_memory);
        return NULL;
    }
    driver->first = driver;
    driver->loop = loop;
    driver->listener = *listener;
    driver->launch = *launch;
    /* A limit on the size of files should fail a write, as a full disk does, and not end the game.
     */
    signal(SIGXFSZ, SIG_IGN);
    files_set_quota(launch->guest.storage_bytes);
    web_forward_for(launch->guest.address);
    if (is_guest_beside_server(launch)) {
        web_waive_certificates();
    }

    char problem[FILE_PROBLEM_SIZE];
    driver->settled = driver_load_settings(launch, problem);
    driver->app = app_start(app_memory, &driver->settled);
    Device device = describe_device(launch);
    app_set_device(driver->app, &device);
    uint64_t luck = 0;
    uv_random(NULL, NULL, &luck, sizeof luck, 0, NULL);
    app_set_luck(driver->app, luck);
    driver_report_files(driver);
    driver->can_follow_flags = ours_begin(driver);
    if (problem[0] != '\0') {
        app_set_problem(driver->app, problem);
    }
    online_list_seats(driver);
    driver_compose(driver);

    open_timer(driver, &driver->local_timer);
    open_timer(driver, &driver->autosave_timer);
    open_timer(driver, &driver->inviting.timer);
    driver->autosaved_ms = uv_now(driver->loop);
    uv_timer_start(&driver->autosave_timer, autosave, AUTOSAVE_MS, AUTOSAVE_MS);
    return driver;
}

/* A guest with a seat in the room already may be its player, or their partner with the same key. */
static bool is_named_newcomer(const Driver *driver) {
    bool is_seated = false;
    for (int index = 0; index < driver->kept.count; index++) {
        is_seated |= strcmp(driver->kept.tickets[index].ticket.room, driver->launch.join) == 0;
    }
    return launch_is_guest(&driver->launch) && app_settings(driver->app)->name[0] != '\0' &&
           !is_seated;
}

void driver_begin(Driver *driver) {
    const Launch *launch = &driver->launch;
    const Settings *settings = app_settings(driver->app);
    if (!driver->can_follow_flags) {
        driver_refresh(driver);
        return;
    }
    Effect effect = {
        .plan = {.mode = launch->has_seed ? ESCAPE_MODE_REMIX : ESCAPE_MODE_STORY,
                 .seed = launch->seed,
                 .room = launch->room,
                 .puzzle = launch->puzzle,
                 .tier = launch->tier,
                 .slot = NO_SLOT,
                 .role = launch->role,
                 .sharing = launch->sharing,
                 .whereabouts =
                     settings->server[0] != '\0' ? PARTNER_BY_SERVER : PARTNER_AT_THIS_COMPUTER},
    };
    if (!launch->has_seed) {
        uv_random(NULL, NULL, &effect.plan.seed, sizeof effect.plan.seed, 0, NULL);
    }
    if (launch->join != NULL) {
        /* The stored name may be the host's, if this is their computer too. */
        app_offer_room(driver->app, launch->join);
        if (launch->name[0] != '\0' || is_named_newcomer(driver)) {
            online_join(driver, launch->join, true);
        }
    } else if (launch->plays_trials || launch->plays_nook) {
        uint32_t mode = launch->plays_nook ? ESCAPE_MODE_NOOK : ESCAPE_MODE_TRIALS;
        effect = app_offer_solo(driver->app, mode, false);
        effect.plan.seed = launch->has_seed ? launch->seed : effect.plan.seed;
    } else if (launch->creates) {
        app_offer_hosting(driver->app, &effect.plan);
        effect.kind = settings->name[0] != '\0' ? EFFECT_HOST : EFFECT_NONE;
    } else if (launch->sharing != SHARING_NONE) {
        effect = app_offer_sharing(driver->app, &effect.plan);
    } else if (launch->is_alone || launch->tier != 0 || launch_has_terms(launch)) {
        app_set_plan(driver->app, &effect.plan);
        effect.kind = EFFECT_PLAY_LOCALLY;
    }
    driver_take_effect(driver, effect);
    nook_follow_flags(driver);
}

static void timer_closed(uv_handle_t *timer) {
    Driver *driver = timer->data;
    if (--driver->open_timer_count == 0) {
        if (driver->companion != NULL) {
            free(driver->companion->app);
        }
        free(driver->companion);
        free(driver->opened_file);
        free(driver->app);
        free(driver);
    }
}

void driver_close(Driver *driver) {
    if (driver->local != NULL) {
        driver_save(driver, AUTOSAVE_SLOT);
    }
    driver_leave(driver);
    if (driver->counting.request != NULL) {
        web_request_cancel(driver->counting.request);
    }
    if (driver->learning != NULL) {
        web_request_cancel(driver->learning);
    }
    uv_close((uv_handle_t *)&driver->local_timer, timer_closed);
    uv_close((uv_handle_t *)&driver->autosave_timer, timer_closed);
    uv_close((uv_handle_t *)&driver->inviting.timer, timer_closed);
}
