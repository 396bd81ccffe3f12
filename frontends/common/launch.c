/* Reading the shared flags. */
#include "common/launch.h"

#include "common/invitation.h"
#include "json/terms.h"

#include <strings.h>

const char LAUNCH_HELP[] =
    "  --create         open a room at once\n"
    "  --join CODE      join a room at once, by its code or its link\n"
    "  --name NAME      your name, for this run\n"
    "  --server URL     the server to use; without one, hosting starts its own\n"
    "  --alone          play with a bot\n"
    "  --puzzle ID      practise one puzzle: with a bot, unless you add --create\n"
    "  --seed N         play the Remix that this number deals\n"
    "  --role ROLE      beside a bot, start as explorer or analyst\n"
    "  --record FILE    record a game with a bot, for `escape replay`\n";

static const char *read_seed(Launch *launch, const char *value) {
    launch->has_seed = true;
    return terms_read_number(value, &launch->seed)
               ? NULL
               : "A seed is a whole number, from 0 to 18446744073709551615.";
}

static const char *read_role(Launch *launch, const char *value) {
    launch->role = strcasecmp(value, "analyst") == 0 ? ESCAPE_ANALYST : ESCAPE_EXPLORER;
    bool is_role = launch->role == ESCAPE_ANALYST || strcasecmp(value, "explorer") == 0;
    return is_role ? NULL : "A role is explorer or analyst.";
}

const char *launch_read_option(Launch *launch, int option, const char *value) {
    escape_result result = ESCAPE_OK;
    Invitation invitation;
    switch (option) {
    case 's':
        return invitation_read_server(value, launch->server);
    case 'n':
        result = escape_clean_text(value, launch->name, sizeof launch->name);
        return result == ESCAPE_OK ? NULL : escape_result_message(result);
    case 'j':
        launch->join = value;
        return invitation_read(value, &invitation);
    case 'p':
        launch->puzzle = escape_puzzle_find(value);
        return launch->puzzle != NULL ? NULL : "There is no such puzzle. `escape list` names them.";
    case 'e':
        return read_seed(launch, value);
    case 'r':
        return read_role(launch, value);
    case 'o':
        launch->record = value;
        return NULL;
    case 'c':
        launch->creates = true;
        return NULL;
    default:
        launch->is_alone = true;
        return NULL;
    }
}

const char *launch_check(const Launch *launch) {
    bool joins = launch->join != NULL;
    if (launch->creates + joins + launch->is_alone > 1) {
        return "Choose one of --create, --join and --alone.";
    }
    if (joins && (launch->puzzle != NULL || launch->has_seed)) {
        return "The host chooses the puzzle and the seed, so --join takes neither.";
    }
    if (launch->record != NULL && (launch->creates || joins)) {
        return "--record is for games with a bot: an online game runs only on its server.";
    }
    return NULL;
}
