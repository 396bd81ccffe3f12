/* Nook as a native client keeps it: its progress, its copies of photos, and its table's size. */
#include "driver/client.h"

#include "common/kept_photos.h"
#include "common/pictures.h"

#include <escape/nook.h>

#include <glob.h>
#include <unistd.h>

static const Screen *open_nook(void) {
    return &open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada", .plays_nook = true})
                ->first;
}

static Path photo_in(uint32_t colour) {
    Path path = files_data_path("../brought.png");
    assert_true(bitmap_write_png(
        &(Bitmap){3, 2, (uint32_t[]){colour, colour, colour, colour, colour, colour}}, path.text));
    return path;
}

static void give_photo(const Screen *screen, uint32_t colour) {
    Path path = photo_in(colour);
    assert_true(driver_give_photo(screen->driver, path.text));
}

static const Screen *begin_red_jigsaw(void) {
    const Screen *screen = open_nook();
    give_photo(screen, pixel_of(255, 0, 0));
    press(screen, "begin");
    return screen;
}

static void command(const Screen *screen, const char *text) {
    driver_give_input(screen->driver, ESCAPE_INPUT_KEY, '/', (escape_point){0, 0});
    type(screen, "command", text);
}

static void fit_first_corner(const Screen *screen) {
    command(screen, "select top left");
    command(screen, "place 1 1");
}

static size_t count_kept_photos(void) {
    glob_t found = {0};
    Path pattern = files_data_path("photos/*");
    glob(pattern.text, 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static bool is_present_in_save(void) {
    escape_setup setup = escape_nook_setup(0);
    escape_status status = {.size = sizeof status};
    escape_game *game = NULL;
    size_t length = 0;
    Path path = files_data_path("nook.save");
    uint8_t *save = (uint8_t *)files_read(path.text, ESCAPE_NOOK_SAVE_BYTES, &length);
    void *memory = malloc(escape_game_size(&setup));
    assert_int_equal(escape_game_load(save, length, memory, escape_game_size(&setup), &game),
                     ESCAPE_OK);
    escape_game_status(game, &status);
    free(memory);
    free(save);
    return status.present[0] != 0;
}

TEST(each_move_is_stored_for_the_next_client_with_its_colours) {
    fit_first_corner(begin_red_jigsaw());
    const Screen *screen = open_nook();
    assert_string_equal(shown(screen, "placed")->label, "1 of 9");
    command(screen, "next");
    assert_contains(shown(screen, "brief")->label, "Mostly red");
    assert_int_equal(access(files_data_path("trials.save").text, F_OK), -1);
}

TEST(a_client_that_was_left_open_catches_up_and_keeps_its_own_size) {
    const Screen *idle = begin_red_jigsaw();
    driver_give_input(idle->driver, ESCAPE_INPUT_SIZE, 0, (escape_point){400, 300});
    const Screen *busy = open_nook();
    driver_give_input(busy->driver, ESCAPE_INPUT_SIZE, 0, (escape_point){1600, 900});
    fit_first_corner(busy);
    command(idle, "shuffle");
    assert_contains(idle->news, "played Nook in another window");
    assert_string_equal(shown(idle, "placed")->label, "1 of 9");
    /* The first mark is the cloth. */
    assert_int_equal(driver_frame(idle->driver, 0)->marks[0].width, 400 * ESCAPE_FINE);
}

TEST(a_photo_is_not_lost_to_catching_up) {
    const Screen *idle = open_nook();
    begin_red_jigsaw();
    give_photo(idle, pixel_of(0, 0, 255));
    Bitmap picture = picture_paint(driver_frame(idle->driver, 0)->picture, 1, 1);
    assert_int_equal(picture.pixels[0], pixel_of(0, 0, 255));
    free(picture.pixels);
}

TEST(progress_that_cannot_be_read_is_named_and_kept) {
    Path path = files_data_path("nook.save");
    assert_true(files_write(path.text, "spoilt", 6));
    const Screen *screen = open_nook();
    assert_contains(shown(screen, "app.problem")->label, "nook.save cannot be opened");
    press(screen, "app.afresh");
    press(screen, "app.yes");
    assert_non_null(shown(screen, "lesson"));
    assert_int_equal(access(files_data_path("nook.save.kept-1").text, F_OK), 0);
}

TEST(only_the_last_photos_are_kept_and_the_one_in_use) {
    const Screen *screen = begin_red_jigsaw();
    fit_first_corner(screen);
    for (uint32_t shade = 0; shade < KEPT_PHOTO_COUNT + 3; shade++) {
        /* A file's time is no finer than the kernel's tick. */
        run_for(10);
        give_photo(screen, pixel_of(0, shade, 0));
    }
    assert_int_equal(count_kept_photos(), KEPT_PHOTO_COUNT + 1);
    press(screen, "leave");
    press(screen, "resume");
    assert_null(strstr(screen->news, "is gone"));
}

TEST(a_jigsaw_whose_photo_is_gone_says_so_and_goes_on) {
    Path path = kept_photo_path(driver_frame(begin_red_jigsaw()->driver, 0)->picture);
    assert_int_equal(unlink(path.text), 0);
    const Screen *screen = open_nook();
    assert_contains(screen->news, "photo is gone");
    fit_first_corner(screen);
    assert_string_equal(shown(screen, "placed")->label, "1 of 9");
}

TEST(a_photo_that_cannot_be_kept_is_refused_and_changes_nothing) {
    const Screen *screen = open_nook();
    Path folder = files_data_path("photos");
    assert_true(files_write(folder.text, "in the way", 10));
    Path path = photo_in(0);
    driver_open_file(screen->driver, path.text);
    assert_contains(screen->news, "brought.png cannot be used. A copy could not be kept");
    assert_non_null(shown(screen, "welcome"));
}

TEST(the_player_is_away_under_the_menu_and_out_of_sight) {
    for (int way = 0; way < 3; way++) {
        Client *client =
            open_client((Launch){.device = DEVICE_WINDOW, .name = "Ada", .plays_nook = true});
        if (way == 0) {
            press(&client->first, "lesson");
        } else if (way == 1) {
            press(&client->first, "app.menu");
        } else {
            driver_set_visible(client->first.driver, false);
        }
        close_client(client);
        assert_int_equal(is_present_in_save(), way == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(each_move_is_stored_for_the_next_client_with_its_colours),
        AT_HOME(a_client_that_was_left_open_catches_up_and_keeps_its_own_size),
        AT_HOME(a_photo_is_not_lost_to_catching_up),
        AT_HOME(progress_that_cannot_be_read_is_named_and_kept),
        AT_HOME(only_the_last_photos_are_kept_and_the_one_in_use),
        AT_HOME(a_jigsaw_whose_photo_is_gone_says_so_and_goes_on),
        AT_HOME(a_photo_that_cannot_be_kept_is_refused_and_changes_nothing),
        AT_HOME(the_player_is_away_under_the_menu_and_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
