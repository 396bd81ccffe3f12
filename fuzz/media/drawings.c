/* The window's art: a picture's viewBox, and a folder's notes. */
#include "media/readers.h"
#include "scratch.h"

#include "sdl/paint/art.h"

static const char SOUND_DRAWING[] = "<svg viewBox=\"0 0 10 10\"/>";

static void open_art(Art *art, const void *drawing, size_t drawing_length, const void *notes,
                     size_t notes_length) {
    scratch_write("art/room/thing.svg", drawing, drawing_length);
    scratch_write("art/room/notes.json", notes, notes_length);
    Path folder = scratch_path("");
    art_open(art, folder.text);
}

void read_as_drawing(const uint8_t *bytes, size_t length) {
    Art art;
    open_art(&art, bytes, length, "[]", strlen("[]"));
    const Picture *picture = art_picture(&art, "thing");
    REQUIRE((picture == NULL) == (art.problem != NULL));
    if (picture != NULL) {
        Size size = picture_size(picture);
        Area spread = picture_spread(picture, (Area){0, 0, 1, 1});
        REQUIRE(size.width > 0 && size.height > 0 && spread.width > 0 && spread.height > 0);
        REQUIRE(isfinite(spread.x + spread.y + spread.width + spread.height));
    }
    art_close(&art);
}

void read_as_notes(const uint8_t *bytes, size_t length) {
    Art art;
    open_art(&art, SOUND_DRAWING, strlen(SOUND_DRAWING), bytes, length);
    REQUIRE(art_picture(&art, "thing") != NULL);
    Writing writing;
    if (art_writing(&art, "thing", "words", &writing)) {
        REQUIRE(writing.size >= 1 && writing.size <= ESCAPE_STAGE_SIZE && writing.on != NULL);
    }
    Indicator indicator;
    REQUIRE(art_indicator(&art, "thing", &indicator) || indicator.picture == NULL);
    ArtLine line = art_line(&art, "thing");
    REQUIRE(line.width > 0 && line.width <= ESCAPE_STAGE_SIZE);
    ArtLayer layers[LAYER_LIMIT];
    int count = art_layers(&art, &(escape_node){.art = "thing", .value = 1}, layers);
    for (int index = 0; index < count; index++) {
        REQUIRE(layers[index].picture != NULL);
    }
    art_close(&art);
}
