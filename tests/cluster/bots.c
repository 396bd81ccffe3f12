/* cluster_bots URL ROOMS: pairs of bots play the Attic, and check all that they are acknowledged.
 *
 * It says what happens, a line at a time. Times are in milliseconds, on the monotonic clock.
 *
 *   playing CODE SINCE NOW      both seats have links, the older from SINCE, and a new ack has come
 *   finished CODE ACTIONS       the game is over, and this many actions were acknowledged
 *   lost|twice|ended CODE WHY   a fault, at which it stops
 */
#include "cluster/seat.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ARRIVE_EVERY_MS = 10
};

int main(int count, char **arguments) {
    long room_count = count == 3 ? strtol(arguments[2], NULL, 10) : 0;
    Pair *pairs = room_count > 0 ? calloc(room_count, sizeof *pairs) : NULL;
    if (pairs == NULL) {
        fputs("Usage: cluster_bots URL ROOMS\n", stderr);
        return EXIT_FAILURE;
    }
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, 0);
    uv_loop_t *loop = uv_default_loop();
    for (long index = 0; index < room_count; index++) {
        pairs[index] = (Pair){
            .loop = loop, .server = arguments[1], .dice = dice_for((uint64_t)index, "cluster")};
        pair_start(&pairs[index], (uint64_t)index * ARRIVE_EVERY_MS);
    }
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    free(pairs);
    return EXIT_SUCCESS;
}
