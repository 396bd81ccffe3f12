/* The flags that the terminal and the window share, and what the gateway says of a guest. */
#include "flags/programs.h"

#include "common/invitation.h"
#include "common/launch.h"
#include "json/terms.h"

static const struct option FLAGS[] = {LAUNCH_OPTIONS,
                                      LAUNCH_LOCAL_OPTIONS,
                                      {"guest", no_argument, NULL, 'G'},
                                      {"help", no_argument, NULL, 'h'},
                                      {NULL, 0, NULL, 0}};

static bool take_flag(void *context, int flag, const char *value) {
    (void)value;
    const char *problem = flag == 'G' ? guest_read(context) : NULL;
    if (problem != NULL) {
        launch_refuse("client", "guest", problem);
    }
    return flag == 'G';
}

int start_client(int count, char **arguments) {
    Launch launch = {.device = DEVICE_TERMINAL};
    launch_read(&launch, count, arguments,
                &(LaunchProgram){"client", "", "", FLAGS, &launch.guest, take_flag});
    Invitation invitation;
    REQUIRE(is_showable(launch.name) && is_showable(launch.partner) && is_showable(launch.server));
    REQUIRE(launch.join == NULL || invitation_read(launch.join, &invitation) == NULL);
    REQUIRE(launch.room <= terms_room_count() && launch.tier <= ESCAPE_HARDEST_TIER);
    int way_count = launch.creates + (launch.join != NULL) + launch.is_alone + launch.plays_trials +
                    launch.plays_nook + (launch.sharing != SHARING_NONE);
    REQUIRE(way_count <= 1);
    if (launch_is_guest(&launch)) {
        REQUIRE(launch.photo == NULL && launch.profile == NULL && launch.record == NULL);
        REQUIRE(launch.guest.storage_bytes > 0 && g_hostname_is_ip_address(launch.guest.address));
    }
    return EXIT_SUCCESS;
}
