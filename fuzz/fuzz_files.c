/* Reads the input as one of a player's JSON files, or as a typed path. Its first byte says which.
 * A file with a mistake must be named and kept; and in any other, what is stored must be read. */
#include "harness.h"
#include "scratch.h"

#include "common/counts_file.h"
#include "common/kept_seats.h"
#include "common/profile_file.h"
#include "common/progress_file.h"
#include "common/settings_file.h"
#include "terminal/typed_path.h"
#include "json/write_profile.h"

typedef struct Given {
    const char *name; /* in the scratch folder */
    Path path;
    const uint8_t *bytes;
    size_t length;
} Given;

static bool is_kept(const Given *given) {
    return scratch_holds(given->name, given->bytes, given->length);
}

static bool names_file(const char *problem, const Given *given) {
    return is_message(problem, FILE_PROBLEM_SIZE) && strstr(problem, given->name) != NULL;
}

static bool are_same_settings(const Settings *one, const Settings *other) {
    return is_same_text(one->name, other->name) && is_same_text(one->partner, other->partner) &&
           is_same_text(one->server, other->server) && one->assists == other->assists &&
           one->shares_counts == other->shares_counts &&
           memcmp(one->comforts, other->comforts, COMFORT_COUNT) == 0;
}

static void try_settings(const Given *given) {
    char problem[FILE_PROBLEM_SIZE];
    Settings before;
    bool is_read = settings_load(given->path.text, &before, problem);
    REQUIRE(is_read ? problem[0] == '\0' : names_file(problem, given));
    REQUIRE(is_showable(before.name) && is_showable(before.partner) && is_showable(before.server));
    for (int index = 0; index < COMFORT_COUNT; index++) {
        REQUIRE(before.comforts[index] <= MAX(COMFORTS[index].maximum, 1));
    }
    Settings after = before;
    after.shares_counts = !before.shares_counts;
    REQUIRE(settings_store(given->path.text, &before, &after, problem) == is_read);
    Settings again;
    REQUIRE(settings_load(given->path.text, &again, problem) == is_read);
    REQUIRE(is_read ? are_same_settings(&again, &after) : is_kept(given));
}

static void print_profile(const escape_profile *profile, char text[JSON_FILE_BYTES]) {
    JsonWriter writer = json_writer(text, JSON_FILE_BYTES);
    json_write_profile(&writer, profile);
    REQUIRE(json_finish(&writer) < JSON_FILE_BYTES && is_showable(text));
}

static void try_profile(const Given *given) {
    static char first[JSON_FILE_BYTES];
    static char second[JSON_FILE_BYTES];
    char problem[FILE_PROBLEM_SIZE];
    escape_profile profile;
    bool is_read = profile_load(given->path.text, &profile, problem);
    bool is_damaged = problem[0] != '\0';
    REQUIRE(!is_damaged || (!is_read && names_file(problem, given)));
    print_profile(&profile, first);
    REQUIRE(profile_store(given->path.text, &profile, problem));
    REQUIRE(!is_damaged || scratch_holds(PROFILE_FILE ".kept-1", given->bytes, given->length));
    REQUIRE(profile_load(given->path.text, &profile, problem));
    print_profile(&profile, second);
    REQUIRE(is_same_text(first, second));
}

static void try_progress(const Given *given) {
    const uint32_t second_room = 1U << 2;
    char problem[FILE_PROBLEM_SIZE];
    uint32_t rooms = progress_load(problem);
    bool is_read = problem[0] == '\0';
    REQUIRE(is_read || names_file(problem, given));
    REQUIRE(progress_store(second_room, problem) == is_read);
    REQUIRE(is_read ? progress_load(problem) == (rooms | second_room) : is_kept(given));
}

static void try_counts(const Given *given) {
    Counts before = counts_file_unsent();
    counts_file_add(&(Counts){{1}});
    Counts after = counts_file_unsent();
    REQUIRE(is_kept(given) || after.numbers[0] == MIN(before.numbers[0] + 1, INT32_MAX));
}

static void try_seat(const Given *given) {
    static KeptTickets kept;
    kept_seats_load(&kept);
    REQUIRE(is_kept(given));
    if (kept.count == 0) {
        return;
    }
    KeptTicket first = kept.tickets[0];
    const KeptTicket *again = &kept.tickets[0];
    REQUIRE(is_showable(first.name) && first.ticket.seat < ESCAPE_SEAT_COUNT);
    scratch_empty();
    REQUIRE(kept_seats_store(&first));
    kept_seats_load(&kept);
    REQUIRE(kept.count == 1 && is_same_text(again->ticket.token, first.ticket.token));
    REQUIRE(is_same_text(again->ticket.server, first.ticket.server) &&
            is_same_text(again->ticket.room, first.ticket.room));
    REQUIRE(is_same_text(again->name, first.name) && is_same_text(again->seed, first.seed));
    REQUIRE(again->whereabouts == first.whereabouts && again->nearness == first.nearness);
}

static void require_path(char *typed, const Path *expected) {
    Path path = typed_path_read(typed);
    REQUIRE(is_same_text(path.text, expected->text));
    g_free(typed);
}

/* The input is a file's name. However a terminal writes it, that file must be found. */
static void try_typed_path(const Given *given) {
    char *typed = g_strndup((const char *)given->bytes, MIN(given->length, NAME_MAX / 2));
    char *name = g_strconcat("photos/", g_strdelimit(typed, "/", '_'), ".jpg", NULL);
    Path path = scratch_write(name, "", 0);
    require_path(g_strconcat(" ~/", name, " ", NULL), &path);
    require_path(g_shell_quote(path.text), &path);
    require_path(g_filename_to_uri(path.text, NULL, NULL), &path);

    char line[ESCAPE_TEXT_BYTES + 1];
    char names[64];
    scratch_write("photos/other.jpg", "", 0);
    snprintf(line, sizeof line, "~/photos/%.*s", (int)strlen(typed) / 2, typed);
    bool was_utf8 = g_utf8_validate(line, -1, NULL);
    typed_path_complete(line, sizeof line, names, sizeof names);
    REQUIRE(!was_utf8 || g_utf8_validate(line, -1, NULL));
    REQUIRE(!g_utf8_validate(name, -1, NULL) || names[0] != '\0' || line[strlen(line) - 1] == 'g');
    g_free(name);
    g_free(typed);
}

static const struct {
    char kind;
    const char *name;
    void (*try)(const Given *given);
} FILES[] = {
    {'S', "settings.json", try_settings},
    {'P', PROFILE_FILE, try_profile},
    {'R', "escape-together/progress.json", try_progress},
    {'C', "escape-together/analytics.json", try_counts},
    {'T', "escape-together/seats/given.json", try_seat},
    {'N', "name.txt", try_typed_path},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (size_t index = 0; size > 0 && index < G_N_ELEMENTS(FILES); index++) {
        if (FILES[index].kind == (char)data[0]) {
            const char *name = FILES[index].name;
            FILES[index].try(
                &(Given){name, scratch_write(name, data + 1, size - 1), data + 1, size - 1});
            scratch_empty();
        }
    }
    return 0;
}
