/* Reading the shared flags. */
#include "common/launch.h"

#include "common/invitation.h"
#include "json/terms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    EXIT_USAGE = 2
};

static const char LAUNCH_HELP[] =
    "  --create         open a room at once\n"
    "  --join CODE      join a room at once, by its code or its link\n"
    "  --name NAME      your name, for this run\n"
    "  --server URL     the server to use; without one, hosting starts its own\n"
    "  --alone          play with a bot\n"
    "  --trials         play Trials, the six games for one\n"
    "  --nook           play Nook, the jigsaw for one\n"
    "  --photo FILE     cut a jigsaw from a JPEG, PNG or WebP of up to 50 megapixels\n"
    "  --challenge CODE take up a friend's jigsaw, by its code or its link\n"
    "  --puzzle ID      practise one puzzle: with a bot, unless you add --create\n"
    "  --room N         play only that room of the story, in the same way\n"
    "  --seed N         play the Remix that this number deals; or a new player's Trials or Nook\n"
    "  --tier N         play a game on this computer at a tier from 1, the easiest, to 5\n"
    "  --profile FILE   use this profile of you both in place of the stored one, for this run\n"
    "  --role ROLE      start as explorer or analyst\n"
    "  --record FILE    record a game on this computer, for `escape replay`\n";

static const char *read_room(Launch *launch, const char *value) {
    uint64_t room = 0;
    if (!terms_read_number(value, &room) || room < 1 || room > terms_room_count()) {
        return "Give a room's number in the story, counting from 1. To join by a code, use --join.";
    }
    launch->room = (uint32_t)room;
    return NULL;
}

static const char *read_tier(Launch *launch, const char *value) {
    uint64_t tier = 0;
    if (!terms_read_number(value, &tier) || tier < ESCAPE_EASIEST_TIER ||
        tier > ESCAPE_HARDEST_TIER) {
        return "Give a tier from 1, the easiest, to 5.";
    }
    launch->tier = (uint32_t)tier;
    return NULL;
}

static const char *read_role(Launch *launch, const char *value) {
    launch->role = strcasecmp(value, "analyst") == 0 ? ESCAPE_ANALYST : ESCAPE_EXPLORER;
    bool is_role = launch->role == ESCAPE_ANALYST || strcasecmp(value, "explorer") == 0;
    return is_role ? NULL : "A role is explorer or analyst.";
}

static const char *read_sharing(Launch *launch, const char *value) {
    launch->sharing =
        strcasecmp(value, "one-window") == 0 ? SHARING_ONE_WINDOW : SHARING_TWO_WINDOWS;
    bool is_way = launch->sharing == SHARING_ONE_WINDOW || strcasecmp(value, "two-windows") == 0;
    return is_way ? NULL : "Choose two-windows or one-window.";
}

static const char *read_name(char name[ESCAPE_NAME_BYTES + 1], const char *value) {
    escape_result result = escape_clean_text(value, name, ESCAPE_NAME_BYTES + 1);
    return result == ESCAPE_OK ? NULL : escape_result_message(result);
}

const char *launch_read_option(Launch *launch, int option, const char *value) {
    Invitation invitation;
    switch (option) {
    case 's':
        return invitation_read_server(value, launch->server);
    case 'n':
        return read_name(launch->name, value);
    case 'w':
        return read_name(launch->partner, value);
    case 'l':
        return read_sharing(launch, value);
    case 'j':
        launch->join = value;
        return invitation_read(value, &invitation);
    case 'p':
        launch->puzzle = escape_puzzle_find(value);
        return launch->puzzle != NULL ? NULL
                                      : "There is no such puzzle. `escape list` names them, and so "
                                        "does What to play, in the menu.";
    case 'e':
        launch->has_seed = true;
        return terms_read_seed(value, &launch->seed);
    case 'm':
        return read_room(launch, value);
    case 'i':
        return read_tier(launch, value);
    case 'u':
        launch->profile = value;
        return NULL;
    case 'r':
        return read_role(launch, value);
    case 'o':
        launch->record = value;
        return NULL;
    case 't':
        launch->plays_trials = true;
        return NULL;
    case 'f':
    case 'g':
        *(option == 'f' ? &launch->photo : &launch->challenge) = value;
        launch->plays_nook = true;
        return NULL;
    case 'k':
        launch->plays_nook = true;
        return NULL;
    case 'c':
        launch->creates = true;
        return NULL;
    default:
        launch->is_alone = true;
        return NULL;
    }
}

bool launch_has_terms(const Launch *launch) {
    return launch->puzzle != NULL || launch->room != 0 || launch->has_seed;
}

const char *launch_check(const Launch *launch) {
    bool names_file = launch->photo != NULL || launch->profile != NULL || launch->record != NULL;
    if (launch_is_guest(launch) && (names_file || launch->server[0] == '\0')) {
        return "--guest needs --server, and takes none of --photo, --profile and --record.";
    }
    bool joins = launch->join != NULL;
    if (launch->creates + joins + launch->is_alone > 1) {
        return "Choose one of --create, --join and --alone.";
    }
    bool plays_otherwise = launch->creates || joins || launch->is_alone;
    bool is_for_two = plays_otherwise || launch->sharing != SHARING_NONE ||
                      launch->puzzle != NULL || launch->room != 0;
    if (launch->plays_nook && (is_for_two || launch->plays_trials)) {
        return "Nook is a game of its own, so --nook, --photo and --challenge take none of "
               "--trials, --create, --join, --alone, --local, --puzzle and --room.";
    }
    if (launch->plays_trials && is_for_two) {
        return "--trials is a game of its own, so it takes none of --create, --join, --alone, "
               "--local, --puzzle and --room.";
    }
    if (plays_otherwise && (launch->sharing != SHARING_NONE || launch->partner[0] != '\0')) {
        return "--local and --partner are for two at this computer, so they take none of --create, "
               "--join and --alone.";
    }
    if (launch->partner[0] != '\0' && strcmp(launch->partner, launch->name) == 0) {
        return "--name and --partner must differ.";
    }
    if (joins && launch_has_terms(launch)) {
        return "The host chooses the game, so --join takes none of --puzzle, --room and --seed.";
    }
    if (launch->puzzle != NULL && launch->room != 0) {
        return "Choose one of --puzzle and --room.";
    }
    if (launch->tier != 0 &&
        (launch->creates || joins || launch->plays_trials || launch->plays_nook)) {
        return "--tier is for a story or a puzzle with a bot, or for two at this computer.";
    }
    if (launch->record != NULL && (launch->creates || joins)) {
        return "--record is for games with a bot, or for two at this computer: an online game runs "
               "only on its server.";
    }
    return NULL;
}

void launch_refuse(const char *program, const char *flag, const char *problem) {
    bool has_flag = flag[0] != '\0';
    fprintf(stderr, "%s: %s%s%s%s\n", program, has_flag ? "--" : "", flag, has_flag ? ": " : "",
            problem);
    exit(EXIT_USAGE);
}

static void read_flag(Launch *launch, const LaunchProgram *program, int flag, const char *name) {
    if (flag == 'h') {
        printf("Usage: %s [flags]\n\n%s\n\n%s%s", program->name, program->about, LAUNCH_HELP,
               program->help);
        exit(EXIT_SUCCESS);
    }
    if (flag == '?') {
        launch_refuse(program->name, "", "--help lists the flags.");
    }
    if (program->take_flag(program->context, flag, optarg)) {
        return;
    }
    const char *problem = launch_read_option(launch, flag, optarg);
    if (problem != NULL) {
        launch_refuse(program->name, name, problem);
    }
}

void launch_read(Launch *launch, int count, char **arguments, const LaunchProgram *program) {
    int index = 0;
    for (int flag = getopt_long(count, arguments, "h", program->flags, &index); flag != -1;
         flag = getopt_long(count, arguments, "h", program->flags, &index)) {
        read_flag(launch, program, flag, program->flags[index].name);
    }
    const char *problem = optind < count
                              ? "only flags are expected. To join a room, use --join CODE."
                              : launch_check(launch);
    if (problem != NULL) {
        launch_refuse(program->name, "", problem);
    }
}
