/* escape demo: runs the mode's own demo, and records it if asked. */
#include "commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void record_action(FILE *recording, int64_t time_ms, const escape_action *action) {
    uint8_t record[ESCAPE_RECORD_BYTES];
    size_t length = 0;
    if (recording != NULL &&
        escape_replay_record(time_ms, action, record, sizeof record, &length) == ESCAPE_OK) {
        fwrite(record, 1, length, recording);
    }
}

void record_game(FILE *recording, const escape_game *game, WriteGame *write) {
    static uint8_t bytes[ESCAPE_NOOK_SAVE_BYTES + ESCAPE_RECORD_BYTES];
    size_t length = 0;
    if (recording != NULL && write(game, bytes, sizeof bytes, &length) == ESCAPE_OK) {
        fwrite(bytes, 1, length, recording);
    }
}

static bool play(const Options *options, FILE *recording) {
    if (options->mode == ESCAPE_MODE_NOOK) {
        return demo_nook(options, recording);
    }
    return options->mode == ESCAPE_MODE_TRIALS ? demo_trials(options, recording)
                                               : demo_story(options, recording);
}

int command_demo(const Options *options) {
    FILE *recording = options->path != NULL ? fopen(options->path, "wb") : NULL;
    if (options->path != NULL && recording == NULL) {
        return report_file(options->path, strerror(errno));
    }
    bool has_ended = play(options, recording);
    if (recording != NULL) {
        bool has_failed = ferror(recording) != 0;
        if (fclose(recording) != 0 || has_failed) {
            return report_file(options->path, strerror(errno));
        }
    }
    return has_ended ? EXIT_SUCCESS : EXIT_FAILURE;
}
